"""What is so for a time: changes to cards and costs, "can't" and "may"."""

from typing import Any

from engine.games.fab.grammar.nouns import ATTACK, among, as_played, counted, is_this
from engine.games.fab.grammar.numbers import past
from engine.games.fab.terms import (
    ARCANE_BONUS,
    ATTACK_OR_TURN,
    THEIR_NEXT_TURN,
    THIS_ACTION_PHASE,
    THIS_ATTACK,
    THIS_CHAIN_LINK,
    THIS_COMBAT_CHAIN,
    YOUR_NEXT_TURN,
    YOUR_TURN_STARTS,
    ZONES,
)
from engine.text.english.continuous import Predicate, later, per, static
from engine.text.english.sequences import Steps
from engine.text.grammar import Grammar
from engine.text.meanings import (
    CARD,
    PLAYER,
    SPEAKER,
    THIS,
    Fitting,
    Noun,
    Piece,
    Quoted,
    anyone,
    require,
    verb_of,
)

grammar = Grammar()

UNDATED = "_undated"  # On a step that could as well be read as a static ability.
AT_HAND = ["hand", "arsenal", "banished"]
USES = ["play", "activate"]


# Durations


def timed(abilities: list[Piece], until: str | None) -> Steps:
    """A change to named cards is fixed to them. One to a description reaches whatever comes to fit it (rule 6.2.2)."""
    steps: Steps = []
    for ability in abilities:
        change = ability.get("static")
        if change and list(ability) == ["static"] and change["cards"].how != "each":
            steps.append({"modify": {**change, "until": _for(change["cards"], until)}})
        else:
            require(until or change or "_names" in ability)
            steps += _lasting(ability, until or "turn")
    return steps if until else [{**step, UNDATED: True} for step in steps]


def _for(noun: Noun, until: str | None) -> str:
    if until not in (None, "turn"):
        return str(until)
    if ATTACK in noun.kinds:
        return THIS_ATTACK
    return ATTACK_OR_TURN if noun.how == "pronoun" and until is None else "turn"


def _lasting(ability: Piece, until: str) -> Steps:
    """Its numbers are worked out now, and a card that it names is pinned where it now is."""
    before: Steps = []
    ability = dict(ability)
    if named := ability.pop("_names", None):
        before.append({"pick": named, "as": "named_card"})
    if "static" in ability and "add" in ability["static"]:
        amounts = dict(ability["static"]["add"])
        for stat, amount in amounts.items():
            if isinstance(amount, dict):
                before.append({"measure": {"value": amount}, "as": f"{stat}_bonus"})
                amounts[stat] = f"{stat}_bonus"
        ability["static"] = {**ability["static"], "add": amounts}
    uses = ability.pop("_uses", None)
    return [*before, *later(ability, until, uses)]


def during(span: Any, steps_until: Any) -> Steps:
    """`span` is a duration, or a player and the part of their next turn."""
    if not isinstance(span, tuple):
        return list(steps_until(span))
    player, part = span
    steps = steps_until(THIS_ACTION_PHASE if part == "action phase" else "turn")
    pins = [step for step in steps if verb_of(step) == "pick"]
    return [*pins, {"next_turn": {"of": player, "at": part, "do": [step for step in steps if step not in pins]}}]


def _timed(abilities: list[Piece], span: Any) -> Steps:
    return during(span, lambda until: timed(abilities, until))


grammar.define(
    "duration",
    {
        "(this combat chain|until the combat chain closes)": THIS_COMBAT_CHAIN,
        "[to] (this|this 's) chain link": THIS_CHAIN_LINK,
        "until the start of your next turn": YOUR_TURN_STARTS,
        "until the end of your next turn": YOUR_NEXT_TURN,
        "until the end of their next turn": THEIR_NEXT_TURN,
        "until the end of this action phase": THIS_ACTION_PHASE,
        "for the rest of the game": "forever",
    },
)
grammar.define(
    "span",
    {
        "<duration>": lambda until: until,
        "during <whose> next (turn|action phase) <ALL>": lambda player, words: (
            player,
            "turn" if words[-1] == "turn" else "action phase",
        ),
    },
)

