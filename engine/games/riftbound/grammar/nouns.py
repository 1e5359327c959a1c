"""Riftbound's nouns, places and amounts."""

from typing import Any, TypeVar

from engine.games.riftbound.resources import DOMAINS
from engine.text.english.nouns import THEM, picked, singular
from engine.text.grammar import Grammar
from engine.text.meanings import (
    CARD,
    PLACE,
    PLAYER,
    YOU,
    Fitting,
    Noun,
    Piece,
    fixed,
    merged,
    outcome,
    related,
    require,
    rewritten,
)

grammar = Grammar()
T = TypeVar("T")

# "It" never means the card that speaks, which is "I" or "this" every time.
SELF = "self"
ME = fixed("this", SELF)
HERE = fixed("here", PLACE)
THERE = Noun("pronoun", kinds=(PLACE, CARD, SELF), path="location", options={"any_number": True})
# Notes in a query, which `finishing` settles once it can see the whole ability.
ONE_BATTLEFIELD, ELSEWHERE, BEING_PLAYED = "_one_battlefield", "_elsewhere", "_being_played"
AT_A_BATTLEFIELD = {"at": "battlefields", ONE_BATTLEFIELD: True}
_ON_BOARD = {"type": ["unit", "gear", "rune", "legend"]}
NOT_FROM_HAND = {"not": {"played_from": "hand"}}
ON_CHAIN = {"on_chain": ["card", "activated", "trigger"]}


def chosen(value: T) -> T:
    """What is picked in a cost, or in a replacement, is no target."""
    result: T = rewritten(value, lambda noun: noun.having(how="choose") if noun.how == "a" else noun)
    return result


def _placed(noun: Noun) -> Noun:
    return noun.having(kinds=(PLACE,)) if noun.query.get("type") == "battlefield" else noun


def a_place(noun: Noun) -> Noun:
    require(noun.kinds[0] == PLACE)
    return noun


def _in_total(test: tuple[str, Any]) -> Piece:
    return {"_options": {"together": {test[0]: [{"stat": "might", "of": "them"}, test[1]]}}}


def _either(first: Noun, second: Noun) -> Noun:
    require(not first.options and not second.options and not first.other)
    require({first.how, second.how} <= {"a", "fixed"} and second.how == "a")
    own = {"is": first} if first.how == "fixed" else first.query
    other = merged(second.query, {"not": "this"}) if second.other else second.query
    require(first.how == "fixed" or not second.other)
    return Noun("a", {"any": [own, other]})


