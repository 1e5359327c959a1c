"""Naming a card or a tag, and the filter that reads the name."""

from __future__ import annotations

from typing import Literal

from engine.kernel.abilities import Context
from engine.kernel.objects import BLANK, Card
from engine.names import fold
from engine.script.nodes import Filter, Verb
from engine.script.terms import shared

NAMED = "named"
_NOTHING_HERE = "something that is not in this game"


@shared.word("verb", "name")
class NameOne(Verb):
    """You name a `card` or a `tag`, which this card keeps in mind for `named`.

    Without an answer, every name in the game is tried, and one that is not.
    """

    says = "name a {what}"
    shorthand = "what"
    what: Literal["card", "tag"] = "card"

    def run(self, ctx: Context) -> None:
        game, options = ctx.game, self._options(ctx)
        answer = game.ask.take("names", ctx.you, lambda _: True)
        name = answer.names[0].text if answer else game.ask.open(f"{ctx.you} names", [*options, _NOTHING_HERE])
        ctx.this.notes[NAMED] = (answer and answer.names[0].folded) or fold(name)
        game.note(f"{ctx.you} names {name}.", "naming", "choice")

    def _options(self, ctx: Context) -> list[str]:
        cards = [card for card in ctx.game.everything() if card.definition is not BLANK and not card.is_hero]
        if self.what == "card":
            return sorted({card.look.name for card in cards if not card.is_a("token")})
        return sorted({tag for card in cards for tag in card.look.types} - set(ctx.game.vocabulary.known("types")))


@shared.word("filter", "named")
class HasBeenNamed(Filter):
    """`named: true`: has the name or the tag that was named for this card."""

    says = "[{wanted}with|without] the name or tag that was named"
    shorthand = "wanted"
    wanted: bool

    def test(self, ctx: Context, card: Card) -> bool:
        named = ctx.this.notes.get(NAMED) or ctx.printed_on.notes.get(NAMED)
        return any(fold(word) == named for word in (card.look.name, *card.look.types)) == self.wanted
