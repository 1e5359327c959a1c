"""Verbs that put something on the chain, or change how it leaves."""

from __future__ import annotations

from typing import Literal

from engine import limits
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.board import Board, board
from engine.games.riftbound.items import ChainItem, Terms
from engine.games.riftbound.resources import RESOURCES
from engine.kernel.abilities import Context, Outcome
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import counted
from engine.script.abilities import Reacting, play_ability
from engine.script.nodes import Verb
from engine.script.syntax import ONE, Cards, Number
from engine.script.verbs.cards import CardVerb
from engine.script.verbs.replacing import caught


@terms.word("verb", "play")
class PlayCard(CardVerb):
    """You play cards from wherever they are, whatever their timing. They wait until this effect has resolved.

    `ignoring` is the `cost`, or only its `energy` or `power`. With `then_recycle`, a spell is recycled
    instead of going to the trash.
    """

    ignoring: Literal["cost", "energy", "power"] | None = None
    then_recycle: bool = False

    def eligible(self, ctx: Context, card: Card) -> bool:
        is_playable = not card.look.types.isdisjoint({"unit", "gear", "spell"})
        return is_playable and not card.gone and card.zone not in ("play", "chain")

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        ignored = frozenset(name for name in RESOURCES if self.ignoring in (name, "cost"))
        allowed = Terms(ignored=ignored, recycled=self.then_recycle)
        return [begin_to_play(board(ctx), ctx.you, card, allowed, "play-by-effect").card for card in cards]


def begin_to_play(game: Board, player: Player, card: Card, allowed: Terms, rule: str) -> ChainItem:
    """The first step of playing a card: it goes on the chain, pending."""
    origin = card.zone
    card = game.move(card, "chain", controller=player)
    item = ChainItem("card", Context(game, card, player), play_ability(card), terms=allowed, origin=origin)
    game.chain.append(item)
    whence = {"hand": "", "chain": "", "facedown": " from hiding"}.get(
        origin, f" from {game.vocabulary.zone_word(origin)}"
    )
    game.note(f"{player} plays {f'a {card} token' if card.is_a('token') else card}{whence}.", rule, "play")
    return item


@terms.word("verb", "play_token")
class PlayToken(Verb):
    """You play `amount` of a `token`, which is a card of that name, `at` a place or wherever you may.

    With `ready`, a unit enters ready.
    """

    shorthand = "token"
    token: str
    amount: Number = ONE
    at: Cards | None = None
    ready: bool = False

    def run(self, ctx: Context) -> Outcome:
        game, amount = board(ctx), self.amount.number(ctx)
        place = self.at.one(ctx) if self.at else None
        if self.at and not place:
            return Outcome()
        limits.COPIES.check(amount)
        allowed = Terms(place=place, ignored=frozenset(RESOURCES), ready=self.ready)
        tokens = (game.add(game.definition(self.token), ctx.you, "chain") for _ in range(amount))
        return Outcome(tuple(begin_to_play(game, ctx.you, token, allowed, "create").card for token in tokens))


@terms.word("verb", "do_this")
class DoThis(Reacting, Verb):
    """A reflexive trigger: puts its steps on the chain so many `times`, each with targets of its own."""

    shorthand = "do"
    times: Number = ONE

    def run(self, ctx: Context) -> None:
        game, times = board(ctx), self.times.number(ctx) if self.applies(ctx) else 0
        limits.COPIES.check(times)
        for _ in range(times):
            own = ctx.copy()
            own.targets = {}
            game.history.append(Event("trigger", ctx.printed_on, instant=game.next_timestamp()))
            game.chain.append(ChainItem("trigger", own, self, f"{ctx.printed_on}'s reflexive trigger"))
        if times > 0:
            game.note(f"{ctx.printed_on} adds {counted(times, 'reflexive trigger')}.", "reflexive", "trigger")


@terms.word("verb", "enter_ready")
class EnterReady(Verb):
    """In a replacement of `arrive`: the unit enters ready. That is not readying it."""

    def run(self, ctx: Context) -> None:
        event = caught(ctx)
        event.data["ready"] = True
        ctx.game.note(f"{ctx.printed_on} has {event.subject} enter ready.", "replace", "replace")
