"""Filters and values for what only this game's cards ask about."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.games.fab.board import game_of, is_living
from engine.games.fab.terms import COLORS, LIFE, STACK, terms
from engine.kernel.abilities import Context
from engine.kernel.objects import Card
from engine.names import fold
from engine.script.nodes import Condition, Filter, Integer, Value, Word, Words, as_list
from engine.script.patterns import Pattern
from engine.script.syntax import Cards, Matching, Number


def color_of(card: Card) -> str | None:
    """A card with no color strip of its own, such as a stand-in, has the color that goes with its pitch."""
    stated = next((color for color in COLORS if color == card.definition.variant or card.is_a(color)), None)
    return stated or dict(enumerate(COLORS, 1)).get(card.definition.stats.get("pitch", 0))


def _property(card: Card, name: str) -> object:
    if name == "color":
        return color_of(card)
    return card.look.name if name == "name" else card.stat(name)


@terms.word("filter", "color")
class HasColor(Filter):
    """Is one of these colors: `red`, `yellow`, `blue`."""

    says = "that <be> {colors:or}"
    shorthand = "colors"
    colors: Annotated[list[Literal["red", "yellow", "blue"]], BeforeValidator(as_list)]

    def test(self, ctx: Context, card: Card) -> bool:
        return color_of(card) in self.colors


@terms.word("filter", "name_has")
class NameHas(Filter):
    """Has one of these words in its name. A moniker is asked for in this way too."""

    says = "with {words:or} in its name"
    shorthand = "words"
    words: Words

    def test(self, ctx: Context, card: Card) -> bool:
        return any(f" {fold(word)} " in f" {fold(card.look.name)} " for word in self.words)


@terms.word("filter", "shares")
class Shares(Filter):
    """Has the same `name` or `color` as one of some cards: `shares: {what: name, with: it}`."""

    says = "with the same {what} as {others:any}"
    what: Literal["name", "color"]
    others: Cards = Field(alias="with")

    def test(self, ctx: Context, card: Card) -> bool:
        own = _property(card, self.what)
        return own is not None and any(_property(other, self.what) == own for other in self.others.select(ctx))


@terms.word("filter", "living")
class Living(Filter):
    """`living: true`: is a hero, or a permanent with life. That is what "any target" means."""

    says = "that <be> [{wanted}|not ]alive"
    shorthand = "wanted"
    wanted: bool

    def test(self, ctx: Context, card: Card) -> bool:
        return is_living(card) == self.wanted


@terms.word("filter", "ordinal")
class Ordinal(Filter):
    """Is the subject of the `nth` event `of` some kind this turn, or is about to be: "your second attack each turn"."""

    says = "that <be> number {nth} among the times that {of} this turn"
    nth: Annotated[Integer, Field(ge=1)]
    of: Pattern

    def test(self, ctx: Context, card: Card) -> bool:
        game, subjects = game_of(ctx), [event.subject for event in self.of.this_turn(ctx)]
        if card in game.combat.proposed or card.zone not in (STACK, *game.play_zones) or card is game.being_announced:
            return len(subjects) == self.nth - 1
        return subjects[self.nth - 1 : self.nth] == [card] and card not in subjects[self.nth :]


@terms.word("value", "half")
class Half(Value):
    """Half of a value, `rounded` down or up."""

    says = "half of {half}, rounded {rounded}"
    half: Number
    rounded: Literal["down", "up"] = "down"

    def get(self, ctx: Context) -> int | None:
        return (self.half.number(ctx) + (self.rounded == "up")) // 2


@terms.word("value", "different")
class Different(Value):
    """How many different values of `name`, `color` or `cost` are `among` the cards that fit."""

    says = "the number of different {different}s among {among:many}"
    different: Literal["name", "color", "cost"]
    among: Matching

    def get(self, ctx: Context) -> int | None:
        return len({_property(card, self.different) for card in self.among.find(ctx)} - {None})


@terms.word("value", "lost_life")
class LostLife(Value):
    """How much life these heroes have lost this turn, by damage or otherwise."""

    says = "the life that {lost_life} lost this turn"
    lost_life: Cards

    def get(self, ctx: Context) -> int | None:
        players = self.lost_life.players(ctx)
        return sum(
            each.amount or 0 for each in ctx.game.this_turn("lose") if LIFE in each.tags and each.player in players
        )


@terms.word("value", "drawn")
class Drawn(Value):
    """How many cards these heroes have drawn this turn."""

    says = "the number of cards that {drawn} drew this turn"
    drawn: Cards

    def get(self, ctx: Context) -> int | None:
        return sum(each.player in self.drawn.players(ctx) for each in ctx.game.this_turn("draw"))


@terms.word("condition", "did_for")
class DidFor(Condition):
    """You did what this event names, such as `boost` or `charge`, to play `it`."""

    says = "you used {event} to play it"
    shorthand = "event"
    event: Word

    def holds(self, ctx: Context) -> bool:
        cards = ctx.bound["it"].cards if "it" in ctx.bound else (ctx.this,)
        return any(each.subject in cards or each.source in cards for each in ctx.game.this_turn(self.event))
