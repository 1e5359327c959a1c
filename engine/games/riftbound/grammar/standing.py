"""Riftbound's passive abilities."""

from typing import Any

from engine.games.riftbound import board
from engine.games.riftbound.grammar.nouns import HERE, ME, a_place
from engine.text.english.continuous import Predicate, cost_change, per, static
from engine.text.english.events import subject
from engine.text.english.nouns import singular
from engine.text.grammar import Grammar
from engine.text.meanings import YOU, Fitting, Noun, Piece, anyone, combined, on_condition, require

grammar = Grammar()
_FLAGS = {
    "don't/doesn't deal combat damage": board.HARMLESS,
    "don't/doesn't take damage": board.IMMUNE,
    "must be assigned combat damage last": board.ASSIGNED_LAST,
    "can have any number of buffs": board.MANY_BUFFS,
}


def _entering(verb: str) -> Predicate:
    return lambda noun: [{"replace": [{"event": "arrive", "subject": subject(noun)}], "do": [{verb: {}}]}]


def _playable_to(place: Noun) -> Predicate:
    pattern = {"event": "play to", "place": Fitting(a_place(place), counted=True)}
    return lambda noun: [{"can": [{**pattern, "subject": subject(noun)}]}]


def _cheaper(less: Piece, more: Piece | None) -> Predicate:
    more = dict(more or {})
    return cost_change({"less": per(less, more.pop("_per", None)), **more})


def _next_played(noun: Noun, predicate: Predicate) -> list[Piece]:
    abilities = predicate(singular(noun).narrowed({"controller": YOU}))
    require(len(abilities) == 1 and not {"costs", "replace"}.isdisjoint(abilities[0]))
    return [{"lasting": {"abilities": abilities, "until": "turn", "uses": 1}}]


def _while_it(noun: Noun, query: Piece, predicate: Predicate) -> list[Piece]:
    require(noun.how == "a" and not noun.options)
    return predicate(noun.narrowed(query).having(how="each", plural=True))


def _bonus(amount: Any, player: Noun | None, noun: Noun | None) -> list[Piece]:
    parts = ({"player": anyone(player)} if player else {}) | ({"subject": subject(noun)} if noun else {})
    return [{"bonus_damage": amount, "to": {"event": "damage", **parts}}]


def _floor(change: Piece, least: int) -> Piece:
    require(list(change) == ["add"])
    return {**change, "minimum": least}


grammar.define("gain", {"an additional <signed> {might}": lambda amount: {"add": {"might": amount}}})
grammar.define(
    "gains",
    {
        "<gain_list> , to a minimum of <NUMBER> {might}": _floor,
        "<keyword_name> equal to <value>": lambda keyword, amount: {"keyword_values": {keyword: amount}},
    },
)
grammar.define(
    "cost_term",
    {
        "<per>": lambda factor: {"_per": factor},
        "[,] to a minimum of {e} <NUMBER>": lambda least: {"minimum": {"energy": least}},
    },
)
grammar.define("cost_terms", {"<cost_term>": lambda terms: terms, "<cost_term> <cost_term>": combined})
grammar.define(
    "predicate",
    {
        **{pattern: lambda flag=flag: static({"flags": [flag]}) for pattern, flag in _FLAGS.items()},
        "enter(s) ready": lambda: _entering("enter_ready"),
        "enter(s) exhausted": lambda: _entering("enter_exhausted"),
        "can/may be played to [a/an] <described>": _playable_to,
        "can't be played <spot>": lambda spot: (
            lambda noun: [{"cannot": [{"event": "play to", "subject": subject(noun), "place": Fitting(spot)}]}]
        ),
        "cost(s) <resources> less [to play] [<per>]": None,
        "cost(s) <symbols> less [to play] [<cost_terms>]": _cheaper,
        "cost(s) <symbols> or <symbols> less": lambda one, other: cost_change({"less": one, "or_less": other}),
        "am/is/are [also] [a/an] <type>": lambda word: static({"types": [word]}),
    },
)
grammar.define(
    "lasts",
    {
        "you may play <definite> to [a/an] <described>": lambda noun, place: _playable_to(place)(noun),
        "you may play (me|this) [from your <pile>] for <symbols>": lambda zone, amounts: [
            {"alternative_cost": [{"pay": amounts}], **({"play_from": zone} if zone else {})}
        ],
        "(reduce my cost|reduce this spell 's cost|my cost is reduced) by <symbols> [<cost_terms>]": lambda *parts: (
            _cheaper(*parts)(ME)
        ),
        "(my|this spell 's) energy cost is reduced by <value>": lambda amount: _cheaper({"energy": amount}, None)(ME),
        "ignore (my|this spell 's) cost": [{"costs": "play", "ignored": ["energy", "power"]}],
        "(i|this) cost(s) <symbols> less to play from anywhere other than your hand": lambda less: [
            on_condition(_cheaper(less, None)(ME)[0], {"not": {"exists": {"is": "this", "played_from": "hand"}}})
        ],
        "(the energy costs for <every> is/are|<every> 's energy costs are) reduced by <symbols> [<cost_terms>]": (
            lambda one, other, less, more: _cheaper(less, more)(one or other)
        ),
        "friendly <keyword_name> costs cost <symbols> less": lambda keyword, less: [
            {"costs": keyword, "cards": {"controller": YOU}, "less": less}
        ],
        "<every> have repeat <symbols>": lambda noun, cost: [
            {"optional_cost": [{"pay": cost}], "called": "repeat", "cards": Fitting(noun)}
        ],
        "my might is increased by <value>": lambda amount: static({"add": {"might": amount}})(ME),
        "<every> have <gains> here": lambda noun, change: static(change)(noun.narrowed({"located": HERE})),
        "[<whose>] spells and abilities deal <number> bonus damage [to <every>]": lambda player, amount, noun: _bonus(
            amount, player, noun
        ),
        "your <at_battlefield> effects for conquering/holding here trigger an additional time": lambda event: [
            {"trigger_again": {"event": event, "place": "here"}}
        ],
        "your deathknell effects trigger an additional time": [
            {"static": {"cards": "you", "flags": [board.EXTRA_DEATHKNELL]}}
        ],
    },
)
grammar.define(
    "standing",
    {
        "while <indefinite> is <attribute> , it <predicates>": _while_it,
        "while <indefinite> defends alone , it <predicates>": lambda noun, predicate: _while_it(
            noun, {"state": "defending", "all": [{"state": "alone"}]}, predicate
        ),
    },
)
grammar.define(
    "step",
    {
        "the next <nominal> you play this turn <predicates>": _next_played,
        "<nominal> you play this turn <predicates>": lambda noun, predicate: [
            {"lasting": {"abilities": _rules_only(predicate(noun.narrowed({"controller": YOU}))), "until": "turn"}}
        ],
    },
)


def _rules_only(abilities: list[Piece]) -> list[Piece]:
    require(all("static" not in each for each in abilities))
    return abilities
