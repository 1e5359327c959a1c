"""Verbs that look at decks, or send cards to other zones."""

from __future__ import annotations

from collections.abc import Sequence

from engine.games.riftbound import resources, scoring, zones
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.board import Board, board
from engine.kernel.abilities import Context, Outcome
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player, shown
from engine.script.nodes import Verb
from engine.script.selectors import DownTo, Top
from engine.script.syntax import ONE, YOU, Cards, Number
from engine.script.verbs import cards as shared
from engine.script.verbs.cards import CardVerb


@terms.word("verb", "look")
class Look(shared.Look):
    """You look at cards, which stay where they are."""

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return _look(ctx, cards)


def _look(ctx: Context, cards: list[Card]) -> list[Card]:
    ctx.game.note(f"{ctx.you} looks at {shown(cards)}.", event="look")
    ctx.game.happen(*(Event("look", card, player=ctx.you) for card in cards))
    return cards


@terms.word("verb", "reveal")
class Reveal(shared.Reveal):
    """Shows cards to everyone. They stay where they are."""

    def run(self, ctx: Context) -> Outcome:
        if isinstance(self.cards, Top | DownTo):
            ctx.game.happen(Event("reveal from deck", ctx.you.hero, player=ctx.you))
        return super().run(ctx)


@terms.word("verb", "predict")
class Predict(Verb):
    """You look at so many cards on top of your deck, recycle any of them, and put the rest back in any order.

    An example recycles those that it `chooses`. After `declines`, or a second time, `chooses` gives the order.
    """

    says = "predict {amount}"
    shorthand = "amount"
    amount: Number = ONE

    def run(self, ctx: Context) -> Outcome:
        game, you, ask = board(ctx), ctx.you, ctx.game.ask
        seen = [card for card in _look(ctx, game.top(you, self.amount.number(ctx))) if not card.gone]
        is_named = ask.names_any(you, seen) and not ask.has_answered(you, ctx.printed_on)
        if seen and (is_named or ask.may(you, ctx.printed_on, "recycles what was predicted")):
            zones.recycle(game, ask.some(you, seen, 1, len(seen), "what to recycle"), rule="predict")
        kept = [card for card in seen if not card.gone]
        if kept[1:] and not (ask.names_any(you, kept) or game.decider.tries_optional):
            game.leave_order_open(kept)
        elif kept[1:]:
            _put_back(game, you, list(kept))
        return Outcome(tuple(kept))


def _put_back(game: Board, player: Player, cards: list[Card]) -> None:
    deck = game.zones["deck"]
    for index in sorted(map(deck.index, cards)):
        deck[index] = game.ask.one(player, cards, "the next card from the top")
        cards.remove(deck[index])


@terms.word("verb", "draw_cards")
class DrawCards(CardVerb):
    """You draw these very cards, from among those that you looked at."""

    says = "draw {cards}"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game, drawn = ctx.game, []

        def commit(event: Event) -> None:
            drawn.append(game.move(event.data["card"], "hand", f"{ctx.you} draws {event.data['card']}.", "draw"))

        for card in cards:
            game.happen(Event("draw", ctx.you.hero, player=ctx.you, commit=commit, data={"card": card}))
        return drawn


@terms.word("verb", "burn")
class Burn(Verb):
    """Each player in `who` puts so many cards from the top of their deck into their trash, burning out if need be."""

    says = "{who} <burn> {amount:card}"
    shorthand = "amount"
    amount: Number = ONE
    who: Cards = YOU

    def run(self, ctx: Context) -> Outcome:
        game, burned = board(ctx), []
        for player in self.who.players(ctx):
            for _ in range(self.amount.number(ctx)):
                scoring.burn_out(game, player)
                burned.append(game.move(game.top(player)[0], "trash"))
                game.announce(Event("burn", burned[-1], player=player), f"{player} burns {burned[-1]}.", "burn")
        return Outcome(tuple(burned))


@terms.word("verb", "channel")
class Channel(Verb):
    """Each player in `who` channels so many runes, which may be `exhausted`. The outcome is those runes."""

    says = "{who} <channel> {amount:rune}"
    says_also = {"exhausted": ", exhausted"}
    shorthand = "amount"
    amount: Number = ONE
    exhausted: bool = False
    who: Cards = YOU

    def run(self, ctx: Context) -> Outcome:
        game, amount = board(ctx), self.amount.number(ctx)
        runes = (resources.channel(game, player, amount, self.exhausted) for player in self.who.players(ctx))
        return Outcome(tuple(rune for each in runes for rune in each))


class LeavingVerb(CardVerb):
    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not card.is_hero and not card.is_a("battlefield")


@terms.word("verb", "recycle")
class Recycle(LeavingVerb):
    """Puts cards under their owner's deck, in a random order; runes go under the rune deck."""

    says = "recycle {cards}"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return zones.recycle(board(ctx), cards)


@terms.word("verb", "banish")
class Banish(LeavingVerb):
    """Puts cards into banishment. The outcome is the cards there, which are also `this.banished` from now on."""

    says = "banish {cards}"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        banished = zones.banish(board(ctx), cards, ctx.you)
        ctx.printed_on.memory.setdefault(BANISHED, []).extend(banished)
        return banished


BANISHED = "banished with it"


@terms.relation("banished", says="each card banished with {}")
def banished(ctx: Context, card: Card) -> Sequence[Card]:
    """The cards that its abilities banished, and that are still in banishment."""
    return [each for each in card.memory.get(BANISHED, ()) if not each.gone]


@terms.word("verb", "put")
class Put(shared.Put):
    """Moves cards `to` a zone of their owner's. Several cards put into a deck, at a `position`, lie in any order.

    The outcome is the cards in their new zone.
    """

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        if self.to == "hand":
            returning = ctx.game.happen(*(Event("return", card, ctx.this, ctx.you) for card in cards))
            cards = [event.subject for event in returning if event.subject and not event.subject.gone]
        return super().act(ctx, cards) if cards else []
