"""Playing a card (409) and placing a resource (412)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.games.wow import links
from engine.games.wow.board import ROW, Board
from engine.games.wow.characters import FACE_DOWN
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal, not_in_hand
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.script.abilities import Play, play_ability


def play(game: Board, player: Player, card: Card, targets: Sequence[Name]) -> Action:
    ability, price = play_ability(card), game.stat(card, "cost")

    def refusals() -> Iterator[Refusal]:
        if not card.is_a("instant"):
            yield from links.outside_own_action_phase(game, player, f"play {card}", "playing")
        yield from not_in_hand(player, card, "playing")
        if card.is_a("quest"):
            yield Refusal(f"{card} is a quest, which is placed as a resource and never played", "quests")
        if card.is_a("hero"):
            yield Refusal(f"{card} is a hero, which starts the game in play", "heroes")
        yield from links.refusals(game, ability, Context(game, card, player), targets, price)

    def perform() -> None:
        item = Item("card", Context(game, game.move(card, "chain"), player), ability)
        game.chain.append(item)
        game.note(f"{player} plays {card}.", "playing", "play")
        links.complete(game, item, targets, price)
        game.announce(Event("play", item.card, player=player))

    return Action(refusals, perform)


def resolve_card(game: Board, item: Item) -> None:
    card, ability = item.card, item.ability
    assert isinstance(ability, Play)
    if not links.keeps_a_target(game, item):
        return
    game.resolved(item, "resolving")
    ability.perform(item.ctx)
    if card.gone or card.zone != "chain":
        return
    if card.is_a("ability") and card.look.types.isdisjoint(("ongoing", "totem")):
        game.move(card, "graveyard", f"{card} goes to the graveyard.", "abilities")
    else:
        game.move(card, "play", f"{card} enters play.", "entering-play")


def place(game: Board, player: Player, card: Card, face_up: bool) -> Action:
    def refusals() -> Iterator[Refusal]:
        yield from links.outside_own_action_phase(game, player, "place a resource", "placing-timing")
        yield from not_in_hand(player, card, "placing")
        if any(event.player is player for event in game.this_turn("place")):
            yield Refusal(f"{player} has already placed a resource this turn", "placing")

    def perform() -> None:
        placed = game.move(card, "chain")
        if not face_up:
            placed.states.add(FACE_DOWN)
        game.chain.append(Item("resource", Context(game, placed, player), label=f"{card} as a resource"))
        text = f"{player} places {card} {'face up' if face_up else 'face down'} as a resource."
        game.announce(Event("place", placed, player=player), text, "placing")

    return Action(refusals, perform)


def resolve_resource(game: Board, item: Item) -> None:
    game.announce(Event("resolve", item.card, player=item.controller))
    game.move(item.card, ROW, f"{item.card} enters the resource row.", "placing-timing")
