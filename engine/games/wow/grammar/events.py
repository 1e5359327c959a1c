"""What triggers and replacements watch for."""

from dataclasses import replace

from engine.text.english.events import subject, trigger, with_each
from engine.text.grammar import Grammar
from engine.text.meanings import YOU, Fitting, Noun, Piece, anyone, combined, present, require

grammar = Grammar()


def source(noun: Noun) -> Fitting:
    return Fitting(noun, "source")


def packet(kind: str, *parts: Piece | None, **parties: Noun | None) -> Piece:
    """A pattern for damage or healing. `to` is its character, and `by` its source."""
    to, by = parties.get("to"), parties.get("by")
    pattern = {"event": kind, **present(subject=to and subject(to), source=by and source(by))}
    for part in filter(None, parts):
        pattern = combined(pattern, part)
    return pattern


def _while(happening: Piece, query: Piece) -> Piece:
    role = "source" if happening.get("_role") == "source" else "it"
    return combined(happening, {"where": [{"exists": {"is": role, **query}}]})


def _first_time(patterns: list[Piece], player: Noun | None = None) -> Piece:
    """With "each", the first time for each card."""
    require(len(patterns) == 1)
    pattern, party = patterns[0], patterns[0].get("subject")
    if isinstance(party, Fitting) and "_each" in party.noun.query:
        require(pattern.keys() == {"event", "subject"})
        one = Fitting(party.noun.having(how="a", plural=False), party.known_as)
        first = {"equal": [{"times": {"event": pattern["event"], "subject": "it"}}, 1]}
        patterns = [{**pattern, "subject": one, "where": [first]}]
    else:
        patterns = with_each(patterns, {"nth": 1})
    return trigger(with_each(patterns, {"_while": {"turn_of": "you"}}) if player else patterns)


def _either(patterns: list[Piece]) -> list[Piece]:
    """No later pronoun can mean a card that only one of the events has."""
    return [
        {key: replace(part, known_as="") if isinstance(part, Fitting) else part for key, part in pattern.items()}
        for pattern in patterns
    ]


def _turn(edge: str, player: Noun | None) -> Piece:
    return {"event": f"turn {edge}", **present(player=player and anyone(player, "actor"))}


