"""Effects that wait: for the next card or attack, the first each turn, or a later moment."""

from typing import Any

from engine.games.fab.grammar.continuous import UNDATED, USES, during, timed
from engine.games.fab.grammar.nouns import ATTACK, as_played, counted, is_this
from engine.games.fab.terms import (
    THIS_ATTACK,
    THIS_COMBAT_CHAIN,
)
from engine.text.english.continuous import Predicate, later
from engine.text.english.events import trigger
from engine.text.english.nouns import THAT_PLAYER
from engine.text.english.sequences import Steps, have
from engine.text.grammar import Grammar
from engine.text.meanings import (
    CARD,
    THIS,
    Fitting,
    Noun,
    Piece,
    anyone,
    present,
    require,
)

grammar = Grammar()


def _next(count: int | None, noun: Noun, verb: str | None = None, more: Piece | None = None) -> Piece:
    """`verb` is what you do with it, if the text says."""
    noun = as_played(noun.narrowed(more or {}))
    require(not noun.other and noun.plural == bool(count))
    if verb is None and noun.query.get("type") == "action" and "not" not in noun.query:
        return {"verb": "next_action", "card": noun, "times": count}
    if verb == "defend":
        return {"verb": "next_defender", "card": noun, "times": count}
    extra: Piece = {None: {}, "play": {}, "use": {}, "fuse": {"state": "fused"}}.get(verb, {"where": {"did_for": verb}})
    noun = noun.narrowed(extra)
    is_attack = noun.query.get("is") == "attacks" and verb is None
    return {
        "verb": "next_attack" if is_attack else "next_card",
        "card": noun,
        "times": count,
        "declared": bool(extra),
        "activated": verb == "use",
    }


def awaited(one: Piece, abilities_of: Predicate, until: str, as_instant: bool = False) -> Steps:
    """A change of cost must be known before the card is announced, so it waits apart from the rest."""
    if one["verb"] == "next_action":
        return _next_action(one, abilities_of(THIS), until)
    fitting, steps, changes = Fitting(one["card"]), list[Piece](), list[Piece]()
    for ability in abilities_of(THIS):
        if "costs" in ability:
            require(not one.get("declared") and one["verb"] != "next_defender")
            deeds = ability["costs"] if one["verb"] == "next_attack" or one.get("activated") else ["play"]
            cards = counted(one["card"].narrowed({"controller": "you"}))
            steps += later({**ability, "costs": deeds, "cards": cards}, until, one["times"] or 1)
        else:
            require(one["verb"] != "next_card" or not one.get("activated"))
            changes += given_to_it(ability, THIS_ATTACK if ATTACK in one["card"].kinds else one.get("lasts", "turn"))
    if changes or as_instant:
        key = "attack" if one["verb"] == "next_attack" else "card"
        details = present(
            times=one["times"],
            until=None if until == "turn" else until,
            as_instant=as_instant or None,
            together=one.get("together"),
        )
        steps.append({one["verb"]: {key: fitting, **details, "do": changes}})
    return steps


def _next_action(one: Piece, abilities: list[Piece], until: str) -> Steps:
    """An action may be an ability, which has no card to change."""
    require(len(abilities) == 1 and until == "turn" and not one["times"])
    source = one["card"].having(query={key: each for key, each in one["card"].query.items() if key != "type"})
    if "costs" in abilities[0]:
        cards = counted(source.narrowed({"controller": "you"}))
        return later({**abilities[0], "cards": cards, "if": {"using": "action"}}, until, 1)
    require(abilities[0].get("static", {}).get("keywords") == ["go again"] and len(abilities[0]["static"]) == 2)
    return [{"next_action_goes_again": {"card": Fitting(source)} if source.query else {}}]


def given_to_it(ability: Piece, until: str) -> Steps:
    """An ability about `this`, as steps that give it to `it`."""
    if list(ability) == ["static"] and is_this(ability["static"]["cards"]):
        return [{"modify": {**ability["static"], "cards": "it", "until": until}}]
    if "replace" in ability:
        pattern = {**ability["replace"][0], "source": "the_source"}
        return [{"pick": "it", "as": "the_source"}, *later({**ability, "replace": [pattern]}, "turn")]
    return [{"modify": {"cards": "it", "abilities": [ability], "until": until}}]


