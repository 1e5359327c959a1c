"""The game's own verbs, and the shared ones that it does differently."""

from __future__ import annotations

from itertools import takewhile
from typing import Literal

from engine import limits
from engine.games.hero_realms import areas, combat, defeat, piles
from engine.games.hero_realms.board import realm
from engine.games.hero_realms.vocabulary import TERMS
from engine.kernel.abilities import Context, Outcome
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.script.nodes import Verb, Zone
from engine.script.syntax import YOU, Cards, Matching, Number
from engine.script.verbs import players
from engine.script.verbs.cards import CardVerb, Deal, Destroy, Exhaust, Ready
from engine.script.verbs.replacing import EventVerb, caught


@TERMS.word("verb", "stun")
class Stun(Destroy):
    """Puts champions or minions from play into their owner's discard pile."""

    says = "stun {cards}"


@TERMS.word("verb", "expend")
class ExpendCards(Exhaust):
    """Only turns cards sideways: their expend abilities are not used."""

    says = "expend {cards}"


@TERMS.word("verb", "prepare")
class Prepare(Ready):
    """Turns expended cards upright."""

    says = "prepare {cards}"


@TERMS.word("verb", "sacrifice")
class SacrificeCards(CardVerb):
    """Puts cards into the Sacrifice Pile, without using their sacrifice abilities. The Market is refilled."""

    says = "sacrifice {cards}"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not card.is_hero and card.zone != "sacrifice"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return piles.sacrifice(realm(ctx), ctx.you, cards)


@TERMS.word("verb", "acquire")
class Acquire(CardVerb):
    """You take cards from the Market without paying. All, or `only` some, may go `to` another zone than usual."""

    says = "acquire {cards} for free[, and put it into your {to} if it is {only}|, into your {to}]"
    to: Zone | None = None
    only: Matching | None = None

    def eligible(self, ctx: Context, card: Card) -> bool:
        is_allowed = not ctx.game.forbidder(Event("acquire", card, player=ctx.you))
        return not card.gone and card.zone == "market" and is_allowed

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        zones = [self.to if not self.only or self.only.matches(ctx, card) else None for card in cards]
        return [piles.acquire_for_free(realm(ctx), ctx.you, *each) for each in zip(cards, zones, strict=True)]


@TERMS.word("verb", "acquire_from_pile")
class AcquireFromPile(Verb):
    """You take a `card` of this name from its own pile without paying, into your discard pile or `to` a zone."""

    says = "acquire a {card} from its pile for free[, into your {to}]"
    shorthand = "card"
    card: str
    to: Zone | None = None

    def run(self, ctx: Context) -> Outcome:
        game = realm(ctx)
        card = game.add(game.definition(self.card), game.nobody, "market")
        return Outcome((piles.acquire_for_free(game, ctx.you, card, self.to),))


@TERMS.word("verb", "deliver")
class Deliver(EventVerb):
    """In a replacement of `acquire`: the card goes `to` your hand or the top of your deck. The first to apply wins."""

    says = "put it {to:deck=on top of your deck;hand=into your hand}"
    shorthand = "to"
    to: Literal["hand", "deck"]

    def run(self, ctx: Context) -> None:
        caught(ctx).data.setdefault(piles.DESTINATION, self.to)


@TERMS.word("verb", "set_health")
class SetHealth(Verb):
    """Your health becomes this much. That is neither gaining nor losing it."""

    says = "set your health to {amount}"
    shorthand = "amount"
    amount: Number

    def run(self, ctx: Context) -> None:
        ctx.game.set_amount(ctx.you, "health", max(0, self.amount.number(ctx)))
        ctx.game.note(f"{ctx.you}'s health is set to {ctx.you.amounts['health']}.", "gain")


@TERMS.word("verb", "draw_up_to")
class DrawUpTo(Verb):
    """You draw as many cards as you choose, up to this number."""

    says = "draw up to {amount:card}"
    shorthand = "amount"
    amount: Number

    def _choices(self, ctx: Context) -> range:
        return range(min(max(0, self.amount.number(ctx)), limits.COPIES.most) + 1)

    def is_called_for(self, ctx: Context) -> bool:
        return ctx.game.ask.names_any(ctx.you, self._choices(ctx))

    def run(self, ctx: Context) -> Outcome:
        count = ctx.game.ask.one(ctx.game.decides_for(ctx.you), self._choices(ctx), "how many cards to draw")
        return Outcome(tuple(ctx.game.draw(ctx.you, count)))


@TERMS.word("verb", "move")
class Move(CardVerb):
    """Moves minions or hazards `to` a player's area."""

    says = "move {cards} to {to:area}"
    to: Cards = YOU

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.at is not None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        for player in self.to.players(ctx)[:1]:
            areas.send(realm(ctx), cards, player, "areas")
        return cards


@TERMS.word("verb", "deal")
class DealOrDivide(Deal):
    """Deals damage to cards, all at once. With `split`, you divide it as you choose, and some may get none."""

    def shares(self, ctx: Context, cards: list[Card], amount: int) -> list[tuple[Card, int]]:
        return super().shares(ctx, _sharing(ctx, cards, amount) if self.split else cards, amount)


def _sharing(ctx: Context, cards: list[Card], amount: int) -> list[Card]:
    """Those that the example gives a share to, and any others that are to have what is left."""
    others, named = list(cards), list[Card]()
    is_listed = ctx.game.ask.is_named_next(ctx.you, cards)
    for answer in takewhile(lambda each: not is_listed or each.kind != "chooses", ctx.game.decider.answers):
        if answer.kind == "splits" and 0 < answer.amount <= amount and (fitting := answer.names[0].among(others)):
            named.append(ctx.game.ask.open(answer.text, fitting))
            others.remove(named[-1])
            amount -= answer.amount
    return named + ctx.game.ask.some(ctx.you, others, 1, amount, "what is dealt damage") if amount else named


@TERMS.word("verb", "discards")
class Discards(players.Discards):
    """Each player in `who` discards so many cards of their choice, `only` from those that fit.

    The Master has no hand: for each card, you look at the top of its deck and may put that into its discard pile.
    """

    def discard(self, ctx: Context, player: Player) -> list[Card]:
        game = realm(ctx)
        if player.defeated:
            defeat.note_unaffected(game, player)
            return []
        if player is game.master:
            return [card for _ in range(self.amount.number(ctx)) for card in _master_discards(ctx, player)]
        return super().discard(ctx, player)


def _master_discards(ctx: Context, master: Player) -> list[Card]:
    game = realm(ctx)
    player = game.decides_for(ctx.you)
    game.count_event()
    for card in game.top(master):
        game.note(f"{player} looks at the top card of the Master's deck: {card}.", "master-discards", "reveal")
        if game.ask.may(player, ctx.printed_on):
            return game.discard([card])
    return []


@TERMS.word("verb", "villainous_attack")
class VillainousAttack(Verb):
    """The Master makes a villainous attack `against` each of these players, with so much `combat` and not its pool."""

    says = "the Master <make> a villainous attack on {against} with {combat:=combat}"
    against: Cards
    combat: Number

    def run(self, ctx: Context) -> None:
        game = realm(ctx)
        master = game.require_master(f"{ctx.printed_on} makes a villainous attack")
        for player in self.against.players(ctx):
            if player.defeated:
                defeat.note_unaffected(game, player)
            elif player is not master:
                pool, master.amounts["combat"] = master.amounts["combat"], max(0, self.combat.number(ctx))
                combat.villainous_attack(game, master, player)
                game.set_amount(master, "combat", pool)
