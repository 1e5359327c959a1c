"""Totalling a cost: the base or an alternative, then additional costs, increases, reductions and floors."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple, TypeVar

from engine.kernel.abilities import Context, Outcome
from engine.kernel.objects import Card
from engine.script.cost_abilities import AboutCosts, CostChange
from engine.script.syntax import Number, Step

A = TypeVar("A", bound=AboutCosts)


class Part(NamedTuple):
    """One component of a cost, and the words by which a `costs` ability can pick it out."""

    price: Counter[str]
    words: frozenset[str] = frozenset()


class Discount(NamedTuple):
    less: Mapping[str, int]
    minimum: Mapping[str, int] = {}


@dataclass
class Bill:
    price: Counter[str]
    others: list[Step]  # Costs that are not paid from a pool.
    changed_by: list[Context] = field(default_factory=list)


def concerning(kind: type[A], ctx: Context, card: Card) -> list[tuple[A, Context]]:
    """The working abilities of one kind that concern the cost of `card`, each with a context in which it is `it`."""
    found = []
    for source in ctx.game.world.sources(kind):
        ability = source.ability
        assert isinstance(ability, kind)
        # The card's own abilities can read the choices made for it.
        is_own = source.card is card and not source.lasting
        theirs = (ctx if is_own else source.context(ctx.game)).about(card)
        if ability.concerns(theirs, card):
            theirs.granted_by = source.granted_by
            theirs.bound.setdefault("targets", ctx.bound.get("targets", Outcome()))
            found.append((ability, theirs))
    return found


def totals(
    ctx: Context, deed: str, base: Part, extras: Sequence[Part], others: list[Step], discounts: Sequence[Discount]
) -> list[Bill]:
    """What it comes to, once for each way to take the reductions that leave a choice. `deed` is play or activate."""
    if changes := concerning(CostChange, ctx, ctx.this):
        words = {deed, *base.words, *(word for part in extras for word in part.words)}
        changes = [each for each in changes if _applies(*each, words)]
    if not changes and not discounts:
        return [Bill(+sum([part.price for part in extras if part.price], base.price), others)]
    options = [(False, True) if change.or_less else (False,) for change, _ in changes]
    prices = [_total(ctx, deed, base, extras, discounts, changes, picks) for picks in product(*options)]
    due = others + [step for change, _ in changes for step in change.also]
    distinct = {frozenset(price.items()): price for price in prices}.values()
    # A player does not take a reduction that saves nothing over one that does.
    best = [price for price in distinct if not any(other < price for other in distinct)]
    return [Bill(price, due, [theirs for _, theirs in changes]) for price in best]


def _applies(change: CostChange, theirs: Context, words: set[str]) -> bool:
    targets, query = theirs.bound["targets"].cards, change.targeting
    return not words.isdisjoint(change.costs) and (not query or any(query.matches(theirs, each) for each in targets))


def _total(
    ctx: Context,
    deed: str,
    base: Part,
    extras: Sequence[Part],
    discounts: Sequence[Discount],
    changes: Sequence[tuple[CostChange, Context]],
    takes_other: Sequence[bool],
) -> Counter[str]:
    def reductions(words: frozenset[str]) -> Iterator[Discount]:
        for (change, theirs), other in zip(changes, takes_other, strict=True):
            if not words.isdisjoint(change.costs):
                yield Discount(amounts(change.or_less if other else change.less, theirs), change.minimum)

    total = base.price.copy()
    for name in (name for change, _ in changes for name in change.ignored):
        ctx.game.discount(total, name, total.total())
    total = _reduced(ctx, total, list(reductions(base.words)))
    for part in extras:
        total += _reduced(ctx, part.price.copy(), list(reductions(part.words)))
    for change, theirs in changes:
        total += ctx.game.price(ctx, amounts(change.more, theirs))
    return +_reduced(ctx, total, [*discounts, *reductions(frozenset({deed}))])


def _reduced(ctx: Context, price: Counter[str], discounts: list[Discount]) -> Counter[str]:
    """A floor binds only its own reduction, so the highest floors go first, as their player would have it."""
    for less, minimum in sorted(discounts, key=lambda each: -sum(each.minimum.values())):
        for name, amount in less.items():
            room = price[name] - minimum[name] if name in minimum else amount
            ctx.game.discount(price, name, max(0, min(amount, room)))
    return price


def amounts(values: Mapping[str, Number], ctx: Context) -> dict[str, int]:
    return {name: max(0, value.number(ctx)) for name, value in values.items()}
