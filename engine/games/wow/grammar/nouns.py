"""Noun phrases: heroes, parties, attachments, and the pronouns of heroes, allies and players."""

from dataclasses import dataclass
from typing import Any

from engine.games.wow.characters import DAMAGE_TYPES
from engine.games.wow.grammar.facts import LONG_TAGS
from engine.games.wow.vocabulary import CLASSES, RACES
from engine.text.english.nouns import THAT_PLAYER, THEM, demonstrative, picked, several, singular
from engine.text.grammar import Grammar
from engine.text.meanings import (
    CARD,
    OPPONENTS,
    THIS,
    YOU,
    Fitting,
    Noun,
    Piece,
    merged,
    nouns_in,
    related,
    require,
    whoever,
)

grammar = Grammar()


@dataclass(frozen=True)
class Known(Noun):
    """A reference whose words also say what kind of card it is, which only pronouns need to know."""

    kind_of_card: str = ""

    @property
    def types(self) -> set[str]:
        return {self.kind_of_card} - {""}


YOUR_HERO = Known("fixed", path="you", kind_of_card="hero")
ITSELF = Noun("fixed", path="itself")  # A rule puts the subject of its clause in its place.
IN_PLAY = {"zone": ["play", "resources"]}
DAMAGED, UNDAMAGED = {"at_least": {"damage": 1}}, {"equal": {"damage": 0}}
OWNED = "_names its player"  # "An opponent's hero" gives a later "he" someone to mean.
CHOSEN = "_chosen"  # On what a player is told to choose, and nothing more.
CHARACTER = {"type": ["hero", "ally", "totem"]}


def in_role(noun: Noun, role: str) -> Noun:
    """Tells `WowPronouns` what a pronoun does: it is an `agent`, or stands for its `side` of the table."""
    return noun.having(options=noun.options | {"_role": role}) if noun.how == "pronoun" else noun


def hero_of(player: Noun) -> Noun:
    if player.path == YOU.path:
        return YOUR_HERO
    require(player.how not in ("a", "each"))
    return Known("related", path="controller", parts=(player,), kind_of_card="hero")


def side_of(noun: Noun, relation: str = "controller") -> Noun:
    return related(in_role(noun, "side"), relation)


def _host(kind: str) -> Noun:
    return Known("related", path="host", parts=(THIS,), kind_of_card=kind)


def _that(noun: Noun) -> Noun:
    return in_role(demonstrative(noun), "that")


def _listed(words: list[str], conjunction: list[str]) -> Piece:
    """ "Each hero and ally" is any of them, but "an ally and equipment" is one of each: `_and` tells them apart.

    "Target ally and/or equipment" can be one of each too.
    """
    return {"type": words} | ({"_and": True} if "and" in conjunction else {})


def _out_of_play(said: list[str]) -> Piece:
    """ "An ally card" is not in play, unless the text says so. `finishing` checks that it is somewhere."""
    return {"_card": True} if said[-1] in ("card", "cards") else {}


def _either(first: Noun, second: Noun) -> Noun:
    require(first.plural == second.plural and not first.other and not second.other)
    require(len(first.types) > 1 and len(second.types) > 1 and first.query.keys() == second.query.keys())
    return Noun(query={"any": [first.query, second.query]}, plural=first.plural)


def _target(noun: Noun, **options: Any) -> Noun:
    return picked(noun, "target", **options)


for _kind in DAMAGE_TYPES:
    grammar.define("type", {f"{_kind} damage": None})
    grammar.define("plural_type", {f"{_kind} damages": None})
    grammar.define("damage_kind", {_kind: _kind})
    grammar.define("adjective", {f"{{{_kind}}}": {"type": f"{_kind} damage"}})
for _tag in LONG_TAGS:
    if " " in _tag:
        grammar.define("type", {_tag: _tag})
        grammar.define("plural_type", {f"{_tag}s": _tag})
for _class in CLASSES:
    grammar.define("adjective", {f"{{{_class.replace(' ', '_')}}}": {"type": f"{_class} icon"}})
