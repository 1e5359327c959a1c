"""Effects that wait for the next card played or the next attack (rules 5.1.2a and 6.2.4)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from engine.games.fab.board import game_of
from engine.games.fab.terms import terms
from engine.kernel.abilities import Ability, Context, Lasting
from engine.kernel.game import Game
from engine.kernel.objects import Card, Player
from engine.script.nodes import Verb
from engine.script.syntax import Matching, Steps, run_steps


class Next(Verb):
    awaits: ClassVar[str]
    do: Steps = []

    def fits(self, ctx: Context, card: Card) -> bool:
        raise NotImplementedError

    def run(self, ctx: Context) -> None:
        game = ctx.game
        game.lasting.append(Lasting((_Waiting(self),), ctx.copy(), "turn", game.next_timestamp(), uses=1))
        text = f"{ctx.printed_on.definition.title}'s effect waits for {ctx.you}'s next {self.awaits} this turn."
        game.note(text, "future-object", "lasting")


@terms.word("verb", "next_card")
class NextCard(Next):
    """Waits this turn for the next `card` that you play that fits, and runs `do` with it as `it` as it is announced.

    With `as_instant`, you may play that card as though it were an instant.
    """

    awaits = "fitting card"
    card: Matching
    as_instant: bool = False

    def fits(self, ctx: Context, card: Card) -> bool:
        return not card.is_a("weapon") and self.card.matches(ctx, card)


@terms.word("verb", "next_attack")
class NextAttack(Next):
    """Waits this turn for your next attack, by card or weapon, and runs `do` with it as `it` as it is announced.

    With `attack`, it waits for one that fits.
    """

    shorthand = "do"
    awaits = "attack"
    attack: Matching | None = None

    def fits(self, ctx: Context, card: Card) -> bool:
        return card in game_of(ctx).combat.attacks() and (self.attack is None or self.attack.matches(ctx, card))


@dataclass(eq=False)
class _Waiting(Ability):
    effect: Next


def _fitting(game: Game, player: Player, card: Card) -> list[tuple[Next, Lasting]]:
    return [
        (ability.effect, lasting)
        for lasting in game.lasting
        for ability in lasting.abilities
        if isinstance(ability, _Waiting) and lasting.ctx.you is player and ability.effect.fits(lasting.ctx, card)
    ]


def instant_permit(game: Game, player: Player, card: Card) -> Card | None:
    """The card whose effect lets `player` play `card` as though it were an instant."""
    for effect, lasting in _fitting(game, player, card):
        if isinstance(effect, NextCard) and effect.as_instant:
            return lasting.ctx.printed_on
    return None


def apply(game: Game, player: Player, card: Card) -> None:
    # One effect can make the card fit another, so look again after each.
    while fitting := _fitting(game, player, card):
        effect, lasting = fitting[0]
        game.use_up(lasting)
        if effect.do:
            game.note(f"{lasting.ctx.printed_on.definition.title}'s effect applies to {card}.", "next-card")
            run_steps(effect.do, lasting.ctx.about(card))
