"""The one gate that a changed ruling passes, whether from a form, a revert, a bulk action or an import."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine import Library, limits
from rulings.content import history
from rulings.files.errors import FieldError
from rulings.files.ruling_file import RulingFile
from rulings.models import Ruling, Status, Verdict
from rulings.verdicts import replaying

MOST_EXAMPLES = 50

_NEXT_STATUSES = {
    Status.DRAFT: [Status.DRAFT, Status.PUBLISHED],
    Status.PUBLISHED: [Status.PUBLISHED, Status.SUPERSEDED],
    Status.SUPERSEDED: [Status.PUBLISHED, Status.SUPERSEDED],
}


class DoesNotHold(FieldError):
    def __init__(self, fault: str) -> None:
        super().__init__("example", f"This cannot be published, because {fault}")
        self.fault = fault


def statuses_after(status: str) -> list[Status]:
    return _NEXT_STATUSES[Status(status)]


def refusals(
    ruling: Ruling, examples: Sequence[str], before: RulingFile | None, library: Library
) -> Iterator[FieldError]:
    """Why `ruling`, saved or not, may not be as it now is. Only what has changed is judged.

    `before` is None for one that an import brings, which may have been superseded elsewhere.
    """
    old_status, old_examples = (before.status, before.examples) if before else (Status.DRAFT, [])
    if before and ruling.status not in statuses_after(old_status):
        yield FieldError(
            "status",
            "A draft was never published, so it cannot be superseded. Delete it instead."
            if old_status == Status.DRAFT
            else "A published ruling cannot go back to being a draft. Supersede it, or withdraw it.",
        )
    successor = ruling.successor
    is_as_before = before and (old_status, before.successor) == (ruling.status, successor.slug if successor else "")
    if not is_as_before and (misfit := succession_fault(ruling, ruling.status, successor)):
        yield FieldError(*misfit)
    has_to_hold = must_hold(ruling.status, examples, old_status, old_examples)
    if (has_to_hold or examples != old_examples) and (too_much := size_fault(examples)):
        yield FieldError("example", too_much)
    elif has_to_hold and (fault := first_fault(ruling, examples, library)):
        yield DoesNotHold(fault)


def withdraw(ruling: Ruling, author: Any) -> None:
    """Make a mistake a draft again, which can be mended or deleted. Call it in `editing()`."""
    if replaced := ruling.predecessors.public().first():
        raise FieldError("status", f"It is the successor of “{replaced}”. Give that ruling another first.")
    was = history.content_of(ruling)
    ruling.status, ruling.published_at, ruling.successor, ruling.superseded_in = Status.DRAFT, None, None, None
    ruling.save()
    history.record(ruling, author, "Withdrawn", was=was)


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
    if successor and successor.status == Status.DRAFT and successor != ruling:
        return "successor", "A draft cannot be a successor. Publish it first."
    seen = {ruling.pk}
    while successor and successor.pk not in seen:
        seen.add(successor.pk)
        successor = successor.successor
    return ("successor", "A ruling cannot be replaced by itself, or by one that it replaces.") if successor else None
