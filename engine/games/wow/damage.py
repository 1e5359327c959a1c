"""Packets of damage: the order in which they are replaced and prevented (717), dealing them, and healing."""

from __future__ import annotations

from dataclasses import replace

from engine.games.wow.board import Board
from engine.games.wow.characters import DAMAGE_TYPES, is_character, room_for_damage
from engine.kernel.events import Candidate, Event
from engine.kernel.objects import Card, Player
from engine.script.nodes import Node
from engine.script.verbs.replacing import ChangeAmount


def next_replacement(game: Board, packet: Event, candidates: list[Candidate]) -> Candidate:
    """The packet's controller orders increases (in 2006, all but prevention). Whoever is being hit orders the rest."""
    assert packet.subject
    victim = packet.subject.controller
    early = [each for each in candidates if not each.ability.prevents()]
    if game.edition.only_increases_come_first:
        early = [each for each in early if _increases(each)]
    if early:
        return game.ask.first(packet.player or victim, early, "applies")
    return game.ask.first(victim, _in_the_order_used(game, victim, candidates), "applies")


def _increases(candidate: Candidate) -> bool:
    ability = candidate.ability
    return isinstance(ability, Node) and any(isinstance(part, ChangeAmount) for part in ability.parts())


def is_preventable(game: Board, packet: Event) -> bool:
    return "unpreventable" not in packet.tags and not game.forbidder(replace(packet, kind="prevent"))


def _in_the_order_used(game: Board, player: Player, candidates: list[Candidate]) -> list[Candidate]:
    """Armor is exhausted in the order in which the example uses it, so only the next piece competes."""
    optional = [each.printed_on for each in candidates if each.optional]
    answer = game.ask.peek(("uses",), player, lambda each: each.names[0].among(optional))
    if not answer or game.ask.peek(("applies",), player, lambda each: each.names[0].among(optional)):
        return candidates
    return [each for each in candidates if not each.optional or answer.names[0].among([each.printed_on])]


def deal(game: Board, packet: Event) -> None:
    assert packet.subject and packet.source and packet.amount
    packet.tags |= {"to damaged"} if packet.subject.damage else set()
    packet.subject.damage += packet.amount
    game.touch()  # Its health may depend on its damage (405.2).
    packet.tags |= set() if room_for_damage(packet.subject) else {"fatal"}
    kinds = [kind for kind in (*DAMAGE_TYPES, "combat") if kind in packet.tags]
    what = " ".join([str(packet.amount), *kinds, "damage"])
    rule = "combat-damage" if "combat" in packet.tags else "damage"
    game.note(f"{packet.source} deals {what} to {packet.subject}.", rule, "damage")


def heal(game: Board, card: Card, amount: int | None, healer: Card | None = None) -> int:
    """All of its damage, unless `amount` is given. Gives how much was really healed (407.1)."""
    if not is_character(card) or amount == 0:
        return 0
    if not card.damage or card.flag("cannot be healed"):
        game.note(f"{card} {'cannot be healed' if card.damage else 'has no damage to heal'}.", "no-healing")
        return 0

    def commit(event: Event) -> None:
        event.amount = min(event.amount or 0, card.damage)
        card.damage -= event.amount
        game.note(f"{card} heals {event.amount} damage.", "heal", "heal")

    player = healer.controller if healer else None
    packet = Event("heal", card, healer, player, card.damage if amount is None else amount, commit=commit)
    return sum(event.amount or 0 for event in game.happen(packet))
