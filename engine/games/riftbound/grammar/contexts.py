"""Words whose meaning depends on where they stand: "from your trash", "at another location", "during combat"."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from engine.games.riftbound.grammar.nouns import BEING_PLAYED, ELSEWHERE, HERE, card_played
from engine.text.meanings import CARD, PLACE, Fitting, Noun, Piece, as_list, merged, nouns_in, require, rewritten

_PLAYING = frozenset({"play", "finalize", "arrive", "play to"})
_ABOUT_COSTS = frozenset({"costs", "optional_cost", "alternative_cost"})
_LOOKING_BACK = frozenset({"happened", "times", "total"})


def as_meant(ability: Piece, types: Collection[str]) -> Piece:
    ability = _settled(ability)
    require(all(BEING_PLAYED not in noun.query for noun, _ in nouns_in(ability)))
    return _with_other_locations(ability, types)


def _settled(value: Any, key: str = "") -> Any:
    if isinstance(value, list):
        return [_settled(each, key) for each in value]
    if not isinstance(value, dict):
        return value
    piece = {name: _settled(each, name) for name, each in value.items()}
    if "event" in piece and (key in _LOOKING_BACK or "nth" in piece):
        piece = _as_it_was(piece)
    role = "subject" if piece.get("event") in _PLAYING else "" if _ABOUT_COSTS.isdisjoint(piece) else "cards"
    if isinstance(played := piece.get(role), Fitting):
        noun = _being_played(played.noun)
        piece[role] = replace(played, noun=card_played(noun) if role == "cards" else noun)
    return piece


def _being_played(noun: Noun) -> Noun:
    """Such a card has left its zone: that is where it is played from."""
    require(noun.query.keys().isdisjoint({"located", "at"}))
    query = {key: value for key, value in noun.query.items() if key not in (BEING_PLAYED, "zone")}
    if "zone" in noun.query:
        query["played_from"] = noun.query["zone"]
    return noun.having(query=query)


def _as_it_was(pattern: Piece) -> Piece:
    """A `where` is read now, so it can ask about an earlier event only what that event or the turn keeps."""
    conditions, kept = as_list(pattern.get("where", [])), []
    pattern = {key: value for key, value in pattern.items() if key != "where"}
    for condition in conditions:
        if isinstance(condition, dict) and condition.get("during") == "beginning phase":
            require(pattern["event"] == "destroy" and "tag" not in pattern)
            pattern["tag"], condition = "beginning phase", {"turn_of": condition["turn_of"]}
        require(isinstance(condition, dict) and condition.keys() <= {"turn_of", "reaches", "at_least"})
        require(condition.get("at_least", ["amount"])[0] == "amount")
        kept.append(condition)
    return pattern | ({"where": kept} if kept else {})


def _with_other_locations(ability: Piece, types: Collection[str]) -> Piece:
    """Other than that of the noun that it is paired with, or else this card's, if nothing else could be meant."""

    def away_from(noun: Noun, place: Noun) -> Noun:
        query = {key: value for key, value in noun.query.items() if key != ELSEWHERE}
        return noun.having(query=merged(query, {"not": {"located": place}}))

    def paired(noun: Noun) -> Noun:
        if noun.how != "both" or ELSEWHERE not in noun.parts[1].query:
            return noun
        first, second = noun.parts
        require(not first.plural)
        return noun.having(parts=(first, away_from(second, first)))

    def alone(noun: Noun) -> Noun:
        if ELSEWHERE not in noun.query:
            return noun
        others = (each for each, _ in nouns_in(ability) if each.how != "fixed" and each.kinds[0] in (CARD, PLACE))
        require("spell" not in types and not any(each.at and noun.at and each.at < noun.at for each in others))
        return away_from(noun, HERE)

    ability = rewritten(ability, paired)
    settled: Piece = rewritten(ability, alone)
    return settled