def _nth(number: int, noun: Noun, played: bool, yours: bool = True) -> Noun:
    query = {key: value for key, value in noun.query.items() if (key, value) != ("is", "attacks")}
    is_attack = query != noun.query
    require(is_attack or played)
    pattern: Piece = {"event": USES, "tag": "attack"} if is_attack else {"event": "play"}
    pattern |= ({"subject": query} if query else {}) | ({"player": "you"} if yours else {})
    place = {} if is_attack else {"zone": ["chain", "combat chain"]}
    described = noun.narrowed(
        {**place, "ordinal": {"nth": number, "of": pattern}} | ({"controller": "you"} if yours else {})
    )
    return described.having(how="each", plural=True)


def _theirs(player: Noun, noun: Noun, span: Any, predicate: Predicate) -> Steps:
    require(isinstance(span, tuple))
    one = _next(None, noun)
    return during(span, lambda until: have(player, awaited(one, predicate, until)))


grammar.define(
    "use_of_it",
    {
        "you play": "play",
        "you play or activate": "use",
        "you boost": "boost",
        "you fuse": "fuse",
        "you rune gate": "rune gate",
        "you charge to play": "charge",
        "you defend with": "defend",
    },
)
grammar.define(
    "next_one",
    {
        "your next [<NUMBER>] <described> <duration> [<qualifier>]": lambda count, noun, until, more: (
            _next(count, noun, None, more),
            until,
        ),
        "this 's next attack <duration>": lambda until: (
            _next(None, Noun(query={"is": "attacks", "all": ["this"]}, kinds=(CARD, ATTACK))),
            until,
        ),
        "the next [<NUMBER>] <described> <use_of_it> [<qualifier>] <duration> [<qualifier>]": (
            lambda count, noun, verb, origin, until, more: (
                _next(count, noun.narrowed(origin or {}), verb, more),
                until,
            )
        ),
    },
)
grammar.define(
    "nth_one",
    {
        "your <ordinal> <described> each turn": lambda number, noun: _nth(number, noun, played=False),
        "the <ordinal> <described> you play each turn": lambda number, noun: _nth(number, noun, played=True),
        "the <ordinal> <described> each turn": lambda number, noun: _nth(number, noun, played=False, yours=False),
    },
)


def _next_defenders(player: Noun, least: int, noun: Noun, until: str, predicate: Predicate) -> Steps:
    require(least == 1)
    one = _next(None, noun.having(plural=False), "defend") | {"together": True, "lasts": THIS_COMBAT_CHAIN}
    return have(player, awaited(one, predicate, until))


def _delayed(patterns: list[Piece], steps: Steps) -> Steps:
    """It waits for its moment, however long (rule 6.6.3a)."""
    require(all(each["event"] in ("end phase", "combat chain closes", "chain link resolves") for each in patterns))
    until = "forever" if patterns[0]["event"] == "end phase" else THIS_COMBAT_CHAIN
    return later({"when": patterns, "do": steps}, until, uses=1)


grammar.define("later_moment", {"at <moment>": lambda pattern: [pattern], "when <event>": lambda patterns: patterns})
grammar.define(
    "moment",
    {"the beginning of <whose> next end phase": lambda player: {"event": "end phase", "player": anyone(player)}},
)
grammar.define(
    "step",
    {
        "<next_one> [,] <predicates>": lambda one, predicate: awaited(one[0], predicate, one[1]),
        "your <ordinal> <described> this turn <predicates>": lambda number, noun, predicate: timed(
            predicate(_nth(number, noun, played=False)), "turn"
        ),
        "<whose> first <described> <span> <predicates>": _theirs,
        "their next <described> <duration> <predicates>": lambda noun, until, predicate: have(
            THAT_PLAYER.having(possessive=True), awaited(_next(None, noun), predicate, until)
        ),
        "you may play <next_one> <as_instant>": lambda one, _: awaited(
            one[0] | {"verb": "next_card"}, lambda _: [], one[1], as_instant=True
        ),
        "<order> <later_moment>": lambda steps, patterns: [
            {**each, UNDATED: True} for each in _delayed(patterns, steps)
        ],
    },
)
grammar.define(
    "open_step",
    {
        "when/whenever <event> <duration> , <steps>": lambda patterns, until, steps: later(
            {**trigger(patterns), "do": steps}, until
        ),
        "<duration> , when/whenever <event> , <steps>": lambda until, patterns, steps: later(
            {**trigger(patterns), "do": steps}, until
        ),
        "the next time <player> defend with <NUMBER> or more <described> <duration> , "
        "those cards/equipment <predicates> while defending": _next_defenders,
        "<later_moment> , <steps>": lambda patterns, steps: [
            {**each, UNDATED: True} for each in _delayed(patterns, steps)
        ],
    },
)