grammar.define(
    "damage_tags",
    {
        "<damage_kind>": lambda kind: {"tag": [kind]},
        "combat": {"tag": ["combat"]},
        "fatal combat": {"tag": ["fatal", "combat"]},
        "fatal": {"tag": ["fatal"]},
        "non - fatal": {"not_tag": ["fatal"]},
        "non - combat": {"not_tag": ["combat"]},
        "non - <damage_kind>": lambda kind: {"not_tag": [kind]},
    },
)
grammar.define(
    "means", {"with <cards>": lambda noun: {"where": [{"dealt_with": Fitting(noun, counted=not noun.is_definite)}]}}
)
_SOURCE = {"_role": "source"}
grammar.define(
    "happening",
    {
        "<be> dealt [<damage_kind>] damage": None,
        "deal(s)/dealt [<damage_kind>] damage [to <cards>]": None,
        "<be> dealt [<damage_tags>] damage [by <cards>] [<means>]": lambda _, tags, by, means: packet(
            "damage", tags, means, by=by
        ),
        "deal(s)/dealt [<damage_tags>] damage [<means>] [to <cards>]": lambda tags, means, to: packet(
            "damage", _SOURCE, tags, means, to=to
        ),
        "deal(s)/dealt [<damage_tags>] damage to <cards> <means>": lambda tags, to, means: packet(
            "damage", _SOURCE, tags, means, to=to
        ),
        "heal(s)/healed damage [<means>] [from <cards>]": lambda means, to: packet("heal", _SOURCE, means, to=to),
        "<be> healed": lambda _: {"event": "heal"},
        "is/be dealt <bound> damage": lambda test: {"event": "damage", "where": [{test[0]: ["amount", test[1]]}]},
        "prevents damage": {"event": "prevented", "_role": "via"},
        "prevents damage that would be dealt by <cards>": lambda noun: packet("prevented", {"_role": "via"}, by=noun),
        "enter(s)/entered play": {"event": "enter"},
        "enter(s) play under your control": {"event": "enter", "player": "you"},
        "enter(s) your party": {"event": ["enter", "change sides"], "player": "you"},
        "leave(s)/left play": {"event": "leave", "_moves": True},
        "enters or leaves play": {"event": ["enter", "leave"]},
        "attack(s)/attacked": {"event": "attack"},
        "defend(s)": {"event": "defend"},
        "defend(s) against <cards>": lambda noun: {"event": "defend", "source": source(noun)},
        "protect(s)": {"event": "protect"},
        "enter(s) combat [with <cards>]": lambda noun: {
            "event": "enter combat",
            **present(source=noun and source(noun)),
        },
        "exhaust(s)": {"event": "exhaust"},
        "ready/readies": {"event": "ready"},
        "<be> inspired": lambda _: {"event": "inspire"},
        "inspires <cards>": lambda noun: {"event": "inspire", "_role": "source", "subject": subject(noun)},
        "sabotages <cards>": lambda noun: {
            "event": "sabotage",
            "_role": "source",
            "subject": subject(noun.narrowed({"_victim": True})),
        },
        "turn(s) face down": {"event": "turn face down"},
        "enter(s) an opposing graveyard from anywhere": {"event": "graveyard", "player": "opponents"},
        "enter(s)/entered a graveyard [from anywhere]": {"event": "graveyard"},
        "<happening> while <attribute>": _while,
    },
)
grammar.define(
    "deed",
    {
        "strike(s) with <cards>": lambda noun: {"event": "strike", "subject": subject(noun)},
        "complete(s)/completed (a quest|quests)": {"event": "complete"},
        "place(s)/placed (a resource|resources)": {"event": "place"},
        "skip drawing a card this way": {"event": "skip draw", "via": "this"},
        "place(s) a resource face up": {"event": "place", "tag": "face up"},
        "place(s)/placed (a quest|quests face up)": {"event": "place", "subject": {"type": "quest"}, "tag": "face up"},
    },
)
grammar.define(
    "event",
    {
        "[<damage_tags>] damage is dealt [<means>] [to <cards>]": lambda tags, means, to: [
            packet("damage", tags, means, to=to)
        ],
        "<event> or <event>": lambda first, second: _either(first + second),
        "damage is healed from <cards>": lambda noun: [packet("heal", to=noun)],
        "damage that would be dealt to <cards> is prevented": lambda noun: [packet("prevented", to=noun)],
        "damage is prevented this way": [{"event": "prevented", "via": "this"}],
        "damage is prevented with <definite>": lambda noun: [{"event": "prevented", "via": Fitting(noun)}],
    },
)
grammar.define(
    "coming_event",
    {
        "[<damage_tags>] damage would be dealt [<means>] [to <cards>]": lambda tags, means, to: [
            packet("damage", tags, means, to=to)
        ],
        "damage would be healed from <cards>": lambda noun: [packet("heal", to=noun)],
    },
)
grammar.define("qualifier", {"you controlled": {"controller": YOU}})
grammar.define("edge", {"start": "start", "end": "end"})
grammar.define(
    "moment",
    {
        "the <edge> of <whose> turn": _turn,
        "the <edge> of each turn": lambda edge: _turn(edge, None),
    },
)
grammar.define(
    "trigger",
    {
        "when/whenever <event> for the <ordinal> time each turn": None,
        "when <event> for the first time each turn": _first_time,
        "when <event> for the first time on each of your turns": lambda patterns: _first_time(patterns, YOU),
        "while <condition> , when <event>": lambda condition, patterns: trigger(
            with_each(patterns, {"_while": condition})
        ),
        "at the start and end of your turn": {"when": [_turn("start", YOU), _turn("end", YOU)]},
    },
)
# When a delayed effect comes, once.
grammar.define(
    "later",
    {
        "at (end of turn|the end of this turn)": {"event": "turn end"},
        "at the start of the next turn": {"event": "turn start"},
        "at the start of your next turn": {"event": "turn start", "player": "you"},
    },
)
