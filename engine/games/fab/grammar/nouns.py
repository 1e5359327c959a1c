"""Cards, attacks and zones."""

from typing import Any

from engine.games.fab.terms import COLORS, COMBAT_CHAIN, DEFENSE_COUNTER, POWER_COUNTER, STACK
from engine.text.english.nouns import A_PLAYER, picked, singular
from engine.text.grammar import Grammar
from engine.text.meanings import (
    CARD,
    PLAYER,
    THIS,
    YOU,
    Fitting,
    Noun,
    Piece,
    fixed,
    merged,
    nouns_in,
    outcome,
    related,
    require,
    whoever,
)

grammar = Grammar()

ATTACK = "attack"  # A kind of noun, which "the attack" agrees with.
ATTACK_ACTION = {"types": ["action", "attack"]}
ATTACKING_HERO, DEFENDING_HERO = fixed("attacking_hero", PLAYER), fixed("defending_hero", PLAYER)
STACK_OR_ARENA = [STACK, "play", COMBAT_CHAIN]
OWN = "_own"  # In a query: a zone that names no owner is the acting player's (rule 3.0.13).


def is_this(noun: Noun) -> bool:
    return noun.how == "fixed" and noun.path == THIS.path


def counted(noun: Noun) -> Fitting:
    """For a noun that no pronoun goes on to mean."""
    return Fitting(noun, counted=True)


def as_attack(noun: Noun) -> Noun:
    return noun if ATTACK in noun.kinds else noun.having(kinds=(*noun.kinds, ATTACK))


def among(noun: Noun, query: Piece) -> Noun:
    """Those of the cards that fit at any moment."""
    if noun.how == "each":
        return noun.narrowed(query)
    return Noun("each", merged({"is": noun}, query), plural=True)


def as_played(noun: Noun) -> Noun:
    """ "A card from hand" that has been played, or defends, is no longer there."""
    if noun.how == "both":
        return noun.having(parts=tuple(map(as_played, noun.parts)))
    if "zone" not in noun.query:
        return noun
    query = {key: value for key, value in noun.query.items() if key not in ("zone", "owner", OWN)}
    return noun.having(query=query | {"played_from": noun.query["zone"]})


def _attacks(query: Piece | None, plural: bool) -> Noun:
    return Noun(query=merged({"is": "attacks"}, query or {}), kinds=(CARD, ATTACK), plural=plural)


def _named(name: str, words: list[str]) -> Noun:
    return Noun(query={"name": name}, plural=words[0] != name.lower().replace(",", " ,").replace("'s", " 's"))


