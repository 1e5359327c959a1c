"""The rule that the admin and imports share: only examples that hold are published."""

from collections.abc import Sequence

from engine import Library
from rulings import replaying
from rulings.models import Ruling, Verdict


def first_fault(ruling: Ruling, examples: Sequence[str], library: Library) -> str | None:
    """`example 2 fails: line 5: …`, or None if all hold."""
    for number, text in enumerate(examples, 1):
        results = replaying.try_example(ruling, text, library)
        if fault := replaying.first_fault(results):
            what = "fails" if replaying.verdict_of(results) == Verdict.FAILS else "cannot be run"
            return f"example {number} {what}: {fault}"
    return None
