"""What release 0.1 offered to programs, and the game no longer uses."""

from engine.games.hero_realms.board import Board
from engine.kernel.objects import Player


def decider(game: Board, player: Player) -> Player:
    return game.decides_for(player)