grammar.define("type", {"{alliance}": "alliance", "{horde}": "horde"})
grammar.define(
    "plural_type",
    {
        "dwarves": "dwarf",
        "night elves": "night elf",
        "blood elves": "blood elf",
        **{word: word for word in ("equipment", "armor", "tauren", "draenei", "undead", "shaman")},
    },
)
grammar.define(
    "stat", {"atk": "atk", "health": "health", "def": "def", "cost": "cost", "strike cost": "strike", "armor": "def"}
)
grammar.define(
    "state",
    {
        **{word: word for word in ("ready", "exhausted", "attacking", "defending", "protecting")},
        "face [-] up": "face up",
        "face [-] down": "face down",
    },
)
grammar.define("pile", {"graveyard(s)": "graveyard", "removed from game zone(s)": "removed"})

grammar.define(
    "head",
    {
        "<type_list> [card]": None,
        "(<type_list> cards|<plural_type_list>)": None,
        "<types> [card]": None,
        "<types> [card] <ALL>": lambda query, said: Noun(query=query | _out_of_play(said)),
        "<types> cards": lambda query: Noun(query=query | _out_of_play(["cards"]), plural=True),
        "<type_list> <ALL> [<type>] [card]": lambda words, said, last: Noun(query=_of_kind(words, said, last)),
        "<type_list> <ALL> (cards|<plural_type>)": lambda words, said, last: Noun(
            query=_of_kind(words, said, last), plural=True
        ),
        "<type> (hero or/and ally|heroes (and|or|and / or) allies) <ALL>": lambda tag, said: _of_a_party(tag, said),
        "<plural_type_list>": lambda words: Noun(query={"type": words}, plural=True),
        "character": Noun(query=CHARACTER),
        "characters": Noun(query=CHARACTER, plural=True),
        "attacker": Noun(query={"state": "attacking"}),
        "attackers": Noun(query={"state": "attacking"}, plural=True),
        "defender": Noun(query={"state": "defending"}),
        "protector": Noun(query={"keyword": "protector"}),
        "protectors": Noun(query={"keyword": "protector"}, plural=True),
        "attachment": Noun(query={"has": {"host": {}}}),
        "card or effect": Noun(query={"on_chain": ["card", "activated", "trigger"]}),
    },
)


def _of_a_party(tag: str, said: list[str]) -> Noun:
    require(tag in ("alliance", "horde", "scourge", "unique", *RACES, *CLASSES))
    return Noun(query=merged(_listed(["hero", "ally"], said), {"type": tag}), plural=said[-1] == "allies")


def _of_kind(words: list[str], said: list[str], last: str | None) -> Piece:
    """With `last`, the list is of tags: "Ghoul or Undead ally"."""
    kinds = {"hero", "ally", "ability", "equipment", "weapon", "armor", "item", "quest", "location", "resource"}
    if last is None:
        return _listed(words, said) | _out_of_play(said)
    require(last in kinds and kinds.isdisjoint(words))
    return merged(_listed(words, said), {"type": last}) | _out_of_play(said)


