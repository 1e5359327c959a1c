"""Whole sentences, and which of their readings a kind of card allows.

"This gets +1{p}" is a static ability on an attack or a permanent, and an effect on a card that resolves.
"""

from dataclasses import replace
from typing import Any

from engine.games.fab.grammar.continuous import UNDATED, rule
from engine.games.fab.grammar.nouns import is_this
from engine.games.fab.terms import THIS_ATTACK
from engine.text import drafts
from engine.text.drafts import Draft, Sentence, ability_has, follows, has_abilities
from engine.text.english import sentences as shared
from engine.text.english.continuous import Predicate, only_while, per
from engine.text.english.sequences import Steps, have, may
from engine.text.grammar import Grammar
from engine.text.meanings import THIS, Noun, Piece, moved, nouns_in, on_condition, pieces_in, require, verb_of
from engine.text.printed import Printed

grammar = Grammar()

_PERMANENTS = {"affliction", "ally", "ash", "aura", "equipment", "figment", "item", "landmark"}
_PLAYABLE = {"action", "instant", "attack reaction", "defense reaction"}


def is_playable(card: Printed) -> bool:
    return not _PLAYABLE.isdisjoint(card.types)


def resolves(card: Printed) -> bool:
    """Whether it has its effect and is gone, unlike an attack or a permanent."""
    return is_playable(card) and "attack" not in card.types and _PERMANENTS.isdisjoint(card.types)


def stated_zone(ability: Piece) -> Any:
    """Where its cost or its condition says that the card is (rule 1.7.4b)."""
    if any(isinstance(noun := step.get("discard"), Noun) and is_this(noun) for step in ability.get("activate", [])):
        return "hand"
    queries = (piece["exists"] for piece in pieces_in(ability.get("if")) if isinstance(piece.get("exists"), dict))
    return next(
        (
            query["zone"]
            for query in queries
            if isinstance(query.get("is"), Noun) and is_this(query["is"]) and "zone" in query
        ),
        None,
    )


def _goes_on(draft: Draft) -> bool:
    """Whether the paragraph so far is an ability with steps."""
    return draft.in_paragraph and len(draft.latest) == 1 and bool(draft.ability.get("do"))


def _is_undated(steps: Steps) -> bool:
    return all(UNDATED in step or (verb_of(step) == "do" and _is_undated(step["do"])) for step in steps)


def _has_open_modes(draft: Draft) -> bool:
    steps = draft.ability.get("do", []) if len(draft.latest) == 1 else []
    return bool(steps) and verb_of(steps[-1]) == "modes"


def _waits(step: Piece) -> bool:
    """Whether it ends in a delayed trigger, which a sentence that speaks of its cards goes on with."""
    if verb_of(step) == "do":
        return _waits(step["do"][-1])
    return verb_of(step) == "lasting" and "when" in step["lasting"]["abilities"][0]


def does(steps: Steps) -> Sentence:
    def read(draft: Draft) -> Draft:
        if not _goes_on(draft):
            require(not _has_open_modes(draft) and (resolves(draft.card) or not _is_undated(steps)))
            require(resolves(draft.card) or "attack" in draft.card.types or "evo" in draft.card.types)
            return drafts.does(steps)(replace(draft, in_paragraph=False))
        last = draft.ability["do"][-1]
        require("'kind': 'hit'" not in repr(last) or verb_of(steps[0]) != "destroy")  # That has a rule of its own.
        if _waits(last) and any(noun.how in ("pronoun", "outcome") for noun, _ in nouns_in(steps)):
            return follows(lambda before: shared.at_the_end(before, lambda end: [*end, *steps]))(draft)
        return drafts.does(steps)(draft)

    return read


def _mode(steps: Steps) -> Sentence:
    def read(draft: Draft) -> Draft:
        require(_has_open_modes(draft) and not draft.in_paragraph)
        return drafts.does(steps)(draft)

    return read


def _is_about_playing_it(ability: Piece) -> bool:
    rules = [*ability.get("can", []), *ability.get("cannot", [])]
    subjects = [getattr(pattern.get("subject"), "noun", None) for pattern in rules]
    return ("costs" in ability and "cards" not in ability) or any(each and is_this(each) for each in subjects)


