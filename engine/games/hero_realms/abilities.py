"""The abilities that a player uses by choice, each named for the symbol in front of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from engine.games.hero_realms import piles
from engine.games.hero_realms.board import realm
from engine.games.hero_realms.vocabulary import ALLY_USED, FACTIONS, TERMS
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.choices import Name
from engine.script.abilities import Instructions
from engine.script.syntax import Step, Steps


class Usable(Instructions):
    symbol: ClassVar[str]

    def steps(self) -> Sequence[Step]:
        return [*getattr(self, self.symbol), *self.do]


def symbol_of(ability: Instructions) -> str:
    return ability.symbol if isinstance(ability, Usable) else "activated"


@TERMS.word("ability", "expend")
class Expend(Usable):
    """Turn this prepared card sideways, and pay any `cost`, to do these steps. A minion does so in the Master Step."""

    symbol = "expend"
    expend: Steps

    def refusals(self, ctx: Context, targets: Sequence[Name] = ()) -> Iterator[Refusal]:
        if ctx.this.exhausted:
            yield Refusal(f"{ctx.this} is already expended", "exhaust")
        yield from super().refusals(ctx, targets)

    def pay(self, ctx: Context) -> None:
        ctx.game.exhaust([ctx.this], ctx.you)
        super().pay(ctx)


@TERMS.word("ability", "sacrifice")
class Sacrifice(Usable):
    """Put this card from play into the Sacrifice Pile to do these steps."""

    symbol = "sacrifice"
    sacrifice: Steps

    def pay(self, ctx: Context) -> None:
        super().pay(ctx)
        piles.sacrifice(realm(ctx), ctx.you, [ctx.this])


@TERMS.word("ability", "ally")
class Ally(Usable):
    """Once a turn, do these steps, if another card of this card's faction has been in play beside it this turn."""

    symbol = "ally"
    ally: Steps

    def refusals(self, ctx: Context, targets: Sequence[Name] = ()) -> Iterator[Refusal]:
        game, card = ctx.game, ctx.this
        departed = [
            event.subject
            for event in game.this_turn("leave")
            if event.subject and event.player is ctx.you and event.instant > card.timestamp
        ]
        factions = card.look.types & FACTIONS
        if not any(other is not card and other.look.types & factions for other in game.in_play(ctx.you) + departed):
            yield Refusal(f"{ctx.you} has no other card of {card}'s faction in play", "abilities")
        if ALLY_USED in card.states:
            yield Refusal(f"the ally ability of {card} has been used this turn", "abilities")
        yield from super().refusals(ctx, targets)

    def pay(self, ctx: Context) -> None:
        ctx.this.states.add(ALLY_USED)
        super().pay(ctx)
