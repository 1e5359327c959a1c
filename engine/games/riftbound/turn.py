"""The phases of a turn."""

from __future__ import annotations

from typing import NoReturn

from engine.games.riftbound import killing, resources, scoring
from engine.games.riftbound.board import Board
from engine.games.riftbound.showdowns import reach_neutral_open
from engine.kernel.events import Event


def play_turns(game: Board) -> NoReturn:
    in_order, extra = game.turn_player, game.records.extra_turns
    game.records.held_at_start = {each for each in game.battlefields if each.holder is in_order}
    while True:
        _main_phase(game)
        _ending_phase(game)
        if not extra:
            in_order = game.next_player(in_order)
        game.begin_turn(extra.pop(0) if extra else in_order)
        _start_of_turn(game)


def _start_of_turn(game: Board) -> None:
    player = game.turn_player
    game.phase = "Awaken phase"
    game.note(f"{player}'s turn begins.", "awaken", "turn")
    game.ready(game.in_play(player), player)
    reach_neutral_open(game)

    game.phase = "Beginning phase"
    game.announce(Event("beginning phase", player.hero, player=player))
    reach_neutral_open(game)
    scoring.hold(game, player)
    reach_neutral_open(game)

    game.phase = "Channel phase"
    goes_last = game.turn_in_game == len(game.players)  # Their first turn brings one more rune.
    runes = resources.RUNES_CHANNELED + goes_last
    for event in game.happen(Event("channel phase", player.hero, player=player, amount=runes)):
        resources.channel(game, player, event.amount or 0)

    game.phase = "Draw phase"
    if game.happen(Event("draw phase", player.hero, player=player)):
        game.draw(player)
    reach_neutral_open(game)
    resources.empty_pools(game)
    game.phase = "Main phase"
    game.announce(Event("main phase", player.hero, player=player))


def _main_phase(game: Board) -> None:
    game.phase, game.main_phase = "Main phase", True
    reach_neutral_open(game)
    while game.offer(game.turn_player):
        reach_neutral_open(game)
    game.main_phase = False


def _ending_phase(game: Board) -> None:
    player = game.turn_player
    game.phase = "Ending phase"
    game.announce(Event("end of turn", player.hero, player=player), f"{player} ends the turn.", "ending-phase")
    reach_neutral_open(game)
    _expiration_step(game)
    while game.chain:
        reach_neutral_open(game)
        _expiration_step(game)


def _expiration_step(game: Board) -> None:
    """Units heal before effects expire, so none dies of losing its extra Might."""
    killing.heal_all(game, "end-of-turn-heal")
    stunned = [unit for unit in game.units() if "stunned" in unit.states]
    in_force = [each for each in game.modifiers if each.until == "turn" and not each.card.gone]
    expiring = stunned or in_force or any(each.until == "turn" for each in game.lasting)
    for unit in stunned:
        unit.states.remove("stunned")
    game.expire("turn")
    if expiring:
        game.note("Effects that last this turn expire.", "expiry", "expire")
    resources.empty_pools(game)
