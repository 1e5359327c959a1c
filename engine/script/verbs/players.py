"""Verbs that act on players."""

from __future__ import annotations

from typing import Any, ClassVar, Self

from engine.kernel.abilities import Context, Outcome
from engine.script.nodes import Amount, Scope, Verb
from engine.script.syntax import ONE, YOU, Cards, Number
from engine.script.terms import shared


@shared.word("verb", "draw")
class Draw(Verb):
    """Each player in `who` draws so many cards."""

    shorthand = "amount"
    amount: Number = ONE
    who: Cards = YOU

    def run(self, ctx: Context) -> Outcome:
        amount = self.amount.number(ctx)
        return Outcome(tuple(card for player in self.who.players(ctx) for card in ctx.game.draw(player, amount)))


@shared.word("verb", "shuffle")
class Shuffle(Verb):
    """Each player in `who` shuffles their deck."""

    shorthand = "who"
    who: Cards = YOU

    def run(self, ctx: Context) -> None:
        for player in self.who.players(ctx):
            ctx.game.leave_order_open(ctx.game.cards("deck", player))
            ctx.game.note(f"{player} shuffles.", "shuffle")


class PoolVerb(Verb):
    """Written with the pools as keys: `gain: {combat: 2, gold: 1}`, beside an optional `who`."""

    pools: dict[Amount, Number]
    who: Cards = YOU

    @classmethod
    def read(cls, raw: Any, scope: Scope) -> Self:
        if isinstance(raw, dict):
            options = {key: value for key, value in raw.items() if key in cls.script_keys() and key != "pools"}
            raw = {**options, "pools": {key: value for key, value in raw.items() if key not in options}}
        return super().read(raw, scope)


@shared.word("verb", "gain")
class Gain(PoolVerb):
    """Adds to pools, named as keys: `gain: {life: 2}`. `who` gains, if not you."""

    sign: ClassVar[int] = 1

    def run(self, ctx: Context) -> Outcome:
        total = 0
        for player in self.who.players(ctx):
            for name, value in self.pools.items():
                total += ctx.game.gain(player, name, self.sign * max(0, value.number(ctx)))
        return Outcome(amount=total)


@shared.word("verb", "lose")
class Lose(Gain):
    """Takes from pools, named as keys, down to 0."""

    sign = -1


@shared.word("verb", "pay")
class Pay(PoolVerb):
    """Pays from pools, named as keys: `pay: {resources: 2}`. As a cost, it needs the whole amount."""

    def possible(self, ctx: Context) -> bool:
        return all(
            ctx.game.can_pay(player, name, value.number(ctx))
            for player in self.who.players(ctx)
            for name, value in self.pools.items()
        )

    def run(self, ctx: Context) -> None:
        if self.possible(ctx):
            for player in self.who.players(ctx):
                for name, value in self.pools.items():
                    ctx.game.pay(player, name, value.number(ctx))
