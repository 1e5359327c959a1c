"""Verbs that change where units are."""

from __future__ import annotations

from engine.games.riftbound import movement
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.board import battlefield_or_base, board
from engine.games.riftbound.verbs import UnitVerb
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal, Refused
from engine.kernel.choices import Name
from engine.kernel.objects import Card
from engine.names import listed
from engine.script.syntax import Cards, Matching
from engine.script.verbs.cards import CardVerb


@terms.word("verb", "move")
class Move(UnitVerb):
    """Moves units `to` a battlefield or to `base`, without exhausting them.

    Without `to`, you choose a destination as the targets are chosen: from `among` the places that fit, where `them`
    is what moves, and with `together`, one for all the units. With `to_or_from_base`, a unit cannot go from one
    battlefield to another.
    """

    says = "move {cards}[ to {to}| to {among}]"
    says_also = {"together": ", all to one place", "to_or_from_base": ", to or from its base"}
    to: Cards | None = None
    among: Matching | None = None
    together: bool = False
    to_or_from_base: bool = False

    def _places(self, ctx: Context, unit: Card) -> list[Card | None]:
        places = movement.destinations(board(ctx), unit)
        return [place for place in places if not (self.to_or_from_base and place and unit.at)]

    def _key(self, unit: Card) -> str:
        return f"destination {id(self)} {unit.serial}"

    def groups(self, units: list[Card]) -> list[list[Card]]:
        return [units] if self.together and units else [[unit] for unit in units]

    def _fits(self, ctx: Context, units: list[Card], place: Card | None) -> bool:
        theirs = ctx.copy()
        theirs.bound["them"] = Outcome(tuple(units))
        return not self.among or self.among.matches(theirs, place or units[0].controller.hero)

    def options(self, ctx: Context, units: list[Card], named: Name | None = None) -> list[Card | str]:
        places = dict.fromkeys(place for unit in units for place in self._places(ctx, unit))
        options: list[Card | str] = [place or "base" for place in places if self._fits(ctx, units, place)]
        return named.among(options) if named else options

    def nowhere(self, ctx: Context, units: list[Card], named: Name | None) -> Refusal:
        reason = f"cannot move {listed(units)} to {named}" if named else f"has nowhere to move {listed(units)}"
        return Refusal(f"{ctx.printed_on} {reason}", "destination")

    def fix_destination(self, ctx: Context, unit: Card, named: Name | None = None) -> None:
        self.fix_destinations(ctx, [unit], named)

    def fix_destinations(self, ctx: Context, units: list[Card], named: Name | None = None) -> None:
        options = self.options(ctx, units, named)
        if not options:
            raise Refused(self.nowhere(ctx, units, named))
        place = ctx.game.ask.one(ctx.you, options, f"where {listed(units)} {'move' if units[1:] else 'moves'}")
        for unit in units:
            ctx.bound[self._key(unit)] = Outcome((place if isinstance(place, Card) else unit.controller.hero,))

    def _destination(self, ctx: Context, units: list[Card]) -> Card | None:
        if self._key(units[0]) not in ctx.bound and self.options(ctx, units):
            self.fix_destinations(ctx, units)
        place = next(iter(ctx.bound.get(self._key(units[0]), Outcome()).cards), None)
        return place if self._fits(ctx, units, battlefield_or_base(place)) else None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        goals: dict[Card, Card | None] = {}
        for units in [cards] if self.to else self.groups(cards):
            if place := self.to.one(ctx) if self.to else self._destination(ctx, units):
                goal = battlefield_or_base(place)
                goals |= {unit: goal for unit in units if goal in self._places(ctx, unit)}
        return movement.move_each(board(ctx), goals, ctx.you, "move-by-effect")


@terms.word("verb", "swap_places")
class SwapPlaces(UnitVerb):
    """Moves each of two units to where the other is."""

    says = "move {cards} to each other's places"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game, pairs = board(ctx), zip(cards, reversed(cards), strict=True) if len(cards) == 2 else ()
        goals = {unit: other.at for unit, other in pairs if other.at in movement.destinations(game, unit)}
        return movement.move_each(game, goals, ctx.you, "move-by-effect")


@terms.word("verb", "recall")
class Recall(CardVerb):
    """Sends permanents to their base as they are. It is not a move."""

    says = "recall {cards}"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return movement.recall(board(ctx), cards)
