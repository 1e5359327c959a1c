"""The words of Flesh and Blood's card scripts and examples."""

from engine.games.fab import clash, combat, damage, fusion, next_card, wager, zones  # noqa: F401
from engine.games.fab.keywords import KEYWORDS
from engine.games.fab.proposal import TIMINGS
from engine.games.fab.terms import (
    ACTION_POINTS,
    ARCANE_BONUS,
    COMBAT_CHAIN,
    EXTRA_COST,
    LIFE,
    RESOURCES,
    STACK,
    THEIR_NEXT_TURN,
    THIS_ATTACK,
    THIS_COMBAT_CHAIN,
    terms,
)
from engine.script.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    terms,
    stats={word: word for word in ("power", "defense", "cost", "pitch", "intellect", LIFE)} | {"health": LIFE},
    amounts={LIFE: LIFE, "health": LIFE, RESOURCES: RESOURCES, ACTION_POINTS: ACTION_POINTS},
    states={word: word for word in ("attacking", "defending", "fused", "ready")}
    | {"tapped": "exhausted", "exhausted": "exhausted"},
    zones={
        "hand": "hand",
        "play": "play",
        "the arena": "play",
        "the deck": "deck",
        "the graveyard": "graveyard",
        "the arsenal": "arsenal",
        "arsenal": "arsenal",
        "the pitch zone": "pitch",
        "the banished zone": "banished",
        "the combat chain": COMBAT_CHAIN,
        "the stack": STACK,
    },
    stand_ins={
        "attack": {"types": ["action", "attack"], "cost": 0},
        "block": {"types": ["block"]},
        "equipment": {"types": ["equipment"]},
        "action": {"types": ["action"], "cost": 0},
        "instant": {"types": ["instant"], "cost": 0},
        "attack reaction": {"types": ["attack reaction"], "cost": 0},
        "defense reaction": {"types": ["defense reaction"], "cost": 0},
        "weapon": {"types": ["weapon"], "abilities": [{"activate": [], "limit": 1, "keywords": "attack"}]},
        "bow": {"types": ["weapon", "bow"]},
        "token": {"types": ["token"]},
    },
    types=[*TIMINGS, "block", "equipment", "hero", "resource", "token", "weapon"],
    keywords=KEYWORDS,
    flags={
        EXTRA_COST: "On a hero: each card and ability costs that player so many more resources.",
        ARCANE_BONUS: "Each of this card's effects that deals arcane damage deals so much more.",
    },
    tags={
        "arcane": "Arcane damage.",
        "physical": "Damage from an attack's power, in the damage step.",
        "hit": "The damage by which an attack hits.",
        "attack": "On `activate`: the ability is a weapon's attack.",
        "from hand": "On `defend` and `defended`: a defending card comes from a hand.",
        LIFE: "On `gain` and `lose`: life.",
        RESOURCES: "On `gain` and `lose`: resources.",
        ACTION_POINTS: "On `gain` and `lose`: action points.",
    },
    timings=TIMINGS,
    events={
        "play": "`player` has played `subject`, and paid for it.",
        "activate": "`player` has activated an ability of `subject`, and paid for it.",
        "pitch": "`player` pitches `subject` for `amount` resources.",
        "fuse": "`player` fuses `subject`.",
        "attack": "`subject` attacks, in the attack step.",
        "defend": "`subject` defends the attack `source`: once for each card.",
        "defended": "The attack `subject` is defended: once for all the cards that defend together.",
        "chain link resolves": "The chain link of the attack `subject` resolves.",
        "combat chain closes": "The combat chain closes.",
        "clash": "The outcome of a clash. `subject` is the winning hero, if there is one.",
        "wager": "The attack `subject` wagers.",
        "win wager": "`player` wins a wager. `subject` is the attack if it hit, and else the defending hero.",
        "start of turn": "`player`'s turn starts.",
        "action phase": "`player`'s action phase begins.",
        "end phase": "`player`'s end phase begins.",
    },
    durations={
        THIS_ATTACK: "While the attack lasts. A weapon's next attack does not keep it.",
        THIS_COMBAT_CHAIN: "Until the combat chain closes.",
        THEIR_NEXT_TURN: "Until the end of the next turn of the player concerned: the controller of the "
        "modified card or, for `lasting`, of the triggering event's subject.",
    },
    patterns={
        "hit": {"event": "damage", "tag": "hit", "source": "this"},
        "start of your turn": {"event": "start of turn", "player": "you"},
        "your action phase": {"event": "action phase", "player": "you"},
        "your end phase": {"event": "end phase", "player": "you"},
    },
)
