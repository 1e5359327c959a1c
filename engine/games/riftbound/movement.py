"""Moves, recalls, and contesting a battlefield by arriving there."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from engine.games.riftbound import paying
from engine.games.riftbound.abilities import Toll
from engine.games.riftbound.board import Board, location_of
from engine.games.riftbound.resources import Cost
from engine.kernel.actions import Action, Refusal
from engine.kernel.events import Event, watching
from engine.kernel.objects import Card, Player
from engine.names import listed
from engine.script.bills import amounts


def standard_move(game: Board, player: Player, units: Sequence[Card], destination: Card | None) -> Action:
    def refusals() -> Iterator[Refusal]:
        if game.chain or game.showdown or player is not game.turn_player or not game.main_phase:
            reason = "a standard move needs the player's own main phase, with no chain and no showdown"
            yield Refusal(reason, "standard-move-timing", timing=True)
        if destination and destination not in game.battlefields:
            yield Refusal(f"{destination} is not a battlefield", "standard-move")
        if not units:
            yield Refusal("a move needs at least one unit", "standard-move")
        for unit in units:
            yield from _unit_refusals(game, player, unit, destination)
        if units and (refusal := paying.shortfall(game, player, toll(), "this move")):
            yield refusal

    def toll() -> Cost:
        event = replace(_moving(units[0], destination, player, "standard"), amount=len(units))
        return sum((Cost(amounts(each.toll, ctx)) for each, ctx in watching(game, Toll, event)), Cost())

    def perform() -> None:
        paying.pay(game, player, toll())
        for unit in units:
            unit.states.add("exhausted")
        with game.simultaneously:
            for unit in units:
                game.announce(Event("exhaust", unit, player=player))
        game.note(f"{player} exhausts {listed(units)} for a standard move.", "standard-move-cost", "exhaust")
        move(game, units, destination, player, "standard-move")

    return Action(refusals, perform)


def _unit_refusals(game: Board, player: Player, unit: Card, destination: Card | None) -> Iterator[Refusal]:
    if unit not in game.units() or unit.controller is not player:
        yield Refusal(f"{unit} is not a unit that {player} controls on the board", "standard-move")
    if unit.exhausted:
        yield Refusal(f"{unit} is exhausted already", "standard-move-cost")
    if unit.at is destination:
        yield Refusal(f"{unit} is at {destination or 'base'} already", "standard-move")
    event = _moving(unit, destination, player, "standard")
    yield from game.restrictions(event, f"{unit} from moving to {destination or 'base'}")
    if unit.at and destination and not unit.has("ganking") and not game.permit(event):
        yield Refusal(f"{unit} needs Ganking to move from one battlefield to another", "ganking")
    if not has_room(game, unit, destination):
        yield Refusal(f"two other players have units at {destination}", "two-players-only")


def _moving(unit: Card, destination: Card | None, mover: Player, how: str) -> Event:
    tags = frozenset({"to battlefield" if destination else "to base", how})
    goal = destination or unit.controller.hero
    return Event("move", unit, player=mover, tags=tags, place=goal, origin=location_of(unit))


def has_room(game: Board, unit: Card, destination: Card | None) -> bool:
    if destination is None:
        return True
    present = set(game.players_at(destination))
    if game.showdown and game.combat and game.showdown.battlefield is destination:
        present |= {game.combat.attacker, game.combat.defender}
    return len(present - {unit.controller}) < 2


def destinations(game: Board, unit: Card) -> list[Card | None]:
    """Where an effect may move a unit. None is its base."""
    places: list[Card | None] = [*game.battlefields, None]
    return [place for place in places if place is not unit.at and has_room(game, unit, place)]


def move(game: Board, units: Iterable[Card], destination: Card | None, mover: Player, rule: str) -> list[Card]:
    return move_each(game, dict.fromkeys(units, destination), mover, rule)


def move_each(game: Board, goals: Mapping[Card, Card | None], mover: Player, rule: str) -> list[Card]:
    def commit(event: Event) -> None:
        assert event.subject
        place(game, event.subject, goals[event.subject])
        game.note(f"{event.subject} moves to {goals[event.subject] or 'base'}.", rule, "move")

    how = "standard" if rule == "standard-move" else "effect"
    events = game.happen(*(replace(_moving(unit, goal, mover, how), commit=commit) for unit, goal in goals.items()))
    moved = [event.subject for event in events if event.subject]
    for unit in moved:
        contest(game, unit)
    return moved


def recall(game: Board, cards: Iterable[Card], rule: str = "recall") -> list[Card]:
    def commit(card: Card) -> None:
        place(game, card, None)
        game.note(f"{card} is recalled to base.", rule, "recall")

    return game.happen_to((card for card in cards if card.at), "recall", commit)


def place(game: Board, card: Card, location: Card | None) -> None:
    """Put a permanent somewhere, with whatever is attached to it."""
    for each in game.zones["play"]:
        if card in (each, each.attached_to):
            each.at = location
    game.touch()


def contest(game: Board, unit: Card) -> None:
    battlefield = unit.at
    if battlefield and battlefield not in game.contested and battlefield.controller is not unit.controller:
        game.contested[battlefield] = unit.controller
        game.announce(
            Event("contest", battlefield, player=unit.controller),
            f"{unit.controller} contests {battlefield}.",
            "contested",
        )
