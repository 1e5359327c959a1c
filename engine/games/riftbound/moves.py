"""Riftbound on the table."""

from collections.abc import Iterable, Sequence

from engine.games.riftbound.board import Board
from engine.kernel.objects import Card, Definition, Player
from engine.movebook import MoveBook
from engine.play.moves import within_reach


def _seat(card: Definition) -> Sequence[str]:
    if "legend" in card.types:
        return ["{you} is playing as {card}"]
    if "battlefield" in card.types:
        return ["{card} is a battlefield"]
    if not card.types.isdisjoint({"rune", "token"}):
        return ["{you} controls {card}"]
    return ["{you} holds {card}"]


MOVES = MoveBook(
    passing_ends_turn=True,
    routine={"contest", "showdown", "combat", "designation", "end of turn"},
    stand_ins={"unit": {"Might": 3}, "battlefield": {}, "gear": {}, "spell": {}},
    permanents={"unit", "gear", "rune", "battlefield"},
    closed_zones={"facedown", "rune deck"},
    states=["exhausted", "buffed", "stunned", "empowered"],
    furniture=['"Ridge" is a battlefield', '"Valley" is a battlefield'],
    seat=_seat,
    props=[
        '"Ridge" is a battlefield',
        '"Raider" is a unit with 3 Might',
        '"Sentry" is a unit with 3 Might',
        '{you} controls "Raider"',
        '{foe} controls "Sentry" at "Ridge"',
    ],
    spare_props=[
        ['"Fizzle" is a spell', '{you} holds "Fizzle"'],
        ['"Giant" is a unit with 6 Might', '{you} controls "Giant"', "{you} has 6 XP"],
        [
            '"Camp" is a battlefield',
            '"Scout" is a unit with 1 Might',
            '"Trinket" is a gear',
            '{you} controls "Scout" at "Camp"',
            '"Scout" is buffed',
            '{you} controls "Trinket"',
            '{foe} controls "Trinket" and "Scout"',
            '{you} has "Scout" and "Trinket" in the trash',
        ],
    ],
    tailored_props=[
        ['"{kin} Unit" is a unit with 2 Might{traits}', '{you} controls "{kin} Unit"', '{foe} controls "{kin} Unit"'],
        ['"{kin} Gear" is a gear with 0 cost{traits}', '{you} controls "{kin} Gear"'],
    ],
)


def _units(game: Board, player: Player) -> list[Card]:
    return [unit for unit in game.units() if unit.controller is player]


@MOVES.tries("{player} moves {cards} to {card}")
def moves(game: Board, player: Player) -> Iterable[tuple[Card, Card]]:
    return [(unit, place) for unit in _units(game, player) for place in game.battlefields if unit.at is not place]


@MOVES.tries("{player} moves {cards} to base")
def moves_to_base(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(unit,) for unit in _units(game, player) if unit.at]


@MOVES.tries("{player} hides {card} at {card}")
def hides(game: Board, player: Player) -> Iterable[tuple[Card, Card]]:
    return [(card, place) for card in within_reach(game, player) if card.has("hidden") for place in game.battlefields]


@MOVES.tries("{player} recycles {card}")
def recycles(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in game.in_play(player) if card.is_a("rune")]
