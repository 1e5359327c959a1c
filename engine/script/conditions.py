"""Questions about the table. Several keys in one condition must all hold."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import ClassVar

from engine.kernel.abilities import Context
from engine.script.nodes import Condition
from engine.script.patterns import Pattern
from engine.script.syntax import Cards, Matching, Number, Test
from engine.script.terms import shared


@shared.word("condition", "exists")
class Exists(Condition):
    """Some card fits. `{exists: {is: this, state: attacking}}` asks about one card."""

    shorthand = "query"
    query: Matching

    def holds(self, ctx: Context) -> bool:
        return bool(self.query.find(ctx))


@shared.word("condition", "happened")
class Happened(Condition):
    """Such an event has happened this turn."""

    says = "{pattern:perfect} this turn"
    shorthand = "pattern"
    pattern: Pattern

    def holds(self, ctx: Context) -> bool:
        return bool(self.pattern.this_turn(ctx))


@shared.word("condition", "not")
class Not(Condition):
    """This condition does not hold."""

    shorthand = "condition"
    condition: Test

    def holds(self, ctx: Context) -> bool:
        return not self.condition.holds(ctx)


@shared.word("condition", "any")
class AnyOf(Condition):
    """At least one of these conditions holds."""

    shorthand = "conditions"
    conditions: list[Test]

    def holds(self, ctx: Context) -> bool:
        return any(condition.holds(ctx) for condition in self.conditions)


class Comparison(Condition):
    shorthand = "values"
    compare: ClassVar[Callable[[int, int], bool]]
    values: tuple[Number, Number]

    def holds(self, ctx: Context) -> bool:
        left, right = (value.get(ctx) for value in self.values)
        return left is not None and right is not None and type(self).compare(left, right)


@shared.word("condition", "less")
class Less(Comparison):
    """The first value is less than the second. No comparison holds if either has no value."""

    compare = operator.lt


@shared.word("condition", "at_most")
class AtMost(Comparison):
    """The first value is at most the second."""

    compare = operator.le


@shared.word("condition", "equal")
class Equal(Comparison):
    """The two values are equal."""

    compare = operator.eq


@shared.word("condition", "at_least")
class AtLeast(Comparison):
    """The first value is at least the second."""

    compare = operator.ge


@shared.word("condition", "more")
class More(Comparison):
    """The first value is more than the second."""

    compare = operator.gt


@shared.word("condition", "did")
class Did(Condition):
    """The step that has this `as` name did something: "if you do"."""

    shorthand = "step"
    step: Number

    def holds(self, ctx: Context) -> bool:
        return self.step.number(ctx) > 0


@shared.word("condition", "turn_of")
class TurnOf(Condition):
    """It is the turn of one of these players."""

    says = "it <be> {players:any turn}"
    shorthand = "players"
    players: Cards

    def holds(self, ctx: Context) -> bool:
        return ctx.game.turn_player in self.players.players(ctx)


@shared.word("condition", "same")
class Same(Condition):
    """These are all one card: `same: them.controller`."""

    says = "{cards} <be> one and the same"
    shorthand = "cards"
    cards: Cards

    def holds(self, ctx: Context) -> bool:
        return len(set(self.cards.select(ctx))) == 1
