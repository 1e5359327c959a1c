"""Noun phrases: `cards` and `player`, and the adjectives and qualifiers, which are queries, that describe them."""

from typing import Any

from engine.text.grammar import Grammar
from engine.text.meanings import (
    CARD,
    OPPONENTS,
    PLAYER,
    THIS,
    YOU,
    Fitting,
    Noun,
    Piece,
    merged,
    related,
    require,
    whoever,
)

grammar = Grammar()

IT = Noun("pronoun")
THEM = Noun("pronoun", plural=True)
THAT_PLAYER = Noun("pronoun", kinds=(PLAYER,), options={"any_number": True})
AN_OPPONENT = Noun("a", {"is": OPPONENTS}, kinds=(PLAYER,))
A_PLAYER = Noun("a", {"is": "players"}, kinds=(PLAYER,))


def picked(noun: Noun, how: str = "a", **options: Any) -> Noun:
    """`count` or `up_to` so many, or `any_number`."""
    options = {key: value for key, value in options.items() if (key, value) != ("count", 1)}
    return noun.having(how=how, options=noun.options | options, plural=bool(options) and options != {"up_to": 1})


def singular(noun: Noun) -> Noun:
    require(not noun.plural)
    return noun


def several(noun: Noun) -> Noun:
    require(noun.plural)
    return noun


def demonstrative(noun: Noun) -> Noun:
    require(not noun.other and not noun.options)
    return noun.having(how="pronoun")


# What a description is built round: types, or just "card".

grammar.define("type", {"<TYPE>": lambda word: word})
grammar.define("plural_type", {"<TYPES>": lambda word: word})
grammar.define(
    "types",
    {
        "<type>": lambda word: {"type": word},
        "<type> <types>": lambda word, rest: merged(rest, {"type": word}),
    },
)
grammar.define(
    "type_list",
    {
        "<type> [,] (or|and|and / or) <type>": lambda *words: list(words),
        "<type> , <type_list>": lambda word, rest: [word, *rest],
    },
)
grammar.define(
    "plural_type_list",
    {
        "<plural_type> [,] (or|and|and / or) <plural_type>": lambda *words: list(words),
        "<plural_type> , <plural_type_list>": lambda word, rest: [word, *rest],
    },
)
grammar.define(
    "head",
    {
        "card": Noun(),
        "cards": Noun(plural=True),
        "<types> [card]": lambda query: Noun(query=query),
        "<types> cards": lambda query: Noun(query=query, plural=True),
        "[<types>] <plural_type>": lambda query, word: Noun(query=merged({"type": word}, query or {}), plural=True),
        "<type_list> [card]": lambda words: Noun(query={"type": words}),
        "(<type_list> cards|<plural_type_list>)": lambda one, other: Noun(query={"type": one or other}, plural=True),
    },
)
grammar.define(
    "nominal",
    {
        "<head>": lambda noun: noun,
        "<adjective> <nominal>": lambda query, noun: noun.narrowed(query),
        "other <nominal>": lambda noun: noun.having(other=True),
    },
)
grammar.define(
    "described",
    {
        "<nominal>": lambda noun: noun,
        "<described> <qualifier>": lambda noun, query: noun.narrowed(query),
    },
)
grammar.define(
    "adjective",
    {
        "<state>": lambda state: {"state": state},
        "non - <type>": lambda word: {"not": {"type": word}},
        "friendly": {"controller": YOU},
        "enemy/opposing": {"controller": OPPONENTS},
    },
)
grammar.define(
    "qualifier",
    {
        "<player> control(s)": lambda player: {"controller": whoever(player)},
        "<player> don't/doesn't control": lambda player: {"not": {"controller": whoever(player)}},
        "<player> own(s)": lambda player: {"owner": whoever(player)},
        "in/from <zone>": lambda zone: zone,
        "from [among] <group>": lambda group: {"is": group},
        "with <feature>": lambda query: query,
        "without <keyword_name>": lambda keyword: {"not": {"keyword": keyword}},
        "that is/are/'s <attribute>": lambda query: query,
        "named <NAME>": lambda name: {"name": name},
        "other than <definite>": lambda noun: {"not": Fitting(noun)},
        "attached to <cards>": lambda noun: {"has": {"host": Fitting(noun)}},
    },
)
grammar.define(
    "feature",
    {
        "<keyword_name>": lambda keyword: {"keyword": keyword},
        "<stat> <comparison>": lambda stat, test: {test[0]: {stat: test[1]}},
        "<bound> <stat>": lambda test, stat: {test[0]: {stat: test[1]}},
        "<NUMBER> <stat> or <or_more>": lambda number, stat, test: {test: {stat: number}},
        "<NUMBER> <stat>": lambda number, stat: {"equal": {stat: number}},
        "<than> <stat> than <definite>": lambda test, stat, noun: {test: {stat: {"stat": stat, "of": noun}}},
        "[a/an] <counter> counter(s) [on it/them]": lambda name: {
            "where": {"at_least": [{"counters": name, "of": "it"}, 1]}
        },
    },
)
grammar.define(
    "attribute",
    {
        "<adjective>": lambda query: query,
        "in <zone>": lambda zone: zone,
        "a/an <described>": lambda noun: _plain(singular(noun)),
        "not <attribute>": lambda query: {"not": query},
    },
)


