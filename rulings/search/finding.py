"""One box for everything: a question, a card or two, a keyword or a rule number."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db.models import F

from engine.names import fold
from rulings.content import catalogue
from rulings.content.lookups import CARDS, WORDED_RULES, in_order
from rulings.models import Card, Game, RuleSection, Ruling
from rulings.models.prepared import Prepared
from rulings.models.rulings import LISTED_FIELDS
from rulings.search import answering, bearing, cards, ranking, reader, stopgap
from rulings.search.naming import Mention
from rulings.search.reading import Reading, odds_near, read, without_game_name
from rulings.verdicts.replaying import fresh

MOST_CHARACTERS = 500
MOST_RULINGS, MOST_CARDS, MOST_RULES = 20, 8, 5
MOST_BEFORE_RULINGS = 2  # Cards.
MOST_SUGGESTED = 8
_LONGEST_NAME = 4  # Words, past which a text that finds rulings is not looked up as a name.

_PUBLIC = Ruling.objects.public()  # Never evaluated, only narrowed, so that no search has to build it.
_RULINGS = Prepared(
    lambda ids: _PUBLIC.filter(pk__in=[ids]).only(*LISTED_FIELDS, "explanation", "also_asked").order_by()
)
_RULE_NUMBER = re.compile(r"(?:rules? |cr ?|§ ?)?(\d{1,3}(?:\.\w{1,3})*)\.?", re.IGNORECASE)


class Named(NamedTuple):
    """Words of the question, and the cards that they fit, the likeliest first."""

    typed: str
    cards: list[Card]

    @property
    def card(self) -> Card:
        return self.cards[0]


@dataclass
class Found:
    """`leads_with` is the kind of thing that the search was for: `ruling`, `card` or `rule`."""

    rulings: list[Ruling] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    rules: list[RuleSection] = field(default_factory=list)
    leads_with: str = "ruling"
    leading: int = 3  # How many of that kind come before the rest.
    answered: bool = False  # By the first of `rulings`. Any other is only related.
    warming_up: bool = False  # Without the index, only words were matched.
    is_question: bool = False  # And not a name, a keyword or a number to look up.
    game: Game | None = None  # The one that it is about, if that is plain.
    named_game: Game | None = None  # One whose name in the text acted as its filter.
    named: list[Named] = field(default_factory=list)
    not_named: list[Named] = field(default_factory=list)  # Ordinary words that are also cards' names.

    @property
    def named_cards(self) -> list[Card]:
        return list(dict.fromkeys(each.card for each in self.named))

    def ranked(self) -> list[tuple[str, Any]]:
        groups: dict[str, list[Any]] = {"ruling": self.rulings, "card": self.cards, "rule": self.rules}
        lead = [(self.leads_with, item) for item in groups[self.leads_with][: self.leading]]
        rest = [(kind, item) for kind, items in groups.items() for item in items]
        return lead + [each for each in rest if each not in lead]


def search(
    text: str,
    game: Game | None = None,
    topic: str = "",
    card: str = "",
    still_typing: bool = False,
    near: str = "",
    means: Iterable[str] = (),
) -> Found:
    """Only the first `MOST_CHARACTERS` of `text` are read.

    `topic`, `card` and `near` are slugs. The game that it is `near` wins a doubt, and hides no other. Each of `means`
    corrects a named card, as `words:slug`, or as `words:` if they name none.
    """
    games = [game] if game else catalogue.games()
    text, named_game = without_game_name(" ".join(text[:MOST_CHARACTERS].split()), games)
    game = game or named_game
    public = _PUBLIC.filter(game=game) if game else _PUBLIC
    if topic:
        public = public.filter(topics__slug=topic)
    if card:
        public = public.about(Card.objects.filter(slug=card))
    if not fold(text):
        found = Found(fresh(public.listed()[:MOST_RULINGS]) if topic or card or named_game else [], game=game)
    elif (number := _RULE_NUMBER.fullmatch(text)) and (by_number := _by_number(number[1].lower(), game, public)):
        found = by_number
    else:
        among = set(public.values_list("pk", flat=True)) if topic or card else None
        preferred = next((each for each in games if each.slug == near), None)

        def ask(opened: reader.Reader) -> Found:
            if still_typing:
                return _suggestions(opened, text, game, among, odds_near(preferred, games))
            reading = read(opened, text, [game] if game else games, preferred, corrections(means))
            return _by_words(opened, reading, game, among)

        try:
            found = reader.using(ask)
        except reader.WarmingUp:
            found = _without_index(text, game, public)
    found.named_game = named_game
    return found


def corrections(means: Iterable[str]) -> dict[str, str]:
    return {fold(words): slug for words, _, slug in (each.partition(":") for each in means)}


def _suggestions(
    opened: reader.Reader, text: str, only: Game | None, among: set[int] | None, odds: dict[int, float]
) -> Found:
    """They are asked for at every pause in typing, so the text is not read as a question."""
    game = only.pk if only else None
    ranked = ranking.rank_rulings(opened, text, game, among, True, odds)[:MOST_SUGGESTED]
    alike = cards.by_name(text, game, MOST_CARDS) if len(text.split()) <= _LONGEST_NAME or not ranked else []
    leading = _leading_cards(text, alike, game, bool(ranked))
    listed = list(dict.fromkeys([*leading, *(pk for pk, _ in alike)]))[
        : max(MOST_SUGGESTED - len(ranked), len(leading))
    ]
    room = min(MOST_SUGGESTED - len(ranked) - len(listed), MOST_RULES)
    return Found(
        fresh(in_order(_RULINGS, ranked)),
        in_order(CARDS, listed),
        in_order(WORDED_RULES, ranking.rank_rules(opened, text, game, room)) if room > 0 else [],
        "card" if leading else "ruling",
        min(len(leading), 3) or 3,
        game=only,
    )


def _leading_cards(text: str, alike: list[tuple[int, float]], game: int | None, has_rulings: bool) -> list[int]:
    if alike and has_rulings:
        return cards.meant(text, alike, game)[:MOST_BEFORE_RULINGS]
    return [pk for pk, _ in alike]


def _by_words(opened: reader.Reader, reading: Reading, only: Game | None, among: set[int] | None) -> Found:
    game = only.pk if only else None
    scores = ranking.score_rulings(opened, reading.spelt_out, game, among, False, reading.odds, reading.names.keys())
    rulings = fresh(in_order(_RULINGS, list(scores)[:MOST_RULINGS]))
    weighed = answering.candidates(rulings, reading)
    if answer := answering.answer_among(opened, reading, weighed, answering.lead_of(weighed, rulings, scores)):
        reading.prefer(answer.cards)
        rulings.sort(key=lambda ruling: ruling != answer.ruling)
    is_question = _is_question(reading)
    alike = [] if is_question and reading.mentions else cards.by_name(reading.text, game, MOST_CARDS)
    leading = _leading_cards(reading.text, alike, game, bool(rulings))
    guessed = [mention.cards[0] for mention in reading.mentions]
    fitting = [pk for mention in reading.mentions for pk in mention.cards]
    listed = list(dict.fromkeys([*leading, *(pk for pk, _ in alike), *guessed, *fitting]))[:MOST_CARDS]
    wanted = [*listed, *fitting, *(pk for mention in reading.others for pk in mention.cards)]
    known = {card.pk: card for card in in_order(CARDS, wanted)}
    rules = bearing.rules_for(opened, reading, game, answer or next(iter(weighed), None), bool(answer), MOST_RULES)
    return Found(
        rulings,
        [known[pk] for pk in listed if pk in known],
        in_order(WORDED_RULES, rules),
        "card" if leading and not answer else "ruling",
        min(len(leading), 3) or 3,
        answered=answer is not None,
        is_question=is_question,
        game=reading.game,
        named=_named(reading.mentions, known),
        not_named=_named(reading.others, known),
    )


def _without_index(text: str, game: Game | None, public: Any) -> Found:
    rulings = in_order(_RULINGS, stopgap.matching(public, text, MOST_RULINGS))
    alike = [pk for pk, _ in cards.by_name(text, game.pk if game else None, MOST_CARDS)]
    return Found(fresh(rulings), in_order(CARDS, alike), game=game, warming_up=True)


def _is_question(reading: Reading) -> bool:
    rest = reading.without_names
    return len(fold(rest).split()) >= (1 if "?" in rest else 3)


def _named(mentions: Iterable[Mention], known: dict[int, Card]) -> list[Named]:
    """Once for each card or choice of cards, however often the question names it."""
    named: dict[frozenset[int], Named] = {}
    for mention in mentions:
        if fitting := [known[pk] for pk in mention.cards if pk in known]:
            named.setdefault(frozenset(mention.cards), Named(mention.typed, fitting))
    return list(named.values())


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
