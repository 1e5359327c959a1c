"""Cards, players and steps, in the words of the example language and in those of a button."""

import re
from collections.abc import Iterable, Sequence

from engine.kernel.objects import Card, Player

PARAMETER = re.compile(r"\{(\w+)\}")
_OPTIONAL_ENDING = re.compile(r"\((\w+)\)")


def in_quotes(text: object) -> str:
    """Names ignore punctuation, so the signs that mean something to Gherkin can go."""
    return '"' + re.sub(r'["“”<>]', "", str(text)) + '"'


def namesakes(card: Card, others: Iterable[object] = ()) -> list[Card]:
    cards = [*card.table.everything(), *(other for other in others if isinstance(other, Card))]
    return [other for other in cards if other.definition.folded == card.definition.folded]


def spell_card(card: Card, others: Iterable[object] = ()) -> str:
    """With its controller, where someone else has one too."""
    player = card.controller
    is_shared = any(other.controller is not player for other in namesakes(card, others))
    whose = f"{player}'s " if is_shared and player is not card.table.nobody else ""
    return whose + in_quotes(card.definition.title)


def spell(thing: object, others: Iterable[object] = ()) -> str:
    """As a `{target}`, a number or a word."""
    if isinstance(thing, Card):
        return thing.owner.name if thing.is_hero else spell_card(thing, others)
    return str(thing) if isinstance(thing, Player | int) else in_quotes(thing)


def fill(pattern: str, words: Sequence[object]) -> str:
    rest = iter(words)
    return PARAMETER.sub(lambda _: str(next(rest)), _OPTIONAL_ENDING.sub(r"\1", pattern))


def describe(thing: object, rivals: Iterable[object] = ()) -> str:
    """A name for a button, with whatever tells the card from its namesakes among `rivals`."""
    if not isinstance(thing, Card) or thing.is_hero:
        return str(thing)
    twins = [other for other in rivals if isinstance(other, Card) and str(other) == str(thing)]
    if len(twins) < 2:
        return str(thing)
    shared = set.intersection(*(set(_marks(twin)) for twin in twins))
    marks = [mark for mark in _marks(thing) if mark not in shared]
    return f"{thing} ({', '.join(marks)})" if marks else str(thing)


def _marks(card: Card) -> list[str]:
    table = card.table
    marks = [f"{card.controller}'s"] if card.controller is not table.nobody else []
    marks.append(f"in {table.vocabulary.zone_word(card.zone)}")
    if card.at:
        marks.append(f"at {card.at}")
    if card.attached_to:
        marks.append(f"on {card.attached_to}")
    if card.damage:
        marks.append(f"{card.damage} damage")
    marks += [f"{value} {table.vocabulary.stat_word(stat)}" for stat, value in card.look.stats.items()]
    return marks + sorted(table.shown_states(card))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
