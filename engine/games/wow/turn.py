"""The turn sequence (500 to 503)."""

from __future__ import annotations

from engine.games.wow.board import ROW, Board
from engine.games.wow.characters import NEWCOMER
from engine.games.wow.steps import Step
from engine.kernel.events import Event
from engine.kernel.objects import Player
from engine.names import counted, listed

MAXIMUM_HAND_SIZE = 7


def start_phase(game: Board, player: Player) -> None:
    game.begin_turn(player)
    game.enter_step(Step.READY)
    game.note(f"{player}'s turn starts.", "turn", "turn")
    for card in game.in_play(player):
        card.states.discard(NEWCOMER)
    _ready_cards(game, player)
    game.announce(Event("turn start", player.hero, player=player))
    game.open_window()

    game.enter_step(Step.DRAW)
    if not player.defeated:
        game.note(f"{player}'s draw step starts.", "draw-step", "step")
        game.draw(player)
    game.open_window()


def _ready_cards(game: Board, player: Player) -> None:
    party = [card for card in game.cards("play") if card.controller is player]
    exhausted = [card for card in party + game.cards(ROW, player) if card.exhausted]
    held = [card for card in exhausted if card.flag("cannot ready")]
    with game.simultaneously:
        free = (card for card in exhausted if card not in held)
        readied = game.happen_to(free, "ready", lambda card: card.states.discard("exhausted"), player)
        names = [str(card) for card in readied if card.zone == "play"]
        if in_row := len(readied) - len(names):
            names.append(counted(in_row, "resource"))
        if names:
            game.note(f"{listed(names)} {'readies' if len(readied) == 1 else 'ready'}.", "ready-step", "ready")
    if held:
        game.note(f"{listed(held)} cannot ready.", "cannot")
    game.expire("next ready step", player)


def action_phase(game: Board) -> None:
    game.enter_step(Step.ACTION)
    game.open_window()


def end_phase(game: Board) -> None:
    player = game.turn_player
    game.enter_step(Step.END)
    game.announce(Event("turn end", player.hero, player=player), f"{player}'s end phase starts.", "end-phase")
    game.open_window()

    game.enter_step(Step.WRAP_UP)
    hand = game.cards("hand", player)
    excess = len(hand) - MAXIMUM_HAND_SIZE
    if excess > 0:
        game.note(f"{player} holds {len(hand)} cards, and must discard down to {MAXIMUM_HAND_SIZE}.", "wrap-up")
        game.discard(game.ask.some(player, hand, excess, excess, "what to discard"))
    game.expire("turn")
