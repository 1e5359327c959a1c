"""The `When` steps of a game that was played on the table.

An example's action waits for its first legal moment, and players pass unasked. So passes are written only where an
action would otherwise come too early or too late.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from engine.kernel.actions import PRIORITY
from engine.play.record import Moment, Record, Said


class Written(NamedTuple):
    keyword: str
    text: str


def steps_of(record: Record, end: int, in_parts: bool = False) -> list[Written]:
    """Up to the moment `end`, which is a settled one, or one past the last if the game is over.

    An answer waits from the last `Then`, so an earlier question may take it. `in_parts` prevents that with a check
    before each move that has answers.
    """
    writer = _Writer(record.moments)
    steps = [(at, 1, Written("When", step)) for at, step in writer.steps(end)]
    answers = _needed([said for said in record.answers if said.after < end])
    steps += [(said.after, 2, Written("When", said.step)) for said in answers]
    if in_parts:
        pauses = {max((at for at in writer.pauses if at <= said.after), default=0) for said in answers}
        steps += [(at, 0, Written("Then", f"it is {record.moments[at].turn_player}'s turn")) for at in pauses if at]
    return [step for *_, step in sorted(steps, key=lambda each: each[:2])]


def _needed(answers: list[Said]) -> list[Said]:
    kept: list[Said] = []
    later: set[object] = set()
    for said in reversed(answers):
        if not said.implied or not later.isdisjoint(said.keys):
            kept.append(said)
            later.update(said.keys)
    return kept[::-1]


class _Writer:
    """`start` is always the first moment at which a replay would look at the next step."""

    def __init__(self, moments: list[Moment]) -> None:
        self._moments = moments
        self.pauses: list[int] = []  # The moments at which a replay would make a check that stood before a step.

    def steps(self, end: int) -> Iterator[tuple[int, str]]:
        start = 0
        for goal in [*(at for at, moment in enumerate(self._moments[:end]) if moment.taken), end]:
            while (timing := self._timing(start, goal, goal == end)) is None:
                at, step, later = self._way_on(start, goal)
                if step:
                    self._note_pause(start, at)
                    yield at, step
                start = later
            if goal != end:
                self._note_pause(start, goal)
                yield goal, timing + self._moments[goal].taken
            start = goal + 1

    def _note_pause(self, start: int, step_at: int) -> None:
        if self._moments[step_at].top is None:
            self.pauses += [at for at in range(start, step_at + 1) if self._moments[at].is_settled][:1]

    def _timing(self, start: int, goal: int, is_check: bool) -> str | None:
        """The words before a step that make it happen at `goal`, if any do."""
        before = range(start, goal)
        if is_check:
            return None if any(self._moments[at].is_settled for at in before) else ""
        wanted = self._moments[goal]
        if wanted.top is None:
            first = next((at for at in before if self._moments[at].top is None), goal)
            horizon = self._moments[first].horizon
            return "" if (horizon is None or horizon > goal) and self._waits(first, goal) else None
        offers = [at for at in before if self._moments[at].kind == PRIORITY]
        if self._holds_top(offers[0] if offers else goal, goal):
            return "in response, "
        # A replay looks for the named card until the next turn's main phase.
        turn = self._moments[start].turn
        is_in_reach = not any(each.turn != turn and each.in_main_phase for each in self._moments[start : goal + 1])
        for name in wanted.top_names if is_in_reach else ():
            bare = name.split(" (")[0].rstrip('"')
            first = next((at for at in offers if any(bare in each for each in self._moments[at].top_names)), goal)
            if self._holds_top(first, goal):
                return f"in response to {name}, "
        return None

    def _holds_top(self, first: int, goal: int) -> bool:
        top = self._moments[goal].top
        return all(moment.top is top for moment in self._moments[first:goal]) and self._waits(first, goal)

    def _waits(self, first: int, goal: int) -> bool:
        """Whether the action of `goal` is sure not to be legal earlier."""
        wanted = self._moments[goal]
        return not any(
            moment.player is wanted.player
            and moment.kind == wanted.kind
            and (moment.legal is None or wanted.opening in moment.legal)
            for moment in self._moments[first:goal]
        )

    def _way_on(self, start: int, goal: int) -> tuple[int, str, int]:
        """A step that brings the replay nearer to `goal`: where it stands, its text, and the next `start`."""
        settled = next((at for at in range(start, goal) if self._moments[at].is_settled), None)
        if settled is not None:
            landings = [(at, step) for step, at in self._moments[settled].landings.items() if at <= goal]
            if landings:
                landing, step = max(landings, key=lambda each: each[0])
                return settled, step, landing
        # A plain pass waits for an empty chain by itself.
        at = start if settled is None else settled
        moment = self._moments[at]
        step = f"{'in response, ' if moment.top else ''}{moment.player} passes"
        return at, step if moment.can_pass else "", at + 1
