"""What most games do alike: moving, drawing, damaging, paying. Override any where a rulebook differs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from engine import limits
from engine.kernel.actions import GameOver
from engine.kernel.chain import Item
from engine.kernel.events import Batch, Event
from engine.kernel.objects import FACE_DOWN, Card, Definition, Player, shown
from engine.kernel.table import Table
from engine.names import listed


class Procedures(Table):
    """Unlike `Table`'s methods, these make events, which can be replaced and can trigger abilities."""

    discard_zone: ClassVar[str] = "graveyard"
    destroyed_word: ClassVar[str] = "destroyed"
    countered_word: ClassVar[str] = "countered"
    simultaneously: Batch

    def happen(self, *proposed: Event) -> list[Event]:
        raise NotImplementedError

    def announce(self, event: Event, text: str = "", rule: str | None = None) -> Event:
        raise NotImplementedError

    def deal_damage(self, event: Event) -> None:
        """Commit a `damage` event, and note it."""
        raise NotImplementedError

    def happen_to(
        self, cards: Iterable[Card], kind: str, commit: Callable[[Card], object], player: Player | None = None
    ) -> list[Card]:
        """One event of a kind for each card, at once. Gives the cards that it happened to."""
        proposed = [
            Event(kind, card, player=player or card.controller, commit=lambda e: e.subject and commit(e.subject))
            for card in dict.fromkeys(cards)
            if not card.gone
        ]
        return [event.subject for event in self.happen(*proposed) if event.subject]

    def begin_turn(self, player: Player) -> None:
        self.turn_player = player
        self.turn_number += 1
        self.uses_this_turn.clear()
        self.touch()

    def move(
        self,
        card: Card,
        zone: str,
        text: str = "",
        rule: str | None = None,
        controller: Player | None = None,
        on_top: bool = False,
    ) -> Card:
        """Change a card's zone, announcing `leave` and `enter` when it leaves or enters play."""
        was_in_play, player = card.zone in self.play_zones, card.controller
        with self.simultaneously:
            moved = self.relocate(card, zone, on_top, self.simultaneously.before)
            moved.holder = controller or moved.holder
            if was_in_play and zone not in self.play_zones:
                self.announce(Event("leave", card, player=player, tags=frozenset({zone})))
            if zone in self.play_zones and not was_in_play:
                self.announce(Event("enter", moved, player=moved.holder))
            elif "token" in moved.definition.types and zone not in ("chain", *self.play_zones):
                self.remove(moved)
            if text:
                self.note(text, rule, "move")
        return moved

    def create(self, definition: Definition, player: Player, count: int = 1, at: Card | None = None) -> list[Card]:
        made: list[Card] = []

        def commit(event: Event) -> None:
            limits.COPIES.check(event.amount or 0)
            for _ in range(event.amount or 0):
                token = self.add(definition, player, self.play_zones[0])
                token.at = at
                made.append(token)
                self.announce(Event("enter", token, player=player), f"{player} gets a {token} token.", "create")

        if count > 0:
            self.happen(Event("create", player.hero, player=player, amount=count, commit=commit))
        return made

    def damage(self, card: Card, amount: int, source: Card | None, tags: Iterable[str] = ()) -> Event:
        """A `damage` event, to pass to `happen` alone or with others."""
        player = source.controller if source else None
        return Event("damage", card, source, player, amount, frozenset(tags), commit=self.deal_damage)

    def heal(self, card: Card, amount: int | None = None) -> int:
        """Remove damage from a card: all of it, unless `amount` is given."""

        def commit(event: Event) -> None:
            event.amount = min(event.amount or 0, card.damage)
            card.damage -= event.amount
            self.note(f"{card} heals {event.amount} damage.", "heal", "heal")

        amount = card.damage if amount is None else min(amount, card.damage)
        healed = self.happen(Event("heal", card, amount=amount, commit=commit)) if amount > 0 else []
        return sum(event.amount or 0 for event in healed)

    def destroy(self, cards: Iterable[Card], rule: str = "destroy") -> list[Card]:
        def commit(card: Card) -> None:
            self.move(card, self.discard_zone, f"{card} is {self.destroyed_word}.", rule)

        return self.happen_to((card for card in cards if not card.is_hero), "destroy", commit)

    def discard(self, cards: Iterable[Card]) -> list[Card]:
        def commit(card: Card) -> None:
            self.move(card, self.discard_zone, f"{card.owner} discards {card}.", "discard")

        return self.happen_to(cards, "discard", commit)

    def reveal(self, player: Player, cards: Sequence[Card]) -> list[Card]:
        self.revealed += cards
        self.note(f"{player} reveals {shown(cards)}.", "reveal", "reveal")
        self.happen(*(Event("reveal", card, player=player) for card in cards))
        return list(cards)

    def turn(self, cards: Iterable[Card], face_down: bool, player: Player | None = None) -> list[Card]:
        def commit(card: Card) -> None:
            (card.states.add if face_down else card.states.discard)(FACE_DOWN)
            self.note(f"{card} is turned face {'down' if face_down else 'up'}.", "face-down", "flip")

        turning = (card for card in cards if (FACE_DOWN in card.states) != face_down)
        return self.happen_to(turning, "turn face down" if face_down else "turn face up", commit, player)

    def counter(self, item: Item, player: Player, zone: str | None = None) -> bool:
        """Take a card or an ability off the chain, so that it does nothing. A card goes to `zone`, if given."""

        def commit(_: Event) -> None:
            self.chain.remove(item)
            self.note(f"{item} is {self.countered_word}.", "counter", "counter")
            if not item.is_ability and not item.card.gone:
                self.clear_countered(item, zone)

        return bool(self.happen(Event("counter", item.as_card, player=player, commit=commit)))

    def clear_countered(self, item: Item, zone: str | None) -> None:
        zone = zone or self.discard_zone
        self.move(item.card, zone, f"{item.card} goes to {self.vocabulary.zone_word(zone)}.", "counter")

    def draw(self, player: Player, count: int = 1) -> list[Card]:
        drawn: list[Card] = []

        def commit(event: Event) -> None:
            if not self.cards("deck", player):
                self.deck_is_empty(player)
            for card in self.top(player):
                drawn.append(self.move(self.hand_over(card, player), "hand", f"{player} draws {card}.", "draw"))

        for _ in range(count):
            self.happen(Event("draw", player.hero, player=player, commit=commit))
        return drawn

    def deck_is_empty(self, player: Player) -> None:
        """A player must draw from an empty deck. A game may refill it here, or end."""
        self.note(f"{player} has no card to draw.", "draw")

    def exhaust(self, cards: Iterable[Card], player: Player | None = None) -> list[Card]:
        def commit(card: Card) -> None:
            card.states.add("exhausted")
            self.note(f"{card} is {self.vocabulary.state_word('exhausted')}.", "exhaust", "exhaust")

        return self.happen_to((card for card in cards if not card.exhausted), "exhaust", commit, player)

    def ready(self, cards: Iterable[Card], player: Player | None = None) -> list[Card]:
        def commit(card: Card) -> None:
            card.states.discard("exhausted")
            self.note(f"{card} is {self.vocabulary.state_word('ready')}.", "ready", "ready")

        return self.happen_to((card for card in cards if card.exhausted), "ready", commit, player)

    def gain(self, player: Player, name: str, amount: int) -> int:
        """Add to one of a player's amounts; a negative `amount` takes away."""

        def commit(event: Event) -> None:
            current, size = self.amount(player, name), event.amount or 0
            if current is not None:
                self.set_amount(player, name, max(0, current + (size if amount > 0 else -size)))
            unit = name.removesuffix("s") if size == 1 else name
            self.note(f"{player} {event.kind}s {size} {unit}.", "gain", event.kind)

        kind = "gain" if amount > 0 else "lose"
        event = Event(kind, player.hero, player=player, amount=abs(amount), tags=frozenset({name}), commit=commit)
        return sum(each.amount or 0 for each in self.happen(event)) if amount else 0

    def can_pay(self, player: Player, name: str, amount: int) -> bool:
        available = self.amount(player, name)
        return available is None or available >= amount

    def pay(self, player: Player, name: str, amount: int) -> None:
        available = self.amount(player, name)
        if amount > 0:
            if available is not None:
                self.set_amount(player, name, available - amount)
            self.note(f"{player} pays {amount} {name.removesuffix('s') if amount == 1 else name}.", "cost", "pay")

    def defeat(self, players: Sequence[Player], rule: str = "defeat") -> None:
        """Players lose at the same time. The game ends when fewer than two are left."""
        for player in players:
            player.defeated = True
        if players:
            self.note(f"{listed(players)} {'is' if len(players) == 1 else 'are'} defeated.", rule, "defeat")
            if len(self.living) < 2:
                raise GameOver

    def take_waiting(self, first: Player | None = None) -> list[Item]:
        """Waiting triggers in the order in which they go on the chain, so the last resolves first."""
        waiting, self.waiting = self.waiting, []
        ordered: list[Item] = []
        for player in self.in_turn_order(first):
            ordered += reversed(self.ask.order(player, [item for item in waiting if item.controller is player]))
        return ordered

    def resolved(self, item: Item, rule: str | None = None) -> None:
        """Say that an item now resolves, so that an example can check the order of events."""
        self.announce(Event("resolve", item.printed_on, player=item.controller), f"{item} resolves.", rule)
