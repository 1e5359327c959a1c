"""Ways to point at cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations

from pydantic import Field

from engine import limits
from engine.kernel.abilities import Context, Outcome, Restriction
from engine.kernel.actions import Refusal
from engine.kernel.objects import Card, Player
from engine.script.nodes import Eligible, Selector, Stat, Zone
from engine.script.syntax import ONE, YOU, Cards, Matching, Number, Test
from engine.script.terms import shared


def _present(card: Card | None) -> list[Card]:
    return [card] if card else []


@shared.reference("this", says="this card")
def this(ctx: Context) -> Sequence[Card]:
    """The card that has the ability."""
    return [ctx.this]


@shared.reference("granter", says="the card that grants this")
def granter(ctx: Context) -> Sequence[Card]:
    """The card on which the ability is printed, when it was granted to another."""
    return [ctx.printed_on]


@shared.reference("you", says="you")
def you(ctx: Context) -> Sequence[Card]:
    """The ability's controller."""
    return [ctx.you.hero]


@shared.reference("opponents", says="each opponent")
def opponents(ctx: Context) -> Sequence[Card]:
    """Every opposing player."""
    return [player.hero for player in ctx.game.opponents(ctx.you)]


@shared.reference("players", says="each player")
def players(ctx: Context) -> Sequence[Card]:
    """Every player, in turn order."""
    return [player.hero for player in ctx.game.in_turn_order()]


@shared.reference("turn_player", says="the turn player")
def turn_player(ctx: Context) -> Sequence[Card]:
    """The player whose turn it is."""
    return [ctx.game.turn_player.hero]


@shared.reference("target", says="the target")
def target(ctx: Context) -> Sequence[Card]:
    """What the ability's first `target` selector found legal."""
    return []  # Bound when the targets are chosen.


@shared.reference("it", says="it")
def it(ctx: Context) -> Sequence[Card]:
    """The event's subject; in `for_each`, `where` and a modification, the card at hand."""
    return _present(ctx.event.subject if ctx.event else None)


@shared.reference("targets", says="the targets")
def all_targets(ctx: Context) -> Sequence[Card]:
    """While a cost is totalled, all that the card or the ability targets."""
    return []  # Bound by the purchase.


@shared.reference("them", says="those cards")
def them(ctx: Context) -> Sequence[Card]:
    """In `together`, the cards that are picked."""
    return []  # Bound as they are tested.


@shared.reference("author", says="this ability's controller")
def author(ctx: Context) -> Sequence[Card]:
    """The ability's controller, where `have` or `each_picks` makes another player `you`."""
    return [ctx.you.hero]


@shared.reference("taker", says="the player who accepted")
def taker(ctx: Context) -> Sequence[Card]:
    """The player who took the offer of a `may`."""
    return []  # Bound when the offer is taken.


@shared.reference("source", says="the source")
def source(ctx: Context) -> Sequence[Card]:
    """The event's source, such as the dealer of the damage."""
    return _present(ctx.event.source if ctx.event else None)


@shared.reference("actor", says="that player")
def actor(ctx: Context) -> Sequence[Card]:
    """The player who acts in the event."""
    return [ctx.event.player.hero] if ctx.event and ctx.event.player else []


@shared.relation("controller", says="controller")
def controller(ctx: Context, card: Card) -> Sequence[Card]:
    """Its controller."""
    return [card.controller.hero]


@shared.relation("owner", says="owner")
def owner(ctx: Context, card: Card) -> Sequence[Card]:
    """Its owner."""
    return [card.owner.hero]


@shared.relation("host", says="the card that {} is attached to")
def host(ctx: Context, card: Card) -> Sequence[Card]:
    """The card that it is attached to."""
    return _present(card.attached_to)


@shared.relation("attachments", says="each card attached to {}")
def attachments(ctx: Context, card: Card) -> Sequence[Card]:
    """The cards that are attached to it."""
    return [each for each in ctx.game.in_play() if each.attached_to is card]


