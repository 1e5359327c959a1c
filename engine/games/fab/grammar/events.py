"""What cards and heroes do, for triggers, replacements, restrictions and questions about the past.

`_zone` in a pattern says where its subject is when the event is noticed, for an ability on the subject itself.
"""

from typing import Any

from engine.games.fab.grammar.nouns import ATTACK, OWN, as_attack, as_played, counted
from engine.games.fab.grammar.numbers import for_any_time
from engine.games.fab.terms import ACTION_POINTS, LIFE, STACK, ZONES
from engine.text.english import events
from engine.text.english.events import subject, trigger, with_each
from engine.text.grammar import Grammar
from engine.text.meanings import CARD, Fitting, Noun, Piece, anyone, moved, present, require

grammar = Grammar()

HIT = {"event": "damage", "tag": "hit"}
_LETHAL = {"event": "damage", "where": [{"at_least": ["amount", {"stat": LIFE, "of": "it"}]}]}


def happens_to(noun: Noun, happenings: list[Piece]) -> list[Piece]:
    """What a hero does is a deed. Only what is done to one is a happening."""
    require(CARD in noun.kinds or ATTACK in noun.kinds or all(each.get("_heroes") for each in happenings))
    if any(each.get("_attack") for each in happenings) and noun.how != "pronoun":
        noun = as_attack(noun)
    plain = [{key: value for key, value in each.items() if key not in ("_attack", "_heroes")} for each in happenings]
    return events.happens_to(noun, plain)


def _struck(noun: Noun | None) -> Piece:
    """By the time that a hit is noticed, it has removed the mark."""
    if noun is None:
        return dict(HIT)
    query = {key: value for key, value in noun.query.items() if (key, value) != ("state", "marked")}
    tags = ["hit", "marked"] if query != noun.query else "hit"
    return {"event": "damage", "tag": tags, "subject": subject(noun.having(query=query))}


def _damage(test: tuple[str, Any] | None, kind: str | None, noun: Noun | None = None) -> Piece:
    pattern = present(event="damage", tag=kind, subject=noun and subject(noun))
    return pattern | ({"where": [{test[0]: ["amount", test[1]]}]} if test else {})


def _place(noun: Noun | None) -> Piece:
    return {"place": Fitting(noun, "it.attacked")} if noun else {}


def _together(noun: Noun) -> Piece:
    def beside(part: Noun) -> Piece:
        test = part.options.get("_bound", ("at_least", 1))
        others = as_played(part).having(how="bare", options={}).narrowed({"is": "it.alongside"})
        return {test[0]: [{"count": counted(others)}, test[1]]}

    return {"event": "defend", "where": [beside(part) for part in noun.parts or [noun]]}


def _defended_by(noun: Noun) -> Piece:
    """Cards that defend together are one event (rule 1.9.2a)."""
    require(noun.how in ("a", "some") and not noun.options)
    return {
        "event": "defend",
        "_role": "source",
        "subject": counted(as_played(noun).having(how="some")),
        "_attack": True,
    }


def _put(_: bool, face: str | None, zone: Piece, face_after: str | None, origin: str | None) -> Piece:
    require(isinstance(zone["zone"], str))
    pattern = {"event": "put", "tag": [f"to {zone['zone']}", *filter(None, [origin])], "_zone": zone["zone"]}
    if owner := zone.get("owner", "you" if OWN in zone else None):
        pattern["player"] = owner
    if face or face_after:
        pattern["where"] = [{"exists": {"is": "it", "state": face or face_after}}]
    return pattern


