"""Effects that wait for the next card played or the next attack (rules 5.1.2a and 6.2.4)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.games.fab.terms import terms
from engine.kernel.abilities import Ability, Context, Lasting
from engine.kernel.game import Game
from engine.kernel.objects import Card, Player
from engine.script.nodes import Verb
from engine.script.syntax import Matching, Steps, run_steps


@terms.word("verb", "next")
class Next(Verb):
    """Waits this turn for the next `card` that you play, or weapon that you attack with, that fits.

    `do` then runs as that card is announced, with the card as `it`. With `as_instant`, you may play the
    card as though it were an instant.
    """

    card: Matching
    do: Steps = []
    as_instant: bool = False

    def run(self, ctx: Context) -> None:
        game = ctx.game
        game.lasting.append(Lasting((_Waiting(self),), ctx.copy(), "turn", game.next_timestamp(), uses=1))
        text = f"{ctx.printed_on.definition.title}'s effect waits for the next card of {ctx.you}'s that it fits."
        game.note(text, "future-object", "lasting")


@dataclass(eq=False)
class _Waiting(Ability):
    effect: Next


def _fitting(game: Game, player: Player, card: Card) -> list[tuple[Next, Lasting]]:
    return [
        (ability.effect, lasting)
        for lasting in game.lasting
        for ability in lasting.abilities
        if isinstance(ability, _Waiting)
        and lasting.ctx.you is player
        and ability.effect.card.matches(lasting.ctx, card)
    ]


def instant_permit(game: Game, player: Player, card: Card) -> Card | None:
    """The card whose effect lets `player` play `card` as though it were an instant."""
    return next((lasting.ctx.printed_on for effect, lasting in _fitting(game, player, card) if effect.as_instant), None)


def apply(game: Game, player: Player, card: Card) -> None:
    # One effect can make the card fit another, so look again after each.
    while fitting := _fitting(game, player, card):
        effect, lasting = fitting[0]
        game.use_up(lasting)
        if effect.do:
            game.note(f"{lasting.ctx.printed_on.definition.title}'s effect applies to {card}.", "next-card")
            run_steps(effect.do, lasting.ctx.about(card))
