"""The state of a game of Flesh and Blood, which every procedure reads."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from engine.games.fab.editions import Edition
from engine.games.fab.terms import COMBAT_CHAIN, LIFE
from engine.kernel.abilities import Context
from engine.kernel.chain import Item
from engine.kernel.game import Game
from engine.kernel.objects import Card, Definition, Player

Defender = tuple[Card, bool]  # A card, and whether it comes from a hand.


class Step(StrEnum):
    LAYER = "Layer"
    ATTACK = "Attack"
    DEFEND = "Defend"
    REACTION = "Reaction"
    DAMAGE = "Damage"
    RESOLUTION = "Resolution"
    CLOSE = "Close"


@dataclass(eq=False)
class Link:
    """One attack and what defends it. A weapon stands for its own attack."""

    layer: Item
    attacker: Player
    defender: Player
    defending: list[Defender] = field(default_factory=list)
    hit: bool = False

    @property
    def attack(self) -> Card:
        return self.layer.card


class CombatChain:
    """Combat and the stack set each other going, so the stack knows combat only by these steps."""

    def __init__(self) -> None:
        self.step: Step | None = None  # None while the combat chain is closed.
        self.links: list[Link] = []  # Of every combat chain so far.

    @property
    def latest_link(self) -> Link | None:
        """The newest link of the open combat chain, resolved or not."""
        return self.links[-1] if self.links and self.step not in (None, Step.LAYER) else None

    @property
    def active_link(self) -> Link | None:
        return None if self.step in (Step.RESOLUTION, Step.CLOSE) else self.latest_link

    def attacks(self) -> list[Card]:
        raise NotImplementedError

    def layer_step(self, layer: Item) -> None:
        raise NotImplementedError

    def attack_step(self, layer: Item) -> None:
        raise NotImplementedError

    def next_step(self) -> None:
        raise NotImplementedError

    def close_if_attack_is_gone(self) -> None:
        raise NotImplementedError


class Board(Game):
    play_zones = ("play", COMBAT_CHAIN)
    blank_hero = Definition("Hero", frozenset({"hero"}), {LIFE: 20, "intellect": 4})

    edition: Edition
    combat: CombatChain
    clash_winners: list[Player | None]
    phase = "Action phase"
    kept_in_hand: Sequence[Card] = ()  # Needed for the cost being paid, so not to be pitched.

    def is_action_phase_of(self, player: Player) -> bool:
        return self.main_phase and player is self.turn_player


def game_of(ctx: Context) -> Board:
    assert isinstance(ctx.game, Board)
    return ctx.game
