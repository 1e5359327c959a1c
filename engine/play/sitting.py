"""One game on the table: the game runs, and each chance to act or question goes to a chooser."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.errors import EngineError, ExampleError
from engine.examples.gherkin import Line
from engine.examples.grammar import grammar_of
from engine.examples.plan import Step
from engine.examples.run import Production, Run
from engine.kernel.actions import PRIORITY, GameOver, Refusal, Refused
from engine.kernel.choices import Answer, distinct
from engine.kernel.objects import Card, Player
from engine.kernel.trace import Frame, snapshot
from engine.names import listed
from engine.play.asking import Asking, ids_of
from engine.play.moves import Move, moves_of, refusal_of
from engine.play.prompts import Asks, Option, Prompt, slug
from engine.play.record import Moment, Record
from engine.play.spelling import capitalised, describe, in_quotes

COMBAT_RESOLVES, TURN_ENDS = ADVANCES = ("combat resolves", "the turn ends")
PASS, RESOLVE = "pass", "resolve"

Chooser = Callable[[Prompt], Option | None]  # None stops the game at that prompt.


class _Stopped(Exception):
    pass


@dataclass
class Chapter:
    """A move and all that followed from it."""

    label: str
    choices: int  # How many had been made before it.
    told: int  # How long the trace was.
    frame: Frame | None  # Kept for the latest chapter only.


class Sitting(Run):
    def __init__(self, production: Production, choose: Chooser, seed: int = 0) -> None:
        super().__init__(production, ())
        self.ruleset = production.plan.ruleset
        self.record = Record()
        self.taken: list[str] = []
        self.chapters: list[Chapter] = []
        self.lots: list[tuple[int, str]] = []  # What chance decided, and how long the trace was.
        self.prompt: Prompt | None = None
        self.start: Frame | None = None
        self.origins: dict[int, Step] = {}  # The first set-up step after which each card was there.
        self.dead_end: Refusal | None = None
        self.tries_optional = True
        self.game.ask = Asking(self.game, self, self.ruleset)
        self._choose, self._random = choose, random.Random(seed)
        self._moves = moves_of(self.ruleset)
        self._passing_on: Callable[[], bool] | None = None
        self._source: Card | None = None

    def lay(self) -> Frame:
        """Set the table. Raises for a fault in the set-up."""
        try:
            self._set_table()
        except EngineError as error:
            error.line = error.line or self._line
            raise
        self.start = snapshot(self.game)
        return self.start

    def _set_up(self, step: Step) -> None:
        super()._set_up(step)
        for card in self.game.everything():
            self.origins.setdefault(card.serial, step)

    def play(self) -> None:
        """A move that cannot be finished leaves a `dead_end`."""
        self.lay()
        try:
            with suppress(_Stopped):
                self.game.run()
        except GameOver:
            self.record.end_game()
        except Refused as refused:
            self.dead_end = refused.refusal
        except EngineError as error:
            self.dead_end = Refusal(error.message.removesuffix("."))

    def obstacles(self) -> dict[Card, Refusal]:
        if not self.prompt or self.prompt.asks is not Asks.MOVE:
            return {}
        moment = self.record.moments[-1]
        return self._moves.obstacles(self.game, moment.player, moment.kind)

    # What questions call

    def put(self, player: Player, asks: Asks, question: str, options: list[Option], source: Card | None) -> Option:
        source = source or self.game.cause or (self._source if asks is not Asks.MOVE else None)
        prompt = Prompt(player.name, asks, capitalised(question), options, source.serial if source else None)
        option = self._choose(prompt)
        if option is None:
            self.prompt = prompt
            raise _Stopped
        self.taken.append(option.id)
        return option

    def answer(self, step: str) -> Answer:
        parsed = self._parse(step)
        answer: Answer = parsed.form.phrase.function(self.game, *self._arguments.readings(parsed)[0])
        answer.text = step
        return answer

    def draw_lot(self, question: str, labels: Sequence[str]) -> int:
        index = self._random.randrange(len(labels))
        self.lots.append((len(self.game.trace), f"{capitalised(question)}, by chance: {labels[index]}."))
        return index

    def _parse(self, text: str) -> Step:
        found = grammar_of(self.ruleset).match("When", text)
        if not found:
            raise ExampleError(f"The example language cannot say this: {text}.")
        return Step(Line(0, "When", "When", text), *found)

    # Chances to act

    def offer(self, player: Player, moment: str) -> bool:
        game, self._source = self.game, None
        now = self._note_moment(player, moment)
        if self._passing_on and now.is_settled and not self._passing_on():
            self._passing_on = None
        if self._passing_on and moment == PRIORITY:
            return False
        moves = self._moves.legal(game, player, moment)
        now.legal = {move.step for move in moves}
        at_rest = now.is_settled and game.main_phase and player is game.turn_player and not game.combat_under_way()()
        if not moves and not at_rest:
            return False
        options = _options_for(moves) + self._ways_to_pass(now, at_rest)
        option = self.put(player, Asks.MOVE, self._question(now, at_rest), options, None)
        if isinstance(option.value, Move) or at_rest:
            self._begin_chapter(option.label)
        if isinstance(option.value, Move):
            self._make(option.value, moves)
            return True
        self._passing_on = option.value
        return False

    def _note_moment(self, player: Player, kind: str) -> Moment:
        game = self.game
        top = game.chain[-1] if game.chain else None
        cards = [card for card in (top.printed_on, top.card) if not card.is_blank_hero] if top else []
        names = [in_quotes(card.definition.title) for card in cards]
        moment = Moment(player, kind, game.turn_number, game.turn_player, game.main_phase, len(game.trace), top, names)
        moment.can_pass = kind == PRIORITY and not refusal_of(Move(self._moves.passing, player, ()).action(game))
        self.record.add(moment)
        if top is None:
            self.record.watch(None, game.horizon())
        for advance in ADVANCES if moment.is_settled else ():
            self.record.watch(advance, self._advance(advance))
        return moment

    def _advance(self, step: str) -> Callable[[], bool]:
        goes_on: Callable[[], bool] = self._parse(step).form.phrase.function(self.game)
        return goes_on

    def _question(self, now: Moment, at_rest: bool) -> str:
        if now.top:
            return f"Does {now.player} respond to {now.top}?"
        if at_rest:
            return f"What does {now.player} do?"
        when = self.game.status() if now.kind == PRIORITY else now.kind
        return f"{capitalised(when)}: what does {now.player} do?"

    def _ways_to_pass(self, now: Moment, at_rest: bool) -> list[Option]:
        if now.kind != PRIORITY:
            return [Option(PASS, "None of these")]
        if at_rest and self.ruleset.moves.passing_ends_turn:
            return [Option(PASS, "End the turn", TURN_ENDS)]
        if not now.can_pass and now.legal:
            return []
        options = [Option(PASS, "Pass", f"{now.player} passes")]
        if now.top:
            options.append(Option(RESOLVE, "Let it all resolve", value=lambda: False))
        elif self.game.combat_under_way()():
            options.append(Option("combat", "Finish the combat", COMBAT_RESOLVES, value=self._advance(COMBAT_RESOLVES)))
        elif self.game.main_phase or self.game.turn_player is self.record.moments[0].player:
            options.append(Option("turn", "End the turn", TURN_ENDS, value=self._advance(TURN_ENDS)))
        return options

    def _begin_chapter(self, label: str) -> None:
        if self.chapters:
            self.chapters[-1].frame = None
        self.chapters.append(Chapter(label, len(self.taken) - 1, len(self.game.trace), snapshot(self.game)))

    # Making a move

    def _make(self, opening: Move, legal: list[Move]) -> None:
        move = self._with_number(self._with_company(opening, legal))
        self._source = None if move.is_aimed else next(iter(move.cards), None)
        if move is not opening:
            self.chapters[-1].label = move.label()
        # From here on it is the step that is carried out, exactly as a replay would.
        step = self._parse(move.step)
        readings = [
            each for each in self._arguments.readings(step) if not step.form.phrase.function(self.game, *each).refusal()
        ]
        if not readings:
            raise ExampleError(f"The example language cannot say which cards are meant in: {move.step}.")
        index = next((index for index, each in enumerate(readings) if _is_reading_of(move, each)), 0)
        self.record.take(move.step, opening.step)
        if len(readings) > 1:
            self.record.say(f'the choice is "copy {index + 1}"', ())
        step.form.phrase.function(self.game, *readings[index]).perform()

    def _with_company(self, move: Move, legal: list[Move]) -> Move:
        """A move with several cards takes one more for each tap."""
        index = move.index_of("cards")
        if index is None:
            return move
        group: list[Card] = [move.arguments[index]]
        alike = (each for each in legal if each.form is move.form and each.with_argument(index, group[0]) == move)
        others = [each.arguments[index] for each in alike]
        while True:
            larger = [
                move.with_argument(index, [*group, card]) for card in distinct([c for c in others if c not in group])
            ]
            options = [
                Option(
                    slug(str(card)),
                    f"Add {describe(card, others)}",
                    each.step,
                    ids_of(card, [c for c in others if c not in group]),
                    card,
                )
                for each in larger
                for card in each.arguments[index][-1:]
                if not refusal_of(each.action(self.game))
            ]
            so_far = move.with_argument(index, list(group)) if group[1:] else move
            if not options:
                return so_far
            options.append(
                Option("done", f"Just {listed(group)}" if len(group) < 3 else f"Just these {len(group)}", so_far.step)
            )
            card = self.put(move.player, Asks.CARD, f"{so_far.label()}: any more?", options, None).value
            if card is None:
                return so_far
            group.append(card)

    def _with_number(self, move: Move) -> Move:
        index = move.index_of("int")
        if index is None:
            return move
        exact = [move.with_argument(index, number) for number in move.arguments[index]]
        options = [
            Option(str(each.arguments[index]), each.label(), each.step, [card.serial for card in each.cards], each)
            for each in exact
            if not refusal_of(each.action(self.game))
        ]
        chosen: Move = (
            self.put(move.player, Asks.NUMBER, f"{move.label()}: how much?", options, None)
            if options[1:]
            else options[0]
        ).value
        return chosen


def _options_for(moves: list[Move]) -> list[Option]:
    kinds: dict[object, list[Move]] = {}
    for move in moves:
        kinds.setdefault(move.identity if sum(each.step == move.step for each in moves) > 1 else move.step, []).append(
            move
        )
    rivals: dict[str, dict[Card, None]] = {}  # Namesakes need telling apart only within one kind of move.
    for move, *_ in kinds.values():
        rivals.setdefault(move.form.pattern, {}).update(dict.fromkeys(move.cards))
    options = []
    for move, *twins in kinds.values():
        label = move.label(list(rivals[move.form.pattern]))
        used = [card.serial for each in (move, *twins) for card in each.cards[:1]]
        aimed_at = [card.serial for each in (move, *twins) for card in each.cards[1:]]
        name = slug(move.step.removeprefix(move.player.name))
        options.append(Option(name, label, move.step, [*dict.fromkeys(used)], move, [*dict.fromkeys(aimed_at)]))
    return options


def _is_reading_of(move: Move, reading: tuple[Any, ...]) -> bool:
    def marks(value: Any) -> list[int]:
        return sorted(hash(card.signature) for card in (value if isinstance(value, list) else [value]))

    exact = zip(move.form.parameters[1:], move.arguments, reading[1:], strict=True)
    return all(
        marks(meant) == marks(read)
        for parameter, meant, read in exact
        if parameter == "cards" or isinstance(read, Card)
    )
