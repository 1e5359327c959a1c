"""Dealing, healing, putting, changing and preventing damage.

A `feat` is what a character does with damage: a function from that character to steps.
"""

from collections.abc import Callable
from typing import Any

from engine.games.wow.grammar.amounts import THAT_MUCH, X, about_each
from engine.games.wow.grammar.events import packet
from engine.games.wow.grammar.nouns import ITSELF, in_role
from engine.text.drafts import Sentence, follows
from engine.text.english.continuous import later
from engine.text.english.nouns import several, singular
from engine.text.english.sentences import at_the_end
from engine.text.english.sequences import may
from engine.text.grammar import Grammar
from engine.text.meanings import Noun, Piece, nouns_in, present, require, times, verb_of

grammar = Grammar()
Steps = list[Piece]
Feat = Callable[[Noun], Steps]
PREVENT: Piece = {"prevent": {}}


def _feat(verb: str, damage: Piece, noun: Noun, factor: Any = None) -> Feat:
    def done_by(agent: Noun) -> Steps:
        body = {**damage, "to" if verb == "deal" else "cards": _reflexive(noun, agent), "from": agent}
        if factor is not None:
            each = about_each(factor, noun)
            require("amount" in body and (verb == "deal" or each == factor))
            body |= {"amount": times(body["amount"], each)} | ({"each": True} if each != factor else {})
        return [{verb: body}]

    require(verb == "deal" or "kind" not in damage)
    require(verb == "heal" or damage.keys() & {"amount", "in_order"})
    return done_by


def _reflexive(noun: Noun, agent: Noun) -> Noun:
    if noun.how == "both":
        return noun.having(parts=tuple(_reflexive(part, agent) for part in noun.parts))
    return agent if noun.path == ITSELF.path else noun


def _divided(verb: str, damage: Piece, noun: Noun) -> Feat:
    """Each target must get at least 1, and there must be one (707.1d)."""
    require(noun.how == "target" and "amount" in damage and noun.options.keys() <= {"any_number", "up_to"})
    most = damage["amount"] if "any_number" in noun.options else {"min": [noun.options["up_to"], damage["amount"]]}
    return _feat(verb, {**damage, "split": True}, noun.having(options={"up_to": most, "at_least": 1}))


def _both(first: Feat, second: Feat) -> Feat:
    return lambda agent: first(agent) + second(agent)


def _done_by(noun: Noun, feat: Feat) -> Steps:
    require(not noun.other or noun.how == "target")
    return feat(in_role(singular(noun), "agent") if "_role" not in noun.options else noun)


def _each_to_itself(noun: Noun, feat: Feat) -> Steps:
    at_hand = Noun("fixed", path="it")
    steps = feat(at_hand)
    require(all(each is at_hand for each, _ in nouns_in(steps)) and ("_each" in noun.query or noun.is_definite))
    return [{"for_each": {"cards": noun, "do": steps}}]


def _or_more(steps: Steps, amount: int, condition: Any) -> Steps:
    require(len(steps) == 1 and verb_of(steps[0]) in ("deal", "heal"))
    verb = verb_of(steps[0])
    body = steps[0][verb]
    require(isinstance(body.get("amount"), int) and "split" not in body)
    return [{verb: {**body, "amount": {"if": condition, "then": amount, "else": body["amount"]}}}]


def _tagged(tag: str) -> Sentence:
    def revise(last: Steps) -> Steps:
        require(verb_of(last[0]) == "deal")
        body = last[0]["deal"]
        return [{**last[0], "deal": {**body, "kind": [*body.get("kind", []), tag]}}]

    return follows(lambda before: at_the_end(before, revise))


def _damage(amount: Any, kinds: list[str] | None) -> Piece:
    return present(amount=amount, kind=kinds)


