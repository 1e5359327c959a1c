"""The state of a game of Hero Realms: who plays, on which side, and in which phase."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import Any

from engine.errors import ExampleError
from engine.games.hero_realms.records import Campaign
from engine.games.hero_realms.wording import told
from engine.kernel.abilities import Context
from engine.kernel.events import Event
from engine.kernel.game import DECK_SIZE, Game
from engine.kernel.objects import Card, Player

MASTER = "the Master"
STARTING_HEALTH = 50
BY_DAMAGE = frozenset({"damage"})


class Phase(Enum):
    MASTER_STEP = "Master Step"
    MAIN = "Main Phase"
    DISCARD = "Discard Phase"
    DRAW = "Draw Phase"
    BETWEEN_TURNS = "Between turns"
    BETWEEN_ENCOUNTERS = "Between encounters"


class Board(Game):
    """In the campaign the Master is the last of `players`, but it has no turn and no seat."""

    rule_modifiers_grant_abilities = False
    discard_zone = "discard"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.master = self.players[-1] if self.players[-1].name == MASTER else None
        self.master_level = 1
        self.campaign = Campaign()
        self.phase = Phase.MAIN
        self.chances_gone = 0  # How many phases in which players could act have ended.
        self.last_turns: dict[Player, int] = {}  # The number of the last turn that each has finished.
        self._given: set[tuple[Player, str]] = set()
        self.nobody.amounts = dict.fromkeys(("health", "combat", "gold"), 0)  # A script can point at the Market.
        self.add_blanks(DECK_SIZE, self.nobody, "market deck")

    def reset_scores(self, player: Player) -> None:
        player.amounts = {"health": self.health_at_the_start(player), "combat": 0, "gold": 0}

    def health_at_the_start(self, player: Player) -> int:
        return starting_health(player) + sum(card.stat("extra_health") or 0 for card in self.in_play(player))

    def move(
        self,
        card: Card,
        zone: str,
        text: str = "",
        rule: str | None = None,
        controller: Player | None = None,
        on_top: bool = False,
    ) -> Card:
        with self.simultaneously:
            moved = super().move(card, zone, text, rule, controller, on_top)
            if zone == "discard" and moved is not card and moved.definition.abilities and not moved.gone:
                self.announce(Event("to_discard", moved, player=moved.owner))
        return moved

    def require_master(self, why: str = "This belongs to the campaign") -> Player:
        if not self.master:
            raise ExampleError(f"{why}: start with `a game of Hero Realms with {{players}} against the Master`.")
        return self.master

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if player is not self.master]

    def in_turn_order(self, first: Player | None = None) -> list[Player]:
        return [player for player in super().in_turn_order(first) if player is not self.master]

    def are_friends(self, one: Player, other: Player) -> bool:
        return one is other or (self.master is not None and self.master not in (one, other))

    def opponents(self, player: Player) -> list[Player]:
        return [other for other in self.living if not self.are_friends(player, other)]

    def in_play(self, controller: Player | None = None) -> list[Card]:
        """A defeated player's cards lie where they were, but no effect finds them."""
        return [card for card in super().in_play(controller) if controller or not card.owner.defeated]

    def decides_for(self, player: Player) -> Player:
        """The Master makes no choices: the active player makes them for it."""
        return self.turn_player if player is self.master else player

    def stun(
        self, cards: Iterable[Card], by: Player | None, sentence: str, rule: str, by_damage: bool = False
    ) -> list[Card]:
        """`sentence` has `{}` for the card."""

        def commit(event: Event) -> None:
            assert event.subject
            self.move(event.subject, "discard").states.add("stunned")
            self.note(sentence.format(event.subject), rule, "move")

        tags = BY_DAMAGE if by_damage else frozenset()
        cards = filter(can_be_stunned, dict.fromkeys(cards))
        stuns = [Event("destroy", card, player=by or card.controller, tags=tags, commit=commit) for card in cards]
        return [event.subject for event in self.happen(*stuns) if event.subject]

    def prepare(self, cards: Iterable[Card], rule: str) -> None:
        expended = [card for card in cards if card.exhausted]
        if prepared := self.happen_to(expended, "ready", lambda card: card.states.discard("exhausted")):
            self.note(f"{told(prepared)} {'is' if len(prepared) == 1 else 'are'} prepared.", rule, "ready")


def can_be_stunned(card: Card) -> bool:
    return card.zone == "play" and not card.gone and (card.is_a("champion") or card.is_a("minion"))


def starting_health(player: Player) -> int:
    return player.hero.definition.stats.get("health", STARTING_HEALTH)


def realm(ctx: Context) -> Board:
    assert isinstance(ctx.game, Board)
    return ctx.game
