"""A game of Flesh and Blood: the policies in which it differs from the kernel's."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn

from engine.errors import ExampleError
from engine.games.fab import costs, damage, defending, playing, replacement, turn, wager
from engine.games.fab.board import Board, Step
from engine.games.fab.combat import Combat
from engine.games.fab.terms import (
    ACTION_POINTS,
    DEFENSE_COUNTER,
    LIFE,
    RESOURCES,
    THEIR_NEXT_TURN,
    THIS_ATTACK,
    THIS_COMBAT_CHAIN,
)
from engine.kernel.abilities import Ability, Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.changes import Change, Modifier
from engine.kernel.choices import Name
from engine.kernel.events import Candidate, Event
from engine.kernel.objects import Card, Player
from engine.kernel.world import World

_DURATIONS = {
    THIS_ATTACK: "for this attack",
    THIS_COMBAT_CHAIN: "until the combat chain closes",
    THEIR_NEXT_TURN: "until the end of that hero's next turn",
}


class FleshAndBlood(Board):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.combat = Combat(self)
        self.clash_winners = []

    def seat(self, player: Player) -> None:
        super().seat(player)
        player.amounts[ACTION_POINTS] = int(player is self.turn_player)

    # The turn

    def run(self) -> NoReturn:
        while True:
            turn.action_phase(self)
            turn.end_phase(self)
            turn.start_phase(self)

    def status(self) -> str:
        return f"{self.combat.step} step" if self.combat.step else self.phase

    def horizon(self) -> Callable[[], bool]:
        if self.combat.step not in (None, Step.RESOLUTION):
            return lambda: self.combat.step is not None
        turn_number = self.turn_number
        return lambda: self.turn_number == turn_number

    def combat_under_way(self) -> Callable[[], bool]:
        return lambda: self.combat.step not in (None, Step.RESOLUTION)

    def duration_words(self, until: str) -> str | None:
        return _DURATIONS.get(until)

    # Playing and paying

    def play(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return playing.PlayCard(self, player, card, targets).action()

    def activate(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return playing.activation(self, player, card, targets)

    def can_pay(self, player: Player, name: str, amount: int) -> bool:
        if name == RESOURCES:
            return costs.can_raise(self, player, amount, self.kept_in_hand)
        return super().can_pay(player, name, amount)

    def pay(self, player: Player, name: str, amount: int) -> None:
        if name == RESOURCES:
            costs.pitch_for(self, player, amount)
        super().pay(player, name, amount)

    def gain(self, player: Player, name: str, amount: int) -> int:
        if name == ACTION_POINTS and amount > 0 and not self.is_action_phase_of(player):
            self.note(f"{player} gains no action point outside their own action phase.", "action-point-off-turn")
            return 0
        return super().gain(player, name, amount)

    # Effects

    def works(self, ability: Ability, card: Card) -> bool:
        return super().works(ability, card) and not defending.switches_off(ability, card)

    def target_refusal(self, ctx: Context, card: Card) -> Refusal | None:
        return Refusal(f"{card.owner} has lost the game", "leave-game") if card.owner.defeated else None

    def deal_damage(self, event: Event) -> None:
        damage.deal(self, event)

    def pick_replacement(self, event: Event, candidates: list[Candidate]) -> Candidate:
        return replacement.pick(self, event, candidates)

    def on_trigger(self, item: Item, before: World) -> None:
        if suppressor := damage.suppressor_of(item):
            self.note(f"{suppressor} stops {item.printed_on} from triggering on the hit.", "hit-suppressed")
        elif isinstance(item.ability, wager.Settlement):
            item.label = f"{item.printed_on}'s wager"
            self.waiting.append(item)
            self.note(f"{item} triggers.", "wager", "trigger")
        else:
            super().on_trigger(item, before)

    def rule_modifiers(self) -> Iterator[Modifier]:
        for card in self.in_play():
            if count := card.counters.get(DEFENSE_COUNTER):
                yield Modifier(card, Change(add={"defense": -count}, minimum=0), f"{DEFENSE_COUNTER} counters")

    def describe(self, event: Event) -> str:
        return "the outcome of the clash" if event.kind == "clash" else super().describe(event)

    # Numbers and states

    def amount(self, player: Player, name: str) -> int | None:
        if name == LIFE and name not in player.amounts:
            return player.hero.definition.stats.get(LIFE, self.blank_hero.stats[LIFE])
        return super().amount(player, name)

    def stat(self, card: Card, name: str) -> int | None:
        if name == LIFE and card.is_hero:
            return self.amount(card.owner, LIFE)
        value = card.stat(name)
        return value and max(0, value)

    def set_stat(self, card: Card, name: str, value: int) -> None:
        if name == LIFE and card.is_hero:
            self.set_amount(card.owner, LIFE, value)
        else:
            # As if printed, so that the value goes with the card when it is played.
            card.definition = dataclasses.replace(card.definition, stats={**card.definition.stats, name: value})
            self.touch()

    def is_state(self, card: Card, state: str) -> bool:
        link = self.combat.active_link
        if card.is_hero and link and state in ("attacking", "defending"):
            return card.owner is (link.attacker if state == "attacking" else link.defender)
        return super().is_state(card, state)

    def set_state(self, card: Card, state: str) -> None:
        if state == "fused":
            raise ExampleError("A card cannot be set up as fused: play it `fusing` a card in a When step.")
        super().set_state(card, state)
