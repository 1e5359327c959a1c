"""Playing a card (409) and placing a resource (412)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.errors import NotModelled
from engine.games.wow import attachments, links
from engine.games.wow.board import ROW, Board
from engine.games.wow.characters import goes_face_up
from engine.games.wow.entering import enter_play
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal, not_in_hand
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, Player
from engine.script.abilities import Play, play_ability
from engine.script.syntax import run_steps
from engine.script.verbs.players import can_pay


def play(game: Board, player: Player, card: Card, targets: Sequence[Name], costs: Sequence[str] = ()) -> Action:
    """`costs` names the optional or alternative costs that are paid."""
    ability, price = play_ability(card), {"resources": game.stat(card, "cost")}

    def link(played: Card) -> links.Link:
        return links.Link(ability, Context(game, played, player), price, targets, costs)

    def permit() -> Context | None:
        is_in_hand = card.zone == "hand" and card.owner is player
        return None if is_in_hand else game.permit(Event("play", card, player=player))

    def refusals() -> Iterator[Refusal]:
        if card.is_a("master hero"):
            raise NotModelled("playing a Master Hero")
        if not card.is_a("instant"):
            yield from links.outside_own_action_phase(game, player, f"play {card}", "playing")
        if not permit():
            yield from not_in_hand(player, card, "playing")
        if goes_face_up(card):
            kind = "quest" if card.is_a("quest") else "location"
            yield Refusal(f"{card} is a {kind}, which is placed as a resource and never played", "quests")
        if card.is_a("hero"):
            yield Refusal(f"{card} is a hero, which starts the game in play", "heroes")
        for refusal in link(card).refusals():
            yield replace(refusal, rule="adding-links") if refusal.rule == "condition" else refusal

    def perform() -> None:
        if permission := permit():
            game.use_up(permission.lasting)
        played = link(game.move(card, "chain", controller=player))
        game.chain.append(Item("card", played.ctx, ability))
        game.note(f"{player} plays {card}.", "playing", "play")
        played.add()
        game.announce(Event("play", played.ctx.this, player=player))

    return Action(refusals, perform)


def stays_in_play(card: Card) -> bool:
    return not card.is_a("ability") or not card.look.types.isdisjoint(("ongoing", "totem"))


def resolve_card(game: Board, item: Item) -> None:
    card, ability = item.card, item.ability
    assert isinstance(ability, Play)
    if not links.keeps_a_target(game, item):
        return
    game.resolved(item, "resolving")
    ability.perform(item.ctx)
    if card.gone or card.zone != "chain":
        return
    if not stays_in_play(card):
        game.move(card, "graveyard", f"{card} goes to the graveyard.", "abilities")
    elif attachments.is_attachment(card) and card.attached_to is None:
        game.move(card, "graveyard", f"{card} is attached to nothing, and goes to the graveyard.", "no-host")
    else:
        enter_play(game, card, "play", item.controller, f"{card} enters play.", "entering-play")


def place(game: Board, player: Player, card: Card, face_up: bool) -> Action:
    side = "face up" if face_up else FACE_DOWN
    costs = play_ability(card).costs() if face_up else []  # On a quest or a location, the cost to place it face up.

    def placing(placed: Card) -> Event:
        return Event("place", placed, player=player, tags=frozenset({side}))

    def refusals() -> Iterator[Refusal]:
        yield from links.outside_own_action_phase(game, player, "place a resource", "placing-timing")
        yield from not_in_hand(player, card, "placing")
        if face_up and not goes_face_up(card):
            yield Refusal(f"{card} can only be placed face down", "face-down-resources")
        if sum(event.player is player for event in game.this_turn("place")) > player.hero.flag("extra resource"):
            yield Refusal(f"{player} has already placed a resource this turn", "placing")
        yield from game.restrictions(placing(card), f"{player} from placing {card} {side}")
        if not can_pay(costs, Context(game, card, player)):
            yield Refusal(f"{player} cannot pay the cost of placing {card} face up", "cost")

    def perform() -> None:
        ctx = Context(game, game.move(card, "chain"), player)
        if not face_up:
            ctx.this.states.add(FACE_DOWN)
        game.chain.append(Item("resource", ctx, label=f"{card} as a resource"))
        game.note(f"{player} places {card} {side} as a resource.", "placing", "place")
        run_steps(costs, ctx)
        game.announce(placing(ctx.this))

    return Action(refusals, perform)


def resolve_resource(game: Board, item: Item) -> None:
    game.announce(Event("resolve", item.card, player=item.controller))
    enter_play(game, item.card, ROW, item.controller, f"{item.card} enters the resource row.", "placing-timing")
