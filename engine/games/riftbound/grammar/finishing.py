"""The rules on what wording amounts to: what is a target, a trigger's condition or its cost, and where it works."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from engine.games.riftbound.grammar import doubts
from engine.games.riftbound.grammar.contexts import as_meant
from engine.games.riftbound.grammar.nouns import ONE_BATTLEFIELD, chosen
from engine.text.english.sequences import with_condition_lifted
from engine.text.meanings import (
    CARD,
    OPPONENTS,
    PLACE,
    THIS,
    YOU,
    Fitting,
    Noun,
    Piece,
    as_list,
    nouns_in,
    require,
    rewritten,
    verb_of,
)

_FOR_PLAYING = ("accelerate", "action", "ambush", "hidden", "quick-draw", "reaction")
_ABOUT_OWN_COST = ("costs", "optional_cost", "alternative_cost")


def finished(ability: Piece, types: Collection[str]) -> Piece:
    ability = _with_details(as_meant(ability, types))
    doubts.check(ability, types)
    _check_order(ability.get("do", []))
    if "when" in ability:
        ability = _as_trigger(_zoned(ability), is_battlefield="battlefield" in types)
    elif "replace" in ability:
        ability = chosen(ability)
    elif "static" in ability:
        _check_on_the_board(ability["static"])
    elif "costs" in ability:
        ability = _as_it_will_target(ability)
    elif "play" in ability:
        ability = {**ability, "do": [_with_dependent_targets(_all_at_once(step)) for step in ability["do"]]}
    if "spell" in types:
        is_about_itself = any(key in ability for key in _ABOUT_OWN_COST) and "cards" not in ability
        is_about_itself |= all(_is_own_countering(each) for each in ability.get("cannot", [{}]))
        require("play" in ability or is_about_itself or "zone" in ability)
    elif "play" in ability:
        require(not ability["do"] or ability.get("_as_played"))
    return ability


def _with_details(ability: Piece) -> Piece:
    selectors = {noun.key for noun, around in nouns_in(ability) if not around}
    queries = (piece.get(key) for _, piece in doubts.pieces(ability) for key in ("exists", "count"))
    asked_about = {each.noun.key for each in queries if isinstance(each, Fitting)}

    def detailed(noun: Noun) -> Noun:
        require(noun.plural or "together" not in noun.options)
        if noun.is_definite:
            return noun
        is_spell = noun.query.get("type") == "spell" and noun.query.keys().isdisjoint({"zone", "is"})
        if is_spell and noun.key in selectors | asked_about:
            return noun.narrowed({"on_chain": "card"})
        if noun.key not in selectors:
            return noun
        if ONE_BATTLEFIELD not in noun.query or not noun.plural:
            return noun
        if noun.how == "each":  # "All units at a battlefield" targets the battlefield.
            place = Noun("a", {"type": "battlefield"}, kinds=(PLACE,), at=noun.at, clause=noun.clause)
            return noun.having(query={**noun.query, "at": place})
        together = [*as_list(noun.options.get("together", [])), {"same": "them.location"}]
        return noun.having(options={**noun.options, "together": together})

    detailed_ability: Piece = rewritten(ability, detailed)
    return detailed_ability


def _check_on_the_board(change: Piece) -> None:
    """A static ability reaches only the board, where the keywords for playing a card do nothing."""
    subject = change.get("cards")
    require(not isinstance(subject, Noun) or "spell" not in subject.types)
    require(all(isinstance(each, str) and each not in _FOR_PLAYING for each in change.get("keywords", ())))


def _as_it_will_target(change: Piece) -> Piece:
    """A cost is worked out before the card has its targets."""
    cards = change.get("cards")
    if not isinstance(cards, Fitting) or "targets" not in cards.noun.query.get("has", ()):
        return change
    query = {key: value for key, value in cards.noun.query.items() if key != "has"}
    targets = cards.noun.query["has"]["targets"]
    return {**change, "cards": Fitting(cards.noun.having(query=query)), "targeting": targets}


def _with_dependent_targets(step: Piece) -> Piece:
    """Text that depends on a keyword or a cost is not there without it, and so has no target (727.1.b)."""
    condition = step.get("if")
    if not isinstance(condition, dict) or condition.keys().isdisjoint({"level", "legion", "paid"}):
        return step
    dependent: Piece = rewritten(
        step, lambda noun: noun.having(options={**noun.options, "if": condition}) if noun.how == "a" else noun
    )
    return dependent


def _all_at_once(step: Piece) -> Piece:
    """Where each player kills a card, they choose in turn, and the cards die together."""
    if "have" not in step or step["have"]["who"].how != "each" or len(step["have"]["do"]) != 1:
        return step
    (own,) = step["have"]["do"]
    noun = own.get("kill")
    if list(own) != ["kill"] or noun.is_definite or not isinstance(theirs := noun.query.get("controller"), Noun):
        return step
    require(theirs.how == "pronoun")
    picks = noun.having(how="choose", query={**noun.query, "controller": "you"})
    rest = {key: value for key, value in step.items() if key != "have"}
    return {"kill": {"each_picks": picks, "who": step["have"]["who"]}, **rest}


def _zoned(trigger: Piece) -> Piece:
    """A trigger works in a hand if it is for being discarded, and in the trash if it takes its card from there."""
    own = [each["event"] for each in trigger["when"] if doubts.is_this(each.get("subject"))]
    if "discard" in own:
        return {**trigger, "zone": "hand" if len(trigger["when"]) == 1 else ["play", "hand"]}
    zones = [noun.query["zone"] for noun, _ in nouns_in(trigger) if noun.path == THIS.path and "zone" in noun.query]
    return {**trigger, "zone": zones[0]} if zones and not own else trigger


def _is_own_countering(pattern: Piece) -> bool:
    return pattern.get("event") == "counter" and doubts.is_this(pattern.get("subject"))


def _as_trigger(trigger: Piece, is_battlefield: bool) -> Piece:
    """An "if" straight after the event is part of the condition (383.2.a.1)."""
    first, *later = trigger["do"]
    if "_leading" in first:
        return _as_trigger(with_condition_lifted(trigger), is_battlefield)
    if is_battlefield and any("player" in each and each["player"].noun.path != YOU.path for each in trigger["when"]):
        # Whose "friendly" is depends on who acts.
        require(all(noun.path != YOU.path for noun, _ in nouns_in(trigger)))
        require(all(noun.path != OPPONENTS.path for noun, _ in nouns_in(trigger["do"])))
        if list(first) == ["have"] and first["have"]["who"].how == "pronoun" and not later:
            trigger = {**trigger, "controlled_by": "actor", "do": first["have"]["do"]}
    return up_front({**trigger, "do": [_all_at_once(step) for step in trigger["do"]]})


def up_front(trigger: Piece) -> Piece:
    """A leading "you may", and the cost in "do this to do that", are settled as it is finalized (383.3.a, b)."""
    first, *later = trigger["do"]
    if "_to" in first and "if" not in first:
        offer = first["may"]
        choice = {"optional": True} if first["_to"] == "may" else {}
        return {**trigger, **choice, "cost": offer["cost"], "do": [*offer["do"], *later]}
    if list(first) != ["may"] or "else" in first["may"]:
        return trigger
    cost, steps = first["may"].get("cost"), first["may"]["do"]
    if cost:
        if verb_of(cost[0]) == "pay" or "as" in cost[0]:
            return trigger
        steps = [{**cost[0], "as": "accepted"}, {"do": steps, "if": {"did": "accepted"}}]
    return {**trigger, "optional": True, "do": [*steps, *later]}


def _check_order(steps: list[Piece]) -> None:
    """A card that an effect plays waits until the effect is over, so its later steps cannot act on that card."""
    has_played = False
    for step in _simple_steps(steps):
        if has_played:
            require(not any(noun.how == "pronoun" and noun.kinds == (CARD,) for noun, _ in nouns_in(step)))
        has_played |= verb_of(step) in ("play", "play_token")


def _simple_steps(steps: list[Piece]) -> Iterator[Piece]:
    for step in steps:
        verb = verb_of(step)
        body: Any = step[verb]
        if verb in ("may", "have", "branch", "for_each"):
            for key in ("cost", "do", "then", "else"):
                yield from _simple_steps(body.get(key, []))
        elif verb == "do":
            yield from _simple_steps(body)
        elif verb not in ("do_this", "lasting"):
            yield step
