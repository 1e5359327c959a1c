"""A scenario understood: its game, players and edition, and each step matched to a phrase."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from engine import limits, registry
from engine.errors import EngineError, ExampleError
from engine.examples.gherkin import Line, Scenario
from engine.examples.grammar import CARD, PLAYER, SEPARATOR, Form, grammar_of
from engine.names import did_you_mean, fold, listed
from engine.phrasebook import Kind
from engine.ruleset import Ruleset

OPENINGS = ("a game of {game} between {players}", "a game of {game} with {players} against the Master")
EDITION = "the rules of edition {edition}"
STAND_INS = ("{card} is a(n) {type}", "{card} is a(n) {type} with {traits}")
TIMINGS = {
    "in response, …": "On the chain as it stands.",
    "in response to {card}, …": "Everyone passes until that card, or its trigger, is on top of the chain.",
    "before anything resolves, …": "Checks the table with the chain as it stands.",
    "before {card} resolves, …": "Checks the table once that card, or its trigger, is on top of the chain.",
}

_OPENING = re.compile(r"a game of (?:the )?(.+?) (?:between (.+)|with (.+) against (the \w+))", re.I)
_SEPARATOR, _PLAYER = re.compile(SEPARATOR), re.compile(PLAYER, re.I)
_EDITION = re.compile(r"the rules of edition (\S+)", re.I)
_STAND_IN = re.compile(r'"([^"]+)" is an? ([\w -]+?)(?: with (.+))?', re.I)
_TIMING = re.compile(rf"(?:in response(?: to ({CARD}))?|before (?:anything|({CARD})) resolves),? ", re.I)


@dataclass
class Step:
    line: Line
    form: Form
    arguments: tuple[str, ...]
    # An interrupting step does not wait for an empty chain. With `awaits`, it waits for that card on top.
    interrupts: bool = False
    awaits: str | None = None

    def __post_init__(self) -> None:
        self.kind = self.form.phrase.kind
        # Each argument, between its parameter and the type that the phrase wants for it.
        self.typed = list(zip(self.form.parameters, self.arguments, self.form.phrase.wants, strict=False))


@dataclass
class StandIn:
    line: int
    name: str
    type: str
    traits: str


@dataclass
class Plan:
    ruleset: Ruleset
    players: list[str]
    edition: str | None = None
    edition_line: int | None = None
    stand_ins: list[StandIn] = field(default_factory=list)
    set_up: list[Step] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    # Answers, by the index of the step with which they start to wait.
    answers: dict[int, list[Step]] = field(default_factory=dict)

    @property
    def has_checks(self) -> bool:
        return any(step.line.kind == "Then" for step in self.steps)


def limit_stand_ins(scenarios: list[Scenario]) -> None:
    """Each is a card to build, and an outline can spell thousands in a few lines."""
    if sum(len(scenario.lines) for scenario in scenarios) <= limits.STAND_INS.most:
        return
    different = set()
    for line in (line for scenario in scenarios for line in scenario.lines if line.kind == "Given"):
        if _STAND_IN.fullmatch(line.text):
            different.add(line.text)
            limits.STAND_INS.check(len(different), line.number)


def understand(scenario: Scenario) -> Plan:
    if not scenario.lines:
        raise ExampleError(f"This scenario has no steps. Start with `Given {OPENINGS[0]}`.", scenario.line)
    line = scenario.lines[0]
    try:
        plan, segment, playing = _opening(line), 0, False
        for line in scenario.lines[1:]:
            playing |= line.kind != "Given"
            if line.kind == "Given":
                if playing:
                    raise ExampleError("A Given step cannot follow a When or a Then.")
                _add_given(plan, line)
                continue
            step = _step(plan, line)
            if step.kind is Kind.ANSWER:
                plan.answers.setdefault(segment, []).append(step)
            else:
                plan.steps.append(step)
                segment = len(plan.steps) if line.kind == "Then" else segment
    except EngineError as error:
        error.line = line.number
        raise
    return plan


def _opening(line: Line) -> Plan:
    match = _OPENING.fullmatch(line.text)
    if not match or line.kind != "Given":
        raise ExampleError(f"The first step names the game and its players: `Given {OPENINGS[0]}`.")
    wanted = fold(match[1])
    slug = next((slug for slug, title in registry.TITLES.items() if wanted in (fold(slug), fold(title))), None)
    if not slug:
        titles = registry.TITLES.values()
        raise ExampleError(f'The engine plays {listed(titles)}, not "{match[1]}".{did_you_mean(match[1], titles)}')
    ruleset = registry.ruleset(slug)
    names = _SEPARATOR.split(match[2] or match[3])
    limits.PLAYERS.check(len(names))
    for name in names:
        if not _PLAYER.fullmatch(name) or " " in name:
            raise ExampleError(f'"{name}" cannot be a player\'s name: use one word.')
    if match[4]:
        if fold(match[4]) != fold(ruleset.adversary or ""):
            raise ExampleError(f"{ruleset.title} is not played against {match[4]}.")
        names.append(ruleset.adversary)
    if len(names) < 2 or len({name.lower() for name in names}) < len(names):
        raise ExampleError("A game needs at least two players, with different names.")
    return Plan(ruleset, names)


def _add_given(plan: Plan, line: Line) -> None:
    if edition := _EDITION.fullmatch(line.text):
        if plan.edition:
            raise ExampleError("The edition is already named.")
        plan.edition, plan.edition_line = edition[1].strip('"'), line.number
    elif (match := _STAND_IN.fullmatch(line.text)) and not grammar_of(plan.ruleset).match("Given", line.text):
        plan.stand_ins.append(StandIn(line.number, match[1], match[2].lower(), match[3] or ""))
    else:
        plan.set_up.append(_step(plan, line))


def _step(plan: Plan, line: Line) -> Step:
    timing = _TIMING.match(line.text) if line.kind != "Given" else None
    text = line.text[timing.end() :] if timing else line.text
    grammar = grammar_of(plan.ruleset)
    found = grammar.match(line.kind, text)
    if not found:
        raise grammar.unknown(line.kind, text, plan.players)
    step = Step(line, *found, bool(timing), timing and (timing[1] or timing[2]))
    if timing and step.kind in (Kind.ADVANCE, Kind.ANSWER):
        raise ExampleError(f'Only an action or a check can start with "{timing[0].strip()}".')
    return step
