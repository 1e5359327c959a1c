"""What happens in Riftbound."""

import re
from collections.abc import Sequence

from engine.games.riftbound.grammar.nouns import HERE, ME, SELF, a_place, card_played
from engine.text.english.events import done_by, happens_to, subject, with_each
from engine.text.grammar import Grammar
from engine.text.meanings import CARD, PLACE, THIS, YOU, Fitting, Noun, Piece, anyone, combined, moved, require

grammar = Grammar()
# The battlefield of an event, for a later "there".
_THERE = Fitting(Noun(kinds=(PLACE,)), "there")

_PRESENT = re.compile(
    r"is|are|am|'m|(attack|banish|become|buff|burn|choose|conquer|deal|defend|die|discard|disempower|draw|empower|exhaust"
    r"|gain|hide|hold|kill|leave|move|play|recycle|score|spend|stun|take|use|win|attach)(e?s)?|ready|readies"
)


def _at_a_battlefield(event: str, place: Noun | None) -> Piece:
    return {"event": event, "subject": Fitting(a_place(place), "there")} if place else {"event": event, "_at": _THERE}


def _played(noun: Noun, where: Piece | None) -> Piece:
    require("located" not in noun.query)  # That is where it is played to.
    # "When you play this, attach it" is the one place where "it" is the card itself.
    noun = noun.having(kinds=(CARD, SELF)) if noun.path == THIS.path else card_played(noun)
    return combined({"event": "play", "subject": subject(noun)}, where or {})


def _done_to(event: str, noun: Noun) -> Piece:
    if event == "recycle" and not noun.query and noun.how != "fixed":
        noun = noun.narrowed({"not": {"type": "rune"}})  # In a card's text, a rune is not a "card".
    return {"event": event, "subject": subject(moved(noun) if event in ("kill", "recycle", "banish") else noun)}


def _as_subject_is(patterns: list[Piece], query: Piece) -> list[Piece]:
    require(all(each["subject"].noun.how in ("a", "fixed") and each["subject"].known_as == "it" for each in patterns))
    return with_each(patterns, {"_while": {"exists": {"is": "it", **query}}})


def _finalized(patterns: list[Piece]) -> list[Piece]:
    """What has been played this turn includes a spell that is still on the chain."""
    return [{**each, "event": "finalize"} if each["event"] == "play" else each for each in patterns]


def _past(patterns: list[Piece], words: Sequence[str]) -> list[Piece]:
    """ "If it dies this turn" waits for what is to come, and asks nothing about what has been."""
    require(not any(map(_PRESENT.fullmatch, words)))
    return _finalized(patterns)


def _joined(first: Piece, second: Piece) -> Piece:
    require(list(first) == list(second) == ["when"])
    return {"when": first["when"] + second["when"]}


def _nth_card(number: int, noun: Noun, event: str) -> Piece:
    about = {"subject": subject(card_played(noun))} if event == "play" else {}
    require(event == "play" or not noun.query)
    return {"event": event, "nth": number, **about}


