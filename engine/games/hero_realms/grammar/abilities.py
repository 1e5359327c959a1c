"""Abilities, the sentences that revise the one before, and what the rules make of each ability."""

from collections.abc import Callable
from typing import Any

from engine.games.hero_realms.grammar import facts
from engine.games.hero_realms.grammar.effects import ON_THE_DECK
from engine.games.hero_realms.grammar.nouns import MARKET_ROW, you_and
from engine.games.hero_realms.vocabulary import FACTIONS
from engine.text.drafts import Revision, Sentence, ability_has, does, follows, has_extras
from engine.text.english.continuous import per
from engine.text.english.effects import deal
from engine.text.english.nouns import singular
from engine.text.english.sequences import Steps, may
from engine.text.grammar import Grammar
from engine.text.meanings import THIS, Noun, Piece, Unreadable, nouns_in, require, rewritten, verb_of
from engine.text.printed import Printed

grammar = Grammar()
SYMBOLS = ("expend", "sacrifice", "ally")
_HARMS = ("stun", "expend", "deal", "take_control")

grammar.define(
    "symbol",
    {
        "{expend}": {"expend": []},
        "{expend} and pay <resources>": lambda price: {"expend": [], "cost": [{"pay": price}]},
        "{sacrifice}": {"sacrifice": []},
        "<faction> {ally}": lambda faction: {"ally": [], "faction": faction},
    },
)
grammar.define("side", {"{campaign}": True, "{duel}": False})
grammar.define(
    "ability",
    {
        "<costs> : <steps>": None,
        "[<side>] <symbol> : (<steps>|<whole_sentence>)": lambda side, symbol, one, other: {
            **symbol,
            "_steps_under": next(iter(symbol)),
            **({} if side is None else {"if": [{"campaign": side}]}),
            "do": one or other,
        },
        "cards in the market cost you an additional <resources> to acquire": lambda more: {
            "costs": "acquire",
            "cards": MARKET_ROW,
            "more": more,
            "if": [{"turn_of": "you"}],
        },
    },
)


# What a card does in the other kind of game


def _only(in_campaign: bool, steps: Steps) -> Steps:
    condition = {"campaign": in_campaign}

    def limited(noun: Noun) -> Noun:
        return noun.having(options={**noun.options, "if": condition}) if noun.how == "target" else noun

    require(all("if" not in step for step in steps))
    return [{**step, "if": condition} for step in rewritten(steps, limited)]


def _elsewhere(in_campaign: bool, change: Revision) -> Sentence:
    return follows(lambda before: [*_only(not in_campaign, before), *_only(in_campaign, change(before))])


def _in_campaigns(steps: Steps) -> Sentence:
    def replaced(before: Steps) -> Steps:
        require(list(map(verb_of, before)) == list(map(verb_of, steps)))
        return steps

    return _elsewhere(True, replaced)


def _aimed_at(noun: Noun, how: str) -> Revision:
    def revise(before: Steps) -> Steps:
        require(len(before) == 1 and "deal" in before[0] and before[0]["deal"]["to"].how == how)
        return deal({key: value for key, value in before[0]["deal"].items() if key != "to"}, noun.having(how=how))

    return revise


def _other_bonus(extra: Piece, factor: Any) -> Revision:
    def revise(before: Steps) -> Steps:
        gain = before[0].get("gain", {})
        require(len(before) == 1 and all(isinstance(gain.get(pool), dict) and "sum" in gain[pool] for pool in extra))
        return [{"gain": gain | {pool: {"sum": [gain[pool]["sum"][0], n]} for pool, n in per(extra, factor).items()}}]

    return revise


# Other sentences about the one before


def _both_if(condition: Any) -> Revision:
    def revise(before: Steps) -> Steps:
        modes = list(before[0].get("either", {}).values())
        require(len(before) == 1 and len(modes) == 2 and all(list(map(verb_of, each)) == ["gain"] for each in modes))
        both = {"gain": modes[0][0]["gain"] | modes[1][0]["gain"]}
        return [{"branch": {"if": condition, "then": [both], "else": before}}]

    return revise