grammar.define("face", {"face - up": "face up", "face - down": "face down"})
grammar.define(
    "origin",
    {"from anywhere": "", "from the arena": "from the arena", "from <zone>": lambda zone: f"from {zone['zone']}"},
)
grammar.define(
    "happening",
    {
        "attacks <moniker>": lambda hero: {"event": "attack", **_place(hero), "_attack": True},
        "<be> dealt lethal damage": lambda _: {**_LETHAL, "_heroes": True},
        "hit(s) [<cards>]": lambda noun: {**_struck(noun), "_role": "source", "_attack": True},
        "attack(s)/attacked [<player>]": lambda noun: {"event": "attack", **_place(noun), "_attack": True},
        "defend(s)/defended [<cards>]": lambda noun: {
            "event": "defend",
            **({"source": Fitting(noun, "source")} if noun else {}),
        },
        "defends alone": {"event": "defend", "where": [{"not": {"exists": "it.alongside"}}]},
        "defends together with <cards>": _together,
        "<be> defended by <cards>": lambda _, noun: _defended_by(noun),
        "deal(s)/dealt [<damage_kind>] damage [to <cards>]": None,
        "deal(s)/dealt [<bound>] [<damage_kind>] damage [to <cards>]": lambda *parts: {
            **_damage(*parts),
            "_role": "source",
        },
        "<be> dealt [<damage_kind>] damage": None,
        "<be> dealt [<bound>] [<damage_kind>] damage [by <cards>]": lambda _, test, kind, dealer: {
            **_damage(test, kind),
            **({"source": counted(dealer)} if dealer else {}),
            "_heroes": True,
        },
        "enter(s) the arena": {"event": "enter"},
        "enter(s) the arena under your control": {"event": "enter", "player": "you"},
        "leave(s) the arena": {"event": "leave", "_moves": True},
        "dies": {"event": "leave", "_moves": True, "where": [{"exists": {"is": "it", "living": True}}]},
        "<be> destroyed by phantasm": lambda _: {"event": "destroy", "tag": "phantasm", "_moves": True},
        "<be> discarded [at random] <ALL>": lambda _, words: (
            {"event": "discard", "_moves": True, "_zone": "hand"} | ({"tag": "at random"} if "random" in words else {})
        ),
        "<be> discarded": None,
        "<be> played": lambda _: {"event": "play", "_zone": STACK},
        "<be> pitched": lambda _: {"event": "pitch", "_zone": "pitch"},
        "<be> equipped": lambda _: {"event": "equip"},
        "<be> charged to your hero 's soul": lambda _: {"event": "charge", "_zone": "soul"},
        "<be> banished (from boosting|to pay a boost cost)": lambda _: {
            "event": "banish",
            "tag": "boost",
            "_zone": "banished",
        },
        "<be> turned face - up": lambda _: {"event": "turn face up"},
        "<be> put [<face>] into/in <zone> [<face>] [<origin>]": _put,
        "banishes <cards>": lambda noun: {"event": "banish", "_role": "source", "subject": subject(noun)},
        "wagers": {"event": "wager", "_attack": True},
    },
)


def _with_card(event: str, zone: str = "", **more: Any) -> Any:
    def pattern(noun: Noun | None = None) -> Piece:
        if noun is None:
            return {"event": event, **more}
        require(CARD in noun.kinds)
        noun = as_attack(noun) if event == "play" and "attack" in noun.types else noun
        return {"event": event, "subject": subject(as_played(noun)), **more} | ({"_zone": zone} if zone else {})

    return pattern


def _discards(noun: Noun) -> Piece:
    options = {key: value for key, value in noun.options.items() if key != "at_random"}
    tag = {"tag": "at random"} if "at_random" in noun.options else {}
    return {"event": "discard", "subject": subject(moved(noun.having(options=options))), "_zone": "hand", **tag}


def _banishes(noun: Noun, words: list[str]) -> Piece:
    require("zone" not in noun.query)
    return {"event": "banish", "subject": subject(noun)} | ({"tag": "boost"} if words[-1] == "boosting" else {})


def _attacks_with(noun: Noun) -> Piece:
    return {"event": "attack", "subject": subject(noun if noun.how == "pronoun" else as_attack(noun))}


def _creates(noun: Noun) -> Piece:
    return {"event": "create", "source": counted(noun)}


