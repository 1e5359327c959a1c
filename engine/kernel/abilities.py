"""What the kernel needs to know of abilities. `engine.script` builds them from card scripts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from engine.kernel.objects import Card, Player

if TYPE_CHECKING:
    from engine.kernel.actions import Refusal
    from engine.kernel.changes import Change, Layer
    from engine.kernel.events import Event
    from engine.kernel.game import Game
    from engine.kernel.lexicon import Lexicon


class Outcome(NamedTuple):
    """What an instruction did: the cards it affected, and how much."""

    cards: tuple[Card, ...] = ()
    amount: int | None = None


@dataclass(slots=True)
class Context:
    """One use of an ability: whose it is, what caused it, and what it has chosen and done so far."""

    game: Game
    this: Card
    you: Player
    granted_by: Card | None = None
    event: Event | None = None
    lasting: Lasting | None = None
    bound: dict[str, Outcome] = field(default_factory=dict)
    targets: dict[int, list[Card]] = field(default_factory=dict)  # By selector: what was picked ahead for it.
    modes: tuple[int, ...] | None = None
    # While targets are being chosen: why the cost could not be paid if this card were one.
    surcharge_refusal: Callable[[Card], Refusal | None] | None = None

    @property
    def printed_on(self) -> Card:
        return self.granted_by or self.this

    def instance_of(self, part: object) -> tuple[object, ...]:
        """A key for counting uses of `part` of this ability. Each granted instance counts its own."""
        return (self.this, id(part), self.granted_by)

    def copy(self) -> Context:
        return Context(
            self.game,
            self.this,
            self.you,
            self.granted_by,
            self.event,
            self.lasting,
            dict(self.bound),
            dict(self.targets),
            self.modes,
        )

    def during(self, event: Event) -> Context:
        """A copy in which `it`, `source` and `amount` are those of `event`."""
        copy = self.copy()
        copy.event = event
        copy.bound.pop("it", None)
        return copy

    def about(self, card: Card) -> Context:
        """A copy in which `it` is `card`."""
        copy = self.copy()
        copy.bound["it"] = Outcome((card,))
        return copy


class InUse:
    """An ability on its way to applying, which a player may have to put in order."""

    __slots__ = ()
    ctx: Context

    @property
    def printed_on(self) -> Card:
        return self.ctx.printed_on

    @property
    def controller(self) -> Player:
        return self.ctx.you


class Ability:
    def is_used_up(self) -> bool:
        """Whether applying it counts against the `uses` of an effect that left it behind."""
        return True

    def works_in(self, zone: str, game: Game) -> bool:
        raise NotImplementedError

    def heeded(self, vocabulary: Lexicon) -> Iterable[str]:
        """The kinds of event that it, or an ability that it grants, may ever match."""
        return ()

    def signature(self) -> int:
        """Equal for abilities that are worded alike."""
        raise NotImplementedError


class Watcher(Ability):
    def watches(self, kind: str) -> bool:
        """False if no event of this kind can match: a quick test, made before `matches`."""
        return True

    def heeded(self, vocabulary: Lexicon) -> Iterable[str]:
        return filter(self.watches, vocabulary.known("events"))

    def matches(self, ctx: Context, event: Event) -> bool:
        raise NotImplementedError


class Triggered(Watcher):
    """Goes on the chain, or resolves at once where a game has none, after a matching event."""


class Replacement(Watcher):
    """Changes or cancels a matching event before it happens."""

    optional: bool

    def prevents(self) -> bool:
        raise NotImplementedError

    def resolve(self, ctx: Context) -> bool:
        raise NotImplementedError


class Restriction(Watcher):
    """A matching event cannot happen, and an action that amounts to one is illegal. It beats any permission."""

    def is_used_up(self) -> bool:
        return False


class Permission(Watcher):
    """Allows a matching action that the rules alone would not."""


class Static(Ability):
    def is_used_up(self) -> bool:
        return False

    def heeded(self, vocabulary: Lexicon) -> Iterable[str]:
        return vocabulary.known("events")

    def lateness(self) -> int:
        """Above 0, it depends on what the layers give, so it applies after them all, the lowest first."""
        return 0

    def layers(self) -> frozenset[Layer]:
        raise NotImplementedError

    def affected(self, ctx: Context) -> list[Card]:
        raise NotImplementedError

    def change(self, ctx: Context, card: Card) -> Change:
        raise NotImplementedError


@dataclass(slots=True, eq=False)
class Lasting:
    """Abilities that an effect left behind: a delayed trigger, a shield, a rule for this turn."""

    abilities: tuple[Ability, ...]
    ctx: Context
    until: str
    timestamp: int
    uses: int | None = None
    capacity: int | None = None


class Source(NamedTuple):
    """An ability that is working now, and where it comes from."""

    ability: Ability
    card: Card
    granted_by: Card | None = None
    lasting: Lasting | None = None

    @property
    def key(self) -> tuple[object, ...]:
        return (id(self.ability), self.card, self.granted_by, self.lasting)

    def context(self, game: Game, event: Event | None = None) -> Context:
        if self.lasting is None:
            return Context(game, self.card, self.card.controller, self.granted_by, event)
        ctx = self.lasting.ctx.copy()
        ctx.event, ctx.lasting = event, self.lasting
        ctx.bound.pop("it", None)
        return ctx
