"""Riftbound as the kernel sees it: its policies, and the procedure behind each of the kernel's questions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn

from engine.errors import ExampleError
from engine.games.riftbound import chain, choosing, killing, playing, resources, scoring, turn
from engine.games.riftbound.board import BUFF, IMMUNE, MANY_BUFFS, Board
from engine.games.riftbound.items import Terms
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.changes import Change, Modifier
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import Card, Definition, Player
from engine.kernel.world import World


class Riftbound(Board):
    def run(self) -> NoReturn:
        turn.play_turns(self)

    def horizon(self) -> Callable[[], bool]:
        combat, number = self.combat, self.turn_number
        if combat:
            return lambda: self.combat is combat
        return lambda: self.turn_number == number and self.main_phase

    def combat_under_way(self) -> Callable[[], bool]:
        showdown = self.showdown
        return lambda: showdown is not None and self.showdown is showdown

    def play(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return playing.play(self, player, card, Terms(targets))

    def activate(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return playing.activate(self, player, card, targets)

    # Setting the table

    def seat(self, player: Player) -> None:
        super().seat(player)
        player.amounts["points"] = 0

    def declare(self, definition: Definition) -> None:
        if "battlefield" in definition.types:
            self.battlefield(definition)

    def battlefield(self, definition: Definition) -> Card:
        """The battlefield of that name, which joins the game the first time that an example names it."""
        if "battlefield" not in definition.types:
            raise ExampleError(f'"{definition.title}" is not a battlefield.')
        known = (card for card in self.battlefields if card.definition.name == definition.name)
        return next(known, None) or self.add(definition, self.nobody, "play")

    def set_in_play(self, definition: Definition, player: Player) -> Card:
        if "spell" in definition.types:
            raise ExampleError(f'"{definition.title}" is a spell, so it cannot be on the board.')
        if "legend" in definition.types:
            self.set_hero(player, definition)
            return player.hero
        if "battlefield" in definition.types:
            battlefield = self.battlefield(definition)
            battlefield.holder = player
            return battlefield
        if "rune" in definition.types:
            # A player who is given runes pays with them.
            for resource in resources.RESOURCES:
                player.amounts.setdefault(resource, 0)
        return super().set_in_play(definition, player)

    def set_state(self, card: Card, state: str) -> None:
        if state == "contested":
            raise ExampleError("A battlefield cannot be set up as contested: move a unit there in a When step.")
        if state in ("buffed", "stunned") and card not in self.units():
            raise ExampleError(f'Only a unit on the board can be {state}, and "{card}" is not one.')
        if state == "buffed":
            self.set_buffs(card, card.counters.get(BUFF) or 1)
        else:
            super().set_state(card, state)

    def set_buffs(self, unit: Card, number: int) -> None:
        if number < 0 or (number > 1 and not unit.flag(MANY_BUFFS)) or unit not in self.units():
            raise ExampleError(f'"{unit}" cannot have {number} buffs.')
        unit.counters[BUFF] = number
        self.touch()

    def set_stat(self, card: Card, name: str, value: int) -> None:
        if name == "damage" and (value < 0 or card not in self.units()):
            raise ExampleError(f'"{card}" cannot have {value} damage.')
        super().set_stat(card, name, value)

    # Policies

    def stat(self, card: Card, name: str) -> int | None:
        value = super().stat(card, name)
        return value and max(0, value)

    def is_state(self, card: Card, state: str) -> bool:
        if state == "buffed":
            return bool(card.counters.get(BUFF))
        return card in self.contested if state == "contested" else super().is_state(card, state)

    def rule_modifiers(self) -> Iterable[Modifier]:
        buffed = (card for card in self.zones["play"] if card.counters.get(BUFF))
        return [Modifier(card, Change(add={"might": card.counters[BUFF]}), BUFF) for card in buffed]

    def looks_back(self, departed: Card, event: Event) -> bool:
        return event.subject is departed

    def on_trigger(self, item: Item, before: World) -> None:
        chain.add_trigger(self, item, before)

    def targets_chosen(self, ctx: Context, chosen: Sequence[Card]) -> None:
        """They count as chosen only once the item is paid for."""

    def target_refusal(self, ctx: Context, card: Card) -> Refusal | None:
        return choosing.target_refusal(self, ctx, card)

    def happen(self, *proposed: Event) -> list[Event]:
        for event in proposed:
            if event.kind == "damage" and event.subject and event.subject.flag(IMMUNE):
                event.cancelled = True
                self.note(f"{event.subject} takes none of the {event.amount} damage.", "passive", "prevent")
        return super().happen(*proposed)

    def deal_damage(self, event: Event) -> None:
        unit = event.subject
        assert unit
        unit.damage += event.amount or 0
        total = f", and has {unit.damage}" if unit.damage != event.amount else ""
        if "combat" in event.tags:
            self.note(f"{unit} takes {event.amount} combat damage{total}.", "combat-damage", "damage")
        else:
            self.note(f"{unit} takes {event.amount} damage from {event.source}{total}.", "damage", "damage")

    def destroy(self, cards: Iterable[Card], rule: str = "destroy") -> list[Card]:
        return killing.kill(self, cards, rule)

    def deck_is_empty(self, player: Player) -> None:
        scoring.burn_out(self, player)

    def can_pay(self, player: Player, name: str, amount: int) -> bool:
        available = resources.available(self, player, name)
        return available is None or available >= amount

    def pay(self, player: Player, name: str, amount: int) -> None:
        resources.pay(self, player, resources.Cost({name: amount}))

    # For pictures of the table

    def status(self) -> str:
        if not self.showdown:
            return self.phase
        step = f"Combat {self.showdown.step}" if self.combat else "Showdown"
        return f"{step} at {self.showdown.battlefield}"

    def duration_words(self, until: str) -> str | None:
        return until if until == "this combat" else None

    def shown_states(self, card: Card) -> set[str]:
        states = card.states | {state for state in ("buffed", "contested") if self.is_state(card, state)}
        if card.is_a("battlefield") and card.holder is not self.nobody:
            states.add(f"controlled by {card.holder}")
        return states | {"hidden"} if card.zone == "facedown" else states
