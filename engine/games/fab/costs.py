"""Raising resources by pitching (rule 1.14)."""

from __future__ import annotations

from collections.abc import Sequence

from engine.games.fab.board import Board
from engine.games.fab.terms import RESOURCES
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import counted


def can_raise(game: Board, player: Player, cost: int, keeping: Sequence[Card]) -> bool:
    """Whether `player` has `cost` resources, or can pitch for them without the cards that they are `keeping`."""
    pool = game.amount(player, RESOURCES)
    return pool is None or pool + sum(card.stat("pitch") or 0 for card in _pitchable(game, player, keeping)) >= cost


def pitch_for(game: Board, player: Player, cost: int) -> None:
    """Pitch one card at a time, and only for as long as the cost is not covered."""
    while (pool := game.amount(player, RESOURCES)) is not None and pool < cost:
        card = _next_to_pitch(game, player)
        gained = card.stat("pitch") or 0
        game.set_amount(player, RESOURCES, pool + gained)
        text = f"{player} pitches {card} for {counted(gained, 'resource')}."
        game.announce(Event("pitch", game.move(card, "pitch"), player=player, amount=gained), text, "pitch")


def _next_to_pitch(game: Board, player: Player) -> Card:
    options = _pitchable(game, player, game.kept_in_hand)
    answer = game.ask.take("pitches", player, lambda each: each.names[0].among(options))
    if answer:
        return game.ask.open(f"{player} pitches", answer.names[0].among(options))
    return game.ask.one(player, options, "a card to pitch")


def _pitchable(game: Board, player: Player, keeping: Sequence[Card]) -> list[Card]:
    return [card for card in game.cards("hand", player) if card.stat("pitch") and card not in keeping]