def stands(abilities: list[Piece]) -> Sentence:
    def read(draft: Draft) -> Draft:
        require(not any("_names" in each for each in abilities))
        is_own = all(map(_is_about_playing_it, abilities))
        require(is_own or not _goes_on(draft))
        if resolves(draft.card) and not is_own:
            require(
                all(
                    "zone" in each or "'defending'" in repr(each) or "'prevent'" in repr(each.get("cannot"))
                    for each in abilities
                )
            )
        return has_abilities(*abilities)(draft)

    return read


def _triggers(ability: Piece) -> Sentence:
    def read(draft: Draft) -> Draft:
        # On a card that resolves, "at the beginning of the end phase" is an effect that waits.
        waits = all(
            each["event"] in ("end phase", "combat chain closes", "chain link resolves")
            for each in ability.get("when", [{"event": ""}])
        )
        continues = _goes_on(draft) and "when" not in draft.ability and "play" not in draft.ability
        require(not waits or "zone" in ability or "if" in ability or not (resolves(draft.card) or continues))
        # "While this is in your arsenal, …" goes for the rest of its paragraph.
        if draft.in_paragraph and "if" in draft.ability and (zone := stated_zone(draft.ability)):
            require("if" not in ability and "when" in ability)
            return has_abilities({**ability, "if": draft.ability["if"], "zone": zone})(draft)
        return has_abilities(ability)(draft)

    return read


def _keywords(keywords: list[Any]) -> Sentence:
    """Go again belongs to the ability that it ends, or to the last one of a card that is never played."""

    def read(draft: Draft) -> Draft:
        is_ability = len(draft.latest) == 1 and "activate" in draft.ability
        if keywords == ["go again"] and is_ability and (draft.in_paragraph or not is_playable(draft.card)):
            return ability_has({"keywords": ["go again"]}, "activate")(draft)
        return drafts.has_keywords(keywords)(draft)

    return read


def _activated(limit: int | None, timing: str, cost: Steps, body: Piece) -> Piece:
    return {
        "activate": cost,
        **({"timing": timing} if timing != "action" else {}),
        **({"limit": limit} if limit else {}),
        **body,
    }


def _offers(kind: str, cost: Steps) -> Sentence:
    return has_abilities({kind: cost})


def _with_x(steps: Steps, value: Any) -> Steps:
    """It is worked out as late as it can be: inside any condition, offer or trigger that has steps of its own."""
    first = steps[0]
    waits = verb_of(first) == "lasting" and "'do': [{'prevent': {}}]" not in repr(first) and "'do'" in repr(first)
    require("'x'" in repr(first) and (len(steps) > 1 or not ("if" in first or "may" in first or waits)))
    measured = {"measure": {"value": value}, "as": "x"}
    return [measured | ({UNDATED: True} if _is_undated(steps) else {}), *steps]


def substituted(piece: Any, value: Any) -> Any:
    if isinstance(piece, dict):
        return {key: substituted(each, value) for key, each in piece.items()}
    if isinstance(piece, list):
        return [substituted(each, value) for each in piece]
    return value if isinstance(piece, str) and piece == "x" else piece


def _counters_run_out(steps: Steps) -> Sentence:
    def read(draft: Draft) -> Draft:
        name = draft.ability.get("on_entry", [{}])[0].get("counters", {}).get("name")
        require(name)
        return has_abilities({"when_state": {"equal": [{"counters": name}, 0]}, "do": steps})(draft)

    return read


def _state_trigger(fact: Any, steps: Steps, words: list[str]) -> Piece:
    require("no" in words[: words.index(",")])
    return {"when_state": fact, "do": steps}


def _evolves(noun: Noun, more: Noun | None) -> Sentence:
    base = moved(noun.having(how="a").narrowed({"controller": "you", "permanent": True}))
    return does([{"transform": {"cards": [base, moved(more)] if more else base}}])


def _material(noun: Noun | None, predicate: Predicate) -> list[Piece]:
    return [
        {**each, "zone": "under"}
        for each in predicate(Noun("each", {"is": "this.host", **(noun.query if noun else {})}))
    ]


def _cheaper(change: Piece) -> Sentence:
    def read(draft: Draft) -> Draft:
        if "less" in change:
            return ability_has(change, "activate")(draft)
        return ability_has({"activate": [{"pay": change["more"]}]}, "activate")(draft)

    return read


