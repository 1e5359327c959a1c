"""Events, as lists of patterns, and the triggers that are made of them.

A `happening` is a pattern that lacks its subject, and a `deed` one that lacks its player. Each lists the verb in
every form, since triggers, replacements, restrictions and questions about this turn all use it. In a happening,
`_role` is the key for its subject if that is not `subject`, and `_moves` says that it changes zones.
"""

from engine.text.grammar import Grammar
from engine.text.meanings import Fitting, Noun, Piece, anyone, combined, moved, nouns_in, require

grammar = Grammar()
_KNOWN_AS = {"subject": "it", "source": "source", "via": ""}


def subject(noun: Noun) -> Fitting:
    return Fitting(noun, "it")


def happens_to(noun: Noun, happenings: list[Piece]) -> list[Piece]:
    patterns = []
    for each in happenings:
        role = each.get("_role", "subject")
        party = Fitting(moved(noun) if each.get("_moves") else noun, _KNOWN_AS[role])
        patterns.append(combined({"event": each["event"], role: party}, _details(each)))
    return patterns


def done_by(player: Noun, deeds: list[Piece]) -> list[Piece]:
    return [combined({"event": each["event"], "player": anyone(player, "actor")}, _details(each)) for each in deeds]


def _details(pattern: Piece) -> Piece:
    return {key: value for key, value in pattern.items() if key not in ("event", "_role", "_moves")}


def with_each(patterns: list[Piece], part: Piece) -> list[Piece]:
    """`_while` in the part is a condition, which adds to any `where`."""
    part = dict(part)
    condition = part.pop("_while", None)
    return [combined(each, part | ({"where": [condition]} if condition else {})) for each in patterns]


def trigger(patterns: list[Piece]) -> Piece:
    is_batch = any(noun.how == "some" for noun, _ in nouns_in(patterns))
    return {"when": patterns} | ({"one_or_more": True} if is_batch else {})


def _nth(number: int, patterns: list[Piece]) -> Piece:
    require(len(patterns) == 1)
    return trigger(with_each(patterns, {"nth": number}))


grammar.define("be", {"is/are/am/'m/'s/be/been/was/were": True})
grammar.define(
    "happening",
    {
        "<be> destroyed": lambda _: {"event": "destroy", "_moves": True},
        "<be> discarded": lambda _: {"event": "discard", "_moves": True},
        "(<be>|become(s)) exhausted": lambda _: {"event": "exhaust"},
        "<be> readied": lambda _: {"event": "ready"},
        "<be> dealt [<damage_kind>] damage": lambda _, kind: {"event": "damage"} | ({"tag": kind} if kind else {}),
        "deal(s)/dealt [<damage_kind>] damage [to <cards>]": lambda kind, noun: (
            {"event": "damage", "_role": "source"}
            | ({"tag": kind} if kind else {})
            | ({"subject": subject(noun)} if noun else {})
        ),
    },
)
grammar.define(
    "deed",
    {
        "draw(s)/drawn (a card|cards)": {"event": "draw"},
        "discard(s)/discarded <cards>": lambda noun: {"event": "discard", "subject": subject(moved(noun))},
        "play(s)/played <cards>": lambda noun: {"event": "play", "subject": subject(noun)},
        "ready/readies/readied <cards>": lambda noun: {"event": "ready", "subject": subject(noun)},
        "exhaust(s)/exhausted <cards>": lambda noun: {"event": "exhaust", "subject": subject(noun)},
    },
)
for _symbol in ("happening", "deed"):
    grammar.define(
        f"{_symbol}s",
        {
            f"<{_symbol}>": lambda one: [one],
            f"<{_symbol}> or <{_symbol}>": lambda *both: list(both),
        },
    )
grammar.define(
    "circumstance",
    {
        "on/during <whose> turn": lambda player: {"_while": {"turn_of": anyone(player)}},
        "while <condition>": lambda condition: {"_while": condition},
    },
)
grammar.define(
    "event",
    {
        "<cards> <happenings>": happens_to,
        "<player> <deeds>": done_by,
        "<event> <circumstance>": with_each,
    },
)
grammar.define(
    "past_event",
    {
        "<cards> [has/have/'ve] <happenings> [<circumstance>]": lambda noun, happenings, part: with_each(
            happens_to(noun, happenings), part or {}
        ),
        "<player> [has/have/'ve] <deeds>": done_by,
    },
)
grammar.define(
    "no_past_event",
    {
        "<cards> hasn't/haven't/didn't <happenings>": happens_to,
        "<player> hasn't/haven't/didn't <deeds>": done_by,
    },
)
grammar.define(
    "coming_event",
    {
        "<cards> would <happenings> [<circumstance>]": lambda noun, happenings, part: with_each(
            happens_to(noun, [{**each, "_moves": False} for each in happenings]), part or {}
        ),
        "<player> would <deeds>": done_by,
    },
)
grammar.define("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4})
grammar.define(
    "trigger",
    {
        "when/whenever <event>": trigger,
        "at <moment>": lambda pattern: {"when": [pattern]},
        "the <ordinal> time <event> (each|in a) turn": _nth,
        "when/whenever <event> for the <ordinal> time each turn": lambda patterns, number: _nth(number, patterns),
        "once each turn , when/whenever <event>": lambda patterns: trigger(patterns) | {"limit": 1},
    },
)
