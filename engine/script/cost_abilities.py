"""Abilities that offer other ways to pay for a card, or change what something costs."""

from __future__ import annotations

from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, ValidationInfo, model_validator

from engine.kernel.abilities import Context
from engine.kernel.game import Game
from engine.kernel.objects import Card
from engine.script.abilities import Scripted
from engine.script.nodes import Amount, Condition, Integer, Word, Words, Zones, as_list, scope_of
from engine.script.syntax import Matching, Number, Steps
from engine.script.terms import shared


class AboutCosts(Scripted):
    """Without `cards`, it concerns its own card, wherever that is played from."""

    cards: Matching | None = None

    def works_in(self, zone: str, game: Game) -> bool:
        return self.cards is None or super().works_in(zone, game)

    def concerns(self, ctx: Context, card: Card) -> bool:
        return (ctx.this is card if self.cards is None else self.cards.matches(ctx, card)) and self.applies(ctx)


class Offer(AboutCosts):
    is_alternative: ClassVar[bool]
    called: Word

    def costs(self) -> Steps:
        raise NotImplementedError


@shared.word("ability", "optional_cost")
class OptionalCost(Offer):
    """An additional cost that its player may pay for this card, or for `cards`. `paid` asks by what it is `called`."""

    says = "to play [{cards}|this card], you may also {optional_cost:and} ({called} cost)"
    is_alternative = False
    optional_cost: Steps
    called: Word = "additional"

    def costs(self) -> Steps:
        return self.optional_cost


@shared.word("ability", "alternative_cost")
class AlternativeCost(Offer):
    """Its player may pay this instead of the printed cost of this card, or of `cards`.

    With `play_from`, it is only for playing the card from those zones, which it allows.
    """

    says = (
        "to play [{cards}|this card][ from {play_from:or}], "
        "you may instead [{alternative_cost:and}|pay nothing] ({called} cost)"
    )
    is_alternative = True
    alternative_cost: Steps
    called: Word = "alternative"
    play_from: Zones = []

    def costs(self) -> Steps:
        return self.alternative_cost


@shared.word("ability", "costs")
class CostChange(AboutCosts):
    """Changes what it costs to `play` this card or `cards`, to `activate` their abilities, or both, as listed.

    It can also list `optional`, or the name of an optional cost or a keyword, to change just that part. It adds
    `more`, or further costs that are `also` due; it takes off `less`, or else `or_less`, down to a `minimum`; or it
    has the printed amounts in some pools `ignored`. With `targeting`, a target must fit.
    """

    costs: Words
    more: dict[Amount, Number] = {}
    also: Steps = []
    less: dict[Amount, Number] = {}
    or_less: dict[Amount, Number] = {}
    minimum: dict[Amount, Integer] = {}
    ignored: Annotated[list[Amount], BeforeValidator(as_list)] = []
    targeting: Matching | None = None

    @model_validator(mode="after")
    def _can_work(self, info: ValidationInfo) -> Self:
        vocabulary = scope_of(info).vocabulary
        known = ["play", "activate", *vocabulary.known("purchases"), "optional", "additional"]
        for word in set(self.costs).difference(known, vocabulary.known("keywords")):
            raise ValueError(f'"{word}" is not {", ".join(known)} or a keyword.')
        if not (self.more or self.also or self.less or self.ignored):
            raise ValueError("This changes nothing: give `more`, `also`, `less` or `ignored`.")
        return self


def paid_note(called: str) -> str:
    return f"paid {called}"


@shared.word("condition", "paid")
class Paid(Condition):
    """The optional or alternative cost of this name was paid for this card: `paid: additional`."""

    says = "this card's {called} cost <be> paid"
    shorthand = "called"
    called: Word

    def holds(self, ctx: Context) -> bool:
        note = paid_note(self.called)
        return note in ctx.bound or note in ctx.this.notes
