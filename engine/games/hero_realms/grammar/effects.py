"""What cards do."""

from collections.abc import Sequence
from typing import Any

from engine.games.hero_realms.grammar.nouns import ANYONE, MARKET_ROW, NEARBY
from engine.games.hero_realms.vocabulary import GOLD_AS_COMBAT
from engine.text.english.continuous import later, per
from engine.text.english.effects import deal, from_hand, put
from engine.text.english.nouns import picked, several, singular
from engine.text.english.sequences import Steps, have, may
from engine.text.grammar import Grammar
from engine.text.meanings import PLAYER, THIS, YOU, Fitting, Noun, Piece, moved, outcome, require, verb_of

grammar = Grammar()
ON_THE_DECK = {"to": "deck", "position": "top"}


def acts(player: Noun, steps: Steps) -> Steps:
    """These verbs name their player, so that health is not given away, and a Master discards in its own way."""
    if player.path == YOU.path:
        return steps
    if len(steps) == 1 and (verb := verb_of(steps[0])) in ("gain", "lose", "draw", "discards"):
        return [{verb: {**steps[0][verb], "who": player}}]
    require(all(verb_of(step) != "gain" for step in steps))
    return have(player, steps)


def _discard(noun: Noun) -> Steps:
    if noun.how == "a" and not noun.query and noun.options.keys() <= {"count"}:
        return [{"discards": {"amount": noun.options.get("count", 1)}}]
    return [{"discard": moved(from_hand(noun))}]


def _gain_more(base: Piece, extra: Piece, factor: Any) -> Steps:
    """It is all one gain."""
    require(extra.keys() <= base.keys())
    return [{"gain": base | {pool: {"sum": [base[pool], more]} for pool, more in per(extra, factor).items()}}]


def _sacrifice(noun: Noun) -> Steps:
    require(noun.how == "selector" or "zone" in noun.query)
    return [{"sacrifice": moved(noun)}]


def _for_free(noun: Noun) -> Steps:
    require(noun.how == "a" and noun.query.get("zone", "market") == "market")
    return [{"acquire": {"cards": moved(noun.narrowed({"zone": "market"}))}}]


def _in_turn(noun: Noun, count: int) -> Steps:
    require(noun.how == "target" and not noun.options)
    again = noun.having(options={"after_stuns": True})
    return [{"stun": moved(noun)}] + [{"stun": moved(again.having(path=str(n)))} for n in range(1, count)]


def _into_play(nouns: Sequence[Noun]) -> Steps:
    require(all(noun.query.get("zone") == "discard" and noun.types == {"champion"} for noun in nouns))
    return [{"put": {"cards": moved(noun), "to": "play", "under": "owner"}} for noun in nouns]


def _next_acquired(noun: Noun, destination: Piece, is_optional: bool) -> Steps:
    require(destination in (ON_THE_DECK, {"to": "hand"}))
    steps = [{"deliver": destination["to"]}]
    pattern = {"event": "acquire", "player": "you", **({"subject": noun.query} if noun.query else {})}
    return later({"replace": [pattern], "do": may(steps) if is_optional else steps}, "turn", uses=1)


def _discount(noun: Noun, less: Piece, uses: int | None = None) -> Steps:
    return later({"costs": "acquire", "cards": noun.query, "less": less}, "turn", uses)


def _both_areas(damage: Piece, noun: Noun, area: Noun) -> Steps:
    require(noun.how == "each" and "area" in noun.query)
    return deal(damage, noun.having(query={**noun.query, "area": [noun.query["area"], area]}))


def _and_champions(damage: Piece, player: Noun, noun: Noun) -> Steps:
    require(player.how == "target" and noun.how == "each" and "controller" in noun.query)
    return deal(damage, Noun("both", parts=(player, noun), plural=True))


def _keep_one(_: object = None) -> Steps:
    seen = outcome("look")
    return [{"put": {"cards": {"choose": {"is": seen}}, "to": "hand"}}, *put_back()]


