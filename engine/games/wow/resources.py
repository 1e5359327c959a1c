"""The resource row (412). A resource is a card, and paying exhausts it."""

from __future__ import annotations

from collections.abc import Iterator

from engine import limits
from engine.games.wow.board import ROW, Board
from engine.games.wow.characters import goes_face_up
from engine.kernel.actions import Refusal
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, Player
from engine.names import counted


def lay_out(game: Board) -> None:
    """Make each player's ready resources, quests included, as many as the example says."""
    for player, given in game.resources_given.items():
        limits.COPIES.check(given)
        named = _ready(game, player)
        for card in named[given:]:
            card.states.add("exhausted")
        game.add_blanks(max(0, given - len(named)), player, ROW)
    for card in game.cards(ROW):
        if not goes_face_up(card):
            card.states.add(FACE_DOWN)
    game.touch()


def row_of(game: Board, player: Player) -> list[Card]:
    return [card for card in game.zones[ROW] if card.controller is player]


def _ready(game: Board, player: Player) -> list[Card]:
    return [card for card in row_of(game, player) if not card.exhausted]


def _usable(game: Board, player: Player, spare: Card | None) -> list[Card]:
    """What cannot be exhausted cannot pay (103.2)."""
    ready = (card for card in _ready(game, player) if card is not spare)
    return [card for card in ready if not game.forbidder(Event("exhaust", card, player=player))]


def available(game: Board, player: Player) -> int | None:
    return len(_ready(game, player)) if player in game.resources_given else None


def total(game: Board, player: Player) -> int:
    """Ready or not. A player who can always pay has as many as any card could ask for."""
    return len(row_of(game, player)) if player in game.resources_given else limits.COPIES.most


def shortfall(game: Board, player: Player, price: int, spare: Card | None = None) -> Iterator[Refusal]:
    """`spare` is a resource that another part of the cost exhausts."""
    if price > 0 and player in game.resources_given and (ready := len(_usable(game, player, spare))) < price:
        yield Refusal(f"{player} has {counted(ready, 'ready resource')} and needs {price}", "resources")


def pay(game: Board, player: Player, price: int, spare: Card | None = None) -> None:
    if price <= 0:
        return
    if player in game.resources_given:
        for card in _choose(game, player, _usable(game, player, spare), price):
            card.states.add("exhausted")
    game.note(f"{player} pays {counted(price, 'resource')}.", "resources", "pay")


def _choose(game: Board, player: Player, ready: list[Card], price: int) -> list[Card]:
    """Face-down resources pay, unless their player would rather exhaust a face-up one."""
    face_up = [card for card in ready if FACE_DOWN not in card.states]
    chosen: list[Card] = []
    for card in face_up:
        if len(chosen) < price and _volunteers(game, player, card, is_a_choice=len(ready) > price):
            chosen.append(card)
    chosen += [card for card in ready if card not in face_up][: price - len(chosen)]
    left = [card for card in face_up if card not in chosen]
    while len(chosen) < price < len(chosen) + len(left):
        chosen.append(game.ask.open(f"{player} pays with", left))
        left.remove(chosen[-1])
    return (chosen + left)[:price]


def _volunteers(game: Board, player: Player, card: Card, is_a_choice: bool) -> bool:
    if game.ask.take("pays", player, lambda answer: answer.names[0].among([card])):
        return True
    return is_a_choice and game.ask.unprompted(f"{player} pays with {card}")
