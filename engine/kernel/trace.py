"""The record of a game: one plain sentence for each thing that happened, with the rule behind it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from engine.kernel.objects import BLANK, Card

if TYPE_CHECKING:
    from engine.kernel.table import Table

Frame = dict[str, Any]


@dataclass(slots=True)
class Entry:
    """`rule` is a stable key, which each edition maps to a number. `line` is the example's."""

    event: str
    text: str
    rule: str | None
    cause: str | None
    line: int | None
    frame: Frame | None = None


def snapshot(table: Table) -> Frame:
    """Everything that a picture of the table shows, as plain data."""
    return {
        "status": table.status(),
        "turn": table.turn_player.name,
        "players": [
            {
                "name": player.name,
                "amounts": table.shown_amounts(player),
                "defeated": player.defeated,
                "blanks": {
                    zone: count
                    for zone, cards in table.zones.items()
                    if (count := sum(card.definition is BLANK and card.owner is player for card in cards))
                },
            }
            for player in table.players
        ],
        "chain": [{"label": str(item), "controller": item.controller.name} for item in table.chain],
        "waiting": [{"label": str(item), "controller": item.controller.name} for item in table.waiting],
        "cards": [_shown(card) for card in table.everything() if card.definition is not BLANK],
    }


def _shown(card: Card) -> dict[str, Any]:
    look, table = card.look, card.table
    numbered = {keyword for keyword in look.keywords if table.vocabulary.keywords[keyword].numbered}
    shown = {
        "id": card.serial,
        "name": card.definition.title,
        "variant": card.definition.variant,
        "hero": card.is_hero,
        "blank": card.is_blank_hero,
        "zone": card.zone,
        "revealed": card in table.revealed,
        "controller": card.controller.name,
        "types": sorted(look.types),
        "stats": {stat: look.stats[stat] for stat in table.vocabulary.known("stats") if stat in look.stats},
        "changes": [list(change) for change in look.changes],
        "keywords": [f"{word} {value}" if word in numbered else word for word, value in look.keywords.items()],
        "states": sorted(table.shown_states(card) | look.flags.keys()),
        "damage": card.damage,
        "counters": {name: count for name, count in card.counters.items() if count},
        "at": card.at and card.at.serial,
        "attached_to": card.attached_to and card.attached_to.serial,
    }
    return {key: value for key, value in shown.items() if value}
