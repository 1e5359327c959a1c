"""A ruling's verdict under each edition of its game, and one sentence that reads it out."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from rulings.models import Edition, Ruling, Verdict

_TOO_EARLY, _UNTAUGHT, _OTHERWISE = "Not yet printed", "Rules not taught", "Goes otherwise"
_PHRASES = {
    Verdict.HOLDS.label: "holds",
    Verdict.FAILS.label: "fails",
    Verdict.ERROR.label: "cannot be run",
    _TOO_EARLY: "needs a card not yet printed",
    _OTHERWISE: "goes otherwise",
    _UNTAUGHT: "awaits the engine's rules",
}


class Cell(NamedTuple):
    edition: Edition
    verdict: str
    is_sound: bool = False  # Its examples hold under their own edition, so no error here is a slip in them.

    @property
    def label(self) -> str:
        if self.verdict == Verdict.ERROR and self.is_sound:
            return _OTHERWISE
        if self.verdict != Verdict.NONE:
            return Verdict(self.verdict).label
        ruleset = self.edition.game.ruleset
        return _TOO_EARLY if ruleset and self.edition.name in ruleset.editions else _UNTAUGHT


@dataclass(frozen=True)
class Strip:
    cells: list[Cell]

    @property
    def sentence(self) -> str:
        runs = [(label, [cell.edition.name for cell in run]) for label, run in groupby(self.cells, lambda c: c.label)]
        parts = [
            f"{_PHRASES[label]} " + (f"in {names[0]}" if len(names) == 1 else f"from {names[0]} to {names[-1]}")
            for label, names in runs
        ]
        return "It " + ", then ".join(parts) + "."

    def is_too_early(self, edition: Edition) -> bool:
        return any(cell.edition == edition and cell.label == _TOO_EARLY for cell in self.cells)

    def goes_otherwise(self, edition: Edition) -> bool:
        return any(cell.edition == edition and cell.label == _OTHERWISE for cell in self.cells)


def strip_of(ruling: Ruling) -> Strip | None:
    """None when there is nothing to compare. Prefetch the game's editions."""
    editions = ruling.game.editions.all() if ruling.verdict != Verdict.NONE else ()
    cells = [
        Cell(each, ruling.by_edition[each.name], ruling.verdict == Verdict.HOLDS)
        for each in editions
        if each.name in ruling.by_edition
    ]
    return Strip(cells) if len(cells) > 1 else None
