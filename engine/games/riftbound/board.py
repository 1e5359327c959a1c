"""The state of a game of Riftbound: locations, control, and the showdown under way."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from engine.games.riftbound.editions import Edition
from engine.games.riftbound.items import ChainItem
from engine.kernel.abilities import Context
from engine.kernel.game import Game
from engine.kernel.objects import Card, Definition, Player

VICTORY_SCORE = 8
BUFF = "buff"
IMMUNE = "cannot be dealt damage"
MANY_BUFFS = "can have many buffs"
EXTRA_DEATHKNELL = "has extra deathknells"


@dataclass(eq=False)
class Combat:
    attacker: Player
    defender: Player
    # Units whose attack or defend triggers have had their one chance in this combat.
    seen: set[Card] = field(default_factory=set)
    designating: bool = True

    def role_of(self, player: Player) -> str | None:
        roles = {self.attacker: "attacking", self.defender: "defending"}
        return roles.get(player) if self.designating else None


@dataclass(eq=False)
class Showdown:
    """It lasts until control is settled, so it spans all three steps of its `combat`, if it has one."""

    battlefield: Card
    combat: Combat | None = None
    step: str = "showdown"


class Board(Game):
    """A battlefield is a card in play, held by its controller or by nobody. A unit's `at` is None at base."""

    play_zones = ("play", "legend")
    hero_zone = "legend"
    discard_zone = "trash"
    blank_hero = Definition("Legend", frozenset({"legend"}))
    destroyed_word = "killed"
    heroes_go_by_player_name = False

    edition: Edition
    chain: list[ChainItem]  # type: ignore[assignment]
    showdown: Showdown | None = None
    resolving: ChainItem | None = None
    phase = "Main phase"

    @cached_property
    def contested(self) -> dict[Card, Player]:
        """Each contested battlefield, with the player who contested it."""
        return {}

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
        return [unit for unit in here if controller is None or unit.controller is controller]

    def players_at(self, battlefield: Card) -> list[Player]:
        return list(dict.fromkeys(unit.controller for unit in self.units_at(battlefield)))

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
