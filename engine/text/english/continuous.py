"""What is so for a while, or for as long as a card is there.

A `predicate` is a function from its subject to abilities. With its subject it `lasts`: that is a static ability
as it stands, and a step once it has a duration.
"""

from collections.abc import Callable
from typing import Any

from engine.text.english.events import done_by, happens_to
from engine.text.grammar import Grammar
from engine.text.meanings import (
    THIS,
    Fitting,
    Noun,
    Piece,
    Quoted,
    combined,
    on_condition,
    present,
    require,
    times,
    verb_of,
)

grammar = Grammar()
Predicate = Callable[[Noun], list[Piece]]


def static(change: Piece) -> Predicate:
    return lambda noun: [{"static": {"cards": noun, **change}}]


def timed(abilities: list[Piece], until: str) -> list[Piece]:
    """A change to cards applies to those that there are now. Any other rule applies to whatever comes."""
    steps = [{"modify": {**each["static"], "until": until}} for each in abilities if list(each) == ["static"]]
    rules = [each for each in abilities if list(each) != ["static"]]
    return steps + ([{"lasting": {"abilities": rules, "until": until}}] if rules else [])


def cost_change(change: Piece, of: str = "play") -> Predicate:
    def about(noun: Noun) -> list[Piece]:
        return [{"costs": of, **({} if noun.path == THIS.path else {"cards": Fitting(noun, "it")}), **change}]

    return about


def per(amounts: Piece, factor: Any) -> Piece:
    return amounts if factor is None else {name: times(amount, factor) for name, amount in amounts.items()}


def _scaled(change: Piece, factor: Any) -> Piece:
    require(list(change) == ["add"])
    return {"add": per(change["add"], factor)}


def only_while(condition: Any, abilities: list[Piece]) -> list[Piece]:
    return [on_condition(each, condition) for each in abilities]


def _so_long_as(abilities: list[Piece], condition: Any) -> list[Piece]:
    """After two predicates, a condition could be on the last or on both."""
    require(len(abilities) == 1)
    return only_while(condition, abilities)


def _instead(patterns: list[Piece], steps: list[Piece]) -> list[Piece]:
    """If the steps start with an offer or an "if", the event is replaced only when they are taken."""
    first, *later = steps
    if "if" in first:
        require(not later)
        bare = {key: value for key, value in first.items() if key != "if" and not key.startswith("_")}
        return only_while(first["if"], _instead(patterns, bare["do"] if list(bare) == ["do"] else [bare]))
    if verb_of(first) == "may":
        offer = first["may"]
        require("else" not in offer)
        choice = {"optional": True, **present(cost=offer.get("cost"))}
        return [{"replace": patterns, **choice, "do": [{"cancel": {}}, *offer.get("do", []), *later]}]
    require(verb_of(first) != "have" or verb_of(first["have"]["do"][0]) != "may")
    return [{"replace": patterns, "do": [{"cancel": {}}, *steps]}]


grammar.define(
    "gain",
    {
        "<signed> <stat>": lambda amount, stat: {"add": {stat: amount}},
        "<keyword>": lambda keyword: {"keywords": [keyword]},
        "<QUOTE>": lambda text: {"abilities": [Quoted(text)]},
    },
)
grammar.define(
    "gain_list",
    {
        "<gain>": lambda change: change,
        "<gain> <and> <gain_list>": lambda first, _, rest: combined(first, rest),
    },
)
grammar.define("gains", {"<gain_list>": lambda change: change, "<gain_list> <per>": _scaled})
grammar.define(
    "predicate",
    {
        "have/has/get(s)/gain(s) <gains>": static,
        "lose(s) <keyword_name>": lambda keyword: static({"lose": [keyword]}),
        "can't <happenings>": lambda happenings: lambda noun: [{"cannot": happens_to(noun, happenings)}],
        "cost(s) <resources> less [to play] [<per>]": lambda less, factor: cost_change({"less": per(less, factor)}),
        "cost(s) <resources> more [to play] [<per>]": lambda more, factor: cost_change({"more": per(more, factor)}),
    },
)
grammar.define(
    "predicates",
    {
        "<predicate>": lambda predicate: predicate,
        "<predicate> <and> <predicates>": lambda first, _, rest: lambda noun: first(noun) + rest(noun),
    },
)
grammar.define(
    "lasts",
    {
        "<cards> [each] <predicates>": lambda noun, predicate: predicate(noun),
        "<player> can't <deeds>": lambda player, deeds: [{"cannot": done_by(player, deeds)}],
    },
)
grammar.define(
    "replacement",
    {
        "if <coming_event> , (<steps> instead|instead <steps>)": lambda patterns, one, other: _instead(
            patterns, one or other
        ),
    },
)
grammar.define(
    "standing",
    {
        "(<lasts>|<replacement>)": lambda one, other: one or other,
        "(while|if|as long as) <condition> , <lasts>": only_while,
        "<lasts> (while|if|as long as) <condition>": _so_long_as,
        "<lasts> unless <condition>": lambda abilities, condition: _so_long_as(abilities, {"not": condition}),
    },
)
grammar.define(
    "step",
    {
        "<lasts> <duration>": timed,
        "<duration> , <lasts>": lambda until, abilities: timed(abilities, until),
    },
)


def later(ability: Piece, until: str, uses: int | None = None) -> list[Piece]:
    return [{"lasting": {"abilities": [ability], "until": until, **present(uses=uses)}}]


grammar.define(
    "open_step",
    {
        "when/whenever <event> <duration> , <steps>": lambda patterns, until, steps: later(
            {"when": patterns, "do": steps}, until
        ),
        "the next time <event> <duration> , <steps>": lambda patterns, until, steps: later(
            {"when": patterns, "do": steps}, until, uses=1
        ),
        "if <coming_event> <duration> , <steps> instead": lambda patterns, until, steps: later(
            _instead(patterns, steps)[0], until
        ),
        "the next time <coming_event> <duration> , <steps> instead": lambda patterns, until, steps: later(
            _instead(patterns, steps)[0], until, uses=1
        ),
    },
)
