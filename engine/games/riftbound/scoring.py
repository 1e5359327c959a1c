"""Control of battlefields, points, and winning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from engine.games.riftbound.board import Board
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
        tags = ["uncontrolled"] * (battlefield.holder is game.nobody)
        battlefield.holder = present[0]
        game.note(f"{present[0]} takes control of {battlefield}.", rule, "control")
        _conquer(game, present[0], battlefield, tags)


def lose_control(game: Board, battlefield: Card, rule: str) -> None:
    if (player := battlefield.holder) is not game.nobody:
        battlefield.holder = game.nobody
        game.note(f"{player} has no unit at {battlefield} and loses control of it.", rule, "control")


def _conquer(game: Board, player: Player, battlefield: Card, tags: list[str]) -> None:
    if battlefield in _scored(game, player):
        game.note(f"{player} has scored {battlefield} this turn, so this is no conquer.", "score-once")
        return
    if not _can_score(game, player, battlefield):
        return
    combat = game.combat
    tags += ["after attack"] * bool(combat and combat.attacker is player)
    with game.simultaneously:
        for kind in ("conquer", "score"):
            excess = combat.excess.get(player, 0) if combat else 0
            announce_at(game, kind, battlefield, player, game.units_at(battlefield, player), tags, excess)
        game.note(f"{player} conquers {battlefield}.", "conquer", "conquer")
        if game.points(player) >= game.victory_score - 1 and len(_scored(game, player)) < _battlefield_count(game):
            game.note(f"{player} has not scored every battlefield, so draws instead of scoring.", "final-point")
            game.draw(player)
        else:
            gain_points(game, player, 1, "score", ["scoring", "conquer"])


def _battlefield_count(game: Board) -> int:
    """Those that an example does not name count too: a duel has two, and a larger game three."""
    return max(len(game.battlefields), min(len(game.players), 3) + game.records.added_battlefields)


def _can_score(game: Board, player: Player, battlefield: Card) -> bool:
    forbidder = game.forbidder(Event("score", battlefield, player=player, place=battlefield))
    if forbidder:
        game.note(f"{forbidder} stops {player} from scoring {battlefield}.", "cannot")
    return not forbidder


def hold(game: Board, player: Player) -> None:
    held = [each for each in game.battlefields if each.holder is player and each not in _scored(game, player)]
    with game.simultaneously:
        for battlefield in (each for each in held if _can_score(game, player, each)):
            for kind in ("hold", "score"):
                announce_at(game, kind, battlefield, player, game.units_at(battlefield, player))
            game.note(f"{player} holds {battlefield}.", "hold", "hold")
            gain_points(game, player, 1, "score", ["scoring", "hold"])


def announce_at(
    game: Board,
    kind: str,
    battlefield: Card,
    player: Player | None,
    units: Sequence[Card],
    tags: Sequence[str] = (),
    amount: int | None = None,
) -> None:
    """One event for the player ("when you conquer"), and one for each unit ("when I conquer")."""
    event = Event(kind, battlefield, player=player, amount=amount, tags=frozenset(tags), place=battlefield)
    with game.simultaneously:
        if player:
            game.announce(event)
        for unit in units:
            game.announce(replace(event, subject=unit, player=None))


def _scored(game: Board, player: Player) -> set[Card | None]:
    earlier = game.records.held_at_start if game.turn_number == 1 and player is game.turn_player else set()
    return {*earlier, *(event.subject for event in game.this_turn("score") if event.player is player)}


def _add_points(game: Board, player: Player, amount: int, rule: str) -> None:
    game.set_amount(player, "points", game.points(player) + amount)
    game.note(f"{player} gains {counted(amount, 'point')}, and has {game.points(player)}.", rule, "gain")


def gain_points(game: Board, player: Player, amount: int, rule: str, tags: Sequence[str] = ()) -> None:
    def commit(event: Event) -> None:
        _add_points(game, player, event.amount or 0, rule)

    if amount > 0:
        every_tag = frozenset({"points", *tags})
        game.happen(Event("gain", player.hero, player=player, amount=amount, tags=every_tag, commit=commit))


def check_victory(game: Board) -> None:
    leader = max(game.living, key=game.points)
    points, others = game.points(leader), game.opponents(leader)
    if points and points >= game.victory_score and all(game.points(other) < points for other in others):
        game.note(f"{leader} wins with {points} points.", "defeat", "win")
        game.defeat(others)


def burn_out(game: Board, player: Player) -> None:
    """With an empty trash as well, it happens again and again until an opponent wins."""
    is_first = True
    while not game.cards("deck", player):
        game.leave_order_open([game.move(card, "deck") for card in game.cards("trash", player)])
        game.note(f"{player} has no card to draw, burns out, and recycles the trash.", "burn-out", "burn out")
        gainer = game.ask.one(player, game.opponents(player), "who gains a point")
        if is_first:
            gain_points(game, gainer, 1, "burn-out")
        else:  # Nothing can replace or prevent these.
            _add_points(game, gainer, 1, "burn-out")
        is_first = False
        if not game.cards("deck", player):
            check_victory(game)
