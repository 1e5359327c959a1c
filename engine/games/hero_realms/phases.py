"""When a player may act."""

from __future__ import annotations

from collections.abc import Iterator

from engine.games.hero_realms.board import Board, Phase
from engine.kernel.actions import Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Player


def enter(game: Board, phase: Phase) -> None:
    game.phase, game.main_phase = phase, phase is Phase.MAIN


def timing_refusals(game: Board, player: Player, deed: Event | None = None) -> Iterator[Refusal]:
    """A player acts only in their own Main Phase, while nothing else is happening. A card may permit the `deed` in
    another's."""
    if player is game.master:
        yield Refusal("the Master makes no moves of its own outside the Master Step", "master-step")
    elif player.defeated:
        yield Refusal(f"{player} is defeated", "defeated-players" if game.master else "defeat")
    elif game.phase is Phase.BETWEEN_ENCOUNTERS:
        yield Refusal("no encounter is under way", "timing", timing=True)
    elif game.chain:
        yield Refusal(f"{game.chain[-1]} is still resolving", "timing", timing=True)
    elif game.phase is not Phase.MAIN or not (player is game.turn_player or (deed and game.permit(deed))):
        yield Refusal(f"it is not {player}'s Main Phase", "timing", timing=True)
