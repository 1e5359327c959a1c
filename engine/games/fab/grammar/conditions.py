"""Conditions."""

from typing import Any

from engine.games.fab.grammar.nouns import counted, is_this
from engine.games.fab.grammar.numbers import dealt_by, past
from engine.games.fab.terms import LIFE
from engine.text.english.conditions import AT_LEAST_ONE, Quantity, has_cards, there_are
from engine.text.grammar import Grammar
from engine.text.meanings import YOU, Fitting, Noun, Piece, combined, merged, outcome, require

grammar = Grammar()


def is_so(noun: Noun, query: Piece) -> Piece:
    """Of "it", that it fits. Of "an attack action card", that one does."""
    if noun.is_definite or noun.how == "target":
        require(not noun.plural)
        return {"exists": merged({"is": noun.having(possessive=True)}, query)}
    require(noun.how == "a" and not noun.options)
    return {"exists": Fitting(noun.narrowed(query))}


def _party(pattern: Piece) -> tuple[str, Noun | None]:
    """The part of a pattern that may be counted, or be two things."""
    for key in ("subject", "source"):
        part = pattern.get(key)
        if isinstance(part, Fitting) and (part.noun.how == "both" or "_bound" in part.noun.options):
            return key, part.noun
    return "", None


def happened(patterns: list[Piece], period: Piece, test: Quantity = AT_LEAST_ONE) -> Any:
    key, noun = _party(patterns[0])
    if noun and noun.how == "both":
        require(len(patterns) == 1 and test == AT_LEAST_ONE)
        return [happened([{**patterns[0], key: Fitting(part)}], period) for part in noun.parts]
    if noun:
        require(test == AT_LEAST_ONE)
        test, plain = noun.options["_bound"], Fitting(noun.having(options={}))
        patterns = [{**each, _party(each)[0]: plain} for each in patterns]
    dated = [combined(past(each), period) for each in patterns]
    if test != AT_LEAST_ONE:
        counts = [{"total" if each["event"] == "create" else "times": each} for each in dated]
        return {test[0]: [counts[0] if len(counts) == 1 else {"sum": counts}, test[1]]}
    return {"happened": dated[0]} if len(dated) == 1 else {"any": [{"happened": each} for each in dated]}


def _life(player: Noun) -> Piece:
    require(player.is_definite)
    return {"pool": LIFE, "of": player}


def _compared(test: str, own: Piece, theirs: Piece, other: Noun) -> Piece:
    """`theirs` is the value of `it`, the other hero."""
    holds = {test: [own, theirs]}
    if other.how == "each":
        if isinstance(hero := own.get("of"), Noun) and hero.path != YOU.path:
            require(other.query == {"is": "opponents"})  # "Each other hero" is other than that one.
            other = other.having(query={"is": "players", "not": hero})
        return {"not": {"exists": Fitting(other.narrowed({"where": {"not": holds}}), counted=True)}}
    return {"exists": {"is": Fitting(other, counted=not other.is_definite, as_selector=True), "where": holds}}


def _was_last(nouns: list[Noun], reference: str = "last_attack") -> Piece:
    queries = [{key: value for key, value in noun.query.items() if (key, value) != ("is", "attacks")} for noun in nouns]
    require(all(noun.how in ("a", "bare") and not noun.options for noun in nouns))
    return {"exists": merged({"is": reference}, queries[0] if len(queries) == 1 else {"any": queries})}


def _deals(noun: Noun, test: Quantity | None, hero: bool = False) -> Piece:
    """What a spell has dealt so far as it resolves."""
    total = dealt_by(noun)["total"] | ({"subject": {"is": "players"}} if hero else {})
    key, number = test or AT_LEAST_ONE
    return {key: [{"total": total | {"source": noun}}, number]}


def _from(reference: Any, counts: list[tuple[Quantity, Noun]]) -> list[Piece]:
    return [_there_are(quantity, noun.narrowed({"is": reference})) for quantity, noun in counts]


