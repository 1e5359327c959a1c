"""Riftbound's questions about the table and the turn."""

from engine.games.riftbound.grammar.nouns import HERE, ME
from engine.text.english.conditions import Quantity, has_cards, is_so, there_are
from engine.text.grammar import Grammar
from engine.text.meanings import YOU, Noun, Piece, anyone, combined, require

grammar = Grammar()


def _spent_on_a_spell(amount: int) -> Piece:
    pattern = {"event": "spend", "tag": "energy", "player": YOU, "subject": {"type": "spell"}}
    return {"happened": {**pattern, "where": {"at_least": ["amount", amount]}}}


def _has_amount(player: Noun, test: Quantity, pool: str) -> Piece:
    if player.is_definite:
        return {test[0]: [{"pool": pool, "of": player}, test[1]]}
    require(player.how == "a")
    return {"exists": {"is": anyone(player), "where": {test[0]: [{"pool": pool, "of": "it"}, test[1]]}}}


def _than_an_opponent(test: str, noun: Noun) -> Piece:
    require(noun.plural and noun.query.keys() <= {"type", "types", "state"} and not noun.other)
    yours, theirs = ({"count": {**noun.query, "controller": player}} for player in ("you", "it"))
    return {"exists": {"is": "opponents", "where": {test: [yours, theirs]}}}


def _in_company(quantity: Quantity, noun: Noun) -> list[Piece]:
    require(noun.other or noun.query.get("controller") not in (None, YOU))  # Or it is unsure whether I count.
    return [is_so(ME, {"at": "battlefields"}), there_are(quantity, noun.narrowed({"located": HERE}))]


grammar.define(
    "fact",
    {
        "you paid the/my/its additional cost": {"paid": "additional"},
        "<whose> score is within <NUMBER> points of the victory score": lambda player, gap: {
            "at_most": [{"points_to_win": anyone(player)}, gap]
        },
        "your score is not within <NUMBER> points of the victory score": lambda gap: {
            "more": [{"points_to_win": YOU}, gap]
        },
        "you control <than> <described> than an opponent": _than_an_opponent,
        "i 'm/am at a battlefield with <quantified>": lambda counted: _in_company(*counted),
        "you assigned <bound> excess damage [to enemy units]": lambda test: {test[0]: ["amount", test[1]]},
        "you spent {e} <NUMBER> or more": lambda amount: {
            "at_least": [{"spent": "energy", "of": Noun("pronoun", possessive=True)}, amount]
        },
        "you 've spent {e} <NUMBER> or more to play a spell this turn": _spent_on_a_spell,
        "you 've spent at least <runes> this turn": lambda amount: {
            "at_least": [{"total": {"event": "spend", "tag": "power", "player": YOU}}, amount]
        },
        "<player> have/has <bound> xp": lambda player, test: _has_amount(player, test, "xp"),
        "<player> have/has <bound> point(s)": lambda player, test: _has_amount(player, test, "points"),
        "<player> don't/doesn't control/have <quantified>": None,
        "you don't control/have <quantified>": lambda counted: {"not": has_cards(YOU, *counted)},
        "<every> have total might <comparison>": lambda noun, test: {
            test[0]: [{"sum": [{"stat": "might", "of": noun}]}, test[1]]
        },
        "i died <attribute>": lambda query: is_so(ME, query),
        "i didn't die <attribute>": lambda query: is_so(ME, {"not": query}),
        "you played this/me from <zone>": lambda zone: is_so(ME, {"played_from": zone["zone"]}),
        "it 's your beginning phase": {"during": "beginning phase", "turn_of": YOU},
        "you control this battlefield": is_so(ME, {"controller": YOU}),
    },
)
grammar.define(
    "restriction",
    {"during showdowns": {"if": [{"during": "showdown"}]}, "<restriction> and only <restriction>": combined},
)