def _plain(noun: Noun) -> Piece:
    require(not noun.other and not noun.options)
    return noun.query


# Zones

grammar.define(
    "zone",
    {
        "<whose> <pile>": lambda player, zone: {"zone": zone, "owner": whoever(player)},
        "(a|any|all) <pile>": lambda zone: {"zone": zone},
    },
)

# Determiners

grammar.define(
    "cards",
    {
        "<definite>": lambda noun: noun,
        "<indefinite>": lambda noun: noun,
        "<every>": lambda noun: noun,
        "(<definite>|<indefinite>|<every>) and (<definite>|<indefinite>|<every>)": lambda *nouns: _both(nouns),
    },
)
grammar.define(
    "definite",
    {
        "this": THIS,
        "it": IT,
        "<group>": lambda noun: noun,
        "(that|the chosen) <nominal>": lambda noun: demonstrative(singular(noun)),
        "the (rest|other|others|remaining cards)": Noun("rest", plural=True),
    },
)
grammar.define(
    "group",
    {
        "them/they": THEM,
        "(those|the chosen) <nominal>": lambda noun: demonstrative(several(noun)),
    },
)
grammar.define(
    "indefinite",
    {
        "a/an <described>": lambda noun: picked(singular(noun)),
        "another <described>": lambda noun: picked(singular(noun)).having(other=True),
        "<how_many> <described>": lambda options, noun: picked(noun, **options),
        "<how_many> of <owned>": lambda options, noun: picked(noun, **options),
        "<how_many> of <group>": lambda options, group: picked(Noun(query={"is": group}), **options),
        "one or more <described>": lambda noun: several(noun).having(how="some"),
        "[<how_many>] target <described>": lambda options, noun: picked(noun, "target", **options or {}),
        "another target <described>": lambda noun: picked(singular(noun), "target").having(other=True),
        "the top card of <whose> <deck>": lambda player, zone: _top(1, player, zone),
        "the top <number> cards of <whose> <deck>": lambda *parts: _top(*parts),
    },
)
grammar.define(
    "how_many",
    {
        "<number>": lambda count: {"count": count},
        "up to <number>": lambda count: {"up_to": count},
        "any number of": {"any_number": True},
    },
)
grammar.define(
    "every",
    {
        "(all|each) <described>": lambda noun: noun.having(how="each", plural=True),
        "<described>": lambda noun: several(noun).having(how="each"),
        "[(all|each) [of]] <owned>": lambda noun: noun.having(how="each"),
    },
)


@grammar.rule("owned", "<whose> <described>")
def _owned(player: Noun, noun: Noun) -> Noun:
    return several(noun).narrowed({"owner" if "zone" in noun.query else "controller": whoever(player)})


def _both(nouns: tuple[Noun | None, ...]) -> Noun:
    parts = tuple(filter(None, nouns))
    # In "friendly units and gear", the adjective is about both, and one description says so.
    require(parts[1].how != "each" or parts[0].how != "each" or parts[1].query.keys() - {"type"})
    return Noun("both", parts=parts, plural=True)


def _top(count: Any, player: Noun, zone: str) -> Noun:
    options = {"top": count, "of": player} | ({} if zone == "deck" else {"zone": zone})
    return Noun("selector", options=options, plural=count != 1)


grammar.define("deck", {"deck(s)": "deck"})
grammar.define("pile", {"hand(s)": "hand", "<deck>": lambda zone: zone})

# Players

grammar.define(
    "player",
    {
        "you": YOU,
        "(they|that player|that opponent)": THAT_PLAYER,
        "an opponent": AN_OPPONENT,
        "a player": A_PLAYER,
        "target opponent": AN_OPPONENT.having(how="target"),
        "target player": A_PLAYER.having(how="target"),
        "(each opponent|each other player|[your] opponents)": AN_OPPONENT.having(how="each"),
        "(each player|players)": A_PLAYER.having(how="each"),
        "<card_s> controller": lambda noun: related(noun, "controller"),
        "<card_s> owner": lambda noun: related(noun, "owner"),
    },
)
grammar.define(
    "whose",
    {
        "your": YOU,
        "their": THAT_PLAYER.having(possessive=True),
        "<player> 's": lambda player: player.having(possessive=True),
    },
)


@grammar.rule("card_s", "(its|<definite> 's|<indefinite> 's)")
def _card_s(definite: Noun | None, indefinite: Noun | None) -> Noun:
    noun = singular(definite or indefinite or IT)
    # After a qualifier, the `'s` could belong to a noun inside it.
    require(CARD in noun.kinds and (not indefinite or indefinite.query.keys() <= {"type", "types", "controller"}))
    return noun.having(possessive=True)