@shared.relation("targets", says="each target of {}")
def targets(ctx: Context, card: Card) -> Sequence[Card]:
    """What it targets, while it is on the chain."""
    item = ctx.game.item_of(card)
    return [each for chosen in item.ctx.targets.values() for each in chosen if not each.gone] if item else []


@shared.relation("now", says="{}")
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

    says = "each {highest:one} that has, or ties for, the highest {stat} among them"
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

    def claimed(self, ctx: Context, eligible: Eligible) -> tuple[list[Card], int]:
        piles = [card for player in self.of.players(ctx) for card in ctx.game.cards(self.zone, player)]
        return piles, self.wanted(ctx, eligible)[1]


class Picking(Selector):
    says_also = {
        "at_least": " (at least {at_least})",
        "repeats": " (the same one may be picked again)",
        "together": ", such that {together}",
    }
    count: Number = ONE
    up_to: Number | None = None
    any_number: bool = False
    at_least: Number | None = None
    repeats: bool = False
    together: Test | None = None
    name: str | None = Field(None, alias="as")

    def bounds(self, ctx: Context) -> tuple[int, int]:
        if not self.any_number and not self.up_to:
            count = self.count.number(ctx)
            return count, count
        most = self.up_to.number(ctx) if self.up_to else limits.COPIES.most
        return min(most, self.at_least.number(ctx) if self.at_least else 0), most

    def go_together(self, ctx: Context, cards: Sequence[Card]) -> bool:
        if not self.together or not cards:
            return True
        ctx.game.exert(4)
        group = ctx.copy()
        group.bound["them"] = Outcome(tuple(cards))
        return self.together.holds(group)

    def viable(self, ctx: Context, options: Sequence[Card]) -> Callable[[list[Card]], bool] | None:
        """A test of whether some picks can be completed, or None if any can."""
        if not self.together:
            return None
        least = self.bounds(ctx)[0]

        def can_be_completed(picks: list[Card]) -> bool:
            others = [card for card in options if card not in picks]
            return any(
                self.go_together(ctx, [*picks, *more]) for more in combinations(others, max(0, least - len(picks)))
            )

        return can_be_completed


@shared.word("selector", "choose")
class Choose(Picking):
    """`count` cards, `up_to` so many or `any_number`, that `by` picks as the effect resolves. They are not targets.

    `together` is a condition on `them` as a group. With `at_random`, chance picks. `at_least` puts a
    floor under `up_to` and `any_number`.
    """

    choose: Matching
    by: Cards = YOU
    at_random: bool = False

    def _options(self, ctx: Context, eligible: Eligible | None) -> list[Card]:
        return [card for card in self.choose.find(ctx) if not card.gone and (not eligible or eligible(card))]

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        # A cost's cards are picked ahead, before the total is worked out.
        chosen = ctx.targets.pop(id(self)) if id(self) in ctx.targets else self._pick(ctx, eligible)
        if self.name:
            ctx.bound[self.name] = Outcome(tuple(chosen))
        return chosen

    def _pick(self, ctx: Context, eligible: Eligible | None) -> list[Card]:
        game, options, title = ctx.game, self._options(ctx, eligible), ctx.printed_on.definition.title
        least, most = self.bounds(ctx)
        if self.at_random:
            chosen: list[Card] = []
            while options and len(chosen) < most:
                chosen.append(game.ask.open(f"Chance picks for {title}", options))
                options.remove(chosen[-1])
            return chosen
        for player in self.by.players(ctx)[:1]:
            decider, viable = game.decides_for(player), self.viable(ctx, options)
            return game.ask.some(decider, options, least, most, f"for {title}", self.repeats, viable)
        return []

    def available(self, ctx: Context, eligible: Eligible) -> bool:
        options, needed = self.wanted(ctx, eligible)
        viable = self.viable(ctx, options)
        return len(options) >= needed and (not viable or viable([]))

    def wanted(self, ctx: Context, eligible: Eligible) -> tuple[list[Card], int]:
        return self._options(ctx, eligible), self.bounds(ctx)[0]

    def is_called_for(self, ctx: Context) -> bool:
        """Not for a card in play, whose name is as likely to be meant for something else."""
        elsewhere = [card for card in self.choose.find(ctx) if card.zone not in ctx.game.play_zones]
        return any(ctx.game.ask.names_any(player, elsewhere) for player in self.by.players(ctx)[:1])


