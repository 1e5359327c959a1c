"""Control of battlefields, points, and winning."""

from __future__ import annotations

from collections.abc import Sequence

from engine.games.riftbound.board import VICTORY_SCORE, Board
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import counted


def establish_control(game: Board, battlefield: Card, rule: str) -> None:
    """A showdown or a combat is over. With two players' units still there, it stays contested."""
    present = game.players_at(battlefield)
    if len(present) > 1:
        return
    game.contested.pop(battlefield, None)
    if not present:
        lose_control(game, battlefield, rule)
    elif battlefield.holder is present[0]:
        game.note(f"{present[0]} keeps control of {battlefield}.", rule, "control")
    else:
        battlefield.holder = present[0]
        game.note(f"{present[0]} takes control of {battlefield}.", rule, "control")
        _conquer(game, present[0], battlefield)


def lose_control(game: Board, battlefield: Card, rule: str) -> None:
    if (player := battlefield.holder) is not game.nobody:
        battlefield.holder = game.nobody
        game.note(f"{player} has no unit at {battlefield} and loses control of it.", rule, "control")


def _conquer(game: Board, player: Player, battlefield: Card) -> None:
    if battlefield in _scored(game, player):
        game.note(f"{player} has scored {battlefield} this turn, so this is no conquer.", "score-once")
        return
    with game.simultaneously:
        announce_at(game, "conquer", battlefield, player, game.units_at(battlefield, player))
        game.note(f"{player} conquers {battlefield}.", "conquer", "conquer")
        if game.points(player) >= VICTORY_SCORE - 1 and len(_scored(game, player)) < len(game.battlefields):
            game.note(f"{player} has not scored every battlefield, so draws instead of scoring.", "final-point")
            game.draw(player)
        else:
            gain_points(game, player, 1, "score")


def hold(game: Board, player: Player) -> None:
    with game.simultaneously:
        for battlefield in game.battlefields:
            if battlefield.holder is player and battlefield not in _scored(game, player):
                announce_at(game, "hold", battlefield, player, game.units_at(battlefield, player))
                game.note(f"{player} holds {battlefield}.", "hold", "hold")
                gain_points(game, player, 1, "score")


def announce_at(game: Board, kind: str, battlefield: Card, player: Player | None, units: Sequence[Card]) -> None:
    """One event for the player ("when you conquer"), and one for each unit ("when I conquer")."""
    data = {"battlefield": battlefield}
    if player:
        game.announce(Event(kind, battlefield, player=player, data=data))
    for unit in units:
        game.announce(Event(kind, unit, data=data))


def _scored(game: Board, player: Player) -> set[Card | None]:
    return {event.subject for event in game.this_turn("conquer") + game.this_turn("hold") if event.player is player}


def gain_points(game: Board, player: Player, amount: int, rule: str) -> None:
    def commit(event: Event) -> None:
        game.set_amount(player, "points", game.points(player) + (event.amount or 0))
        game.note(f"{player} gains {counted(event.amount or 0, 'point')}, and has {game.points(player)}.", rule, "gain")

    if amount > 0:
        game.happen(Event("gain", player.hero, player=player, amount=amount, tags=frozenset({"points"}), commit=commit))


def check_victory(game: Board) -> None:
    leader = max(game.living, key=game.points)
    points, others = game.points(leader), game.opponents(leader)
    if points >= VICTORY_SCORE and all(game.points(other) < points for other in others):
        game.note(f"{leader} wins with {points} points.", "defeat", "win")
        game.defeat(others)


def burn_out(game: Board, player: Player) -> None:
    """With an empty trash as well, it happens again and again until an opponent wins."""
    while not game.cards("deck", player):
        game.leave_order_open([game.move(card, "deck") for card in game.cards("trash", player)])
        game.note(f"{player} has no card to draw, burns out, and recycles the trash.", "burn-out", "burn out")
        gain_points(game, game.ask.one(player, game.opponents(player), "who gains a point"), 1, "burn-out")
        if not game.cards("deck", player):
            check_victory(game)
