"""A game on the table, written as an example that holds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from engine import limits
from engine.errors import EngineError
from engine.examples.arguments import Arguments
from engine.examples.gherkin import Line, Scenario
from engine.examples.grammar import grammar_of
from engine.examples.plan import Step, understand
from engine.examples.run import Run
from engine.kernel.trace import Entry, snapshot
from engine.names import listed
from engine.play.differences import differences
from engine.play.set_ups import SetUp, block
from engine.play.sitting import Sitting
from engine.play.writing import Written, steps_of

MOST_CHECKS = 20
_MOST_TRIES = 5


@dataclass
class Example:
    text: str
    trace: list[Entry]  # Of its replay, without the checks.
    told: int  # How much of the game's own trace it covers.
    is_whole: bool  # False if it stops before the last settled point.


def export(set_up: SetUp, sitting: Sitting) -> Example:
    """The steps are replayed, and the checks read off that replay. If the example language cannot say all that was
    done, or not within its limits, the example stops earlier."""
    record, trace = sitting.record, sitting.game.trace
    told = {at: moment.told for at, moment in enumerate(record.moments) if moment.is_settled}
    if sitting.prompt is None:
        told[len(record.moments)] = len(trace)
    if not told:  # A question comes before the first move, and a replay would make up its answer.
        return Example(_text(set_up, sitting, [], [f"it is {sitting.game.turn_player}'s turn"]), [], 0, True)
    room = limits.STEPS.most - len(set_up.steps) - 1
    last, agreed, tries = max(told), len(trace), 0
    for end in sorted(told, reverse=True)[:-1]:
        if told[end] > agreed or tries >= _MOST_TRIES:
            continue
        played = _told(trace[: told[end]])
        for in_parts in (False, True):
            steps = steps_of(record, end, in_parts)
            if len(steps) > room or any(len(step.text) + 8 > limits.LINE_SIZE.most for step in steps):
                break
            run, tries = _replay(set_up, steps), tries + 1
            replayed = _told(run.game.trace if run else [])
            if run and not run.problem and not run.path and played == replayed:
                return _finish(set_up, sitting, steps, run, told[end], end == last)
            agreed = min(told[end] - 1, _agreement(played, replayed))
    first = min(told)
    steps = steps_of(record, first)
    run = _replay(set_up, steps)
    assert run
    return _finish(set_up, sitting, steps, run, told[first], first == last)


def _told(trace: Iterable[Entry]) -> list[tuple[str, str | None]]:
    return [(entry.text, entry.rule) for entry in trace if entry.event not in ("pass", "check")]


def _agreement(played: list[tuple[str, str | None]], replayed: list[tuple[str, str | None]]) -> int:
    pairs = zip(played, replayed, strict=False)
    return next((index for index, (one, other) in enumerate(pairs) if one != other), min(len(played), len(replayed)))


def _replay(set_up: SetUp, steps: list[Written]) -> Run | None:
    kinds = [*(("Given", step) for step in set_up.steps), *steps]
    lines = [Line(number, kind, kind, step) for number, (kind, step) in enumerate(kinds, 2)]
    try:
        plan = understand(Scenario("", 1, lines))
    except EngineError:
        return None
    run = Run(replace(set_up.production(), plan=plan), ())
    run.play()
    return run


def _finish(set_up: SetUp, sitting: Sitting, steps: list[Written], run: Run, told: int, is_whole: bool) -> Example:
    room = min(MOST_CHECKS, limits.STEPS.most - len(set_up.steps) - len(steps))
    checks = list(dict.fromkeys(_checks(set_up, sitting, run)))[:room] or [f"it is {run.game.turn_player}'s turn"]
    trace = [entry for entry in run.game.trace if entry.event != "check"]
    return Example(_text(set_up, sitting, steps, checks), trace, told, is_whole)


def _text(set_up: SetUp, sitting: Sitting, steps: list[Written], checks: list[str]) -> str:
    lines = [f"Scenario: {_title(set_up, sitting)}", *block("Given", set_up.steps, "  ")]
    for keyword, group in groupby([*steps, *(Written("Then", check) for check in checks)], lambda step: step.keyword):
        lines += block(keyword, (step.text for step in group), "  ")
    return "\n".join([*lines, ""])


def _title(set_up: SetUp, sitting: Sitting) -> str:
    assert sitting.start
    stand_ins = {stand_in.name for stand_in in set_up.plan.stand_ins}
    names = dict.fromkeys(card["name"] for card in sitting.start["cards"] if not card.get("blank"))
    real = [name.replace("<", "").replace(">", "") for name in names if name not in stand_ins][:3]
    return f"What happens with {listed(real)}" if real else "What happens"


def _checks(set_up: SetUp, sitting: Sitting, run: Run) -> Iterator[str]:
    assert sitting.start
    grammar = grammar_of(set_up.ruleset)
    arguments = Arguments(run.game, set_up.cast, grammar)

    def holds(check: str) -> bool:
        found = grammar.match("Then", check)
        if not found:
            return False
        step = Step(Line(0, "Then", "Then", check), *found)
        try:
            return all(step.form.phrase.function(run.game, *each).holds for each in arguments.readings(step))
        except EngineError:
            return False

    for difference in differences(sitting.start, snapshot(run.game), set_up.ruleset.vocabulary):
        yield from [check for check in difference.checks if holds(check)][:1]