grammar.define(
    "types",
    {
        "attack action": ATTACK_ACTION,
        "non - attack action": {"type": "action", "not": {"type": "attack"}},
        "reaction": {"type": ["attack reaction", "defense reaction"]},
        "<type_list> <types>": lambda words, rest: merged(rest, {"type": words}),
    },
)
grammar.define("plural_type", {"equipment": "equipment"})
grammar.define(
    "sort",
    {
        "<types>": lambda query: query,
        "<type_list>": lambda words: {"type": words},
        "<NAME>": lambda name: {"name": name},
    },
)
grammar.define(
    "head",
    {
        "[<sort>] attack": lambda query: _attacks(query, plural=False),
        "[<sort>] attacks": lambda query: _attacks(query, plural=True),
        "attack card": Noun(query={"type": "attack"}),
        "[<types>] chain link": lambda query: Noun(query=merged({"is": "chain_links"}, query or {})),
        "[<types>] chain links": lambda query: Noun(query=merged({"is": "chain_links"}, query or {}), plural=True),
        "[<types>] permanent": lambda query: Noun(query={**(query or {}), "permanent": True}),
        "[<types>] permanents": lambda query: Noun(query={**(query or {}), "permanent": True}, plural=True),
        "[<sort>] source": lambda query: Noun(query=query or {}),
        "<NAME> <ALL>": _named,
        "<NAME> [aura] token": lambda name: Noun(query={"name": name, "type": "token"}),
        "<NAME> or <NAME> token": lambda *names: Noun(query={"name": list(names), "type": "token"}),
        "<NAME> tokens": lambda name: Noun(query={"name": name, "type": "token"}, plural=True),
        "specialization card": Noun(query={"keyword": "specialization"}),
    },
)
grammar.define("color", {color: color for color in COLORS})
grammar.define(
    "state",
    {
        **{state: state for state in ("attacking", "defending", "fused", "frozen", "marked")},
        "face - up": "face up",
        "face - down": "face down",
        "tapped": "exhausted",
        "untapped": "ready",
    },
)
grammar.define(
    "adjective",
    {
        "<color>": lambda color: {"color": color},
        "attacking or defending": {"state": ["attacking", "defending"]},
        "non - hero": {"not": {"type": "hero"}},
        "random": {"_options": {"at_random": True}},
        "friendly": None,
    },
)
grammar.define(
    "stat",
    {
        "{p}/power": "power",
        "{d}": "defense",
        "{i}": "intellect",
        "[base] cost": "cost",
        "base {p}/power": "base power",
        "base {d}": "base defense",
        "pitch [value]": "pitch",
    },
)
grammar.define(
    "counter",
    {
        "+ <NUMBER> {p}": lambda number: _stat_counter(number, POWER_COUNTER),
        "- <NUMBER> {d}": lambda number: _stat_counter(number, DEFENSE_COUNTER),
        "- <NUMBER> {p}": lambda number: _stat_counter(number, "-1 power"),
        "- <NUMBER> {h}": lambda number: _stat_counter(number, "-1 life"),
    },
)


def _stat_counter(number: int, name: str) -> str:
    require(number == 1)
    return name


def above_base(factor: int = 1) -> Piece:
    base: Any = {"stat": "base power", "of": "it"}
    return {"where": {"more": [{"stat": "power", "of": "it"}, base if factor == 1 else {"product": [factor, base]}]}}


def counters_on_it(test: tuple[str, Any], name: str) -> Piece:
    return {"where": {test[0]: [{"counters": name, "of": "it"}, test[1]]}}


def _either_number(stat: str, one: int, other: int) -> Piece:
    return {"any": [{"equal": {stat: number}} for number in (one, other)]}


grammar.define(
    "above_base",
    {"greater than its/their base [{p}]": above_base(), "greater than twice its/their base [{p}]": above_base(2)},
)
grammar.define("name_part", {"<WORD>": lambda word: word})
grammar.define(
    "feature",
    {
        "{p} <above_base>": lambda query: query,
        "<stat> <NUMBER> or <NUMBER>": _either_number,
        "<name_part> in its/their name": lambda word: {"name_has": word},
        "(an effect that deals arcane damage|an arcane damage effect)": {"deals": "arcane"},
        "<bound> <counter> counters [on it/them]": counters_on_it,
        "no <counter> counters [on it/them]": lambda name: counters_on_it(("equal", 0), name),
        "(equal or greater|greater) {p} <ALL>": lambda words: {
            "at_least" if words[0] == "equal" else "more": {"power": {"stat": "power"}}
        },
        "no defense value": {"not": {"at_least": {"defense": 0}}},
        "<color> color strip(s)": lambda color: {"color": color},
        "a <color> color strip": lambda color: {"color": color},
        "the same name as <cards>": lambda noun: _shares("name", noun),
        "the same color as <cards>": lambda noun: _shares("color", noun),
        "<feature> and <feature>": merged,
    },
)


def _shares(what: str, noun: Noun) -> Piece:
    return {"shares": {"what": what, "with": Fitting(noun, counted=True, as_selector=True)}}


def defended_by(noun: Noun) -> Piece:
    return {"has": {"defenders": counted(as_played(noun))}}


def _so_many_defenders(test: tuple[str, Any], noun: Noun) -> Piece:
    return {"where": {test[0]: [{"count": counted(as_played(noun).narrowed({"is": "it.defenders"}))}, test[1]]}}


def defending(noun: Noun) -> Piece:
    return {"state": "defending", "has": {"defended": counted(noun)}}


