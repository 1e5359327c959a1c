"""Paying Energy and Power: from the rune pool, then with runes, then with other Add abilities."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import product

from engine.errors import NotModelled
from engine.games.riftbound import adding, zones
from engine.games.riftbound.adding import Adder
from engine.games.riftbound.board import Board, Floating
from engine.games.riftbound.resources import RESOURCES, Cost, lacking, pool_of, power_of, runes, spelled
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import counted

_MOST_CONVERTED = 20


def spent_note(pool: str) -> str:
    return f"spent {pool}"


def _counted_part(player: Player, cost: Cost) -> Cost:
    """A pool that the example left unlimited pays for anything."""
    return Counter({kind: amount for kind, amount in cost.items() if amount > 0 and pool_of(kind) in player.amounts})


def _usable(game: Board, player: Player, purpose: Context | None) -> list[Floating]:
    return [each for each in game.records.floating if each.player is player and each.can_pay_for(purpose)]


def _pool(game: Board, player: Player, purpose: Context | None) -> Cost:
    stock = Counter(player.amounts)
    for each in _usable(game, player, purpose):
        stock[each.kind] += each.amount
    return stock


def _stock(game: Board, player: Player, purpose: Context | None) -> Cost:
    from_runes = Counter(map(power_of, runes(game, player, "power")))
    from_runes["energy"] = len(runes(game, player, "energy"))
    return _pool(game, player, purpose) + from_runes


def _suffices(game: Board, player: Player, due: Cost, stock: Cost, helpers: Sequence[Sequence[Adder]]) -> bool:
    # An ability that costs no resources can only help, so leaving it unused need not be tried.
    options = [[*ways, *([None] if any(way.price for way in ways) else [])] for ways in helpers]
    for plan in product(*options):
        game.exert(len(plan))
        used = [way for way in plan if way]
        cost = _counted_part(player, sum((way.price for way in used), due))
        if not lacking(cost, sum((way.gives for way in used), stock)):
            return True
    return False


def shortfall(
    game: Board, player: Player, cost: Cost, what: object, rule: str = "cost", purpose: Context | None = None
) -> Refusal | None:
    due = _counted_part(player, cost)
    if not due or not lacking(due, stock := _stock(game, player, purpose)):
        return None
    if _suffices(game, player, due, stock, adding.adders(game, player, purpose, min(due.total(), _MOST_CONVERTED))):
        return None
    for kind, amount in due.items():
        if short := lacking(Counter({kind: amount}), stock):
            is_domain = kind != pool_of(kind) and not lacking(Counter(power=amount), stock)
            reason = f"{what} costs {spelled(Counter({kind: amount}))}, and {player} has {amount - short}"
            return Refusal(reason, "power-domain" if is_domain else rule)
    return Refusal(f"{what} costs {spelled(due)}, which is more than {player} has", rule)


def pay(
    game: Board, player: Player, cost: Cost, purpose: str = "", rule: str = "cost", ctx: Context | None = None
) -> None:
    if due := _counted_part(player, cost):
        _use_add_abilities(game, player, due, ctx)
        _use_runes(game, player, due, ctx)
        _take_from_pool(game, player, due, ctx)
    if not +cost:
        return
    game.note(f"{player} pays {spelled(cost)}{purpose and f' for {purpose}'}.", rule, "pay")
    played = ctx.this if ctx and "paying to play" in ctx.bound else None
    for pool in (*RESOURCES, "xp"):
        if amount := sum(amount for kind, amount in cost.items() if pool_of(kind) == pool):
            if played:
                played.notes[spent_note(pool)] = amount
            game.announce(Event("spend", played, player=player, amount=amount, tags=frozenset({pool})))


def _use_add_abilities(game: Board, player: Player, due: Cost, purpose: Context | None) -> None:
    while short := lacking(due, stock := _stock(game, player, purpose)):
        helpers = adding.adders(game, player, purpose, min(due.total(), _MOST_CONVERTED))
        useful: dict[Card, Adder] = {}
        for ways in helpers:
            others = [each for each in helpers if each is not ways]
            for way in ways:
                after = stock + way.gives
                if lacking(due, after) < short and _suffices(game, player, due + way.price, after, others):
                    useful.setdefault(way.ctx.this, way)
        if not useful:
            raise NotModelled("this order of Add abilities within one payment (activate them first)")
        useful[game.ask.one(player, list(useful), "which Add ability to use")].use()


def _use_runes(game: Board, player: Player, due: Cost, purpose: Context | None) -> None:
    """Energy comes first from the runes that are then recycled for Power."""
    pool, recycled = _pool(game, player, purpose), list[Card]()
    power = Counter({kind: amount for kind, amount in due.items() if pool_of(kind) == "power"})
    while short := lacking(power, pool):
        spare = {power_of(rune): rune for rune in reversed(runes(game, player, "power")) if rune not in recycled}
        useful = [rune for kind, rune in spare.items() if lacking(power, pool + Counter([kind])) < short]
        recycled.append(game.ask.one(player, useful, "which rune to recycle"))
        pool[power_of(recycled[-1])] += 1
    ready = sorted(runes(game, player, "energy"), key=lambda rune: rune not in recycled)
    if exhausted := ready[: max(0, due["energy"] - pool["energy"])]:
        for rune in exhausted:
            rune.states.add("exhausted")
        player.amounts["energy"] += len(exhausted)
        game.note(f"{player} exhausts {counted(len(exhausted), 'rune')} for energy.", "runes", "add")
    if recycled:
        recycle_for_power(game, player, recycled)


def recycle_for_power(game: Board, player: Player, used: Sequence[Card]) -> None:
    for rune in used if "power" in player.amounts else ():
        game.records.floating.append(Floating(player, power_of(rune), 1, lambda _: True))
    zones.recycle(game, used, f"{player} recycles {counted(len(used), 'rune')} for power.", "runes")


def _take_from_pool(game: Board, player: Player, due: Cost, purpose: Context | None) -> None:
    """What could pay for the fewest other things goes first."""
    taken: Cost = Counter()

    def take(kind: str, amount: int) -> int:
        useful = lacking(due, taken) - lacking(due, taken + Counter({kind: amount}))
        taken[kind] += useful
        return useful

    for each in sorted(_usable(game, player, purpose), key=lambda each: each.can_pay_for(None)):
        each.amount -= take(each.kind, each.amount)
    for name, amount in player.amounts.items():
        player.amounts[name] -= take(name, amount)
    game.records.floating = [each for each in game.records.floating if each.amount]
