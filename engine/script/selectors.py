"""Ways to point at cards."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import Field

from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal
from engine.kernel.objects import Card
from engine.script.nodes import Eligible, Selector, Stat, Zone
from engine.script.syntax import ONE, YOU, Cards, Matching, Number
from engine.script.terms import shared


def _present(card: Card | None) -> list[Card]:
    return [card] if card else []


@shared.reference("this")
def this(ctx: Context) -> Sequence[Card]:
    """The card that has the ability."""
    return [ctx.this]


@shared.reference("granter")
def granter(ctx: Context) -> Sequence[Card]:
    """The card on which the ability is printed, when it was granted to another."""
    return [ctx.printed_on]


@shared.reference("you")
def you(ctx: Context) -> Sequence[Card]:
    """The ability's controller."""
    return [ctx.you.hero]


@shared.reference("opponents")
def opponents(ctx: Context) -> Sequence[Card]:
    """Every opposing player."""
    return [player.hero for player in ctx.game.opponents(ctx.you)]


@shared.reference("players")
def players(ctx: Context) -> Sequence[Card]:
    """Every player, in turn order."""
    return [player.hero for player in ctx.game.in_turn_order()]


@shared.reference("turn_player")
def turn_player(ctx: Context) -> Sequence[Card]:
    """The player whose turn it is."""
    return [ctx.game.turn_player.hero]


@shared.reference("target")
def target(ctx: Context) -> Sequence[Card]:
    """What the ability's first `target` selector found legal."""
    return []  # Bound when the targets are chosen.


@shared.reference("it")
def it(ctx: Context) -> Sequence[Card]:
    """The event's subject; in `for_each`, `where` and a modification, the card at hand."""
    return _present(ctx.event.subject if ctx.event else None)


@shared.reference("source")
def source(ctx: Context) -> Sequence[Card]:
    """The event's source, such as the dealer of the damage."""
    return _present(ctx.event.source if ctx.event else None)


@shared.reference("actor")
def actor(ctx: Context) -> Sequence[Card]:
    """The player who acts in the event."""
    return [ctx.event.player.hero] if ctx.event and ctx.event.player else []


@shared.relation("controller")
def controller(ctx: Context, card: Card) -> Sequence[Card]:
    """Its controller."""
    return [card.controller.hero]


@shared.relation("owner")
def owner(ctx: Context, card: Card) -> Sequence[Card]:
    """Its owner."""
    return [card.owner.hero]


@shared.relation("host")
def host(ctx: Context, card: Card) -> Sequence[Card]:
    """The card that it is attached to."""
    return _present(card.attached_to)


@shared.relation("now")
def now(ctx: Context, card: Card) -> Sequence[Card]:
    """The same card in the zone that it has moved to."""
    return [card.latest]


@shared.word("selector", "each")
class Each(Selector):
    """Every card that fits."""

    each: Matching

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        return self.each.find(ctx)


@shared.word("selector", "highest")
class Highest(Selector):
    """Of the cards that fit, all that tie for the highest `stat`."""

    highest: Matching
    stat: Stat

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        values = {card: ctx.game.stat(card, self.stat) for card in self.highest.find(ctx)}
        best = max((value for value in values.values() if value is not None), default=None)
        return [card for card, value in values.items() if value is not None and value == best]


@shared.word("selector", "top")
class Top(Selector):
    """The top cards of a player's deck."""

    top: Number
    of: Cards = YOU
    zone: Zone = "deck"

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        count = self.top.number(ctx)
        return [card for player in self.of.players(ctx) for card in ctx.game.top(player, count, self.zone)]


class Picking(Selector):
    count: Number = ONE
    up_to: Number | None = None
    repeats: bool = False
    name: str | None = Field(None, alias="as")

    def bounds(self, ctx: Context) -> tuple[int, int]:
        count = self.count.number(ctx)
        return (0, self.up_to.number(ctx)) if self.up_to else (count, count)


@shared.word("selector", "choose")
class Choose(Picking):
    """`count` cards, or `up_to` so many, that `by` picks as the effect resolves. They are not targets."""

    choose: Matching
    by: Cards = YOU

    def _options(self, ctx: Context, eligible: Eligible | None) -> list[Card]:
        return [card for card in self.choose.find(ctx) if not card.gone and (not eligible or eligible(card))]

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        chosen: list[Card] = []
        what = f"for {ctx.printed_on.definition.title}"
        for player in self.by.players(ctx)[:1]:
            chosen = ctx.game.ask.some(player, self._options(ctx, eligible), *self.bounds(ctx), what, self.repeats)
        if self.name:
            ctx.bound[self.name] = Outcome(tuple(chosen))
        return chosen

    def available(self, ctx: Context, eligible: Eligible) -> bool:
        return len(self._options(ctx, eligible)) >= self.bounds(ctx)[0]


@shared.word("selector", "target")
class Target(Picking):
    """`count` cards, or `up_to` so many, picked as the ability is played and checked as it resolves.

    With `repeats`, one card may be picked several times. `as` names the targets for other steps.
    """

    target: Matching

    def refusal(self, ctx: Context, card: Card) -> Refusal | None:
        """Why `card` is not a legal target now."""
        ctx.game.exert(4)
        if card.gone or card not in self.target.pool(ctx) or not self._fits(ctx, card):
            name = ctx.printed_on.definition.title
            return Refusal(f"{card} is not a legal target for {name} ({self.target.wording})", "target")
        return ctx.game.target_refusal(ctx, card)

    def _fits(self, ctx: Context, card: Card) -> bool:
        ctx.bound["targeting"] = Outcome((card,))
        fits = self.target.matches(ctx, card)
        del ctx.bound["targeting"]
        return fits

    def options(self, ctx: Context) -> list[Card]:
        return [card for card in self.target.pool(ctx) if self.refusal(ctx, card) is None]

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        return [card for card in ctx.targets.get(id(self), ()) if not card.gone]
