"""Combat: how it opens, its damage step and its resolution step."""

from __future__ import annotations

from engine.games.riftbound import chain, killing, movement, scoring
from engine.games.riftbound.assignment import Assigning
from engine.games.riftbound.board import HARMLESS, IMMUNE, Board, Combat, Showdown
from engine.games.riftbound.cleanup import DESIGNATIONS, designate
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player


def open_combat(game: Board, showdown: Showdown) -> None:
    """Whoever contested the battlefield attacks, whoever's turn it is and whoever caused the move."""
    battlefield = showdown.battlefield
    attacker = game.contested[battlefield]
    defender = next(player for player in game.players_at(battlefield) if player is not attacker)
    showdown.combat = Combat(attacker, defender)
    game.note(f"Combat begins at {battlefield}: {attacker} contested it, so {attacker} attacks.", "attacker", "combat")
    with game.simultaneously:
        game.announce(Event("combat begins", battlefield, player=attacker, place=battlefield))
        designate(game, opening=True)
    chain.resolve_all(game)


def damage_step(game: Board, showdown: Showdown, combat: Combat) -> None:
    showdown.step = "damage"
    attackers = game.units_at(showdown.battlefield, combat.attacker)
    defenders = game.units_at(showdown.battlefield, combat.defender)
    if not attackers or not defenders:
        game.note("One side has no unit left here, so there is no combat damage.", "damage-step")
        return
    game.happen(
        *_assigned(game, combat.attacker, attackers, defenders),
        *_assigned(game, combat.defender, defenders, attackers),
    )


def _assigned(game: Board, player: Player, own: list[Card], enemies: list[Card]) -> list[Event]:
    stunned = [unit for unit in own if "stunned" in unit.states]
    for unit in stunned:
        game.note(f"{unit} is stunned, so it deals no combat damage.", "stunned")
    total = sum(game.might(unit) for unit in own if unit not in stunned and not unit.flag(HARMLESS))
    if not total:
        return []
    for unit in enemies if len(enemies) > 1 else ():
        if unit.flag(IMMUNE):
            game.note(f"{unit} cannot be dealt damage, so none has to be assigned to it.", "assign-immune")
    source, tags = own[0] if len(own) == 1 else None, frozenset({"combat"})
    assigning = Assigning(game, player, total, enemies)
    assignment = assigning.decide()
    if game.combat:
        excess = (assignment.get(unit, 0) - lethal for unit, lethal in assigning.lethal.items())
        game.combat.excess[player] = sum(amount for amount in excess if amount > 0)
    return [
        Event("damage", unit, source, player, amount, tags, commit=game.deal_damage)
        for unit, amount in assignment.items()
        if amount
    ]


def resolution_step(game: Board, showdown: Showdown, combat: Combat) -> None:
    showdown.step = "resolution"
    if game.edition.heals_after_conquer:
        _resolve_then_heal(game, showdown, combat)
    else:
        _combat_cleanup(game, showdown, combat)
        if game.edition.result_in_cleanup:
            _determine_result(game, showdown, combat)
            chain.resolve_all(game)
        else:
            chain.resolve_all(game)
            _determine_result(game, showdown, combat)
        scoring.establish_control(game, showdown.battlefield, "control-after-combat")
        chain.resolve_all(game)
    _end_designations(game, combat)
    took_part = [unit for unit in game.units() if unit in combat.seen]
    scoring.announce_at(game, "combat ends", showdown.battlefield, combat.attacker, took_part)


def _determine_result(game: Board, showdown: Showdown, combat: Combat) -> None:
    battlefield = showdown.battlefield
    present = game.players_at(battlefield)
    if combat.was_tied or len(present) != 1 or present[0] not in (combat.attacker, combat.defender):
        return
    winner = present[0]
    game.note(f"{winner} wins the combat.", "combat-result", "combat")
    with game.simultaneously:
        scoring.announce_at(game, "win combat", battlefield, winner, game.units_at(battlefield))
        loser = combat.defender if winner is combat.attacker else combat.attacker
        scoring.announce_at(game, "lose combat", battlefield, loser, [])
    if game.chain:
        chain.resolve_all(game)


def _combat_cleanup(game: Board, showdown: Showdown, combat: Combat) -> None:
    """Lethal damage is checked once. Deathknells stay pending until everything has healed."""
    killing.kill_lethally_damaged(game)
    killing.heal_all(game, "combat-heal")
    _recall_attackers(game, showdown, combat)
    if game.edition.designations_end_in_cleanup:
        _end_designations(game, combat)


def _resolve_then_heal(game: Board, showdown: Showdown, combat: Combat) -> None:
    """Before there was a combat cleanup, each chain resolved with combat damage still marked."""
    killing.kill_lethally_damaged(game)
    chain.resolve_all(game)
    _recall_attackers(game, showdown, combat)
    _determine_result(game, showdown, combat)
    scoring.establish_control(game, showdown.battlefield, "control-after-combat")
    if game.chain:
        chain.resolve_all(game)
    killing.heal_all(game, "combat-heal")


def _recall_attackers(game: Board, showdown: Showdown, combat: Combat) -> None:
    battlefield = showdown.battlefield
    if game.units_at(battlefield, combat.defender) and game.units_at(battlefield, combat.attacker):
        combat.was_tied = True
        if game.happen(Event("tie", battlefield, player=combat.attacker, place=battlefield)):
            movement.recall(game, game.units_at(battlefield, combat.attacker), "attackers-recalled")


def _end_designations(game: Board, combat: Combat) -> None:
    if combat.designating:
        combat.designating = False
        for unit in game.units():
            unit.states -= DESIGNATIONS
        game.expire("this combat")
        game.note("No unit is an attacker or a defender any longer.", "designations-end", "designation")