# Predicates


def _about(noun: Noun, key: str = "subject") -> Piece:
    """The part of a rule that says which cards it is about."""
    if noun.how == "each" or is_this(noun):
        return {key: Fitting(noun, counted=noun.how == "each")}
    return {key: "named_card", "_names": noun}


def rule(kind: str, noun: Noun, pattern: Piece, key: str = "subject", **more: Any) -> list[Piece]:
    about = _about(noun, key)
    return [{kind: [{**pattern, key: about.pop(key)}], **about, **more}]


def _costs(change: Piece, deeds: list[str] | None, player: Noun | None) -> Predicate:
    def about(noun: Noun) -> list[Piece]:
        require(noun.kinds[0] not in (PLAYER, SPEAKER))
        if is_this(noun):
            return [{"costs": deeds or USES, **change}]
        if player:
            noun = among(noun, {"controller": anyone(player) if player.how == "each" else player})
        return [{"costs": deeds or USES, **_about(noun, "cards"), **change}]

    return about


def _all_cost_more(player: Noun, more: Piece, deeds: list[str] | None) -> list[Piece]:
    return [{"costs": deeds or USES, "cards": {"controller": anyone(player)}, "more": more}]


def _while(abilities: list[Piece], query: Piece) -> list[Piece]:
    require(all(list(each) == ["static"] for each in abilities))
    return [{"static": {**each["static"], "cards": among(each["static"]["cards"], query)}} for each in abilities]


def _defence(by: Piece | Fitting) -> Predicate:
    return lambda noun: rule("cannot", noun, {"event": "defend", "subject": by}, "source")


def _unplayable(zone: Piece | None) -> Predicate:
    where = {"played_from": zone["zone"]} if zone else {}
    return lambda noun: rule(
        "cannot", noun, {"event": "play"} | ({"where": {"exists": {"is": "it", **where}}} if zone else {})
    )


def _only_from(zone: Piece) -> Predicate:
    elsewhere = {"not": {"exists": {"is": "it", "played_from": zone["zone"]}}}
    return lambda noun: rule("cannot", noun, {"event": "play", "where": elsewhere})


def _enters_with(counters: Piece) -> Predicate:
    def about(noun: Noun) -> list[Piece]:
        require(is_this(noun))
        return [{"on_entry": [{"counters": {"cards": noun, **counters}}]}]

    return about


def _arcane_plus(amount: Any) -> Predicate:
    if isinstance(amount, int):
        return static({"flags": [f"{ARCANE_BONUS} {amount}"]})
    pattern = {"event": "damage", "tag": "arcane"}
    return lambda noun: rule("replace", noun, pattern, "source", do=[{"change": {"add": amount}}])


def _lost_for_good(keyword: str) -> Predicate:
    return static({"lose": [keyword], "cannot_regain": True})


def _forbidden(player: Noun, deed: Piece) -> Piece:
    require(deed["event"] in ("play", "activate", "pitch", "draw", "gain", "attack", "defend", "reveal", USES))
    return past({**deed, "player": anyone(player)})


def _must_defend(noun: Noun) -> list[Piece]:
    require(noun.how == "a" and "equipment" in noun.types and noun.options.keys() <= {"count"})
    query = {key: value for key, value in noun.query.items() if key != "controller"}
    return [{"must_be_defended_by": query, "count": noun.options.get("count", 1)}]


def _defined(noun: Noun, stats: list[str], value: Any) -> list[Piece]:
    """A card's own definition of a stat holds in every zone (rule 5.4.5a)."""
    require(is_this(noun))
    return [{"static": {"cards": THIS, "set": dict.fromkeys(stats, value)}, "zone": list(ZONES)}]


