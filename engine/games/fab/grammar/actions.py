"""What a hero is told to do, apart from `damage` and `tokens`."""

from typing import Any

from engine.games.fab.grammar.numbers import THAT_MANY
from engine.games.fab.terms import COMBAT_CHAIN, RESOURCES, STACK
from engine.registry import PROFILES
from engine.text.english import effects
from engine.text.english.effects import from_hand, whole
from engine.text.english.nouns import A_PLAYER, picked
from engine.text.english.sequences import Steps, have
from engine.text.grammar import Grammar
from engine.text.meanings import PLAYER, SPEAKER, Noun, Piece, as_list, moved, outcome, present, require, times, verb_of

grammar = Grammar()

_UNLISTED_BACKS = PROFILES["fab"].card_list.unlisted_backs

# These verbs pass over a card in any other zone, so a step that names one would silently do nothing.
_REACH = {
    "pitch": {"hand", "deck"},
    "discard": {"hand"},
    "destroy": {"play", "arsenal", "deck", "pitch", "soul", "inventory", "under", COMBAT_CHAIN, STACK},
}


def card(noun: Noun) -> Noun:
    require(noun.kinds[0] not in (PLAYER, SPEAKER))
    return noun


def apart(noun: Noun) -> Noun:
    """Two picks from one zone are one choice, so that no card serves for both."""
    if noun.how != "both" or any(part.how != "a" for part in noun.parts):
        return card(noun)
    first, second = noun.parts
    place = {key: value for key, value in second.query.items() if key in ("zone", "owner", "controller", "_own")}
    if any(first.query.get(key) != value for key, value in place.items()):
        return noun
    require(all(part.options.keys() <= {"count"} for part in noun.parts))
    sizes = [part.options.get("count", 1) for part in noun.parts]
    one, other = ({key: value for key, value in part.query.items() if key not in place} for part in noun.parts)
    together: Any
    if sizes[1] == 1:
        enough = {"at_least": [{"count": {"is": "them", "all": [one, {"not": "it"}]}}, sizes[0]]}
        together = {"exists": {"is": "them", "all": [other], "where": enough}}
    else:
        require(one.keys() == other.keys() == {"color"})
        together = [
            {"equal": [{"count": {"is": "them", **each}}, size]} for each, size in zip((one, other), sizes, strict=True)
        ]
    options = {"count": sum(sizes), "together": together}
    return Noun("a", {**place, "any": [one, other]}, options, plural=True, at=noun.at)


def _zones(noun: Noun) -> set[str]:
    parts = noun.parts if noun.how == "both" else ()
    return set(as_list(noun.query.get("zone", []))).union(*map(_zones, parts))


def act(verb: str, noun: Noun, **details: Any) -> Steps:
    require(verb not in _REACH or _zones(noun) <= _REACH[verb])
    cards = moved(apart(noun))
    return [{verb: {"cards": cards, **details} if details else cards}]


def _hand(player: Noun | str, *zones: str) -> Noun:
    return whole({"zone": zones[0] if len(zones) == 1 else list(zones), "owner": player})


def _put(noun: Noun, destination: Piece) -> Steps:
    destination = dict(destination)
    counters = destination.pop("_counters", None)
    steps = effects.put(apart(noun), destination)
    if counters:
        return [{**steps[0], "as": "placed"}, {"counters": {"cards": "placed", **counters}}]
    return steps


def _arsenal(face: str | None, _: bool | None, face_after: str | None) -> Piece:
    return {"to": "arsenal"} | ({} if "face up" in (face, face_after) else {"face": "down"})


def _pile(_: bool, zone: str) -> Piece:
    require(zone not in ("deck", "arsenal"))
    return {"to": zone}


def made(amount: Any) -> Noun:
    return Noun("made", plural=amount != 1)


def _search(noun: Noun) -> Steps:
    """A search for a card that is described may fail (rule 8.5.19a)."""
    require(noun.how == "a" and "zone" not in noun.query)
    options = noun.options or ({"up_to": 1} if noun.query else {})
    return [{"pick": noun.having(options=options).narrowed({"zone": "deck", "owner": "you"})}]


def _shuffle_in(noun: Noun) -> Steps:
    return [{"do": [*act("put", noun, to="deck"), {"shuffle": {}}], "_counts": "put"}]


def _counters(amount: Any, name: str, noun: Noun) -> Steps:
    return effects.counters(amount, name, noun if noun.is_definite else card(noun))


def _remove_all(name: str, noun: Noun) -> Steps:
    remove = {"counters": {"cards": "it", "name": name, "amount": {"minus": {"counters": name, "of": "it"}}}}
    return [{"for_each": {"cards": noun, "do": [remove]}}]


