"""The order of the review queue, and its changes of rules, each with all the rulings that it holds there."""

from typing import Any

from django.db.models import Case, Count, F, Min, Prefetch, Q, QuerySet, Value, When

from rulings.models import Review, Ruling

Reason = Review.Reason
TIERS = {
    "Their examples or cards changed": Q(reason__in=[Reason.FAILS, Reason.ENDS_DIFFERENTLY, Reason.CARD_CHANGED]),
    "Their answers rest on a changed rule": Q(reason=Reason.RULE_CHANGED, is_relied_on=True),
    "Less likely to be affected": Q(is_open=True),
}
_SAME_CHANGE = ("edition", "reason", "subject", "old_text", "new_text")


def _rank(path: str = "") -> Any:
    """By reason, then what a ruling relies on, then how much text changed: a mended comma comes last."""
    gravity = Case(*(When(**{f"{path}reason": each}, then=place * 1000) for place, each in enumerate(Reason)))
    return gravity - Case(When(**{f"{path}is_relied_on": True}, then=200), default=0) - F(f"{path}extent")


def waiting() -> QuerySet[Ruling]:
    """The gravest first, each with its open `reasons` in that order."""
    tier = Case(*(When(test, then=Value(title)) for title, test in TIERS.items()))
    reasons = Review.objects.filter(is_open=True).annotate(tier=tier).select_related("edition").order_by(_rank(), "pk")
    rulings = Ruling.objects.filter(reviews__is_open=True).annotate(rank=Min(_rank("reviews__")))
    return (
        rulings.order_by("rank", "pk").select_related("game").prefetch_related(Prefetch("reviews", reasons, "reasons"))
    )


def tier_sizes() -> dict[str, int]:
    """How many rulings have their gravest reason in each."""
    sizes, counted = {}, set[int]()
    for title, test in TIERS.items():
        own = set(Review.objects.filter(test, is_open=True).values_list("ruling", flat=True)) - counted
        sizes[title] = len(own)
        counted |= own
    return sizes


def _clearable() -> QuerySet[Review]:
    """A rule that is gone is no rewording, and neither is anything that happened to an example or a card."""
    of_rules = [Reason.RULE_CHANGED, Reason.REWORDED, Reason.NEW_NEIGHBOUR]
    return Review.objects.filter(reason__in=of_rules).exclude(new_text="")


def changes() -> Any:
    """For each change of a rule, the id of its `first` reason. The slightest come first."""
    slightness = Case(
        When(reason=Reason.REWORDED, then=0),
        When(reason=Reason.NEW_NEIGHBOUR, then=101),
        default=F("extent"),
        output_field=Review._meta.get_field("extent"),
    )
    alike = (
        _clearable()
        .filter(is_open=True)
        .values(*_SAME_CHANGE)
        .annotate(first=Min("pk"), size=Count("pk"), slight=Min(slightness))
    )
    return alike.order_by("slight", "-size", "first")


def alike(pk: int) -> QuerySet[Review]:
    """The open reasons that are the same change of a rule as this one."""
    change = _clearable().filter(pk=pk).values(*_SAME_CHANGE).first()
    return Review.objects.filter(is_open=True, **change) if change else Review.objects.none()