def _at_most(player: Noun, most: int, kind: str, words: list[str]) -> list[Piece]:
    require(player.is_definite)
    uses = {"event": [deed for deed in USES if deed in words], "player": player, "tag": kind}
    return [{"cannot": [uses], "if": {"at_least": [{"times": uses}, most]}}]


def _subject(noun: Noun) -> Noun:
    require(not {"state": "face up"}.items() <= noun.query.items() or "played_from" not in noun.query)
    require(noun.how not in ("some", "both") and (noun.how != "a" or not noun.options))
    return noun


grammar.define(
    "use",
    {"to play": ["play"], "to activate": ["activate"], "to play or activate": USES},
)
grammar.define(
    "gain",
    {
        "<keyword_name> x": lambda keyword: {"keyword_values": {keyword: "x"}},
        "<number> base {p}/{d} <ALL>": lambda amount, words: {
            "set": {"power" if words[-1] == "{p}" else "defense": amount}
        },
    },
)
grammar.define(
    "predicate",
    {
        "cost(s) <resources> less [to play] [<per>]": None,
        "cost(s) <resources> more [to play] [<per>]": None,
        "cost(s) [<player>] <resources> less [<use>] [<per>]": lambda player, less, deeds, factor: _costs(
            {"less": per(less, factor)}, deeds, player
        ),
        "cost(s) [<player>] [an] additional <resources> [<use>] [<per>]": lambda player, more, deeds, factor: _costs(
            {"more": per(more, factor)}, deeds, player
        ),
        "can't <happenings>": None,
        "is/are <type>": lambda word: static({"types": [word]}),
        "lose(s) and can't gain <keyword_name>": _lost_for_good,
        "lose(s) all [hero card] (abilities|effects and activated abilities)": lambda: static({"silence": True}),
        "can't be defended by <every>": lambda noun: _defence(counted(as_played(noun))),
        "can't be defended by more than <NUMBER> <described>": lambda most, noun: static(
            {"abilities": [{"defenders_at_most": most, "of": counted(as_played(noun))}]}
        ),
        "can only be defended by <every>": lambda noun: _defence({"not": counted(noun)}),
        "can't defend": lambda: lambda noun: rule("cannot", noun, {"event": "defend"}),
        "can't attack": lambda: lambda noun: rule("cannot", noun, {"event": "attack"}),
        "can only defend <indefinite>": lambda attack: (
            lambda noun: rule("cannot", noun, {"event": "defend", "source": {"not": counted(attack)}})
        ),
        "can't be played [from <zone>]": _unplayable,
        "can only be played from <zone>": _only_from,
        "can't be pitched": lambda: lambda noun: rule("cannot", noun, {"event": "pitch"}),
        "are weapons with <NUMBER> [base] {p} and <QUOTE>": lambda power, text: static(
            {"types": ["weapon"], "set": {"power": power}, "abilities": [Quoted(text)]}
        ),
        "enters the arena <with_counters>": _enters_with,
        "instead deals that much arcane damage plus <number>": _arcane_plus,
    },
)
grammar.define(
    "lasts",
    {
        "<cards> [each] <predicates>": lambda noun, predicate: predicate(_subject(noun)),
        "<cards> <predicates> while <attribute>": lambda noun, predicate, query: _while(
            predicate(_subject(noun)), query
        ),
        "cards and [activated] abilities cost <player> [an] additional <resources> [<use>]": _all_cost_more,
        "damage (that would be dealt by <definite>|<definite> would deal) can't be prevented": lambda one, other: rule(
            "cannot", one or other, {"event": "prevent"}, "source"
        ),
        "<card_s> <stat> is equal to <value>": lambda noun, stat, value: _defined(noun, [stat], value),
        "<card_s> {p} and {d} is/are equal to <value>": lambda noun, value: _defined(noun, ["power", "defense"], value),
        "<player> can't <deeds>": lambda player, deeds: [{"cannot": [_forbidden(player, deed) for deed in deeds]}],
        "<player> can't play/activate [or activate] more than <NUMBER> <layer_kind> <ALL>": _at_most,
        "you may only play <every>": lambda noun: [
            {"cannot": [{"event": "play", "player": "you", "subject": {"not": counted(as_played(noun))}}]}
        ],
        "effects don't trigger when/if <indefinite> hits [you] <ALL>": lambda noun, words: [
            {"suppress_hits": counted(noun)} | ({"if": {"same": ["it", "you"]}} if words[-1] == "you" else {})
        ],
        "the defending hero can't defend this with <every>": lambda noun: _defence(counted(as_played(noun)))(THIS),
        "the defending hero must defend this with <indefinite> [if able]": _must_defend,
        "<permission>": lambda abilities: abilities,
        "<nth_one> <predicates>": lambda noun, predicate: predicate(noun),
    },
)