def scaled(steps: Steps, factor: Any) -> Steps:
    """For "for each": one step, with its amount or its number of cards multiplied."""
    require(len(steps) == 1)
    verb = verb_of(steps[0])
    body = steps[0][verb]
    noun: Any = body.get("cards") if isinstance(body, dict) else body
    if verb in ("put", "banish") and noun.how == "a" and not noun.options:
        counted_out = noun.having(options={"count": factor}, plural=True)
        return [{verb: {**body, "cards": counted_out} if isinstance(body, dict) else counted_out}]
    if verb == "create":
        return [{verb: {**body, "amount": times(body.get("amount", 1), factor)}, "as": made(factor)}]
    return effects.scaled(steps, factor)


def _turn(noun: Noun, face: str) -> Steps:
    return [{"turn": {"cards": card(noun), "face": face.removeprefix("face ")}}]


def _negate(noun: Noun) -> Steps:
    return [{"counter": noun.narrowed({"on_chain": "card"}) if noun.how == "target" else noun}]


def _retrieve(noun: Noun) -> Steps:
    return [{"do": [{"pay": {RESOURCES: 1}}, *act("equip", noun)], "_is_cost": True}]


def _intimidate(player: Noun | None) -> Steps:
    """With nobody named, it has a target (rule 8.5.10b)."""
    return [{"intimidate": player or A_PLAYER.having(how="target")}]


def _equip_token(noun: Noun) -> Steps:
    require(noun.query.keys() == {"name", "type"} and noun.how == "a" and not noun.options)
    return [{"create": {"token": noun.query["name"], "equipped": True}}]


def _reveal_until(noun: Noun) -> Steps:
    found = picked(noun).narrowed({"is": outcome("reveal")})
    return [{"reveal": {"down_to": noun.query}}, {"pick": found}]


def _choose(noun: Noun) -> Steps:
    require(noun.how == "a")
    return [{"pick": noun}]


