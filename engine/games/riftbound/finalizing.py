"""Finalizing a pending item: choices, then the total cost, then payment."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.games.riftbound import choosing, entering, paying, purchase, resources
from engine.games.riftbound.abilities import OptionalCost
from engine.games.riftbound.board import Board, battlefield_or_base
from engine.games.riftbound.items import DESTINATION, LEAVES_TO, ChainItem, Terms, asks_or_costs
from engine.games.riftbound.purchase import Purchase
from engine.games.riftbound.resources import Cost
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal, Refused
from engine.kernel.choices import Asked
from engine.kernel.events import Event
from engine.kernel.objects import Card
from engine.script.abilities import Reacting, play_ability
from engine.script.bills import concerning
from engine.script.syntax import run_steps
from engine.script.verbs.players import can_pay, split_costs


def finalize(game: Board, item: ChainItem) -> None:
    """Raises `Refused` if the item cannot be finalized."""
    {"card": _card, "activated": _activated, "trigger": _trigger}[item.kind](game, item)
    item.pending = False


def _paid_places(ctx: Context, terms: Terms) -> dict[Card, str]:
    """The battlefields to which an optional cost leads, with what that cost is called."""
    offers = concerning(OptionalCost, ctx, ctx.this) if terms.places is None else []
    return {place: offer.called for offer, theirs in offers if offer.to for place in offer.to.select(theirs)}


def _going_to(game: Board, ctx: Context, place: Card, terms: Terms) -> Terms:
    """With the optional cost that leads there, if nothing else does."""
    called = _paid_places(ctx, terms).get(place)
    if not called or not entering.refusal(game, ctx.you, ctx.this, place, terms):
        return terms
    return replace(terms, costs=list(dict.fromkeys([*terms.costs, called])), further_places=[place])


def _obstacles(game: Board, ctx: Context, terms: Terms, was_tried: bool = False) -> dict[Card | None, Refusal | None]:
    """For each place that the card might be played to (None for a spell), why it cannot be."""

    def of_purchase(place: Card | None, terms: Terms = terms) -> Refusal | None:
        trial = ctx.copy()
        trial.bound[DESTINATION] = Outcome((place,) if place else ())
        return next(purchase.of_card(trial, terms).refusals(tries_ways=bool(place) or not was_tried), None)

    if ctx.this.is_a("spell"):
        return {None: of_purchase(None)}
    places = entering.candidates(game, ctx.you, terms)
    if play_ability(ctx.this).costs() or _paid_places(ctx, terms):  # Only these can depend on the place.
        ways = {place: _going_to(game, ctx, place, terms) for place in places}
        return {
            place: entering.refusal(game, ctx.you, ctx.this, place, way) or of_purchase(place, way)
            for place, way in ways.items()
        }
    anywhere = of_purchase(None)
    return {place: entering.refusal(game, ctx.you, ctx.this, place, terms) or anywhere for place in places}


def card_refusals(game: Board, ctx: Context, terms: Terms) -> Iterator[Refusal]:
    reasons = _obstacles(game, ctx, terms).values()
    if all(reasons):
        yield next(filter(None, reasons), Refusal(f"there is nowhere to play {ctx.this}", "unit-location"))


def _card(game: Board, item: ChainItem) -> None:
    ctx, player, card = item.ctx, item.controller, item.card
    places = [place for place, refusal in _obstacles(game, ctx, item.terms, item.was_tried).items() if not refusal]
    if not places:
        raise Refused(next(card_refusals(game, ctx, item.terms)))
    if not card.is_a("spell"):
        options = [battlefield_or_base(place) or "base" for place in places]
        is_open = card.is_a("unit") and not item.terms.place and (item.terms.places is None or options[1:])
        picked = game.ask.one(player, options, f"where {card} enters") if is_open or options[1:] else options[0]
        place = picked if isinstance(picked, Card) else player.hero
        way = _going_to(game, ctx, place, item.terms)
        if way.costs != item.terms.costs:  # Going there has answered the offer.
            game.ask.take("uses", player, lambda answer: answer.names[0].among([place, card]))
        item.terms = replace(way, place=place)
        ctx.bound[DESTINATION] = Outcome((place,))
    buying = purchase.of_card(ctx, item.terms)
    chosen = _buy(item, buying)
    for place, called in _paid_places(ctx, item.terms).items():
        if buying.times_taken(called):
            item.terms = replace(item.terms, place=place)
    if buying.times_taken("flow") or item.terms.recycled:
        card.notes[LEAVES_TO] = "deck" if item.terms.recycled else "banishment"
    game.happen(Event("finalize", card, player=player))
    choosing.announce_chosen(ctx, chosen)


def _buy(item: ChainItem, buying: Purchase) -> list[Card]:
    buying.declare()
    first, *later = buying.executions(item.ctx, buying.way)
    item.repeats = [item.ctx.copy() for _ in later]
    chosen: list[Card] = []
    for ctx, names in zip((item.ctx, *item.repeats), (first, *later), strict=True):
        ctx.surcharge_refusal = partial(buying.surcharge_refusal, earlier=chosen)
        chosen += choosing.choose(item.instructions, ctx, names)
        ctx.surcharge_refusal = None
    buying.settle(chosen)
    for ctx in item.repeats:  # Each execution can read what was paid.
        ctx.bound = item.ctx.bound | ctx.bound
    return chosen


def _activated(game: Board, item: ChainItem) -> None:
    chosen = _buy(item, Purchase(item.instructions, item.ctx, targets=item.terms.targets))
    game.announce(Event("activation", item.card, player=item.controller))
    choosing.announce_chosen(item.ctx, chosen)


def _trigger(game: Board, item: ChainItem) -> None:
    """Deflect rules out no target here: its player may choose that unit, and then not pay."""
    ctx, ability, player = item.ctx, item.instructions, item.controller
    assert isinstance(ability, Reacting)
    up_front = asks_or_costs(ability) and game.edition.triggers_pay_up_front
    steps = ability.costs() if up_front else ()
    if not can_pay(steps, ctx):
        _withdraw_if_optional(game, item, ability)
        raise Refused(Refusal("its cost cannot be paid", "trigger-cost"))
    if up_front and ability.optional and not game.ask.may(player, item.printed_on):
        _withdraw_if_optional(game, item, ability)
        raise Refused(Refusal("it is declined", "trigger-optional"))
    if any(ability.target_refusals(ctx)):
        raise Refused(Refusal("it has no legal target", "trigger-no-target"))
    chosen = choosing.choose(ability, ctx)
    price, others = split_costs(steps, ctx)
    deflect = +resources.deflect_cost(game, player, chosen, ctx.this)
    if deflect and (refusal := paying.shortfall(game, player, price + deflect, f"with Deflect, {item}", "deflect")):
        raise Refused(refusal)
    is_unasked = deflect or (steps and not ability.optional)
    if is_unasked and _declines_to_pay(game, item):
        raise Refused(Refusal(f"{player} declines to pay {'for Deflect' if deflect else 'its cost'}", "trigger-unpaid"))
    if steps:
        game.note(f"The cost of {item} is paid now, to finalize it.", "trigger-cost", "finalize")
    _pay(game, item, price, deflect)
    run_steps(others, ctx)
    choosing.announce_chosen(ctx, chosen)


def _pay(game: Board, item: ChainItem, price: Cost, deflect: Cost) -> None:
    purpose = (f"{item} and " if +price else "") + "Deflect" if deflect else ""
    paying.pay(game, item.controller, price + deflect, purpose, "deflect" if deflect else "cost")


def _withdraw_if_optional(game: Board, item: ChainItem, ability: Reacting) -> None:
    """One that is not taken up has never triggered, and so has not used up its limit."""
    if ability.optional:
        game.uncount_trigger(item)
        if "is extra" not in item.data:
            ability.count_use(item.ctx, -1)


def _declines_to_pay(game: Board, item: ChainItem) -> bool:
    """Unlike an optional effect, it is paid for unless the example says otherwise."""
    ask, player, card = game.ask, item.controller, item.printed_on
    assert isinstance(item.ability, Reacting)
    if ask.has_answered(player, card) and not item.ability.optional:
        return not ask.may(player, card, f"pays for {item}")
    ask.asked.append(Asked("uses", player, [card]))
    return ask.unprompted(f"{player} declines to pay for {item}")
