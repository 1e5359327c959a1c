"""Riftbound's keywords with their costs, its dependent abilities, and the sentences that amend the one before."""

from dataclasses import replace
from typing import Any

from engine.games.riftbound.grammar.nouns import ME
from engine.text.drafts import (
    Draft,
    Sentence,
    ability_has,
    does,
    follows,
    has_abilities,
    has_keywords,
    in_order,
    own_effect_has,
    with_proviso,
)
from engine.text.english.continuous import Predicate, only_while, per
from engine.text.english.sentences import at_the_end, instead
from engine.text.english.sequences import Steps, provided
from engine.text.grammar import Grammar
from engine.text.meanings import (
    Fitting,
    Noun,
    Piece,
    Quoted,
    Span,
    combined,
    moved,
    on_condition,
    require,
    times,
    verb_of,
)

grammar = Grammar()
MARKERS = ("deathknell", "legion", "level", "empowered")
_BEFORE_ALL = Span(0, 1)
_PAID = {"paid": "additional"}


def _marked(keyword: str) -> Sentence:
    return lambda draft: replace(draft, keywords=[*draft.keywords, keyword])


def _plain(steps: Steps) -> Steps:
    """A keyword's cost goes into the script as it stands, so it can have no pronoun."""

    def spelled(value: Any) -> Any:
        if isinstance(value, Noun):
            require(value.how in ("fixed", "choose") and not (value.how == "fixed" and value.query))
            query = spelled(value.query) | ({"not": "this"} if value.other else {})
            return value.path or {"choose": query, **value.options}
        require(not isinstance(value, Fitting))
        if isinstance(value, dict):
            return {key: spelled(each) for key, each in value.items() if not key.startswith("_")}
        return [spelled(each) for each in value] if isinstance(value, list) else value

    plain: Steps = spelled(steps)
    return plain


def _activated(before: Piece | None, cost: Steps, after: Piece | None, steps: Steps) -> Piece:
    return combined({"activate": cost, **(before or {}), "do": steps}, after or {})


def _begins(ability: Piece) -> Sentence:
    return in_order(_marked("legion") if "_legion" in ability else None, has_abilities(ability))


def _deathknell(steps: Steps) -> Sentence:
    dying = Fitting(moved(ME).having(at=_BEFORE_ALL, clause=_BEFORE_ALL))
    ability = {"when": [{"event": "deathknell", "subject": dying}], "do": steps}
    return in_order(_marked("deathknell"), has_abilities(ability))


def _goes_on(steps: Steps) -> Sentence:
    """What follows "do this:" in its paragraph belongs to the reflexive trigger."""

    def read(draft: Draft) -> Draft:
        last = draft.ability.get("do", [])[-1:] if draft.in_paragraph and len(draft.latest) == 1 else []
        if not last or verb_of(last[0]) != "do_this":
            return does(steps)(draft)
        inner = last[0]["do_this"]
        return follows(lambda before: [*before[:-1], {**last[0], "do_this": {**inner, "do": inner["do"] + steps}}])(
            draft
        )

    return read


def _amends(verb: str, part: Piece) -> Sentence:
    """Adds to the last step, which must have this verb."""

    def revise(last: Steps) -> Steps:
        (step,) = last
        if verb_of(step) == "may":
            return [{**step, "may": {**step["may"], "do": at_the_end(step["may"]["do"], revise)}}]
        require(verb_of(step) == verb)
        body = step[verb] if isinstance(step[verb], dict) else {"cards": step[verb]}
        return [{**step, verb: combined(body, part)}]

    return follows(lambda before: at_the_end(before, revise))


def _if_paid(rest: Sentence) -> Sentence:
    def read(draft: Draft) -> Draft:
        require(draft.in_paragraph and "optional_cost" in draft.ability)
        return rest(replace(draft, in_paragraph=False))

    return read


def _optional_cost(condition: Any, cost: Steps) -> Sentence:
    ability = {"optional_cost": cost}
    return has_abilities(on_condition(ability, condition) if condition else ability)


def _in_its_place(condition: Piece, abilities: list[Piece]) -> Sentence:
    """The ability on the line above applies only until this one does."""

    def read(draft: Draft) -> Draft:
        require(len(abilities) == 1 and next(iter(abilities[0])) == next(iter(draft.ability)) and "if" in draft.ability)
        draft = draft.with_ability(on_condition(draft.ability, {"not": condition}))
        return has_abilities(on_condition(abilities[0], condition))(draft)

    return read


def _otherwise_so(condition: Any, predicate: Predicate) -> Sentence:
    """For "If …, they have … instead": the ability before it applies only while this one does not."""

    def read(draft: Draft) -> Draft:
        before = draft.ability
        require(draft.in_paragraph and "if" not in before)
        subject = before.get("static", before).get("cards")
        subject = subject.noun if isinstance(subject, Fitting) else subject
        require(isinstance(subject, Noun) and subject.plural)
        abilities = predicate(subject)
        require(len(abilities) == 1 and _shape(abilities[0]) == _shape(before))
        return has_abilities(on_condition(abilities[0], condition))(
            draft.with_ability(on_condition(before, {"not": condition}))
        )

    return read


def _shape(ability: Piece) -> set[str]:
    return {key for key in ability.get("static", ability) if not key.startswith("_")}