grammar.define(
    "destination",
    {
        "to/into/in <owners> <pile>": _pile,
        "into <owners> hero 's soul": lambda _: {"to": "soul"},
        "[<face>] in/into [<owners>] arsenal [<face>]": _arsenal,
        "[<face>] into an empty arsenal zone you control": lambda face: _arsenal(face, None, None),
        "into the arena [under your control]": {"to": "play"},
        "on top": {"to": "deck", "position": "top"},
        "on the bottom": {"to": "deck", "position": "bottom"},
        "back": {"to": "deck", "position": "top"},
        "into your deck fifth from the top": {"to": "deck", "depth": 5},
        "(to|onto) (this|the active) chain link as a defending card": {"to": COMBAT_CHAIN},
        "<destination> <with_counters>": lambda place, counters: {**place, "_counters": counters},
    },
)
grammar.define(
    "with_counters",
    {
        "with <count> <counter> counter(s) [on it]": lambda amount, name: {"name": name, "amount": amount},
        "with <counter> counters on it equal to <value>": lambda name, amount: {"name": name, "amount": amount},
    },
)
grammar.define(
    "action",
    {
        "banish/banishes <cards> [face - up]": lambda noun: act("banish", noun),
        "banish/banishes (face - down <cards>|<cards> face - down)": lambda one, other: act(
            "banish", one or other, face="down"
        ),
        "banish/banishes <whose> hand": lambda player: act("banish", _hand(player, "hand")),
        "destroy(s) <cards>": lambda noun: act("destroy", noun),
        "discard(s) <cards>": lambda noun: act("discard", from_hand(card(noun))),
        "reveal(s) <cards>": lambda noun: [{"reveal": apart(noun)}],
        "look(s) at <whose> hand and arsenal": lambda player: [{"look": _hand(player, "hand", "arsenal")}],
        "exhaust(s) <cards>": None,
        "ready/readies <cards>": None,
        "attach/attaches <cards> to <cards>": None,
        "({t}|tap) <cards>": lambda noun: [{"exhaust": noun}],
        "({u}|untap) <cards>": lambda noun: [{"ready": noun}],
        "choose(s) (<cards>|<player>)": None,
        "choose(s) <cards>": lambda noun: _choose(noun),
        "put(s)/return(s)/place(s) <cards> <destination>": None,
        "put(s)/return(s)/add <cards> <destination>": _put,
        "put(s) <cards> under <cards>": lambda noun, top: act("put_under", noun, top=top),
        "shuffle(s)": [{"shuffle": {}}],
        "shuffle(s) <cards> into <owners> deck": lambda noun, _: _shuffle_in(noun),
        "shuffle(s) your/their hand [and arsenal] into your/their deck <ALL>": lambda words: _shuffle_in(
            _hand("you", *(zone for zone in ("hand", "arsenal") if zone in words))
        ),
        "search/searches your/their deck for <cards>": _search,
        "search your deck for <NAME>": lambda name: _search(Noun("a", {"name": name})),
        "put <cards> <destination> [,] and the rest <destination>": lambda noun, place, other: [
            *_put(noun, place),
            *_put(Noun("rest", plural=True), other),
        ],
        "reveal cards from the top of your deck until you (reveal|'ve revealed) a/an <described>": _reveal_until,
        "mark target <moniker>": lambda hero: [{"mark": hero.having(how="target")}],
        "equip <definite> <with_counters>": lambda noun, counters: [
            {"equip": moved(noun), "as": "equipped"},
            {"counters": {"cards": "equipped", **counters}},
        ],
        "discard(s) all but <NUMBER> card(s) from your/their hand": lambda kept: [
            {"discards": {"amount": {"max": [0, {"sum": [{"count": {"zone": "hand", "owner": "you"}}, -kept]}]}}}
        ],
        "equip <cards>": lambda noun: (
            act("equip", noun) if "name" not in noun.query or "zone" in noun.query else _equip_token(noun)
        ),
        "equip <NAME>": lambda name: [{"transform": {"into": name}}],
        "give <cards> to <player>": lambda noun, player: [{"pick": noun}, *have(player, [{"take_control": noun}])],
        "retrieve <cards>": _retrieve,
        "awaken <cards>": lambda noun: [{"awaken": noun}],
        "transcend": [{"transcend": _UNLISTED_BACKS["transcend"]}],
        "return to the brood": [{"become": {}}],
        "negate <cards>": _negate,
        "charge your hero 's soul": [{"charge": {}}],
        "opt <number>": lambda amount: [{"opt": {"amount": amount}}],
        "amp <number>": lambda amount: [{"amp": {"amount": amount}}],
        "reload": [{"reload": {}}],
        "intimidate [<player>]": _intimidate,
        "mark <player>": lambda player: [{"mark": player}],
        "sharpen <cards>": lambda noun: [{"sharpen": noun}],
        "roll a die": [{"roll": {}}],
        "pitch <cards>": lambda noun: act("pitch", noun if noun.how == "selector" else from_hand(card(noun))),
        "turn <cards> <face>": _turn,
        "steal <cards> [<duration>]": lambda noun, until: [{"take_control": present(cards=noun, until=until)}],
        "clash with <player>": lambda player: [{"clash": {"with": player}, "as": "winner"}],
        "complete the contract": [{"record": "contract"}],
        "freeze <cards> [<duration>]": lambda noun, until: [
            {"modify": {"cards": noun, "flags": "frozen", "until": until or "turn"}}
        ],
        "gain(s)/lose(s) <asset> equal to <value> <ALL>": lambda asset, amount, words: [
            {words[0].removesuffix("s"): {asset: amount}}
        ],
        "draw(s) that many cards minus <NUMBER>": lambda less: [{"draw": {"amount": {"sum": [THAT_MANY, -less]}}}],
        "draw(s) up to your/their {i}": [
            {
                "draw": {
                    "amount": {
                        "sum": [
                            {"stat": "intellect", "of": "you"},
                            {"minus": {"count": {"zone": "hand", "owner": "you"}}},
                        ]
                    }
                }
            }
        ],
        "put(s) <count> <counter> counter(s) on <cards>": _counters,
        "put(s) <counter> counters on <cards> equal to <value>": lambda name, noun, amount: _counters(
            amount, name, noun
        ),
        "put(s) <count> <counter> counter(s) on <NAME>": lambda amount, name, card_name: _counters(
            amount, name, Noun("each", {"name": card_name, "_arena": True})
        ),
        "remove(s) a <counter> counter from <NAME>": lambda name, card_name: _counters(
            -1, name, Noun("each", {"name": card_name, "_arena": True})
        ),
        "remove(s) all <counter> counters from <cards>": _remove_all,
        "lose(s) the game": [{"concede": {}}],
        "<action> <per>": scaled,
    },
)

grammar.define(
    "step",
    {
        "the crowd cheers/boos <player> <ALL>": lambda player, words: [{"crowd": {"does": words[2], "who": player}}],
    },
)
grammar.define(
    "cost",
    {
        "<resources>": lambda amounts: [{"pay": amounts}],
        "<NUMBER>": lambda number: [{"pay": {RESOURCES: number}}] * bool(number),
        "{t}": [{"exhaust": "this"}],
    },
)
