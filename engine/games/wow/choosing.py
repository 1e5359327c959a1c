"""Choices that are not of cards: between deeds, and of numbers and words."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import Field

from engine import limits
from engine.games.wow.characters import EQUIPMENT
from engine.games.wow.terms import terms
from engine.kernel.abilities import Context, Outcome
from engine.kernel.objects import Card
from engine.script.nodes import Condition, Filter, Verb, Word
from engine.script.verbs import flow
from engine.script.verbs.players import can_pay

_CHOSEN = "chosen word"


@terms.word("verb", "either")
class Either(flow.Either):
    """As the shared `either`, among the options that can be done (709.2b)."""

    def options(self, ctx: Context) -> list[str]:
        return [name for name, steps in self.modes.items() if can_pay(steps, ctx)] or super().options(ctx)


@terms.word("verb", "choose_number")
class ChooseNumber(Verb):
    """You choose a number, as the outcome's amount."""

    says = "choose a number"

    def run(self, ctx: Context) -> Outcome:
        return Outcome(amount=ctx.game.ask.one(ctx.you, limits.VALUES_OF_X, "a number"))


@terms.word("verb", "bid")
class Bid(Verb):
    """Each player chooses a number. The outcome is the highest, and the players who chose it."""

    says = "each player chooses a number, and the highest wins"

    def run(self, ctx: Context) -> Outcome:
        bids = {player: ctx.game.ask.one(player, limits.VALUES_OF_X, "a number") for player in ctx.game.living}
        highest = max(bids.values())
        return Outcome(tuple(player.hero for player, bid in bids.items() if bid == highest), highest)


def choose_word(ctx: Context, card: Card, words: Sequence[str]) -> None:
    card.notes[_CHOSEN] = ctx.game.ask.one(ctx.you, words, f"for {card.definition.title}")
    ctx.game.touch()


@terms.word("verb", "choose_word")
class ChooseWord(Verb):
    """You choose one of these `words`, which this card keeps in mind. An example answers `chooses "fire"`."""

    says = "choose one of {words}"
    shorthand = "words"
    words: list[Word] = Field(min_length=2)

    def run(self, ctx: Context) -> None:
        choose_word(ctx, ctx.this, self.words)


@terms.word("condition", "chose")
class Chose(Condition):
    """This is the word that was chosen for this card."""

    says = "“{word}” <be> chosen"
    shorthand = "word"
    word: Word

    def holds(self, ctx: Context) -> bool:
        return bool(ctx.this.notes.get(_CHOSEN) == self.word)


@terms.word("filter", "chosen_kind")
class OfTheChosenKind(Filter):
    """`chosen_kind: true`: is of the type, or is the equipment, that was chosen for this card."""

    says = "[{wanted}of|not of] the chosen kind"
    shorthand = "wanted"
    wanted: bool

    def test(self, ctx: Context, card: Card) -> bool:
        kind = ctx.this.notes.get(_CHOSEN)
        return card.look.types.isdisjoint(EQUIPMENT if kind == "equipment" else [kind]) != self.wanted
