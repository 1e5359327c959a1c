"""Sentences that revise the one before: "If you do", "instead", "Otherwise"."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.games.fab.grammar.waiting import given_to_it
from engine.games.fab.terms import THIS_ATTACK
from engine.text import drafts
from engine.text.drafts import Draft, Sentence, follows, has_abilities
from engine.text.english import sentences as shared
from engine.text.english.continuous import Predicate, later, only_while
from engine.text.english.sequences import Steps, provided
from engine.text.grammar import Grammar
from engine.text.meanings import THIS, Piece, require, verb_of

grammar = Grammar()


def _offer_taken(draft: Draft) -> Piece | None:
    """What "if you do" asks, after a sentence about how the card can be played."""
    ability = draft.ability if len(draft.latest) == 1 else {}
    if "optional_cost" in ability or "alternative_cost" in ability:
        return {"paid": "additional" if "optional_cost" in ability else "alternative"}
    if "can" in ability and "zone" in ability:
        return {"exists": {"is": "this", "played_from": ability["zone"]}}
    return None


def _if_you_do(steps: Steps, did: bool = True) -> Sentence:
    def read(draft: Draft) -> Draft:
        if did and (condition := _offer_taken(draft)):
            return drafts.does(provided(condition, steps))(replace(draft, in_paragraph=False))
        return follows(lambda before: _by_you(before, steps, did))(draft)

    return read


def _by_you(before: Steps, steps: Steps, did: bool) -> Steps:
    last = before[-1]
    require(verb_of(last) != "have" or last["have"]["who"].path == "you")
    if verb_of(last) == "next_card" and last["next_card"].get("as_instant"):
        require(did and "if" not in last and "until" not in last["next_card"])
        played = {"event": "play", "player": "you", "subject": last["next_card"]["card"]}
        return [*before, *later({"when": [played], "do": steps}, "turn", 1)]
    require(not verb_of(last).startswith("next_"))
    if verb_of(last) == "lasting" and "replace" in (ability := last["lasting"]["abilities"][0]):
        prevention = {**ability, "do": shared.if_done(steps, did)(ability["do"])}
        return [*before[:-1], {**last, "lasting": {**last["lasting"], "abilities": [prevention]}}]
    return shared.if_done(steps, did)(before)


def _played_so(predicate: Predicate) -> Sentence:
    def read(draft: Draft) -> Draft:
        condition = _offer_taken(draft)
        require(condition)
        abilities = predicate(THIS)
        if "paid" in (condition or {}) or any(
            not isinstance(n, int) for each in abilities for n in each.get("static", {}).get("add", {}).values()
        ):
            require(all(list(each) == ["static"] for each in abilities))
            return drafts.does(provided(condition, [{"modify": each["static"]} for each in abilities]))(
                replace(draft, in_paragraph=False)
            )
        return has_abilities(*only_while(condition, abilities))(draft)

    return read


def _if_they(steps: Steps, did: bool) -> Sentence:
    def revise(before: Steps) -> Steps:
        *earlier, last = before
        require(verb_of(last) == "have" and last["have"]["who"].how != "each")
        *first, theirs = last["have"]["do"]
        require("if" not in theirs and verb_of(theirs) not in ("lasting", "pay", "do", "either"))
        if verb_of(theirs) == "may":
            require(list(theirs["may"]) == ["do"])
            theirs = {"may": {"cost": theirs["may"]["do"]}}
        asked = {**last, "have": {**last["have"], "do": [*first, {**theirs, "as": "they_did"}]}}
        if "if" in last:
            return [*earlier, *provided(asked.pop("if"), revise([{key: last[key] for key in ("have",)}]))]
        return [*earlier, asked, *provided({"did": "they_did"} if did else {"not": {"did": "they_did"}}, steps)]

    return follows(revise)


def _instead(condition: Any, other: Callable[[Steps], Steps]) -> Sentence:
    def revise(before: Steps) -> Steps:
        require(all(verb_of(step) not in ("may", "pick") for step in before))
        return [{"branch": {"if": condition, "then": other(before), "else": before}}]

    return follows(revise)


def _in_place(steps: Steps) -> Callable[[Steps], Steps]:
    def other(before: Steps) -> Steps:
        require(len(before) == 1 and verb_of(before[0]) == verb_of(steps[0]))
        return steps

    return other


def _prevents_instead(amount: int) -> Callable[[Steps], Steps]:
    def other(before: Steps) -> Steps:
        require(len(before) == 1 and "lasting" in before[0])
        shield = before[0]["lasting"]
        if "capacity" in shield:
            return [{"lasting": {**shield, "capacity": amount}}]
        (ability,) = shield["abilities"]
        require([verb_of(step) for step in ability.get("do", [])] == ["prevent"])
        return [{"lasting": {**shield, "abilities": [{**ability, "do": [{"prevent": {"amount": amount}}]}]}}]

    return other


def _waiting(before: Steps) -> tuple[str, Piece]:
    verb = verb_of(before[-1])
    require(verb in ("next_attack", "next_card") and "if" not in before[-1])
    return verb, before[-1][verb]


def _given(predicate: Predicate, until: str, condition: Any = None) -> Steps:
    abilities = only_while(condition, predicate(THIS)) if condition else predicate(THIS)
    return [step for each in abilities for step in given_to_it(each, until)]


def _next_instead(predicate: Predicate) -> Callable[[Steps], Steps]:
    def other(before: Steps) -> Steps:
        verb, effect = _waiting(before)
        require(len(before) == 1 and len(effect["do"]) == 1)
        return [{verb: {**effect, "do": _given(predicate, effect["do"][0]["modify"]["until"])}}]

    return other


def _next_if(attribute: Piece | None, feature: Piece | None, predicate: Predicate, words: list[str]) -> Sentence:
    """What the next card is may be declared only after the effect has taken hold, so the card itself keeps asking."""

    def revise(before: Steps) -> Steps:
        verb, effect = _waiting(before)
        condition, steps = {"exists": {"is": "this", **(attribute or feature or {})}}, effect["do"]
        if "instead" in words:
            require(len(steps) == 1)
            change = {key: value for key, value in steps[0]["modify"].items() if key not in ("cards", "until")}
            steps = given_to_it({"static": change, "if": {"not": condition}}, THIS_ATTACK)
        return [*before[:-1], {verb: {**effect, "do": [*steps, *_given(predicate, THIS_ATTACK, condition)]}}]

    return follows(revise)


def _hit(more: Steps | None) -> Sentence:
    def marked(piece: Any) -> Any:
        if isinstance(piece, list):
            return [*piece[:-1], marked(piece[-1])]
        verb = verb_of(piece)
        if verb == "deal":
            require("from" in piece[verb] and "kind" not in piece[verb])
            hit = {**piece, verb: {**piece[verb], "kind": "hit"}}
            return {"do": [{**hit, "as": "has_hit"}, *provided({"did": "has_hit"}, more)]} if more else hit
        require(verb in ("may", "for_each", "do"))
        return {
            **piece,
            verb: marked(piece[verb]) if verb == "do" else {**piece[verb], "do": marked(piece[verb]["do"])},
        }

    return follows(marked)


def _destroy_the_dealer() -> Sentence:
    """ "Destroy the dagger" is part of what may be done."""

    def appended(steps: Steps) -> Steps:
        *earlier, last = steps
        verb = verb_of(last)
        if verb == "deal":
            doom = {"destroy": last[verb]["from"]}
            return [*earlier, {"do": [{verb: last[verb]}, doom], "if": last["if"]}] if "if" in last else [*steps, doom]
        if verb == "do" and verb_of(last["do"][0]) == "deal":
            return [*earlier, {**last, "do": [*last["do"], {"destroy": last["do"][0]["deal"]["from"]}]}]
        require(verb in ("may", "for_each"))
        return [*earlier, {**last, verb: {**last[verb], "do": appended(last[verb]["do"])}}]

    return follows(appended)


def _otherwise(before: Steps, steps: Steps) -> Steps:
    """After an effect with no condition, it means that the effect failed (rule 1.8.4a)."""
    is_plain = "if" not in before[-1] and verb_of(before[-1]) != "may"
    return _by_you(before, steps, did=False) if is_plain else shared.otherwise(steps)(before)


grammar.define(
    "sentence",
    {
        "if you do , <steps>": None,
        "if/when you do , <steps>": _if_you_do,
        "if/when you do , it <predicates>": _played_so,
        "if you don't/can't , <steps>": lambda steps: _if_you_do(steps, did=False),
        "if they do , <steps>": lambda steps: _if_they(steps, did=True),
        "if they don't , <steps>": lambda steps: _if_they(steps, did=False),
        "if <condition> , (<steps> instead|instead <steps>)": lambda condition, one, other: _instead(
            condition, _in_place(one or other)
        ),
        "if <condition> , instead prevent [the next] <NUMBER>": lambda condition, amount: _instead(
            condition, _prevents_instead(amount)
        ),
        "if <condition> , instead it <predicates>": lambda condition, predicate: _instead(
            condition, _next_instead(predicate)
        ),
        "if it (is/'s <attribute>|has <feature>) , [instead] it <predicates> <ALL>": _next_if,
        "otherwise , <steps>": lambda steps: follows(lambda before: _otherwise(before, steps)),
        "that is a hit [and <steps>]": _hit,
        "destroy the dagger(s)": _destroy_the_dealer,
    },
)
