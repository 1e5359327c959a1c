"""The state of a WoW TCG game, which every procedure reads."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from engine.games.wow.editions import EDITIONS, Edition
from engine.games.wow.steps import Step
from engine.kernel.abilities import Context, Lasting
from engine.kernel.game import Game
from engine.kernel.objects import Card, Definition, Player

ROW = "resources"


@dataclass(eq=False)
class Combat:
    """A role is None until it is filled, and again once its card has been removed from combat."""

    attacker: Card | None
    proposed_defender: Card | None
    defender: Card | None = None
    protector: Card | None = None
    sabotaged: Card | None = None  # The proposed defender of a sabotage.
    weapons: dict[Player, list[Card]] = field(default_factory=dict)  # What each player has struck with.

    @property
    def cards(self) -> list[Card]:
        return [card for card in (self.attacker, self.proposed_defender, self.defender) if card]

    def in_role(self, state: str) -> Card | None:
        if state == "protecting":
            return self.protector if self.protector in self.cards else None
        return self.attacker if state == "attacking" else self.defender

    def foe_of(self, card: Card) -> Card | None:
        """Whom it is in combat with (602.3b)."""
        if card is self.attacker:
            return self.defender
        return self.attacker if card is self.defender else None

    def remove(self, game: Game, cards: Iterable[Card]) -> None:
        for card in cards:
            self.attacker, self.proposed_defender, self.defender = (
                None if each is card else each for each in (self.attacker, self.proposed_defender, self.defender)
            )
            game.touch()
            if not card.gone:
                game.note(f"{card} is removed from combat.", "removal-from-combat", "combat")


class Board(Game):
    rule_modifiers_grant_abilities = False
    play_zones = ("play", ROW)
    hero_naming = "{}'s hero"
    countered_word = "interrupted"
    blank_hero = Definition("Hero", frozenset({"hero"}), {"atk": 0, "health": 30})
    edition: Edition

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.edition = self.edition or EDITIONS["2006"]
        self.step = Step.ACTION
        self.is_final_game = False  # Of its match.
        # The ready resources that the example gave each player. Anyone else can always pay.
        self.resources_given: dict[Player, int] = {}
        self.forget_the_game()

    def forget_the_game(self) -> None:
        """Set afresh all that ends with a game, but for its cards."""
        self.chain, self.waiting, self.lasting, self.replacing, self.cause = [], [], [], [], None
        self.simultaneously.events.clear()
        self.kept: list[Card] = []  # What stays in play for the next game.
        self.combat: Combat | None = None
        self.decked: list[Player] = []
        self.fallen: list[Player] = []  # Whose heroes an effect has destroyed since the last check.
        self.parties: dict[Card, Player] = {}  # Who controlled each card in play at the last check.
        self.allowances: dict[Player, object] = {}  # The exceptions to uniqueness that each had at the last check.
        self.spent: list[Lasting] | None = None  # While packets are made: the "next time" effects that met one.
        self.extra_turns: list[Player] = []  # The last is taken first.
        self.turns_to_skip: Counter[Player] = Counter()

    def enter_step(self, step: Step) -> None:
        self.step, self.main_phase = step, step is Step.ACTION
        self.touch()

    def stat(self, card: Card, name: str) -> int:
        """A value that is missing or negative reads as 0 (104.2)."""
        value = super().stat(card, name) or 0
        if name == "atk" and self.combat and self.edition.strikes_off_the_chain:
            value += sum(self.stat(weapon, name) for weapon in self.wielded_by(card))
        return max(0, value)

    def wielded_by(self, card: Card) -> list[Card]:
        """The weapons that a hero has struck with. In later rules, only while its player still has them (303.2a)."""
        if not self.combat or not card.is_hero or card not in self.combat.cards:
            return []
        weapons = self.combat.weapons.get(card.owner, [])
        if not self.edition.strikes_off_the_chain:
            return weapons
        return [weapon for weapon in weapons if not weapon.gone and weapon.controller is card.owner]

    def end_effects(self, until: str, sources: list[Card]) -> None:
        """End what lasts only while one of these cards stays as it was (714.3b)."""
        if sources:
            self.modifiers = [each for each in self.modifiers if each.until != until or each.source not in sources]
            self.lasting = [each for each in self.lasting if each.until != until or each.ctx.this not in sources]
            self.touch()

    def open_window(self) -> None:
        """Give priority until everyone passes on an empty chain."""
        raise NotImplementedError


def board(ctx: Context) -> Board:
    assert isinstance(ctx.game, Board)
    return ctx.game
