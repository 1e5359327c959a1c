"""The campaign's areas: who is nearby, and how far a player can reach."""

from __future__ import annotations

from engine.games.hero_realms.board import Board
from engine.games.hero_realms.vocabulary import BLOCKED_OFF
from engine.games.hero_realms.wording import told
from engine.kernel.actions import Refusal
from engine.kernel.objects import Card, Player


def area_of(card: Card) -> Player:
    """An area goes by the player, or Master, whose it is."""
    return card.at.owner if card.at else card.controller


def occupants(game: Board, player: Player) -> list[Card]:
    """The minions and hazards in an area."""
    return [card for card in game.zones["play"] if card.at is player.hero]


def minions(game: Board, player: Player) -> list[Card]:
    return [card for card in occupants(game, player) if card.is_a("minion")]


def nearby(game: Board, player: Player) -> list[Player]:
    """The undefeated friends to the left and right."""
    if not game.master or player not in game.seated:
        return []
    others = [other for other in game.in_turn_order(player) if other is not player]
    return list(dict.fromkeys(others[:1] + others[-1:]))


def blocked_refusal(game: Board, player: Player, area: Player) -> Refusal | None:
    blocked = [side for side in (player, area) if side.hero.flag(BLOCKED_OFF)]
    if blocked and player not in (area, game.master):
        return Refusal(f"{blocked[0]}'s area is Blocked Off", "areas")
    return None


def reach_refusal(game: Board, player: Player, card: Card, focus: bool = False, rule: str = "areas") -> Refusal | None:
    """Why `player` cannot attack, target or heal as far as `card`."""
    area = area_of(card)
    if not game.master or player in (area, game.master):
        return None
    if blocked := blocked_refusal(game, player, area):
        return blocked
    if not focus and (in_the_way := minions(game, player)):
        return Refusal(f"{player} cannot reach another area with {told(in_the_way)} in their own", rule)
    if area is not game.master and area not in nearby(game, player):
        return Refusal(f"{area} is not nearby", rule)
    return None


def send(game: Board, cards: list[Card], player: Player, rule: str) -> None:
    for card in cards:
        card.at = player.hero
    if cards:
        game.note(f"{told(cards)} {'moves' if len(cards) == 1 else 'move'} to {player}'s area.", rule, "move")
