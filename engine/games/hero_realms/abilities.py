"""The abilities that a player uses by choice, each named for the symbol in front of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from engine.games.hero_realms import piles
from engine.games.hero_realms.board import realm
from engine.games.hero_realms.factions import Faction
from engine.games.hero_realms.vocabulary import ALLY_USED, FACTIONS, TERMS
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.events import Event
from engine.script.abilities import Instructions, Scripted
from engine.script.bills import Bill
from engine.script.purchase import Purchase
from engine.script.syntax import Step, Steps, Test


class Usable(Instructions):
    symbol: ClassVar[str]

    def steps(self) -> Sequence[Step]:
        return [*getattr(self, self.symbol), *self.do]

    def pay_symbol(self, ctx: Context) -> None:
        """Pay the part of the cost that the symbol stands for."""
        raise NotImplementedError

    def pay(self, ctx: Context) -> None:
        self.pay_symbol(ctx)
        super().pay(ctx)


def symbol_of(ability: Instructions) -> str:
    return ability.symbol if isinstance(ability, Usable) else "activated"


@TERMS.word("ability", "expend")
class Expend(Usable):
    """Turn this prepared card sideways, and pay any `cost`, to do these steps. A minion does so in the Master Step."""

    says = "expend this card[ and {cost:and}]: {expend:sentences}[ {do:sentences}]"
    symbol = "expend"
    expend: Steps

    def condition_refusals(self, ctx: Context) -> Iterator[Refusal]:
        if ctx.this.exhausted:
            yield Refusal(f"{ctx.this} is already expended", "exhaust")
        yield from ctx.game.restrictions(Event("exhaust", ctx.this, player=ctx.you), f"{ctx.this} from being expended")
        yield from super().condition_refusals(ctx)

    def pay_symbol(self, ctx: Context) -> None:
        ctx.game.exhaust([ctx.this], ctx.you)


@TERMS.word("ability", "sacrifice")
class Sacrifice(Usable):
    """Put this card from play into the Sacrifice Pile to do these steps."""

    says = "sacrifice this card[ and {cost:and}]: {sacrifice:sentences}[ {do:sentences}]"
    symbol = "sacrifice"
    sacrifice: Steps

    def condition_refusals(self, ctx: Context) -> Iterator[Refusal]:
        event = Event("sacrifice", ctx.this, player=ctx.you)
        yield from ctx.game.restrictions(event, f"{ctx.this} from being sacrificed")
        yield from super().condition_refusals(ctx)

    def pay_symbol(self, ctx: Context) -> None:
        piles.sacrifice(realm(ctx), ctx.you, [ctx.this])


@TERMS.word("ability", "ally")
class Ally(Usable):
    """Once a turn, do these steps, if another card of this card's faction has been in play beside it this turn.

    `faction` names the faction, for a card that does not have it.
    """

    says = "ally[, and {cost:and}]: {ally:sentences}[ {do:sentences}]"
    symbol = "ally"
    says_also = {"faction": "it needs another {faction} card"}
    ally: Steps
    faction: Faction | None = None

    def condition_refusals(self, ctx: Context) -> Iterator[Refusal]:
        game, card = ctx.game, ctx.this
        departed = [
            event.subject
            for event in game.this_turn("leave")
            if event.subject and event.player is ctx.you and event.instant > card.timestamp
        ]
        factions = {self.faction} if self.faction else card.look.types & FACTIONS
        if not any(other is not card and other.look.types & factions for other in game.in_play(ctx.you) + departed):
            yield Refusal(f"{ctx.you} has no other card of {card}'s faction in play", "abilities")
        if ALLY_USED in card.states:
            yield Refusal(f"the ally ability of {card} has been used this turn", "abilities")
        yield from super().condition_refusals(ctx)

    def pay_symbol(self, ctx: Context) -> None:
        ctx.this.states.add(ALLY_USED)


@TERMS.word("ability", "goal")
class Goal(Scripted):
    """What a quest asks of its player."""

    says = "the goal is that {goal}"
    goal: Test


class Use(Purchase):
    """Playing a card, which is free, or using an ability, whose symbol is part of its cost."""

    def pay(self, bill: Bill) -> None:
        if isinstance(self.ability, Usable):
            self.ability.pay_symbol(self.ctx)
        super().pay(bill)