def put_back() -> Steps:
    """The cards that were looked at, and are still in the deck."""
    return [{"put": {"cards": outcome("look"), **ON_THE_DECK, "arranged": True}}]


grammar.define("free", {"(for free|without paying its cost)": True})
grammar.define("owners", {"the master 's": True})
grammar.define("back", {"back [on top of your deck] in any order": True})
grammar.define(
    "action",
    {
        "gain(s) <resources> plus [an additional] <resources> <per>": _gain_more,
        "gain(s) an additional <resources>": lambda amounts: [{"gain": amounts}],
        "gain(s) <pool> equal to <value>": lambda pool, value: [{"gain": {pool: value}}],
        "discard(s) <cards>": _discard,
        "discard(s) that many cards": [{"discards": {"amount": outcome("draw", "draw_up_to")}}],
        "draw(s) up to <number> cards": lambda count: [{"draw_up_to": count}],
        "draw one and put the (other one back|rest <back>)": _keep_one,
        "stun(s) <cards>": lambda noun: [{"stun": moved(noun)}],
        "stun(s) <indefinite> , then another": lambda noun: _in_turn(noun, 2),
        "stun(s) <indefinite> , then a second , then a third": lambda noun: _in_turn(noun, 3),
        "expend(s) <cards>": lambda noun: [{"expend": noun}],
        "prepare(s) <cards>": lambda noun: [{"prepare": noun}],
        "sacrifice(s) <cards>": _sacrifice,
        "move(s) <cards> to your area": lambda noun: [{"move": noun}],
        "[also] acquire(s) <indefinite> <free>": lambda noun, _: _for_free(noun),
        "acquire(s) a/an <NAME> <free> and put it into your hand": lambda name, _: [
            {"acquire_from_pile": {"card": name, "to": "hand"}}
        ],
        "take(s) <indefinite> and put(s) it <destination>": put,
        "put(s) into your hand": [{"put": {"cards": moved(THIS), "to": "hand"}}],
        "put(s) this from your discard pile <destination>": lambda place: [{**put(THIS, place)[0], "_from": "discard"}],
        "put(s) a card that was already there <destination>": lambda place: put(
            picked(Noun(query={"zone": "discard", "owner": "you", "there_already": True})), place
        ),
        "put(s) <indefinite> into play": lambda noun: _into_play([noun]),
        "put(s) <indefinite> , and <indefinite> , from <zone> into play": lambda one, other, zone: _into_play(
            [one.narrowed(zone), other.narrowed(zone)]
        ),
        "put(s) a/an (<NAME>|<WORD>) token into play": lambda name, word: [
            {"create": f"{(name or word).title()} Token"}
        ],
        "deal(s) <damage> divided as you choose among <every>": lambda damage, noun: deal(
            damage | {"split": True}, noun
        ),
        "deal(s) <damage> to <every> and to those in <area>": _both_areas,
        "deal(s) <damage> to <player> and [to] <every>": _and_champions,
        "deal(s) <damage> to <player>": deal,
        "target a player or master": [{"pick": ANYONE}],
        "target <how_many> players and / or masters": lambda options: [{"pick": picked(ANYONE, "target", **options)}],
        "target a nearby area or the master 's area": [
            {"pick": Noun("target", {"is": [NEARBY, "master"]}, kinds=(PLAYER,))}
        ],
    },
)
grammar.define(
    "step",
    {
        "you [must] <order>": lambda steps: steps,
        "<player> <deeds_done>": acts,
        "you and <player> each <order>": None,
        "the next <nominal> you acquire this turn costs <resources> less": lambda noun, less: _discount(
            singular(noun), less, uses=1
        ),
        "<nominal> you acquire this turn cost <resources> less": lambda noun, less: _discount(several(noun), less),
        "<owned> cost <resources> less to use this turn": lambda noun, less: later(
            {"costs": "activate", "cards": Fitting(noun, counted=True), "less": less}, "turn"
        ),
    },
)


