"""The keys of a query."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator

from engine.kernel.abilities import Context
from engine.kernel.objects import PLAYED_FROM, Card
from engine.names import fold, listed
from engine.script.nodes import Filter, Flags, Keywords, Scope, Stat, State, Types, Words, Zones, as_list
from engine.script.syntax import Cards, Matching, Number, Test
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
    types: Types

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
        return fold(card.look.name) in map(fold, self.names)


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

    says = "that <be> {cards:any}"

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
    """Is owned by one of these players. A card in a shared zone is every player's."""

    says = "owned by {cards:any}"

    def test(self, ctx: Context, card: Card) -> bool:
        players = self.cards.players(ctx)
        return card.owner in players or (card.zone in ctx.game.shared_zones and bool(players))


@shared.word("filter", "at")
class At(Related):
    """Is at one of these places."""

    says = "at {cards:any}"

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

    says = "under {flags:or}"
    shorthand = "flags"
    flags: Flags

    def test(self, ctx: Context, card: Card) -> bool:
        return any(card.flag(flag) for flag in self.flags)


@shared.word("filter", "state")
class InState(Filter):
    """Is in one of these states."""

    says = "that <be> {states:or}"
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
    """Fits at least one of these queries, each of which may look in a place of its own."""

    shorthand = "queries"
    queries: list[Matching]

    def pool(self, ctx: Context) -> list[Card] | None:
        pools = [query.own_pool(ctx) for query in self.queries]
        if all(pool is None for pool in pools):
            return None
        in_play = ctx.game.in_play()
        found = (
            card
            for query, pool in zip(self.queries, pools, strict=True)
            for card in (in_play if pool is None else pool)
            if query.matches(ctx, card)
        )
        return list(dict.fromkeys(found))

    def test(self, ctx: Context, card: Card) -> bool:
        return any(query.matches(ctx, card) for query in self.queries)


@shared.word("filter", "where")
class Where(Filter):
    """Makes this condition hold, with the card as `it`."""

    shorthand = "condition"
    condition: Test

    def test(self, ctx: Context, card: Card) -> bool:
        return self.condition.holds(ctx.about(card))


class Compared(Filter):
    """Written with stats as keys. A card without the stat, or a value that is none, does not pass."""

    shorthand = "stats"
    compare: ClassVar[Callable[[int, int], bool]]
    stats: dict[Stat, Number]

    def test(self, ctx: Context, card: Card) -> bool:
        pairs = ((ctx.game.stat(card, stat), value.get(ctx)) for stat, value in self.stats.items())
        return all(own is not None and other is not None and type(self).compare(own, other) for own, other in pairs)


@shared.word("filter", "less")
class Less(Compared):
    """Has less than this of each stat: `less: {cost: 3}`."""

    compare = operator.lt


@shared.word("filter", "at_most")
class AtMost(Compared):
    """Has at most this of each stat. A card without the stat passes no comparison."""

    compare = operator.le


@shared.word("filter", "equal")
class Equal(Compared):
    """Has just this of each stat."""

    compare = operator.eq


@shared.word("filter", "at_least")
class AtLeast(Compared):
    """Has at least this of each stat."""

    compare = operator.ge


@shared.word("filter", "more")
class More(Compared):
    """Has more than this of each stat."""

    compare = operator.gt


@shared.word("filter", "all")
class AllOf(Filter):
    """Fits all of these queries, for when one key is needed twice."""

    says = "that <be> {queries}"
    shorthand = "queries"
    queries: list[Matching]

    def test(self, ctx: Context, card: Card) -> bool:
        return all(query.matches(ctx, card) for query in self.queries)


@shared.word("filter", "on_chain")
class OnChain(Filter):
    """Waits on the chain as a `card`, or is an `activated` ability or a `trigger` there, named for its source."""

    says = "that <be> on the chain as {kinds:card=a card;activated=an activated ability;trigger=a trigger}"
    shorthand = "kinds"
    kinds: Annotated[list[Literal["card", "activated", "trigger"]], BeforeValidator(as_list)]

    def pool(self, ctx: Context) -> list[Card]:
        return [item.as_card for item in ctx.game.chain if item.kind in self.kinds]

    def test(self, ctx: Context, card: Card) -> bool:
        item = ctx.game.item_of(card)
        return item is not None and item.kind in self.kinds


@shared.word("filter", "has")
class Has(Filter):
    """Is related to a card that fits: `has: {targets: {type: ally}}`, `has: {attachments: {}}`."""

    relations: list[tuple[Any, Matching]]

    @classmethod
    def script_keys(cls) -> list[str]:
        return []

    @classmethod
    def read(cls, raw: Any, scope: Scope) -> Self:
        known = scope.vocabulary.relations()
        if not isinstance(raw, dict) or not raw.keys() <= known.keys():
            raise ValueError(f"This takes relations as keys: {listed(known)}.")
        return cls.model_validate({"relations": [(known[key], query) for key, query in raw.items()]}, context=scope)

    def test(self, ctx: Context, card: Card) -> bool:
        return all(any(query.matches(ctx, each) for each in related(ctx, card)) for related, query in self.relations)


@shared.word("filter", "played_from")
class PlayedFrom(Filter):
    """Was played from one of these zones, or would be."""

    says = "played from {zones:or}"
    shorthand = "zones"
    zones: Zones

    def test(self, ctx: Context, card: Card) -> bool:
        return card.notes.get(PLAYED_FROM, card.zone) in self.zones
