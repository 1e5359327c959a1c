"""Verbs that act on players."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from engine import limits
from engine.kernel.abilities import Context, Outcome
from engine.kernel.objects import Card, Player
from engine.script.nodes import MOVED, Amount, Claim, Scope, Verb
from engine.script.syntax import ONE, YOU, Cards, Matching, Number, Step, first_impossible
from engine.script.terms import shared


@shared.word("verb", "draw")
class Draw(Verb):
    """Each player in `who` draws so many cards."""

    says = "{who} <draw> {amount:card}"
    shorthand = "amount"
    amount: Number = ONE
    who: Cards = YOU

    def run(self, ctx: Context) -> Outcome:
        amount = self.amount.number(ctx)
        return Outcome(tuple(card for player in self.who.players(ctx) for card in ctx.game.draw(player, amount)))


@shared.word("verb", "shuffle")
class Shuffle(Verb):
    """Each player in `who` shuffles their deck."""

    says = "[{who} <shuffle> their|shuffle your] deck"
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

    says = "{who} <gain> {pools}"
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

    says = "{who} <lose> {pools}"
    sign = -1


@shared.word("verb", "pay")
class Pay(PoolVerb):
    """Pays from pools, named as keys: `pay: {resources: 2}`. As a cost, it needs the whole amount."""

    says = "{who} <pay> {pools}"

    def price(self, ctx: Context) -> Counter[str]:
        return ctx.game.price(ctx, {name: max(0, value.number(ctx)) for name, value in self.pools.items()})

    def possible(self, ctx: Context) -> bool:
        return not any(ctx.game.shortfall(ctx, player, self.price(ctx), "it") for player in self.who.players(ctx))

    def run(self, ctx: Context) -> None:
        if self.possible(ctx):
            for player in self.who.players(ctx):
                ctx.game.spend(ctx, player, self.price(ctx))


def split_costs(steps: Sequence[Step], ctx: Context) -> tuple[Counter[str], list[Step]]:
    """What these costs have you pay from pools, as one sum, and the costs of other kinds."""
    price: Counter[str] = Counter()
    others = []
    for step in steps:
        if not isinstance(step.verb, Pay) or step.verb.who is not YOU:
            others.append(step)
        elif step.applies(ctx):
            price.update(step.verb.price(ctx))
    return price, others


def can_pay(steps: Sequence[Step], ctx: Context) -> bool:
    if not steps:
        return True
    price, others = split_costs(steps, ctx)
    return not ctx.game.shortfall(ctx, ctx.you, price, "it") and not first_impossible(others, ctx)


@shared.word("verb", "pay_any")
class PayAny(Verb):
    """You pay as much from one pool as you choose. The outcome is how much."""

    says = "pay any amount of {pool}"
    shorthand = "pool"
    pool: Amount

    def run(self, ctx: Context) -> Outcome:
        game = ctx.game
        sizes = [size for size in limits.VALUES_OF_X if not game.shortfall(ctx, ctx.you, {self.pool: size}, "it")]
        amount = game.ask.one(ctx.you, sizes, f"how much {self.pool} to pay")
        game.spend(ctx, ctx.you, {self.pool: amount})
        return Outcome(amount=amount)


@shared.word("verb", "discards")
class Discards(Verb):
    """Each player in `who` discards so many cards of their choice, `only` from those that fit."""

    shorthand = "amount"
    amount: Number = ONE
    who: Cards = YOU
    only: Matching | None = None

    def _hand(self, ctx: Context, player: Player) -> list[Card]:
        return [card for card in ctx.game.cards("hand", player) if not self.only or self.only.matches(ctx, card)]

    def possible(self, ctx: Context) -> bool:
        return all(len(self._hand(ctx, player)) >= self.amount.number(ctx) for player in self.who.players(ctx))

    def claim(self, ctx: Context) -> Claim:
        hands = [self._hand(ctx, player) for player in self.who.players(ctx)]
        return Claim(MOVED, [card for hand in hands for card in hand], self.amount.number(ctx) * len(hands))

    def run(self, ctx: Context) -> Outcome:
        return Outcome(tuple(card for player in self.who.players(ctx) for card in self.discard(ctx, player)))

    def discard(self, ctx: Context, player: Player) -> list[Card]:
        game, hand, amount = ctx.game, self._hand(ctx, player), self.amount.number(ctx)
        if not hand:
            game.note(f"{player} has nothing to discard.", "discard")
        return game.discard(game.ask.some(player, hand, amount, amount, "what to discard"))


@shared.word("verb", "win")
class Win(Verb):
    """You win the game."""

    says = "win the game"

    def run(self, ctx: Context) -> None:
        ctx.game.note(f"{ctx.you} wins the game.", "defeat", "win")
        ctx.game.defeat(ctx.game.opponents(ctx.you))