def _stunned_since(player: Noun) -> Revision:
    def narrowed(noun: Noun) -> Noun:
        is_the_champion = noun.query.get("zone") == "discard" and noun.types == {"champion"}
        return noun.narrowed({"stunned_since_turn_of": noun.query["owner"]}) if is_the_champion else noun

    def revise(before: Steps) -> Steps:
        owners = [noun.query["owner"] for noun, _ in nouns_in(before) if noun.query.get("zone") == "discard"]
        require(owners and all((owner.path == "you") == (player.path == "you") for owner in owners))
        revised: Steps = rewritten(before, narrowed)
        return revised

    return revise


def _second_card(delivery: Piece) -> Revision:
    def revise(before: Steps) -> Steps:
        try:
            lasting = before[-1]["lasting"]
            (trigger,) = lasting["abilities"]
            acquire = trigger["do"][0]["may"]["do"][0]["acquire"]
        except (KeyError, ValueError) as error:
            raise Unreadable from error
        abilities = [{**trigger, "do": may([{"acquire": acquire | delivery}])}]
        return [*before[:-1], {"lasting": {**lasting, "abilities": abilities}}]

    return revise


def _into_hand_if(query: Piece) -> Sentence:
    return follows(_second_card({"to": "hand", "only": query}))


def _with_that_faction(step: Callable[[str], Piece]) -> Sentence:
    def revise(before: Steps) -> Steps:
        require(before == _A_FACTION)
        return [{"either": {faction: [step(faction)] for faction in sorted(FACTIONS)}}]

    return follows(revise)


def _each_looks(player: Noun, count: int) -> Steps:
    return [{"have": {"who": you_and(player), "do": [{"look": {"top": count}, "as": "seen"}]}}]


def _each_may_discard(options: Piece) -> Revision:
    def revise(before: Steps) -> Steps:
        each = before[0].get("have", {})
        require(len(before) == 1 and [step.get("as") for step in each.get("do", [])] == ["seen"])
        offer = may([{"put": {"cards": {"choose": "seen", **options}, "to": "discard"}}])
        back = {"put": {"cards": "seen", **ON_THE_DECK, "arranged": True}}
        return [{"have": {**each, "do": [*each["do"], *offer, back]}}]

    return revise


_A_FACTION: Steps = [{"choose a faction": {}}]  # No verb: a card is unread unless its next sentence uses the choice.
grammar.define(
    "whole_sentence",
    {
        "choose/pick a faction": _A_FACTION,
        "you and <player> each look at the top <number> cards of your decks": _each_looks,
    },
)
grammar.define("step", {"<player> [each] <order>": lambda player, steps: _each_gains(player, steps)})
grammar.define(
    "sentence",
    {
        "<whole_sentence>": does,
        "in campaigns , <steps> [instead]": _in_campaigns,
        "in pvp , target a/an <described>": lambda noun: _elsewhere(False, _aimed_at(singular(noun), "target")),
        "in pvp , damage each <described>": lambda noun: _elsewhere(False, _aimed_at(noun.having(plural=True), "each")),
        "in pvp , plus <resources> <per>": lambda extra, factor: _elsewhere(False, _other_bonus(extra, factor)),
        "if <condition> , gain both": lambda condition: follows(_both_if(condition)),
        "use this ability only on (a champion that was|champions that were) stunned since <whose> last turn": (
            lambda player: follows(_stunned_since(player))
        ),
        "you may not use this ability on your first or second turn": lambda: ability_has(
            {"if": [{"at_least": [{"turns": "you"}, 3]}]}, *SYMBOLS
        ),
        "put the second card into your hand": lambda: follows(_second_card({"to": "hand"})),
        "if the second card costs <cost_bound> , put it into your hand": _into_hand_if,
        "put cards of cost <cost_bound> acquired in this way into your hand": _into_hand_if,
        "this has/gains that faction this turn": lambda: _with_that_faction(lambda word: {"modify": {"types": word}}),
        "you count as having an extra card of that faction in play this turn": lambda: _with_that_faction(
            lambda word: {"count_as_having": word}
        ),
        "you may each put <how_many> of them into your discard piles , then put the rest <back>": (
            lambda options, _: follows(_each_may_discard(options))
        ),
        "to acquire : skill check <NUMBER>": lambda number: has_extras({"skill_check": number}),
        # These are about building a deck, which examples do for themselves.
        "replaces : (<NAME>|<WORD>)": lambda *_: has_extras({}),
        "when playing with this treasure card , shuffle it into your personal deck at the beginning of the game": (
            lambda: has_extras({})
        ),
    },
)


