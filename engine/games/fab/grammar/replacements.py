"""What happens instead of an event."""

from engine.games.fab.grammar.nouns import is_this
from engine.games.fab.terms import (
    ZONES,
)
from engine.text.english.continuous import later
from engine.text.english.sequences import Steps
from engine.text.grammar import Grammar
from engine.text.meanings import (
    Piece,
    require,
    verb_of,
)

grammar = Grammar()


def _replacing(patterns: list[Piece], alteration: Piece) -> Piece:
    require(all(each["event"] in alteration["_events"] for each in patterns))
    zones = (
        {"zone": list(ZONES)}
        if any(each["event"] == "put" and is_this(each["subject"].noun) for each in patterns)
        else {}
    )
    return {"replace": patterns, **alteration, **zones}


def _prevents(steps: Steps, cost: Steps | None = None) -> Piece:
    require("'prevent'" in repr(steps))
    return {"do": steps, "_events": ["damage"]} | ({"cost": cost} if cost else {})


def _instead_of_drawing(steps: Steps) -> Piece:
    require(verb_of(steps[0]) != "may")
    return {"do": [{"cancel": {}}, *steps], "_events": ["draw"]}


def _sent(zone: str) -> Piece:
    return {"do": [{"send": zone}], "_events": ["put"]}


def _to(destination: Piece) -> Piece:
    require(destination.get("position", "bottom") == "bottom" and destination.keys() <= {"to", "position"})
    return _sent(destination["to"])


grammar.define(
    "alteration",
    {
        "[instead] <steps>": _prevents,
        "<costs> to <order>": lambda cost, steps: _prevents(steps, cost),
        "instead it deals that much [arcane] [damage] plus <number>": lambda amount: {
            "do": [{"change": {"add": amount}}],
            "_events": ["damage"],
        },
        "instead it deals double that much damage": {"do": [{"change": {"times": 2}}], "_events": ["damage"]},
        "instead create that many plus <NUMBER> [of each of those tokens]": lambda amount: {
            "do": [{"change": {"add": amount}}],
            "_events": ["create"],
        },
        "instead put it <destination>": _to,
        "instead banish it": _sent("banished"),
        "instead remove it from the game": {"do": [{"send": {}}], "_events": ["put"]},
        "instead <steps>": _instead_of_drawing,
    },
)
grammar.define(
    "replacement",
    {
        "if <coming_event> , (<steps> instead|instead <steps>)": None,
        "if/whenever <coming_event> , <alteration>": lambda patterns, alteration: [_replacing(patterns, alteration)],
    },
)


def _replacing_next(uses: int | None, patterns: list[Piece], until: str | None, alteration: Piece) -> Steps:
    return later(_replacing(patterns, alteration), until or "turn", uses or 1)


grammar.define(
    "open_step",
    {
        "if <coming_event> <duration> , <steps> instead": None,
        "the next time <coming_event> <duration> , <steps> instead": None,
        "if/whenever <coming_event> <duration> , <alteration>": lambda patterns, until, alteration: later(
            _replacing(patterns, alteration), until
        ),
        "<duration> , <replacement>": lambda until, abilities: later(abilities[0], until),
        "the next (time|<NUMBER> times) <coming_event> [<duration>] , <alteration>": _replacing_next,
    },
)
