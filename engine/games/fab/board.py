"""The state of a game of Flesh and Blood, which every procedure reads."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from engine.errors import NotModelled
from engine.games.fab.editions import Edition
from engine.games.fab.terms import COMBAT_CHAIN, EXTRA_ARSENAL, LIFE, UNDER
from engine.kernel.abilities import Context
from engine.kernel.chain import Item
from engine.kernel.game import Game
from engine.kernel.objects import Card, Definition, Player

ATTACK_TARGETS = "attack targets"  # In the data of a layer that is an attack.
RIGHT_SIDE = "right side"  # In the data of a melded layer, until that side has resolved.
PERMANENT = "permanent"  # Among the notes of a card that came to the combat chain from the arena.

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
    targets: dict[Card, Player]  # Each with its controller, clockwise from the attacker.
    defending: list[Defender] = field(default_factory=list)
    defends_for: dict[Card, Card] = field(default_factory=dict)  # The target of each defending card.
    hit: bool = False
    began: int = 0
    declaring: Card | None = None  # The target for which defending cards are being declared, or last were.
    declared: set[tuple[Player, Card]] = field(default_factory=set)  # Each player declares once for a target.
    past: Card | None = None  # How a weapon's attack looked, once the weapon has gone on to another link.

    @property
    def attack(self) -> Card:
        return self.past or self.layer.card

    @property
    def defender(self) -> Player:
        """The defending hero's player. The rules do not say which of several an effect means."""
        first, *others = set(self.targets.values())
        if others:
            raise NotModelled('"the defending hero" of an attack on several heroes')
        return first

    @property
    def targets_left(self) -> list[Card]:
        return [card for card, player in self.targets.items() if not card.gone and not player.defeated]

    @property
    def defenders(self) -> list[Card]:
        return [card for card, _ in self.defending if not card.gone]


class CombatChain:
    """Combat and the stack set each other going, so the stack knows combat only by these steps."""

    def __init__(self) -> None:
        self.step: Step | None = None  # None while the combat chain is closed.
        self.links: list[Link] = []  # Of every combat chain so far.
        self.opened = 0
        self.step_began = 0
        # While its legality is being judged: an attack that is not on the stack yet, and what it may target.
        self.proposed: dict[Card, list[Card]] = {}

    @property
    def open_links(self) -> list[Link]:
        return [link for link in self.links if link.began > self.opened] if self.step else []

    def link_of(self, attack: Card) -> Link | None:
        return next((link for link in reversed(self.links) if link.attack is attack), None)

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

    def open(self) -> None:
        raise NotImplementedError

    def attack_step(self, layer: Item) -> None:
        raise NotImplementedError

    def next_step(self) -> None:
        raise NotImplementedError

    def close_if_attack_is_gone(self) -> None:
        raise NotImplementedError


class Board(Game):
    rule_modifiers_grant_abilities = False
    play_zones = ("play", COMBAT_CHAIN)
    blank_hero = Definition("Hero", frozenset({"hero"}), {LIFE: 20, "intellect": 4})

    edition: Edition
    combat: CombatChain
    clash_winners: list[Player | None]
    fronts: dict[Card, Definition]  # Of the cards that show another face, or one side.
    phase = "Action phase"
    states_met: set[tuple[object, ...]]  # The state-based triggers whose condition held when last looked at.
    layer_tags: frozenset[str] = frozenset()  # Of the card or the ability whose cost is being worked out.
    being_announced: Card | None = None  # The source of a layer that is on the stack, and not paid for yet.
    resolving: Card | None = None  # Its abilities work as if it were in the arena (rule 1.7.4h).
    kept_in_hand: Sequence[Card] = ()  # Needed for the cost being paid, so not to be pitched.

    def is_action_phase_of(self, player: Player) -> bool:
        return self.main_phase and player is self.turn_player

    def has_room_in_arsenal(self, player: Player) -> bool:
        return len(self.cards("arsenal", player)) <= player.hero.flag(EXTRA_ARSENAL)

    def beneath(self, card: Card) -> list[Card]:
        return [each for each in self.zones[UNDER] if each.attached_to is card]

    def put_under(self, card: Card, top: Card) -> Card:
        raise NotImplementedError

    def show_face(self, card: Card, face: Definition, for_good: bool = False) -> None:
        raise NotImplementedError

    def make(
        self,
        definition: Definition,
        creator: Player,
        player: Player,
        count: int,
        zone: str,
        counters: Mapping[str, int],
    ) -> list[Card]:
        raise NotImplementedError


def is_permanent(card: Card) -> bool:
    """Whether a card is in the arena to stay: on the combat chain, only if it came from there."""
    return card.zone == "play" or (card.zone == COMBAT_CHAIN and PERMANENT in card.notes)


def is_living(card: Card) -> bool:
    return card.is_hero or (is_permanent(card) and card.stat(LIFE) is not None)


def game_of(ctx: Context) -> Board:
    assert isinstance(ctx.game, Board)
    return ctx.game
