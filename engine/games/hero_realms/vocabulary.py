"""The words of Hero Realms, for card scripts and examples."""

from __future__ import annotations

from engine.script.terms import Said, Terms
from engine.script.vocabulary import SHARED_EVENTS, Keyword, Vocabulary

TERMS = Terms()

COLOURS = ("blue", "green", "red", "yellow", "favored")
FACTIONS = frozenset({"guild", "imperial", "necros", "wild"})
CLASSES = ("cleric", "fighter", "ranger", "thief", "wizard")
ALLY_USED = "ally used"
BLOCKED_OFF = "blocked off"
GOLD_AS_COMBAT = "spends gold as combat"
NEXT_TURN = "end of your next turn"

VOCABULARY = Vocabulary(
    TERMS,
    stats={
        "defense": "defense",
        "cost": "cost",
        "damage": "damage",
        "health": "health",
        "level": "level",
        "extra health": "extra_health",
        "Skill Check": "skill_check",
        "Masteries needed": "masteries_needed",
        "cards to play": "cards_to_play",
    },
    amounts={"health": "health", "combat": "combat", "gold": "gold"},
    states={
        "prepared": "ready",
        "expended": "exhausted",
        "ready": "ready",
        "exhausted": "exhausted",
        "stunned": "stunned",
    },
    zones={
        "hand": "hand",
        "play": "play",
        "the deck": "deck",
        "the discard pile": "discard",
        "the Market": "market",
        "the Market deck": "market deck",
        "the Sacrifice Pile": "sacrifice",
        "the set-aside cards": "aside",
    },
    stand_ins={
        "champion": {"types": ["champion"], "defense": 1},
        "guard": {"types": ["champion"], "defense": 1, "keywords": ["guard"]},
        "minion": {"types": ["minion"], "defense": 1},
        "action": {"types": ["action"]},
        "item": {"types": ["item"]},
        "hazard": {"types": ["hazard"]},
        "master": {"types": ["master"]},
    },
    types=[
        "hero",
        "master",
        "champion",
        "action",
        "item",
        "skill",
        "ability",
        "minion",
        "hazard",
        "mastery",
        "ancestry",
        "quest",
        "soul jar",
    ],
    type_by_stat={"defense": "champion"},
    keywords={
        "guard": Keyword("While prepared, it shields its side from attacks, and its non-guards from targeting too."),
        "elite": Keyword("A minion that goes to the Master's area when it is flipped."),
        "focus": Keyword("The card may target beyond your area even while there are minions in it."),
        "support": Keyword(
            "In the campaign, you may use its abilities in a nearby player's Main Phase too.",
            means=lambda _: [{"can": "activate", "if": {"turn_of": "you.nearby"}}],
        ),
        "tough": Keyword(
            "Only damage can stun it.",
            means=lambda _: [{"cannot": {"event": "destroy", "subject": "this", "not_tag": "damage"}}],
        ),
        "unaware": Keyword(
            "Players nearby its area deal double damage to it, in attacks too.",
            means=lambda _: [
                {
                    "replace": {"event": "damage", "subject": "this", "player": "this.nearby"},
                    "do": {"change": {"times": 2}},
                }
            ],
        ),
        "own pile": Keyword("Acquired from a pile beside the Market, so never part of the Market deck."),
    },
    flags={
        GOLD_AS_COMBAT: Said(
            "On a player: their attacks spend gold once their combat is gone.", "may spend gold as combat"
        ),
        BLOCKED_OFF: Said(
            "On a player: nobody fights, heals or targets into or out of their area.", "<be> Blocked Off"
        ),
    },
    tags={
        "attack": Said("Damage that comes from spending combat.", "by an attack"),
        "damage": Said("The stun comes from damage, or from spending combat.", "by damage"),
        **{symbol: f"The ability that is used is an {symbol} ability." for symbol in ("expend", "ally", "activated")},
        "sacrifice": "The ability that is used is a sacrifice ability.",
        **{pool: f"The {pool} that is gained or lost." for pool in ("health", "combat", "gold")},
        **{colour: f"The flipped card is {colour}." for colour in COLOURS},
    },
    events={
        "acquire": Said(
            "`player` acquires `subject`. A replacement can say where it goes, with `deliver`.",
            "{player} <acquire> {subject}",
        ),
        "activate": Said(
            "`player` uses an ability of `subject`, whose symbol is the tag.",
            "{player} <use> an[ {tag}] ability of {subject}",
        ),
        "attack": Said("`player` spends `amount` combat on `subject`.", "{player} <attack> {subject:anything}"),
        "destroy": Said(SHARED_EVENTS["destroy"], "[{player} <stun> {subject}|{subject} <be> stunned]"),
        "exhaust": Said(SHARED_EVENTS["exhaust"], "[{player} <expend> {subject}|{subject} <be> expended]"),
        "ready": Said(SHARED_EVENTS["ready"], "[{player} <prepare> {subject}|{subject} <be> prepared]"),
        "flip": Said(
            "The Master flips `subject`, whose colour is the tag. A Master's abilities trigger on this.",
            "the Master <flip> [{subject}|a {tag} card|a card]",
        ),
        "to_discard": Said(
            "`subject` has gone to a discard pile, from anywhere.", "{subject} <go> to [{player}'s|a] discard pile"
        ),
        "level_up": Said("The Master, `subject`, goes up a level.", "the Master <go> up a level"),
        "new_hand": Said(
            "`player` has drawn a new hand at the end of their turn.",
            "{player} <draw> a new hand at the end of the turn",
        ),
        "play": Said("`player` plays `subject` from their hand.", "{player} <play> {subject}"),
        "sacrifice": Said("`player` sacrifices `subject`.", "{player} <sacrifice> {subject}"),
    },
    durations={NEXT_TURN: Said("Until the end of the next turn that you begin.", "until the end of your next turn")},
    patterns={"stunned": {"event": "destroy", "subject": "this"}},
    permissions=["acquire", "activate"],
    purchases=["acquire"],
    subtypes=[*sorted(FACTIONS), *CLASSES, "treasure", "promo", "token", "artifact", "grimoire", "hoard", "inventory"],
    unmodelled=["taunt", "taunted", "summoning", "skill check", "step up", "steal", "ritual"],
)