grammar.define(
    "damage",
    {
        "<number> [<damage_kind>] damage": None,
        "[<damage_kind>] damage equal to <value>": None,
        "<how_much> [<kinds>] damage": _damage,
        "that much": {"amount": THAT_MUCH},
        "all damage": {},
        "[<kinds>] damage equal to <value> [,]": lambda kinds, amount: _damage(amount, kinds),
    },
)
grammar.define(
    "how_much",
    {
        "<number>": lambda number: number,
        "(that much|that amount of)": THAT_MUCH,
        "double that much": times(2, THAT_MUCH),
        "double x": times(2, X),
        "<NUMBER> plus x": lambda number: {"sum": [number, X]},
    },
)
grammar.define(
    "kinds",
    {
        "<damage_kind>": lambda kind: [kind],
        "unpreventable [<damage_kind>]": lambda kind: [*filter(None, [kind]), "unpreventable"],
    },
)
grammar.define(
    "numbers",
    {
        "<NUMBER> [,] and <NUMBER>": lambda *numbers: list(numbers),
        "<NUMBER> , <numbers>": lambda number, rest: [number, *rest],
    },
)
grammar.define(
    "victim",
    {
        "<cards>": lambda noun: noun,
        "itself": ITSELF,
        "(itself and <every>|<indefinite> and itself)": lambda every, one: Noun(
            "both", parts=(ITSELF, every) if every else (one, ITSELF), plural=True
        ),
    },
)
for _verb, _to in (("deal", "to"), ("heal", "from")):
    grammar.define(
        f"{_verb}ing",
        {
            f"<damage> {_to} <victim> [<per>]": lambda damage, noun, factor, verb=_verb: _feat(
                verb, damage, noun, factor
            ),
            f"[<kinds>] damage {_to} <victim> equal to <value>": lambda kinds, noun, amount, verb=_verb: _feat(
                verb, _damage(amount, kinds), noun
            ),
            f"<damage> and <damage> {_to} <victim>": lambda first, second, noun, verb=_verb: _both(
                _feat(verb, first, noun), _feat(verb, second, noun)
            ),
            f"<damage> divided as you choose [,] {_to} <indefinite>": lambda damage, noun, verb=_verb: _divided(
                verb, damage, noun
            ),
            f"<numbers> [<kinds>] damage {_to} <cards> , respectively": lambda amounts, kinds, noun, verb=_verb: _feat(
                verb, present(in_order=amounts, kind=kinds), several(noun)
            ),
        },
    )
    grammar.define(
        "feat",
        {
            f"{_verb}(s) <{_verb}ing>": lambda feat: feat,
            f"{_verb}(s) <{_verb}ing> and <{_verb}ing>": _both,
        },
    )
grammar.define(
    "feats",
    {
        "<feat>": lambda feat: feat,
        "<feat> (and|<then>) <feat>": lambda first, _, second: _both(first, second),
    },
)
grammar.define(
    "step",
    {
        "<cards> deal(s) <damage> to <cards> [<per>]": None,
        "<cards> [also/then] <feats>": _done_by,
        "(<every>|each of <group>) <feats>": lambda every, group, feat: _each_to_itself(every or group, feat),
        "<cards> [also/then] <feats> , or <NUMBER> if <condition>": lambda noun, feat, amount, condition: _or_more(
            _done_by(noun, feat), amount, condition
        ),
        "(<cards> may|you may have <cards>) <feats>": lambda one, other, feat: may(_done_by(one or other, feat)),
    },
)
grammar.define(
    "action",
    {
        "deal(s) <damage> to <cards>": None,
        "deal(s) <damage> to <cards> and <damage> to <cards>": None,
        "put(s) <how_much> damage on <cards>": lambda amount, noun: [{"put_damage": {"cards": noun, "amount": amount}}],
        "put(s) damage on <cards> equal to <value>": lambda noun, amount: [
            {"put_damage": {"cards": noun, "amount": amount}}
        ],
        "remove(s) (all|<number>) damage from <cards>": lambda amount, noun: [
            {"remove_damage": {"cards": noun, **present(amount=amount)}}
        ],
    },
)
grammar.define(
    "sentence",
    {
        "that damage can't be prevented": lambda: _tagged("unpreventable"),
        "that damage counts as combat damage": lambda: _tagged("combat"),
    },
)

# Replacing and preventing. `packets` are patterns for the damage that a shield is about.


