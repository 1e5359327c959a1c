"""One run of a scenario: the game plays, and the example acts for the players whenever it is asked."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from engine import limits, pacing
from engine.errors import EngineError, ExampleError, Illegal, Mismatch, NotModelled
from engine.examples.arguments import Arguments, ambiguous, most_telling
from engine.examples.cast import Cast
from engine.examples.editions import Switches
from engine.examples.grammar import grammar_of
from engine.examples.phrases import turn_ends
from engine.examples.plan import Plan, Step
from engine.kernel.actions import PRIORITY, Action, GameOver, Refusal, Refused
from engine.kernel.choices import PICKS, Answer, told_apart
from engine.kernel.objects import Card, Player
from engine.kernel.trace import Entry
from engine.names import fold
from engine.phrasebook import Finding, Kind


@dataclass
class Production:
    """What all the runs of one scenario share."""

    plan: Plan
    cast: Cast
    rules_edition: str
    work: int = 0
    effort: int = 0
    runs: int = 0

    def __post_init__(self) -> None:
        self.switches = Switches(self.plan.ruleset.editions[self.rules_edition])

    def explore(self, prefix: Sequence[int] = (), probe: int | None = None) -> Iterator[Run]:
        """Run once for each way to make the open choices that come after `prefix`.

        A run's table is cleared away when the next run begins.
        """
        path = list(prefix)
        while True:
            self.runs += 1
            pacing.checkpoint()
            limits.BRANCHES.check(self.runs)
            limits.WORK.check(self.work)
            run = Run(self, path, probe)
            run.game.effort = spent = self.effort
            run.play()
            self.effort += run.game.effort - spent
            self.work += run.game.event_count + sum(map(len, run.game.zones.values()))
            try:
                yield run
            finally:
                run.game.clear_away()
            path, widths = list(run.path), run.widths
            while len(path) > len(prefix) and path[-1] + 1 == widths[len(path) - 1]:
                path.pop()
            if len(path) <= len(prefix):
                return
            path[-1] += 1

    def explain(self, refusal: Refusal) -> str:
        rule = self.plan.ruleset.cite(refusal.rule, self.rules_edition)
        if not rule or not rule["number"]:
            return refusal.reason
        is_heading = " " in rule["number"] or rule["number"][0].isalpha()
        return f"{refusal.reason} ({'see' if is_heading else 'rule'} {rule['number']})"


_GAME_OVER = Refusal("the game is over", "defeat")


class _Finished(Exception):
    pass


class _Denial(NamedTuple):
    refusal: Refusal
    told: int  # How long the trace was at that moment.


class _Mark(NamedTuple):
    """How far a run had come."""

    told: int
    choices: int
    completed: set[tuple[int, ...]]


@dataclass
class _Wait:
    """The current step has had its first moment, and `still` says whether it can go on waiting."""

    still: Callable[[], bool]
    actor: Player | None = None
    refusals: list[_Denial] = field(default_factory=list)
    fallback: _Denial | None = None  # For when the player is never offered the right moment.

    def best_reason(self) -> _Denial:
        return min(self.refusals or filter(None, [self.fallback]), key=lambda denial: denial.refusal.timing)


class Run:
    """With `probe`, the step of that index is tried as an action, earlier checks are skipped, and the run ends."""

    def __init__(
        self, production: Production, path: Sequence[int], probe: int | None = None, frames: bool = False
    ) -> None:
        plan = production.plan
        ruleset = plan.ruleset
        self._production, self._plan, self._probe = production, plan, probe
        self._forced, self._frames = path, frames
        self.path: list[int] = []
        self.widths: list[int] = []
        self.choices: list[str] = []
        self.completed: set[tuple[int, ...]] = set()
        self.problem: EngineError | None = None
        self.answers: list[Answer] = []
        self.tries_optional = False
        self.game = ruleset.game(
            ruleset.vocabulary, plan.players, self, production.switches, production.cast.definition
        )
        self._arguments = Arguments(self.game, production.cast, grammar_of(ruleset))
        self._index = -1
        self._line: int | None = None
        self._wait: _Wait | None = None
        self._seeking: Callable[[], bool] | None = None
        self._let_a_chance_pass = False  # One at which the current step would have been due, were it an action.
        self._before_trial: _Mark | None = None

    def play(self) -> None:
        self._attempt(self._play_through)
        if self._before_trial:
            self._attempt(partial(self._judge_trial, self._before_trial))

    def _attempt(self, work: Callable[[], None]) -> None:
        try:
            work()
        except _Finished:
            pass
        except EngineError as error:
            error.line = error.line or self._line
            self.problem = error.with_traceback(None)  # Its frames would keep the whole game alive.

    def _play_through(self) -> None:
        self._set_table()
        self._next_step()
        while True:
            try:
                self.game.run()
            except GameOver:
                self._go_on_after_game()

    def _set_table(self) -> None:
        game = self.game
        for player in game.players:
            game.seat(player)
        for definition in self._production.cast.declared:
            game.declare(definition)
        for step in self._plan.set_up:
            self._set_up(step)
        game.trace.clear()
        game.takes_snapshots = self._frames
        game.begin_turn(game.players[0])
        game.note(f"The table is set, and it is {game.turn_player}'s turn.", event="start")

    def _set_up(self, step: Step) -> None:
        self._line = step.line.number
        readings = self._arguments.readings(step)
        cards = (each for reading in readings for each in reading if isinstance(each, Card))
        if len(readings) > 1 and len({card.controller for card in cards}) > 1:
            raise ambiguous(readings)
        step.form.phrase.function(self.game, *readings[0])

    # What the game calls

    def branch(self, question: str, labels: Sequence[str]) -> int:
        labels = told_apart(labels)
        for answer in [each for each in self.answers if each.kind == PICKS]:
            for index, label in enumerate(labels):
                if answer.names[0].folded in (fold(label), fold(f"{question}: {label}")):
                    self.answers.remove(answer)
                    return index
        depth = len(self.path)
        index = self._forced[depth] if depth < len(self._forced) else 0
        self.path.append(index)
        self.widths.append(len(labels))
        self.choices.append(f"{question}: {labels[index]}")
        return index

    def offer(self, player: Player, moment: str) -> bool:
        while self._index < len(self._plan.steps):
            step = self._plan.steps[self._index]
            acts = step.kind is Kind.ACTION and (step.form.expects is None or self._index == self._probe)
            if not self._wait and not self._is_due(step, moment, acts):
                self._let_a_chance_pass |= not self.game.chain
                return False
            self._line = step.line.number
            if acts:
                return self._try_action(step, player, moment)
            if self._is_last_trial(step):
                self._begin_trial()
                continue
            if step.kind is not Kind.ADVANCE:
                self._check(step)
            elif not self._wait:
                if step.form.phrase.is_sequel:
                    raise ExampleError("This game is not over yet.")
                self.game.line = self._line
                still = step.form.phrase.function(self.game, *self._arguments.readings(step)[0])
                if still is None:
                    self._next_step()
                    return True
                self._wait = _Wait(still)
                continue
            elif self._wait.still() or self.game.chain or moment != PRIORITY:
                return False
            self._next_step()
        if moment == PRIORITY and not self.game.chain:
            self._refuse_unused_answers()
            raise _Finished
        return False

    # Steps

    def _next_step(self) -> None:
        steps, index = self._plan.steps, self._index
        if 0 <= index < len(steps) - 1 and steps[index].line.kind == "Then" != steps[index + 1].line.kind:
            self.game.ask.asked.clear()  # Checks on what was offered look back to the last group of checks.
        self._index += 1
        self._wait = self._seeking = None
        self._let_a_chance_pass = False
        for step in self._plan.answers.get(self._index, ()):
            self._line = step.line.number
            answer = step.form.phrase.function(self.game, *self._arguments.readings(step)[0])
            answer.line, answer.text = step.line.number, step.line.text
            self.answers.append(answer)

    def _is_due(self, step: Step, moment: str, acts: bool) -> bool:
        game = self.game
        if not step.interrupts:
            return not game.chain and (acts or moment == PRIORITY)
        if step.awaits:
            self._line = step.line.number
            name = self._arguments.name(step.awaits)
            on_top = [card for item in game.chain[-1:] for card in (item.card, item.printed_on)]
            if moment == PRIORITY and name.among(on_top):
                return True
            self._seeking = self._seeking or turn_ends(game)
            if not self._seeking():
                raise ExampleError(f"{step.awaits} is never on top of the chain this turn.", step.line.number)
            return False
        if moment == PRIORITY and not game.chain and step.kind is Kind.ACTION:
            raise ExampleError("There is nothing on the chain to respond to.", step.line.number)
        return moment == PRIORITY

    def _try_action(self, step: Step, player: Player, moment: str) -> bool:
        game = self.game
        if self._wait and not self._wait.still():
            raise self._illegal(step, *self._wait.best_reason())
        if self._wait and self._wait.actor is not player:
            return False
        readings = self._arguments.readings(step)
        actor: Player = readings[0][0]
        actions: list[Action] = [step.form.phrase.function(game, *reading) for reading in readings]
        offered = actor is player and actions[0].moment == moment
        if not self._wait:
            top = game.chain[-1:]
            self._wait = _Wait((lambda: game.chain[-1:] == top) if step.interrupts else game.horizon(), actor)
        elif not offered:
            return False
        refusals = [action.refusal() for action in actions]
        legal = [index for index, refusal in enumerate(refusals) if refusal is None]
        if not offered:
            never = Refusal(f"{actor} gets no chance to do that", "priority", timing=True)
            self._wait.fallback = _Denial(never if legal else most_telling(refusals, readings, actor), len(game.trace))
            return False
        if not legal:
            self._wait.refusals.append(_Denial(most_telling(refusals, readings, actor), len(game.trace)))
            return False
        self._perform(step, [actions[index] for index in legal])
        return True

    def _perform(self, step: Step, actions: list[Action]) -> None:
        self.game.line = step.line.number
        attempt = (self._index, *self.path)
        probing = self.tries_optional = self._index == self._probe
        copies = [f"copy {number}" for number in range(1, len(actions) + 1)]
        action = actions[self.branch(step.line.text, copies) if len(actions) > 1 else 0]
        try:
            action.perform()
        except Refused as refused:
            illegal = self._illegal(step, refused.refusal)
            if isinstance(illegal, Illegal):
                illegal.attempt = attempt
            raise illegal from None
        except GameOver:
            if not probing:
                self.completed.add(attempt)
                self._next_step()
                raise
        if probing:
            raise _Finished
        self.completed.add(attempt)
        self._next_step()

    def _illegal(self, step: Step, refusal: Refusal, told: int | None = None) -> ExampleError:
        """The trace ends with the refusal, at the moment when it had `told` entries."""
        production, trace = self._production, self.game.trace
        if not production.plan.ruleset.cite(refusal.rule, production.rules_edition):
            return NotModelled(f"`{step.line.text}`, for which the engine has no rule ({refusal.reason}),")
        told = len(trace) if told is None else told
        frame = trace[told - 1].frame if told else None
        text = f"{step.line.text}: not legal, because {refusal.reason}."
        trace[told:] = [Entry("mismatch", text, refusal.rule, None, step.line.number, frame)]
        reason = production.explain(refusal)
        illegal = Illegal(f"`{step.line.text}` is not legal: {reason}.", step.line.number)
        illegal.reason, illegal.rule = reason, refusal.rule
        return illegal

    def _check(self, step: Step, game_is_over: bool = False) -> None:
        if self._probe is not None:
            return
        if not step.interrupts:
            self._refuse_unused_answers()
        readings = self._arguments.readings(step)
        if step.kind is Kind.ACTION:
            self._report_obstacle(step, *((_GAME_OVER.reason, _GAME_OVER.rule) if game_is_over else self._obstacle()))
            return
        findings = [step.form.phrase.function(self.game, *reading) for reading in readings]
        if len({each.holds for each in findings}) > 1:
            raise ambiguous(readings)
        self._report(step, findings[0])

    def _report_obstacle(self, step: Step, obstacle: str | None, rule: str | None) -> None:
        self._report(step, Finding(step.form.expects is (obstacle is None), obstacle or "that is legal"), rule)

    def _report(self, step: Step, finding: Finding, rule: str | None = None) -> None:
        self.game.line = step.line.number
        if not finding.holds:
            self.game.note(f"Expected: {step.line.text}. But {finding.actual}.", rule, "mismatch")
            raise Mismatch(f"Expected: {step.line.text}. But {finding.actual}.")
        because = f": {finding.actual}" if step.form.expects is False else ""
        unchanged = self.game.derived
        self.game.note(f"{step.line.text}{because}.", rule, "check")
        self.game.derived = unchanged

    def _obstacle(self) -> tuple[str | None, str | None]:
        """Why the current `can` or `cannot` action is illegal, and by which rule; None if some way is legal."""
        first = None
        for run in self._production.explore(self.path, probe=self._index):
            if run.problem is None:
                return None, None
            if not isinstance(run.problem, Illegal):
                raise run.problem
            first = first or run.problem
        assert first
        return first.reason, first.rule

    def _is_last_trial(self, step: Step) -> bool:
        """Nothing needs the table after a last `can` or `cannot`, so this run tries it, and saves a rerun."""
        is_last = step is self._plan.steps[-1] and step.kind is Kind.ACTION and not step.interrupts
        return is_last and self._probe is None and not self._frames and not self._let_a_chance_pass

    def _begin_trial(self) -> None:
        self._refuse_unused_answers()
        self._before_trial = _Mark(len(self.game.trace), len(self.path), set(self.completed))
        self._probe = self._index

    def _judge_trial(self, before: _Mark) -> None:
        problem, had_choices = self.problem, len(self.path) > before.choices
        del self.game.trace[before.told :], self.path[before.choices :]
        del self.widths[before.choices :], self.choices[before.choices :]
        self.problem, self.completed, self.game.cause = None, before.completed, None
        step = self._plan.steps[self._index]
        if problem is None:
            self._report_obstacle(step, None, None)
        elif not isinstance(problem, Illegal):
            raise problem
        else:
            self._report_obstacle(step, *(self._obstacle() if had_choices else (problem.reason, problem.rule)))

    def _refuse_unused_answers(self) -> None:
        for answer in self.answers[:1]:
            cast = self._production.cast
            for name in answer.names if answer.kind != PICKS else ():
                if name.folded and f'"{name.text}"' in answer.text and not cast.identify(name.text):
                    raise ExampleError(cast.unknown(name.text).message, answer.line)
            if answer.refusal:
                reason = self._production.explain(answer.refusal)
                raise ExampleError(f"`{answer.text}` is not legal: {reason}.", answer.line)
            raise ExampleError(f"`{answer.text}` is left over: no question that it fits was asked.", answer.line)

    def _go_on_after_game(self) -> None:
        """Returns only if a step has set the table for another game."""
        while self._index < len(self._plan.steps):
            step = self._plan.steps[self._index]
            self._line = step.line.number
            if step.kind is Kind.ACTION and (step.form.expects is None or self._index == self._probe):
                raise self._illegal(step, _GAME_OVER)
            if step.awaits:
                raise ExampleError(f"The game ends before {step.awaits} is on top of the chain.")
            if step.form.phrase.is_sequel and not self._wait:
                self.game.line = self._line
                self._wait = _Wait(step.form.phrase.function(self.game, *self._arguments.readings(step)[0]))
                return
            if step.kind is not Kind.ADVANCE:
                self._check(step, game_is_over=True)
            self._next_step()
        self._refuse_unused_answers()
        raise _Finished
