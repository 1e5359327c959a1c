"""Descriptions of events, shared by triggers, replacements and questions about this turn."""

from __future__ import annotations

from itertools import takewhile
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo

from engine.kernel.abilities import Context
from engine.kernel.events import Event
from engine.kernel.objects import Player
from engine.script.nodes import Integer, Node, Tags, as_list, known, scope_of
from engine.script.syntax import Cards, Matching, Test


class EventPattern(Node):
    """An event of one of these kinds whose parts fit. A bare kind means "with this card as subject".

    `subject` is what it happens to, `source` what does it, `via` the card whose effect called for it
    and `player` who acts. It must have every `tag` and none of `not_tag`. `place` is where it happens or
    leads to, `origin` where it leads from, and `where` a condition that can read the event. With `nth`, it is
    only that one of all such events this turn.
    """

    event: Annotated[list[Annotated[str, known("events")]], BeforeValidator(as_list)]
    subject: Matching | None = None
    source: Matching | None = None
    via: Matching | None = None
    player: Cards | None = None
    tag: Tags = []
    not_tag: Tags = []
    place: Matching | None = None
    origin: Matching | None = None
    where: Test | None = None
    nth: Annotated[Integer, Field(ge=1)] | None = None

    def matches(self, ctx: Context, event: Event) -> bool:
        return self._fits(ctx, event) and (self.nth is None or self._rank(ctx, event) == self.nth)

    def _rank(self, ctx: Context, event: Event) -> int:
        game = ctx.game
        before = takewhile(lambda each: each is not event, game.history)
        return 1 + sum(each.turn == game.turn_number and self._fits(ctx, each) for each in before)

    def _fits(self, ctx: Context, event: Event) -> bool:
        return (
            event.kind in self.event
            and event.tags.issuperset(self.tag)
            and event.tags.isdisjoint(self.not_tag)
            and (self.subject is None or self.subject.matches(ctx, event.subject))
            and (self.source is None or self.source.matches(ctx, event.source))
            and (self.via is None or self.via.matches(ctx, event.via))
            and (self.player is None or _concerns(event, self.player.players(ctx)))
            and (
                self.place is None or any(self.place.matches(ctx, each) for each in (event.place, *event.other_places))
            )
            and (self.origin is None or self.origin.matches(ctx, event.origin))
            and (self.where is None or self.where.holds(ctx.during(event)))
        )

    def this_turn(self, ctx: Context) -> list[Event]:
        game = ctx.game
        return [event for event in game.history if event.turn == game.turn_number and self.matches(ctx, event)]


def _concerns(event: Event, players: list[Player]) -> bool:
    return event.player in players or bool(event.other_players and set(players).intersection(event.other_players))


def _pattern(raw: Any, info: ValidationInfo) -> EventPattern:
    scope = scope_of(info)
    if isinstance(raw, str):
        raw = dict(scope.vocabulary.patterns.get(raw) or {"event": raw, "subject": "this"})
    return EventPattern.read(raw, scope)


Pattern = Annotated[EventPattern, PlainValidator(_pattern)]
Patterns = Annotated[list[Pattern], BeforeValidator(as_list)]
