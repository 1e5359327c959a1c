"""The state of a WoW TCG game, which every procedure reads."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from engine.games.wow.steps import Step
from engine.kernel.abilities import Context
from engine.kernel.game import Game
from engine.kernel.objects import Card, Definition, Player

ROW = "resources"


@dataclass(eq=False)
class Combat:
    """A role is None until it is filled, and again once its card has been removed from combat."""

    attacker: Card | None
    proposed_defender: Card | None
    defender: Card | None = None
    weapons: dict[Player, Card] = field(default_factory=dict)  # What each player has struck with.

    @property
    def cards(self) -> list[Card]:
        return [card for card in (self.attacker, self.proposed_defender, self.defender) if card]

    def in_role(self, state: str) -> Card | None:
        return self.attacker if state == "attacking" else self.defender

    def remove(self, game: Game, cards: Iterable[Card]) -> None:
        for card in cards:
            self.attacker, self.proposed_defender, self.defender = (
                None if each is card else each for each in (self.attacker, self.proposed_defender, self.defender)
            )
            game.touch()
            if not card.gone:
                game.note(f"{card} is removed from combat.", "removal-from-combat", "combat")


class Board(Game):
    play_zones = ("play", ROW)
    hero_naming = "{}'s hero"
    blank_hero = Definition("Hero", frozenset({"hero"}), {"atk": 0, "health": 30})

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.step = Step.ACTION
        self.combat: Combat | None = None
        self.priority: Player | None = None
        self.has_passed = False
        self.decked: list[Player] = []
        self.parties: dict[Card, Player] = {}  # Who controlled each card in play at the last check.
        # The ready resources that the example gave each player. Anyone else can always pay.
        self.resources_given: dict[Player, int] = {}

    def enter_step(self, step: Step) -> None:
        self.step, self.main_phase = step, step is Step.ACTION
        self.touch()

    def stat(self, card: Card, name: str) -> int:
        """A value that is missing or negative reads as 0 (104.2)."""
        return max(0, super().stat(card, name) or 0)

    def open_window(self) -> None:
        """Give priority until everyone passes on an empty chain."""
        raise NotImplementedError


def board(ctx: Context) -> Board:
    assert isinstance(ctx.game, Board)
    return ctx.game
