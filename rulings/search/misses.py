"""The questions that no ruling answers, kept for the rules managers until one does."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Count, F, Max, QuerySet, Sum
from django.utils import timezone

from engine import pacing
from rulings.content import journal
from rulings.models import SearchMiss
from rulings.search.finding import MOST_CHARACTERS, Found, search

MOST_MISSES = 2000
MOST_SWEPT = 200
_MOST_ROUNDS = 3


class Group(NamedTuple):
    """The questions about the same cards, with the most asked of them. One that names no card stands alone."""

    first: SearchMiss
    questions: int
    asked: int


def is_miss(found: Found) -> bool:
    """A name or a keyword that is looked up needs no answer, only something to read."""
    if found.warming_up:
        return False
    return not found.answered if found.is_question else not found.rulings and found.leads_with != "rule"


def note(text: str, facts: dict[str, Any]) -> None:
    typed = " ".join(text.split())[:MOST_CHARACTERS]
    query = typed.lower()[:MOST_CHARACTERS]
    if not SearchMiss.objects.filter(query=query).update(count=F("count") + 1, last_at=timezone.now(), **facts):
        SearchMiss.objects.get_or_create(query=query, defaults={"typed": typed, **facts})
        oldest = SearchMiss.objects.order_by("-last_at").values_list("pk", flat=True)[MOST_MISSES:]
        SearchMiss.objects.filter(pk__in=list(oldest)).delete()


def facts_of(found: Found) -> dict[str, Any]:
    return {
        "game": found.game.slug if found.game else "",
        "cards": " + ".join(sorted(card.name for card in found.named_cards)),
        "checked": journal.state().generation,
    }


def untried() -> QuerySet[SearchMiss]:
    """Those from before the last change of content."""
    return SearchMiss.objects.exclude(checked=journal.state().generation)


def ask_again(misses: Iterable[SearchMiss]) -> None:
    """Each leaves if it is now answered."""
    for miss in misses:
        found, row = search(str(miss), near=miss.game), SearchMiss.objects.filter(pk=miss.pk)
        pacing.checkpoint()
        if found.warming_up:
            return
        if is_miss(found):
            row.update(**facts_of(found))
        else:
            row.delete()


def sweep() -> None:
    ask_again(list(untried().order_by("checked", "-count")[:MOST_SWEPT]))


def most_asked(count: int) -> list[Group]:
    """The questions that it gives are tried again first. The rest can wait for a `sweep`."""
    for _ in range(_MOST_ROUNDS):
        groups = _groups(count)
        stale = list(untried().filter(pk__in=[group.first.pk for group in groups]))
        if not stale:
            return groups
        ask_again(stale)
    return _groups(count)


def _groups(count: int) -> list[Group]:
    groups = [Group(miss, 1, miss.count) for miss in SearchMiss.objects.filter(cards="")[:count]]
    totals = SearchMiss.objects.exclude(cards="").values_list("game", "cards")
    rows = totals.annotate(size=Count("*"), asked=Sum("count"), last=Max("last_at")).order_by("-asked", "-last")
    for game, cards, size, asked, _ in rows[:count]:
        groups += [Group(first, size, asked) for first in SearchMiss.objects.filter(game=game, cards=cards)[:1]]
    return sorted(groups, key=lambda group: (group.asked, group.first.last_at), reverse=True)[:count]