# Permissions


def _may_play(noun: Noun, as_instant: bool) -> list[Piece]:
    """A card that is named may be anywhere, and a description says where its cards are."""
    require(noun.kinds[0] == CARD and (noun.is_definite or noun.how == "each"))
    zone = noun.query.get("zone")
    kinds = ["play"] * (zone not in ("hand", "arsenal") and (bool(zone) or not (is_this(noun) or noun.how == "each")))
    kinds += ["play as instant"] * as_instant
    require(kinds)
    # "Banish it. You may play it" allows nothing if the card stayed where it was.
    where = (
        {"where": {"exists": {"is": "it", "played_from": AT_HAND}}} if noun.how != "each" and not is_this(noun) else {}
    )
    return rule("can", noun, {"event": kinds, "player": "you", **where})


def _again(noun: Noun, tag: Piece, uses: int = 1) -> Steps:
    """One permission for each card (rule 5.2.3)."""
    allowed = {"can": [{"event": "activate again", "subject": "the_source", **tag}]}
    permission = [{"pick": "it", "as": "the_source"}, {"lasting": {"abilities": [allowed], "uses": uses}}]
    return [{"for_each": {"cards": noun, "do": permission}}]


grammar.define("as_instant", {"as though (it were|they were) (an instant|instants)": True})
grammar.define(
    "permission",
    {
        "you may play <cards> [<as_instant>]": lambda noun, as_instant: _may_play(noun, bool(as_instant)),
        "you may play <definite> from <zone>": lambda noun, zone: [
            {**each, "zone": zone["zone"]} if is_this(noun) else each
            for each in rule("can", noun, {"event": "play", "player": "you"})
        ],
        "you may defend with <every>": lambda noun: rule("can", noun, {"event": "defend", "player": "you"}),
    },
)

# Steps


def _label(change: Piece) -> str:
    """What a player says to choose it: `power`, `go again`."""
    (kind,) = change
    require(kind in ("add", "keywords"))
    return str(next(iter(change[kind])))


grammar.define(
    "step",
    {
        "<lasts> <duration>": None,
        "<duration> , <lasts>": None,
        "<lasts> [<span>]": _timed,
        "<span> [,] <lasts>": lambda span, abilities: _timed(abilities, span),
        "<cards> <span> <predicates>": lambda noun, span, predicate: _timed(predicate(_subject(noun)), span),
        "this gets <gain> or <gain>": lambda one, other: [
            {"either": {_label(change): [{"modify": {**change, "until": THIS_ATTACK}}] for change in (one, other)}}
        ],
        "you may play <cards> <span> <as_instant>": lambda noun, span, _: _timed(_may_play(noun, True), span),
        "you may attack an additional time with <cards> [this turn]": lambda noun: _again(noun, {"tag": "attack"}),
        "you may attack with <cards> an additional time [this turn]": lambda noun: _again(noun, {"tag": "attack"}),
        "you may activate <cards> (an|<NUMBER>) additional time(s) this turn": lambda noun, uses: _again(
            noun, {}, uses or 1
        ),
    },
)