def _there_are(quantity: Quantity, noun: Noun) -> Piece:
    return (
        {"exists": counted(noun)}
        if quantity == AT_LEAST_ONE
        else {quantity[0]: [{"count": counted(noun)}, quantity[1]]}
    )


def _has(player: Noun, quantity: Quantity, noun: Noun) -> Any:
    if getattr(noun.query.get("owner"), "how", "") == "pronoun":
        noun = noun.having(query={key: value for key, value in noun.query.items() if key != "owner"})
    return _passed_over(has_cards(player, quantity, noun), noun)


def _passed_over(condition: Any, noun: Noun) -> Any:
    """What a hero has is not what a later "it" means, unless it is something equipped to transform."""
    if isinstance(condition, Fitting) and condition.noun.kinds == noun.kinds and not noun.query.get("permanent"):
        return counted(condition.noun)
    if isinstance(condition, dict):
        return {key: _passed_over(each, noun) for key, each in condition.items()}
    return [_passed_over(each, noun) for each in condition] if isinstance(condition, list) else condition


def _controlled(noun: Noun) -> Piece:
    """Whatever was controlled this turn is still there, or has left."""
    left = {"event": "leave", "player": "you", "subject": counted(noun)}
    return {"any": [{"exists": counted(noun.narrowed({"controller": YOU}))}, {"happened": left}]}


def _played_when(noun: Noun, condition: Piece) -> Piece:
    require(is_this(noun))
    return {"exists": {"is": noun, "where": condition}}


