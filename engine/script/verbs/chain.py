"""Verbs that act on what is on the chain, or on who controls a card."""

from __future__ import annotations

from engine.kernel.abilities import Context
from engine.kernel.changes import WHILE_SOURCE_STAYS, Change
from engine.kernel.objects import Card
from engine.script.nodes import Duration, Zone
from engine.script.terms import shared
from engine.script.verbs.cards import CardVerb


@shared.word("verb", "counter")
class Counter(CardVerb):
    """Takes cards or abilities off the chain, so that they do nothing. A card goes `to` a zone, or is discarded."""

    says = "counter {cards}[, and put it into {to}]"
    to: Zone | None = None

    def eligible(self, ctx: Context, card: Card) -> bool:
        return ctx.game.item_of(card) is not None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = ctx.game
        return [card for card in cards if (item := game.item_of(card)) and game.counter(item, ctx.you, self.to)]


@shared.word("verb", "take_control")
class TakeControl(CardVerb):
    """You control cards `until` some time, or what is on the chain, for which you may `choose_anew`."""

    says = "take control of {cards} {until}[{choose_anew}, and you may make its choices anew]"
    uses = None
    until: Duration = "forever"
    choose_anew: bool = False

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = ctx.game
        if self.until == WHILE_SOURCE_STAYS and ctx.printed_on.gone:
            return []
        for card in cards:
            item = game.item_of(card)
            if item:
                item.ctx.you = card.holder = ctx.you
            else:
                game.modify(card, Change(controller=ctx.you), ctx.printed_on, self.until)
            game.note(f"{ctx.you} takes control of {card}.", "control", "control")
            if item and self.choose_anew:
                game.choose_anew(item)
        return cards
