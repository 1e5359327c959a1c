"""What waits on the chain, and the round of passing that the games with a chain share."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from engine.kernel.abilities import Ability, Context, InUse
from engine.kernel.objects import Card, Definition

if TYPE_CHECKING:
    from engine.kernel.game import Game


@dataclass(slots=True, eq=False)
class Item(InUse):
    """A card, an ability or a rules step that waits to resolve.

    `kind` is `card`, `activated`, `trigger`, or a word of the game's own; `data` is the game's too.
    """

    kind: str
    ctx: Context
    ability: Ability | None = None
    label: str = ""
    data: dict[str, Any] = field(default_factory=dict)

    @property
    def card(self) -> Card:
        return self.ctx.this

    @property
    def is_ability(self) -> bool:
        return self.kind in ("activated", "trigger")

    @property
    def as_card(self) -> Card:
        """What selectors see of it. An ability is no card, so it gets one of its source's name, in no pile."""
        if not self.is_ability:
            return self.card
        if "as card" not in self.data:
            self.data["as card"] = Card(self.card.table, Definition(self.card.look.name), self.controller, "chain", 0)
        card: Card = self.data["as card"]
        return card

    @property
    def optional(self) -> bool:
        return False

    @property
    def signature(self) -> Hashable:
        event = self.ctx.event
        about = event and (event.subject and event.subject.signature, event.amount)
        chosen = tuple(outcome.cards for outcome in self.ctx.bound.values())
        return (self.ability and self.ability.signature(), self.card.signature, self.label, about, chosen)

    def __repr__(self) -> str:
        name = self.printed_on.definition.title
        return self.label or {"trigger": f"{name}'s trigger", "activated": f"{name}'s ability"}.get(self.kind, name)


def priority_window(game: Game, before_priority: Callable[[], object], resolve_top: Callable[[], object]) -> None:
    """Give priority from the turn player round, until everyone passes in a row on an empty chain.

    A player who acts keeps priority; after something resolves, the turn player has it.
    """
    player, passes = game.turn_player, 0
    while True:
        if not passes or game.waiting:  # A pass changes nothing, so there is nothing new to check.
            before_priority()
        if game.offer(player):
            passes = 0
            continue
        passes += 1
        player = game.next_player(player)
        if passes >= len(game.living):
            if not game.chain:
                return
            resolve_top()
            player, passes = game.turn_player, 0
