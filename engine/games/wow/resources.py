"""The resource row (412). A resource is a card, and paying exhausts it."""

from __future__ import annotations

from collections.abc import Iterator

from engine import limits
from engine.games.wow.board import ROW, Board
from engine.games.wow.characters import FACE_DOWN
from engine.kernel.actions import Refusal
from engine.kernel.objects import Card, Player
from engine.names import counted


def lay_out(game: Board) -> None:
    """Make each player's ready resources, quests included, as many as the example says."""
    for card in game.cards(ROW):
        if not card.is_a("quest"):
            card.states.add(FACE_DOWN)
    for player, given in game.resources_given.items():
        limits.COPIES.check(given)
        named = _ready(game, player)
        for card in named[given:]:
            card.states.add("exhausted")
        game.add_blanks(max(0, given - len(named)), player, ROW)
    game.touch()


def _ready(game: Board, player: Player) -> list[Card]:
    return [card for card in game.cards(ROW, player) if not card.exhausted]


def available(game: Board, player: Player) -> int | None:
    return len(_ready(game, player)) if player in game.resources_given else None


def total(game: Board, player: Player) -> int:
    """Ready or not. A player who can always pay has as many as any card could ask for."""
    return len(game.cards(ROW, player)) if player in game.resources_given else limits.COPIES.most


def shortfall(game: Board, player: Player, price: int) -> Iterator[Refusal]:
    ready = available(game, player)
    if ready is not None and ready < price:
        yield Refusal(f"{player} has {counted(ready, 'ready resource')} and needs {price}", "resources")


def pay(game: Board, player: Player, price: int) -> None:
    if price <= 0:
        return
    if player in game.resources_given:
        for card in sorted(_ready(game, player), key=lambda card: card.is_a("quest"))[:price]:
            card.states.add("exhausted")
    game.note(f"{player} pays {counted(price, 'resource')}.", "resources", "pay")
