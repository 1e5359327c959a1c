"""Killing permanents, with their Deathknells and the effects that may save them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from engine.games.riftbound import states
from engine.games.riftbound.board import DEADLY, Board
from engine.kernel.abilities import Context
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player


def kill(
    game: Board,
    cards: Iterable[Card],
    rule: str,
    killer: Context | None = None,
    responsible: Mapping[Card, Player] | None = None,
) -> list[Card]:
    """`responsible` has who kills each card, where that need not be the player of the `killer` effect."""

    def commit(card: Card) -> None:
        card.notes[states.DIED_ALONE] = card in alone
        game.announce(Event("deathknell", card, player=card.controller))
        blow = game.records.fresh_damage.get(card)
        if killer:
            game.announce(Event("kill", card, killer.this, (responsible or {}).get(card, killer.you)))
        elif blow and rule == "lethal-damage":
            game.announce(Event("kill", card, blow.source, blow.player, tags=blow.tags, via=blow.via))
        cause = " by lethal damage" if rule == "lethal-damage" else ""
        game.move(card, "trash", f"{card} is killed{cause}.", rule)

    doomed = [card for card in dict.fromkeys(cards) if card.zone == "play" and not card.is_a("battlefield")]
    alone = [card for card in doomed if states.is_alone(game, card)]
    return game.happen_to(doomed, "destroy", commit)


def _has_lethal_damage(game: Board, unit: Card) -> bool:
    dealers = game.records.damaged_by.get(unit, ())
    return unit.damage >= game.might(unit) or any(is_deadly(player, unit) for player in dealers)


def is_deadly(player: Player | None, unit: Card) -> bool:
    return bool(player and player is not unit.controller and player.hero.flag(DEADLY))


def kill_lethally_damaged(game: Board) -> bool:
    doomed = [unit for unit in game.units() if unit.damage and _has_lethal_damage(game, unit)]
    if doomed:
        kill(game, doomed, "lethal-damage")
    game.records.fresh_damage.clear()
    return bool(doomed)


def heal_all(game: Board, rule: str) -> None:
    def commit(event: Event) -> None:
        assert event.subject
        event.subject.damage = 0
        game.note(f"{event.subject} heals {event.amount} damage.", rule, "heal")

    game.happen(*(Event("heal", unit, amount=unit.damage, commit=commit) for unit in game.units() if unit.damage))
