"""The words of Flesh and Blood's card scripts and examples."""

from engine.games.fab import (  # noqa: F401
    abilities,
    clash,
    combat,
    costs,
    damage,
    defending,
    effects,
    fusion,
    heroes,
    links,
    next_card,
    permanents,
    queries,
    retargeting,
    wager,
    zones,
)
from engine.games.fab.keywords import KEYWORDS
from engine.games.fab.proposal import TIMINGS
from engine.games.fab.terms import (
    ACTION_POINTS,
    ARCANE_BONUS,
    ATTACK_OR_TURN,
    CHI,
    CLASSES,
    COLORS,
    COMBAT_CHAIN,
    COUNTS_AS_EVOS,
    EQUIPMENT_ZONES,
    EXTRA_ARSENAL,
    EXTRA_COST,
    EXTRA_TARGET,
    FEWER_HANDS,
    FROZEN,
    GEM_MINT,
    LIFE,
    MARKED,
    NO_WEAPONS,
    RESOURCES,
    SHARES_CLASS,
    STACK,
    THEIR_NEXT_TURN,
    THIS_ACTION_PHASE,
    THIS_ATTACK,
    THIS_CHAIN_LINK,
    THIS_CLASH,
    THIS_COMBAT_CHAIN,
    UNDER,
    YOUR_NEXT_TURN,
    YOUR_TURN_STARTS,
    ZONES,
    terms,
)
from engine.kernel.objects import FACE_DOWN
from engine.script.terms import Said
from engine.script.vocabulary import Vocabulary

TALENTS = (
    "chaos", "draconic", "earth", "elemental", "ice", "light", "lightning", "mystic", "revered", "reviled", "royal",
    "shadow",
)  # fmt: skip
SUBTYPES = (
    "1h", "2h", "affliction", "angel", "arrow", "ash", "attack", "aura", "axe", "base", "book", "bow", "brush",
    "cannon", "chi", "claw", "club", "cog", "construct", "dagger", "demon", "dragon", "evo", "fiddle", "figment",
    "flail", "gem", "gun", "hammer", "invocation", "item", "landmark", "lute", "mercenary", "off-hand", "orb",
    "pistol", "pit-fighter", "polearm", "quiver", "rock", "scepter", "scroll", "scythe", "shuriken", "song", "staff",
    "sword", "trap", "wrench", "young", *EQUIPMENT_ZONES,
)  # fmt: skip
_ATTACKS = [{"activate": [], "limit": 1, "keywords": "attack"}]

