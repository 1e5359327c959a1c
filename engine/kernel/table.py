"""The state of a game: who plays, where each card is, and which effects are in force."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, ClassVar

from engine import limits, pacing
from engine.errors import ExampleError
from engine.kernel.abilities import Ability, Lasting, Source
from engine.kernel.chain import Item
from engine.kernel.changes import Change, Modifier
from engine.kernel.choices import Ask, Decider
from engine.kernel.lexicon import Lexicon
from engine.kernel.objects import BLANK, FACE_DOWN, PLAYED_FROM, Card, Definition, Player, heeded_by
from engine.kernel.trace import Entry, snapshot

if TYPE_CHECKING:
    from engine.kernel.world import World

MID_GAME = 21  # Late enough that no rule about the first turns applies.
_MOST_DRAWN = 150  # A table with more cards gets no picture.
_OPPOSITES = {"ready": "exhausted", "face up": FACE_DOWN}  # States that are the lack of another.
_NOBODYS_HERO = Definition("nobody")

_EVENTS_BETWEEN_CHECKPOINTS, _LOOKS_BETWEEN_CHECKPOINTS = 32, 512


class Table:
    """Methods here change the table directly: no replacement sees them and nothing triggers."""

    # Where cards are "in play": their abilities work there, and selectors look there by default.
    play_zones: ClassVar[tuple[str, ...]] = ("play",)
    heroes_go_by_player_name: ClassVar[bool] = True
    hero_naming: ClassVar[str] = "{}"  # Where they do, the wording around that name.
    rule_modifiers_grant_abilities: ClassVar[bool] = True  # Where they never do, `heeds` can rule events out.

    def __init__(self, vocabulary: Lexicon, names: Sequence[str], decider: Decider) -> None:
        self.vocabulary = vocabulary
        self.decider = decider
        self.ask = Ask(self, decider)
        self.players = [Player(name) for name in names]
        self.turn_player = self.players[0]
        self.turn_number = 0  # Set-up is turn 0, so cards in play were there before the first turn.
        self.first_turn = MID_GAME  # Which turn of the whole game the example starts in.
        self.zones: defaultdict[str, list[Card]] = defaultdict(list)
        self.shared_zones: frozenset[str] = frozenset()  # Each is one pile, which is every player's.
        self.scripted: list[Card] = []
        self._printed: dict[type[Ability], list[Source]] = {}  # Until a scripted card comes or goes.
        self._unheeded = set(() if self.rule_modifiers_grant_abilities else vocabulary.known("events"))
        self.chain: list[Item] = []
        self.waiting: list[Item] = []  # Triggers that are not on the chain yet.
        self.revealed: list[Card] = []  # For pictures: shown to all since a player last had a chance to act.
        self.modifiers: list[Modifier] = []
        self.lasting: list[Lasting] = []
        self.uses_this_turn: Counter[Hashable] = Counter()
        self.trace: list[Entry] = []
        self.takes_snapshots = False
        self.line: int | None = None
        self.cause: Card | None = None
        self.event_count = 0
        self.effort = 0
        self._serials = 0
        self._clock = 0
        self.derived: World | None = None  # `world`, until something changes.
        # Owns what belongs to no player, such as a market.
        self.nobody = Player("nobody")
        self.nobody.hero = Card(self, _NOBODYS_HERO, self.nobody, "nowhere", 0)

    @property
    def world(self) -> World:
        raise NotImplementedError

    def touch(self) -> None:
        """Forget derived stats. Call it after setting a field that an effect may read; `note` does."""
        self.derived = None

    def note(self, text: str, rule: str | None = None, event: str = "note") -> None:
        """Add a sentence to the trace, after making the change that it tells of."""
        self.derived = None
        self.count_event()
        cause = self.cause.definition.title if self.cause else None
        frame = snapshot(self) if self.takes_snapshots and self._serials <= _MOST_DRAWN else None
        self.trace.append(Entry(event, text[:1].upper() + text[1:], rule, cause, self.line, frame))

    def count_event(self) -> None:
        self.event_count += 1
        if not self.event_count % _EVENTS_BETWEEN_CHECKPOINTS:
            pacing.checkpoint()
        if self.event_count > limits.EVENTS.most:
            limits.EVENTS.check(self.event_count)

    def exert(self, looks: int) -> None:
        """Count work that grows with the size of the table rather than with the number of events."""
        self.effort += looks
        if self.effort % _LOOKS_BETWEEN_CHECKPOINTS < looks:
            pacing.checkpoint()
        if self.effort > limits.EFFORT.most:
            limits.EFFORT.check(self.effort)

    def next_timestamp(self) -> int:
        self._clock += 1
        return self._clock

    # Players

    @property
    def living(self) -> list[Player]:
        return [player for player in self.players if not player.defeated]

    def in_turn_order(self, first: Player | None = None) -> list[Player]:
        seat = self.players.index(first or self.turn_player)
        return [player for player in self.players[seat:] + self.players[:seat] if not player.defeated]

    def next_player(self, player: Player) -> Player:
        order = self.in_turn_order(player)
        others = order[1:] if order and order[0] is player else order
        return others[0] if others else player

    def turns_of(self, player: Player) -> int:
        """How many turns a player has begun, if everyone has had theirs in order."""
        seats = len(self.players)
        return (self.turn_in_game + seats - 1 - self._seat_from_the_start(player)) // seats

    def _seat_from_the_start(self, player: Player) -> int:
        return (self.players.index(player) + self.first_turn - 1) % len(self.players)

    @property
    def turn_in_game(self) -> int:
        return self.first_turn + self.turn_number - 1

    def opponents(self, player: Player) -> list[Player]:
        return [other for other in self.living if other is not player]

    def amount(self, player: Player, name: str) -> int | None:
        """None for a pool that the example left unlimited."""
        return player.amounts.get(name)

    def set_amount(self, player: Player, name: str, value: int) -> None:
        limits.NUMBER.check(abs(value))
        player.amounts[name] = value
        self.touch()

    # Cards

    def cards(self, zone: str, owner: Player | None = None) -> list[Card]:
        """In order; for a deck, top first (but read a deck's top with `top`)."""
        if owner is None or zone in self.shared_zones:
            return list(self.zones[zone])
        return [card for card in self.zones[zone] if card.owner is owner]

    def hand_over(self, card: Card, player: Player) -> Card:
        """A card in a shared zone becomes `player`'s, so that it leaves for a zone of theirs. No other card does."""
        if card.zone in self.shared_zones:
            card.owner = card.holder = player
            self.touch()
        return card

    def in_play(self, controller: Player | None = None) -> list[Card]:
        cards: list[Card] = []
        for zone in self.play_zones:
            cards += self.zones[zone]
        return cards if controller is None else [card for card in cards if card.controller is controller]

    def everything(self) -> list[Card]:
        return [card for cards in self.zones.values() for card in cards]

    def item_of(self, card: Card) -> Item | None:
        """What waits on the chain as this card."""
        return next((item for item in self.chain if item.as_card is card), None) if card.zone == "chain" else None

    def printed_abilities(self, kind: type[Ability]) -> list[Source]:
        """Those of one kind on any card, at work or not."""
        if kind not in self._printed:
            self._printed[kind] = [
                Source(ability, card) for card in self.scripted for ability in card.definition.abilities_of(kind)
            ]
        return self._printed[kind]

    def heeds(self, kind: str) -> bool:
        """False if no ability that has been in this game could match such an event. It derives nothing."""
        return kind not in self._unheeded or bool(self.lasting)

    def redefine(self, card: Card, definition: Definition) -> None:
        """The same game object, with every status and effect, now has this printed on it."""
        if card in self.scripted:
            self.scripted.remove(card)
            self._printed.clear()
        card.definition = definition
        self._take_in(card)

    def add(self, definition: Definition, owner: Player, zone: str, on_top: bool = False) -> Card:
        """Bring a card into the game."""
        self._serials += 1
        limits.CARDS.check(self._serials)
        return self._insert(Card(self, definition, owner, zone, self._serials), on_top)

    def add_blanks(self, count: int, owner: Player, zone: str) -> None:
        """Nameless cards, to fill a pile."""
        serials = range(self._serials + 1, self._serials + count + 1)
        self._serials += count
        limits.CARDS.check(self._serials)
        self.zones[zone] += [Card(self, BLANK, owner, zone, serial) for serial in serials]
        self.touch()

    def remove(self, card: Card, before: World | None = None) -> None:
        """Take a card out of the game, leaving its last-known state."""
        card.last_known = (before or self.world).look(card)
        card.gone = True
        self.zones[card.zone].remove(card)
        if card.zone == "chain":  # Whatever takes a card off the chain keeps it from resolving.
            self.chain[:] = [item for item in self.chain if item.is_ability or item.card is not card]
        if card.definition.abilities:
            self.scripted.remove(card)
            self._printed.clear()
        self.touch()

    def relocate(self, card: Card, zone: str, on_top: bool = False, before: World | None = None) -> Card:
        """Change a card's zone. Gives the card as it now is: a new one, unless it keeps its identity."""
        if self.keeps_identity(card.zone, zone):
            self.zones[card.zone].remove(card)
            card.zone, card.shuffled = zone, 0
            card.timestamp, card.entered_turn = self.next_timestamp(), self.turn_number
            self.zones[zone].insert(0 if on_top else len(self.zones[zone]), card)
            self.touch()
            return card
        self.remove(card, before)
        card.successor = Card(self, card.definition, card.owner, zone, card.serial)
        if zone == "chain" or (card.zone == "hand" and zone in self.play_zones):
            card.successor.notes[PLAYED_FROM] = card.zone
        return self._insert(card.successor, on_top)

    def _insert(self, card: Card, on_top: bool) -> Card:
        pile = self.zones[card.zone]
        pile.insert(0 if on_top else len(pile), card)
        self._take_in(card)
        return card

    def _take_in(self, card: Card) -> None:
        if card.definition.abilities:
            self.scripted.append(card)
            self._printed.clear()
            self._unheeded -= card.definition.heeded(self.vocabulary)
        self.derived = None

    def keeps_identity(self, origin: str, destination: str) -> bool:
        return origin == destination or (origin in ("chain", *self.play_zones) and destination in self.play_zones)

    def leave_order_open(self, cards: Sequence[Card]) -> None:
        """Shuffle neighbours in a pile. Their order is decided only if something reads it."""
        mark = self.next_timestamp()
        for card in cards:
            card.shuffled = mark

    def top(self, player: Player, count: int = 1, zone: str = "deck") -> list[Card]:
        """The top cards of a pile, or as many as it has."""
        pile = self.zones[zone]
        found: list[Card] = []
        for index, card in enumerate(pile):
            if len(found) >= count:
                break
            if card.owner is not player and zone not in self.shared_zones:
                continue
            if card.shuffled:
                mixed = [other for other in pile if other.shuffled == card.shuffled]
                chosen = self.ask.chance(f"The next card of {player}'s {zone}", mixed)
                pile[pile.index(chosen)], pile[index] = card, chosen
                chosen.shuffled = 0
            found.append(pile[index])
        return found

    def stat(self, card: Card, name: str) -> int | None:
        return card.damage if name == "damage" else card.stat(name)

    def set_stat(self, card: Card, name: str, value: int) -> None:
        if name == "damage":
            card.damage = value
            self.touch()
        else:
            self.modify(card, Change(set={name: value}), "the example")

    def is_state(self, card: Card, state: str) -> bool:
        return _OPPOSITES[state] not in card.states if state in _OPPOSITES else state in card.states

    def set_state(self, card: Card, state: str) -> None:
        if state in ("attacking", "defending"):
            raise ExampleError(f"A card cannot be set up as {state}: start the combat in a When step.")
        if state in _OPPOSITES:
            card.states.discard(_OPPOSITES[state])
        else:
            card.states.add(state)
        self.touch()

    def is_printed_text_inactive(self, card: Card) -> bool:
        """Whether the rules switch off what is printed on a card, and not what it gains. It must not read `look`."""
        return False

    def is_singled_out(self, card: Card) -> bool:
        """Whether an effect points at this very card, so that it differs from its twins."""
        self.exert(self._serials // 4)
        # Loops, because every open choice asks this of each option.
        for other in self.in_play():
            if other.at is card or other.attached_to is card:
                return True
        for modifier in self.modifiers:
            if modifier.card is card:
                return True
        effects: list[Item | Lasting] = [*self.chain, *self.waiting, *self.lasting]
        for effect in effects:
            ctx = effect.ctx
            if any(card in chosen for chosen in (*ctx.targets.values(), *(each.cards for each in ctx.bound.values()))):
                return True
        return bool(card.memory) or any(isinstance(use, tuple) and use[0] is card for use in self.uses_this_turn)

    # Effects in force

    def modify(self, card: Card, change: Change, source: Card | str, until: str = "forever") -> None:
        self.modifiers.append(Modifier(card, change, source, until, self.next_timestamp()))
        if granted := change.granted(self.vocabulary):
            self._unheeded -= heeded_by(granted, self.vocabulary)
        self.touch()

    def leave_behind(self, lasting: Lasting) -> None:
        self.lasting.append(lasting)
        self.touch()

    def expire(self, until: str, player: Player | None = None) -> None:
        """End the effects with this duration; with `player`, only those of that player's cards."""

        def ends(duration: str, source: Card | str) -> bool:
            return duration == until and (player is None or (isinstance(source, Card) and source.holder is player))

        self.modifiers = [each for each in self.modifiers if not ends(each.until, each.source)]
        self.lasting = [each for each in self.lasting if not ends(each.until, each.ctx.printed_on)]
        self.touch()

    def use_up(self, lasting: Lasting | None) -> None:
        if lasting is None:
            return
        if lasting.uses is not None:
            lasting.uses -= 1
        if 0 in (lasting.uses, lasting.capacity) and lasting in self.lasting:
            self.lasting.remove(lasting)
            self.touch()

    def clear_away(self) -> None:
        """Keep nothing but the trace. Cards and table point at each other, and would wait for the collector."""
        for player in (*self.players, self.nobody):
            vars(player).pop("hero", None)
        trace = self.trace
        vars(self).clear()
        self.trace = trace

    # For pictures of the table

    def status(self) -> str:
        """Where the game is, in a few words: `Damage step`."""
        raise NotImplementedError

    def shown_amounts(self, player: Player) -> dict[str, int]:
        names = self.vocabulary.known("amounts")
        return {name: value for name in names if (value := self.amount(player, name)) is not None}

    def shown_states(self, card: Card) -> set[str]:
        return card.states
