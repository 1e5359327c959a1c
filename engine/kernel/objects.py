"""Players, cards, and what is printed on them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from engine.names import counted, fold, listed

if TYPE_CHECKING:
    from engine.kernel.abilities import Ability
    from engine.kernel.lexicon import Lexicon
    from engine.kernel.table import Table


class Held(NamedTuple):
    """An ability that a card has, and the card that granted it, if any."""

    ability: Ability
    granted_by: Card | None = None


class StatChange(NamedTuple):
    stat: str
    amount: int
    source: str


@dataclass(slots=True)
class Look:
    """A card's characteristics with every continuous effect applied. Read it; never write to it."""

    name: str
    types: frozenset[str]
    stats: dict[str, int]  # A missing stat is "no value", which is not 0.
    keywords: dict[str, int]
    abilities: tuple[Held, ...]
    flags: dict[str, int] = field(default_factory=dict)
    controller: Player | None = None
    changes: tuple[StatChange, ...] = ()
    silenced_at: int = -1
    added: Mapping[str, int] = field(default_factory=dict)  # How far each stat is from its base value.
    barred: frozenset[str] = frozenset()  # Keywords that it cannot gain.

    def copy(self) -> Look:
        return Look(self.name, self.types, dict(self.stats), dict(self.keywords), self.abilities)


@dataclass(slots=True, eq=False)
class Definition:
    """What is printed on a card. `abilities` includes those that its keywords and types stand for."""

    name: str
    types: frozenset[str] = frozenset()
    stats: Mapping[str, int] = field(default_factory=dict)
    keywords: Mapping[str, int] = field(default_factory=dict)
    abilities: tuple[Ability, ...] = ()
    numbers: Mapping[str, int] = field(default_factory=dict)
    variant: str = ""
    is_default_variant: bool = True
    summary: str = ""
    omits: tuple[str, ...] = ()  # What the card's script leaves out.
    look: Look = field(init=False)
    folded: str = field(init=False)
    title: str = field(init=False)
    _by_class: dict[type[Ability], list[Ability]] = field(init=False, repr=False)
    _heeded: frozenset[str] | None = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.folded = fold(self.name)
        self.title = self.name if self.is_default_variant else f"{self.name} ({self.variant})"
        self._by_class, self._heeded = {}, None
        held = tuple(Held(ability) for ability in self.abilities)
        self.look = Look(self.name, self.types, dict(self.stats), dict(self.keywords), held)

    def abilities_of(self, kind: type[Ability]) -> list[Ability]:
        if kind not in self._by_class:
            self._by_class[kind] = [ability for ability in self.abilities if isinstance(ability, kind)]
        return self._by_class[kind]

    def heeded(self, vocabulary: Lexicon) -> frozenset[str]:
        """The kinds of event that its abilities, or those that they grant, may ever match."""
        if self._heeded is None:
            self._heeded = heeded_by(self.abilities, vocabulary)
        return self._heeded


def heeded_by(abilities: Sequence[Ability], vocabulary: Lexicon) -> frozenset[str]:
    return frozenset([kind for ability in abilities for kind in ability.heeded(vocabulary)])


BLANK = Definition("a blank card")
FACE_DOWN = "face down"
PLAYED_FROM = "played from"  # Among a card's notes.


class Player:
    """`hero` is the card that stands for the player wherever cards are chosen or dealt damage."""

    hero: Card

    def __init__(self, name: str) -> None:
        self.name = name
        self.amounts: dict[str, int] = {}
        self.defeated = False

    def __repr__(self) -> str:
        return self.name


class Card:
    """One card during one stay in a zone.

    A card that changes zones becomes a new `Card`; the old one is `gone` and keeps its last-known
    state, so whatever pointed at it no longer finds it. `serial` names the piece of cardboard.
    """

    __slots__ = (
        "at", "attached_to", "counters", "damage", "definition", "entered_turn", "gone", "holder",
        "last_known", "memory", "notes", "owner", "serial", "shuffled", "states", "successor", "table",
        "timestamp", "zone",
    )  # fmt: skip

    def __init__(self, table: Table, definition: Definition, owner: Player, zone: str, serial: int) -> None:
        self.table = table
        self.definition = definition
        self.owner = owner
        self.holder = owner  # Its controller, unless an effect says otherwise.
        self.zone = zone
        self.serial = serial
        self.timestamp = table.next_timestamp()
        self.entered_turn = table.turn_number
        self.states: set[str] = set()
        self.damage = 0
        self.counters: dict[str, int] = {}
        self.memory: dict[str, list[Card]] = {}
        self.notes: dict[str, str | int] = {}  # What was declared for it: the costs paid, X, a name.
        self.at: Card | None = None
        self.attached_to: Card | None = None
        self.shuffled = 0  # Cards that share this mark lie in an order that is not decided yet.
        self.gone = False
        self.last_known: Look | None = None
        self.successor: Card | None = None

    @property
    def look(self) -> Look:
        table = self.table
        return self.last_known or (table.derived or table.world).looks.get(self) or self.definition.look

    @property
    def controller(self) -> Player:
        return self.look.controller or self.holder

    @property
    def latest(self) -> Card:
        """The same piece of cardboard, wherever it is now."""
        card = self
        while card.successor:
            card = card.successor
        return card

    @property
    def is_hero(self) -> bool:
        return self.owner.hero is self

    @property
    def is_blank_hero(self) -> bool:
        """It stands for a player whom the example has given no hero, and is named for its type."""
        return self.is_hero and self.definition.folded in self.definition.types

    @property
    def exhausted(self) -> bool:
        return "exhausted" in self.states

    def stat(self, name: str) -> int | None:
        return self.look.stats.get(name)

    def has(self, keyword: str) -> bool:
        return keyword in self.look.keywords

    def is_a(self, card_type: str) -> bool:
        return card_type in self.look.types

    def flag(self, name: str) -> int:
        return self.look.flags.get(name, 0)

    @property
    def signature(self) -> Hashable:
        """Equal for two cards when choosing one rather than the other can make no difference."""
        if self.definition is BLANK:
            return (self.zone in self.table.shared_zones or self.owner, self.zone, self.exhausted)
        return (
            self.definition, self.owner, self.holder, self.zone, self.at, self.attached_to, self.damage,
            frozenset(self.states), frozenset(self.counters.items()), self.entered_turn,
            frozenset(note for note in self.notes.items() if note[0] != PLAYED_FROM),
            self if self.table.is_singled_out(self) else None,
        )  # fmt: skip

    def __repr__(self) -> str:
        if self.is_hero and self.table.heroes_go_by_player_name:
            return self.table.hero_naming.format(self.owner.name)
        return self.definition.title


def shown(cards: Sequence[Card]) -> str:
    """`Ash, Birch and 3 blank cards`."""
    names = [str(card) for card in cards if card.definition is not BLANK]
    if blanks := len(cards) - len(names):
        names.append(counted(blanks, "blank card"))
    return listed(names) or "nothing"
