"""What damage leads to: stunned champions, defeated players, and the end of a game or an encounter."""

from __future__ import annotations

from engine.games.hero_realms import areas, campaign, combat
from engine.games.hero_realms.board import Board
from engine.kernel.objects import Player
from engine.names import listed


def check_casualties(game: Board) -> None:
    if overcome := [card for card in game.in_play() if card.damage and not combat.defense_left(card)]:
        game.stun(overcome, game.cause.controller if game.cause else None, "{} is stunned.", "destroy", by_damage=True)
    fallen = [player for player in game.living if not player.amounts["health"]]
    if not game.master:
        game.defeat(fallen)
    elif fallen and game.campaign.under_way:
        _fall_in_campaign(game, game.master, fallen)


def _fall_in_campaign(game: Board, master: Player, fallen: list[Player]) -> None:
    for player in fallen:
        player.defeated = True
    game.note(f"{listed(fallen)} {'is' if len(fallen) == 1 else 'are'} defeated.", "defeated-players", "defeat")
    if not game.in_turn_order():
        campaign.lose(game)
    elif master.defeated:
        campaign.win(game)
    else:
        # The active player's area waits, since the cards that the Master has flipped still resolve there.
        for player in fallen:
            if player is not game.turn_player:
                _vacate_area(game, player)


def cut_turn_short(game: Board) -> None:
    """The active player is defeated, and whatever was resolving has finished."""
    player = game.turn_player
    game.note(f"{player}'s turn ends at once.", "defeated-players" if game.master else "defeat", "turn")
    if game.master:
        combat.empty_pool(game, game.master)
        game.prepare(areas.minions(game, player), "defeated-players")
        _vacate_area(game, player)


def _vacate_area(game: Board, player: Player) -> None:
    areas.send(game, areas.occupants(game, player), game.next_player(player), "defeated-players")


def note_unaffected(game: Board, player: Player) -> None:
    game.note(f"{player} is defeated, so this does not affect them.", "defeated-players" if game.master else "defeat")
