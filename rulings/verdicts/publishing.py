"""The rules that the admin and imports share, such as that only examples that hold are published."""

from collections.abc import Sequence

from engine import Library, limits
from rulings.models import Ruling, Status, Verdict
from rulings.verdicts import replaying

MOST_EXAMPLES = 50


def first_fault(ruling: Ruling, examples: Sequence[str], library: Library) -> str | None:
    """`example 2 fails: line 5: …`, or None if all hold."""
    for number, text in enumerate(examples, 1):
        results = replaying.try_example(ruling, text, library)
        if fault := replaying.first_fault(results):
            what = "fails" if replaying.verdict_of(results) == Verdict.FAILS else "cannot be run"
            return f"example {number} {what}: {fault}"
    return None


def must_hold(status: str, examples: Sequence[str], old_status: str, old_examples: Sequence[str]) -> bool:
    """What is already public can have its prose mended, or be superseded, while its examples fail."""
    is_revived = (old_status, status) == (Status.SUPERSEDED, Status.PUBLISHED)
    return status != Status.DRAFT and (old_status == Status.DRAFT or examples != old_examples or is_revived)


def size_fault(examples: Sequence[str]) -> str | None:
    if len(examples) > MOST_EXAMPLES:
        return f"Past the limit of {MOST_EXAMPLES} examples in a ruling."
    if any(len(text) > limits.EXAMPLE_SIZE.most or "\x00" in text for text in examples):
        return f"An example is text of at most {limits.EXAMPLE_SIZE.most:,} characters."
    return None


def succession_fault(ruling: Ruling, status: str | None, successor: Ruling | None) -> tuple[str, str] | None:
    """The field at fault, and why."""
    if successor and status != Status.SUPERSEDED:
        return "status", "A ruling with a successor is superseded."
    seen = {ruling.pk}
    while successor and successor.pk not in seen:
        seen.add(successor.pk)
        successor = successor.successor
    return ("successor", "A ruling cannot be replaced by itself, or by one that it replaces.") if successor else None
