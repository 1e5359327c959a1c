"""Proposing a combat (601), and what forbids or compels it (600)."""

from __future__ import annotations

from collections.abc import Iterator

from engine.games.wow import combat, links, resources
from engine.games.wow.board import Board
from engine.games.wow.characters import NEWCOMER, is_character
from engine.games.wow.steps import Step
from engine.games.wow.words import Forbid
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.objects import Card, Player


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

    return Action(refusals, perform)


def _illegalities(game: Board, player: Player, attacker: Card, defender: Card) -> Iterator[Refusal]:
    """What is checked both as a combat is proposed and as the proposal resolves."""
    if not is_character(attacker) or attacker.controller is not player:
        yield Refusal(f"{attacker} is not a hero or ally in {player}'s party", "attackers")
    if attacker.is_a("totem"):
        yield Refusal(f"{attacker} is a Totem, and Totems cannot attack", "totems")
    if attacker.exhausted:
        yield Refusal(f"{attacker} is exhausted", "attackers")
    if attacker.flag("cannot attack"):
        yield Refusal(f"{attacker} cannot attack", "attackers")
    if NEWCOMER in attacker.states and not attacker.has("ferocity"):
        yield Refusal(f"{attacker} has not been in {player}'s party since this turn began", "new-allies")
    if not is_character(defender) or defender.controller is player:
        yield Refusal(f"{defender} is not an opposing character in play", "defenders")
    if defender.has("elusive"):
        yield Refusal(f"{defender} is elusive", "defenders")
    for ban, source in _bans(game, attacker, defender):
        if ban.unless_paid is None:
            yield Refusal(f"{source} stops {attacker} from attacking {defender}", "defenders")


def _bans(game: Board, attacker: Card, defender: Card) -> Iterator[tuple[Forbid, Card]]:
    for source in game.world.sources(Forbid):
        ctx = source.context(game)
        if isinstance(source.ability, Forbid) and source.ability.covers(ctx, attacker, defender):
            yield source.ability, ctx.printed_on


def _price(game: Board, attacker: Card, defender: Card) -> int:
    return sum(ban.unless_paid or 0 for ban, _ in _bans(game, attacker, defender))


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


def pass_priority(game: Board, player: Player) -> Action:
    def refusals() -> Iterator[Refusal]:
        for attacker, _ in owed_attacks(game, player):
            yield Refusal(f"{attacker} must attack", "must-attack")

    def perform() -> None:
        game.has_passed = True
        game.note(f"{player} passes.", "priority", "pass")

    return Action(refusals, perform)
