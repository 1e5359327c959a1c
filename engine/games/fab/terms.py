"""Where each module registers its words of the card language, and the names that they share."""

from __future__ import annotations

from engine.script.terms import Terms

terms = Terms()

STACK = "chain"
COMBAT_CHAIN = "combat chain"
UNDER = "under"
EVENT_DECK = "event deck"  # Shared, and outside the game, so not among the `ZONES`.
ZONES = (
    "hand",
    "deck",
    "arsenal",
    "pitch",
    "graveyard",
    "banished",
    "soul",
    "inventory",
    UNDER,
    STACK,
    "play",
    COMBAT_CHAIN,
)

LIFE = "life"
RESOURCES = "resources"
CHI = "chi"
ACTION_POINTS = "action points"

THIS_ATTACK = "this attack"
THIS_COMBAT_CHAIN = "this combat chain"
ATTACK_OR_TURN = "this attack or turn"
THIS_CHAIN_LINK = "this chain link"
THIS_CLASH = "this clash"
THIS_ACTION_PHASE = "this action phase"
THEIR_NEXT_TURN = "their next turn"
YOUR_NEXT_TURN = "your next turn"
YOUR_TURN_STARTS = "your next turn starts"

COLORS = ("red", "yellow", "blue")
CLASSES = (
    "adjudicator", "assassin", "bard", "brute", "guardian", "illusionist", "mechanologist", "merchant", "necromancer",
    "ninja", "pirate", "ranger", "runeblade", "shapeshifter", "thief", "warrior", "wizard",
)  # fmt: skip
EQUIPMENT_ZONES = ("head", "chest", "arms", "legs")

MARKED = "marked"
FROZEN = "frozen"
GEM_MINT = "gem mint"  # The grade of the piece of cardboard.

EXTRA_COST = "pays more"
EXTRA_ARSENAL = "more arsenal zones"
FEWER_HANDS = "fewer weapon zones"
NO_WEAPONS = "equips no weapons"
SHARES_CLASS = "shares its class"
COUNTS_AS_EVOS = "counts as evos"
EXTRA_TARGET = "may attack another hero"
ARCANE_BONUS = "deals more arcane damage"
DEFENSE_COUNTER = "-1 defense"
POWER_COUNTER = "+1 power"
