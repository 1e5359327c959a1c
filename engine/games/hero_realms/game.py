"""The state of a game of Hero Realms, and how it answers the kernel's questions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn

from engine.errors import ExampleError
from engine.games.hero_realms import areas, combat, defeat, piles, playing, turn
from engine.games.hero_realms.campaign import Campaign
from engine.games.hero_realms.phases import Phase
from engine.games.hero_realms.wording import told
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.game import DECK_SIZE, Game
from engine.kernel.objects import Card, Definition, Player
from engine.kernel.world import World

MASTER = "the Master"
STARTING_HEALTH = 50
_BLANK_MASTER = Definition("Master", frozenset({"master"}))


class HeroRealms(Game):
    """In the campaign the Master is the last of `players`, but it has no turn and no seat."""

    discard_zone = "discard"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.master = self.players[-1] if self.players[-1].name == MASTER else None
        self.master_level = 1
        self.campaign = Campaign()
        self.phase = Phase.MAIN
        self.chances_gone = 0  # How many phases in which players could act have ended.
        self._given: set[tuple[Player, str]] = set()
        self.nobody.amounts = dict.fromkeys(("health", "combat", "gold"), 0)  # A script can point at the Market.
        self.add_blanks(DECK_SIZE, self.nobody, "market deck")

    # Setting the table

    def seat(self, player: Player) -> None:
        super().seat(player)
        if player is self.master:
            self.set_hero(player, _BLANK_MASTER)
        self.reset_scores(player)

    def reset_scores(self, player: Player) -> None:
        player.amounts = {"health": _starting_health(player), "combat": 0, "gold": 0}

    def set_hero(self, player: Player, definition: Definition) -> None:
        kind = "master" if player is self.master else "hero"
        if kind not in definition.types:
            raise ExampleError(f"{player} needs a {kind}, and {definition.title} is not one.")
        former = player.hero
        super().set_hero(player, definition)
        for card in self.zones["play"]:
            card.at = player.hero if card.at is former else card.at
            card.attached_to = player.hero if card.attached_to is former else card.attached_to
        if (player, "health") not in self._given:
            player.amounts["health"] = _starting_health(player)

    def set_in_play(self, definition: Definition, player: Player) -> Card:
        """A minion or hazard is the Master's whoever is named: `player` only says whose area it is in."""
        if not definition.types.isdisjoint({"hero", "master"}):
            self.set_hero(player, definition)
            return player.hero
        if definition.types.isdisjoint({"minion", "hazard", "mastery"}):
            return super().set_in_play(definition, player)
        master = self.require_master(f"{definition.title} is one of a Master's cards")
        card = super().set_in_play(definition, master)
        if card.is_a("mastery"):
            card.attached_to = master.hero
        else:
            card.at = player.hero
        return card

    def require_master(self, why: str = "This belongs to the campaign") -> Player:
        if not self.master:
            raise ExampleError(f"{why}: start with `a game of Hero Realms with {{players}} against the Master`.")
        return self.master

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
        elif combat.can_be_stunned(card):
            self.relocate(card, "discard").states.add(state)
        else:
            raise ExampleError(f"{card.definition.title} is not a champion or minion in play, so it cannot be stunned.")

    # Who plays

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
        for player in dict.fromkeys(event.subject.owner for event in spared if event.subject):
            defeat.note_unaffected(self, player)
        happened = super().happen(*(event for event in proposed if event not in spared))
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

    def stun(self, cards: Iterable[Card], by: Player | None, sentence: str, rule: str) -> list[Card]:
        """`sentence` has `{}` for the card."""

        def commit(card: Card) -> None:
            self.move(card, "discard").states.add("stunned")
            self.note(sentence.format(card), rule, "move")

        return self.happen_to(filter(combat.can_be_stunned, cards), "destroy", commit, by)

    def prepare(self, cards: Iterable[Card], rule: str) -> None:
        expended = [card for card in cards if card.exhausted]
        if prepared := self.happen_to(expended, "ready", lambda card: card.states.discard("exhausted")):
            self.note(f"{told(prepared)} {'is' if len(prepared) == 1 else 'are'} prepared.", rule, "ready")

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


def _starting_health(player: Player) -> int:
    return player.hero.definition.stats.get("health", STARTING_HEALTH)
