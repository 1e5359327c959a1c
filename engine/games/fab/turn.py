"""The phases of a turn (chapter 4). An example starts in the middle of an action phase."""

from __future__ import annotations

from engine.games.fab import next_card, stack
from engine.games.fab.board import Board
from engine.games.fab.terms import (
    ACTION_POINTS,
    CHI,
    RESOURCES,
    THEIR_NEXT_TURN,
    THIS_ACTION_PHASE,
    THIS_ATTACK,
    THIS_CHAIN_LINK,
    THIS_COMBAT_CHAIN,
    YOUR_NEXT_TURN,
    YOUR_TURN_STARTS,
)
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, Player


def start_phase(game: Board) -> None:
    """Starts the next player's turn, and runs on to the beginning of their action phase."""
    player = game.next_player(game.turn_player)
    game.begin_turn(player)
    game.phase = "Start phase"
    game.expire(YOUR_TURN_STARTS, player)
    next_card.begin(game, "turn")
    game.announce(Event("start of turn", player.hero, player=player), f"{player}'s turn starts.", "start-phase")
    stack.resolve_all(game)
    game.phase, game.main_phase = "Action phase", True
    game.set_amount(player, ACTION_POINTS, 1)
    next_card.begin(game, "action phase")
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
    game.expire(THIS_ACTION_PHASE)
    game.announce(Event("end phase", player.hero, player=player), f"{player}'s end phase begins.", "end-phase")
    for step in (_restore_allies, _fill_arsenal, _return_pitched_cards, _untap, _lose_points, _draw_up):
        stack.resolve_all(game)
        step(game, player)
    stack.resolve_all(game)
    for duration in ("turn", THIS_ATTACK, THIS_CHAIN_LINK, THIS_COMBAT_CHAIN):
        game.expire(duration)
    _end_next_turn_effects(game, player)


def _restore_allies(game: Board, _: Player) -> None:
    for card in game.in_play():
        if card.damage:
            card.damage = 0
            game.note(f"{card}'s life is reset.", "end-allies")


def _fill_arsenal(game: Board, player: Player) -> None:
    hand = game.cards("hand", player) if game.has_room_in_arsenal(player) else []
    if hand and (card := game.ask.one_or_none("arsenal", player, hand, "puts in the arsenal")):
        with game.simultaneously:
            game.move(card, "arsenal").states.add(FACE_DOWN)
            game.note(f"{player} puts {card} in the arsenal.", "end-arsenal", "move")


def _return_pitched_cards(game: Board, _: Player) -> None:
    for player in game.in_turn_order():
        if pitched := game.cards("pitch", player):
            game.leave_order_open([game.move(card, "deck") for card in pitched])
            game.note(f"{player}'s pitched cards go to the bottom of the deck.", "end-pitch", "move")


def _untap(game: Board, player: Player) -> None:
    game.ready(game.in_play(player))


def _lose_points(game: Board, _: Player) -> None:
    for player in game.living:
        game.set_amount(player, ACTION_POINTS, 0)
        for asset in (RESOURCES, CHI):
            if game.amount(player, asset):
                game.set_amount(player, asset, 0)
                game.note(f"{player} loses their unspent {asset}.", "end-points")


def _draw_up(game: Board, player: Player) -> None:
    intellect = game.stat(player.hero, "intellect") or 0
    count = min(intellect - len(game.cards("hand", player)), len(game.cards("deck", player)))
    if count > 0 and not player.defeated:
        game.note(f"{player} draws up to an intellect of {intellect}.", "end-draw")
        game.draw(player, count)


def _end_next_turn_effects(game: Board, player: Player) -> None:
    """Ends what lasts until the end of `player`'s next turn, unless it began in this one."""
    start = game.this_turn("start of turn")
    began = start[0].instant if start else 0

    def ends(until: str, timestamp: int, source: Card | str, theirs: Player) -> bool:
        yours = source.holder if isinstance(source, Card) else None
        return timestamp < began and {THEIR_NEXT_TURN: theirs, YOUR_NEXT_TURN: yours}.get(until) is player

    game.modifiers = [
        each for each in game.modifiers if not ends(each.until, each.timestamp, each.source, each.card.holder)
    ]
    for each in list(game.lasting):
        subject = each.ctx.event and each.ctx.event.subject
        if ends(each.until, each.timestamp, each.ctx.printed_on, subject.holder if subject else each.ctx.you):
            game.lasting.remove(each)
    game.touch()
