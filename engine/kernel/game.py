"""A game in progress. Each game subclasses `Game` with its own turn, combat and policies."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn

from engine import limits
from engine.kernel import events
from engine.kernel.actions import PRIORITY, Action, GameOver, Refusal
from engine.kernel.chain import Item
from engine.kernel.changes import Modifier
from engine.kernel.choices import Decider, Name
from engine.kernel.events import Batch, Candidate, Event
from engine.kernel.objects import BLANK, Card, Definition, Player
from engine.kernel.table import Table
from engine.kernel.world import World
from engine.names import listed

if TYPE_CHECKING:
    from engine.kernel.abilities import Ability, Context
    from engine.script.vocabulary import Vocabulary

DECK_SIZE = 10

# Rule keys that the shared procedures cite. A game's rules.yaml may give any of them a number.
SHARED_RULES = frozenset(
    {
        "attach", "condition", "cost", "counters", "create", "damage", "defeat", "destroy", "discard", "draw",
        "exhaust", "gain", "heal", "limit", "modify", "prevent", "priority", "ready", "replace", "reveal",
        "shuffle", "target", "trigger",
    }
)  # fmt: skip


class Game(Table):
    """The steps that every game takes alike. Override any of them where a rulebook differs."""

    hero_zone: ClassVar[str] = "play"
    discard_zone: ClassVar[str] = "graveyard"
    blank_hero: ClassVar[Definition] = Definition("Hero", frozenset({"hero"}))
    destroyed_word: ClassVar[str] = "destroyed"

    def __init__(
        self,
        vocabulary: Vocabulary,
        names: Sequence[str],
        decider: Decider,
        edition: Any,
        definition: Callable[[str], Definition],
    ) -> None:
        super().__init__(vocabulary, names, decider)
        self.edition = edition
        self.definition = definition  # Looks up a card by name, for tokens.
        self.history: list[Event] = []
        self.replacing: list[Event] = []
        self.simultaneously = Batch(self)
        self.main_phase = True  # Each game keeps this true during the main (action) phase only.

    # What each game must supply

    def run(self) -> NoReturn:
        """Play on from the first player's main phase, calling `offer` whenever a player may act."""
        raise NotImplementedError

    def horizon(self) -> Callable[[], bool]:
        """A test that stays true for as long as an action may wait: this combat, or else this phase."""
        raise NotImplementedError

    def combat_under_way(self) -> Callable[[], bool]:
        """A test that stays true until the combat under way now, if any, is over."""
        raise NotImplementedError

    def play(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        raise NotImplementedError

    def activate(self, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
        raise NotImplementedError

    def deal_damage(self, event: Event) -> None:
        """Commit a `damage` event, and note it."""
        raise NotImplementedError

    # Policies, with the most common behaviour

    def seat(self, player: Player) -> None:
        """Give a player what an example takes for granted."""
        player.hero = self.add(self.blank_hero, player, self.hero_zone)
        for _ in range(DECK_SIZE):
            self.add(BLANK, player, "deck")

    def set_hero(self, player: Player, definition: Definition) -> None:
        self.remove(player.hero)
        player.hero = self.add(definition, player, self.hero_zone)

    def set_in_play(self, definition: Definition, player: Player) -> Card:
        """`Given Tyler controls "X"`."""
        return self.add(definition, player, self.play_zones[0])

    def declare(self, definition: Definition) -> None:
        """`Given "X" is a TYPE`. Most types need nothing more than the name."""

    def pick_replacement(self, event: Event, candidates: list[Candidate]) -> Candidate:
        affected = event.subject.controller if event.subject else event.player or self.turn_player
        return self.ask.first(affected, candidates, "applies")

    def works(self, ability: Ability, card: Card) -> bool:
        """Whether an ability is at work where its card now is. It must not read the card's `look`."""
        return ability.works_in(card.zone, self)

    def duration_words(self, until: str) -> str | None:
        """How the trace tells one of the game's own durations: "until the combat chain closes"."""
        return None

    def looks_back(self, departed: Card, event: Event) -> bool:
        """Whether a card that left during a batch still sees one of its events."""
        return True

    def on_trigger(self, item: Item, before: World) -> None:
        """An ability has triggered. `before` is the table as it was before the event."""
        self.waiting.append(item)
        self.note(f"{item.printed_on.definition.title} triggers.", "trigger", "trigger")

    def rule_modifiers(self) -> Iterable[Modifier]:
        """Continuous effects of the rules themselves, such as those of counters."""
        return ()

    def target_refusal(self, ctx: Context, card: Card) -> Refusal | None:
        """Why `card` cannot be targeted, although it fits the description."""
        return None

    def counts_as(self, ctx: Context, card: Card) -> frozenset[str]:
        """Further types that `card` has when it is being targeted."""
        return frozenset()

    def copiable(self, card: Card) -> Definition:
        """What a copy of `card` becomes: what is printed on it, or on the card that it copies."""
        copies = (each.change.copy for each in reversed(self.modifiers) if each.card is card and each.change.copy)
        return next(copies, card.definition)

    def describe(self, event: Event) -> str:
        """An event as a noun, for "X replaces ..."."""
        nouns = {
            "destroy": "the death of",
            "damage": "the damage to",
            "draw": "the draw of",
            "heal": "the healing of",
        }
        return f"{nouns.get(event.kind, f'the {event.kind} event of')} {event.subject or event.player}"

    # The write path

    @property
    def world(self) -> World:
        if self.derived is None:
            self.derived = world = World(self)
            world.derive()
            return world
        return self.derived

    def offer(self, player: Player, moment: str = PRIORITY) -> bool:
        """Let a player act, at priority or at a moment of the game's own. True if they did."""
        self.count_event()
        self.touch()
        return self.decider.offer(player, moment)

    def happen(self, *proposed: Event) -> list[Event]:
        """Make events happen at the same time. Gives those that did, as they ended up."""
        for event in proposed:
            event.via = event.via or self.cause
            events.replace(self, event)
        kept = []
        with self.simultaneously:
            for event in proposed:
                # An earlier event, or a replacement, may have taken its subject away.
                if not event.cancelled and not (event.subject and event.subject.gone and event.commit):
                    self._record(event)
                    kept.append(event)
        return kept

    def announce(self, event: Event, text: str = "", rule: str | None = None) -> Event:
        """Tell triggers of something that has happened and cannot be replaced."""
        event.via = event.via or self.cause
        with self.simultaneously:
            self._record(event)
            if text:
                self.note(text, rule, event.kind)
        return event

    def _record(self, event: Event) -> None:
        self.count_event()
        limits.NUMBER.check(event.amount or 0)
        event.turn, event.instant = self.turn_number, self.simultaneously.instant
        self.history.append(event)
        self.simultaneously.events.append(event)
        if event.commit:
            event.commit(event)
        self.touch()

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

    def this_turn(self, kind: str) -> list[Event]:
        return [event for event in self.history if event.kind == kind and event.turn == self.turn_number]

    # Shared procedures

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
            elif moved.is_a("token") and zone not in ("chain", *self.play_zones):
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

    def draw(self, player: Player, count: int = 1) -> list[Card]:
        drawn: list[Card] = []

        def commit(event: Event) -> None:
            if not self.cards("deck", player):
                self.deck_is_empty(player)
            for card in self.top(player):
                drawn.append(self.move(card, "hand", f"{player} draws {card}.", "draw"))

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
