"""The turn sequence (500 to 503)."""

from __future__ import annotations

from engine.games.wow import resources
from engine.games.wow.board import Board
from engine.games.wow.characters import NEWCOMER, hand_size
from engine.games.wow.steps import Step
from engine.games.wow.words import Inspire
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import counted, listed


def next_turn(game: Board, in_order: Player) -> tuple[Player, Player]:
    """Who takes the next turn, and whose was the last that was no extra turn (500.3, 500.4)."""
    while True:
        if game.extra_turns:
            player = game.extra_turns.pop()
        else:
            player = in_order = game.next_player(in_order)
        if not game.turns_to_skip[player]:
            return player, in_order
        game.turns_to_skip[player] -= 1
        game.note(f"{player} skips a turn.", "skipped-turns", "turn")


def start_phase(game: Board, player: Player) -> None:
    game.begin_turn(player)
    game.enter_step(Step.READY)
    game.note(f"{player}'s turn starts.", "turn", "turn")
    game.expire("your next turn", player)
    for card in game.in_play(player):
        card.states.discard(NEWCOMER)
    with game.simultaneously:
        _ready_cards(game, player)
        _inspire(game, player)
    game.announce(Event("turn start", player.hero, player=player))
    game.open_window()

    if game.turn_in_game == 1:
        game.note(f"{player} goes first, and so skips the draw step.", "first-draw", "step")
        return
    game.enter_step(Step.DRAW)
    if not player.defeated:
        game.note(f"{player}'s draw step starts.", "draw-step", "step")
        game.draw(player)
    game.open_window()


def _ready_cards(game: Board, player: Player) -> None:
    party = [card for card in game.cards("play") if card.controller is player]
    exhausted = [card for card in party + resources.row_of(game, player) if card.exhausted]
    held = [card for card in exhausted if card.flag("cannot ready")]
    with game.simultaneously:
        free = [card for card in exhausted if card not in held and not _is_left_exhausted(game, card)]
        readied = game.happen_to(free, "ready", lambda card: card.states.discard("exhausted"), player)
        game.end_effects("this readies", readied)
        names = [str(card) for card in readied if card.zone == "play"]
        if in_row := len(readied) - len(names):
            names.append(counted(in_row, "resource"))
        if names:
            game.note(f"{listed(names)} {'readies' if len(readied) == 1 else 'ready'}.", "ready-step", "ready")
    if held:
        game.note(f"{listed(held)} cannot ready.", "cannot")
    game.expire("next ready step", player)
    game.modifiers = [
        each for each in game.modifiers if each.until != "its next ready step" or each.card.controller is not player
    ]
    game.touch()


def _is_left_exhausted(game: Board, card: Card) -> bool:
    return bool(card.flag("may stay exhausted")) and game.ask.may(card.controller, card)


def _inspire(game: Board, turn_player: Player) -> None:
    for source in game.world.sources(Inspire):
        ability, ctx = source.ability, source.context(game)
        assert isinstance(ability, Inspire)
        player, mine = ctx.you, [card for zone in game.play_zones for card in game.zones[zone] if card.exhausted]
        options = [card for card in mine if card.controller is player and ability.inspire.matches(ctx, card)]
        if player is turn_player or not options:
            continue
        is_named = game.ask.names_any(player, options) and not game.ask.has_answered(player, ctx.printed_on)
        if is_named or game.ask.may(player, ctx.printed_on):
            card = game.ask.one(player, options, "what to inspire")
            game.announce(Event("inspire", card, ctx.this, player), f"{ctx.this} inspires {card}.", "inspire")
            game.ready([card], player)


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
    excess = len(hand) - hand_size(player)
    if excess > 0:
        game.note(f"{player} holds {len(hand)} cards, and must discard down to {hand_size(player)}.", "wrap-up")
        game.discard(game.ask.some(player, hand, excess, excess, "what to discard"))
    game.expire("turn")
