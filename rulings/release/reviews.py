"""The review queue: reasons for a person to read a ruling again."""

from collections.abc import Iterable
from typing import Any

from django.utils import timezone
from rapidfuzz import fuzz

from rulings.content import journal
from rulings.models import Card, Edition, Review, Ruling, Status
from rulings.verdicts.replaying import fresh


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
) -> list[Review]:
    """A superseded ruling is history, and is never queued. A mere renumbering is noted but not opened."""
    facts: dict[str, Any] = {
        "edition": edition,
        "reason": reason,
        "subject": subject[:300],
        "old_text": old,
        "new_text": new,
    }
    facts["extent"] = max(1, round(100 - fuzz.ratio(old[:5000].lower(), new[:5000].lower()))) if old else 100
    is_open = reason is not Review.Reason.RENUMBERED
    return [
        Review.objects.get_or_create(ruling=ruling, is_open=is_open, **facts)[0]
        for ruling in rulings
        if ruling.status != Status.SUPERSEDED
    ]


def confirm(rulings: Iterable[Ruling], person: Any) -> tuple[list[Ruling], list[Ruling]]:
    """Record that `person` finds these still correct. Gives those confirmed, and those whose examples forbid it."""
    confirmed, failing, now = [], [], timezone.now()
    with journal.editing() as pending:
        pending.changed = True
        for ruling in fresh(Ruling.objects.filter(pk__in=[each.pk for each in rulings])):
            if ruling.has_fault:
                failing.append(ruling)
                continue
            ruling.reviews.filter(is_open=True).update(is_open=False, closed_by=person, closed_at=now)
            edition = ruling.replay_edition
            Ruling.objects.filter(pk=ruling.pk).update(reviewed_edition=edition, reviewed_by=person, reviewed_at=now)
            confirmed.append(ruling)
    return confirmed, failing
