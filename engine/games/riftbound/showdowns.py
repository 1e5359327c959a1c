"""Showdowns, with and without combat, and the passing of focus."""

from __future__ import annotations

from engine.games.riftbound import chain, combat, scoring
from engine.games.riftbound.board import Board, Showdown
from engine.kernel.events import Event
from engine.kernel.objects import Card


def reach_neutral_open(game: Board) -> None:
    """Resolve the chain, then each staged showdown and combat, until nothing is left waiting."""
    chain.resolve_all(game)
    while game.contested:
        _fight_over(game, _next_staged(game))
        chain.resolve_all(game)


def _next_staged(game: Board) -> Card:
    staged = [each for each in game.contested if not _has_two_sides(game, each)] or list(game.contested)
    return game.ask.one_if_several(game.turn_player, staged, "the next showdown")


def _has_two_sides(game: Board, battlefield: Card) -> bool:
    present = game.players_at(battlefield)
    return len(present) > 1 and game.contested[battlefield] in present


def _fight_over(game: Board, battlefield: Card) -> None:
    game.showdown = showdown = Showdown(battlefield, focus=game.contested[battlefield])
    game.announce(Event("showdown", battlefield, player=game.contested[battlefield], place=battlefield))
    if _has_two_sides(game, battlefield):
        combat.open_combat(game, showdown)
    else:
        game.note(f"A showdown begins at {battlefield}. With no enemy there, it is not a combat.", "showdown")
        chain.resolve_all(game)
    _pass_focus(game, showdown)
    if showdown.combat:
        combat.damage_step(game, showdown, showdown.combat)
        combat.resolution_step(game, showdown, showdown.combat)
    else:
        scoring.establish_control(game, battlefield, "control-after-showdown")
    game.showdown = None
    game.touch()


def _pass_focus(game: Board, showdown: Showdown) -> None:
    """The showdown closes only when every player passes in a row with no chain."""
    focus, passes = game.contested[showdown.battlefield], 0
    while passes < len(game.living):
        showdown.focus = focus
        if not game.offer(focus):
            focus, passes = game.next_player(focus), passes + 1
            continue
        if game.chain and game.chain[0].kind != "trigger" and not game.chain[0].adds_resources:
            focus = game.next_player(focus)
        passes = 0
        chain.resolve_all(game)
        if not showdown.combat and _has_two_sides(game, showdown.battlefield) and game.edition.showdown_becomes_combat:
            combat.open_combat(game, showdown)
    showdown.focus = None
    game.note("Everyone passes, and the showdown closes.", "showdown-closes", "showdown")
