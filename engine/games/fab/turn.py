"""The phases of a turn (chapter 4). An example starts in the middle of an action phase."""

from __future__ import annotations

from engine.games.fab import stack
from engine.games.fab.board import Board
from engine.games.fab.terms import ACTION_POINTS, RESOURCES, THEIR_NEXT_TURN
from engine.kernel.events import Event
from engine.kernel.objects import Player


def start_phase(game: Board) -> None:
    """Starts the next player's turn, and runs on to the beginning of their action phase."""
    player = game.next_player(game.turn_player)
    game.begin_turn(player)
    game.phase = "Start phase"
    game.announce(Event("start of turn", player.hero, player=player), f"{player}'s turn starts.", "start-phase")
    stack.resolve_all(game)
    game.phase, game.main_phase = "Action phase", True
    game.set_amount(player, ACTION_POINTS, 1)
    text = f"{player}'s action phase begins, with 1 action point."
    game.announce(Event("action phase", player.hero, player=player), text, "action-phase")


def action_phase(game: Board) -> None:
    stack.give_priority(game)
    while game.combat.step:
        game.combat.next_step()
        stack.give_priority(game)


def end_phase(game: Board) -> None:
    player = game.turn_player
    game.phase, game.main_phase = "End phase", False
    game.announce(Event("end phase", player.hero, player=player), f"{player}'s end phase begins.", "end-phase")
    for step in (_fill_arsenal, _return_pitched_cards, _untap, _lose_points, _draw_up):
        stack.resolve_all(game)
        step(game, player)
    stack.resolve_all(game)
    game.expire("turn")
    _end_next_turn_effects(game, player)


def _fill_arsenal(game: Board, player: Player) -> None:
    hand = [] if game.cards("arsenal", player) else game.cards("hand", player)
    if answer := game.ask.take("arsenal", player, lambda each: each.names[0].among(hand)):
        card = game.ask.open(f"{player} puts in the arsenal", answer.names[0].among(hand))
        game.move(card, "arsenal", f"{player} puts {card} in the arsenal.", "end-arsenal")


def _return_pitched_cards(game: Board, _: Player) -> None:
    for player in game.living:
        if pitched := game.cards("pitch", player):
            game.leave_order_open([game.move(card, "deck") for card in pitched])
            game.note(f"{player}'s pitched cards go to the bottom of the deck.", "end-pitch", "move")


def _untap(game: Board, player: Player) -> None:
    game.ready(game.in_play(player))


def _lose_points(game: Board, _: Player) -> None:
    for player in game.living:
        game.set_amount(player, ACTION_POINTS, 0)
        if game.amount(player, RESOURCES):
            game.set_amount(player, RESOURCES, 0)
            game.note(f"{player} loses their unspent resources.", "end-points")


def _draw_up(game: Board, player: Player) -> None:
    intellect = player.hero.stat("intellect") or 0
    count = min(intellect - len(game.cards("hand", player)), len(game.cards("deck", player)))
    if count > 0 and not player.defeated:
        game.note(f"{player} draws up to an intellect of {intellect}.", "end-draw")
        game.draw(player, count)


def _end_next_turn_effects(game: Board, player: Player) -> None:
    """Ends what lasts until the end of `player`'s next turn, unless it began in this one."""
    start = game.this_turn("start of turn")
    began = start[0].instant if start else 0
    game.modifiers = [
        each
        for each in game.modifiers
        if not (each.until == THEIR_NEXT_TURN and each.timestamp < began and each.card.holder is player)
    ]
    for each in list(game.lasting):
        subject = each.ctx.event and each.ctx.event.subject
        whose = subject.holder if subject else each.ctx.you
        if each.until == THEIR_NEXT_TURN and each.timestamp < began and whose is player:
            game.lasting.remove(each)
    game.touch()