def attacking(noun: Noun) -> Piece:
    return {"has": {"attacked": Fitting(noun)}}


def _closing(query: Piece) -> Piece:
    """What follows a description inside a qualifier belongs to that description."""
    return query | ({"_closed": True} if any(not noun.is_definite for noun, _ in nouns_in(query)) else {})


def _qualified(noun: Noun, query: Piece) -> Noun:
    require("_closed" not in noun.query)
    return noun.narrowed(query)


grammar.define("described", {"<described> <qualifier>": _qualified})
grammar.define("moniker", {"<NAME>": lambda name: A_PLAYER.narrowed({"name_has": name})})
grammar.define(
    "doing",
    {
        "defending <cards>": defending,
        "defending this chain link": {"state": "defending", "all": [{"is": "active_link"}]},
        "attacking (<player>|<moniker>)": lambda player, named: attacking(player or named),
        "defended by a/an <described>": defended_by,
        "defended by <bound> <described>": _so_many_defenders,
    },
)
grammar.define(
    "attribute",
    {
        "<doing>": lambda query: query,
        "<type>": lambda word: {"type": word},
        "<moniker>": lambda hero: hero.query,
        "attacking and/or defending": {"state": ["attacking", "defending"]},
        "in the arena": {"zone": ["play", COMBAT_CHAIN]},
        "played from <zone>": lambda zone: {"played_from": zone["zone"]},
        "fused with a/an <type> card": lambda element: {"where": {"fused": element}},
        "face - up/down in <zone> <ALL>": lambda zone, words: {"zone": zone["zone"], "state": f"face {words[2]}"},
        "equipped face - down": {"state": "face down"},
    },
)
grammar.define(
    "qualifier",
    {
        "defending <cards>": lambda noun: _closing(defending(noun)),
        "controlled by <player>": lambda player: {"controller": whoever(player)},
        "you have equipped": {"controller": YOU, "permanent": True},
        "equipped": {"permanent": True},
        "face - up/down in <zone> <ALL>": lambda zone, words: {**zone, "state": f"face {words[2]}"},
        "with (that|the chosen) name": {"named": True},
        "in the arena": {"_arena": True},
        "on the/this combat chain": {"zone": COMBAT_CHAIN},
        "on/from the active chain link": {"is": "active_link"},
        "that isn't on the active chain link": {"not": "active_link"},
        "played from <zone>": lambda zone: {"played_from": zone["zone"]},
        "[from] under <definite>": lambda noun: {"is": related(noun, "beneath", CARD)},
        "that target(s) (<player>|<moniker>)": lambda player, named: attacking(player or named),
        "with <feature>": _closing,
        "without base {d}": {"not": {"at_least": {"base defense": 0}}},
        "with different names": {
            "_options": {"together": {"equal": [{"different": "name", "among": "them"}, {"count": "them"}]}}
        },
        "other than <NAME>": lambda name: {"not": {"name": name}},
    },
)
grammar.define(
    "pile",
    {
        "graveyard(s)": "graveyard",
        "arsenal(s)": "arsenal",
        "banished zone(s)": "banished",
        "pitch zone(s)": "pitch",
        "soul": "soul",
        "inventory": "inventory",
    },
)
grammar.define(
    "zone",
    {
        "hand/arsenal <ALL>": lambda words: {"zone": words[0], OWN: True},
        "the banished zone": {"zone": "banished", OWN: True},
        "this 's soul": {"zone": "soul", "owner": YOU},
        "<whose> <pile> (or|and|and / or) <pile>": lambda player, *zones: {"zone": list(zones), "owner": player},
    },
)

# Determiners


def _both(*nouns: Noun | None) -> Noun:
    """In "a red and a blue card from your hand", the zone is that of both."""
    first, second = filter(None, nouns)
    require(PLAYER not in (first.kinds[0], second.kinds[0]) and (first.how, second.how) != ("each", "each"))
    place = {key: second.query[key] for key in ("zone", "owner", OWN, "controller", "is") if key in second.query}
    require("up_to" not in first.options or second.how != "a" or "up_to" in second.options)
    if first.how in ("a", "target") and first.query.keys().isdisjoint({"zone", "controller", "is"}):
        first = first.narrowed(place)
    return Noun("both", parts=(first, second), plural=True)


