"""Packets of damage: the order in which they are replaced and prevented (717), and dealing them."""

from __future__ import annotations

from engine.games.wow.board import Board
from engine.games.wow.characters import DAMAGE_TYPES
from engine.kernel.events import Candidate, Event
from engine.kernel.objects import Player


def next_replacement(game: Board, packet: Event, candidates: list[Candidate]) -> Candidate:
    """The packet's controller orders everything but prevention. Then whoever is being hit orders that."""
    assert packet.subject
    victim = packet.subject.controller
    if replacements := [each for each in candidates if not each.ability.prevents()]:
        return game.ask.first(packet.player or victim, replacements, "applies")
    return game.ask.first(victim, _in_the_order_used(game, victim, candidates), "applies")


def _in_the_order_used(game: Board, player: Player, candidates: list[Candidate]) -> list[Candidate]:
    """Armor is exhausted in the order in which the example uses it, so only the next piece competes."""
    optional = [each.printed_on for each in candidates if each.optional]
    answer = game.ask.peek(("uses",), player, lambda each: each.names[0].among(optional))
    if not answer or game.ask.peek(("applies",), player, lambda each: each.names[0].among(optional)):
        return candidates
    return [each for each in candidates if not each.optional or answer.names[0].among([each.printed_on])]


def deal(game: Board, packet: Event) -> None:
    assert packet.subject and packet.source and packet.amount
    packet.subject.damage += packet.amount
    kinds = [kind for kind in (*DAMAGE_TYPES, "combat") if kind in packet.tags]
    what = " ".join([str(packet.amount), *kinds, "damage"])
    rule = "combat-damage" if "combat" in packet.tags else "damage"
    game.note(f"{packet.source} deals {what} to {packet.subject}.", rule, "damage")
