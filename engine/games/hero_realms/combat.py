"""Spending combat: a player's attacks, the guards in their way, and the Master's villainous attack."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from engine.games.hero_realms import areas
from engine.games.hero_realms.board import BY_DAMAGE, Board, can_be_stunned
from engine.games.hero_realms.phases import timing_refusals
from engine.games.hero_realms.vocabulary import GOLD_AS_COMBAT
from engine.games.hero_realms.wording import told
from engine.kernel.actions import Action, Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player


def defense_left(card: Card) -> int:
    """What it takes to stun a card, after this turn's damage."""
    return max(0, (card.stat("defense") or 0) - card.damage)


def _is_prepared_guard(card: Card) -> bool:
    return card.has("guard") and not card.exhausted and can_be_stunned(card)


def guard_refusal(game: Board, card: Card, out_of_the_way: Collection[Card] = ()) -> Refusal | None:
    """A prepared guard shields whatever of its side, in its area, is not a guard."""
    area = areas.area_of(card)
    guards = [
        each
        for each in game.in_play(card.controller)
        if _is_prepared_guard(each) and areas.area_of(each) is area and each not in out_of_the_way
    ]
    if guards and not card.has("guard"):
        return Refusal(f"{card} is protected by {told(guards)}", "guards")
    return None


def _combat_to_stun(game: Board, player: Player, card: Card) -> int:
    is_doubled = card.has("unaware") and player in areas.nearby(game, areas.area_of(card))
    return (defense_left(card) + 1) // 2 if is_doubled else defense_left(card)


def _combat_of(player: Player) -> int:
    return player.amounts["combat"] + (player.amounts["gold"] if player.hero.flag(GOLD_AS_COMBAT) else 0)


def attack(game: Board, player: Player, target: Card, amount: int | None = None) -> Action:
    """Without an `amount`, spend just enough to stun a champion or minion, or everything on a player or the Master."""

    def price() -> int:
        if amount is not None:
            return amount
        return _combat_of(player) if target.is_hero else _combat_to_stun(game, player, target)

    def refusals() -> Iterator[Refusal]:
        yield from timing_refusals(game, player)
        if not target.is_hero and not can_be_stunned(target):
            yield Refusal(f"{target} is not a champion or minion in play", "attack")
        if game.are_friends(player, target.controller):
            yield Refusal(f"{target} is on {player}'s own side", "friends-and-enemies")
        if target.owner.defeated:
            yield Refusal(f"{target.owner} is already defeated", "defeat")
        if refusal := areas.reach_refusal(game, player, target) or guard_refusal(game, target):
            yield refusal
        yield from game.restrictions(Event("attack", target, player=player), f"{player} from attacking {target}")
        if target.is_hero and not _combat_of(player):
            yield Refusal(f"{player} has no combat", "attack")
        if price() > _combat_of(player):
            yield Refusal(f"{player} has {_combat_of(player)} combat, and {target} takes {price()}", "attack")

    def perform() -> None:
        spent = price()
        if (lacking := spent - player.amounts["combat"]) > 0:
            player.amounts["gold"] -= lacking
            player.amounts["combat"] += lacking
            game.note(f"{player} spends {lacking} gold as combat.", "attack")
        game.announce(Event("attack", target, player=player, amount=spent))
        _spend(game, player, target, spent, "attack")

    return Action(refusals, perform)


def _spend(game: Board, attacker: Player, target: Card, amount: int, rule: str) -> None:
    attacker.amounts["combat"] -= amount
    if target.is_hero or amount < _combat_to_stun(game, attacker, target):
        game.happen(game.damage(target, amount, attacker.hero, ["attack"]))
    else:
        game.stun([target], attacker, f"{attacker} spends {amount} combat to stun {{}}.", rule, by_damage=True)


def villainous_attack(game: Board, master: Player, player: Player) -> None:
    """The Master spends its whole pool on one player, and loses what it cannot spend."""
    rule, pool = "villainous-attack", master.amounts
    game.note(f"The Master makes a villainous attack on {player} with {pool['combat']} combat.", rule, "attack")
    for guard in game.in_play(player):
        if guard.has("guard") and guard.exhausted:
            game.note(f"{guard} is expended, so it protects nobody.", "expended-guards")

    _stun_from_the_highest(game, master, player, _is_prepared_guard)
    if guards := [card for card in game.in_play(player) if _is_prepared_guard(card)]:
        if pool["combat"]:
            game.note(f"The Master cannot get past {told(guards)}.", rule)
    else:
        if pool["combat"] < player.amounts["health"]:
            _stun_from_the_highest(game, master, player, can_be_stunned)
        if damage := min(pool["combat"], player.amounts["health"]):
            _spend(game, master, player.hero, damage, rule)
    empty_pool(game, master)


def _stun_from_the_highest(game: Board, master: Player, player: Player, fits: Callable[[Card], bool]) -> None:
    while True:
        combat = master.amounts["combat"]
        affordable = [card for card in game.in_play(player) if fits(card) and defense_left(card) <= combat]
        affordable = [
            card for card in affordable if not game.forbidder(Event("destroy", card, player=master, tags=BY_DAMAGE))
        ]
        if not affordable:
            return
        price = max(map(defense_left, affordable))
        tied = [card for card in affordable if defense_left(card) == price]
        count = min(len(tied), combat // price) if price else len(tied)
        game.count_event()
        for card in game.ask.some(player, tied, count, count, "what the Master stuns"):
            _spend(game, master, card, price, "villainous-attack")


def empty_pool(game: Board, master: Player) -> None:
    if lost := master.amounts["combat"]:
        master.amounts["combat"] = 0
        game.note(f"The Master loses the {lost} combat that it did not spend.", "combat-pool", "lose")