grammar.define(
    "quantified",
    {
        "<NUMBER> <described>": lambda number, noun: (("equal", number), noun),
    },
)
grammar.define(
    "quantities",
    {
        "<quantified>": lambda one: [one],
        "<quantified> and <quantified>": lambda *both: list(both),
    },
)
grammar.define(
    "last_attacks",
    {
        "a/an <described>": lambda noun: [noun],
        "<NAME>": lambda name: [Noun(query={"name": name})],
        "<NAME> or <last_attacks>": lambda name, rest: [Noun(query={"name": name}), *rest],
    },
)
grammar.define("for_this", {"(this way|[as an additional cost] to play this/it|to attack with this)": True})
grammar.define("times", {"<bound> times": lambda test: test, "twice": ("at_least", 2)})
grammar.define(
    "fact",
    {
        "<cards> is/'s/are/was/am/'m <attribute>": is_so,
        "<cards> isn't/wasn't <attribute>": lambda noun, query: {"not": is_so(noun, query)},
        "<cards> has/have/had <feature>": is_so,
        "<player> control(s)/have/has <quantified>": lambda player, some: _has(player, *some),
        "there is/are/'s <quantified>": lambda some: _passed_over(there_are(*some), some[1]),
        "<past_event> this turn": None,
        "<past_event> twice this turn": None,
        "<no_past_event> this turn": None,
        "<past_event> <period>": happened,
        "<past_event> <times> <period>": lambda patterns, test, period: happened(patterns, period, test),
        "<no_past_event> <period>": lambda patterns, period: {"not": happened(patterns, period)},
        "you <have> attacked <times> with <cards> <period>": lambda _, test, noun, period: happened(
            [{"event": "attack", "player": "you", "subject": Fitting(noun)}], period, test
        ),
        "<player> <have> played or activated <bound> <layer_kind> <period>": lambda player, _, test, kind, period: (
            happened([{"event": ["play", "activate"], "player": player, "tag": kind}], period, test)
        ),
        "a/an <layer_kind> has been played or activated <period>": lambda kind, period: happened(
            [{"event": ["play", "activate"], "tag": kind}], period
        ),
        "<player> <have> drawn <bound> cards <period>": lambda player, _, test, period: {
            "exists": {
                "is": Fitting(player, counted=not player.is_definite, as_selector=True),
                "where": {test[0]: [{"drawn": "it"}, test[1]]},
            }
        },
        "you <have> controlled a/an <described> this turn": lambda _, noun: _controlled(noun),
        "<quantified> is/are/was/were <done> this way": None,
        "<quantities> is/are/was/were <done> <for_this>": lambda counts, verbs, _: _from(outcome(*verbs), counts),
        "you discard/reveal <quantities> this way <ALL>": lambda counts, words: _from(outcome(words[1]), counts),
        "<quantities> was banished from boosting this": lambda counts: _from("boost_card", counts),
        "it/this scrapped a card": {"exists": "scrapped"},
        "<last_attacks> was the last attack this combat chain": _was_last,
        "the last attack on this combat chain hit": {"exists": {"is": "last_attack", "hit": True}},
        "<player> has/have <than> {h} than <player>": lambda player, test, other: _compared(
            test, _life(player), {"pool": LIFE, "of": "it"}, other
        ),
        "you control <than> <described> than <player>": lambda test, noun, other: _compared(
            test,
            {"count": counted(noun.narrowed({"controller": "you"}))},
            {"count": counted(noun.narrowed({"controller": "it"}))},
            other,
        ),
        "<player> has/have <bound> {h}": lambda player, test: {test[0]: [_life(player), test[1]]},
        "<card_s> {p} is <above_base>": is_so,
        "<definite> deals [<bound>] damage [to a hero] <ALL>": lambda noun, test, words: _deals(
            noun, test, words[-1] == "hero"
        ),
        "<definite> was fused and deals damage to a hero": lambda noun: [
            is_so(noun, {"state": "fused"}),
            _deals(noun, None, True),
        ],
        "damage is dealt this way": {"did": outcome("deal")},
        "<definite> is/was played as/at chain link <NUMBER> or higher": lambda noun, least: _played_when(
            noun, {"at_least": [{"link": "number"}, least]}
        ),
        "<definite> is played during an opponent 's turn": lambda noun: _played_when(noun, {"turn_of": "opponents"}),
        "there are no <counter> counters on <definite>": lambda name, noun: {
            "equal": [{"counters": name, "of": noun}, 0]
        },
        "there are <bound> <counter> counters on <definite>": lambda test, name, noun: {
            test[0]: [{"counters": name, "of": noun}, test[1]]
        },
        "x is <bound>": lambda test: {test[0]: ["x", test[1]]},
        "the number rolled is a <numbers>": lambda numbers: {
            "any": [{"equal": [outcome("roll"), each]} for each in numbers]
        },
        "it 's the <ordinal> or higher chain link in a row to hit": lambda least: {
            "at_least": [{"link": "in a row"}, least]
        },
        "you <have> played <NAME> this turn": lambda _, name: {
            "happened": {"event": "play", "player": "you", "subject": {"name": name}}
        },
        "you <have> been cheered/booed <period> <ALL>": lambda _, period, words: happened(
            [{"event": "cheers" if "cheered" in words else "boos", "player": "you"}], period
        ),
        "you <have> been attacked [<times>] <period>": lambda _, test, period: happened(
            [{"event": "attack", "place": "you"}], period, test or AT_LEAST_ONE
        ),
        "<last_attacks> was the last attack this turn": lambda nouns: _was_last(nouns, "last_attack_this_turn"),
        "you win": {"exists": {"is": "winner", "controller": "you"}},
        "they win": {"exists": {"is": "winner", "controller": "opponents"}},
        "<definite> (didn't|doesn't) hit": lambda noun: is_so(noun, {"hit": False}),
        "<definite> attacked/defended <ALL>": lambda noun, words: is_so(
            noun, {"state": f"{words[-1].removesuffix('ed')}ing"}
        ),
        "<definite> is the only card equipped to your weapon zones": lambda noun: _played_when(
            noun, {"not": {"exists": {"type": ["weapon", "off-hand", "quiver"], "controller": "you", "not": "this"}}}
        ),
    },
)
grammar.define(
    "restriction",
    {
        "during an opponent 's turn": {"if": [{"turn_of": "opponents"}]},
        "during your action phase": {"if": [{"turn_of": "you", "during": "action phase"}]},
    },
)
