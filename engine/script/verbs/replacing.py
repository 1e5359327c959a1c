"""Verbs that change the event which a `replace` ability has caught."""

from __future__ import annotations

from dataclasses import replace

from engine import limits
from engine.errors import ScriptError
from engine.kernel.abilities import Context, Outcome
from engine.kernel.events import Event
from engine.script.nodes import Verb
from engine.script.syntax import ONE, Cards, Constant, Number
from engine.script.terms import shared


def caught(ctx: Context) -> Event:
    if ctx.event is None or ctx.event not in ctx.game.replacing:
        raise ScriptError(f"{ctx.printed_on.definition.title} changes an event outside a `replace` ability.")
    return ctx.event


class EventVerb(Verb):
    changes_an_event = True


@shared.word("verb", "change")
class ChangeAmount(EventVerb):
    """Multiplies the event's amount by `times`, then adds `add`."""

    add: Number = Constant(value=0)
    times: Number = ONE

    def run(self, ctx: Context) -> None:
        event = caught(ctx)
        old = event.amount or 0
        event.amount = max(0, old * self.times.number(ctx) + self.add.number(ctx))
        limits.NUMBER.check(event.amount)
        name = ctx.printed_on.definition.title
        ctx.game.note(f"{name} changes the {event.kind} from {old} to {event.amount}.", "replace", "replace")


@shared.word("verb", "prevent")
class Prevent(EventVerb):
    """Prevents so much of the damage; without an amount, all that it can. The outcome is how much."""

    says = "prevent [{amount} of ]that damage"
    shorthand = "amount"
    amount: Number | None = None

    def run(self, ctx: Context) -> Outcome:
        event, lasting = caught(ctx), ctx.lasting
        old, name = event.amount or 0, ctx.printed_on.definition.title
        if forbidder := ctx.game.forbidder(replace(event, kind="prevent")):
            ctx.game.note(f"{forbidder.definition.title} stops {name} from preventing the damage.", "cannot")
            return Outcome(amount=0)
        prevented = min(old, max(0, self.amount.number(ctx))) if self.amount else old
        if lasting and lasting.capacity is not None:
            prevented = min(prevented, lasting.capacity)
            lasting.capacity -= prevented
        event.amount = old - prevented
        ctx.game.note(f"{name} prevents {prevented} of the {old} damage to {event.subject}.", "prevent", "prevent")
        return Outcome(amount=prevented)


@shared.word("verb", "cancel")
class Cancel(EventVerb):
    """The event does not happen. The ability's other steps happen instead."""

    says = "stop that from happening"

    def run(self, ctx: Context) -> None:
        event = caught(ctx)
        event.cancelled = True
        what = ctx.game.describe(event)
        ctx.game.note(f"{ctx.printed_on.definition.title} replaces {what}.", "replace", "replace")


@shared.word("verb", "redirect")
class Redirect(EventVerb):
    """The event happens to this card instead."""

    says = "make it happen to {to} instead"
    shorthand = "to"
    to: Cards

    def run(self, ctx: Context) -> None:
        event = caught(ctx)
        for card in self.to.live(ctx)[:1]:
            what, event.subject = ctx.game.describe(event), card
            ctx.game.note(f"{ctx.printed_on.definition.title} turns {what} on {card}.", "replace", "replace")
