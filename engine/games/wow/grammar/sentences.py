"""Whole sentences: payment powers, quests, modes, and the keywords that take more than a number."""

from dataclasses import replace
from typing import Any

from engine.games.wow.grammar.amounts import X
from engine.games.wow.grammar.completing import ONGOING
from engine.games.wow.grammar.finishing import MODES, plain_query
from engine.text.drafts import Draft, Sentence, follows, has_abilities, has_extras, has_keywords, own_effect_has
from engine.text.english.continuous import only_while
from engine.text.english.sentences import if_done
from engine.text.grammar import Grammar
from engine.text.meanings import THIS, Noun, Piece, on_condition, require, verb_of

grammar = Grammar()
Steps = list[Piece]

# The keyword Finishing Move.
_COMBOS = {"choose": {"type": "combo", "zone": "graveyard", "owner": "you"}, "count": X}
_FINISHING_COST = [{"require": {"at_most": [X, 5]}}, {"put": {"cards": _COMBOS, "to": "removed"}}]


def _ongoing(draft: Draft) -> Draft:
    """What follows works only in play (305.2a), so `completing` checks that it adds nothing to the card's effect."""
    return replace(has_extras({ONGOING: list(draft.abilities)})(draft), latest=(), last_steps=0)


def _reward(steps: Steps) -> Sentence:
    def read(draft: Draft) -> Draft:
        require(draft.ability.get("_quest") and not draft.ability["do"])
        return replace(draft.with_ability({**draft.ability, "do": steps}), last_steps=len(steps))

    return read


def _at_a_paragraph(sentence: Sentence) -> Sentence:
    """Inside a paragraph, the same words would delay an effect."""

    def read(draft: Draft) -> Draft:
        require(not draft.in_paragraph)
        return sentence(draft)

    return read


def _modes(modes: list[Steps], **how_many: Any) -> Steps:
    require(len(modes) > 1)
    return [{MODES: {"of": modes, **how_many}}]


def _both_if(condition: Any) -> Sentence:
    def revise(before: Steps) -> Steps:
        require(
            verb_of(before[-1]) == MODES and list(before[-1][MODES]) == ["of"] and len(before[-1][MODES]["of"]) == 2
        )
        return [*before[:-1], {MODES: {**before[-1][MODES], "up_to": {"if": condition, "then": 2, "else": 1}}}]

    return follows(revise)


def _for_heroes(query: Piece, sentence: Sentence) -> Sentence:
    """The card has these powers only while its controller's hero has the trait (206.1c)."""
    condition = {"exists": {"is": "you", **query}}

    def read(draft: Draft) -> Draft:
        after, count = sentence(replace(draft, in_paragraph=False)), len(draft.abilities)
        new, keywords = after.abilities[count:], after.keywords[len(draft.keywords) :]
        require(after.abilities[:count] == draft.abilities and not any("play" in each for each in new))
        new += [{"static": {"keywords": keywords}}] if keywords else []
        abilities = [*draft.abilities, *only_while(condition, new)]
        return replace(after, abilities=abilities, keywords=draft.keywords)

    return read


def _inspires(noun: Noun, words: list[str]) -> list[Piece]:
    """ "Armor and item" is one of each, and "armor or item" one in all."""
    require(not noun.plural and not noun.other)
    if "and" in words:
        return [{"inspire": plain_query({"type": word})} for word in noun.query["type"]]
    return [{"inspire": plain_query(noun.query)}]


def _instead_of_its_cost(cost: Steps, card: Noun) -> Piece:
    require(card.path == THIS.path)
    return {"alternative_cost": cost}


def _free_if(card: Noun, condition: Any) -> Piece:
    return on_condition(_instead_of_its_cost([], card), condition)


def _to_complete(restriction: Piece | None, cost: Steps) -> Sentence:
    return has_abilities({"activate": cost, "do": [], "_quest": True, **(restriction or {})})


def _to_play(restriction: Piece) -> Sentence:
    require(list(restriction) in (["if"], ["timing"]))
    return own_effect_has({"if": restriction.get("if", [{"turn_of": "you"}])})


grammar.define(
    "restriction",
    {
        "on/during your turn": {"timing": "your turn"},
        "on/during an opponent 's turn": {"if": [{"turn_of": "opponents"}]},
    },
)
grammar.define(
    "ability",
    {
        "<costs> : <steps>": None,
        "[<restriction> :] <costs> >>> <steps>": lambda restriction, cost, steps: {
            "activate": cost,
            "do": steps,
            **(restriction or {}),
        },
        "death rattle : <steps>": lambda steps: {
            "when": [{"event": "graveyard", "subject": "this"}],
            "zone": "graveyard",
            "do": steps,
        },
        "you may <costs> rather than pay/play <card_s> cost": _instead_of_its_cost,
        "you may play <definite> without paying its/his/her cost if <condition>": _free_if,
    },
)
grammar.define(
    "mode_list",
    {
        "<steps> ; or <steps>": lambda *modes: list(modes),
        "<steps> ; <mode_list>": lambda steps, rest: [steps, *rest],
    },
)
grammar.define(
    "open_step",
    {
        "choose <number> [-/:/;]": None,
        "choose one : <mode_list>": _modes,
        "choose one or both/more : <mode_list>": lambda modes: _modes(modes, up_to=len(modes)),
    },
)
grammar.define(
    "trait",
    {
        "<type> [hero]": lambda word: {"type": word},
        "<adjective> [hero]": lambda query: _class_of(query),
        "loyal hero": {"not": {"type": "traitor"}},
    },
)


def _class_of(query: Piece) -> Piece:
    require(str(query.get("type")).endswith(" icon"))
    return {"type": query["type"].removesuffix(" icon")}


grammar.define(
    "sentence",
    {
        "ongoing": lambda: _ongoing,
        "finishing move": lambda: own_effect_has({"cost": _FINISHING_COST}),
        "x can't be more than <NUMBER>": lambda most: own_effect_has({"cost": [{"require": {"at_most": [X, most]}}]}),
        "inspire : <nominal> <ALL>": lambda noun, words: has_keywords(_inspires(noun, words)),
        "sabotage : <nominal>": lambda noun: has_keywords([{"sabotage": plain_query(noun.query)}]),
        "<cost> or <cost> >>> <steps>": lambda first, second, steps: has_abilities(
            *({"activate": cost, "do": steps} for cost in (first, second))
        ),
        "diplomacy : <nominal>": lambda noun: has_keywords([{"diplomacy": plain_query(noun.query)}]),
        "[<restriction> ,/:] <costs> to complete this quest/card": _to_complete,
        "reward : <steps>": _reward,
        "at end of turn , <steps>": lambda steps: _at_a_paragraph(
            has_abilities({"when": [{"event": "turn end"}], "do": steps})
        ),
        "if <condition> , you may choose/do both": _both_if,
        "<trait> : <sentence>": _for_heroes,
        "play this only if/while <condition>": None,
        "play [this] only <restriction>": _to_play,
        "as an additional cost to play [this ability/ally/armor/item/weapon] , <costs>": lambda cost: own_effect_has(
            {"cost": cost}
        ),
        "as a cost to place this quest/location face up , <costs>": lambda cost: own_effect_has({"cost": cost}),
        "if he/they do/does , <steps>": lambda steps: follows(if_done(steps)),
    },
)
