"""Fusion: revealing cards of some elements as an optional additional cost (rule 8.3.17)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Literal

from engine.games.fab.board import Board, game_of
from engine.games.fab.terms import terms
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import listed
from engine.script.nodes import Condition, Verb

ELEMENTS = ("earth", "ice", "lightning")
PAIRS = {f"{one} and {other} fusion": (one, other) for one, other in combinations(ELEMENTS, 2)}
FUSING = "fusing"  # Bound to the copies of the cards that the example names.

# For each card that an example names after `fusing`, every copy of it in the game.
Named = Sequence[Sequence[Card]]


def _required(card: Card) -> list[str]:
    return [element for keyword, pair in PAIRS.items() if card.has(keyword) for element in pair]


def _elements(card: Card) -> list[str]:
    return _required(card) or [element for element in ELEMENTS if card.has(f"{element} fusion")]


def _revealable(player: Player, card: Card, among: Sequence[Card]) -> list[Card]:
    held = (
        each for each in among if each.zone == "hand" and not each.gone and each.owner is player and each is not card
    )
    return [each for each in held if not each.look.types.isdisjoint(_elements(card))]


def _can_fuse(card: Card, cards: Sequence[Card]) -> bool:
    """Each card stands for an element of its own, and may stand for another too."""
    offers = [[element for element in _elements(card) if each.is_a(element)] for each in cards]
    has_all = all(any(each.is_a(element) for each in cards) for element in _required(card))
    return has_all and len(set(cards)) == len(cards) and any(len(set(pick)) == len(pick) for pick in product(*offers))


def ways(player: Player, card: Card, named: Named) -> list[tuple[Card, ...]]:
    """The legal sets of cards to reveal: one copy of each that is named."""
    groups = product(*(_revealable(player, card, copies) for copies in named))
    return [cards for cards in groups if not named or _can_fuse(card, cards)]


def refusals(player: Player, card: Card, named: Named) -> Iterator[Refusal]:
    if named and not _elements(card):
        yield Refusal(f"{card} does not have fusion", "fusion")
    elif not ways(player, card, named):
        each = (f"one {element.title()} card" for element in _elements(card))
        wanted = listed(each, "and" if _required(card) else "and/or")
        yield Refusal(f"to fuse {card}, {player} must reveal {wanted} from hand", "fusion")


def declare(game: Board, player: Player, card: Card, named: Named) -> Sequence[Card]:
    """The cards to reveal: those named, or else those that the player picks."""
    if named:
        return ways(player, card, named)[0]
    options = _revealable(player, card, game.cards("hand", player))

    def can_be_completed(picks: list[Card]) -> bool:
        return any(_can_fuse(card, cards) for cards in (picks, *([*picks, more] for more in options)))

    what = f"a card to fuse {card} with"
    chosen = game.ask.some(
        player, options, 1, 1 if _required(card) else len(_elements(card)), what, viable=can_be_completed
    )
    if chosen and not _can_fuse(card, chosen):
        chosen.append(game.ask.one(player, [each for each in options if _can_fuse(card, [*chosen, each])], what))
    return chosen


def pay(game: Board, player: Player, card: Card, revealed: Sequence[Card]) -> None:
    if revealed:
        card.states.add("fused")
        used = [element for element in _elements(card) if any(each.is_a(element) for each in revealed)]
        for element in used:
            card.memory[f"fused with {element}"] = [each for each in revealed if each.is_a(element)]
        game.touch()
        game.happen(*(Event("reveal", each, player=player) for each in revealed))
        game.revealed += revealed
        text = f"{player} reveals {listed(revealed)}, so {card} is fused."
        game.announce(Event("fuse", card, player=player, tags=frozenset(used)), text, "fusion")


@terms.word("verb", "fuse")
class Fuse(Verb):
    """You reveal what this card's fusion keywords ask for. It is the cost that they stand for."""

    says = "reveal what this card's fusion asks for"

    def _named(self, ctx: Context, without: Sequence[Card] = ()) -> Named:
        named = (outcome for name, outcome in ctx.bound.items() if name.startswith(FUSING))
        return [[card for card in outcome.cards if card not in without] for outcome in named]

    def ways(self, ctx: Context, without: Sequence[Card] = ()) -> list[tuple[Card, ...]]:
        if named := self._named(ctx, without):
            return ways(ctx.you, ctx.this, named)
        hand = _revealable(ctx.you, ctx.this, [card for card in ctx.game.cards("hand", ctx.you) if card not in without])
        return [cards for size in (1, 2) for cards in combinations(hand, size) if _can_fuse(ctx.this, cards)]

    def possible(self, ctx: Context) -> bool:
        return bool(self.ways(ctx)) and not ctx.game.forbidder(Event("reveal", player=ctx.you))

    def run(self, ctx: Context) -> None:
        game = game_of(ctx)
        named = [[card for card in copies if not card.gone] for copies in self._named(ctx)]
        pay(game, ctx.you, ctx.this, declare(game, ctx.you, ctx.this, named))


@terms.word("condition", "fused")
class Fused(Condition):
    """This card was fused with a card of that element: `earth`, `ice` or `lightning`."""

    says = "this card <be> fused with {element}"
    shorthand = "element"
    element: Literal["earth", "ice", "lightning"]

    def holds(self, ctx: Context) -> bool:
        return bool(ctx.printed_on.memory.get(f"fused with {self.element}"))