def _certain(noun: Noun | None) -> Noun | None:
    require(noun is None or noun.how != "a" or not noun.options)
    return noun


def _packets(tags: Piece | None, to: Noun | None = None, by: Noun | None = None, means: Piece | None = None) -> Steps:
    return [packet("damage", tags, means, to=_certain(to), by=_certain(by))]


def _while(patterns: list[Piece], query: Piece) -> list[Piece]:
    require(len(patterns) == 1 and "subject" in patterns[0] and "source" not in patterns[0])
    return [{**patterns[0], "where": [*patterns[0].get("where", []), {"exists": {"is": "it", **query}}]}]


def _shield(amount: Any, patterns: list[Piece], until: str) -> Steps:
    return [{"lasting": {"abilities": [{"replace": patterns, "do": [PREVENT]}], "until": until, "capacity": amount}}]


def _unpreventable(patterns: list[Piece]) -> list[Piece]:
    return [{"cannot": [{**each, "event": "prevent"} for each in patterns]}]


def _altered(patterns: list[Piece], steps: Steps) -> Piece:
    require(all(each["event"] in ("damage", "heal") for each in patterns))
    require("change" in steps[0] or all(each["event"] == "damage" for each in patterns))
    return {"replace": patterns, "do": steps}


def _for_a_while(patterns: list[Piece], until: str, steps: Steps, uses: int | None = None) -> Steps:
    return later(_altered(patterns, steps), until, uses)


grammar.define(
    "packets",
    {
        "[<damage_tags>] damage (that would be dealt|dealt) [to <cards>] [by <cards>] [<means>]": _packets,
        "[<damage_tags>] damage [that] <cards> would be dealt": _packets,
        "[<damage_tags>] damage [that] <cards> would deal [to <cards>]": lambda tags, by, to: _packets(tags, to, by),
        "[<damage_tags>] damage that would be dealt to and dealt by <cards>": lambda tags, noun: [
            *_packets(tags, to=noun),
            *_packets(tags, by=noun),
        ],
        "<packets> while <attribute>": _while,
    },
)
grammar.define(
    "action",
    {
        "prevent the next <number> [<damage_kind>] damage that would be dealt to <cards> <duration>": None,
        "prevent all [<damage_kind>] damage that would be dealt [to <cards>] [by <cards>] <duration>": None,
        "prevent the next <number> <packets> <duration>": _shield,
    },
)
grammar.define(
    "lasts",
    {
        "prevent all <packets>": lambda patterns: [{"replace": patterns, "do": [PREVENT]}],
        "<packets> (can't be prevented|is unpreventable)": _unpreventable,
    },
)
grammar.define(
    "more_damage",
    {
        "(that much [damage] +|that amount of damage plus) <number> [<per>]": lambda amount, factor: {
            "add": amount if factor is None else times(amount, factor)
        },
        "double (that much|that amount of damage)": {"times": 2},
    },
)
grammar.define(
    "alteration",
    {
        "it/he/she (deals|heals|is/'s dealt) <more_damage> instead": lambda change: [{"change": change}],
        "<more_damage> is dealt/healed instead": lambda change: [{"change": change}],
        "(it is/'s|that much damage is) dealt to <definite> instead": lambda noun: [{"redirect": noun}],
        "prevent <number> of (it|that damage)": lambda amount: [{"prevent": amount}],
        "prevent (it|that damage)": [PREVENT],
        "prevent all but <NUMBER> of it": lambda amount: [{"prevent": {"amount": {"sum": ["amount", -amount]}}}],
    },
)
grammar.define("replacement", {"if <coming_event> , <alteration>": lambda *parts: [_altered(*parts)]})
grammar.define(
    "step",
    {
        "if <coming_event> <duration> , <alteration>": _for_a_while,
        "<duration> , if <coming_event> , <alteration>": lambda until, patterns, steps: _for_a_while(
            patterns, until, steps
        ),
        "the next time <coming_event> <duration> , <alteration>": lambda patterns, until, steps: _for_a_while(
            patterns, until, steps, uses=1
        ),
    },
)
