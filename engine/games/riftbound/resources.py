"""Energy and Power: the rune pool, and the runes that fill it as a cost is paid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from engine.games.riftbound.board import Board
from engine.games.riftbound.items import Terms
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.objects import Card, Player
from engine.names import counted, listed
from engine.script.syntax import Step
from engine.script.verbs.players import Pay

RESOURCES = ("energy", "power")
RUNES_CHANNELED = 2
Cost = Counter[str]


def runes(game: Board, player: Player, resource: str) -> list[Card]:
    """Those that can add the resource. Exhausted ones come first, since recycling them wastes nothing."""
    own = [card for card in game.zones["play"] if "rune" in card.definition.types and card.controller is player]
    ready = [rune for rune in own if not rune.exhausted]
    return ready if resource == "energy" else [rune for rune in own if rune.exhausted] + ready


def available(game: Board, player: Player, resource: str) -> int | None:
    pool = game.amount(player, resource)
    return pool if pool is None or resource not in RESOURCES else pool + len(runes(game, player, resource))


def fill_pool(game: Board, player: Player, resource: str, needed: int) -> None:
    """Use runes for whatever the pool lacks."""
    pool = game.amount(player, resource)
    if pool is None or pool >= needed or resource not in RESOURCES:
        return
    used = runes(game, player, resource)[: needed - pool]
    for rune in used:
        if resource == "energy":
            rune.states.add("exhausted")
        else:
            game.move(rune, "rune deck")
    game.set_amount(player, resource, pool + len(used))
    verb = "exhausts" if resource == "energy" else "recycles"
    game.note(f"{player} {verb} {counted(len(used), 'rune')} for {resource}.", "runes", "add")


def channel(game: Board, player: Player) -> None:
    channeled = [game.move(rune, "play") for rune in game.top(player, RUNES_CHANNELED, "rune deck")]
    if channeled:
        game.note(f"{player} channels {counted(len(channeled), 'rune')}.", "channel", "channel")


def empty_pools(game: Board) -> None:
    for player in game.players:
        if unspent := Counter({name: game.amount(player, name) or 0 for name in RESOURCES}) + Counter():
            for name in unspent:
                game.set_amount(player, name, 0)
            game.note(f"{player}'s unspent {spelled(unspent)} is lost.", "pool-empties", "lose")


def base_cost(card: Card, terms: Terms) -> Cost:
    printed = {"energy": card.stat("cost") or 0, "power": card.stat("power") or 0}
    return Counter({name: amount for name, amount in printed.items() if name not in terms.ignored})


def cost_in(steps: Sequence[Step], ctx: Context) -> Cost:
    """The Energy and Power among an ability's costs."""
    total: Cost = Counter()
    for step in steps:
        if isinstance(step.verb, Pay) and step.applies(ctx):
            total.update({name: value.number(ctx) for name, value in step.verb.pools.items()})
    return total


def deflect(player: Player, card: Card) -> int:
    """The Power that `player` owes for choosing `card` once."""
    return card.look.keywords.get("deflect", 0) if card.controller is not player and card.zone == "play" else 0


def deflect_cost(game: Board, player: Player, chosen: Sequence[Card]) -> Cost:
    choices = chosen if game.edition.deflects_each_choice else dict.fromkeys(chosen)
    return Counter(power=sum(deflect(player, card) for card in choices))


def shortfall(game: Board, player: Player, cost: Cost, what: object, rule: str = "cost") -> Refusal | None:
    for name, amount in cost.items():
        if not game.can_pay(player, name, amount):
            has = available(game, player, name)
            return Refusal(f"{what} costs {amount} {name}, and {player} has {has}", rule)
    return None


def pay(game: Board, player: Player, cost: Cost, purpose: str = "", rule: str = "cost") -> None:
    # Energy first: a rune that is exhausted for Energy can still be recycled for Power.
    for name in sorted(+cost):
        fill_pool(game, player, name, cost[name])
        if (pool := game.amount(player, name)) is not None:
            game.set_amount(player, name, pool - cost[name])
    if +cost:
        game.note(f"{player} pays {spelled(cost)}{purpose and f' for {purpose}'}.", rule, "pay")


def spelled(cost: Cost) -> str:
    return listed(f"{cost[name]} {name}" for name in sorted(+cost))