grammar.define("nominal", {"<nominal> or <nominal>": _either})
grammar.define(
    "adjective",
    {
        "damaged": DAMAGED,
        "undamaged": UNDAMAGED,
        **{keyword: {"keyword": keyword} for keyword in ("elusive", "irradiated")},
        "revealed": {"is": THEM},
        "random": {"_options": {"at_random": True}},
        "non - <type>": lambda word: {"not": {"type": word}},
    },
)
grammar.define("qualifier", {"named <NAME>": None, "named <QUOTE>": lambda name: {"name": name}})
grammar.define(
    "qualifier",
    {
        "in/from <party>": lambda query: query,
        "in play": {"_in_play": True},
        "you have": {"controller": YOU},
        "<card_s> controller has": lambda noun: {"controller": side_of(noun)},
        "(controlled|played) by <player>": lambda player: {"controller": whoever(player)},
        "without damage [on it]": UNDAMAGED,
        "in combat with <definite>": lambda noun: {"has": {"foe": Fitting(noun)}},
        "attacking <definite>": lambda noun: {"state": "attacking", "has": {"foe": Fitting(noun)}},
        "[that 's/is] targeting <cards>": lambda noun: {"has": {"targets": Fitting(noun)}},
        "(that 's/is not|that isn't/aren't) attached to <cards>": lambda noun: {
            "not": {"has": {"host": Fitting(noun, counted=True)}}
        },
        "not named <QUOTE>": lambda name: {"not": {"name": name}},
        "with the same cost as <definite>": lambda noun: {"equal": {"cost": {"stat": "cost", "of": noun}}},
        "with lower cost than <definite>": lambda noun: {"less": {"cost": {"stat": "cost", "of": noun}}},
        "with the same name as <definite>": lambda noun: {"namesake": noun},
        "in one graveyard": {"zone": "graveyard", "_options": {"together": {"same": "them.owner"}}},
        "that has/have or share(s) the highest <stat> among <every>": lambda stat, noun: {
            "equal": {stat: {"greatest": stat, "among": Fitting(noun, counted=True)}}
        },
        "of (that|the chosen) kind": {"chosen_kind": True},
        "with different names": {"_options": {"together": {"different_names": "them"}}},
    },
)
grammar.define(
    "party",
    {
        "<whose> party/parties": lambda player: {"controller": whoever(player)},
        "<card_s> party": lambda noun: {"controller": side_of(noun)},
    },
)
grammar.define(
    "zone",
    {
        "opposing <pile>": lambda zone: {"zone": zone, "owner": OPPONENTS},
        "graveyards": {"zone": "graveyard"},
        "hand": {"zone": "hand"},
    },
)
grammar.define(
    "feature",
    {
        "damage [on it/them/him/her]": DAMAGED,
        "no damage [on it/them/him/her]": UNDAMAGED,
        "<bound> damage [on it/them/him/her]": lambda test: {test[0]: {"damage": test[1]}},
        "an attachment": {"has": {"attachments": {}}},
        "<keyword_name> or <keyword_name>": lambda *keywords: {"keyword": list(keywords)},
        "cost of <comparison>": lambda test: {test[0]: {"cost": test[1]}},
    },
)
grammar.define(
    "feature",
    {"fatal damage [on it]": {"where": {"at_least": [{"stat": "damage", "of": "it"}, {"stat": "health", "of": "it"}]}}},
)
grammar.define("form", {"bear form": ["bear form"], "cat form": ["cat form"]})
grammar.define("form", {"bear [form] or cat form": ["bear form", "cat form"]})
grammar.define(
    "attribute",
    {
        "in <party>": lambda query: {**query, "_in_play": True},
        "in play": {"_in_play": True},
        "in <form>": lambda forms: {"keyword": forms},
        "stealthed": {"keyword": "stealth"},
        "in combat": {"state": "in combat"},
        "in combat with <cards>": lambda noun: {"has": {"foe": Fitting(noun, counted=not noun.is_definite)}},
        "attacking <cards>": lambda noun: {
            "state": "attacking",
            "has": {"foe": Fitting(noun, counted=not noun.is_definite)},
        },
        "defending against <cards>": lambda noun: {
            "state": "defending",
            "has": {"foe": Fitting(noun, counted=not noun.is_definite)},
        },
        "attacking or protecting": {"state": ["attacking", "protecting"]},
        "<state> in <form>": lambda state, forms: {"state": state, "keyword": forms},
        "attached to <cards>": lambda noun: {"has": {"host": Fitting(noun, counted=not noun.is_definite)}},
        "targeting <cards>": lambda noun: {"has": {"targets": Fitting(noun)}},
    },
)
grammar.define(
    "definite",
    {
        "this (ability|ally|armor|card|character|hero|item|location|quest|token|weapon)": THIS,
        "he/she/him/her/himself/herself": THIS,
        "<whose> hero": hero_of,
        "attached (ability|card|character|equipment)": _host(""),
        **{f"attached {kind}": _host(kind) for kind in ("ally", "hero", "weapon")},
        "(that|the chosen) <nominal>": lambda noun: _that(singular(noun)),
        "the destroyed <nominal>": lambda noun: in_role(_that(singular(noun)), "destroyed"),
        "(the|that) <nominal> you destroyed": lambda noun: in_role(_that(singular(noun)), "destroyed"),
        "(its source|the source of that [combat] damage)": Noun("fixed", path="source"),
        "the other one": Noun("rest", plural=True),
    },
)
grammar.define("group", {"each of <group>": lambda group: group})
grammar.define(
    "indefinite",
    {
        "an attached <described>": lambda noun: picked(singular(noun).narrowed({"has": {"host": {}}})),
        "one": picked(Noun(query={"is": THEM})),
        "a second target <described>": lambda noun: _target(singular(noun)).having(other=True),
        "another one of <owned>": lambda noun: picked(noun).having(other=True),
        "each of <how_many> target <described>": lambda options, noun: _target(several(noun), **options),
        "this or another <described>": lambda noun: picked(Noun(query={"any": [{"is": "this"}, singular(noun).query]})),
        "an opponent 's hero": picked(Noun(query={"type": "hero", "controller": OPPONENTS, OWNED: True})),
        "<how_many> cards from the top of <whose> deck": lambda options, player: _from_the_top(options, player),
    },
)


