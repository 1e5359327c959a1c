"""What happened on the table, kept so that it can be written as an example."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from engine.kernel.actions import PRIORITY
from engine.kernel.chain import Item
from engine.kernel.objects import Player


@dataclass(slots=True)
class Moment:
    """One chance to act. Moments are counted from 0, and other moments are known by their number."""

    player: Player
    kind: str
    turn: int
    turn_player: Player
    in_main_phase: bool
    told: int  # How long the trace was.
    top: Item | None
    top_names: Collection[str]  # What `in response to` knows that item by, spelt.
    can_pass: bool = False
    legal: Collection[str] | None = None  # The steps that were legal, if anyone looked.
    taken: str = ""
    opening: str = ""  # The step of the first tap, for a move that took several.
    horizon: int | None = None  # The moment by which an action that waits from here has missed its chance.
    landings: dict[str, int] = field(default_factory=dict)  # Where each advance that starts here ends.

    @property
    def is_settled(self) -> bool:
        return self.kind == PRIORITY and self.top is None


@dataclass(slots=True)
class Said:
    """An answer. A question that left no choice is answered too, but the answer is `implied`: an example needs it
    only if that question would otherwise take a later answer. Both are known by the `keys` that they share."""

    step: str
    after: int
    keys: Collection[object]
    implied: bool


class Record:
    def __init__(self) -> None:
        self.moments: list[Moment] = []
        self.answers: list[Said] = []
        self._waits: list[tuple[Moment, str | None, Callable[[], bool]]] = []

    def add(self, moment: Moment) -> None:
        waiting = []
        for start, advance, goes_on in self._waits:
            if (advance and not moment.is_settled) or goes_on():
                waiting.append((start, advance, goes_on))
            elif advance:
                start.landings[advance] = len(self.moments)
            else:
                start.horizon = len(self.moments)
        self._waits = waiting
        self.moments.append(moment)

    def watch(self, advance: str | None, goes_on: Callable[[], bool]) -> None:
        """Follow an advance that could start at the latest moment, or else that moment's horizon."""
        if goes_on():
            self._waits.append((self.moments[-1], advance, goes_on))

    def take(self, step: str, opening: str) -> None:
        self.moments[-1].taken, self.moments[-1].opening = step, opening
        self._waits = []

    def say(self, step: str, keys: Collection[object], implied: bool = False) -> None:
        self.answers.append(Said(step, len(self.moments) - 1, keys, implied))

    def end_game(self) -> None:
        for start, advance, _ in self._waits:
            if advance:
                start.landings[advance] = len(self.moments)
