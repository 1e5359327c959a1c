"""Riftbound as the kernel sees it: its policies, and the procedure behind each of the kernel's questions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NoReturn

from engine.errors import ExampleError
from engine.games.riftbound import (
    chain,
    choosing,
    killing,
    paying,
    playing,
    resources,
    saving,
    scoring,
    states,
    turn,
    zones,
)
from engine.games.riftbound.abilities import is_effect_text
from engine.games.riftbound.board import BUFF, EMPOWERED, IMMUNE, MANY_BUFFS, WHILE_ATTACHED, Board, Floating
from engine.games.riftbound.items import LEAVES_TO, ChainItem, Terms
from engine.kernel.abilities import Ability, Context, Replacement
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.changes import Change, Modifier
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import Card, Definition, Player
from engine.kernel.world import World

_MOST_PASSES = 5


class Riftbound(Board):
    _layered_might: dict[Card, int | None] | None = None  # While the layers apply: what the last pass came to.
    _reads_might = False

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

    def play_paying(self, player: Player, card: Card, targets: Sequence[Name], costs: Sequence[str]) -> Action:
        return playing.play(self, player, card, Terms(targets, costs=costs))

    def pass_refusals(self, player: Player) -> Iterator[Refusal]:
        if not self.chain and not self.showdown:
            yield Refusal("with no chain and no showdown, a player ends the turn instead", "end-main-phase", True)

    def choose_anew(self, item: Item) -> None:
        assert isinstance(item, ChainItem)
        choosing.choose_anew(item)

    # Setting the table

    def seat(self, player: Player) -> None:
        super().seat(player)
        player.amounts.update(points=0, xp=0)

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
        elif state == EMPOWERED and card.zone in self.play_zones:
            card.counters[EMPOWERED] = 1
            self.touch()
        elif state in states.DERIVED:
            raise ExampleError(f'"{card}" cannot be set up as {state}: that follows from the rest of the table.')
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
        if value is None and name in ("cost", "power") and not card.look.types.isdisjoint({"unit", "gear", "spell"}):
            return 0
        if name == "might" and self._layered_might is not None:
            self._reads_might = True
            value = self._layered_might.get(card, value)
        return value and max(0, value)

    def is_state(self, card: Card, state: str) -> bool:
        return bool(states.DERIVED[state](self, card)) if state in states.DERIVED else super().is_state(card, state)

    @property
    def world(self) -> World:
        return self.derived or self._derive()

    def _derive(self) -> World:
        """Where an effect depends on Might, the layers apply again, with the Might that they came to."""
        worlds: list[World] = []
        self._layered_might, self._reads_might = {}, False
        try:
            for _ in range(_MOST_PASSES):
                self.derived = World(self)
                self.derived.derive()
                worlds.append(self.derived)
                found = {unit: unit.stat("might") for unit in self.units()} if self._reads_might else {}
                if found == self._layered_might:
                    return self.derived
                self._layered_might = found
        finally:
            self._layered_might = None
        self.derived = worlds[0]  # An effect feeds on its own result, and applies only once.
        return self.derived

    def works(self, ability: Ability, card: Card) -> bool:
        if card.attached_to and (
            any(ability is each for each in card.definition.abilities) or not self.edition.grants_work_while_attached
        ):
            return is_effect_text(ability)
        return ability.works_in(card.zone, self)

    def is_printed_text_inactive(self, card: Card) -> bool:
        return card.attached_to is not None

    def rule_for(self, keyword: str) -> str | None:
        return keyword if keyword in self.vocabulary.keywords else None

    def move(
        self,
        card: Card,
        zone: str,
        text: str = "",
        rule: str | None = None,
        controller: Player | None = None,
        on_top: bool = False,
    ) -> Card:
        is_own_doing = self.cause is card
        if card.zone == "chain" and not is_own_doing and (instead := card.notes.pop(LEAVES_TO, None)):
            if instead == "deck":
                return zones.recycle(self, [card])[0]
            return zones.banish(self, [card], card.controller)[0]
        can_be_replaced = zone == "trash" and self.watches(Replacement, "trash")
        if can_be_replaced and not self.happen(Event("trash", card, player=card.owner)):
            return card.latest
        if card.attached_to:
            zones.end_effects_of(self, card)
        return super().move(card, zone, text, rule, controller, on_top)

    def rule_modifiers(self) -> Iterable[Modifier]:
        return [
            Modifier(card, Change(add={"might": card.counters[BUFF]}), BUFF)
            for card in self.zones["play"]
            if card.counters.get(BUFF)
        ]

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
            if self.phase == "Beginning phase":
                event.tags |= {"beginning phase"}
            if self.resolving and any(event.subject in each for each in self.resolving.ctx.targets.values()):
                event.tags |= {"chosen"}
            if event.kind == "damage" and event.subject and event.subject.flag(IMMUNE):
                event.cancelled = True
                self.note(f"{event.subject} takes none of the {event.amount} damage.", "passive", "prevent")
        return super().happen(*proposed)

    def in_replacing_order(self, together: Sequence[Event]) -> Iterable[Event]:
        are_deaths = len(together) > 1 and all(event.kind == "destroy" for event in together)
        return saving.in_order(self, together) if are_deaths else together

    def deal_damage(self, event: Event) -> None:
        unit = event.subject
        assert unit
        earlier = self.records.damaged_by.get(unit, set()) if unit.damage else set()
        self.records.damaged_by[unit], self.records.fresh_damage[unit] = earlier | {event.player}, event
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

    def amount(self, player: Player, name: str) -> int | None:
        pool = resources.pool_of(name)
        if pool not in resources.RESOURCES or pool not in player.amounts:
            return player.amounts.get(name)
        return player.amounts.get(name, 0) + resources.floating(self, player, name)

    def set_amount(self, player: Player, name: str, value: int) -> None:
        if name == resources.OWN_POWER:
            raise ExampleError("Name the domain of that Power, or leave it out for Power that pays for anything.")
        more = value - resources.floating(self, player, name)
        if name == resources.pool_of(name):
            super().set_amount(player, name, max(0, more) if name in resources.RESOURCES else value)
        else:
            player.amounts.setdefault("power", 0)
            self.records.floating.append(Floating(player, name, more, lambda _: True))

    def shown_amounts(self, player: Player) -> dict[str, int]:
        shown = super().shown_amounts(player)
        return {name: value for name, value in shown.items() if name in ("points", *resources.RESOURCES) or value}

    def price(self, ctx: Context, amounts: Mapping[str, int]) -> Counter[str]:
        return resources.priced(ctx.this, amounts)

    def discount(self, price: Counter[str], name: str, amount: int) -> None:
        resources.discount(price, name, amount)

    def shortfall(self, ctx: Context, player: Player, price: Mapping[str, int], what: str) -> Refusal | None:
        return paying.shortfall(self, player, Counter(price), what, purpose=ctx)

    def spend(self, ctx: Context, player: Player, price: Mapping[str, int]) -> None:
        paying.pay(self, player, Counter(price), ctx=ctx)

    def can_pay(self, player: Player, name: str, amount: int) -> bool:
        return not paying.shortfall(self, player, Counter({name: amount}), "it")

    def pay(self, player: Player, name: str, amount: int) -> None:
        paying.pay(self, player, resources.Cost({name: amount}))

    # For pictures of the table

    def status(self) -> str:
        if not self.showdown:
            return self.phase
        step = f"Combat {self.showdown.step}" if self.combat else "Showdown"
        return f"{step} at {self.showdown.battlefield}"

    def duration_words(self, until: str) -> str | None:
        return until if until in ("this combat", WHILE_ATTACHED) else None

    def shown_states(self, card: Card) -> set[str]:
        states = card.states | {state for state in ("buffed", "contested", EMPOWERED) if self.is_state(card, state)}
        if card.is_a("battlefield") and card.holder is not self.nobody:
            states.add(f"controlled by {card.holder}")
        return states | {"hidden"} if card.zone == "facedown" else states
