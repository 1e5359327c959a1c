"""The keys of a query."""

from __future__ import annotations

from typing import Annotated

from pydantic import BeforeValidator

from engine.kernel.abilities import Context
from engine.kernel.objects import Card
from engine.script.nodes import Filter, Flags, Keywords, State, Words, Zones, as_list
from engine.script.syntax import Cards, Matching, Test
from engine.script.terms import shared


def _types(ctx: Context, card: Card) -> frozenset[str]:
    targeting = ctx.bound.get("targeting")
    if targeting and card in targeting.cards:
        return card.look.types | ctx.game.counts_as(ctx, card)
    return card.look.types


@shared.word("filter", "type")
class AnyType(Filter):
    """Has one of these types, subtypes or tags."""

    shorthand = "types"
    types: Words

    def test(self, ctx: Context, card: Card) -> bool:
        return not _types(ctx, card).isdisjoint(self.types)


@shared.word("filter", "types")
class AllTypes(AnyType):
    """Has all of these types, subtypes or tags."""

    def test(self, ctx: Context, card: Card) -> bool:
        return _types(ctx, card).issuperset(self.types)


@shared.word("filter", "name")
class Named(Filter):
    """Has one of these names."""

    shorthand = "names"
    names: Words

    def test(self, ctx: Context, card: Card) -> bool:
        return card.look.name.lower() in self.names


@shared.word("filter", "zone")
class InZone(Filter):
    """Is in one of these zones."""

    shorthand = "zones"
    zones: Zones

    def pool(self, ctx: Context) -> list[Card]:
        return [card for zone in self.zones for card in ctx.game.zones[zone]]

    def test(self, ctx: Context, card: Card) -> bool:
        return card.zone in self.zones


class Related(Filter):
    shorthand = "cards"
    cards: Cards


@shared.word("filter", "is")
class Is(Related):
    """Is one of these cards, wherever they are."""

    def pool(self, ctx: Context) -> list[Card]:
        return self.cards.select(ctx)

    def test(self, ctx: Context, card: Card) -> bool:
        return card in self.cards.select(ctx)


@shared.word("filter", "controller")
class ControlledBy(Related):
    """Is controlled by one of these players."""

    def test(self, ctx: Context, card: Card) -> bool:
        return card.controller in self.cards.players(ctx)


@shared.word("filter", "owner")
class OwnedBy(Related):
    """Is owned by one of these players."""

    def test(self, ctx: Context, card: Card) -> bool:
        return card.owner in self.cards.players(ctx)


@shared.word("filter", "at")
class At(Related):
    """Is at one of these places."""

    def test(self, ctx: Context, card: Card) -> bool:
        return card.at is not None and card.at in self.cards.select(ctx)


@shared.word("filter", "keyword")
class HasKeyword(Filter):
    """Has one of these keywords."""

    shorthand = "keywords"
    keywords: Keywords

    def test(self, ctx: Context, card: Card) -> bool:
        return any(card.has(keyword) for keyword in self.keywords)


@shared.word("filter", "flag")
class HasFlag(Filter):
    """Is under one of these flags."""

    shorthand = "flags"
    flags: Flags

    def test(self, ctx: Context, card: Card) -> bool:
        return any(card.flag(flag) for flag in self.flags)


@shared.word("filter", "state")
class InState(Filter):
    """Is in one of these states."""

    shorthand = "states"
    states: Annotated[list[State], BeforeValidator(as_list)]

    def test(self, ctx: Context, card: Card) -> bool:
        return any(ctx.game.is_state(card, state) for state in self.states)


@shared.word("filter", "not")
class Except(Filter):
    """Does not fit this query: `not: this`, `not: {type: token}`."""

    shorthand = "query"
    query: Matching

    def test(self, ctx: Context, card: Card) -> bool:
        return not self.query.matches(ctx, card)


@shared.word("filter", "any")
class Either(Filter):
    """Fits at least one of these queries."""

    shorthand = "queries"
    queries: list[Matching]

    def test(self, ctx: Context, card: Card) -> bool:
        return any(query.matches(ctx, card) for query in self.queries)


@shared.word("filter", "where")
class Where(Filter):
    """Makes this condition hold, with the card as `it`."""

    shorthand = "condition"
    condition: Test

    def test(self, ctx: Context, card: Card) -> bool:
        return self.condition.holds(ctx.about(card))
