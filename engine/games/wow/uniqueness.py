"""Cards that one player cannot control together (414)."""

from __future__ import annotations

from collections.abc import Iterator

from engine.games.wow.board import Board
from engine.kernel.objects import Card
from engine.names import listed

_ONE_EACH = (
    "melee", "ranged", "off-hand", "head", "neck", "shoulder", "back", "chest", "wrist", "hands", "waist", "legs",
    "feet", "wand", "pet", "form", "seal", "aura", "stance", "aspect",
    "air totem", "earth totem", "fire totem", "water totem",
)  # fmt: skip
# The number that a type line prints after each tag, as in "Melee (1)".
TAG_LIMITS = {**dict.fromkeys(_ONE_EACH, 1), "ring": 2, "trinket": 2}


def repair(game: Board, arrival: Card) -> None:
    """Its controller destroys cards until `arrival` is gone or clashes with nothing."""
    while not arrival.gone and (clashing := next(_violations(game, arrival), None)):
        player = arrival.controller
        game.note(f"{player} cannot control {listed(clashing)} together.", "uniqueness")
        game.destroy([game.ask.one(player, clashing, "what to destroy")], "uniqueness")


def _violations(game: Board, arrival: Card) -> Iterator[list[Card]]:
    party = game.in_play(arrival.controller)
    groups = [
        ([card for card in party if card.is_a(tag)], most) for tag, most in TAG_LIMITS.items() if arrival.is_a(tag)
    ]
    if arrival.is_a("unique"):
        groups.append(([card for card in party if card.look.name == arrival.look.name], 1))
    for tag, rival in (("two-handed", "off-hand"), ("off-hand", "two-handed")):
        if arrival.is_a(tag):
            groups.append(([*(card for card in party if card.is_a(rival) and card is not arrival), arrival], 1))
    return (cards for cards, most in groups if len(cards) > most)