def _discount_if_dearer(noun: Noun, less: Piece) -> Steps:
    dearer = {"exists": {**MARKET_ROW, "more": {"cost": {"stat": "cost", "of": "it"}}}}
    return _discount(singular(noun), {pool: {"if": dearer, "then": amount} for pool, amount in less.items()}, uses=1)


def _with_the_next(query: Piece) -> Steps:
    second = {"acquire": {"cards": {"choose": {"zone": "market", **query}}}}
    return later({"when": [{"event": "acquire", "player": "you"}], "do": may([second])}, "turn", uses=1)


def _all_this_turn(patterns: list[Piece], steps: Steps) -> Steps:
    return later({"when": patterns, "do": steps}, "turn")


def _may_buy(noun: Noun) -> Steps:
    require(noun.how == "a" and not noun.options and "zone" in noun.query)
    return later(
        {"can": [{"event": "acquire", "player": "you", "subject": Fitting(noun, counted=True)}]}, "turn", uses=1
    )


grammar.define("if_dearer", {"if there is a higher cost card in the market": True})
_ITS_COST = {"stat": "cost", "of": "it"}
grammar.define(
    "like_it",
    {
        "of the same faction": {"faction_of": "it"},
        "of equal or lesser cost": {"at_most": {"cost": _ITS_COST}},
        "that costs up to <price> more": lambda more: {"at_most": {"cost": {"sum": [_ITS_COST, more]}}},
        "of the same faction and <like_it>": lambda query: {"faction_of": "it", **query},
    },
)
grammar.define(
    "whole_sentence",
    {
        "put the next <nominal> you acquire this turn <destination>": lambda noun, place: _next_acquired(
            singular(noun), place, is_optional=False
        ),
        # "You may" is about this card's delivery. The effect is used up either way.
        "you may put the next <nominal> you acquire this turn <destination>": lambda noun, place: _next_acquired(
            singular(noun), place, is_optional=True
        ),
        "the next <nominal> you acquire this turn costs <resources> less <if_dearer>": (
            lambda noun, less, _: _discount_if_dearer(noun, less)
        ),
        "the next time you acquire a card this turn [,] you may acquire another card <like_it> <free>": (
            lambda query, _: _with_the_next(query)
        ),
        "you may spend gold as combat this turn": [{"modify": {"cards": "you", "flags": GOLD_AS_COMBAT}}],
        "this turn , you may acquire <indefinite> by paying its cost": _may_buy,
        # The cards go back whether or not any is taken.
        "you may <order> , then put the rest <back>": lambda steps, _: [*may(steps), *put_back()],
        "put one into your hand and the rest on top of your deck in any order": _keep_one,
        "for the rest of the turn , whenever <event> , <steps>": _all_this_turn,
        "each time <event> this turn , <steps>": _all_this_turn,
        "at the end of turn , when you draw a new hand of cards , draw an additional card": later(
            {"when": [{"event": "new_hand", "player": "you"}], "do": [{"draw": {"amount": 1}}]}, "turn"
        ),
    },
)


def _mode_name(steps: Steps) -> str:
    verb = verb_of(steps[0])
    if verb == "may":
        return _mode_name(steps[0][verb]["do"])
    return next(iter(steps[0][verb])) if verb == "gain" else verb.removesuffix("s")


def _one_of(first: Steps, rest: list[Steps]) -> Steps:
    modes = {_mode_name(steps): steps for steps in (first, *rest)}
    require(len(modes) == 1 + len(rest))
    return [{"either": modes, "_is_the_whole": True}]


grammar.define(
    "mode",
    {
        "(<plain_steps>|<open_step>)": lambda one, other: one or other,
        "<order> ; if you do , <plain_steps>": lambda first, rest: [
            {**first[0], "as": "done"},
            *({**step, "if": {"did": "done"}} for step in rest),
        ],
    },
)
grammar.define(
    "other_modes",
    {
        "{or} <mode>": lambda steps: [steps],
        "{or} <mode> <other_modes>": lambda steps, rest: [steps, *rest],
    },
)
grammar.define("steps", {"<plain_steps> <other_modes>": _one_of})
