"""Numbers that are worked out from the table."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from engine import limits
from engine.kernel.abilities import Context
from engine.script.nodes import Amount, Stat, Types, Value, known
from engine.script.patterns import Pattern
from engine.script.syntax import THIS, YOU, Cards, Constant, Matching, Number, Test
from engine.script.terms import shared


def _total(values: list[int | None]) -> int | None:
    known = [value for value in values if value is not None]
    return sum(known) if known else None


@shared.word("value", "stat")
class CurrentStat(Value):
    """A stat with every effect applied, summed over the cards. No card, or no such stat, is no value."""

    stat: Stat
    of: Cards = THIS

    def get(self, ctx: Context) -> int | None:
        return _total([ctx.game.stat(card, self.stat) for card in self.of.select(ctx)])


@shared.word("value", "printed")
class PrintedStat(Value):
    """A stat as printed."""

    printed: Stat
    of: Cards = THIS

    def get(self, ctx: Context) -> int | None:
        return _total([card.definition.stats.get(self.printed) for card in self.of.select(ctx)])


@shared.word("value", "pool")
class Pool(Value):
    """One of a player's amounts, such as life or points."""

    pool: Amount
    of: Cards = YOU

    def get(self, ctx: Context) -> int | None:
        return _total([ctx.game.amount(player, self.pool) for player in self.of.players(ctx)])


@shared.word("value", "counters")
class Counters(Value):
    """How many counters of this name are on the cards."""

    says = "the number of {counters} counters on {of}"
    counters: str
    of: Cards = THIS

    def get(self, ctx: Context) -> int | None:
        return sum(card.counters.get(self.counters, 0) for card in self.of.select(ctx))


@shared.word("value", "count")
class Count(Value):
    """How many cards fit."""

    says = "the number of {count:many}"
    count: Matching

    def get(self, ctx: Context) -> int | None:
        return len(self.count.find(ctx))


@shared.word("value", "times")
class Times(Value):
    """How many such events have happened this turn."""

    says = "the number of times that {times:perfect} this turn"
    times: Pattern

    def get(self, ctx: Context) -> int | None:
        return len(self.times.this_turn(ctx))


@shared.word("value", "total")
class Total(Value):
    """The amounts of such events this turn, added up."""

    says = "the total amount for which {total:perfect} this turn"
    total: Pattern

    def get(self, ctx: Context) -> int | None:
        return sum(event.amount or 0 for event in self.total.this_turn(ctx))


@shared.word("value", "sum")
class Sum(Value):
    """These values added up; one that has no value counts as 0."""

    sum: list[Number]

    def get(self, ctx: Context) -> int | None:
        return sum(value.number(ctx) for value in self.sum)


@shared.word("value", "product")
class Product(Value):
    """These values multiplied."""

    product: list[Number]

    def get(self, ctx: Context) -> int | None:
        result = 1
        for value in self.product:
            result *= value.number(ctx)
            limits.NUMBER.check(abs(result))
        return result


@shared.word("value", "if")
class Depending(Value):
    """One value or another."""

    says = "{then} if {condition}, or else {otherwise}"
    condition: Test = Field(alias="if")
    then: Number
    otherwise: Number = Field(Constant(value=0), alias="else")

    def get(self, ctx: Context) -> int | None:
        return (self.then if self.condition.holds(ctx) else self.otherwise).get(ctx)


@shared.word("value", "greatest")
class Greatest(Value):
    """The greatest value of a stat `among` the cards that fit."""

    says = "the greatest {greatest} among {among:many}"
    greatest: Stat
    among: Matching

    def get(self, ctx: Context) -> int | None:
        values = (ctx.game.stat(card, self.greatest) for card in self.among.find(ctx))
        return max((value for value in values if value is not None), default=None)


@shared.word("value", "max")
class Largest(Value):
    """The largest of these values."""

    says = "the largest of {largest}"
    largest: list[Number] = Field(alias="max", min_length=1)

    def get(self, ctx: Context) -> int | None:
        return max(value.number(ctx) for value in self.largest)


@shared.word("value", "min")
class Smallest(Value):
    """The smallest of these values."""

    says = "the smallest of {smallest}"
    smallest: list[Number] = Field(alias="min", min_length=1)

    def get(self, ctx: Context) -> int | None:
        return min(value.number(ctx) for value in self.smallest)


@shared.word("value", "minus")
class Minus(Value):
    """This value with its sign changed."""

    minus: Number

    def get(self, ctx: Context) -> int | None:
        value = self.minus.get(ctx)
        return value and -value


@shared.word("value", "keyword")
class KeywordValue(Value):
    """The number of a keyword, summed over the cards."""

    says = "the {keyword} value of {of}"
    keyword: Annotated[str, known("keywords")]
    of: Cards = THIS

    def get(self, ctx: Context) -> int | None:
        return sum(card.look.keywords.get(self.keyword, 0) for card in self.of.live(ctx))


@shared.word("value", "types")
class TypesAmong(Value):
    """How many of these types or tags are `among` the cards that fit."""

    says = "the number of the types {types} found among {among:many}"
    types: Types
    among: Matching

    def get(self, ctx: Context) -> int | None:
        return len({word for card in self.among.find(ctx) for word in self.types if card.is_a(word)})


@shared.word("value", "turns")
class Turns(Value):
    """How many turns a player has begun, this one included."""

    says = "the number of turns begun by {turns}"
    turns: Cards

    def get(self, ctx: Context) -> int | None:
        return sum(ctx.game.turns_of(player) for player in self.turns.players(ctx))
