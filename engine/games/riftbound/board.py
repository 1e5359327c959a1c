"""The state of a game of Riftbound: locations, control, and the showdown under way."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from engine.games.riftbound.editions import Edition
from engine.games.riftbound.items import ChainItem
from engine.kernel.abilities import Context, Watcher
from engine.kernel.events import Event
from engine.kernel.game import Game
from engine.kernel.objects import Card, Definition, Player

VICTORY_SCORE = 8
BUFF = "buff"
IMMUNE = "cannot be dealt damage"
MANY_BUFFS = "can have many buffs"
EXTRA_DEATHKNELL = "has extra deathknells"
HARMLESS = "deals no combat damage"
ASSIGNED_LAST = "is assigned damage last"
DEADLY = "deals lethal damage"
EMPOWERED = "empowered"
MORE_EMPOWERMENTS = "can be empowered again"
MORE_HIDDEN = "holds more hidden cards"
LONGER_GAME = "raises the victory score"
HOLD_IS_CONQUER = "mixes hold and conquer effects"
WHILE_ATTACHED = "while attached"
CHAMPION_ZONE = "champion zone"


@dataclass(eq=False)
class Combat:
    attacker: Player
    defender: Player
    # Units whose attack or defend triggers have had their one chance in this combat.
    seen: set[Card] = field(default_factory=set)
    designating: bool = True
    excess: dict[Player, int] = field(default_factory=dict)  # Damage assigned beyond what was lethal.
    was_tied: bool = False

    def role_of(self, player: Player) -> str | None:
        roles = {self.attacker: "attacking", self.defender: "defending"}
        return roles.get(player) if self.designating else None


@dataclass(eq=False)
class Showdown:
    """It lasts until control is settled, so it spans all three steps of its `combat`, if it has one."""

    battlefield: Card
    combat: Combat | None = None
    step: str = "showdown"
    focus: Player | None = None


@dataclass(eq=False)
class Floating:
    """Resources in a rune pool that have a domain, or that can pay for some things only."""

    player: Player
    kind: str
    amount: int
    can_pay_for: Callable[[Context | None], bool]


@dataclass(eq=False)
class Records:
    """What the rules keep track of, beside the cards."""

    floating: list[Floating] = field(default_factory=list)
    adding: set[Card] = field(default_factory=set)  # Whose Add abilities are being paid for.
    held_at_start: set[Card] = field(default_factory=set)
    champions: dict[Player, str] = field(default_factory=dict)
    extra_turns: list[Player] = field(default_factory=list)
    damaged_by: dict[Card, set[Player | None]] = field(default_factory=dict)
    fresh_damage: dict[Card, Event] = field(default_factory=dict)  # Since the last check for lethal damage.
    last_might: dict[Card, int] = field(default_factory=dict)
    replaced: dict[Card, Definition] = field(default_factory=dict)
    added_battlefields: int = 0


class Board(Game):
    """A battlefield is a card in play, held by its controller or by nobody. A unit's `at` is None at base."""

    play_zones = ("play", "legend")
    hero_zone = "legend"
    discard_zone = "trash"
    blank_hero = Definition("Legend", frozenset({"legend"}))
    destroyed_word = "killed"
    heroes_go_by_player_name = False
    rule_modifiers_grant_abilities = False

    edition: Edition
    chain: list[ChainItem]  # type: ignore[assignment]
    showdown: Showdown | None = None
    resolving: ChainItem | None = None
    phase = "Main phase"

    @cached_property
    def contested(self) -> dict[Card, Player]:
        """Each contested battlefield, with the player who contested it."""
        return {}

    @cached_property
    def records(self) -> Records:
        return Records()

    @property
    def victory_score(self) -> int:
        return VICTORY_SCORE + sum(card.flag(LONGER_GAME) for card in self.in_play())

    def watches(self, kind: type[Watcher], event: str) -> bool:
        """Whether anything could respond to such an event, which is otherwise not worth raising."""
        return self.heeds(event) and any(
            cast(Watcher, each.ability).watches(event) for each in self.world.sources(kind)
        )

    @property
    def combat(self) -> Combat | None:
        return self.showdown.combat if self.showdown else None

    @property
    def battlefields(self) -> list[Card]:
        return [card for card in self.zones["play"] if "battlefield" in card.definition.types]

    def units(self) -> list[Card]:
        return [card for card in self.zones["play"] if "unit" in card.definition.types]

    def units_at(self, battlefield: Card, controller: Player | None = None) -> list[Card]:
        here = [unit for unit in self.units() if unit.at is battlefield]
        return here if controller is None else [unit for unit in here if unit.controller is controller]

    def players_at(self, battlefield: Card) -> list[Player]:
        return list(dict.fromkeys([unit.controller for unit in self.units_at(battlefield)]))

    def might(self, unit: Card) -> int:
        return max(0, unit.stat("might") or 0)

    def points(self, player: Player) -> int:
        return player.amounts["points"]

    def facedown_at(self, battlefield: Card) -> list[Card]:
        return [card for card in self.zones["facedown"] if card.at is battlefield]


def board(ctx: Context) -> Board:
    assert isinstance(ctx.game, Board)
    return ctx.game


def battlefield_or_base(place: Card | None) -> Card | None:
    """Scripts point at a base through its player's legend. Gives what a unit there has as its `at`."""
    return place if place and place.is_a("battlefield") else None


def location_of(card: Card) -> Card | None:
    """A battlefield, or a legend for its player's base. Nothing for a card off the board."""
    if card.is_hero or card.is_a("battlefield"):
        return card
    return card.at or (card.controller.hero if card.zone == "play" else None)
