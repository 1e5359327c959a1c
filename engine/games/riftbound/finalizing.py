"""Finalizing a pending item: choices, then the total cost, then payment."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from engine.games.riftbound import choosing, movement, resources
from engine.games.riftbound.abilities import Play
from engine.games.riftbound.board import Board
from engine.games.riftbound.items import ChainItem, Terms
from engine.games.riftbound.resources import Cost
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal, Refused
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import Card
from engine.script import targeting
from engine.script.abilities import Instructions, Reacting, play_ability
from engine.script.syntax import first_impossible, run_steps
from engine.script.verbs.players import Pay

ACCELERATE = Cost(energy=1, power=1)


def finalize(game: Board, item: ChainItem) -> None:
    """Raises `Refused` if the item cannot be finalized."""
    {"card": _card, "activated": _activated, "trigger": _trigger}[item.kind](game, item)
    item.pending = False


def card_cost(ctx: Context, terms: Terms) -> Cost:
    """Before Deflect, which depends on the targets."""
    ability, cost = play_ability(ctx.this), resources.base_cost(ctx.this, terms)
    cost += resources.cost_in(ability.costs(), ctx) + extra_cost(ctx, terms.extra)
    if isinstance(ability, Play) and ability.discount:
        cost -= Cost(energy=ability.discount.number(ctx))
    return cost


def extra_cost(ctx: Context, extra: str | None) -> Cost:
    ability = play_ability(ctx.this)
    if extra == "repeat" and isinstance(ability, Play):
        return resources.cost_in(ability.repeat, ctx)
    return ACCELERATE if extra == "accelerate" else Cost()


def split_for_repeat(ctx: Context, names: Sequence[Name]) -> tuple[Sequence[Name], Sequence[Name]]:
    """Names beyond what one execution takes are for the second."""
    if not ctx.this.has("repeat"):
        return names, ()
    size = sum(slot.bounds(ctx)[1] for slot in play_ability(ctx.this).slots)
    return names[:size], names[size:]


def _card(game: Board, item: ChainItem) -> None:
    ctx, ability, player = item.ctx, item.instructions, item.controller
    first, second = split_for_repeat(ctx, item.terms.targets)
    item.terms = replace(item.terms, extra=_choose_extra(game, item) or ("repeat" if second else None))
    for refusal in choosing.refusals(ability, ctx, first):
        raise Refused(refusal)
    if item.card.is_a("unit") and item.terms.place is None:
        item.terms = replace(item.terms, place=_choose_location(game, item.card))
    item.repeats = [ctx.copy()] if item.terms.extra == "repeat" else []
    chosen = choosing.choose(ability, ctx, first)
    for again in item.repeats:
        chosen += choosing.choose(ability, again, second)

    cost = card_cost(ctx, item.terms)
    deflect = _affordable_deflect(game, item, cost, chosen)
    if item.terms.extra:
        game.note(f"{player} adds the {item.terms.extra.title()} cost of {item.card}.", item.terms.extra, "choice")
    resources.pay(game, player, cost)
    resources.pay(game, player, deflect, "Deflect", "deflect")
    extra_steps = ability.repeat if item.repeats and isinstance(ability, Play) else []
    run_steps([step for step in (*ability.costs(), *extra_steps) if not isinstance(step.verb, Pay)], ctx)
    game.announce(Event("finalize", item.card, player=player))
    choosing.announce_chosen(ctx, chosen)


def _choose_extra(game: Board, item: ChainItem) -> str | None:
    """The optional additional cost that the player pays, if any."""
    for extra in ("accelerate", "repeat"):
        if item.card.has(extra):
            used = game.ask.take("uses", item.controller, lambda answer: answer.names[0].among([item.card]))
            return extra if used else item.terms.extra
    return None


def _choose_location(game: Board, unit: Card) -> Card:
    player = unit.controller
    held = [each for each in game.battlefields if each.holder is player and movement.has_room(game, unit, each)]
    place = game.ask.one(player, ["base", *held], f"where {unit} enters")
    return place if isinstance(place, Card) else player.hero


def _activated(game: Board, item: ChainItem) -> None:
    chosen = choosing.choose(item.instructions, item.ctx, item.terms.targets)
    _pay_for_ability(game, item, chosen, item.instructions)
    item.instructions.count_use(item.ctx)


def _trigger(game: Board, item: ChainItem) -> None:
    ctx, ability, player = item.ctx, item.instructions, item.controller
    assert isinstance(ability, Reacting)
    up_front = game.edition.triggers_pay_up_front
    if up_front and first_impossible(ability.costs(), ctx):
        raise Refused(Refusal("its cost cannot be paid", "trigger-cost"))
    if up_front and ability.optional and not game.ask.may(player, item.printed_on):
        raise Refused(Refusal("it is declined", "trigger-optional"))
    if next(targeting.refusals(ability.slots, ctx, ()), None):
        raise Refused(Refusal("it has no legal target", "trigger-no-target"))
    chosen = choosing.choose(ability, ctx)
    owes_deflect = +resources.deflect_cost(game, player, chosen)
    if (
        owes_deflect
        and not ability.optional
        and game.ask.take("declines", player, lambda a: a.names[0].among([ctx.printed_on]))
    ):
        raise Refused(Refusal(f"{player} declines to pay for Deflect", "trigger-unpaid"))
    _pay_for_ability(game, item, chosen, ability if up_front else None)


def _pay_for_ability(game: Board, item: ChainItem, chosen: list[Card], due: Instructions | None) -> None:
    """Pay for Deflect, and the costs of `due`."""
    ctx, steps = item.ctx, due.costs() if due else ()
    deflect = _affordable_deflect(game, item, resources.cost_in(steps, ctx), chosen)
    if steps and item.kind == "trigger":
        game.note(f"The cost of {item} is paid now, to finalize it.", "trigger-cost", "finalize")
    resources.pay(game, item.controller, deflect, "Deflect", "deflect")
    run_steps(steps, ctx)
    choosing.announce_chosen(ctx, chosen)


def _affordable_deflect(game: Board, item: ChainItem, cost: Cost, chosen: list[Card]) -> Cost:
    """What Deflect adds to `cost`. Raises `Refused` unless the player can pay both."""
    player = item.controller
    deflect = resources.deflect_cost(game, player, chosen)
    refusal = resources.shortfall(game, player, cost, item) or resources.shortfall(
        game, player, cost + deflect, f"with Deflect, {item}", "deflect"
    )
    if refusal:
        raise Refused(refusal)
    return deflect
