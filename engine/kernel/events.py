"""The one write path: an event is proposed, replaced, committed, then matched against triggers."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from engine import limits
from engine.kernel.abilities import Context, InUse, Replacement, Source, Triggered, Watcher
from engine.kernel.chain import Item
from engine.kernel.objects import Card, Player

if TYPE_CHECKING:
    from engine.kernel.game import Game
    from engine.kernel.world import World

W = TypeVar("W", bound=Watcher)


@dataclass(slots=True, eq=False)
class Event:
    """Something that is about to happen, or has.

    `subject` is what it happens to, `source` what does it (the dealer of damage), `via` the card whose
    effect called for it, and `player` who acts. `commit` makes the change and notes it in the trace.
    """

    kind: str
    subject: Card | None = None
    source: Card | None = None
    player: Player | None = None
    amount: int | None = None
    tags: frozenset[str] = frozenset()
    via: Card | None = None
    commit: Callable[[Event], object] | None = None
    data: dict[str, Any] = field(default_factory=dict)
    cancelled: bool = False
    turn: int = 0
    instant: int = 0  # Equal for events that happen at the same time.
    replaced_by: frozenset[tuple[object, ...]] = frozenset()
    place: Card | None = None  # Where it happens, or leads to, in a game that has places.
    origin: Card | None = None
    other_places: Sequence[Card] = ()  # Of an event that has several, such as an attack on two targets.
    other_players: Sequence[Player] = ()  # For whom it counts as it does for `player`, as in a shared zone.


@dataclass(slots=True, eq=False)
class Candidate(InUse):
    """A replacement effect that fits an event."""

    ability: Replacement
    ctx: Context
    key: tuple[object, ...]

    @property
    def optional(self) -> bool:
        return self.ability.optional

    @property
    def signature(self) -> Hashable:
        lasting = self.ctx.lasting
        return (self.ability.signature(), self.ctx.this.signature, lasting and lasting.capacity)


def replace(game: Game, event: Event) -> None:
    """Gather, let the game pick one, mark it on the event, gather again."""
    # What a replacement does instead is not replaced by that same effect again.
    inherited = game.replacing[-1].replaced_by if game.replacing else frozenset()
    if inherited:
        event.replaced_by |= inherited
    while not event.cancelled and game.heeds(event.kind) and (candidates := _candidates(game, event)):
        chosen = game.pick_replacement(event, candidates)
        event.replaced_by |= {chosen.key}
        game.count_event()
        game.replacing.append(event)
        limits.NESTING.check(len(game.replacing))
        applied = chosen.ability.resolve(chosen.ctx)
        game.replacing.pop()
        if applied:
            game.use_up(chosen.ctx.lasting)
            event.cancelled |= event.amount is not None and event.amount <= 0


def _candidates(game: Game, event: Event) -> list[Candidate]:
    found, sources = [], game.world.sources(Replacement)
    game.exert(len(sources))
    for source in sources:
        ability = source.ability
        if isinstance(ability, Replacement) and ability.watches(event.kind) and source.key not in event.replaced_by:
            ctx = source.context(game, event)
            if ability.matches(ctx, event) and game.may_replace(ability, event):
                found.append(Candidate(ability, ctx, source.key))
    return found


def watching(game: Game, kind: type[W], event: Event) -> list[tuple[W, Context]]:
    """The working abilities of one kind that match an event, which may be one that is only being considered."""
    if not game.heeds(event.kind):
        return []
    found, sources = [], game.world.sources(kind)
    game.exert(len(sources))
    for source in sources:
        ability = source.ability
        if isinstance(ability, kind) and ability.watches(event.kind):
            ctx = source.context(game, event)
            if ability.matches(ctx, event):
                found.append((ability, ctx))
    return found


class Batch:
    """Events that happen at the same time. Triggers see the table as it was before and after them all."""

    __slots__ = ("_had_lasting", "before", "depth", "events", "game", "instant", "watching")

    before: World
    instant: int
    watching: list[Source]

    def __init__(self, game: Game) -> None:
        self.game = game
        self.depth = 0
        self.events: list[Event] = []

    def __enter__(self) -> None:
        if not self.depth:
            game = self.game
            self.instant = game.next_timestamp()
            self.before = game.world
            self.watching = self.before.sources(Triggered)
            self._had_lasting = bool(game.lasting)  # One that ends now may have granted a trigger that looks back.
        self.depth += 1
        limits.NESTING.check(self.depth)

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        self.depth -= 1
        if not self.depth and error is None:
            events, self.events = self.events, []
            if any(self._had_lasting or self.game.heeds(event.kind) for event in events):
                self._match_triggers(events)

    def _match_triggers(self, events: list[Event]) -> None:
        game, before = self.game, self.before
        present = game.world.sources(Triggered)
        if not present and not self.watching:
            return
        departed = [source for source in self.watching if source.card.gone and not source.lasting]
        game.exert(len(events) * (len(present) + len(departed)))
        for event in events:
            looking_back = [each for each in departed if game.looks_back(each.card, event)] if departed else []
            for source in present + looking_back:
                ability = source.ability
                if not isinstance(ability, Triggered) or not ability.watches(event.kind):
                    continue
                if source.lasting and source.lasting.uses == 0:
                    continue
                ctx = source.context(game, event)
                if ability.matches(ctx, event):
                    game.use_up(source.lasting)
                    game.on_trigger(game.count_trigger(Item("trigger", ctx, ability)), before)