grammar.define("stat", {"might/{might}": "might", "energy cost": "cost", "power cost": "power"})
grammar.define("pile", {"trash(es)": "trash", "champion zone": "champion zone"})
grammar.define("deck", {"[main] deck(s)": "deck", "rune deck": "rune deck", "deck(s)": None})
grammar.define("damage_kind", {"combat": "combat"})
grammar.define("duration", {"this combat": "this combat"})
grammar.define(
    "state",
    {
        **{word: word for word in ("ready", "exhausted", "stunned", "buffed", "attacking", "defending", "mighty")},
        **{word: word for word in ("damaged", "empowered", "equipped", "attached", "open", "occupied", "uncontrolled")},
    },
)
grammar.define("plural_type", {"gear": "gear", "equipment": "equipment"})
grammar.define("nominal", {"<head>": _placed})
grammar.define(
    "head",
    {
        "spell or ability": Noun(query=ON_CHAIN),
        "spells and/or abilities": Noun(query=ON_CHAIN, plural=True),
    },
)
grammar.define(
    "adjective",
    {
        "detached/unattached": {"not": {"state": "attached"}},
        "facedown": {"zone": "facedown"},
        "non - <state>": lambda state: {"not": {"state": state}},
    },
)
grammar.define(
    "definite",
    {
        "(this|i|me|myself|this <type>)": lambda _: ME,
        "this": None,
        "{granter}": fixed("granter", SELF),
        "your legend": fixed("you", SELF),
        "the (killed|banished|discarded|revealed|recycled) <nominal>": lambda noun: noun.having(how="pronoun"),
    },
)
grammar.define(
    "something",
    {
        "something": Noun(query=_ON_BOARD),
        "something else": Noun(query=_ON_BOARD, other=True),
        "<something> <qualifier>": lambda noun, query: noun.narrowed(query),
    },
)
grammar.define("quantified", {"<something>": lambda noun: (("at_least", 1), noun)})
grammar.define("comparison", {"no more than <value>": lambda value: ("at_most", value)})
grammar.define("owners", {"my owner 's": True})
grammar.define("card_s", {"my": ME.having(possessive=True)})
grammar.define(
    "cards",
    {
        "(me|this) from <zone>": lambda zone: ME.narrowed(zone),
        "(<definite>|<indefinite>) or <indefinite>": lambda one, other, second: _either(one or other, second),
        "any <described>": lambda noun: picked(singular(noun)),
        "each of <indefinite>": lambda noun: noun,
        "your chosen champion [unit]": Noun("a", {"chosen_champion": True, "owner": YOU}),
    },
)
grammar.define(
    "indefinite",
    {
        "one": picked(Noun(query={"is": THEM})),
        "a different <described>": lambda noun: picked(singular(noun)).having(other=True),
        "any number of <owned>": lambda noun: picked(noun, any_number=True),
        "<something>": lambda noun: picked(noun),
        "one or both of <group>": lambda group: picked(Noun(query={"is": group}), up_to=2),
        "the top rune of <whose> rune deck": lambda player: Noun(
            "selector", options={"top": 1, "of": player, "zone": "rune deck"}
        ),
    },
)
grammar.define(
    "player",
    {
        "you or (an ally|allies)": YOU,
        "the attacker": fixed("attacker", PLAYER),
        "the defender": fixed("defender", PLAYER),
        "their owners": related(THEM, "owner"),
    },
)

# A `spot` is a place that is already settled. A `site` is a query for the cards at some place.

grammar.define(
    "spot",
    {
        "(here|this battlefield)": HERE,
        "(there|that battlefield/location)": THERE,
        "the same battlefield": THERE.having(kinds=(PLACE,)),
        "my battlefield": fixed("this.battlefield", PLACE),
        "my location": HERE,
        "(its|<definite> 's) location/battlefield <ALL>": lambda noun, words: related(
            noun or Noun("pronoun"), words[-1], kind=PLACE
        ),
    },
)
grammar.define(
    "site",
    {
        "[at/in] <spot>": lambda spot: {"located": spot},
        "at the same battlefield as <definite>": lambda noun: {"at": related(noun, "battlefield", PLACE)},
        "at a battlefield": AT_A_BATTLEFIELD,
        "at battlefields": {"at": "battlefields"},
        "at/in (a base|bases)": {"not": {"at": "battlefields"}},
        "at/in your base": {"located": "base"},
        "at (another|a different) location": {ELSEWHERE: True, "_options": {"anywhere": True}},
        "in combat": {"state": "in combat"},
        "in a showdown": {"state": "in a showdown"},
    },
)
grammar.define("zone", {"hand": {"zone": "hand", "owner": YOU}, "trashes": {"zone": "trash"}})
grammar.define(
    "qualifier",
    {
        "<site>": lambda query: query,
        "anywhere": {},
        "you play": {"controller": YOU, BEING_PLAYED: True},
        "[you play|played] from anywhere other than (your|a player 's) hand <ALL>": lambda words: (
            NOT_FROM_HAND | {BEING_PLAYED: True} | ({"controller": YOU} if words[0] == "you" else {})
        ),
        "besides <definite>": lambda noun: {"not": Fitting(noun)},
        "with my/this name": {"same_name": "this"},
        "each with <feature>": lambda query: query,
        "from it": {"is": THEM},
        "attacking here": {"state": "attacking", "located": HERE},
        "alone <site>": lambda query: merged({"state": "alone"}, query),
        "at the same location": {"_options": {"together": {"same": "them.location"}}},
        "at the same battlefield": {
            "at": "battlefields",
            "_options": {"together": {"same": "them.location"}},
        },
        "with [a] total might [of] <comparison>": _in_total,
        "with the same controller": {"_options": {"together": {"same": "them.controller"}}},
        "you 're attacking": {"state": "in combat", "where": {"same": [YOU, "attacker"]}},
        "where you have units": {"has": {"units": {"controller": YOU}}},
        "where there are enemy units": {"has": {"units": {"controller": "opponents"}}},
        "(that costs|costing) <price>": lambda query: query,
        "that choose(s) <cards>": lambda noun: {"has": {"targets": Fitting(noun, counted=True)}},
        "banished with this/me": {"is": "this.banished"},
        "with the named tag": {"named": True},
    },
)
grammar.define(
    "attribute",
    {
        "<site>": lambda query: query,
        "alone [<site>]": lambda query: merged({"state": "alone"}, query or {}),
        "already <adjective>": lambda query: query,
        "<state> alone": lambda state: merged({"state": state}, {"state": "alone"}),
        "<state> or <state> alone": lambda *states: merged({"state": list(states)}, {"state": "alone"}),
    },
)
grammar.define(
    "feature",
    {
        "(energy cost|cost) <price>": lambda query: query,
        "power cost <runes> or <or_more>": lambda amount, test: {test: {"power": amount}},
    },
)
grammar.define(
    "price",
    {
        "{e} <NUMBER> or <or_more>": lambda amount, test: {test: {"cost": amount}},
        "no more than {e} <NUMBER>": lambda amount: {"at_most": {"cost": amount}},
        "no more than {e} <NUMBER> and no more than <runes>": lambda cost, power: {
            "at_most": {"cost": cost, "power": power}
        },
    },
)
grammar.define("runes", {"{any}": 1, "{any} <runes>": lambda amount: amount + 1})
grammar.define(
    "done",
    {
        "killed": ["kill"],
        "banished": ["banish"],
        "recycled": ["recycle"],
        "spent": ["spend_buff"],
        "destroyed": None,
    },
)


