"""Proposing a combat (601), and what forbids or compels it (600)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from engine.games.wow import combat, links, resources
from engine.games.wow.board import Board
from engine.games.wow.characters import NEWCOMER, is_character
from engine.games.wow.combat_rules import Forbid, Lure
from engine.games.wow.steps import Step
from engine.games.wow.words import Sabotage
from engine.kernel.abilities import Ability, Context, Outcome
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import listed

A = TypeVar("A", bound=Ability)


def propose(game: Board, player: Player, attacker: Card, defender: Card) -> Action:
    def refusals() -> Iterator[Refusal]:
        yield from links.outside_own_action_phase(game, player, "propose a combat", "proposing")
        yield from _illegalities(game, player, attacker, defender)
        yield from resources.shortfall(game, player, _price(game, attacker, defender))

    def perform() -> None:
        ctx = Context(game, attacker, player, bound={"proposed": Outcome((attacker, defender))})
        attack = f"{attacker} attacking {defender}"
        game.chain.append(Item("proposal", ctx, label=f"Proposal: {attack}"))
        game.note(f"{player} proposes a combat: {attack}.", "proposing", "propose")
        if price := _price(game, attacker, defender):
            game.note(f"This attack costs {price}.", "attack-costs")
            resources.pay(game, player, price)
        game.announce(Event("propose", defender, attacker, player))

    return Action(refusals, perform)


def _illegalities(game: Board, player: Player, attacker: Card, defender: Card) -> Iterator[Refusal]:
    """What is checked both as a combat is proposed and as the proposal resolves."""
    yield from _cannot_attack(game, player, attacker)
    yield from _cannot_be_attacked(game, player, attacker, defender)
    lures = [
        (lure.lure, ctx) for lure, ctx in _working(game, Lure) if lure.applies(ctx) and lure.lure.binds(ctx, attacker)
    ]
    if lures:
        able = (card for card in game.cards("play") if not any(_cannot_be_attacked(game, player, attacker, card)))
        baits = [card for card in able if any(lure.names(ctx, card) for lure, ctx in lures)]
        if baits and defender not in baits:
            yield Refusal(f"{attacker} can attack only {listed(baits, 'or')}", "only-if-able")


def _cannot_attack(game: Board, player: Player, attacker: Card) -> Iterator[Refusal]:
    if not is_character(attacker) or attacker.controller is not player:
        yield Refusal(f"{attacker} is not a hero or ally in {player}'s party", "attackers")
    if attacker.is_a("totem"):
        yield Refusal(f"{attacker} is a Totem, and Totems cannot attack", "totems")
    if attacker.is_a("mount"):
        yield Refusal(f"{attacker} is a Mount", "mounts")
    if attacker.exhausted:
        yield Refusal(f"{attacker} is exhausted", "attackers")
    if attacker.flag("cannot attack"):
        yield Refusal(f"{attacker} cannot attack", "attackers")
    if NEWCOMER in attacker.states and not attacker.has("ferocity"):
        yield Refusal(f"{attacker} has not been in {player}'s party since this turn began", "new-allies")
    for kind in ("attack", "exhaust"):
        yield from game.restrictions(Event(kind, attacker, player=player), f"{attacker} from attacking")


def _cannot_be_attacked(game: Board, player: Player, attacker: Card, defender: Card) -> Iterator[Refusal]:
    proposal = Event("propose", defender, attacker, player)
    if not (is_character(defender) or _can_sabotage(game, attacker, defender)) or defender.controller is player:
        yield Refusal(f"{defender} is not an opposing character in play", "defenders")
    if defender.is_a("mount"):
        yield Refusal(f"{defender} is a Mount", "mounts")
    if defender.has("elusive") and not game.permit(proposal):
        yield Refusal(f"{defender} is elusive", "defenders")
    yield from game.restrictions(proposal, f"{attacker} from attacking {defender}")


def _can_sabotage(game: Board, attacker: Card, card: Card) -> bool:
    powers = ((power, ctx) for power, ctx in _working(game, Sabotage) if ctx.this is attacker)
    is_in_play = card.zone in game.play_zones and not card.gone
    return is_in_play and any(power.sabotage.matches(ctx, card) for power, ctx in powers)


def _working(game: Board, kind: type[A]) -> Iterator[tuple[A, Context]]:
    for source in game.world.sources(kind):
        assert isinstance(source.ability, kind)
        yield source.ability, source.context(game)


def _price(game: Board, attacker: Card, defender: Card) -> int:
    return sum(ban.unless_paid or 0 for ban, ctx in _working(game, Forbid) if ban.covers(ctx, attacker, defender))


def resolve(game: Board, item: Item) -> None:
    attacker, defender = item.ctx.bound["proposed"].cards
    if refusal := next(_illegalities(game, item.controller, attacker, defender), None):
        links.interrupt(game, item, f"The proposal is interrupted: {refusal.reason}.", "proposal-recheck")
    else:
        combat.combat_step(game, attacker, defender)


def owed_attacks(game: Board, player: Player) -> list[tuple[Card, Card]]:
    """The proposals that keep `player` from passing. One that has a cost is never owed (600.3)."""
    if game.step is not Step.ACTION or game.chain or player is not game.turn_player:
        return []
    return [
        (attacker, defender)
        for attacker in game.cards("play")
        if attacker.flag("must attack")
        for defender in game.cards("play")
        if not any(_illegalities(game, player, attacker, defender)) and not _price(game, attacker, defender)
    ]


def compel(game: Board, player: Player) -> bool:
    """A player who would pass while owing an attack proposes it instead. True if they did."""
    owed = owed_attacks(game, player)
    if not owed:
        return False
    attacker = game.ask.one(player, list(dict.fromkeys(attacker for attacker, _ in owed)), "an attacker")
    game.note(f"{player} cannot pass, because {attacker} must attack.", "must-attack")
    defender = game.ask.one(player, [defender for each, defender in owed if each is attacker], "a defender")
    propose(game, player, attacker, defender).perform()
    return True
