"""Chain items, which are pending until their choices are made and their costs paid."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.kernel.abilities import Context
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.objects import Card
from engine.script.abilities import Instructions, Reacting
from engine.script.syntax import Step

# The name under which a context keeps the battlefield that its card was hidden at.
HIDDEN_AT = "hidden at"
DESTINATION = "destination"  # And the place that its card is being played to.
LEAVES_TO = "leaves to"  # Among a spell's notes: the zone that it goes to, however it leaves the chain.


@dataclass(frozen=True, slots=True)
class Terms:
    """How a card is being played: what its player declared, or what the effect that plays it allows."""

    targets: Sequence[Name] = ()
    extra: str | None = None  # The optional additional cost to pay: `accelerate` or `repeat`.
    place: Card | None = None  # Where a permanent enters: a battlefield, or a legend for its player's base.
    ignored: frozenset[str] = frozenset()  # Base costs that are not paid: `energy`, `power`.
    ready: bool = False
    recycled: bool = False  # A spell goes under the deck instead of to the trash.
    exhausted: bool = False
    places: Sequence[Card] | None = None  # The only places allowed, instead of the usual ones.
    further_places: Sequence[Card] = ()
    costs: Sequence[str] = ()  # Further optional or alternative costs to pay, by what they are called.
    price: Mapping[str, int] | None = None  # Replaces the base cost.
    less: Mapping[str, int] = field(default_factory=dict)
    is_free: bool = False  # Any and all costs are ignored.
    needs_alternative: bool = False


@dataclass(slots=True, eq=False, repr=False)
class ChainItem(Item):
    pending: bool = True
    # Equal for triggers that arose together and that their controllers have yet to put in order.
    batch: tuple[int, bool] | None = None
    terms: Terms = Terms()
    origin: str = ""  # The zone that a card returns to if it cannot be finalized.
    was_tried: bool = False  # Its player has just been found to have targets for it, and a way to pay.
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
        return self.is_ability and adds_resources(self.instructions)


def asks_or_costs(ability: Instructions) -> bool:
    return isinstance(ability, Reacting) and bool(ability.optional or ability.costs())


def adds_resources(ability: Instructions) -> bool:
    return any(step.key == "add" for step in ability.parts_of(Step))
