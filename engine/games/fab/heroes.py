"""Words for demi-heroes, and for what heroes do outside the usual zones (rules 8.1.11 and 8.5.36)."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BeforeValidator

from engine.games.fab.board import game_of
from engine.games.fab.terms import COUNTS_AS_EVOS, EVENT_DECK, LIFE, terms
from engine.kernel.abilities import Context
from engine.kernel.events import Event
from engine.kernel.objects import Card, shown
from engine.script import values
from engine.script.abilities import Scripted
from engine.script.filters import AnyType
from engine.script.nodes import Integer, Verb, as_list
from engine.script.syntax import Cards


@terms.word("verb", "transform_hero")
class TransformHero(Verb):
    """Puts your hero under this card, a demi-hero, which is your hero from then on. It has its own life, if any.

    `into` names the back-face that is the demi-hero. It fails unless all that is to go `along` is there.
    """

    says = "transform your hero[ and {along}] into [{into}|this card]"
    along: list[Cards] = []
    into: str = ""

    def run(self, ctx: Context) -> None:
        game, player, old = game_of(ctx), ctx.you, ctx.you.hero
        wanted = (each.wanted(ctx, lambda card: not card.gone) for each in self.along)
        if ctx.this.gone or ctx.this is old or any(len(options) < needed for options, needed in wanted):
            return
        parts = [old, *(card for each in self.along for card in each.live(ctx))]
        face = game.definition(self.into) if self.into else ctx.this.definition
        life = face.stats.get(LIFE, game.amount(player, LIFE) or 0)
        with game.simultaneously:
            player.hero = new = game.move(ctx.this, "play", controller=player)
            game.show_face(new, replace(face, types=face.types | {"hero"}), for_good=True)
            game.set_amount(player, LIFE, life)
            for card in parts:
                game.put_under(card, new)
                game.announce(Event("transform", card, new, player))
            game.note(f"{player}'s hero transforms into {face.title}, with {life} life.", "demi-hero", "transform")


@terms.word("ability", "all_share")
class AllShare(Scripted):
    """On a hero who starts the game: all heroes have one of each of these zones, even once the ability is gone."""

    says = "all heroes share the same {all_share:and} this game"
    all_share: Annotated[list[Literal["deck", "graveyard"]], BeforeValidator(as_list)]


@terms.word("value", "count")
class Count(values.Count):
    """How many cards fit. Among Evos, one that `counts as evos` is so many."""

    def get(self, ctx: Context) -> int | None:
        of_evos = any(isinstance(each, AnyType) and "evo" in each.types for each in self.count.filters)
        return sum((of_evos and card.flag(COUNTS_AS_EVOS)) or 1 for card in self.count.find(ctx))


@terms.word("verb", "arrange_events")
class ArrangeEvents(Verb):
    """You look at so many cards from the top of the event deck, and put them back in the order that you choose."""

    says = "look at the top {amount:card} of the event deck, and put them back in any order"
    shorthand = "amount"
    amount: Integer

    def run(self, ctx: Context) -> None:
        game, pile = ctx.game, ctx.game.zones[EVENT_DECK]
        left = pile[: self.amount]
        ordered: list[Card] = []
        while left:
            ordered.append(game.ask.one(ctx.you, left, "the next card of the event deck"))
            left.remove(ordered[-1])
        pile[: self.amount] = ordered
        game.note(f"{ctx.you} looks at the event deck, and puts back {shown(ordered)}, top first.")
