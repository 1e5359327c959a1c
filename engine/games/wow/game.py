"""A WoW TCG game: its answers to the questions that the kernel leaves open."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NoReturn

from engine.games.wow import checks, combat, damage, links, playing, powers, proposal, resources, turn
from engine.games.wow.board import ROW, Board
from engine.games.wow.characters import FACE_DOWN, NEWCOMER
from engine.kernel.abilities import Context
from engine.kernel.actions import PRIORITY, Action, Refusal
from engine.kernel.chain import priority_window
from engine.kernel.changes import Change, Modifier
from engine.kernel.choices import Name
from engine.kernel.events import Candidate, Event
from engine.kernel.objects import BLANK, Card, Definition, Player

_BLANK_RESOURCE = Change(copy=Definition("a face-down resource", frozenset({"resource"})))
_BLANK_SIDE = Change(silence=True)


class WowGame(Board):
    # Setting the table

    def set_hero(self, player: Player, definition: Definition) -> None:
        earlier_damage = player.hero.damage
        super().set_hero(player, replace(definition, stats={**self.blank_hero.stats, **definition.stats}))
        player.hero.damage = earlier_damage

    def set_in_play(self, definition: Definition, player: Player) -> Card:
        if "hero" in definition.types:
            self.set_hero(player, definition)
            return player.hero
        return self.add(definition, player, ROW if "quest" in definition.types else "play")

    def set_amount(self, player: Player, name: str, value: int) -> None:
        if name == "resources":
            self.resources_given[player] = value
        else:
            self.set_stat(player.hero, name, value)

    def set_state(self, card: Card, state: str) -> None:
        if state == "face up":
            card.states.discard(FACE_DOWN)
            self.touch()
        else:
            super().set_state(card, state)

    def begin_turn(self, player: Player) -> None:
        if self.turn_number == 0:
            resources.lay_out(self)
            self.parties = {card: card.controller for card in self.in_play()}
        super().begin_turn(player)

    # The turn, and priority

    def run(self) -> NoReturn:
        while True:
            turn.action_phase(self)
            turn.end_phase(self)
            turn.start_phase(self, self.next_player(self.turn_player))

    def open_window(self) -> None:
        priority_window(self, lambda: checks.pre_priority_processing(self), self._resolve_top)

    def _resolve_top(self) -> None:
        item = self.chain.pop()
        resolvers = {
            "card": playing.resolve_card,
            "resource": playing.resolve_resource,
            "proposal": proposal.resolve,
            "strike": combat.resolve_strike,
        }
        resolvers.get(item.kind, links.resolve_effect)(self, item)

    def offer(self, player: Player, moment: str = PRIORITY) -> bool:
        if moment != PRIORITY:
            return super().offer(player, moment)
        self.priority, self.has_passed = player, False
        if super().offer(player):
            return not self.has_passed
        return proposal.compel(self, player)

    def horizon(self) -> Callable[[], bool]:
        if self.combat:
            return self.combat_under_way()
        now = (self.turn_number, self.step.phase)
        return lambda: (self.turn_number, self.step.phase) == now

    def combat_under_way(self) -> Callable[[], bool]:
        current = self.combat
        return lambda: current is not None and self.combat is current

    def play(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return playing.play(self, player, card, targets)

    def activate(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return powers.use(self, player, card, targets)

    # Cards

    def in_play(self, controller: Player | None = None) -> list[Card]:
        """Without the nameless resources that stand for a number in the example."""
        return [card for card in super().in_play(controller) if card.definition is not BLANK]

    def rule_modifiers(self) -> Iterator[Modifier]:
        for zone in ("chain", *self.play_zones):
            for card in self.zones[zone]:
                if FACE_DOWN in card.states:
                    yield Modifier(card, _BLANK_SIDE if card.is_hero else _BLANK_RESOURCE, "being face down")

    def counts_as(self, ctx: Context, card: Card) -> frozenset[str]:
        return frozenset({"ally"} if card.zone == "play" and card.is_a("totem") else ())

    def target_refusal(self, ctx: Context, card: Card) -> Refusal | None:
        if card.zone == "chain" and card is ctx.this:
            return Refusal(f"{card} cannot target itself", "target")
        return None

    def is_state(self, card: Card, state: str) -> bool:
        if state in ("attacking", "defending"):
            return self.combat is not None and card is self.combat.in_role(state)
        if state == "face up":
            return FACE_DOWN not in card.states
        return card.zone in self.play_zones and super().is_state(card, state)

    def is_singled_out(self, card: Card) -> bool:
        return (self.combat is not None and card in self.combat.cards) or super().is_singled_out(card)

    # Resources, damage and losing

    def amount(self, player: Player, name: str) -> int | None:
        return resources.available(self, player) if name == "resources" else self.stat(player.hero, name)

    def pay(self, player: Player, name: str, amount: int) -> None:
        if name == "resources":
            resources.pay(self, player, amount)
        else:
            super().pay(player, name, amount)

    def deal_damage(self, event: Event) -> None:
        damage.deal(self, event)

    def pick_replacement(self, event: Event, candidates: list[Candidate]) -> Candidate:
        if event.kind == "damage":
            return damage.next_replacement(self, event, candidates)
        return super().pick_replacement(event, candidates)

    def heal(self, card: Card, amount: int | None = None) -> int:
        if card.damage and not card.flag("cannot be healed"):
            return super().heal(card, amount)
        self.note(f"{card} {'cannot be healed' if card.damage else 'has no damage to heal'}.", "no-healing")
        return 0

    def deck_is_empty(self, player: Player) -> None:
        self.decked.append(player)
        self.note(f"{player} must draw from an empty deck.", "decked")

    # For traces, and pictures of the table

    def describe(self, event: Event) -> str:
        return f"{event.player}'s draw" if event.kind == "draw" else super().describe(event)

    def duration_words(self, until: str) -> str | None:
        return {"this combat": "this combat", "next ready step": "in the next ready step"}.get(until)

    def status(self) -> str:
        return self.step.capitalize()

    def shown_states(self, card: Card) -> set[str]:
        roles = {role for role in ("attacking", "defending") if self.is_state(card, role)}
        return (card.states - {NEWCOMER}) | roles
