"""States that follow from the table, and that nothing sets."""

from __future__ import annotations

from collections.abc import Callable

from engine.games.riftbound.board import BUFF, EMPOWERED, Board, location_of
from engine.kernel.objects import Card

MIGHTY = 5
DIED_ALONE = "died alone"


def is_alone(game: Board, unit: Card) -> bool:
    if DIED_ALONE in unit.notes:
        return bool(unit.notes[DIED_ALONE])
    friends = (each for each in game.units() if each.controller is unit.controller and each is not unit)
    return unit.is_a("unit") and not any(each.at is unit.at for each in friends)


def _is_one_on_one(game: Board, unit: Card) -> bool:
    return unit.at is not None and is_alone(game, unit) and len(game.units_at(unit.at)) == 2


def _is_uncontrolled(game: Board, card: Card) -> bool:
    return card.is_a("battlefield") and card.holder is game.nobody


DERIVED: dict[str, Callable[[Board, Card], object]] = {
    "buffed": lambda _, card: card.counters.get(BUFF),
    EMPOWERED: lambda _, card: card.counters.get(EMPOWERED),
    "contested": lambda game, card: card in game.contested,
    "mighty": lambda game, card: (game.stat(card, "might") or 0) >= MIGHTY,
    "damaged": lambda _, card: card.damage,
    "alone": is_alone,
    "one on one": _is_one_on_one,
    "in combat": lambda game, card: (
        card.states & {"attacking", "defending"}
        or (game.combat and game.showdown and game.showdown.battlefield is card)
    ),
    "in a showdown": lambda game, card: game.showdown and game.showdown.battlefield is location_of(card),
    "attached": lambda _, card: card.attached_to,
    "equipped": lambda game, card: any(each.attached_to is card and each.is_a("equipment") for each in game.in_play()),
    "occupied": lambda game, card: game.units_at(card),
    "uncontrolled": _is_uncontrolled,
    "open": lambda game, card: _is_uncontrolled(game, card) and not game.units_at(card),
}