def _rolls(numbers: list[int]) -> Piece:
    return {"event": "roll", "where": [{"any": [{"equal": ["amount", number]} for number in numbers]}]}


THE_ATTACK = Noun("a", kinds=(ATTACK,))
grammar.define(
    "numbers",
    {
        "<NUMBER>": lambda number: [number],
        "<NUMBER> (,|or|, or) <numbers>": lambda number, rest: [number, *rest],
    },
)
grammar.define(
    "layer_kind",
    {
        "(action|actions)": "action",
        "(instant|instants)": "instant",
        "reaction(s)": "reaction",
        "attack reaction(s)": "attack reaction",
        "defense reaction(s)": "defense reaction",
        "attack(s)": "attack",
    },
)
grammar.define(
    "deed",
    {
        "play(s)/played <cards>": _with_card("play", STACK),
        "pitch/pitches/pitched <cards>": _with_card("pitch", "pitch"),
        "equip(s)/equipped <cards>": _with_card("equip"),
        "defend(s)/defended with <cards>": _with_card("defend"),
        "boost(s)/boosted [<cards>]": lambda noun: _with_card("boost", STACK)(noun and as_attack(noun)),
        "destroy(s)/destroyed <cards>": _with_card("destroy"),
        "discard(s)/discarded <cards>": _discards,
        "banish/banishes/banished <cards> [from boosting] <ALL>": _banishes,
        "create(s)/created <cards>": _creates,
        "attack(s)/attacked with <cards>": _attacks_with,
        "attack(s)/attacked [<player>]": lambda noun: {
            "event": "attack",
            "subject": subject(THE_ATTACK),
            **_place(noun),
        },
        "hit(s) [<player>] [with <cards>]": lambda noun, dealer: (
            _struck(noun) | ({"source": counted(dealer)} if dealer else {})
        ),
        "deal(s)/dealt [<bound>] [<damage_kind>] damage [to <cards>]": _damage,
        "activate(s)/activated (an ability|abilities)": {"event": "activate"},
        "play(s)/played or activate(s)/activated [a/an] <layer_kind>": lambda kind: {
            "event": ["play", "activate"],
            "tag": kind,
        },
        "[<type>] fuse(s)/fused": lambda element: present(event="fuse", tag=element),
        "charge(s)/charged": {"event": "charge"},
        "crank(s)/cranked": {"event": "crank"},
        "transcend(s)/transcended": {"event": "transcend"},
        "intimidate(s)/intimidated": {"event": "intimidate"},
        "wager(s)/wagered": {"event": "wager"},
        "opt(s)/opted": {"event": "opt"},
        "activate(s)/activated (<definite>|<indefinite>)": lambda one, other: _with_card("activate")(one or other),
        "go again": {"event": "go again"},
        "(beat|beaten) chest": {"event": "beat chest"},
        "completed a contract": {"event": "contract"},
        "protect(s) another hero": {"event": "protect"},
        "roll(s)/rolled a <numbers> on a die": _rolls,
        "gain(s)/gained {h}": {"event": "gain", "tag": LIFE},
        "lose(s)/lost {h}": {"event": "lose", "tag": LIFE},
        "gain(s) action points": {"event": "gain", "tag": ACTION_POINTS},
        "reveal(s) cards": {"event": "reveal"},
        "win a clash revealing this": {
            "event": "clash",
            "where": [{"exists": {"is": "clash_cards", "all": ["this"]}}],
            "_zone": "deck",
        },
        "ready/readies/readied <cards>": None,
        "exhaust(s)/exhausted <cards>": None,
    },
)


def _either(first: Piece, second: Piece) -> list[Piece]:
    """In "attack or defend with this", the object is that of both."""
    objects = [
        any(isinstance(part, Fitting) and part.noun != THE_ATTACK and part.noun.at for part in each.values())
        for each in (first, second)
    ]
    require(objects != [False, True])
    return [first, second]


