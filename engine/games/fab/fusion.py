"""Fusion: revealing a card of an element as an optional additional cost (rule 8.3.17)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal

from engine.games.fab.board import Board
from engine.games.fab.terms import terms
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import listed
from engine.script.nodes import Condition

ELEMENTS = ("earth", "ice", "lightning")

# For each card that an example names after `fusing`, every copy of it in the game.
Named = Sequence[Sequence[Card]]


def _elements(card: Card) -> list[str]:
    return [element for element in ELEMENTS if card.has(f"{element} fusion")]


def _revealable(player: Player, card: Card, among: Sequence[Card]) -> list[Card]:
    held = (each for each in among if each.zone == "hand" and each.owner is player and each is not card)
    return [each for each in held if not each.look.types.isdisjoint(_elements(card))]


def ways(player: Player, card: Card, named: Named) -> list[tuple[Card, ...]]:
    """The legal sets of cards to reveal, each card standing for an element of its own."""

    def legal(cards: tuple[Card, ...]) -> bool:
        offers = [[element for element in _elements(card) if each.is_a(element)] for each in cards]
        return len(set(cards)) == len(cards) and any(len(set(pick)) == len(pick) for pick in product(*offers))

    return [cards for cards in product(*(_revealable(player, card, copies) for copies in named)) if legal(cards)]


def refusals(player: Player, card: Card, named: Named) -> Iterator[Refusal]:
    if named and not _elements(card):
        yield Refusal(f"{card} does not have fusion", "fusion")
    elif not ways(player, card, named):
        wanted = listed((f"one {element.title()} card" for element in _elements(card)), "and/or")
        yield Refusal(f"to fuse {card}, {player} must reveal {wanted} from hand", "fusion")


def declare(game: Board, player: Player, card: Card, named: Named) -> Sequence[Card]:
    """The cards that will be revealed: those named, or one that the player picks after `uses`."""
    if named:
        return ways(player, card, named)[0]
    options = _revealable(player, card, game.cards("hand", player))
    if options and game.ask.take("uses", player, lambda answer: answer.names[0].among([card])):
        return [game.ask.one(player, options, f"a card to fuse {card} with")]
    return []


def pay(game: Board, player: Player, card: Card, revealed: Sequence[Card]) -> None:
    if revealed:
        card.states.add("fused")
        for element in _elements(card):
            card.memory[f"fused with {element}"] = [each for each in revealed if each.is_a(element)]
        text = f"{player} reveals {listed(revealed)}, so {card} is fused."
        game.announce(Event("fuse", card, player=player), text, "fusion")


@terms.word("condition", "fused")
class Fused(Condition):
    """This card was fused with a card of that element: `earth`, `ice` or `lightning`."""

    shorthand = "element"
    element: Literal["earth", "ice", "lightning"]

    def holds(self, ctx: Context) -> bool:
        return bool(ctx.printed_on.memory.get(f"fused with {self.element}"))
