"""Playing a split-card as one of its sides, or melded as both (rules 5.1.2c, 8.3.38 and 9.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from engine.games.fab.abilities import Side
from engine.games.fab.board import RIGHT_SIDE, Board
from engine.games.fab.playing import PlayCard
from engine.games.fab.terms import STACK
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.objects import Card, Definition, Player
from engine.script.abilities import Instructions

MELD = "meld"


@dataclass
class _PlaySides(PlayCard):
    """The card shows only these `sides` while it is proposed. The last of two is the right side."""

    sides: Sequence[Side] = ()
    right_targets: Sequence[Name] = ()

    @property
    def ability(self) -> Instructions:
        return self.sides[0]

    @property
    def kind(self) -> str | None:
        return "action" if self.card.is_a("action") else super().kind

    def base_cost(self) -> int:
        return super().base_cost() * len(self.sides)

    def source_refusals(self) -> Iterator[Refusal]:
        yield from super().source_refusals()
        for right in self.sides[1:]:
            yield from right.target_refusals(self.context(), self.right_targets)

    def _to_the_stack(self) -> Item:
        item = super()._to_the_stack()
        self.game.note(f"It is played as {' and '.join(each.side for each in self.sides)}.", "split-card")
        for right in self.sides[1:]:
            item.data[RIGHT_SIDE] = half = Item("card", self.context(), right)
            right.choose_targets(half.ctx, self.right_targets)
        return item


def _face(whole: Definition, sides: Sequence[Side]) -> Definition:
    types = frozenset(word for side in sides for word in side.types)
    keywords = {name: number for side in sides for name, number in side.keywords.items()}
    return replace(whole, types=types, keywords=keywords, abilities=tuple(sides))


def play(game: Board, player: Player, card: Card, targets: Sequence[Name], costs: Sequence[str] = ()) -> Action:
    """Any card. Meld is an alternative cost, and the targets named for it are the left side's first."""
    sides = [held.ability for held in card.look.abilities if isinstance(held.ability, Side)]
    if not sides:
        return PlayCard(game, player, card, targets, paying=costs).action()
    whole = card.definition
    ways = {} if "alternative" in costs else {side.side: [side] for side in sides}
    ways |= {MELD: sides} if card.has(MELD) else {}

    @contextmanager
    def proposed(way: str) -> Iterator[_PlaySides]:
        own = len(ways[way][0].slots) if way == MELD else len(targets)
        game.show_face(card, _face(whole, ways[way]))
        try:
            yield _PlaySides(game, player, card, targets[:own], sides=ways[way], right_targets=targets[own:])
        finally:
            if card.zone != STACK and not card.gone:
                game.show_face(card, game.fronts.pop(card), for_good=True)

    def against(way: str) -> list[Refusal]:
        with proposed(way) as proposal:
            return list(proposal.refusals())

    def refusals() -> Iterator[Refusal]:
        reasons = [against(way) for way in ways] or [[Refusal(f"{card} has no alternative cost", "play")]]
        yield from min(reasons, key=len)

    def perform() -> None:
        with proposed(game.ask.one(player, [way for way in ways if not against(way)], "a side")) as proposal:
            proposal.perform()

    return Action(refusals, perform)