def _from_the_top(options: Piece, player: Noun) -> Noun:
    require(list(options) == ["count"])
    return Noun("selector", options={"top": options["count"], "of": player}, plural=True)


@grammar.rule("every", "(all|each) <described>")
def _all(noun: Noun) -> Noun:
    """`_each` marks "each ally", which a singular pronoun can speak of."""
    return noun.narrowed({} if noun.plural else {"_each": True}).having(how="each", plural=True)


grammar.define(
    "every",
    {
        "<described>": lambda noun: several(noun).narrowed({"_bare": True}).having(how="each"),
        "<whose> graveyard(s)": lambda player: _pile(player, "graveyard"),
        "<whose> deck": lambda player: _pile(player, "deck"),
    },
)


def _pile(player: Noun, zone: str) -> Noun:
    require(player.how != "a")
    return Noun("each", {"zone": zone, "owner": whoever(player)}, plural=True)


grammar.define("pile_cards", {"<whose> hand": lambda player: _pile(player, "hand"), "<cards>": lambda noun: noun})
grammar.define(
    "player",
    {
        "he/him": THAT_PLAYER,
        "each friendly player": YOU,
        "all players": Noun("each", {"is": "players"}, kinds=THAT_PLAYER.kinds),
        "<card_s> controller": side_of,
        "<card_s> owner": lambda noun: side_of(noun, "owner"),
    },
)
grammar.define("whose", {"his": THAT_PLAYER.having(possessive=True)})
grammar.define("player", {"his/her owner": related(THIS, "owner")})


@grammar.rule("described", "<described> <qualifier>")
def _qualified(noun: Noun, query: Piece) -> Noun:
    """In "an ability attached to an ally you control", it is the ally that you control."""
    require("_ends_in_a_noun" not in noun.query or "controller" not in query)
    is_open = any(each.how in ("a", "each", "bare", "target") and CARD in each.kinds for each, _ in nouns_in(query))
    return noun.narrowed({**query, "_ends_in_a_noun": True} if is_open else query)


@grammar.rule("cards", "(<definite>|<indefinite>|<every>) and (<definite>|<indefinite>|<every>)")
def _both(*nouns: Noun | None) -> Noun:
    """One description covers "heroes and allies in your party", and "each ally and equipment"."""
    first, second = filter(None, nouns)
    require(second.how != "each" or (first.how != "each" and "_bare" not in second.query))
    return Noun("both", parts=(first, second), plural=True)
