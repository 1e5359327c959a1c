"""The review queue: reasons for a person to read a ruling again."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Max, QuerySet
from django.utils import timezone
from rapidfuzz import fuzz

from rulings.content import journal
from rulings.models import Card, Edition, Review, Ruling, Status
from rulings.release.matching import essence, without_asides
from rulings.verdicts.replaying import fresh


class Concern(NamedTuple):
    """A reason, before it is queued for a ruling."""

    reason: Review.Reason
    subject: str
    old: str = ""
    new: str = ""
    is_relied_on: bool = False


def change_of_rule(subject: str, old: str, new: str, is_relied_on: bool) -> Concern:
    """An empty `new` is a rule that is gone, which no ruling that cites it can do without."""
    is_reworded = new and essence(without_asides(old)) == essence(without_asides(new)) != ""
    reason = Review.Reason.REWORDED if is_reworded else Review.Reason.RULE_CHANGED
    return Concern(reason, subject, old, new, is_relied_on or not new)


def about_card(card: Card) -> Iterable[Ruling]:
    """Those tied to the card, and those whose examples use it."""
    return {*Ruling.objects.about([card]), *Ruling.objects.played_with(card)}


def queue(
    rulings: Iterable[Ruling],
    edition: Edition | None,
    reason: Review.Reason,
    subject: str,
    old: str = "",
    new: str = "",
    is_relied_on: bool = False,
) -> list[Review]:
    """A superseded ruling is history, and is never queued. A mere renumbering is noted but not opened."""
    facts: dict[str, Any] = {
        "edition": edition,
        "reason": reason,
        "subject": subject[:300],
        "old_text": old,
        "new_text": new,
        "is_open": reason is not Review.Reason.RENUMBERED,
    }
    compared = [(without_asides(text) if reason is Review.Reason.RULE_CHANGED else text).lower() for text in (old, new)]
    extent = max(1, round(100 - fuzz.ratio(compared[0][:5000], compared[1][:5000]))) if old else 100
    return [
        Review.objects.get_or_create({"extent": extent, "is_relied_on": is_relied_on}, ruling=ruling, **facts)[0]
        for ruling in rulings
        if ruling.status != Status.SUPERSEDED
    ]


def newest() -> int:
    """Read it before a page's reasons. What the page then closes is no newer."""
    return Review.objects.aggregate(newest=Max("pk"))["newest"] or 0


def confirm(rulings: Iterable[Ruling], person: Any, seen: int | None = None) -> tuple[list[Ruling], list[Ruling]]:
    """Record that `person` finds these still correct. Gives those confirmed, and those that cannot be.

    One cannot while an example fails, or while it has a reason that is newer than `seen`.
    """
    confirmed, refused, now = [], [], timezone.now()
    with journal.editing() as pending:
        pending.changed = True
        for ruling in fresh(Ruling.objects.filter(pk__in=[each.pk for each in rulings])):
            if not ruling.has_fault:
                close(ruling.reviews.all(), person, seen)
            if ruling.has_fault or ruling.reviews.filter(is_open=True).exists():
                refused.append(ruling)
                continue
            edition = ruling.replay_edition
            Ruling.objects.filter(pk=ruling.pk).update(reviewed_edition=edition, reviewed_by=person, reviewed_at=now)
            confirmed.append(ruling)
    return confirmed, refused


def close(reasons: QuerySet[Review], person: Any, seen: int | None) -> int:
    """Gives how many were open. This alone does not say that anyone has read their rulings."""
    with journal.editing() as pending:
        pending.changed = True
        known = reasons if seen is None else reasons.filter(pk__lte=seen)
        return known.filter(is_open=True).update(is_open=False, closed_by=person, closed_at=timezone.now())
