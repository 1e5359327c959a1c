"""When a player may act."""

from __future__ import annotations

from collections.abc import Iterator

from engine.games.hero_realms.board import Board, Phase
from engine.kernel.actions import Refusal
from engine.kernel.objects import Player


def enter(game: Board, phase: Phase) -> None:
    game.phase, game.main_phase = phase, phase is Phase.MAIN


def timing_refusals(game: Board, player: Player) -> Iterator[Refusal]:
    """A player acts only in their own Main Phase, while nothing else is happening."""
    if player is game.master:
        yield Refusal("the Master makes no moves of its own outside the Master Step", "master-step")
    elif player.defeated:
        yield Refusal(f"{player} is defeated", "defeated-players" if game.master else "defeat")
    elif game.phase is Phase.BETWEEN_ENCOUNTERS:
        yield Refusal("no encounter is under way", "timing", timing=True)
    elif game.chain:
        yield Refusal(f"{game.chain[-1]} is still resolving", "timing", timing=True)
    elif player is not game.turn_player or game.phase is not Phase.MAIN:
        yield Refusal(f"it is not {player}'s Main Phase", "timing", timing=True)
