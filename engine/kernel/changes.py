"""A continuous change to a card's characteristics, and the layers in which its parts apply."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from itertools import compress
from typing import TYPE_CHECKING

from engine import limits
from engine.kernel.objects import Card, Definition, Held, Look, Player, StatChange

if TYPE_CHECKING:
    from engine.kernel.abilities import Ability
    from engine.kernel.lexicon import Lexicon


class Layer(IntEnum):
    COPY = 0
    CONTROL = 1
    SILENCE = 2
    TRAITS = 3
    SET = 4
    INCREASE = 5
    DECREASE = 6


@dataclass(slots=True)
class Change:
    copy: Definition | None = None
    controller: Player | None = None
    silence: bool = False
    types: Sequence[str] = ()
    keywords: Mapping[str, int] = field(default_factory=dict)
    lose_keywords: Sequence[str] = ()
    abilities: Sequence[Ability] = ()
    flags: Mapping[str, int] = field(default_factory=dict)
    set: Mapping[str, int] = field(default_factory=dict)
    add: Mapping[str, int] = field(default_factory=dict)
    minimum: int | None = None
    bars: bool = False  # Whether what is lost cannot be gained again, even by a later effect.

    def layers(self) -> frozenset[Layer]:
        present = (
            self.copy,
            self.controller,
            self.silence,
            self.types or self.keywords or self.lose_keywords or self.abilities or self.flags,
            self.set,
            self.add and max(self.add.values()) > 0,
            self.add and min(self.add.values()) < 0,
        )
        return _layers(tuple(map(bool, present)))

    def granted(self, vocabulary: Lexicon) -> list[Ability]:
        """Every ability that it may give a card."""
        abilities = [*self.abilities, *(self.copy.abilities if self.copy else ())]
        for keyword, value in self.keywords.items():
            abilities += vocabulary.keyword_abilities(keyword, value, granted=True)
        return abilities

    def apply(self, layer: Layer, card: Card, look: Look, source: Card | str, timestamp: int) -> None:
        if layer is Layer.COPY and self.copy:
            printed = self.copy.look
            # Being a token is not copied, and not lost by copying.
            types = (printed.types - {"token"}) | (card.definition.types & {"token"})
            look.name, look.types, look.abilities = printed.name, types, printed.abilities
            look.stats, look.keywords = dict(printed.stats), dict(printed.keywords)
        elif layer is Layer.CONTROL and self.controller:
            look.controller = self.controller
        elif layer is Layer.SILENCE and self.silence:
            look.keywords, look.abilities = {}, ()
            look.silenced_at = max(look.silenced_at, sys.maxsize if self.bars else timestamp)
        elif layer is Layer.TRAITS:
            self._apply_traits(card, look, source if isinstance(source, Card) else None, timestamp)
        elif layer is Layer.SET:
            for stat, value in self.set.items():
                _shift(look, stat, value - look.stats.setdefault(stat, 0), source)
        elif layer >= Layer.INCREASE:
            for stat, amount in self.add.items():
                # A card with no value for a stat has nothing to add to.
                if stat in look.stats and (amount > 0) == (layer is Layer.INCREASE):
                    shift = bounded(amount, look.stats[stat], self.minimum)
                    look.added = {**look.added, stat: look.added.get(stat, 0) + shift}
                    _shift(look, stat, shift, source)

    def _apply_traits(self, card: Card, look: Look, source: Card | None, timestamp: int) -> None:
        look.types = look.types.union(self.types)
        for flag, value in self.flags.items():
            look.flags[flag] = look.flags.get(flag, 0) + value
        if timestamp < look.silenced_at:
            return
        vocabulary = card.table.vocabulary
        for keyword, value in self.keywords.items():
            if keyword in look.barred:
                continue
            meaning = vocabulary.keyword_abilities(keyword, value, granted=True)
            if keyword not in look.keywords or vocabulary.keywords[keyword].numbered:
                look.keywords[keyword] = look.keywords.get(keyword, 0) + value
            elif not vocabulary.keywords[keyword].stacks and _is_redundant(meaning, card, look):
                continue
            look.abilities += tuple(Held(ability, source) for ability in meaning)
        if self.bars:
            look.barred = look.barred.union(self.lose_keywords)
        for keyword in self.lose_keywords:
            if look.keywords.pop(keyword, None) is not None:
                kept = (held for held in look.abilities if vocabulary.keyword_of(held.ability) != keyword)
                look.abilities = tuple(kept)
        if self.abilities:
            look.abilities += tuple(Held(ability, source) for ability in self.abilities)


def _is_redundant(meaning: Sequence[Ability], card: Card, look: Look) -> bool:
    """A further instance of a keyword is, unless the only other one is printed and inactive."""
    is_granted = (held.ability is ability for held in look.abilities for ability in meaning)
    return not card.table.is_printed_text_inactive(card) or any(is_granted)


@cache
def _layers(present: tuple[bool, ...]) -> frozenset[Layer]:
    return frozenset(compress(Layer, present))


def bounded(amount: int, current: int, minimum: int | None) -> int:
    """A reduction "to a minimum of N" stops at N, and never raises a value already below it."""
    if minimum is None or amount >= 0:
        return amount
    return min(0, max(amount, minimum - current))


def _shift(look: Look, stat: str, amount: int, source: Card | str) -> None:
    if amount:
        look.stats[stat] += amount
        limits.NUMBER.check(abs(look.stats[stat]))
        name = source.definition.title if isinstance(source, Card) else source
        look.changes += (StatChange(stat, amount, name),)


WHILE_SOURCE_STAYS = "this leaves"


@dataclass(slots=True, eq=False)
class Modifier:
    """A change fixed to one card. `source` is a card, or the name of the rule behind it."""

    card: Card
    change: Change
    source: Card | str
    until: str = "forever"
    timestamp: int = 0
    layers: frozenset[Layer] = field(init=False)

    def __post_init__(self) -> None:
        self.layers = self.change.layers()

    @property
    def has_lapsed(self) -> bool:
        source = self.source
        return self.card.gone or (self.until == WHILE_SOURCE_STAYS and isinstance(source, Card) and source.gone)

    def inputs(self) -> object:
        """All that applying it reads."""
        if self.has_lapsed:
            return None
        card, source = self.card, self.source
        printed = card.definition, card.table.is_printed_text_inactive(card)
        return card, printed, self.change, source, isinstance(source, Card) and source.definition, self.timestamp