def _they(player: Noun, steps: Steps, words: list[str]) -> Steps:
    require(words[0] in ("they", "opponents") and verb_of(steps[0]) != "measure")
    return have(player, steps)


def _on_its_link(abilities: list[Piece]) -> Sentence:
    """For an ability that an attack is given."""

    def read(draft: Draft) -> Draft:
        require(not draft.card.types and all(list(each) == ["cannot"] for each in abilities))
        is_active = {"exists": {"is": "active_link", "all": ["this"]}}
        return has_abilities(*only_while(is_active, abilities))(draft)

    return read


def _modes(details: Piece) -> Steps:
    return [{"modes": {"of": [], **details}}]


grammar.define("limit", {"once per turn": 1, "twice per turn": 2, "thrice per turn": 3})
grammar.define(
    "timing",
    {
        "action": "action",
        "instant": "instant",
        "attack reaction": "attack reaction",
        "defense reaction": "defense reaction",
    },
)
grammar.define(
    "body",
    {
        "<steps>": lambda steps: {"do": steps},
        "attack": {"keywords": ["attack"], "do": []},
    },
)
grammar.define(
    "ability",
    {
        "<costs> : <steps>": None,
        "[<limit>] <timing> - <costs> : <body>": _activated,
        "when <fact> , <steps> <ALL>": _state_trigger,
        "while/if <condition> , <trigger> , <steps>": lambda condition, trigger, steps: on_condition(
            {**trigger, "do": steps}, condition
        ),
    },
)
grammar.define(
    "standing",
    {
        "<standing> , where x is <value>": substituted,
        "ward/spellvoid x , where x is <value> <ALL>": lambda value, words: [
            {"static": {"keyword_values": {words[0]: value}}}
        ],
        "during your (turn|action phase) , <lasts> <ALL>": lambda abilities, words: only_while(
            {"turn_of": "you"} | ({"during": "action phase"} if words[2] == "action" else {}), abilities
        ),
        "while this is under (an object|a <described>) , that object/permanent <predicates>": _material,
        "while this is in your arsenal , you may defend with it": [
            {"can": [{"event": "defend", "subject": "this"}], "zone": "arsenal"}
        ],
        "this can/may only (attack|defend an attack) if <condition> <ALL>": lambda condition, words: only_while(
            {"not": condition}, rule("cannot", THIS, {"event": words[3]})
        ),
    },
)
grammar.define(
    "steps",
    {
        "<steps> [,] where x is <value>": _with_x,
    },
)
grammar.define(
    "open_step",
    {
        "choose <number> [-/:/;]": lambda count: _modes({"count": count}),
        "choose <NUMBER> or both ;": lambda _: _modes({"up_to": 2}),
        "for each <described> , <steps>": None,
        "if <condition> , choose <NUMBER> , or else choose <NUMBER> ;": lambda condition, one, other: _modes(
            {"count": {"if": condition, "then": one, "else": other}}
        ),
        "<player> <steps> <ALL>": _they,
        "you may choose to <steps>": may,
    },
)
grammar.define(
    "sentence",
    {
        "<keywords>": _keywords,
        "<ability>": _triggers,
        "<standing>": stands,
        "[then [,]] <steps>": does,
        "- <steps>": _mode,
        "use/activate [this ability] only <restriction>": None,
        "activate this [ability] only <restriction>": lambda part: ability_has(part, "activate"),
        "this ability costs <resources> less [to activate] <per>": lambda less, factor: _cheaper(
            {"less": per(less, factor)}
        ),
        "this ability costs an additional <resources> to activate <per>": lambda more, factor: _cheaper(
            {"more": per(more, factor)}
        ),
        "as an additional cost to play this , you may <costs>": lambda cost: _offers("optional_cost", cost),
        "you may <costs> rather than pay this 's cost": lambda cost: _offers("alternative_cost", cost),
        "<lasts> this chain link": _on_its_link,
        "- <trigger> , <steps>": lambda trigger, steps: _mode(
            [{"modify": {"abilities": [{**trigger, "do": steps}], "until": THIS_ATTACK}}]
        ),
        "when it has none , destroy it": lambda: _counters_run_out([{"destroy": "this"}]),
        "if you have [a] <nominal> equipped , transform it [and <indefinite>] into this , then equip this": _evolves,
    },
)