@shared.word("selector", "each_picks")
class EachPicks(Selector):
    """What each player in `who` selects in turn, as `you`. All of it is then acted on at once."""

    says = "what {who} <pick> in turn, reading this as their own: “{each_picks}”"
    each_picks: Cards
    who: Cards

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        return list(self.pickers(ctx, eligible))

    def pickers(self, ctx: Context, eligible: Eligible | None = None) -> dict[Card, Player]:
        """Each selected card, with who picked it."""
        picked: dict[Card, Player] = {}

        def is_free(card: Card) -> bool:
            return card not in picked and (not eligible or eligible(card))

        for player in self.who.players(ctx):
            picked |= dict.fromkeys(self.each_picks.select(acting_as(ctx, player), is_free), player)
        return picked


def acting_as(ctx: Context, player: Player) -> Context:
    theirs = ctx.copy()
    theirs.bound.setdefault("author", Outcome((ctx.you.hero,)))
    theirs.you = player
    return theirs


@shared.word("selector", "down_to")
class DownTo(Selector):
    """The top cards of a player's deck, down to the first that fits."""

    says = "the top cards of {of:deck}, down to the first {down_to:one}"
    down_to: Matching
    of: Cards = YOU

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        for player in self.of.players(ctx)[:1]:
            deck = ctx.game.cards("deck", player)
            for count in range(1, len(deck) + 1):
                if self.down_to.matches(ctx, ctx.game.top(player, count)[-1]):
                    return ctx.game.top(player, count)
            return deck
        return []


@shared.word("selector", "target")
class Target(Picking):
    """`count` cards, or `up_to` so many, picked as the ability is played and checked as it resolves.

    With `repeats`, one card may be picked several times. `as` names the targets for other steps. `any_number` and
    `together` are as for `choose`. With `if`, it is a target only if that holds as the targets are picked.
    """

    says_also = {"condition": " (targeted only if {condition})"}
    target: Matching
    condition: Test | None = Field(None, alias="if")

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return super().bounds(ctx) if self.condition is None or self.condition.holds(ctx) else (0, 0)

    def wanted(self, ctx: Context, eligible: Eligible) -> tuple[list[Card], int]:
        return [], 0

    def refusal(self, ctx: Context, card: Card) -> Refusal | None:
        """Why `card` is not a legal target now."""
        ctx.game.exert(4)
        if card.gone or card not in self.target.pool(ctx) or not self._fits(ctx, card):
            name = ctx.printed_on.definition.title
            return Refusal.with_script(f"{card} is not a legal target for {name}", self.target.wording, "target")
        game = ctx.game
        if card is ctx.this and game.item_of(card):
            return Refusal(f"{card} cannot target itself", "target")
        return (
            game.target_refusal(ctx, card)
            or (self._restriction(ctx, card) if game.world.sources(Restriction) else None)
            or (ctx.surcharge_refusal(card) if ctx.surcharge_refusal else None)
        )

    def _restriction(self, ctx: Context, card: Card) -> Refusal | None:
        return next(ctx.game.restrictions(ctx.game.choosing(ctx, card), f"{card} from being targeted"), None)

    def _fits(self, ctx: Context, card: Card) -> bool:
        ctx.bound["targeting"] = Outcome((card,))
        fits = self.target.matches(ctx, card)
        del ctx.bound["targeting"]
        return fits

    def options(self, ctx: Context) -> list[Card]:
        return [card for card in self.target.pool(ctx) if self.refusal(ctx, card) is None]

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        return [card for card in ctx.targets.get(id(self), ()) if not card.gone]