def _each_gains(players: Noun, steps: Steps) -> Steps:
    require(players.how == "both" and list(map(verb_of, steps)) == ["gain"])
    return [{"gain": {**steps[0]["gain"], "who": players}}]


def finished(ability: Piece, card: Printed) -> Piece:
    """Refuses what the rules would not do as it stands."""
    kinds, steps = facts.types(card), ability.get("do", [])
    require(len(steps) == 1 or not any("_is_the_whole" in step for step in steps))  # What would "or" reach to?
    require("play" not in ability or not {"action", "item"}.isdisjoint(kinds) and not {"hoard", "inventory"} & {*kinds})
    require(not {"static", "cannot", "replace"} & ability.keys() and ("goal" in ability) == ("quest" in kinds))
    # On a Master's card, "you" is a player, but the gains are the Master's.
    require(not facts.is_the_masters(card) or ("expend" in ability and all(list(step) == ["gain"] for step in steps)))
    ability = {key: value for key, value in ability.items() if key != "faction" or value not in kinds}
    if steps:
        ability["do"] = _with_intent(list(map(_each_optional, steps)))
    if "when" in ability:
        ability |= _where_it_triggers(ability)
    return ability


def _each_optional(step: Piece) -> Piece:
    """In "you may stun one, then another", the player may stop after any."""
    first, *rest = step["may"].get("do", [{}]) if "may" in step else [step]
    if rest and all(isinstance(each.get("stun"), Noun) and "after_stuns" in each["stun"].options for each in rest):
        return {**step, "may": {**step["may"], "do": [first, _each_optional(may(rest)[0])]}}
    return step


def _where_it_triggers(ability: Piece) -> Piece:
    kinds = {pattern["event"] for pattern in ability["when"]}
    is_own = any(noun.path == THIS.path for noun, _ in nouns_in(ability["when"]))
    if is_own and kinds == {"acquire"}:
        return {"zone": ["discard", "hand", "deck"]}
    first = ability["do"][0]
    is_from_discard = any("_from" in step for step in first.get("may", {}).get("do", [first]))
    return {"zone": "discard"} if is_from_discard or kinds == {"to_discard"} else {}


def _with_intent(value: Any, intent: str | None = None) -> Any:
    """Nobody is made to harm their own side, or may heal an enemy."""
    if isinstance(value, list):
        return [_with_intent(each, intent) for each in value]
    if isinstance(value, dict):
        intents = dict.fromkeys(_HARMS, "harm") | {"gain": "heal"}
        return {key: _with_intent(each, intents.get(key, intent)) for key, each in value.items()}
    if not isinstance(value, Noun) or not intent:
        return value
    is_an_enemy = (
        value.types <= {"minion", "master"} and value.types or "controller" in value.query or "is" in value.query
    )
    if value.how == "target" and not is_an_enemy:
        return value.having(options={**value.options, "intent": intent})
    return value.having(parts=tuple(_with_intent(list(value.parts), intent)))
