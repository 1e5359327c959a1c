"""Words for cards in the hand and the arsenal, where the shared ones do not suffice."""

from __future__ import annotations

from engine.games.fab.terms import terms
from engine.kernel.abilities import Context
from engine.kernel.objects import Card
from engine.script.nodes import Eligible, Selector, Stat
from engine.script.syntax import Matching, Number
from engine.script.verbs import cards


@terms.word("verb", "put")
class Put(cards.Put):
    """Moves cards `to` a zone of their owner's, or into the arena under your control.

    An arsenal takes a card only while it is empty. Several cards put into a deck lie in any order.
    The outcome is the cards in their new zone.
    """

    def eligible(self, ctx: Context, card: Card) -> bool:
        return super().eligible(ctx, card) and not (self.to == "arsenal" and ctx.game.cards("arsenal", card.owner))

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return super().act(ctx, cards[:1] if self.to == "arsenal" else cards)


@terms.word("selector", "choose_enough")
class ChooseEnough(Selector):
    """Any number of cards that fit, picked by you, whose `stat` adds up to `total` or more."""

    choose_enough: Matching
    stat: Stat
    total: Number

    def _options(self, ctx: Context, eligible: Eligible | None) -> list[Card]:
        return [card for card in self.choose_enough.find(ctx) if not eligible or eligible(card)]

    def _suffice(self, ctx: Context, cards: list[Card]) -> bool:
        return sum(ctx.game.stat(card, self.stat) or 0 for card in cards) >= self.total.number(ctx)

    def available(self, ctx: Context, eligible: Eligible) -> bool:
        return self._suffice(ctx, self._options(ctx, eligible))

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        ask, left = ctx.game.ask, self._options(ctx, eligible)
        chosen: list[Card] = []
        if not self._suffice(ctx, left):
            return chosen
        while not self._suffice(ctx, chosen) or ask.peek(
            ("chooses",), ctx.you, lambda answer: answer.names and answer.names[0].among(left)
        ):
            chosen.append(ask.one(ctx.you, left, f"for {ctx.printed_on.definition.title}"))
            left.remove(chosen[-1])
        return chosen
