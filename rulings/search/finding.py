"""One box for everything: a question, a card or two, a keyword or a rule number."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db.models import F, Model, QuerySet

from engine.games import PROFILES
from engine.names import fold
from rulings.models import Card, Game, RuleSection, Ruling
from rulings.search import cards, ranking, reader
from rulings.verdicts.replaying import fresh

M = TypeVar("M", bound=Model)

MOST_CHARACTERS = 500
MOST_RULINGS, MOST_CARDS, MOST_RULES = 20, 8, 5
MOST_BEFORE_RULINGS = 2  # Cards.

_RULE_NUMBER = re.compile(r"(?:rules? |cr ?|§ ?)?(\d{1,3}(?:\.\w{1,3})*)\.?", re.IGNORECASE)


@dataclass
class Found:
    """`leads_with` is the kind of thing that the search was for: `ruling`, `card` or `rule`."""

    rulings: list[Ruling] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    rules: list[RuleSection] = field(default_factory=list)
    leads_with: str = "ruling"
    leading: int = 3  # How many of that kind come before the rest.

    def ranked(self) -> list[tuple[str, Any]]:
        groups: dict[str, list[Any]] = {"ruling": self.rulings, "card": self.cards, "rule": self.rules}
        lead = [(self.leads_with, item) for item in groups[self.leads_with][: self.leading]]
        rest = [(kind, item) for kind, items in groups.items() for item in items]
        return lead + [each for each in rest if each not in lead]


def search(text: str, game: Game | None = None, topic: str = "", card: str = "", still_typing: bool = False) -> Found:
    """`topic` and `card` are slugs. Only the first `MOST_CHARACTERS` of `text` are read."""
    text = " ".join(text[:MOST_CHARACTERS].split())
    public = Ruling.objects.public().filter(**({"game": game} if game else {}))
    if topic:
        public = public.filter(topics__slug=topic)
    if card:
        public = public.about(Card.objects.filter(slug=card))
    if not fold(text):
        return Found(fresh(public.listed()[:MOST_RULINGS]) if topic or card else [])
    if (number := _RULE_NUMBER.fullmatch(text)) and (found := _by_number(number[1].lower(), game, public)):
        return found

    text, game_id = _without_game_name(text, game)
    among = set(public.values_list("pk", flat=True)) if topic or card else None
    ruling_ids, rule_ids = reader.using(
        lambda opened: (
            ranking.rank_rulings(opened, text, game_id, among, still_typing),
            ranking.rank_rules(opened, text, game_id, MOST_RULES),
        )
    )
    named = cards.by_name(text, game_id, MOST_CARDS)
    leading = cards.meant(text, named, game_id)[:MOST_BEFORE_RULINGS] if ruling_ids else [pk for pk, _ in named]
    card_ids = list(dict.fromkeys([*leading, *(pk for pk, _ in named), *cards.named_in(text, game_id)]))[:MOST_CARDS]
    return Found(
        fresh(_in_order(public.listed(), ruling_ids[:MOST_RULINGS])),
        _in_order(Card.objects.select_related("game"), card_ids),
        _in_order(RuleSection.objects.public().select_related("edition__game"), rule_ids),
        "card" if leading else "ruling",
        min(len(leading), 3) or 3,
    )


def _by_number(number: str, game: Game | None, public: Any) -> Found | None:
    """The rule in the current edition, or else the newest that has the number, and the rulings that cite it."""
    sections = RuleSection.objects.public().select_related("edition__game")
    sections = sections.filter(edition__game=game) if game else sections
    exact = list(sections.filter(number=number, edition__staged=False).order_by("-edition__position"))
    current = [each for each in exact if each.edition.game.current_edition_id == each.edition_id]
    within = sections.filter(number__startswith=number, edition=F("edition__game__current_edition"))
    below = [each for each in within[:200] if re.match(r"\.|(?<=\d)[a-z]|[a-z]$", each.number[len(number) :])]
    rules = (current or exact[:1]) + below
    if not rules:
        return None
    citing = Ruling.rules.through.objects.filter(rulesection__in=rules).values("ruling")
    return Found(fresh(public.filter(pk__in=citing).listed()[:MOST_RULINGS]), [], rules[:MOST_RULES], "rule")


def _without_game_name(text: str, game: Game | None) -> tuple[str, int | None]:
    """A game named in the question narrows the search, and is not a word to look for."""
    for pk, slug, name in Game.objects.values_list("pk", "slug", "name"):
        names = [name, PROFILES[slug].title, *PROFILES[slug].other_names] if slug in PROFILES else [name]
        any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        rest, count = re.subn(rf"\b(?:in )?(?:{any_name})\b", "", text, flags=re.IGNORECASE)
        if count and fold(rest) and (game is None or game.pk == pk):
            return rest.strip(), pk
    return text, game.pk if game else None


def _in_order(records: QuerySet[M], ids: Iterable[int]) -> list[M]:
    found = records.in_bulk(ids := list(ids))
    return [found[pk] for pk in ids if pk in found]