def _summed(first: Piece, rest: Piece) -> Piece:
    require("energy" not in rest)
    return {name: first.get(name, 0) + rest.get(name, 0) for name in first | rest}


grammar.define(
    "symbol",
    {
        "{e} <NUMBER>": lambda amount: {"energy": amount},
        "{any}": {"power": 1},
        "{own}": {"own power": 1},
        **{f"{{{domain}}}": {f"{domain} power": 1} for domain in DOMAINS},
    },
)
grammar.define("symbols", {"<symbol>": lambda amounts: amounts, "<symbol> <symbols>": _summed})
grammar.define("resources", {"<symbols>": lambda amounts: amounts, "<number> xp": lambda amount: {"xp": amount}})
grammar.define(
    "tags",
    {
        "the following tags among <every> - <type_list>": lambda noun, words: {
            "types": words,
            "among": Fitting(noun, counted=True),
        }
    },
)
grammar.define(
    "term",
    {
        "<whose> points/score": lambda player: {"pool": "points", "of": player},
        "<whose> xp": lambda player: {"pool": "xp", "of": player},
        "the damage marked on <definite>": lambda noun: {"stat": "damage", "of": noun.having(possessive=True)},
        "my <keyword_name>": lambda keyword: {"keyword": keyword},
        "the might of the unit you choose": {"stat": "might", "of": "targets"},
        "the total might of <every>": lambda noun: {"stat": "might", "of": noun},
    },
)
grammar.define(
    "per",
    {
        "for each of <tags>": lambda value: value,
        "for each <done> this way": lambda verbs: outcome(*verbs),
        "for each buff (spent|you spend) [this way]": outcome("spend_buff"),
        "for each <described> you 've played this turn": lambda noun: {
            "times": {"event": "finalize", "player": YOU, "subject": Fitting(card_played(noun), counted=True)}
        },
    },
)


def card_played(noun: Noun) -> Noun:
    """A token is not a card."""
    return noun if noun.is_definite or noun.types or "any" in noun.query else noun.narrowed({"not": {"type": "token"}})