grammar.define(
    "deeds",
    {
        "<deed> or <deed>": _either,
        "played or created <cards>": lambda noun: [_with_card("play")(noun), _creates(noun)],
        "attack(s)/attacked or defend(s)/defended with <cards>": lambda noun: [
            _attacks_with(noun),
            _with_card("defend")(noun),
        ],
        "pitch or play <cards>": lambda noun: [_with_card("pitch")(noun), _with_card("play")(noun)],
    },
)
grammar.define(
    "happenings",
    {
        "<happening> or <happening>": _either,
        "enters or leaves the arena": [{"event": "enter"}, {"event": "leave", "_moves": True}],
        "deal(s) or <be> dealt damage": lambda _: [{"event": "damage", "_role": "source"}, {"event": "damage"}],
    },
)
grammar.define(
    "circumstance",
    {
        "on/during <whose> turn": lambda player: {"_while": {"turn_of": anyone(player, "turn_player")}},
        "during your action phase": {"_while": {"turn_of": "you", "during": "action phase"}},
        "during an action phase": {"_while": {"during": "action phase"}},
    },
)
grammar.define(
    "event",
    {
        "<cards> <happenings>": happens_to,
        "the combat chain closes": [{"event": "combat chain closes"}],
        "(this|the|this 's) chain link resolves": [{"event": "chain link resolves", "_own_link": True}],
        "you deal or are dealt damage": [{"event": "damage", "player": "you"}, {"event": "damage", "subject": "you"}],
        "<definite> or <indefinite> <happenings>": lambda one, other, happenings: (
            happens_to(one, happenings) + happens_to(other.narrowed({"not": "this"}), happenings)
        ),
    },
)
grammar.define(
    "past_event",
    {
        "<cards> [has/have/'ve] <happenings> [<circumstance>]": lambda noun, happenings, part: with_each(
            happens_to(noun, happenings), part or {}
        ),
    },
)
grammar.define(
    "no_past_event",
    {
        "<cards> hasn't/haven't/didn't <happenings>": happens_to,
        "<cards> has not <happenings>": happens_to,
    },
)
grammar.define(
    "coming_event",
    {
        "<player> would <deeds> <circumstance>": lambda player, deeds, part: with_each(
            events.done_by(player, deeds), part
        ),
        "<cards> would <happenings> [<circumstance>]": lambda noun, happenings, part: with_each(
            happens_to(
                noun,
                [
                    {**each, "_moves": False, "_zone": list(ZONES)} if each["event"] == "put" else each
                    for each in happenings
                ],
            ),
            part or {},
        ),
    },
)


def _phase(event: str, player: Noun | None) -> Piece:
    return {"event": event} | ({"player": anyone(player, "actor")} if player else {})


grammar.define(
    "moment",
    {
        "the start of <whose> turn": lambda player: _phase("start of turn", player),
        "the beginning of <whose> action phase": lambda player: _phase("action phase", player),
        "the beginning of <whose> end phase": lambda player: _phase("end phase", player),
        "the beginning of the/each end phase": {"event": "end phase"},
    },
)


def _nth(number: int, patterns: list[Piece]) -> Piece:
    require(len(patterns) == 1)
    return trigger(with_each([for_any_time(patterns[0])], {"nth": number}))


def _joined(first: Piece, second: Piece) -> Piece:
    require(first.keys() == second.keys() == {"when"})
    return {"when": first["when"] + second["when"]}


grammar.define(
    "trigger",
    {
        "once per turn [,] when/whenever <event>": lambda patterns: trigger(patterns) | {"limit": 1},
        "the <ordinal> time each turn <event>": _nth,
        "the <ordinal> time <event> (each|in a) turn": _nth,
        "when/whenever <event> and <fact>": lambda patterns, fact: trigger(patterns) | {"if": fact},
        "<trigger> and/or <trigger>": _joined,
    },
)
