"""Functions of release 0.1 that the engine no longer calls, kept for programs that do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.games.riftbound import choosing, paying
from engine.games.riftbound.abilities import Play
from engine.games.riftbound.board import Board
from engine.games.riftbound.items import Terms
from engine.games.riftbound.resources import RESOURCES, Cost, runes
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.choices import Name
from engine.kernel.objects import Card, Player
from engine.script.abilities import Instructions, play_ability
from engine.script.syntax import Step
from engine.script.verbs.players import split_costs

ACCELERATE = Cost(energy=1, power=1)


def fill_pool(game: Board, player: Player, resource: str, needed: int) -> None:
    pool = game.amount(player, resource)
    if pool is None or pool >= needed or resource not in RESOURCES:
        return
    used = runes(game, player, resource)[: needed - pool]
    if resource == "energy":
        game.gain(player, resource, len(game.exhaust(used, player)))
    else:
        paying.recycle_for_power(game, player, used)


def cost_in(steps: Sequence[Step], ctx: Context) -> Cost:
    return split_costs(steps, ctx)[0]


def refusals(ability: Instructions, ctx: Context, names: Sequence[Name]) -> Iterator[Refusal]:
    return ability.refusals(ctx, choosing.without_destinations(ability, ctx, names))


def base_cost(card: Card, terms: Terms) -> Cost:
    printed = {"energy": card.stat("cost") or 0, "power": card.stat("power") or 0}
    return Counter({name: amount for name, amount in printed.items() if name not in terms.ignored})


def card_cost(ctx: Context, terms: Terms) -> Cost:
    """Before Deflect, which depends on the targets."""
    ability, cost = play_ability(ctx.this), base_cost(ctx.this, terms)
    cost += cost_in(ability.costs(), ctx) + extra_cost(ctx, terms.extra)
    if isinstance(ability, Play) and ability.discount:
        cost -= Cost(energy=ability.discount.number(ctx))
    return cost


def extra_cost(ctx: Context, extra: str | None) -> Cost:
    ability = play_ability(ctx.this)
    if extra == "repeat" and isinstance(ability, Play):
        return cost_in(ability.repeat, ctx)
    return ACCELERATE if extra == "accelerate" else Cost()


def split_for_repeat(ctx: Context, names: Sequence[Name]) -> tuple[Sequence[Name], Sequence[Name]]:
    """Names beyond what one execution takes are for the second."""
    if not ctx.this.has("repeat"):
        return names, ()
    size = sum(slot.bounds(ctx)[1] for slot in play_ability(ctx.this).slots)
    return names[:size], names[size:]
