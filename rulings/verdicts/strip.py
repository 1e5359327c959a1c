"""A ruling's verdict under each edition of its game, and one sentence that reads it out."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from rulings.models import Edition, Ruling, Verdict

_PHRASES = {Verdict.HOLDS.value: "holds", Verdict.FAILS.value: "fails", Verdict.ERROR.value: "cannot be run"}


class Cell(NamedTuple):
    edition: Edition
    verdict: str


@dataclass(frozen=True)
class Strip:
    cells: list[Cell]

    @property
    def sentence(self) -> str:
        runs = [
            (verdict, [cell.edition.name for cell in run]) for verdict, run in groupby(self.cells, lambda c: c.verdict)
        ]
        parts = [
            f"{_PHRASES[verdict]} " + (f"in {names[0]}" if len(names) == 1 else f"from {names[0]} to {names[-1]}")
            for verdict, names in runs
        ]
        return "It " + ", then ".join(parts) + "."


def strip_of(ruling: Ruling) -> Strip | None:
    """None when there is nothing to compare. Prefetch the game's editions."""
    cells = [Cell(each, ruling.by_edition.get(each.name)) for each in ruling.game.editions.all()]
    cells = [cell for cell in cells if cell.verdict in _PHRASES]
    return Strip(cells) if len(cells) > 1 else None
