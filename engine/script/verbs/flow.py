"""Verbs that decide which other steps run."""

from __future__ import annotations

from pydantic import Field

from engine.kernel.abilities import Context, Outcome
from engine.script.nodes import Verb
from engine.script.syntax import YOU, Cards, Number, Steps, Test, first_impossible, run_steps
from engine.script.terms import shared


@shared.word("verb", "do")
class Do(Verb):
    """Several steps as one, to put them all under one `if`."""

    shorthand = "steps"
    steps: Steps

    def possible(self, ctx: Context) -> bool:
        return first_impossible(self.steps, ctx) is None

    def run(self, ctx: Context) -> None:
        run_steps(self.steps, ctx)


@shared.word("verb", "branch")
class Branch(Verb):
    """Runs `then` if a condition holds, and `else` if not."""

    condition: Test = Field(alias="if")
    then: Steps = []
    otherwise: Steps = Field([], alias="else")

    def run(self, ctx: Context) -> None:
        run_steps(self.then if self.condition.holds(ctx) else self.otherwise, ctx)


@shared.word("verb", "may")
class May(Verb):
    """Offers `who` to pay a `cost`, if any, and `do` something; `else` runs if they do not.

    The outcome's amount is 1 if they did.
    """

    shorthand = "do"
    cost: Steps = []
    do: Steps = []
    otherwise: Steps = Field([], alias="else")
    who: Cards = YOU

    def run(self, ctx: Context) -> Outcome:
        players = self.who.players(ctx)
        taken = bool(players) and not first_impossible(self.cost, ctx) and ctx.game.ask.may(players[0], ctx.printed_on)
        run_steps([*self.cost, *self.do] if taken else self.otherwise, ctx)
        return Outcome(amount=int(taken))


@shared.word("verb", "either")
class Either(Verb):
    """You choose one of several named modes: `either: {combat: [...], health: [...]}`."""

    shorthand = "modes"
    modes: dict[str, Steps] = Field(min_length=1)

    def run(self, ctx: Context) -> None:
        mode = ctx.game.ask.one(ctx.you, list(self.modes), f"for {ctx.printed_on.definition.title}")
        run_steps(self.modes[mode], ctx)


@shared.word("verb", "for_each")
class ForEach(Verb):
    """Runs steps once for each card, which they know as `it`."""

    cards: Cards
    do: Steps

    def run(self, ctx: Context) -> None:
        for card in self.cards.select(ctx):
            ctx.game.count_event()
            run_steps(self.do, ctx.about(card))


@shared.word("verb", "repeat")
class Repeat(Verb):
    """Runs steps so many times."""

    times: Number
    do: Steps

    def run(self, ctx: Context) -> None:
        for _ in range(self.times.number(ctx)):
            ctx.game.count_event()
            run_steps(self.do, ctx)


@shared.word("verb", "measure")
class Measure(Verb):
    """Only works out a value, so that `as` can keep it for later steps."""

    shorthand = "value"
    value: Number

    def run(self, ctx: Context) -> Outcome:
        return Outcome(amount=self.value.number(ctx))
