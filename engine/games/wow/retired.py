"""Functions of release 0.1 that the engine no longer calls."""

from collections.abc import Iterator, Sequence

from engine.games.wow.board import Board
from engine.games.wow.links import Link
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.script.abilities import Activate, Instructions


def _link(ability: Instructions, ctx: Context, targets: Sequence[Name], price: int) -> Link:
    return Link(ability, ctx, None if isinstance(ability, Activate) else {"resources": price}, targets)


def refusals(
    game: Board, ability: Instructions, ctx: Context, targets: Sequence[Name], price: int = 0
) -> Iterator[Refusal]:
    return _link(ability, ctx, targets, price).refusals()


def complete(game: Board, item: Item, targets: Sequence[Name], price: int = 0) -> None:
    assert isinstance(item.ability, Instructions)
    _link(item.ability, item.ctx, targets, price).add()