grammar.define(
    "where_to",
    {
        "(here|to <spot>)": lambda spot: {"place": Fitting(spot or HERE)},
        "to a/an <described>": lambda noun: {"place": Fitting(a_place(noun), "there")},
        "to [its/their/your] base": {"place": {"not": {"type": "battlefield"}}},
    },
)
grammar.define(
    "where_from",
    {
        "from <spot>": lambda spot: {"origin": Fitting(spot)},
        "from a/an <described>": lambda noun: {"origin": Fitting(a_place(noun), "origin")},
        "from a location": {"origin": Fitting(Noun(kinds=(PLACE,)), "origin")},
    },
)
grammar.define(
    "how_played",
    {
        "<where_to>": lambda part: part,
        "from (face down|hidden)": {"tag": "hidden"},
    },
)
grammar.define(
    "happening",
    {
        "(die(s)/died|<be> killed)": lambda _: {"event": "destroy", "_moves": True},
        "<be> destroyed": None,
        "attack(s)/attacked": {"event": "attack"},
        "attack(s) a/an <described>": lambda noun: {"event": "attack", "place": Fitting(a_place(noun), "there")},
        "defend(s)/defended": {"event": "defend"},
        "conquer(s)/conquered": {"event": "conquer"},
        "conquer(s) after an attack": {"event": "conquer", "tag": "after attack"},
        "hold(s)/held": {"event": "hold"},
        "score(s)/scored": {"event": "score"},
        "win(s)/won a combat": {"event": "win combat"},
        "move(s)/moved [<where_from>] [<where_to>]": lambda start, end: {
            "event": "move",
            **(start or {}),
            **(end or {}),
        },
        "become(s) mighty": {"event": "might rises", "where": [{"reaches": 5}]},
        "become(s) empowered": {"event": "empower"},
        "(<be>|become(s)) stunned": lambda _: {"event": "stun"},
        "(<be>|become(s)) buffed": lambda _: {"event": "buff"},
        "become(s) ready": {"event": "ready"},
        "take(s)/taken damage": {"event": "damage"},
        "leave(s) the board": {"event": "leave", "_moves": True},
        "<be> played": lambda _: {"event": "play"},
        "<be> banished": lambda _: {"event": "banish", "_moves": True},
        "<be> countered": lambda _: {"event": "counter"},
        "<be> moved by enemy spells and/or abilities": lambda _: {
            "event": "move",
            "player": "opponents",
            "tag": "effect",
        },
        "<be> chosen by enemy spells and/or abilities": lambda _: {"event": "choose", "player": "opponents"},
    },
)
grammar.define(
    "doing",
    {
        "choose(s)/chosen": "choose",
        "ready/readies/readied": "ready",
        "stun(s)/stunned": "stun",
        "buff(s)/buffed": "buff",
        "kill(s)/killed": "kill",
        "move(s)/moved": "move",
        "recycle(s)/recycled": "recycle",
        "banish(es)/banished": "banish",
        "hide(s)": "hide",
        "burn(s)/burned": "burn",
        "empower(s)/empowered": "empower",
        "disempower(s)/disempowered": "disempower",
    },
)
grammar.define(
    "deed",
    {
        "play(s)/played <cards>": None,
        "ready/readies/readied <cards>": None,
        "play(s)/played <cards> [<how_played>]": _played,
        "play(s)/draw(s) your/their <ordinal> <nominal> (each|in a) turn <ALL>": lambda number, noun, words: _nth_card(
            number, noun, words[0].removesuffix("s")
        ),
        "<doing> <cards>": _done_to,
        "choose(s)/kill(s) <cards> with a spell <ALL>": lambda noun, words: (
            _done_to(words[0].removesuffix("s"), noun) | {"source": {"type": "spell", "controller": "you"}}
        ),
        "<at_battlefield> [(<spot>|at <indefinite>|<indefinite>)]": lambda event, *places: _at_a_battlefield(
            event, next(filter(None, places), None)
        ),
        "recycle(s) <cards> to your main deck": lambda noun: _done_to(
            "recycle", noun.narrowed({"not": {"type": "rune"}})
        ),
        "spend(s) a buff": {"event": "spend buff"},
        "gain(s)/gained xp": {"event": "gain", "tag": "xp"},
        "gain(s) points": {"event": "gain", "tag": "points"},
        "attach(es)/attached <cards> to <definite>": lambda noun, host: {
            "event": "attach",
            "subject": subject(noun),
            "place": Fitting(host),
        },
        "use(s) an activated ability of <cards>": lambda noun: {"event": "activate", "subject": subject(noun)},
    },
)
grammar.define(
    "at_battlefield",
    {
        "conquer(s)/conquered": "conquer",
        "hold(s)/held": "hold",
        "attack(s)": "attack",
        "defend(s)": "defend",
        "score(s)/scored": "score",
        "win(s)/won a combat": "win combat",
    },
)
grammar.define(
    "deeds",
    {
        "<doing> or <doing> <cards>": lambda first, second, noun: [_done_to(first, noun), _done_to(second, noun)],
        "<at_battlefield> or <at_battlefield> here": lambda *events: [_at_a_battlefield(each, HERE) for each in events],
    },
)
grammar.define(
    "happenings",
    {
        "<happening> , <happening> , or <happening>": lambda *all_three: list(all_three),
    },
)
grammar.define(
    "circumstance",
    {
        "during a showdown": {"_while": {"during": "showdown"}},
        "during your beginning phase": {"_while": {"during": "beginning phase", "turn_of": YOU}},
        "during combat": {"_while": {"during": "combat"}},
    },
)
grammar.define(
    "event",
    {
        "<cards> <happenings> (alone|one on one|in combat) <ALL>": lambda noun, happenings, words: _as_subject_is(
            happens_to(noun, happenings), {"state": {"alone": "alone", "one": "one on one"}.get(words[-1], "in combat")}
        ),
        "a showdown begins <spot>": lambda spot: [{"event": "showdown", "subject": Fitting(spot)}],
        "a combat that i was in ends": [{"event": "combat ends", "subject": Fitting(ME)}],
        "my might becomes <NUMBER> or more": lambda might: [
            {"event": "might rises", "subject": Fitting(ME), "where": [{"reaches": might}]}
        ],
        "combat begins/starts <spot>": lambda spot: [{"event": "combat begins", "subject": Fitting(spot)}],
    },
)
grammar.define(
    "past_event",
    {
        "<cards> [has/have/'ve] <happenings> [<circumstance>]": None,
        "<cards> [has/have/'ve] <happenings> [<circumstance>] <ALL>": lambda noun, happenings, part, words: _past(
            with_each(happens_to(noun, happenings), part or {}), words
        ),
        "<player> [has/have/'ve] <deeds>": None,
        "<player> [has/have/'ve] <deeds> <ALL>": lambda player, deeds, words: _past(done_by(player, deeds), words),
    },
)
grammar.define("no_past_event", {"<player> hasn't/haven't/didn't <deeds>": lambda *parts: _finalized(done_by(*parts))})
grammar.define("phase", {"beginning phase": "beginning phase", "main phase": "main phase"})
grammar.define(
    "moment",
    {
        "[the] start of <whose> <phase>": lambda player, phase: {"event": phase, "player": anyone(player, "actor")},
        "the start of <whose> first <phase>": lambda player, phase: {
            "event": phase,
            "player": anyone(player, "actor"),
            "where": {"equal": [{"turns": "actor"}, 1]},
        },
        "[the] end of <whose> turn": lambda player: {"event": "end of turn", "player": anyone(player, "actor")},
    },
)
grammar.define(
    "trigger",
    {
        "<trigger> or/and <trigger>": _joined,
        "when you play me/this or i <happenings>": lambda happenings: {
            "when": done_by(YOU, [_played(ME, None)]) + happens_to(ME, happenings)
        },
    },
)
