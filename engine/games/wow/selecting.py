"""Pointing at cards and players, where the WoW TCG differs from the shared words or adds to them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from engine.games.wow.terms import terms
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.objects import BLANK, Card
from engine.script import selectors as shared
from engine.script.abilities import Instructions
from engine.script.filters import Is, Related
from engine.script.nodes import Condition, Eligible
from engine.script.syntax import Cards


@terms.word("selector", "target")
class Target(shared.Target):
    """`count` cards, or `up_to` so many, picked as the link is added and checked as it resolves.

    With just `is: players` or `is: opponents`, it targets a player, whom their hero's being untargetable does not
    shield. Its other keys are those of the shared `target`.
    """

    @cached_property
    def is_player(self) -> bool:
        filters = self.target.filters
        return len(filters) == 1 and isinstance(filters[0], Is) and repr(filters[0].cards) in ("players", "opponents")

    def refusal(self, ctx: Context, card: Card) -> Refusal | None:
        return None if self.is_player and self.target.matches(ctx, card) else super().refusal(ctx, card)


@terms.word("selector", "choose")
class Choose(shared.Choose):
    """As the shared `choose`. Of resources that have no names, an example chooses how many: `chooses 2`."""

    def _pick(self, ctx: Context, eligible: Eligible | None) -> list[Card]:
        options, (least, most) = self._options(ctx, eligible), self.bounds(ctx)
        if least < most and len({card.signature for card in options}) == 1 and options[0].definition is BLANK:
            for player in self.by.players(ctx)[:1] if options[0].zone in ctx.game.play_zones else ():
                sizes = range(min(least, len(options)), min(most, len(options)) + 1)
                return options[: ctx.game.ask.one(player, sizes, "how many resources")]
        return super()._pick(ctx, eligible)


@terms.relation("now", says="{}")
def now(ctx: Context, card: Card) -> Sequence[Card]:
    """The same card in the zone that it has moved to, if it has stayed there (415.9b)."""
    return [each for each in (card, card.successor) if each and not each.gone]


@terms.relation("targets", says="what {} targets")
def targets(ctx: Context, card: Card) -> Sequence[Card]:
    """The cards that it targets, while it is on the chain. To target a player is not to target their hero."""
    item = ctx.game.item_of(card)
    if not item or not isinstance(item.ability, Instructions):
        return []
    slots = (slot for slot in item.ability.slots if not (isinstance(slot, Target) and slot.is_player))
    return [each for slot in slots for each in slot.select(item.ctx)]


@terms.word("filter", "namesake")
class Namesake(Related):
    """Has the name of one of these cards."""

    says = "with the name of {cards}"

    def test(self, ctx: Context, card: Card) -> bool:
        return any(card.look.name == each.look.name for each in self.cards.select(ctx))


@terms.word("condition", "different_names")
class DifferentNames(Condition):
    """No two of these cards have the same name."""

    says = "{cards} all have different names"
    shorthand = "cards"
    cards: Cards

    def holds(self, ctx: Context) -> bool:
        cards = self.cards.select(ctx)
        return len({card.look.name for card in cards}) == len(cards)
