"""The turn: the Master Step in the campaign, then the Main, Discard and Draw Phases."""

from __future__ import annotations

from typing import NoReturn

from engine.games.hero_realms import defeat, factions, master, piles, playing
from engine.games.hero_realms.board import Board, Phase
from engine.games.hero_realms.phases import enter
from engine.games.hero_realms.vocabulary import ALLY_USED, NEXT_TURN
from engine.games.hero_realms.wording import told
from engine.kernel.abilities import Lasting
from engine.kernel.actions import GameOver
from engine.kernel.changes import Modifier
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import listed


def play_on(game: Board) -> NoReturn:
    while True:
        _main_phase(game)
        if game.campaign.under_way:
            _end_turn(game)
        following = game.next_player(game.turn_player)
        while not game.campaign.under_way:
            _between_encounters(game)
            following = game.in_turn_order()[0] if game.campaign.under_way else following
        _begin_turn(game, following)


def _begin_turn(game: Board, player: Player) -> None:
    game.begin_turn(player)
    _count_down_effects(game, player)
    enter(game, Phase.MASTER_STEP if game.master else Phase.MAIN)
    game.note(f"{player}'s turn begins.", "turn", "turn")
    if game.master:
        master.take_step(game)


def _count_down_effects(game: Board, player: Player) -> None:
    """What lasts until the end of a player's next turn ends with this one, if it is theirs or they have no more."""
    effects: list[Modifier | Lasting] = [*game.modifiers, *game.lasting]
    for effect in effects:
        source = effect.source if isinstance(effect, Modifier) else effect.ctx.printed_on
        if effect.until == NEXT_TURN and isinstance(source, Card) and (source.owner is player or source.owner.defeated):
            effect.until = "turn"


def _main_phase(game: Board) -> None:
    enter(game, Phase.MAIN)
    _settle(game)
    while game.campaign.under_way and not game.turn_player.defeated:
        if not _anyone_acts(game):
            _last_call(game)
            return
        _settle(game)


def _end_turn(game: Board) -> None:
    player = game.turn_player
    if player.defeated:
        defeat.cut_turn_short(game)
    else:
        _discard_phase(game, player)
        _draw_phase(game, player)
    for card in game.in_play():
        card.damage = 0
        card.states.discard(ALLY_USED)
        if card.is_a(factions.EXTRA):
            game.remove(card)
    game.last_turns[player] = game.turn_number
    game.expire("turn")
    if player.defeated:
        _pause(game)


def _discard_phase(game: Board, player: Player) -> None:
    enter(game, Phase.DISCARD)
    unspent = [f"{player.amounts[pool]} {pool}" for pool in ("gold", "combat") if player.amounts[pool]]
    player.amounts.update(gold=0, combat=0)
    if unspent:
        game.note(f"{player} loses the unspent {listed(unspent)}.", "turn", "lose")
    game.prepare(game.in_play(player), "prepare")
    spent = [card for card in game.in_play(player) if _is_spent(card)]
    cards = spent + game.cards("hand", player)
    with game.simultaneously:
        for card in cards:
            game.move(card, "discard")
    if cards:
        game.note(f"{player} puts {told(cards)} into the discard pile.", "turn", "move")
    playing.resolve_triggers(game)


def _is_spent(card: Card) -> bool:
    stays = card.attached_to or card.is_a("hoard") or card.is_a("inventory")
    return (card.is_a("action") or card.is_a("item")) and not stays


def _draw_phase(game: Board, player: Player) -> None:
    enter(game, Phase.DRAW)
    game.draw(player, piles.HAND_SIZE)
    game.announce(Event("new_hand", player.hero, player=player))
    playing.resolve_triggers(game)


def _between_encounters(game: Board) -> None:
    """Until the players start another. If they do not, the game is over."""
    enter(game, Phase.BETWEEN_ENCOUNTERS)
    while not game.campaign.under_way:
        if not _anyone_acts(game):
            _last_call(game)
            raise GameOver
    _pause(game)


def _pause(game: Board) -> None:
    """Nobody may act now, but an example can look at the table before the next Master Step changes it."""
    enter(game, Phase.BETWEEN_TURNS)
    while game.campaign.under_way and _anyone_acts(game):
        _settle(game)


def _anyone_acts(game: Board) -> bool:
    return any(game.offer(player) for player in game.seated)


def _last_call(game: Board) -> None:
    """An action that is still waiting for a legal moment has now missed it."""
    game.chances_gone += 1
    game.offer(game.turn_player, "end of phase")


def _settle(game: Board) -> None:
    """Finish what is happening, so that the next action starts from a quiet table."""
    while game.chain:
        # Every action is refused now. Offering lets an example ask, and be told why.
        _anyone_acts(game)
        playing.resolve(game)
    defeat.check_casualties(game)
    playing.resolve_triggers(game)
