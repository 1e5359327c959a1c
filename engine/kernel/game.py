"""A game in progress. Each game subclasses `Game` with its own turn, combat and policies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, ClassVar, NoReturn, TypeVar

from engine import limits
from engine.errors import NotModelled
from engine.kernel import events
from engine.kernel.abilities import Ability, Context, Permission, Replacement, Restriction
from engine.kernel.actions import PRIORITY, Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.changes import Modifier
from engine.kernel.choices import Decider, Name
from engine.kernel.events import Batch, Candidate, Event
from engine.kernel.lexicon import Lexicon
from engine.kernel.objects import FACE_DOWN, Card, Definition, Player
from engine.kernel.procedures import Procedures
from engine.kernel.world import KeptLooks, World

ItemT = TypeVar("ItemT", bound=Item)

DECK_SIZE = 10
_UNWATCHED = nullcontext()

# Rule keys that the shared procedures cite. A game's rules.yaml may give any of them a number.
SHARED_RULES = frozenset(
    {
        "attach", "cannot", "condition", "control", "cost", "cost-change", "counter", "counters", "create", "damage",
        "defeat", "destroy", "discard", "draw", "exhaust", "face-down", "gain", "heal", "limit", "modes", "modify",
        "naming", "prevent", "priority", "ready", "replace", "reveal", "shuffle", "split", "target", "trigger",
    }
)  # fmt: skip


class Game(Procedures):
    """What a game must supply, the policies that it may override, and the one path that events take."""

    hero_zone: ClassVar[str] = "play"
    blank_hero: ClassVar[Definition] = Definition("Hero", frozenset({"hero"}))

    def __init__(
        self,
        vocabulary: Lexicon,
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
        self.kept_looks: KeptLooks | None = None
        self.priority: Player | None = None  # Who had it last.
        self._has_passed = False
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

    # Policies, with the most common behaviour

    def play_paying(self, player: Player, card: Card, targets: Sequence[Name], costs: Sequence[str]) -> Action:
        """Play a card, paying the optional or alternative costs that are called so."""
        raise NotModelled("an optional or an alternative cost in this game")

    def pass_refusals(self, player: Player) -> Iterator[Refusal]:
        yield from ()

    def pass_priority(self, player: Player) -> None:
        self._has_passed = True
        self.note(f"{player} passes.", "priority", "pass")

    def seat(self, player: Player) -> None:
        """Give a player what an example takes for granted."""
        player.hero = self.add(self.blank_hero, player, self.hero_zone)
        self.add_blanks(DECK_SIZE, player, "deck")

    def can_be_hero(self, definition: Definition) -> bool:
        return not definition.types.isdisjoint(self.blank_hero.types)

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

    def in_replacing_order(self, together: Sequence[Event]) -> Iterable[Event]:
        """The order in which replacement effects meet simultaneous events."""
        return together

    def may_replace(self, ability: Replacement, event: Event) -> bool:
        """Whether the rules let a replacement effect that fits an event be applied to it."""
        return True

    def works(self, ability: Ability, card: Card) -> bool:
        """Whether an ability is at work where its card now is. It must not read the card's `look`."""
        return ability.works_in(card.zone, self) and FACE_DOWN not in card.states

    def rule_for(self, keyword: str) -> str | None:
        """The key of the rule that defines a keyword, if the game's `rules.yaml` has one."""
        return None

    def decides_for(self, player: Player) -> Player:
        """Who makes the choices that fall to `player`."""
        return player

    def price(self, ctx: Context, amounts: Mapping[str, int]) -> Counter[str]:
        """Amounts as a script writes them, in the terms in which they are paid."""
        return Counter(amounts)

    def discount(self, price: Counter[str], name: str, amount: int) -> None:
        price[name] = max(0, price[name] - amount)

    def shortfall(self, ctx: Context, player: Player, price: Mapping[str, int], what: str) -> Refusal | None:
        """Why `player` cannot pay all of `price` for `what`. `ctx.this` is the card that it is for."""
        for name, amount in price.items():
            if amount > 0 and not self.can_pay(player, name, amount):
                return Refusal(f"{what} costs {amount} {name}, and {player} has {self.amount(player, name)}", "cost")
        return None

    def spend(self, ctx: Context, player: Player, price: Mapping[str, int]) -> None:
        for name, amount in price.items():
            self.pay(player, name, amount)

    def targets_chosen(self, ctx: Context, chosen: Sequence[Card]) -> None:
        with self.simultaneously:
            for card in chosen:
                self.announce(self.choosing(ctx, card))

    def choosing(self, ctx: Context, card: Card) -> Event:
        return Event("choose", card, ctx.this, ctx.you)

    def choose_anew(self, item: Item) -> None:
        """Let the controller of something on the chain make its choices again."""
        raise NotModelled("making new choices in this game")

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
            "move": "the move of",
            "ready": "the readying of",
            "gain": "the gain of",
            "counter": "the countering of",
        }
        return f"{nouns.get(event.kind, f'the {event.kind} event of')} {event.subject or event.player}"

    # "Can't" and "may"

    def forbidder(self, event: Event) -> Card | None:
        """The card that says that this cannot happen."""
        found = events.watching(self, Restriction, event)
        return found[0][1].printed_on if found else None

    def restrictions(self, event: Event, deed: str) -> Iterator[Refusal]:
        """Why the action that amounts to `event` is illegal. `deed` follows "stops": `Tyler from playing X`."""
        if card := self.forbidder(event):
            yield Refusal(f"{card.definition.title} stops {deed}", "cannot")

    def permit(self, event: Event) -> Context | None:
        """The effect that allows the action that amounts to `event`. Pass its `lasting` to `use_up` on taking it."""
        found = [ctx for _, ctx in events.watching(self, Permission, event)]
        return min(found, key=lambda ctx: bool(ctx.lasting and ctx.lasting.uses), default=None)

    # The write path

    @property
    def world(self) -> World:
        world = self.derived
        if world is None:
            self.derived = world = World(self)
            world.derive()
        return world

    def offer(self, player: Player, moment: str = PRIORITY) -> bool:
        """Let a player act, at priority or at a moment of the game's own. True if they did."""
        self.count_event()
        self.touch()
        self._has_passed = False
        self.revealed = []
        if moment == PRIORITY:
            self.priority = player
        return self.decider.offer(player, moment) and not self._has_passed

    def happen(self, *proposed: Event) -> list[Event]:
        """Make events happen at the same time. Gives those that did, as they ended up."""
        for event in self.in_replacing_order(proposed):
            event.via = event.via or self.cause
            if not event.cancelled and (forbidder := self.forbidder(event)):
                event.cancelled = True
                self.note(f"{forbidder.definition.title} stops {self.describe(event)}.", "cannot")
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
        batch = self.simultaneously
        # Most are watched by nothing, and so need no view of the table before and after.
        with batch if batch.depth or event.commit or self.heeds(event.kind) else _UNWATCHED:
            self._record(event)
            if text:
                self.note(text, rule, event.kind)
        return event

    def _record(self, event: Event) -> None:
        self.count_event()
        if event.amount:
            limits.NUMBER.check(event.amount)
        batch = self.simultaneously
        event.turn, event.instant = self.turn_number, batch.instant if batch.depth else self.next_timestamp()
        self.history.append(event)
        if batch.depth:
            batch.events.append(event)
        if event.commit:
            event.commit(event)
        self.touch()

    def count_trigger(self, item: ItemT) -> ItemT:
        """Put on record that `item` has triggered."""
        item.data["triggered"] = Event("trigger", item.printed_on, instant=self.next_timestamp())
        self.history.append(item.data["triggered"])
        return item

    def uncount_trigger(self, item: Item) -> None:
        """For a trigger that the rules treat as never having triggered."""
        self.history.remove(item.data.pop("triggered"))

    def this_turn(self, kind: str) -> list[Event]:
        return [event for event in self.history if event.kind == kind and event.turn == self.turn_number]
