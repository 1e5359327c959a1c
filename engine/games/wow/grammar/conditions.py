"""Questions about the table, and about what has happened this turn."""

from typing import Any

from engine.games.wow.grammar.amounts import LAST_COUNTER
from engine.games.wow.grammar.nouns import in_role
from engine.text.english.conditions import happened, is_so, there_are
from engine.text.english.events import happens_to
from engine.text.english.nouns import IT, several
from engine.text.grammar import Grammar
from engine.text.meanings import YOU, Fitting, Noun, Piece, anyone, outcome, require

grammar = Grammar()


def _count(noun: Noun, player: Any) -> Piece:
    key = "owner" if "zone" in noun.query else "controller"
    return {"count": Fitting(several(noun).narrowed({key: player}), counted=True)}


def _compared(one: Noun, test: str, noun: Noun, other: Noun) -> Piece:
    """Whether one player has more or fewer of some cards than another. "An opponent" is any of them."""
    require("each" not in (one.how, other.how) and (one.how, other.how) != ("a", "a"))
    counts = {test: [_count(noun, "it" if player.how == "a" else player) for player in (one, other)]}
    someone = next((player for player in (one, other) if player.how == "a"), None)
    return {"exists": {"is": anyone(someone), "where": counts}} if someone else counts


def has_had(happenings: list[Piece]) -> Piece:
    """A query for the cards to which such a thing has happened this turn. One that has moved is a new card."""
    require(not any(each.get("_moves") for each in happenings))
    patterns = happens_to(Noun("fixed", path="it"), happenings)
    return {"where": happened(patterns)}


def _dealt_by(dealer: Noun, kind: Piece | None) -> Piece:
    require(dealer.is_definite)
    return {"where": {"happened": {"event": "damage", "source": Fitting(dealer), "subject": "it", **(kind or {})}}}


def _in_all(noun: Noun, role: str, test: tuple[str, Any]) -> Piece:
    require(noun.is_definite or noun.how == "each")
    return {test[0]: [{"total": {"event": "damage", role: Fitting(noun)}}, test[1]]}


def _are(counted: tuple[tuple[str, Any], Noun], query: Piece) -> Piece:
    quantity, noun = counted
    require(quantity != ("at_least", 1))  # "An ally is …" is a shared rule.
    return there_are(quantity, noun.narrowed(query))


def _target_is(noun: Noun, query: Piece) -> Piece:
    require(noun.how == "target" and not noun.plural)
    return {"exists": {"is": noun, **query}}


def _neither(first: Piece, second: Piece) -> Piece:
    return {"not": has_had([first, second])}


grammar.define(
    "qualifier",
    {
        "that neither <happening> nor <happening> this turn": _neither,
        "that [has/have] <happenings> this turn": has_had,
        "that <cards> dealt [<damage_tags>] damage to this turn": _dealt_by,
    },
)
grammar.define("quantified", {"no other <described>": lambda noun: (("equal", 0), noun.having(other=True))})
grammar.define(
    "fact",
    {
        "<player> has/have/control(s) <than> <described> than <player>": _compared,
        "(there are <than> <described>|<than> <described> are) in <whose> party than in yours": (
            lambda test, noun, other_test, other_noun, player: _compared(
                player, test or other_test, noun or other_noun, YOU
            )
        ),
        "<quantified> is/are <attribute>": _are,
        "<indefinite> is <attribute>": _target_is,
        "<cards> doesn't have <feature>": lambda noun, query: is_so(noun, {"not": query}),
        "<definite> has more damage than an opposing hero": lambda noun: {
            "exists": {"is": "opponents", "less": {"damage": {"stat": "damage", "of": noun}}}
        },
        "you targeted a/an <type>": lambda word: {"exists": {"is": in_role(IT, "that"), "type": word}},
        "a/an <type> is/was dealt damage this way": lambda word: {
            "exists": {"is": outcome("deal").having(plural=False), "type": word}
        },
        "damage is/was dealt this way": {"did": outcome("deal").having(kinds=("amount",))},
        "(none remain|no counters remain)": {"equal": [{"counters": LAST_COUNTER}, 0]},
        "you removed the last (one|counter)": {"equal": [{"counters": LAST_COUNTER}, 0]},
        "<cards> [has/have] dealt <bound> damage this turn": lambda noun, test: _in_all(noun, "source", test),
        "<cards> was dealt <bound> damage this turn": lambda noun, test: _in_all(noun, "subject", test),
        "<cards> dealt no damage this turn": lambda noun: _in_all(noun, "source", ("equal", 0)),
        "no damage was dealt [<means>] this turn": lambda means: {
            "not": {"happened": {"event": "damage", **(means or {})}}
        },
        "<cards> was dealt damage this turn by <cards>": lambda noun, dealer: {
            "happened": {"event": "damage", "subject": Fitting(noun), "source": Fitting(dealer)}
        },
        "<definite> is the only <described>": lambda noun, kind: [
            is_so(noun, kind.query),
            {"equal": [{"count": Fitting(kind, counted=True)}, 1]},
        ],
        "an opponent went first this game": {"not": {"went_first": "you"}},
    },
)
