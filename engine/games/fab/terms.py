"""Where each module registers its words of the card language, and the names that they share."""

from __future__ import annotations

from engine.script.terms import Terms

terms = Terms()

STACK = "chain"
COMBAT_CHAIN = "combat chain"

LIFE = "life"
RESOURCES = "resources"
ACTION_POINTS = "action points"

THIS_ATTACK = "this attack"
THIS_COMBAT_CHAIN = "this combat chain"
THEIR_NEXT_TURN = "their next turn"

EXTRA_COST = "pays more"
ARCANE_BONUS = "deals more arcane damage"
DEFENSE_COUNTER = "-1 defense"
