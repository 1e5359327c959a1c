"""Chain items, which are pending until their choices are made and their costs paid."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.kernel.abilities import Context
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.objects import Card
from engine.script.abilities import Instructions

# The name under which a context keeps the battlefield that its card was hidden at.
HIDDEN_AT = "hidden at"


@dataclass(frozen=True, slots=True)
class Terms:
    """How a card is being played: what its player declared, or what the effect that plays it allows."""

    targets: Sequence[Name] = ()
    extra: str | None = None  # The optional additional cost to pay: `accelerate` or `repeat`.
    place: Card | None = None  # Where a permanent enters: a battlefield, or a legend for its player's base.
    ignored: frozenset[str] = frozenset()  # Base costs that are not paid: `energy`, `power`.
    ready: bool = False
    recycled: bool = False  # A spell goes under the deck instead of to the trash.


@dataclass(slots=True, eq=False, repr=False)
class ChainItem(Item):
    pending: bool = True
    # Equal for triggers that arose together and that their controllers have yet to put in order.
    batch: tuple[int, bool] | None = None
    terms: Terms = Terms()
    origin: str = ""  # The zone that a card returns to if it cannot be finalized.
    repeats: list[Context] = field(default_factory=list)  # The choices for each further execution.

    @property
    def instructions(self) -> Instructions:
        assert isinstance(self.ability, Instructions)
        return self.ability

    @property
    def is_permanent(self) -> bool:
        return self.kind == "card" and not self.card.is_a("spell")

    @property
    def adds_resources(self) -> bool:
        return self.kind == "activated" and any(step.key == "add" for step in self.instructions.steps())
