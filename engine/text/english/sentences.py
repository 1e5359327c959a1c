"""Whole sentences: those that begin an ability, and those that go on from the one before."""

from typing import Any

from engine.text.drafts import Revision, ability_has, does, follows, has_abilities, has_keywords, own_effect_has
from engine.text.english.sequences import Steps, provided, without_condition
from engine.text.grammar import Grammar
from engine.text.meanings import Piece, as_list, require, verb_of

grammar = Grammar()
_WITHOUT_OUTCOME = ("pay", "lasting", "either", "modes", "branch", "for_each", "repeat", "shuffle", "name")


def at_the_end(steps: Steps, revise: Revision) -> Steps:
    """Revise the last step, looking inside the conditions, players and delays that the sentence put round it."""
    *before, last = steps
    verb = verb_of(last)
    if verb == "do":
        return [*before, {**last, "do": at_the_end(last["do"], revise)}]
    if verb == "have":
        return [*before, {**last, "have": {**last["have"], "do": at_the_end(last["have"]["do"], revise)}}]
    if verb == "lasting" and len(abilities := last["lasting"]["abilities"]) == 1 and "when" in abilities[0]:
        delayed = {**abilities[0], "do": at_the_end(abilities[0]["do"], revise)}
        return [*before, {**last, "lasting": {**last["lasting"], "abilities": [delayed]}}]
    if "if" in last:
        bare = {key: value for key, value in last.items() if key not in ("if", "_leading")}
        return [*before, *provided(last["if"], revise([bare]), leading="_leading" in last)]
    return [*before, *revise([last])]


def _as_done(step: Piece, steps: Steps, did: bool) -> Steps:
    require(verb_of(step) not in _WITHOUT_OUTCOME)
    name = step.get("as", "done")
    return [{**step, "as": name}, *provided({"did": name} if did else {"not": {"did": name}}, steps)]


def if_done(steps: Steps, did: bool = True) -> Revision:
    """ "If you do" makes what a "you may" offered its cost, which must be paid in full."""

    def revise(last: Steps) -> Steps:
        (step,) = last
        if verb_of(step) != "may":
            return _as_done(step, steps, did)
        offer = step["may"]
        if not did:
            require("else" not in offer)
            return [{"may": {**offer, "else": steps} if "cost" in offer else {"cost": offer["do"], "else": steps}}]
        if "cost" in offer:
            return [{"may": {**offer, "do": at_the_end(offer["do"], revise) if "do" in offer else steps}}]
        first, *others = offer["do"]
        if others:
            return [{"may": {"cost": [first], "do": at_the_end(others, revise)}}]
        return [{"may": {"cost": [first], "do": steps}}]

    return lambda before: at_the_end(before, revise)


def otherwise(steps: Steps) -> Revision:
    def revise(before: Steps) -> Steps:
        *earlier, last = before
        if "if" not in last:
            require(verb_of(last) == "may" and "cost" in last["may"])
            return if_done(steps, did=False)(before)
        then = without_condition(last)
        require(all(verb_of(each) != "may" for each in then))
        return [*earlier, {"branch": {"if": last["if"], "then": then, "else": steps}}]

    return revise


def instead(condition: Any, steps: Steps) -> Revision:
    def revise(before: Steps) -> Steps:
        require(len(before) == 1 and verb_of(before[0]) not in ("may", "pick"))
        return [{"branch": {"if": condition, "then": steps, "else": before}}]

    return revise


def _by_you(before: Steps) -> Steps:
    require(verb_of(before[-1]) != "have" or before[-1]["have"]["who"].path == "you")
    return before


grammar.define(
    "keywords",
    {
        "<keyword>": lambda keyword: [keyword],
        "<keyword> , <keywords>": lambda keyword, rest: [keyword, *rest],
    },
)
grammar.define(
    "ability",
    {
        "<trigger> , <steps>": lambda trigger, steps: {**trigger, "do": steps},
        "<costs> : <steps>": lambda cost, steps: {"activate": cost, "do": steps},
    },
)
grammar.define(
    "restriction",
    {
        "once per/each turn": {"limit": 1},
        "if/while <condition>": lambda condition: {"if": as_list(condition)},
        "on/during your turn": {"if": [{"turn_of": "you"}]},
    },
)
grammar.define(
    "sentence",
    {
        "<keywords>": has_keywords,
        "<ability>": has_abilities,
        "<standing>": lambda abilities: has_abilities(*abilities),
        "[then [,]] <steps>": does,
        "if you do , <steps>": lambda steps: follows(lambda before: if_done(steps)(_by_you(before))),
        "if you don't/can't , <steps>": lambda steps: follows(lambda before: if_done(steps, False)(_by_you(before))),
        "otherwise , <steps>": lambda steps: follows(otherwise(steps)),
        "if <condition> , (<steps> instead|instead <steps>)": lambda condition, one, other: follows(
            instead(condition, one or other)
        ),
        "use/activate [this ability] only <restriction>": lambda part: ability_has(part, "activate"),
        "play this only if/while <condition>": lambda condition: own_effect_has({"if": as_list(condition)}),
        "as an additional cost to play this , <costs>": lambda cost: own_effect_has({"cost": cost}),
    },
)
grammar.define(
    "open_step",
    {
        "choose <number> [-/:/;]": lambda count: [{"modes": {"of": [], "count": count}}],
    },
)
