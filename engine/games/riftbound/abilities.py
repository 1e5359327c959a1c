"""Riftbound's own kinds of ability, and the registry of its words."""

from __future__ import annotations

from engine.kernel.abilities import Context
from engine.kernel.events import Event
from engine.script import abilities
from engine.script.syntax import Number, Steps
from engine.script.terms import Terms

terms = Terms()


@terms.word("ability", "play")
class Play(abilities.Play):
    """What a spell does, or what happens as a permanent is played. `cost` is an additional cost.

    `repeat` is the cost of Repeat, and `discount` comes off the card's Energy cost as it is paid.
    """

    repeat: Steps = []
    discount: Number | None = None


@terms.word("ability", "when")
class When(abilities.When):
    """Triggers on an event. Its own `if` is read as it triggers; an `if` on a step, as it resolves.

    `optional` is a leading "you may", and `cost` the X of "do X to do Y": the edition says when both are
    settled. With `one_or_more`, events that happen together trigger it once.
    """

    one_or_more: bool = False

    def matches(self, ctx: Context, event: Event) -> bool:
        if not self.one_or_more:
            return super().matches(ctx, event)
        counts, batch = ctx.game.uses_this_turn, (id(self), ctx.this, event.instant)
        if counts[batch] or not super().matches(ctx, event):
            return False
        counts[batch] += 1
        return True
