"""The cleanup, which follows every change and never interrupts a resolution."""

from __future__ import annotations

from engine.games.riftbound import killing, movement, scoring, zones
from engine.games.riftbound.board import Board
from engine.kernel.abilities import Triggered
from engine.kernel.events import Event
from engine.kernel.objects import Card
from engine.names import listed

DESIGNATIONS = frozenset({"attacking", "defending"})
_EVENTS = {"attacking": "attack", "defending": "defend"}


def cleanup(game: Board) -> None:
    """Repeats for as long as units die, since one death can bring on the next."""
    while True:
        scoring.check_victory(game)
        designate(game)
        _notice_might(game)
        if not killing.kill_lethally_damaged(game):
            break
    for battlefield in game.battlefields:
        _review_control(game, battlefield)
    _clear_away(game)


def _notice_might(game: Board) -> None:
    before = game.records.last_might
    is_watched = game.watches(Triggered, "might rises")
    game.records.last_might = {unit: game.might(unit) for unit in game.units()} if is_watched else {}
    if is_watched:
        with game.simultaneously:
            for unit, might in game.records.last_might.items():
                if might > before.get(unit, might):
                    game.announce(Event("might rises", unit, amount=might, data={"before": before[unit]}))


def designate(game: Board, opening: bool = False) -> None:
    """Units at the combat's battlefield take their controller's role; all others lose theirs."""
    showdown, combat = game.showdown, game.combat
    if not showdown or not combat:
        return
    arrivals: dict[str, list[Card]] = {"attacking": [], "defending": []}
    for unit in game.units():
        role = combat.role_of(unit.controller) if unit.at is showdown.battlefield else None
        for stale in unit.states & DESIGNATIONS - {role}:
            unit.states.remove(stale)
            game.note(f"{unit} is no longer {stale}.", "designation-lost", "designation")
        if role and role not in unit.states:
            arrivals[role].append(unit)
    if not any(arrivals.values()):
        return
    with game.simultaneously:
        for role, units in arrivals.items():
            if not units:
                continue
            for unit in units:
                unit.states.add(role)
            verb = "is" if len(units) == 1 else "are"
            game.note(
                f"{listed(units)} {verb} {role}.", "designation" if opening else "designation-late", "designation"
            )
            if opening or game.edition.latecomers_trigger:
                player = units[0].controller if opening else None
                fresh = [unit for unit in units if unit not in combat.seen]
                scoring.announce_at(game, _EVENTS[role], showdown.battlefield, player, fresh)
            combat.seen.update(units)


def _review_control(game: Board, battlefield: Card) -> None:
    if game.showdown and game.showdown.battlefield is battlefield:
        return
    present = game.players_at(battlefield)
    if battlefield in game.contested and game.contested[battlefield] not in present:
        del game.contested[battlefield]
        game.note(f"{battlefield} is no longer contested.", "contest-ends", "contest")
    if battlefield.holder not in (*present, game.nobody):
        waits = game.chain and (battlefield in game.contested or game.edition.control_outlasts_chain)
        if not waits:
            scoring.lose_control(game, battlefield, "control-lost")
    for unit in game.units_at(battlefield):
        movement.contest(game, unit)


def _clear_away(game: Board) -> None:
    """Loose gear goes home, and a hidden card is lost with its battlefield."""
    for card in list(game.zones["play"]):
        if card.attached_to and card.attached_to.gone:
            zones.detach(game, card)
        if card.attached_to:
            card.at = card.attached_to.at
        elif card.at and not card.is_a("unit"):
            movement.recall(game, [card], "gear-recalled")
    for card in game.cards("facedown"):
        if card.at and card.at.holder is not card.owner:
            game.move(card, "trash", f"{card}, hidden at {card.at}, goes to the trash.", "hidden-lost")
