"""Priority, game state actions, and how layers go on the stack and resolve (rules 1.10, 1.11, 5.3, 6.6)."""

from __future__ import annotations

from engine.games.fab import defending, replacement
from engine.games.fab.abilities import WhenState
from engine.games.fab.board import ATTACK_TARGETS, RIGHT_SIDE, Board, is_living
from engine.games.fab.terms import ACTION_POINTS, LIFE, STACK
from engine.kernel.chain import Item, priority_window
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.script.abilities import Activate, Instructions, Play

_PERMANENT_SUBTYPES = frozenset({"affliction", "ally", "ash", "aura", "figment", "item", "landmark"})


def give_priority(game: Board) -> None:
    """Until everyone passes in succession on an empty stack."""
    priority_window(game, lambda: _game_state_actions(game), lambda: _resolve_top(game))


def resolve_all(game: Board) -> None:
    """Where nobody gets priority, layers resolve as if everyone passed."""
    _game_state_actions(game)
    while game.chain:
        _resolve_top(game)
        _game_state_actions(game)


def _game_state_actions(game: Board) -> None:
    if dead := [player for player in game.living if (game.amount(player, LIFE) or 0) <= 0]:
        game.defeat(dead)
        for player in dead:
            _leave_game(game, player)
    _clear_the_dead(game)
    _trigger_on_states(game)
    if game.waiting:
        _add_triggered_layers(game)
    game.combat.close_if_attack_is_gone()


def _clear_the_dead(game: Board) -> None:
    if dead := [card for card in game.in_play() if not card.is_hero and is_living(card) and not game.stat(card, LIFE)]:
        with game.simultaneously:
            for card in dead:
                game.move(card, "graveyard", f"{card} has no life left, and dies.", "living-dies")


def _trigger_on_states(game: Board) -> None:
    met = set()
    for source in game.world.sources(WhenState):
        ability, ctx = source.ability, source.context(game)
        if isinstance(ability, WhenState) and ability.is_met(ctx):
            met.add(source.key)
            if source.key not in game.states_met and ability.within_limit(ctx):
                ability.count_use(ctx)
                game.on_trigger(game.count_trigger(Item("trigger", ctx, ability)), game.world)
    game.states_met = met


def _leave_game(game: Board, player: Player) -> None:
    game.chain = [item for item in game.chain if item.controller is not player]
    for card in game.in_play(player) + game.cards(STACK, player):
        if not card.is_hero:
            game.remove(card)
    game.note(f"{player}'s cards leave the game.", "leave-game")


def _add_triggered_layers(game: Board) -> None:
    game.waiting = [item for item in game.waiting if not item.controller.defeated]
    first = None
    if len({item.controller for item in game.waiting}) > 1:
        # Whoever adds their layers last has them resolve first.
        last = replacement.turn_player_selects(game, game.waiting, "resolves", "whose triggers resolve first")
        game.note(f"{game.turn_player} has {last}'s triggers resolve first.", "trigger-order", "choice")
        first = game.next_player(last)
    for item in game.take_waiting(first):
        assert isinstance(item.ability, Instructions)
        if not item.ability.has_legal_targets(item.ctx):
            game.note(f"{item} has no legal target, and ceases to exist.", "trigger-targets")
        else:
            game.chain.append(item)
            item.ability.choose_targets(item.ctx)


def _resolve_top(game: Board) -> None:
    item = game.chain.pop()
    if right := item.data.pop(RIGHT_SIDE, None):
        game.chain.append(item)
        game.note(f"The right side of {item.card} resolves.", "meld")
        _perform(game, right)
    elif ATTACK_TARGETS in item.data:
        game.combat.attack_step(item)
    elif item.kind == "card" and item.card.is_a("defense reaction"):
        _resolve_defense_reaction(game, item)
    else:
        _resolve(game, item)
        if item.kind == "card" and not item.card.gone:
            _leave_stack(game, item.card)


def _resolve(game: Board, item: Item) -> None:
    ability = item.ability
    assert isinstance(ability, Instructions)
    game.resolved(item, "resolve")
    told, face, had_go_again = len(game.trace), item.card.definition, _goes_again(item)
    _perform(game, item)
    if len(game.trace) == told and any(step.condition for step in ability.steps()):
        game.note("Its condition is not met, so nothing happens.", "conditional-effect")
    # A card that flips as it resolves had its go again on the front.
    has_flipped = item.kind == "card" and item.card.definition is not face
    if had_go_again if has_flipped else _goes_again(item):
        go_again(game, item.controller, item.card)


def _goes_again(item: Item) -> bool:
    return item.card.has("go again") if item.kind == "card" else ability_has(item, "go again")


def _perform(game: Board, item: Item) -> None:
    assert isinstance(item.ability, Instructions)
    item.ability.recheck_targets(item.ctx)
    # Most cards have only their resolution ability, and need not have the table derived again.
    if item.kind == "card" and any(not isinstance(each, Play) for each, _ in item.card.look.abilities):
        game.resolving = item.card
        game.touch()
    item.ability.resolve(item.ctx)
    if game.resolving:
        game.resolving = None
        game.touch()


def ability_has(item: Item, keyword: str) -> bool:
    """Whether an activated layer has a keyword of its own."""
    return isinstance(item.ability, Activate) and (keyword in item.ability.keywords or keyword in item.data)


def go_again(game: Board, player: Player, card: Card) -> None:
    game.announce(Event("go again", card, player=player), f"{card} has go again.", "go-again")
    game.gain(player, ACTION_POINTS, 1)


def _resolve_defense_reaction(game: Board, item: Item) -> None:
    from_hand = item.data["from"] == "hand"
    if refusal := next(defending.restrictions(game, [(item.card, from_hand)]), None):
        game.move(item.card, "graveyard", f"{item} fails to resolve: {refusal.reason}.", "defense-reaction-fails")
    else:
        _resolve(game, item)
        if item.card.zone == STACK:
            defending.add(
                game, item.controller, [(item.card, from_hand)], "defense-reaction-defends", item.controller.hero
            )
        if not item.card.gone:
            _leave_stack(game, item.card)


def _leave_stack(game: Board, card: Card) -> None:
    if card.zone != STACK:
        return
    if card.look.types & _PERMANENT_SUBTYPES:
        controller = card.controller
        if card.is_a("affliction"):
            controller = game.ask.one(controller, game.opponents(controller), f"who gets {card}")
        game.move(card, "play", f"{card} enters the arena.", "permanent", controller)
    else:
        game.move(card, "graveyard", f"{card} goes to the graveyard.", "clear")
