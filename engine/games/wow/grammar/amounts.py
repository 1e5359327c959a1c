"""Numbers: X, "that much", counters, and what is counted "for each"."""

from typing import Any

from engine.games.wow.grammar.nouns import in_role
from engine.text.english.amounts import count_of
from engine.text.english.nouns import THEM, several
from engine.text.grammar import Grammar
from engine.text.meanings import THIS, YOU, Fitting, Noun, Piece, outcome, require, rewritten

grammar = Grammar()

X = "x"
THAT_MUCH = "that much"  # `finishing` finds what it measures.
LAST_COUNTER = "the last counter named"


def substituted(value: Any, old: str, new: Any) -> Any:
    """With `new` wherever `old` stands as a value, inside nouns too."""
    if isinstance(value, dict):
        return {key: substituted(each, old, new) for key, each in value.items()}
    if isinstance(value, list):
        return [substituted(each, old, new) for each in value]
    if isinstance(value, Fitting):
        return Fitting(substituted(value.noun, old, new), value.known_as, value.counted, value.as_selector)
    if isinstance(value, Noun):
        query, options, parts = substituted([value.query, value.options, list(value.parts)], old, new)
        return value.having(query=query, options=options, parts=tuple(parts))
    return new if isinstance(value, str) and value == old else value


def mentions(value: Any, word: str) -> bool:
    return bool(substituted(value, word, None) != value)


def about_each(value: Any, noun: Noun) -> Any:
    """In "each ally … for each damage on it", the pronoun is whichever ally is at hand."""
    if "_each" not in noun.query:
        return value
    at_hand = Noun("fixed", path="it")
    return rewritten(value, lambda each: at_hand if each.how == "pronoun" and not each.plural else each)


def where_x_is(pieces: list[Piece], value: Any) -> Any:
    """The link's controller picks any card that X is read from, whoever then acts on it (709.2b)."""
    require(mentions(pieces, X))
    if any("have" in piece and piece["have"]["who"].path != YOU.path for piece in pieces):
        value = rewritten(value, lambda noun: noun.narrowed({"_options": {"by": YOU}}) if noun.how == "a" else noun)
    changed = (piece["static"]["cards"] if "static" in piece else THIS for piece in pieces)
    return [
        substituted(piece, X, about_each(value, cards) if isinstance(cards, Noun) else value)
        for piece, cards in zip(pieces, changed, strict=True)
    ]


def _stat(noun: Noun, stat: str) -> Piece:
    """A hero has no cost, so "its cost" is never that of the hero that deals."""
    return {"stat": stat, "of": in_role(noun, "side") if stat == "cost" and "_role" not in noun.options else noun}


def _damage_on(noun: Noun) -> Piece:
    require(noun.is_definite or noun.how in ("each", "target"))
    return {"stat": "damage", "of": noun.having(possessive=True)}


def _at_most(value: Any) -> tuple[str, Any]:
    """A player who is given no amount has resources enough to pass such a test."""
    counted = value.get("count") if isinstance(value, dict) else None
    query = counted.noun.query if counted else {}
    is_resources = query.keys() == {"type", "controller"} and query["type"] == "resource"
    return ("at_most", {"resources": query["controller"]} if is_resources else value)


def _combined(stat: str, noun: Noun) -> Piece:
    require(noun.plural and noun.how in ("each", "pronoun"))
    return {"sum": [{"stat": stat, "of": noun.having(possessive=True)}]}


grammar.define("number", {"x": X, "that many": THAT_MUCH})
grammar.define("resources", {"<number>": lambda number: {"resources": number}})
grammar.define("counter", {"+ 1 atk": "+1 atk", "+ 1 def/armor": "+1 def"})
grammar.define(
    "term",
    {
        "<card_s> <stat>": _stat,
        "<card_s> printed <stat>": lambda noun, stat: {"printed": stat, "of": noun},
        "the combined <stat> of <cards>": _combined,
        "their combined <stat>": lambda stat: _combined(stat, THEM),
        "the number of <played>": lambda pattern: {"times": pattern},
        "the combined damage on <cards>": _damage_on,
        "the number of <counter> counters": lambda name: {"counters": name, "of": THIS},
        "the number of counters removed this way": outcome("measure"),
    },
)
grammar.define(
    "value",
    {
        "(<NUMBER>|<term>) minus (<NUMBER>|<term>)": lambda a, b, c, d: {
            "sum": [b if a is None else a, {"minus": d} if c is None else -c]
        },
    },
)
grammar.define(
    "played",
    {
        "<nominal> you 've played this turn": lambda noun: {
            "event": "play",
            "player": "you",
            "subject": Fitting(noun, counted=True),
        }
    },
)
grammar.define("comparison", {"less than or equal to <value>": _at_most})
grammar.define(
    "per",
    {
        "for each <played>": lambda pattern: {"times": pattern},
        "for each damage on <cards>": _damage_on,
        "for each <NUMBER> damage on <cards>": lambda size, noun: {"divide": [_damage_on(noun), size]},
        "for each <NUMBER> <described>": lambda size, noun: {"divide": [count_of(several(noun)), size]},
        "for each damage dealt [this way]": outcome("deal").having(kinds=("amount",)),
        "for each damage healed this way": outcome("heal").having(kinds=("amount",)),
        "for each damage prevented this way": outcome("prevent").having(kinds=("amount",)),
        "for each <counter> counter on <definite>": lambda name, noun: {
            "counters": name,
            "of": noun.having(possessive=True),
        },
        "for each <counter> counter on <every>": lambda name, noun: {"counters": name, "of": noun},
        "for each <counter> counter": lambda name: {"counters": name, "of": THIS},
        "for each counter (you removed|removed this way)": outcome("measure").having(kinds=("amount",)),
    },
)
grammar.define("done", {"removed": ["put"], "readied": ["ready"]})
grammar.define(
    "qualifier",
    {
        "[you] removed/remove": {"is": outcome("put")},
        "<done> in this way": lambda verbs: {"is": outcome(*verbs)},
    },
)
