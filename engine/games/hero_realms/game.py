"""How a game of Hero Realms answers the kernel's questions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NoReturn

from engine.errors import ExampleError
from engine.games.hero_realms import areas, combat, defeat, piles, playing, turn
from engine.games.hero_realms.board import Board, can_be_stunned
from engine.games.hero_realms.phases import timing_refusals
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import Card, Definition, Player
from engine.kernel.world import World

_BLANK_MASTER = Definition("Master", frozenset({"master"}))


class HeroRealms(Board):
    # Setting the table

    def seat(self, player: Player) -> None:
        super().seat(player)
        if player is self.master:
            self.set_hero(player, _BLANK_MASTER)
        self.reset_scores(player)

    def set_hero(self, player: Player, definition: Definition) -> None:
        if "ancestry" in definition.types:
            self.set_in_play(definition, player)
            return
        kind = "master" if player is self.master else "hero"
        if kind not in definition.types:
            raise ExampleError(f"{player} needs a {kind}, and {definition.title} is not one.")
        former = player.hero
        super().set_hero(player, definition)
        for card in self.zones["play"]:
            card.at = player.hero if card.at is former else card.at
            card.attached_to = player.hero if card.attached_to is former else card.attached_to
        self._start_health(player)

    def _start_health(self, player: Player) -> None:
        if (player, "health") not in self._given:
            player.amounts["health"] = self.health_at_the_start(player)

    def set_in_play(self, definition: Definition, player: Player) -> Card:
        """A minion or hazard is the Master's whoever is named: `player` only says whose area it is in."""
        if not definition.types.isdisjoint({"hero", "master"}):
            self.set_hero(player, definition)
            return player.hero
        if definition.types.isdisjoint({"minion", "hazard", "mastery"}) or "grimoire" in definition.types:
            card = super().set_in_play(definition, player)
            if "extra_health" in definition.stats:
                self._start_health(player)
            return card
        master = self.require_master(f"{definition.title} is one of a Master's cards")
        card = super().set_in_play(definition, master)
        if card.is_a("mastery"):
            card.attached_to = master.hero
        else:
            card.at = player.hero
        return card

    def add(self, definition: Definition, owner: Player, zone: str, on_top: bool = False) -> Card:
        return super().add(definition, self.nobody if zone in piles.MARKET_ZONES else owner, zone, on_top)

    def set_amount(self, player: Player, name: str, value: int) -> None:
        if value < 0:
            raise ExampleError(f"{player} cannot have less than 0 {name}.")
        if not self.turn_number:
            self._given.add((player, name))
        super().set_amount(player, name, value)

    def stat(self, card: Card, name: str) -> int | None:
        """A hero's or Master's card prints the health to start with; what it has now is its player's."""
        return card.owner.amounts.get(name) if card.is_hero and name == "health" else super().stat(card, name)

    def set_stat(self, card: Card, name: str, value: int) -> None:
        if card.is_hero and name == "health":
            self.set_amount(card.owner, name, value)
        else:
            super().set_stat(card, name, value)

    def set_state(self, card: Card, state: str) -> None:
        if state != "stunned":
            super().set_state(card, state)
        elif can_be_stunned(card):
            self.relocate(card, "discard").states.add(state)
        else:
            raise ExampleError(f"{card.definition.title} is not a champion or minion in play, so it cannot be stunned.")

    # The course of play

    def run(self) -> NoReturn:
        turn.play_on(self)

    def status(self) -> str:
        return self.phase.value

    def horizon(self) -> Callable[[], bool]:
        gone = self.chances_gone
        return lambda: self.chances_gone == gone

    def combat_under_way(self) -> Callable[[], bool]:
        return lambda: False

    def play(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return playing.play(self, player, card, playing.Aim(targets))

    def play_paying(self, player: Player, card: Card, targets: Sequence[Name], costs: Sequence[str]) -> Action:
        return playing.play(self, player, card, playing.Aim(targets, costs=costs))

    def pass_refusals(self, player: Player) -> Iterator[Refusal]:
        """There is no priority to pass, so passing ends the Main Phase."""
        return timing_refusals(self, player)

    def activate(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        return playing.activate(self, player, card, playing.Aim(targets))

    def on_trigger(self, item: Item, before: World) -> None:
        self.waiting.append(item)

    def target_refusal(self, ctx: Context, card: Card) -> Refusal | None:
        if card.zone != "play":
            return None
        refusal = areas.reach_refusal(self, ctx.you, card, focus=ctx.printed_on.has("focus"))
        if refusal or card.is_hero or self.are_friends(ctx.you, card.controller):
            return refusal
        return combat.guard_refusal(self, card)

    # Events

    def happen(self, *proposed: Event) -> list[Event]:
        spared = [event for event in proposed if event.subject and event.subject.owner.defeated]
        if spared:
            for player in dict.fromkeys(event.subject.owner for event in spared if event.subject):
                defeat.note_unaffected(self, player)
            proposed = tuple(event for event in proposed if event not in spared)
        happened = super().happen(*proposed)
        if not self.simultaneously.depth and any(event.kind in ("damage", "lose") for event in happened):
            defeat.check_casualties(self)
        return happened

    def deal_damage(self, event: Event) -> None:
        card, amount = event.subject, event.amount or 0
        assert card
        if card.is_hero:
            card.owner.amounts["health"] = max(0, card.owner.amounts["health"] - amount)
        else:
            card.damage += amount
        if "attack" in event.tags:
            rule = "villainous-attack" if event.player is self.master else "attack"
            self.note(f"{event.source} spends {amount} combat to damage {card}.", rule, "damage")
        else:
            self.note(f"{event.source} deals {amount} damage to {card}.", "damage", "damage")

    def destroy(self, cards: Iterable[Card], rule: str = "destroy") -> list[Card]:
        return self.stun(cards, self.cause.controller if self.cause else None, "{} is stunned.", rule)

    def draw(self, player: Player, count: int = 1) -> list[Card]:
        return piles.draw(self, player, count)

    def top(self, player: Player, count: int = 1, zone: str = "deck") -> list[Card]:
        piles.restock(self, player, count, zone)
        return super().top(player, count, zone)

    def can_pay(self, player: Player, name: str, amount: int) -> bool:
        """A player's gold is always counted, but runs short only if the example gives them an amount."""
        return (name == "gold" and (player, name) not in self._given) or super().can_pay(player, name, amount)

    def pay(self, player: Player, name: str, amount: int) -> None:
        player.amounts[name] = max(amount, player.amounts[name])
        super().pay(player, name, amount)

    # For pictures of the table

    def shown_amounts(self, player: Player) -> dict[str, int]:
        amounts = dict(player.amounts)
        if player is self.master:
            del amounts["gold"]
            amounts["level"] = self.master_level
        return amounts

    def shown_states(self, card: Card) -> set[str]:
        return card.states - {"stunned"}
