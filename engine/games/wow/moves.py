"""The WoW TCG on the table."""

from collections.abc import Iterable, Sequence

from engine.games.wow.board import Board
from engine.kernel.objects import BLANK, Card, Definition, Player
from engine.movebook import MoveBook


def _seat(card: Definition) -> Sequence[str]:
    if "hero" in card.types:
        return ["{you} is playing as {card}"]
    if not card.types.isdisjoint({"quest", "location"}):
        return ["{you} has {card} in the resource row"]
    return ["{you} controls {card}"] if "token" in card.types else ["{you} holds {card}"]


MOVES = MoveBook(
    left_out={
        "{player} completes {card}": "`activates` does the same.",
        "{player} completes {card} targeting {targets}": "`activates` does the same.",
    },
    routine={"propose", "defend", "combat", "turn end", "chain"},
    stand_ins={
        "ally": {"ATK": 2, "health": 3},
        "weapon": {"ATK": 2, "strike cost": 1},
        "armor": {"DEF": 1},
        "totem": {"health": 1},
        "ability": {},
        "item": {},
        "quest": {},
    },
    permanents={"ally", "weapon", "armor", "item", "ongoing", "totem"},
    states=["exhausted", "face down"],
    seat=_seat,
    props=[
        '"Squire" is an ally with 2 ATK and 3 health',
        '"Grunt" is an ally with 3 ATK and 4 health',
        '{you} controls "Squire"',
        '{foe} controls "Grunt"',
    ],
    spare_props=[
        ['"Cantrip" is an ability', '{you} holds "Cantrip"'],
        [
            '"Ward" is an ability with the type ongoing',
            '"Errand" is a quest',
            '"Outpost" is a location',
            '{you} controls "Ward"',
            '{foe} controls "Ward"',
            '{you} has "Errand" and "Outpost" in the resource row',
        ],
        [
            '"Blade" is a weapon with 2 ATK',
            '"Shield" is an armor with 1 DEF',
            '"Spirit" is a totem',
            '"Fallen" is an ally',
            '"Cantrip" is an ability',
            '{you} controls "Blade" and "Shield"',
            '{foe} controls "Blade", "Shield" and "Spirit"',
            '{you} has "Fallen" and "Cantrip" in the graveyard',
            '"Grunt" has 1 damage',
            '"Grunt" is exhausted',
        ],
    ],
    tailored_props=[
        [
            '"{kin} Ally" is an ally with 2 ATK, 3 health{traits}',
            '{you} controls "{kin} Ally"',
            '{foe} controls "{kin} Ally"',
            '{you} has "{kin} Ally" in the graveyard',
        ],
        ['"{kin} Weapon" is a weapon with 2 ATK{traits}', '{you} controls "{kin} Weapon"'],
        ['"{kin} Ability" is an ability with 0 cost{traits}', '{you} holds "{kin} Ability"'],
    ],
)


def _characters(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.is_hero or card.stat("health") is not None]


def _defenders(game: Board, player: Player) -> list[Card]:
    return _characters(card for card in game.cards("play") if card.controller is not player)


def _party(game: Board, player: Player) -> list[Card]:
    return _characters(card for card in game.cards("play") if card.controller is player and not card.is_hero)


def _hand(game: Board, player: Player) -> list[Card]:
    return [card for card in game.cards("hand", player) if card.definition is not BLANK]


@MOVES.tries("{player} attacks {target} with {card}")
def attacks(game: Board, player: Player) -> Iterable[tuple[Card, Card]]:
    defenders = _defenders(game, player)
    return [(defender, attacker) for attacker in _party(game, player) for defender in defenders]


@MOVES.tries("{player} attacks {target} with their hero")
def attacks_with_hero(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(defender,) for defender in _defenders(game, player)]


@MOVES.tries("{player} protects with {card}")
def protects(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in _party(game, player)] if game.combat else []


@MOVES.tries("{player} strikes with {card}")
def strikes(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in game.in_play(player) if card.is_a("weapon")]


@MOVES.tries("{player} places {card} as a resource")
def places(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in _hand(game, player)]


@MOVES.tries("{player} places {card} face down as a resource")
def places_face_down(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in _hand(game, player) if card.is_a("quest") or card.is_a("location")]
