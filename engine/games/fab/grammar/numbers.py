"""Amounts, and numbers that are worked out."""

from dataclasses import replace
from typing import Any

from engine.games.fab.grammar.nouns import as_played, counted, is_this
from engine.games.fab.terms import ACTION_POINTS, CHI, LIFE, RESOURCES
from engine.text.english.amounts import count_of
from engine.text.english.conditions import in_the_past
from engine.text.grammar import Grammar
from engine.text.meanings import THIS, Fitting, Noun, Piece, combined, outcome, require, times

grammar = Grammar()

# In a trigger with no such step, it is the event's amount.
THAT_MANY = outcome("amount", "discard", "put", "destroy", "banish", "deal", "draw")


def in_period(patterns: list[Piece], period: Piece) -> Piece:
    require(len(patterns) == 1)
    return combined(past(patterns[0]), period)


def past(pattern: Piece) -> Piece:
    """No pronoun means a part of an earlier event, unless that is a definite noun."""
    parts = {key: part for key, part in in_the_past(for_any_time(pattern)).items() if not key.startswith("_")}
    return {
        key: Fitting(part.noun, counted=True, as_selector=part.as_selector) if _is_new(part) else part
        for key, part in parts.items()
    }


def for_any_time(pattern: Piece) -> Piece:
    """What has attacked or hit is no longer an attack once the combat chain has closed."""
    key = "subject" if pattern["event"] == "attack" else "source"
    part = pattern.get(key)
    if not isinstance(part, Fitting) or part.noun.query.get("is") != "attacks":
        return pattern
    require(key == "subject" or "hit" in pattern.get("tag", ()))
    query = {name: value for name, value in part.noun.query.items() if name != "is"}
    return {**pattern, key: replace(part, noun=part.noun.having(query=query))}


def _is_new(part: Any) -> bool:
    return isinstance(part, Fitting) and not part.noun.is_definite


def dealt_by(noun: Noun) -> Piece:
    require(is_this(noun))
    return {"total": {"event": "damage", "source": THIS}}


def _yours(verb: str, noun: Noun, period: Piece) -> Piece:
    subject = as_played(noun) if verb == "play" else noun
    return {"times": {"event": verb, "player": "you", "subject": counted(subject), **period}}


def _attacks_that_hit(noun: Noun) -> Piece:
    require(noun.query.get("is") == "attacks")
    return count_of(noun.having(query=noun.query | {"is": "chain_links", "hit": True}))


grammar.define("asset", {"{r}": RESOURCES, "{c}": CHI, "{h}": LIFE, "action point(s)": ACTION_POINTS})
grammar.define("resources", {"<number> <asset>": lambda amount, asset: {asset: amount}})
grammar.define("damage_kind", {"arcane": "arcane", "{p}": "physical"})
grammar.define(
    "number",
    {
        "x": "x",
        "twice x": times(2, "x"),
        "x + <NUMBER>": lambda more: {"sum": ["x", more]},
        "that many/much": THAT_MANY,
        "that many/much plus <NUMBER>": lambda more: {"sum": [THAT_MANY, more]},
    },
)
grammar.define(
    "period",
    {
        "this turn": {},
        "this (combat chain|chain link|reaction step) <ALL>": lambda words: {
            "where": [{"during": " ".join(words[1:])}]
        },
    },
)
grammar.define("have", {"(have|'ve|has)": True})
grammar.define("handled", {"pitched": "pitch", "played": "play", "banished": "banish", "discarded": "discard"})
grammar.define(
    "tally",
    {
        "<described>": count_of,
        "<heroes>": lambda query: {"count": query if "is" in query else {"is": "players", **query}},
        "<described> you <have> <handled> <period>": lambda noun, _, verb, period: _yours(verb, noun, period),
        "time(s) <past_event> <period>": lambda patterns, period: {"times": in_period(patterns, period)},
        "<described> that has/have hit this combat chain": _attacks_that_hit,
        "[arcane] damage dealt this way": outcome("amount", "deal"),
        "hero dealt damage this way": {"count": Fitting(outcome("deal"))},
        "<counter> counter(s) on <definite>": lambda name, noun: {"counters": name, "of": noun},
        "card(s) this scrapped": {"count": "scrapped"},
        "clashes you 've won this turn": {"times": {"event": "clash", "player": "you"}},
    },
)
grammar.define(
    "term",
    {
        "the number of <described>": None,
        "the number of <counter> counters on <definite>": None,
        "[the] number of <tally>": lambda value: value,
        "the damage dealt by <definite> [this turn]": dealt_by,
        "the damage dealt this way": outcome("amount", "deal"),
        "the number rolled": outcome("roll"),
        "half the number rolled , rounded down": {"half": outcome("roll")},
        "the (total|amount of) [<damage_kind>] damage you <have> dealt [to <player>] <period>": (
            lambda kind, _, player, period: {
                "total": {"event": "damage", "player": "you", **period}
                | ({"tag": kind} if kind else {})
                | ({"subject": counted(player) if not player.is_definite else Fitting(player)} if player else {})
            }
        ),
        "the total {h} you 've gained this turn": {"total": {"event": "gain", "tag": LIFE, "player": "you"}},
    },
)
grammar.define(
    "value",
    {
        "<NUMBER> minus <term>": lambda number, value: {"max": [0, {"sum": [number, {"minus": value}]}]},
        "<NUMBER> times <term>": times,
        "<NUMBER> if <condition> , otherwise x is <NUMBER>": lambda one, condition, other: {
            "if": condition,
            "then": one,
            "else": other,
        },
    },
)
grammar.define(
    "per",
    {
        "for each <described>": None,
        "for each of <owned>": None,
        "for each <counter> counter on <definite>": None,
        "for each <tally>": lambda value: value,
    },
)
grammar.define(
    "comparison",
    {
        "(less than or equal to|equal to or less than) <number>": lambda value: ("at_most", value),
        "equal to or less than <value>": lambda value: ("at_most", value),
        "equal to or greater than <value>": lambda value: ("at_least", value),
    },
)