def _own_cost_falls(less: Piece, condition: Any = None) -> Sentence:
    """For "This ability costs less", after an activated ability or a keyword that stands for one."""
    amounts = {name: {"if": condition, "then": amount} for name, amount in less.items()} if condition else less

    def read(draft: Draft) -> Draft:
        if draft.in_paragraph:
            return ability_has({"less": amounts}, "activate")(draft)
        require(draft.keywords and isinstance(draft.keywords[-1], dict))
        return has_abilities({"costs": next(iter(draft.keywords[-1])), "less": amounts})(draft)

    return read


def _if_short(steps: Steps) -> Sentence:
    """After "Channel 2 runes": if fewer were."""

    def revise(before: Steps) -> Steps:
        *earlier, last = before
        require(list(last) == ["channel"])
        short = {"less": ["channeled", last["channel"]["amount"]]}
        return [*earlier, {**last, "as": "channeled"}, *provided(short, steps)]

    return follows(revise)


def _attached(change: Piece) -> Sentence:
    return has_abilities({"static": {"cards": "this.host", **change}})


grammar.define(
    "keyword",
    {
        **dict.fromkeys(MARKERS),
        "level <NUMBER>": None,
        "equip/repeat/flow/empower [-] <costs> <ALL>": lambda cost, words: {words[0]: _plain(cost)},
    },
)
grammar.define(
    "dependency",
    {
        "legion -": ("legion", {"legion": True}),
        "level <NUMBER> -": lambda level: ("level", {"level": level}),
        "empowered -": ("empowered", {"empowered": True}),
    },
)
grammar.define(
    "timing",
    {
        "action -": {"keywords": ["action"]},
        "reaction -": {"keywords": ["reaction"]},
        "legion -": {"if": [{"legion": True}], "_legion": True},
        "reaction , legion -": {"keywords": ["reaction"], "if": [{"legion": True}], "_legion": True},
    },
)
grammar.define("ability", {"<costs> : <steps>": None, "[<speed>] <costs> : [<timing>] <steps>": _activated})
grammar.define("speed", {"action -": {"keywords": ["action"]}, "reaction -": {"keywords": ["reaction"]}})
grammar.define("spend_on", {"(use|spend this energy/power) only": True})
grammar.define(
    "sentence",
    {
        "<ability>": _begins,
        "[then [,]] <steps>": _goes_on,
        "<keywords> <sentence>": lambda keywords, rest: in_order(has_keywords(keywords), rest),
        "deathknell - <effect>": _deathknell,
        "<dependency> <sentence>": lambda marker, rest: in_order(_marked(marker[0]), with_proviso(marker[1]), rest),
        "<dependency> <steps> instead": lambda marker, steps: in_order(
            _marked(marker[0]), follows(instead(marker[1], steps))
        ),
        "<dependency> <lasts> instead": lambda marker, abilities: _in_its_place(marker[1], abilities),
        "if <condition> , they <predicate> instead": _otherwise_so,
        "this deals <number> bonus damage <per>": lambda amount, factor: _amends(
            "deal", {"bonus": times(amount, factor)}
        ),
        "{attached} <keywords>": lambda keywords: _attached({"keywords": keywords}),
        "{attached} <QUOTE>": lambda text: _attached({"abilities": [Quoted(text)]}),
        "[if <condition> ,] you may <costs> as an additional cost to play me/this": _optional_cost,
        "as you play me/this , you may <costs> as an additional cost": lambda cost: _optional_cost(None, cost),
        "as an additional cost to play me/this , you may <costs>": lambda cost: _optional_cost(None, cost),
        "as an additional cost to play this , <costs>": None,
        "as an additional cost to play me/this , <costs>": lambda cost: own_effect_has({"cost": cost}),
        "as you play me/this , name a tag": lambda: own_effect_has({"do": [{"name": "tag"}], "_as_played": True}),
        "if you do , <lasts>": lambda abilities: _if_paid(has_abilities(*only_while(_PAID, abilities))),
        "while <condition> , <ability>": lambda condition, ability: _begins(on_condition(ability, condition)),
        "this ability 's energy cost is reduced by <value>": lambda amount: _own_cost_falls({"energy": amount}),
        "if you do [,] <steps>": lambda steps: _if_paid(does(provided(_PAID, steps))),
        "if you couldn't channel <NUMBER> runes this way , <steps>": lambda _, steps: _if_short(steps),
        "(then recycle it|recycle that spell after you play it)": lambda: _amends("play", {"then_recycle": True}),
        "you may make new choices for it": lambda: _amends("take_control", {"choose_anew": True}),
        "return it to its owner 's hand instead of putting it in their trash": lambda: _amends(
            "counter", {"to": "hand"}
        ),
        "<spend_on> to play <every>": lambda _, noun: _amends("add", {"to_play": Fitting(noun)}),
        "<spend_on> to play <every> or use <type> abilities": lambda _, noun, kind: _amends(
            "add", {"to_play": Fitting(noun), "to_activate": {"type": kind}}
        ),
        "spend this energy/power only during showdowns": lambda: _amends("add", {"only_if": {"during": "showdown"}}),
        "this [ability] costs <symbols> less [<per>] [if <condition>]": lambda less, factor, condition: _own_cost_falls(
            per(less, factor), condition
        ),
    },
)
