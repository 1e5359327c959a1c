"""Replaying an example: every scenario, under every way of making its open choices."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from engine import pacing
from engine.errors import EngineError, ExampleError, Illegal, Mismatch
from engine.examples.cast import Cast
from engine.examples.editions import rules_edition_of
from engine.examples.gherkin import Scenario, read_scenarios
from engine.examples.plan import Plan, limit_stand_ins, understand
from engine.examples.results import Result, Verdict
from engine.examples.run import Production, Run
from engine.kernel.trace import snapshot
from engine.library import Library
from engine.names import listed

MOST_ENDINGS = 12


@dataclass
class _Options:
    library: Library
    edition: str | None
    override_edition: bool
    frames_left: float
    open_ended: bool
    blanked: Collection[str]
    # Counted over the whole example, so that many scenarios cost no more than one can.
    work: int = 0
    effort: int = 0


def replay(
    text: str,
    library: Library,
    edition: str | None = None,
    *,
    override_edition: bool = False,
    frames: bool = False,
    most_frames: int | None = None,
    open_ended: bool = False,
    blanked: Collection[str] = (),
) -> list[Result]:
    """One result for each scenario or outline row. Bad input gives a result too, never an exception.

    `edition` is for scenarios that name none; with `override_edition`, for all of them. `frames` adds a
    picture of the table to each entry of the traces that fit within `most_frames`. `open_ended` lets a scenario
    have no `Then`, and gives its different endings. Cards whose folded names are in `blanked` lose their
    abilities and keywords.
    """
    try:
        scenarios = read_scenarios(text)
        limit_stand_ins(scenarios)
    except EngineError as error:
        return [Result("", Verdict.ERROR, error.message, error.line)]
    frames_left = (math.inf if most_frames is None else most_frames) if frames else 0
    options = _Options(library, edition, override_edition, frames_left, open_ended, blanked)
    return [_replay_scenario(scenario, options) for scenario in scenarios]


def _replay_scenario(scenario: Scenario, options: _Options) -> Result:
    steps = [{"line": line.number, "keyword": line.keyword, "text": line.text} for line in scenario.lines]
    result = Result(scenario.name, Verdict.HOLDS, line=scenario.line, steps=steps, tags=scenario.tags)
    production = None
    pacing.checkpoint()
    try:
        if scenario.error:
            raise scenario.error
        plan = understand(scenario)
        result.game = plan.ruleset.slug
        if not plan.has_checks and not options.open_ended:
            raise ExampleError("This scenario has no `Then` step, so it checks nothing.")
        result.edition, result.rules_edition = editions_of(
            plan, options.library, options.edition, options.override_edition
        )
        result.keeps_edition = bool(plan.edition) and not (options.override_edition and options.edition)
        cast = Cast(plan, options.library, result.edition, options.blanked)
        production = Production(plan, cast, result.rules_edition, work=options.work, effort=options.effort)
        for stand_in in plan.stand_ins:
            pacing.checkpoint()
            cast.declare(stand_in)
        _try_every_way(production, result, options)
    except EngineError as error:
        result.verdict = Verdict.FAILS if isinstance(error, Mismatch) else Verdict.ERROR
        result.message, result.line = error.message, error.line or scenario.line
    if production:
        options.work, options.effort = production.work, production.effort
        result.uses, result.names = production.cast.looked_up, sorted(production.cast.named)
        result.omits, result.switches = production.cast.omits, production.switches.read
    return result


def editions_of(plan: Plan, library: Library, wanted: str | None = None, overrides: bool = False) -> tuple[str, str]:
    """The edition of the cards, and the one whose rules the engine plays by."""
    ruleset = plan.ruleset
    named = None if overrides and wanted else plan.edition
    edition = named or wanted or library.current_edition(ruleset.slug)
    known = list(library.editions(ruleset.slug))
    if edition not in known:
        message = f"{ruleset.title} has no edition {edition}: it has {listed(known)}."
        raise ExampleError(message, plan.edition_line if named else None)
    return edition, rules_edition_of(ruleset, edition, known)


def _try_every_way(production: Production, result: Result, options: _Options) -> None:
    shown: Run | None = None
    dead_ends: list[Run] = []
    completed: set[tuple[int, ...]] = set()
    endings: dict[str, Run] = {}
    for run in production.explore():
        completed |= run.completed
        if isinstance(run.problem, Illegal) and run.problem.attempt:
            # No player would take a way of acting that cannot be completed, if another can.
            dead_ends.append(run)
            continue
        result.branches += 1
        shown = run if run.problem else shown or run
        if run.problem:
            break
        if not production.plan.has_checks:
            endings.setdefault(_ending(run), run)
    else:
        stuck = (run for run in dead_ends if isinstance(run.problem, Illegal) and run.problem.attempt not in completed)
        shown = next(stuck, shown)
    assert shown
    result.trace = _trace(production, shown, options)
    if shown.problem:
        if shown.choices:
            shown.problem.message += f" This is in the branch where {'; '.join(shown.choices)}."
        raise shown.problem
    if endings:
        result.verdict = Verdict.NONE
        result.endings = [
            {"choices": run.choices, "trace": _trace(production, run, options)}
            for run in list(endings.values())[:MOST_ENDINGS]
        ]
        if len(endings) > MOST_ENDINGS:
            result.message = f"There are {len(endings)} different endings; these are the first {MOST_ENDINGS}."


def _ending(run: Run) -> str:
    """Equal for two runs that leave the table looking the same."""
    frame = snapshot(run.game)
    cards = sorted(repr({**card, "id": None, "changes": None}) for card in frame["cards"])
    return repr((frame["players"], cards))


def _trace(production: Production, run: Run, options: _Options) -> list[dict[str, Any]]:
    frames = 0 < len(run.game.trace) <= options.frames_left
    if frames:
        options.frames_left -= len(run.game.trace)
        run = Run(production, run.path, frames=True)
        run.play()
    ruleset, edition = production.plan.ruleset, production.rules_edition
    return [
        {
            "event": entry.event,
            "text": entry.text,
            "rule": ruleset.cite(entry.rule, edition),
            "cause": entry.cause,
            "line": entry.line,
            **({"frame": entry.frame} if frames else {}),
        }
        for entry in run.game.trace
    ]
