"""Moves, recalls, and contesting a battlefield by arriving there."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from engine.games.riftbound.board import Board
from engine.kernel.actions import Action, Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import listed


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

    def perform() -> None:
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
    if unit.at and destination and not unit.has("ganking"):
        yield Refusal(f"{unit} needs Ganking to move from one battlefield to another", "ganking")
    if not has_room(game, unit, destination):
        yield Refusal(f"two other players have units at {destination}", "two-players-only")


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
    def commit(event: Event) -> None:
        assert event.subject
        place(game, event.subject, destination)
        game.note(f"{event.subject} moves to {destination or 'base'}.", rule, "move")

    tags, data = frozenset({"to battlefield" if destination else "to base"}), {"battlefield": destination}
    events = game.happen(*(Event("move", unit, player=mover, tags=tags, commit=commit, data=data) for unit in units))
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