def _some(test: tuple[str, Any], noun: Noun) -> Noun:
    """Only a question about the past can take a number other than 1."""
    return noun.having(how="some", plural=True, options={} if test == ("at_least", 1) else {"_bound": test})


def _the(noun: Noun) -> Noun:
    require(noun.query.keys() == {"type"} and not noun.other)  # A bare "the card" would be taken for this one.
    return noun.having(how="pronoun")


def _owned(player: Noun, noun: Noun) -> Noun:
    require(noun.plural or "name" in noun.query)
    return noun.having(plural=True).narrowed({"owner" if "zone" in noun.query else "controller": whoever(player)})


def _whole(noun: Noun, words: list[str]) -> Noun:
    """Unlike the "sword" of "sword or dagger attack", it has a head of its own."""
    require(words[-1] == "attack" or not {"card", "token", "permanent", "control"}.isdisjoint(words))
    return singular(noun)


def _one_or_other(first: Noun, second: Noun) -> Noun:
    require(not first.options and not second.options and not first.other and not second.other)
    is_placed = not first.query.keys().isdisjoint({"zone", "controller"})
    shared = [] if is_placed else ["zone", "owner", "controller"]
    place = {key: second.query[key] for key in shared if key in second.query}
    queries = [{key: value for key, value in each.query.items() if key not in place} for each in (first, second)]
    return Noun(query={**place, "any": queries, "_arena": True})


grammar.define("whole_noun", {"<described> <ALL>": _whole})
grammar.define("owned", {"<whose> <described>": _owned})
grammar.define(
    "cards",
    {
        "<player>": lambda player: player,
        "(<definite>|<indefinite>|<every>) and (<definite>|<indefinite>|<every>)": _both,
    },
)
grammar.define(
    "definite",
    {
        "(the|that) attack": Noun("pronoun", kinds=(ATTACK,)),
        "the <nominal>": _the,
        "the <done> card": lambda verbs: outcome(*verbs).having(plural=False),
        "the card <done> this way": lambda verbs: outcome(*verbs).having(plural=False),
        "the <done> cards": lambda verbs: outcome(*verbs),
        "the named card": Noun("each", {"named": True}),
    },
)
grammar.define(
    "indefinite",
    {
        "<bound> <described>": _some,
        "one or more <described>": None,
        "target <whole_noun> or [target] <whole_noun>": lambda one, other: _one_or_other(one, other).having(
            how="target"
        ),
        "a/an <whole_noun> or a/an <whole_noun>": lambda one, other: _one_or_other(one, other).having(how="a"),
        "target [<type>] hero or ally": lambda word: Noun(
            "target", {"living": True} | ({"type": word} if word else {})
        ),
        "all heroes and allies": Noun("each", {"living": True}, plural=True),
        "any target": Noun("target", {"living": True}, kinds=(CARD, PLAYER)),
        "any opposing target": Noun("target", {"living": True, "controller": "opponents"}, kinds=(CARD, PLAYER)),
        "up to any <NUMBER> targets": lambda most: picked(Noun(query={"living": True}), "target", up_to=most),
    },
)
grammar.define(
    "every",
    {
        "<definite> 's attacks": lambda noun: among(singular(noun), {"all": [{"is": "attacks"}]}).having(
            kinds=(CARD, ATTACK)
        ),
        "target <nominal> 's attacks": lambda noun: among(picked(noun, "target"), {"all": [{"is": "attacks"}]}),
        "its attacks": among(Noun("pronoun", possessive=True), {"all": [{"is": "attacks"}]}),
    },
)
grammar.define(
    "done",
    {
        "banished": ["banish"],
        "charged": ["charge"],
        "created": ["create"],
        "pitched": ["pay"],
        "scrapped": ["scrap"],
    },
)
