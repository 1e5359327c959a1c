"""What a replay gives back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Verdict(StrEnum):
    """From best to worst."""

    NONE = "none"
    HOLDS = "holds"
    FAILS = "fails"
    ERROR = "error"


def worst(verdicts: Iterable[str]) -> Verdict:
    return max(map(Verdict, verdicts), key=list(Verdict).index, default=Verdict.NONE)


@dataclass
class Result:
    """One scenario, or one row of an outline. The trace is of the branch that failed, or else the first."""

    name: str
    verdict: Verdict
    message: str = ""
    line: int | None = None
    trace: list[dict[str, Any]] = field(default_factory=list)
    game: str | None = None
    edition: str | None = None
    rules_edition: str | None = None  # Differs from `edition` when the engine has not been taught that one.
    steps: list[dict[str, Any]] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    branches: int = 0
    # Folded names of every card looked up, found or not, and of those that the example itself names.
    uses: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    # For a scenario without checks: each different end, as {"choices": [...], "trace": [...]}.
    endings: list[dict[str, Any]] = field(default_factory=list)
    omits: list[str] = field(default_factory=list)  # What the scripts that it used leave out.
    # For telling whether another edition would play alike, and not for JSON.
    switches: set[str] = field(default_factory=set)  # Those of the edition that the game read.
    keeps_edition: bool = False  # It names its own, and was not overridden.

    def as_json(self) -> dict[str, Any]:
        shown = {**vars(self), "verdict": str(self.verdict)}
        del shown["switches"], shown["keeps_edition"]
        return shown
