"""The keywords, and the abilities that they are short for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from engine.script.terms import Script
from engine.script.vocabulary import Keyword

_YOUR_UNIT = {"type": "unit", "controller": "you"}


def _might_while(state: str) -> Callable[[int], Script]:
    return lambda value: [{"static": {"add": {"might": value}}, "if": {"exists": {"is": "this", "state": state}}}]


def _temporary(_: int) -> Script:
    return [{"when": {"event": "beginning phase", "player": "you"}, "do": [{"kill": "this"}]}]


def _accelerate(_: int) -> Script:
    return [{"optional_cost": {"pay": {"energy": 1, "own power": 1}}, "called": "accelerate"}]


def _ambush(_: int) -> Script:
    return [
        {"can": {"event": "ambush", "subject": "this", "place": {"type": "battlefield", "has": {"units": _YOUR_UNIT}}}}
    ]


def _empower(cost: Any) -> Script:
    return [{"activate": cost, "if": {"can_be_empowered": "this"}, "do": {"empower": "this"}}]


def _equip(cost: Any) -> Script:
    return [{"activate": cost, "do": {"attach": {"to": {"target": _YOUR_UNIT}}}}]


def _flow(cost: Any) -> Script:
    return [{"alternative_cost": cost, "called": "flow", "play_from": "trash"}]


def _hunt(amount: int) -> Script:
    return [{"when": ["conquer", "hold"], "do": {"gain": {"xp": amount}}}]


def _quick_draw(_: int) -> Script:
    return [{"when": "play", "do": {"attach": {"to": {"target": _YOUR_UNIT}}}}]


def _repeat(cost: Any) -> Script:
    return [{"optional_cost": cost, "called": "repeat"}]


def _vision(_: int) -> Script:
    return [{"when": "play", "do": {"predict": 1}}]


def _weaponmaster(_: int) -> Script:
    equipment = {"target": {"type": "equipment", "controller": "you"}}
    return [{"when": "play", "optional": True, "do": {"equip": {"cards": equipment, "less": {"power": 1}}}}]


KEYWORDS = {
    "accelerate": Keyword(
        "Its player may pay 1 Energy and 1 Power of its domain to have it enter ready.", means=_accelerate
    ),
    "action": Keyword("Can also be played in a showdown, on any turn, while there is no chain."),
    "ambush": Keyword("Can be played, as a Reaction, to a battlefield where its player has units.", means=_ambush),
    "assault": Keyword("So much more Might while it is an attacker.", True, _might_while("attacking")),
    "backline": Keyword("Is assigned combat damage only after friendly units without Backline."),
    "deathknell": Keyword("Marks a permanent that has a `when: deathknell` ability."),
    "deflect": Keyword("An opponent pays so much more Power to target it.", True),
    "empower": Keyword(
        "Its controller may pay the cost to make it Empowered, if it is not.", means=_empower, takes="cost"
    ),
    "empowered": Keyword("Marks a card with an ability under the `empowered` condition."),
    "equip": Keyword("Its controller may pay the cost to attach it to a unit of theirs.", means=_equip, takes="cost"),
    "flow": Keyword("Can be played from the trash for the cost, and is then banished.", means=_flow, takes="cost"),
    "ganking": Keyword("Its standard move can go from one battlefield to another."),
    "hidden": Keyword("Can be hidden at a battlefield, then played there for free as a Reaction on a later turn."),
    "hunt": Keyword("Its controller gains so much XP when it conquers or holds.", True, _hunt),
    "legion": Keyword("Marks a card with an effect under the `legion` condition."),
    "level": Keyword("Marks a card with an ability under the `level` condition."),
    "quick-draw": Keyword("Is played as a Reaction, and then attached to a unit of its player's.", means=_quick_draw),
    "reaction": Keyword("Can be played whenever its player has priority."),
    "repeat": Keyword("Its player may pay the cost to have the effect once more.", means=_repeat, takes="cost"),
    "shield": Keyword("So much more Might while it is a defender.", True, _might_while("defending")),
    "tank": Keyword("Must be assigned lethal combat damage before friendly units without Tank."),
    "temporary": Keyword("Is killed as its controller's Beginning Phase starts.", means=_temporary),
    "unique": Keyword("A deck can have one copy. It does nothing in a game."),
    "vision": Keyword("Its player predicts when it is played.", means=_vision, stacks=True),
    "weaponmaster": Keyword(
        "When it is played, an Equipment may be equipped to it for 1 Power less.", means=_weaponmaster, stacks=True
    ),
}