VOCABULARY = Vocabulary(
    terms,
    stats={
        word: word for word in ("power", "defense", "cost", "pitch", "intellect", LIFE, "base power", "base defense")
    }
    | {"health": LIFE},
    amounts={LIFE: LIFE, "health": LIFE, RESOURCES: RESOURCES, CHI: CHI, ACTION_POINTS: ACTION_POINTS},
    states={word: word for word in ("attacking", "defending", "fused", MARKED, FROZEN, GEM_MINT, FACE_DOWN, "face up")}
    | {"tapped": "exhausted", "exhausted": "exhausted", "untapped": "ready", "ready": "ready"}
    | {"face-down": FACE_DOWN, "face-up": "face up"},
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
        "the soul": "soul",
        "their soul": "soul",
        "the inventory": "inventory",
        "the cards under another": UNDER,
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
        "weapon": {"types": ["weapon"], "abilities": _ATTACKS},
        "ally": {"types": ["ally"], LIFE: 1, "abilities": _ATTACKS},
        "aura": {"types": ["action", "aura"], "cost": 0},
        "item": {"types": ["action", "item"], "cost": 0},
        "resource": {"types": ["resource"]},
        "hero": {"types": ["hero"], LIFE: 20, "intellect": 4},
        "bow": {"types": ["weapon", "bow"]},
        "token": {"types": ["token"]},
    },
    types=[
        *TIMINGS,
        "ally",
        "block",
        "companion",
        "demi-hero",
        "equipment",
        "hero",
        "macro",
        "mentor",
        "resource",
        "token",
        "weapon",
    ],
    subtypes=[*SUBTYPES, *CLASSES, *TALENTS, *COLORS, "generic"],
    unmodelled=["modular", "exchange", "reroll", "attack-layer", "attack-proxy", "living legend"],
    permissions=["play", "play as instant", "activate as instant", "activate again", "defend"],
    keywords=KEYWORDS,
    flags={
        EXTRA_COST: Said(
            "On a hero: each card and ability costs that player so many more resources.",
            "<pay> {:more resource} for each card and ability",
        ),
        EXTRA_ARSENAL: Said("On a hero: that player has so many more arsenal zones.", "<have> {:more arsenal zone}"),
        FEWER_HANDS: Said("On a hero: that player has so many fewer weapon zones.", "<have> {:fewer weapon zone}"),
        NO_WEAPONS: Said("On a hero: no effect equips that player with a weapon.", "<be> unable to equip weapons"),
        SHARES_CLASS: Said(
            "On a hero, by `modify`: the cards that its player owns have its class too.",
            "<give> its class to the cards that its player owns",
        ),
        COUNTS_AS_EVOS: Said("A `count` of equipped Evos takes it for so many.", "<count> as {:equipped Evo}"),
        EXTRA_TARGET: Said(
            "As it is played, it may target so many additional heroes.",
            "<be> able to attack an additional hero",
        ),
        FROZEN: Said("It cannot be played, and its abilities cannot be activated.", "<be> frozen"),
        ARCANE_BONUS: Said(
            "Each of this card's effects that deals arcane damage deals so much more.",
            "<deal> {} more arcane damage with each effect",
        ),
    },
    tags={
        "arcane": "Arcane damage.",
        "physical": "Damage from an attack's power, in the damage step.",
        "hit": Said("The damage by which an attack hits.", "[{source}|{player}|an attack] <hit>[ {subject}]"),
        MARKED: Said("On a hit: the hero was marked.", "while that hero is marked"),
        "attack": Said("On `play` and `activate`: it is an attack.", "as an attack"),
        **{
            kind: Said(f"On `play` and `activate`: it is of the type {kind}.", f"of the type {kind}")
            for kind in TIMINGS
        },
        "reaction": Said("On `play` and `activate`: it is an attack reaction or a defense reaction.", "as a reaction"),
        **{
            f"from {zone}": Said("On `put` and `banish`: the zone that the card leaves.", f"from the {zone} zone")
            for zone in ZONES
        },
        **{f"to {zone}": Said("On `put`: the zone that the card goes to.", f"to the {zone} zone") for zone in ZONES},
        "from hand": Said("On `put`, `banish`, `defend` and `defended`: a card comes from a hand.", "from hand"),
        "from the arena": Said("On `put`: the card leaves the arena.", "from the arena"),
        "at random": Said("On `discard`: chance picked the card.", "at random"),
        "boost": Said("On `banish`: it pays for a boost.", "for a boost"),
        "phantasm": Said("On `destroy`: phantasm did it.", "by phantasm"),
        **dict.fromkeys(fusion.ELEMENTS, "On `fuse`: an element that was revealed."),
        CHI: "On `gain` and `lose`: chi.",
        LIFE: "On `gain` and `lose`: life.",
        RESOURCES: "On `gain` and `lose`: resources.",
        ACTION_POINTS: "On `gain` and `lose`: action points.",
    },
    timings=TIMINGS,
    events={
        "play": Said("`player` has played `subject`, and paid for it.", "{player} <play> {subject}"),
        "activate": Said(
            "`player` has activated an ability of `subject`, and paid for it.",
            "{player} <activate> an ability[ of {subject}]",
        ),
        "pitch": Said(
            "`player` pitches `subject` for `amount` resources.",
            "[{player} <pitch> {subject:a card}|{subject} <be> pitched]",
        ),
        "draw cards": Said(
            "`player` has drawn `amount` cards by one instruction.", "{player} <draw> one or more cards"
        ),
        "clash reveal": Said(
            "`player` reveals `subject` for a clash.", "{player} <reveal> {subject:a card} for a clash"
        ),
        "fuse": Said("`player` fuses `subject`.", "{player} <fuse>[ {subject}]"),
        "play as instant": Said(
            "Only for `can`: `player` plays `subject` as though it were an instant.",
            "{player} <play> {subject} as though it were an instant",
        ),
        "activate as instant": Said(
            "Only for `can`: `player` activates an ability of `subject` as an instant.",
            "{player} <activate> an ability of {subject} as though it were an instant",
        ),
        "activate again": Said(
            "Only for `can`: `player` activates an ability of `subject` past its limit.",
            "{player} <activate> an ability of {subject} one more time",
        ),
        "put": Said("`subject` changes zones. A replacement sees it before, and a trigger after.", "{subject} <move>"),
        "banish": Said(
            "`player` banishes `subject` with the card `source`. A face-down card has no properties.",
            "[{player} <banish> {subject:a card}|{subject} <be> banished][ with {source}]",
        ),
        "create": Said(
            "`player` creates `amount` of the token or card `source`, for the hero `subject`.",
            "{player} <create> {source:a token}[ for {subject}]",
        ),
        "charge": Said(
            "`player` charges `subject`, with the card `source`.", "{player} <charge>[ {subject}][ with {source}]"
        ),
        "transform": Said("`subject` transforms into `source`.", "{subject} <transform>[ into {source}]"),
        "roll": Said("`player` rolls `amount` on a die.", "{player} <roll> a die"),
        "opt": Said("`player` opts, and looks at `amount` cards.", "{player} <opt>"),
        "amp": Said("`player` amps `amount`.", "{player} <amp>"),
        "become": Said(
            "The hero `subject` becomes a copy of another card.", "{subject:a hero} <become> a copy of another card"
        ),
        "go again": Said(
            "`subject` gives `player` an action point by go again.",
            "{subject} <give> {player} an action point by go again",
        ),
        "cheers": Said("The crowd cheers `player`.", "the crowd <cheer> {player}"),
        "boos": Said("The crowd boos `player`.", "the crowd <boo> {player}"),
        **{
            deed: Said(f"`player` uses {deed} on the hero `subject`.", f"{{player}} <{deed}> {{subject:a hero}}")
            for deed in ("intimidate", "mark", "protect")
        },
        **{
            deed: Said(f"`player` uses {deed}, for the card `subject`.", f"{{player}} <use> {deed}[ for {{subject}}]")
            for deed in (
                "beat chest",
                "boost",
                "contract",
                "crank",
                "equip",
                "heave",
                "rune gate",
                "scrap",
                "sharpen",
                "transcend",
            )
        },
        "triggers": Said("An ability of `subject` triggers.", "{subject:a card} <trigger>"),
        "attacked": Said(
            "`subject` becomes the target of the attack `source`, on the stack.",
            "{subject} <become> the target of {source:an attack}",
        ),
        "attack": Said(
            "`subject` attacks `place`, in the attack step. With several targets, it is one event, at each of them.",
            "[{player} <attack> with {subject}|{player} <attack>|{subject} <attack>][, against {place}]",
        ),
        "reaction step": Said(
            "The reaction step of the attack `subject` begins.", "the reaction step[ of {subject}] <begin>"
        ),
        "defend": Said(
            "`subject` defends the attack `source`: once for each card.",
            "[{player} <defend> with {subject:a card}|{subject} <defend>][ against {source}]",
        ),
        "defended": Said(
            "The attack `subject` is defended: once for all the cards that defend together.",
            "{subject:an attack} <be> defended[ by {player}]",
        ),
        "chain link resolves": Said(
            "The chain link of the attack `subject` resolves.", "the chain link of {subject:an attack} <resolve>"
        ),
        "combat chain closes": Said("The combat chain closes.", "the combat chain <close>"),
        "clash": Said(
            "The outcome of a clash. `subject` is the winning hero, if there is one.",
            "[{subject} <win> a clash|a clash <be> decided]",
        ),
        "wager": Said("The attack `subject` wagers.", "{subject:an attack} <wager>"),
        "win wager": Said(
            "`player` wins a wager. `subject` is the attack if it hit, and else the defending hero.",
            "{player} <win> a wager[ with {subject}]",
        ),
        "start of turn": Said("`player`'s turn starts.", "{player}'s turn <start>"),
        "action phase": Said("`player`'s action phase begins.", "{player}'s action phase <begin>"),
        "end phase": Said("`player`'s end phase begins.", "{player}'s end phase <begin>"),
    },
    durations={
        THIS_ATTACK: Said("While the attack lasts. A weapon's next attack does not keep it.", "for this attack"),
        THIS_COMBAT_CHAIN: Said("Until the combat chain closes.", "until the combat chain closes"),
        ATTACK_OR_TURN: Said(
            "For `modify`: as `this attack` for an attack, and until the end of the turn for another card.",
            "for this attack, or else this turn",
        ),
        THIS_CHAIN_LINK: Said("Until the active chain link resolves.", "for this chain link"),
        THIS_CLASH: Said("Until the clash under way has its outcome.", "for this clash"),
        THIS_ACTION_PHASE: Said("Until the end phase begins.", "for this action phase"),
        YOUR_TURN_STARTS: Said("Until the start of your next turn.", "until your next turn starts"),
        YOUR_NEXT_TURN: Said("Until the end of your next turn.", "until the end of your next turn"),
        THEIR_NEXT_TURN: Said(
            "Until the end of the next turn of the player concerned: the controller of the "
            "modified card or, for `lasting`, of the triggering event's subject.",
            "until the end of that player's next turn",
        ),
    },
    patterns={
        "hit": {"event": "damage", "tag": "hit", "source": "this"},
        "start of your turn": {"event": "start of turn", "player": "you"},
        "your action phase": {"event": "action phase", "player": "you"},
        "your end phase": {"event": "end phase", "player": "you"},
    },
)
