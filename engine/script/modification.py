"""How a script says that a card's characteristics change, for a while or for as long as it applies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, TypeAdapter, ValidationInfo

from engine.kernel.abilities import Ability, Context
from engine.kernel.changes import Change, Layer
from engine.kernel.lexicon import Lexicon
from engine.kernel.objects import Card
from engine.script.nodes import (
    Flags,
    Integer,
    Keywords,
    Language,
    Node,
    Scope,
    Stat,
    Types,
    as_list,
    bound_names,
    known,
    read_keyed,
    read_numbered,
    scope_of,
)
from engine.script.syntax import THIS, Cards, Constant, Number
from engine.script.terms import Script


def _ability(raw: Any, info: ValidationInfo) -> Node:
    scope = scope_of(info)
    return read_keyed("ability", raw, replace(scope, replaces=isinstance(raw, dict) and "replace" in raw))


Abilities = Annotated[list[Annotated[Ability, PlainValidator(_ability)]], BeforeValidator(as_list)]


class Gained(dict[str, int]):
    """Keywords with their numbers, and the abilities that those with a cost or a filter stand for."""

    abilities: tuple[Ability, ...] = ()


def _gained(raw: Any, info: ValidationInfo) -> Gained:
    scope, gained = scope_of(info), Gained()
    for item in as_list(raw):
        for word, argument in item.items() if isinstance(item, dict) else [(item, None)]:
            keyword, number = read_numbered(word, "keywords", scope)
            if argument is None and keyword in gained and scope.vocabulary.stacks(keyword):
                argument = gained[keyword]  # The earlier instance works too.
            gained[keyword] = number
            if argument is not None:
                meaning = scope.vocabulary.keyword_meaning(keyword, argument)
                if meaning is None:
                    raise ValueError(f'"{keyword}" takes no cost or filter. A number follows it: `{keyword} 2`.')
                inner = replace(scope, names=scope.names | frozenset(bound_names(meaning)))
                gained.abilities += tuple(_ABILITIES.validate_python(meaning, context=inner))
    return gained


GainedKeywords = Annotated[Gained, PlainValidator(_gained)]


class Modification(Node):
    """What changes about `cards`.

    `add` and `set` change stats, and `minimum` stops a reduction. `keywords`, `types` and `abilities`
    are gained, `lose` takes keywords away, and `silence` takes every ability and keyword. `flags` are
    rules such as "cannot attack", which are not abilities. `controller` takes control, and `copy`
    makes the cards copies of another. `keyword_values` gives keywords whose numbers are worked out,
    and `keywords_of` those that another card has. With `cannot_regain`, no later effect gives back what is lost.
    """

    cards: Cards = THIS
    add: dict[Stat, Number] = {}
    set_to: dict[Stat, Number] = Field({}, alias="set")
    minimum: Integer | None = None
    keywords: GainedKeywords = Gained()
    keyword_values: dict[Annotated[str, known("keywords")], Number] = {}
    keywords_of: Cards | None = None
    types: Types = []
    abilities: Abilities = []
    lose: Keywords = {}
    silence: bool = False
    cannot_regain: bool = False
    flags: Flags = {}
    controller: Cards | None = None
    copy_of: Cards | None = Field(None, alias="copy")

    def change(self, ctx: Context, card: Card) -> Change:
        ctx = ctx.about(card) if self.add or self.set_to or self.keyword_values else ctx
        original = self.copy_of.one(ctx) if self.copy_of else None
        change = self._written()
        change.copy = ctx.game.copiable(original) if original else None
        change.controller = next(iter(self.controller.players(ctx)), None) if self.controller else None
        change.keywords = self._keywords(ctx)
        change.set = {stat: value.number(ctx) for stat, value in self.set_to.items()}
        change.add = {stat: value.number(ctx) for stat, value in self.add.items()}
        return change

    def _keywords(self, ctx: Context) -> Mapping[str, int]:
        if not self.keyword_values and not self.keywords_of:
            return self.keywords
        found = Counter(self.keywords)
        found.update({keyword: value.number(ctx) for keyword, value in self.keyword_values.items()})
        for card in self.keywords_of.live(ctx) if self.keywords_of else ():
            found.update(card.look.keywords)
        return +found

    def granted(self, vocabulary: Lexicon) -> list[Ability] | None:
        """Every ability that it may give a card. None if that depends on the table."""
        if self.copy_of or self.keyword_values or self.keywords_of:
            return None
        return self._written().granted(vocabulary)

    @cached_property
    def fixed(self) -> Change | None:
        """The change, if it is the same on any table. It is shared, so never write to it."""
        set_to, add = _constants(self.set_to), _constants(self.add)
        reads_cards = self.copy_of or self.controller or self.keyword_values or self.keywords_of
        if reads_cards or len(set_to) < len(self.set_to) or len(add) < len(self.add):
            return None
        return replace(self._written(), set=set_to, add=add)

    def _written(self) -> Change:
        """The parts that are never worked out."""
        return Change(
            silence=self.silence,
            types=self.types,
            keywords=self.keywords,
            lose_keywords=list(self.lose),
            abilities=[*self.abilities, *self.keywords.abilities],
            flags=self.flags,
            minimum=self.minimum,
            bars=self.cannot_regain,
        )

    @cached_property
    def layers(self) -> frozenset[Layer]:
        keywords = self.keywords or self.keyword_values or self.keywords_of
        traits = self.types or keywords or self.lose or self.abilities or self.flags
        # A value that is worked out may go either way; a plain number goes one.
        fixed = _constants(self.add).values()
        signs = {amount > 0 for amount in fixed} if len(fixed) == len(self.add) else {True, False}
        present = (self.copy_of, self.controller, self.silence, traits, self.set_to, True in signs, False in signs)
        return frozenset(layer for layer, part in zip(Layer, present, strict=True) if part)


def _constants(numbers: Mapping[str, Number]) -> dict[str, int]:
    return {stat: number.value for stat, number in numbers.items() if isinstance(number, Constant)}


Modifying = Annotated[Modification, PlainValidator(lambda raw, info: Modification.read(raw, scope_of(info)))]


_ABILITIES: TypeAdapter[list[Ability]] = TypeAdapter(Abilities)


def parse_abilities(raw: Script, vocabulary: Language) -> tuple[Ability, ...]:
    """Abilities that a game's rules define, written in the card language."""
    return tuple(_ABILITIES.validate_python(raw, context=Scope(vocabulary, frozenset(bound_names(raw)))))
