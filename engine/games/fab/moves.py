"""Flesh and Blood on the table."""

from collections.abc import Iterable, Sequence

from engine.games.fab.board import Board, Step
from engine.kernel.objects import Card, Definition, Player
from engine.movebook import MoveBook
from engine.play.moves import ACTIVATES, PLAYS, named_cards, within_reach
from engine.script.abilities import activated_abilities

_ATTACK = ['"Smash" is an attack with 4 power', '{you} holds "Smash"']


def _seat(card: Definition) -> Sequence[str]:
    if "hero" in card.types:
        return ["{you} is playing as {card}"]
    if not card.types.isdisjoint({"weapon", "token", "ally", "demi-hero"}) and "action" not in card.types:
        return ["{you} controls {card}"]
    if "equipment" in card.types and "action" not in card.types:
        return ["{you} controls {card}"]
    if "arrow" in card.types:
        return ["{you} has {card} in the arsenal", '"Bow" is a bow', '{you} controls "Bow"']
    if not card.types.isdisjoint({"defense reaction", "block"}):
        return ["{foe} holds {card}"]
    return ["{you} holds {card}"]


MOVES = MoveBook(
    questions={"pitches": "Which card does {player} pitch?"},
    routine={"start of turn", "action phase", "end phase", "chain link resolves", "combat chain closes", "pitch"},
    stand_ins={
        "attack": {"power": 4, "defense": 3, "cost": 0},
        "block": {"defense": 3},
        "defense reaction": {"defense": 3},
        "weapon": {"power": 3},
        "equipment": {"defense": 1},
        "ally": {"power": 2, "life": 2},
        "resource": {"pitch": 3},
        "action": {"cost": 0},
        "aura": {"cost": 0},
        "item": {"cost": 0},
        "bow": {},
    },
    permanents={"weapon", "equipment", "ally", "aura", "item", "token", "landmark"},
    closed_zones={"combat chain", "under"},
    states=["tapped", "face down", "frozen"],
    seat=_seat,
    props=[*_ATTACK, '"Parry" is a block with 3 defense', '{foe} holds "Parry"'],
    spare_props=[
        [
            '"Blade" is a weapon with 3 power, the type sword, the type dagger and the type club',
            '{you} controls "Blade"',
        ],
        ['"Spare" is a resource with 3 pitch', '{you} holds 2 "Spare"'],
        ['"Effort" is an action with 1 cost', '{you} holds "Effort"', "{you} has 0 resources"],
        ['"Relic" is an attack with 2 power', '{you} has 3 "Relic" in the graveyard', '{you} has "Relic" in the soul'],
        ['"Charm" is an aura', '"Gadget" is an item', '{you} controls "Charm" and "Gadget"'],
    ],
    tailored_props=[
        ['"{kin} Strike" is an attack with 2 power{traits}', '{you} holds "{kin} Strike"'],
        ['"{kin} Weapon" is a weapon with 3 power{traits}', '{you} controls "{kin} Weapon"'],
        ['"{kin} Aura" is an aura with 0 cost{traits}', '{you} controls "{kin} Aura"'],
        ['"{kin} Item" is an item with 0 cost{traits}', '{you} controls "{kin} Item"'],
        [
            '"{kin} Card" is an action with 0 cost{traits}',
            '{you} holds "{kin} Card"',
            '{you} has 4 "{kin} Card" in the graveyard',
            '{you} has 4 "{kin} Card" in the banished zone',
        ],
    ],
    only_spent={"resource", "block"},
)


def _has_ability(card: Card, attacks: bool) -> bool:
    return any(("attack" in ability.keywords) == attacks for ability, _ in activated_abilities(card))


@MOVES.tries(PLAYS)
def plays(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in within_reach(game, player) if not card.is_a("attack")]


@MOVES.tries(ACTIVATES)
def activates(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in named_cards(game) if _has_ability(card, attacks=False)]


@MOVES.tries("{player} attacks {target} with {card}")
def attacks(game: Board, player: Player) -> Iterable[tuple[Card, Card]]:
    cards = [card for card in within_reach(game, player) if card.is_a("attack")]
    cards += [card for card in named_cards(game) if card.controller is player and _has_ability(card, attacks=True)]
    theirs = [card for card in game.in_play() if card.controller is not player]
    targets = [card for card in theirs if card.is_hero or card.stat("life") is not None or card.has("spectra")]
    return [(target, card) for card in cards for target in targets]


@MOVES.tries("{player} defends with {cards}")
def defends(game: Board, player: Player) -> Iterable[tuple[Card]]:
    own = [card for card in named_cards(game) if card.controller is player] if game.combat.step is Step.DEFEND else []
    return [(card,) for card in own if not card.is_hero]


@MOVES.tries("{player} defends {target} with {cards}")
def protects(game: Board, player: Player) -> Iterable[tuple[Card, Card]]:
    """Only where the shorter phrase would mean the player's own hero."""
    link = game.combat.active_link
    if not link or not link.declaring or link.declaring is player.hero or player.hero not in link.targets:
        return []
    return [(link.declaring, card) for (card,) in defends(game, player) if card.has("protect")]
