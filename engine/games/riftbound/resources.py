"""Energy and Power: their kinds, the rune pool, and what Deflect asks for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from engine.games.riftbound.board import Board
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import counted, listed

RESOURCES = ("energy", "power")
DOMAINS = ("fury", "calm", "mind", "body", "chaos", "order")
OWN_POWER = "own power"
RUNES_CHANNELED = 2

# Power is `power` (of any domain), `fury power`, or `fury or calm power`.
Cost = Counter[str]


def power_of(card: Card) -> str:
    """The kind of Power that matches a card's domains."""
    types = card.look.types
    return f"{' or '.join([domain for domain in DOMAINS if domain in types])} power".strip()


def priced(card: Card, amounts: Mapping[str, int]) -> Cost:
    price: Cost = Counter()
    for name, amount in amounts.items():
        price[power_of(card) if name == OWN_POWER else name] += amount
    return price


def pool_of(kind: str) -> str:
    return "power" if kind.endswith("power") else kind


def pays_for(have: str, need: str) -> bool:
    if pool_of(have) != "power" or pool_of(need) != "power":
        return have == need
    return "power" in (have, need) or any(domain in have and domain in need for domain in DOMAINS)


def lacking(cost: Cost, stock: Cost) -> int:
    """How much of a cost is left when the stock is put to its best use, by Hall's theorem."""
    groups = (group for size in range(len(cost) + 1) for group in combinations(cost, size))
    return max(
        sum(cost[need] for need in group)
        - sum(amount for have, amount in stock.items() if any(pays_for(have, need) for need in group))
        for group in groups
    )


def discount(price: Cost, name: str, amount: int) -> None:
    """Power comes off where it is hardest to pay."""
    name = "power" if name == OWN_POWER else name
    for kind in sorted(price, key=lambda kind: (kind == "power", len(kind.split()))):
        if pays_for(name, kind):
            taken = min(amount, price[kind])
            price[kind] -= taken
            amount -= taken


def runes(game: Board, player: Player, resource: str) -> list[Card]:
    """Those that can add the resource. Exhausted ones come first, since recycling them wastes nothing."""
    own = [card for card in game.zones["play"] if "rune" in card.definition.types and card.controller is player]
    ready = [rune for rune in own if not rune.exhausted]
    return ready if resource == "energy" else [rune for rune in own if rune.exhausted] + ready


def floating(game: Board, player: Player, name: str) -> int:
    own = (each for each in game.records.floating if each.player is player)
    return sum(each.amount for each in own if name in (each.kind, pool_of(each.kind)))


def available(game: Board, player: Player, resource: str) -> int | None:
    pool = game.amount(player, resource)
    return pool if pool is None or resource not in RESOURCES else pool + len(runes(game, player, resource))


def channel(game: Board, player: Player, count: int = RUNES_CHANNELED, exhausted: bool = False) -> list[Card]:
    with game.simultaneously:
        channeled = [game.move(rune, "play") for rune in game.top(player, count, "rune deck")]
        for rune in channeled if exhausted else ():
            rune.states.add("exhausted")
        if channeled:
            told = f"{player} channels {counted(len(channeled), 'rune')}{' exhausted' * exhausted}."
            game.note(told, "channel" if game.phase == "Channel phase" else "channel-by-effect", "channel")
    return channeled


def empty_pools(game: Board) -> None:
    for player in game.players:
        if unspent := +Counter({name: game.amount(player, name) or 0 for name in RESOURCES}):
            game.records.floating = [each for each in game.records.floating if each.player is not player]
            player.amounts.update(dict.fromkeys(unspent, 0))
            game.note(f"{player}'s unspent {spelled(unspent)} is lost.", "pool-empties", "lose")


def deflect(player: Player, card: Card) -> int:
    """The Power that `player` owes for choosing `card` once."""
    return card.look.keywords.get("deflect", 0) if card.controller is not player and card.zone == "play" else 0


def deflect_cost(game: Board, player: Player, chosen: Sequence[Card], source: Card | None = None) -> Cost:
    if not (owed := [card for card in chosen if deflect(player, card)]):
        return Counter()
    if len(owed) > 1 and not game.edition.deflects_each_choice:
        owed = list(dict.fromkeys(owed))
    heeded = (card for card in owed if not game.permit(Event("ignore deflect", card, source, player, place=card.at)))
    return Counter(power=sum(deflect(player, card) for card in heeded))


def spelled(cost: Cost) -> str:
    return listed(f"{cost[name]} {'XP' if name == 'xp' else name}" for name in sorted(+cost))
