"""A set-up: the `Given` steps from which a game on the table starts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from engine import limits
from engine.errors import EngineError, ExampleError
from engine.examples.cast import Cast
from engine.examples.gherkin import Scenario, normalise, read_scenarios
from engine.examples.plan import understand
from engine.examples.replay import editions_of
from engine.examples.run import Production
from engine.library import Library

EDITION = "the rules of edition "
_HEADING = re.compile(r"^\s*(Feature|Scenario|Scenario Outline|Example|Background):", re.MULTILINE)


def block(keyword: str, steps: Iterable[str], indent: str = "") -> list[str]:
    return [f"{indent}{'And' if index else keyword} {step}" for index, step in enumerate(steps)]


def text_of(steps: Iterable[str]) -> str:
    return "\n".join(block("Given", steps))


def against(adversary: str | None, opening: str) -> str:
    """An opening step with the same players, side by side against the game's adversary."""
    return re.sub(r" between (.+)", rf" with \1 against {adversary}", opening)


class SetUp:
    """Raises an `EngineError`, whose line is one of `text`, if the steps cannot be understood."""

    def __init__(self, text: str, library: Library) -> None:
        self.library = library
        scenario = _scenario(text)
        limits.SET_UP_STEPS.check(len(scenario.lines))
        for line in scenario.lines:
            if line.kind != "Given":
                raise ExampleError("A set-up has only Given steps. The moves are made by choices.", line.number)
        self.steps: Sequence[str] = [line.text for line in scenario.lines]
        self.plan = understand(scenario)
        self.ruleset = self.plan.ruleset
        self.edition, self.rules_edition = editions_of(self.plan, library)
        self.cast = Cast(self.plan, library, self.edition, ())
        for stand_in in self.plan.stand_ins:
            self.cast.declare(stand_in)

    def production(self) -> Production:
        return Production(self.plan, self.cast, self.rules_edition)


def _scenario(text: str) -> Scenario:
    limits.EXAMPLE_SIZE.check(len(text))
    if not text.strip():
        raise ExampleError("The set-up is empty. Start with `Given a game of … between Tyler and Nic`.")
    shift = 0 if _HEADING.search(text) else 1
    try:
        first, *others = read_scenarios("Scenario: On the table\n" * shift + normalise(text))
        if first.error:
            raise first.error
    except EngineError as error:
        error.line = error.line and max(1, error.line - shift)
        raise
    if others:
        raise ExampleError("A set-up is one scenario.", others[0].line - shift)
    first.lines = [line._replace(number=line.number - shift) for line in first.lines]
    return first
