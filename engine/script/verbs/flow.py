"""Verbs that decide which other steps run."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from pydantic import Field

from engine.kernel.abilities import Context, Outcome
from engine.kernel.objects import Player
from engine.script import sharing
from engine.script.nodes import Verb
from engine.script.selectors import Choose, acting_as
from engine.script.syntax import ONE, YOU, Cards, Number, Step, Steps, Test, run_steps
from engine.script.terms import shared
from engine.script.verbs.players import can_pay


@shared.word("verb", "do")
class Do(Verb):
    """Several steps as one, to put them all under one `if`."""

    shorthand = "steps"
    steps: Steps

    def possible(self, ctx: Context) -> bool:
        return can_pay(self.steps, ctx)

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
    """Offers each of `who` in turn to pay a `cost`, if any, and `do` something; `else` runs if nobody does.

    The steps know the player as `taker`, and the outcome's amount is 1 if there is one. An example also takes the
    offer by choosing the card out of play that it starts with.
    """

    shorthand = "do"
    cost: Steps = []
    do: Steps = []
    otherwise: Steps = Field([], alias="else")
    who: Cards = YOU

    def run(self, ctx: Context) -> Outcome:
        players = self.who.players(ctx) if can_pay(self.cost, ctx) else []
        taker = next((player for player in players if self._takes(ctx, player)), None)
        ctx.bound["taker"] = Outcome((taker.hero,) if taker else ())
        run_steps([*self.cost, *self.do] if taker else self.otherwise, ctx)
        return Outcome(amount=int(taker is not None))

    def _takes(self, ctx: Context, player: Player) -> bool:
        ask, card, player = ctx.game.ask, ctx.printed_on, ctx.game.decides_for(player)
        if any(_is_called_for(steps, ctx) for steps in (self.cost, self.do)) and not ask.has_answered(player, card):
            ctx.game.note(f"{player} uses {card.definition.title}.", event="choice")
            return True
        return ask.may(player, card)


def _is_called_for(steps: Sequence[Step], ctx: Context) -> bool:
    first, *later = [list(step.parts()) for step in steps] or [[]]
    # A later choice may be among cards that an earlier step has yet to put there.
    settled = first + [part for parts in later for part in parts if not isinstance(part, Choose)]
    return any(part.is_called_for(ctx) for part in settled)


@shared.word("verb", "either")
class Either(Verb):
    """As it resolves, you choose one of several named options: `either: {combat: [...], health: [...]}`."""

    shorthand = "modes"
    modes: dict[str, Steps] = Field(min_length=1)

    def options(self, ctx: Context) -> list[str]:
        return list(self.modes)

    def run(self, ctx: Context) -> None:
        game, names, player = ctx.game, self.options(ctx), ctx.game.decides_for(ctx.you)
        by_number = {number: name for number, name in enumerate(self.modes, 1) if name in names}
        if numbered := game.ask.take("mode", player, lambda answer: answer.amount in by_number):
            names = [by_number[numbered.amount]]
            game.note(f"{player} chooses for {ctx.printed_on.definition.title}: {names[0]}.", event="choice")
        if not game.ask.is_named_next(player, names):
            names = [name for name in names if _is_called_for(self.modes[name], ctx)] or names
        run_steps(self.modes[game.ask.one(player, names, f"for {ctx.printed_on.definition.title}")], ctx)


@shared.word("verb", "modes")
class Modes(Verb):
    """Lists of steps, of which you pick `count`, or `up_to` so many, along with their targets. It must not be nested.

    With `each_once`, a mode that this card has had this turn cannot be picked again.
    """

    shorthand = "of"
    of: list[Steps] = Field(min_length=2, max_length=8)
    count: Number = ONE
    up_to: Number | None = None
    each_once: bool = False

    def sets(self, ctx: Context) -> list[tuple[int, ...]]:
        """Every choice of modes, which count from 1."""
        used = ctx.game.uses_this_turn
        free = [mode for mode in range(1, len(self.of) + 1) if not used[(*ctx.instance_of(self), mode)]]
        sizes = range(1, self.up_to.number(ctx) + 1) if self.up_to else [self.count.number(ctx)]
        return [modes for size in sizes[: len(free)] for modes in combinations(free, max(0, size))]

    def parts_outside(self, modes: Sequence[int]) -> set[int]:
        unused = (steps for mode, steps in enumerate(self.of, 1) if mode not in modes)
        return {id(part) for steps in unused for step in steps for part in step.parts()}

    def pick(self, ctx: Context, legal: list[tuple[int, ...]]) -> tuple[int, ...]:
        game, player, picked = ctx.game, ctx.game.decides_for(ctx.you), set[int]()
        while options := sorted({mode for modes in legal if picked < set(modes) for mode in modes} - picked):
            if tuple(sorted(picked)) in legal and not game.ask.adds_a_mode(player, options, ctx.printed_on):
                break
            picked.add(game.ask.mode(player, options, ctx.printed_on))
        for mode in picked if self.each_once else ():
            game.uses_this_turn[(*ctx.instance_of(self), mode)] += 1
        return tuple(sorted(picked))

    def run(self, ctx: Context) -> None:
        for mode in self.pick(ctx, self.sets(ctx)) if ctx.modes is None else ctx.modes:
            run_steps(self.of[mode - 1], ctx)


@shared.word("verb", "have")
class Have(Verb):
    """Each player in `who` does these steps in turn, as `you`. What they name with `as` is kept, all together."""

    who: Cards
    do: Steps

    def run(self, ctx: Context) -> None:
        named: dict[str, Outcome] = {}
        for player in self.who.players(ctx):
            theirs = acting_as(ctx, player)
            run_steps(self.do, theirs)
            for name, outcome in theirs.bound.items():
                if name != "author" and ctx.bound.get(name) is not outcome:
                    named[name] = _joined(named[name], outcome) if name in named else outcome
        ctx.bound.update(named)


def _joined(one: Outcome, other: Outcome) -> Outcome:
    amounts = [amount for amount in (one.amount, other.amount) if amount is not None]
    return Outcome(one.cards + other.cards, sum(amounts) if amounts else None)


@shared.word("verb", "for_each")
class ForEach(Verb):
    """Runs steps once for each card, which they know as `it`."""

    says = "do this for {cards}: “{do:sentences}”"
    cards: Cards
    do: Steps

    def run(self, ctx: Context) -> None:
        cards = self.cards.select(ctx)
        sharing.reach(ctx, self.cards, cards)
        for card in cards:
            ctx.game.count_event()
            run_steps(self.do, ctx.about(card))


@shared.word("verb", "repeat")
class Repeat(Verb):
    """Runs steps so many times."""

    says = "do this {times:times}: “{do:sentences}”"
    times: Number
    do: Steps

    def run(self, ctx: Context) -> None:
        for _ in range(self.times.number(ctx)):
            ctx.game.count_event()
            run_steps(self.do, ctx)


@shared.word("verb", "measure")
class Measure(Verb):
    """Only works out a value, so that `as` can keep it for later steps."""

    says = "work out {value}"
    shorthand = "value"
    value: Number

    def run(self, ctx: Context) -> Outcome:
        return Outcome(amount=self.value.number(ctx))
