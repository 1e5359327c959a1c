"""How cards change zones and faces, come into being and become permanents (rules 3.0, 8.5.2 and 9.1)."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from engine import limits
from engine.games.fab.abilities import OnEntry
from engine.games.fab.board import PERMANENT, Board, is_permanent
from engine.games.fab.terms import COMBAT_CHAIN, GEM_MINT, STACK, UNDER
from engine.kernel import events
from engine.kernel.abilities import Context
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, PLAYED_FROM, Card, Definition, Player
from engine.kernel.world import World

NOWHERE = "nowhere"


class Arena(Board):
    def add(self, definition: Definition, owner: Player, zone: str, on_top: bool = False) -> Card:
        card = super().add(definition, owner, zone, on_top)
        if zone == "arsenal" or (zone == "play" and "cloaked" in definition.keywords):
            card.states.add(FACE_DOWN)
        return card

    def keeps_identity(self, origin: str, destination: str) -> bool:
        return origin == destination or destination in (STACK, *self.play_zones)

    def relocate(self, card: Card, zone: str, on_top: bool = False, before: World | None = None) -> Card:
        origin = card.zone
        moved = super().relocate(card, zone, on_top, before)
        if moved is not card:
            moved.states |= card.states & {GEM_MINT}
            if front := self.fronts.pop(card, None):
                self.show_face(moved, front, for_good=True)
        elif origin == "play":
            card.notes[PERMANENT] = 1
        elif origin not in (STACK, COMBAT_CHAIN, zone):
            card.notes[PLAYED_FROM], card.attached_to = origin, None
            card.states.discard(FACE_DOWN)
        if zone == "play":
            moved.notes.pop(PERMANENT, None)
        return moved

    def move(
        self,
        card: Card,
        zone: str,
        text: str = "",
        rule: str | None = None,
        controller: Player | None = None,
        on_top: bool = False,
    ) -> Card:
        """Every change of zone is a `put` event, whose destination can be replaced."""
        origin, destination = card.zone, (zone, on_top)
        if self.heeds("put"):
            event = self._put(card, origin, zone)
            event.via, event.data["to"] = self.cause, destination
            events.replace(self, event)
            if event.data["to"] != destination:
                (zone, on_top), text = event.data["to"], ""
        with self.simultaneously:
            moved = super().move(card, zone, text, rule, controller, on_top)
            if zone == NOWHERE and not moved.gone:
                self.remove(moved)
            if not moved.gone:
                self.announce(self._put(moved, origin, zone))
            for under in self.beneath(card) if card.gone else ():
                self.move(under, "graveyard", f"{under} is cleared from under {card}.", "sub-card-cleared")
        return moved

    def _put(self, card: Card, origin: str | None, zone: str) -> Event:
        """Its players are those whose zone the card goes to. A new card has no origin."""
        sharers = self.players if zone in self.shared_zones else ()
        return Event("put", card, player=card.owner, tags=_route(origin, zone), other_players=sharers)

    def put_under(self, card: Card, top: Card) -> Card:
        """Even a token goes on existing there."""
        with self.simultaneously:
            origin, moved = card.zone, self.relocate(card, UNDER, before=self.simultaneously.before)
            for each in (moved, *self.beneath(card)):
                each.attached_to = top
            if origin in self.play_zones:
                self.announce(Event("leave", card, player=card.controller))
            self.announce(self._put(moved, origin, UNDER), f"{card} is put under {top}.", "sub-card")
        return moved

    def show_face(self, card: Card, face: Definition, for_good: bool = False) -> None:
        """Unless it is `for_good`, the front-face is active again once the card becomes a new object."""
        if not for_good:
            self.fronts.setdefault(card, card.definition)
        self.redefine(card, face)

    def create(self, definition: Definition, player: Player, count: int = 1, at: Card | None = None) -> list[Card]:
        return self.make(definition, player, player, count, "play", {})

    def make(
        self,
        definition: Definition,
        creator: Player,
        player: Player,
        count: int,
        zone: str,
        counters: Mapping[str, int],
    ) -> list[Card]:
        """A token in the arena, or a card in one of `player`'s zones."""
        made: list[Card] = []

        def commit(event: Event) -> None:
            limits.COPIES.check(event.amount or 0)
            for _ in range(event.amount or 0):
                made.append(card := self.add(definition, player, zone, on_top=zone == "deck"))
                card.counters.update(counters)
                if zone == "play":
                    self.note(f"{player} gets a {card} token.", "create", "enter")
                    self.announce(Event("enter", card, player=player))
                else:
                    place = self.vocabulary.zone_word(zone)
                    self.announce(self._put(card, None, zone), f"{player} gets a new {card} in {place}.", "create-card")

        if count > 0:
            pattern = Card(self, definition, player, NOWHERE, 0)
            self.happen(Event("create", player.hero, pattern, creator, count, commit=commit))
        return made

    def announce(self, event: Event, text: str = "", rule: str | None = None) -> Event:
        if event.kind != "enter" or event.subject is None or event.subject.zone != "play":
            return super().announce(event, text, rule)
        with self.simultaneously:
            super().announce(event, text, rule)
            self._become_permanent(event.subject)
        return event

    def _become_permanent(self, card: Card) -> None:
        for ability, granted_by in sorted(card.look.abilities, key=lambda held: _is_crank(held.ability)):
            ctx = Context(self, card, card.controller, granted_by)
            if isinstance(ability, OnEntry) and ability.applies(ctx):
                ability.perform(ctx)
        for other in self.in_play() if card.is_a("landmark") else ():
            if other is not card and other.is_a("landmark") and is_permanent(other):
                self.move(other, "graveyard", f"{other} is cleared, since {card} is the new landmark.", "landmark")


@cache
def _route(origin: str | None, zone: str) -> frozenset[str]:
    """The tags of a `put` event."""
    tags = {f"to {zone}"}
    if origin:
        tags.add(f"from {origin}")
    if origin in Board.play_zones:
        tags.add("from the arena")
    return frozenset(tags)


def _is_crank(ability: object) -> bool:
    """Crank needs the counters that the card's other abilities have it enter with."""
    return isinstance(ability, OnEntry) and ability.stands_for == "crank"
