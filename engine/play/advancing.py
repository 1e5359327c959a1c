"""`advance`: rerun the choices so far, and say how things stand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from engine import limits
from engine.errors import ExampleError
from engine.kernel.actions import Refusal
from engine.kernel.trace import Entry, Frame, snapshot
from engine.names import listed
from engine.play.differences import differences, in_sentences
from engine.play.exporting import export
from engine.play.prompts import Option, Prompt
from engine.play.set_ups import SetUp
from engine.play.sitting import Sitting
from engine.play.spelling import capitalised
from engine.play.summaries import summaries

Told = dict[str, Any]  # An entry of a trace, as JSON.

_MOST_LISTED = 12
_FEW = 5  # An account of a move that has no more sentences than this is told whole.
_ROUTINE = frozenset({"choice", "exhaust", "pass", "pay", "ready", "resolve", "step", "target", "turn"})


@dataclass
class Position:
    """`story` has a chapter for each move. `outcome` tells the last one, and ends with its net `changes`."""

    game: str
    edition: str
    rules_edition: str
    prompt: Prompt | None
    choices: list[str]  # Without those of a move that had to be taken back.
    frame: Frame
    before: Frame | None  # As it was before the last move.
    story: list[dict[str, Any]]
    changes: list[str]
    outcome: list[str]
    example: str
    example_is_whole: bool
    trace: list[Told]
    unusable: dict[int, Told]  # Why not, by the card's id.
    summaries: dict[str, str]  # What each card does, by its name.
    omits: list[str]
    names: list[str] = field(default_factory=list)  # Folded, of the library's cards that are in the game.
    taken_back: Told | None = None

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "prompt": self.prompt and self.prompt.as_json()}


class NotOffered(ExampleError):
    """`valid` is how many of the choices before it can be made."""

    valid = 0


class _Following:
    """A chooser that makes the given choices, and stops when they run out."""

    def __init__(self, choices: Sequence[str]) -> None:
        self.left = list(reversed(choices))

    def __call__(self, prompt: Prompt) -> Option | None:
        option = next((each for each in prompt.options if [each.id] == self.left[-1:]), None)
        if option:
            self.left.pop()
        return option


def advance(set_up: SetUp, choices: Sequence[str] = (), seed: int = 0) -> Position:
    """Raises an `EngineError` for a bad set-up, or a choice that was not offered."""
    limits.CHOICES.check(len(choices))
    taken_back, count = None, 0
    while True:
        following = _Following(choices)
        sitting = Sitting(set_up.production(), following, seed)
        sitting.play()
        if not sitting.dead_end:
            break
        if not sitting.chapters:
            raise ExampleError(f"This set-up cannot be played: {sitting.dead_end.reason}.")
        # As the rules have it, what cannot be finished is undone.
        count += 1
        limits.TAKE_BACKS.check(count)
        chapter = sitting.chapters[-1]
        choices = [*sitting.taken[: chapter.choices], *reversed(following.left)]
        refusal = None if following.left else sitting.dead_end
        taken_back = refusal and _refused(set_up, f"“{chapter.label}” is taken back: {refusal.for_players}", refusal)
    if following.left:
        error = NotOffered(_not_offered(following.left[-1], sitting))
        error.valid = len(sitting.taken)
        raise error
    position = position_of(set_up, sitting)
    if taken_back:
        position.taken_back, position.outcome = taken_back, [taken_back["text"]]
    return position


def _not_offered(choice: str, sitting: Sitting) -> str:
    start = f'Choice {len(sitting.taken) + 1}, "{choice[:120]}", was not offered'
    if not sitting.prompt:
        return f"{start}: the game is over."
    ids = [option.id for option in sitting.prompt.options]
    return f"{start}. There {'was' if len(ids) == 1 else 'were'} {listed(ids[:_MOST_LISTED])}."


def position_of(set_up: SetUp, sitting: Sitting) -> Position:
    game, frame = sitting.game, snapshot(sitting.game)
    before = sitting.chapters[-1].frame if sitting.chapters else None
    changes = in_sentences(differences(before, frame, set_up.ruleset.vocabulary)) if before else []
    story, example = _story(set_up, sitting), export(set_up, sitting)
    told = [entry["text"] for entry in story[-1]["told"] if not entry["routine"]]
    definitions = [card.definition for card in game.everything()]
    return Position(
        game=set_up.ruleset.slug,
        edition=set_up.edition,
        rules_edition=set_up.rules_edition,
        prompt=sitting.prompt,
        choices=sitting.taken,
        frame=frame,
        before=before,
        story=story,
        changes=changes,
        outcome=[*told, *(change for change in changes if change not in told)],
        example=example.text,
        example_is_whole=example.is_whole,
        trace=[_told(set_up, entry) for entry in [*example.trace, *game.trace[example.told :]]],
        unusable={card.serial: _refused(set_up, each.for_players, each) for card, each in sitting.obstacles().items()},
        summaries=summaries(definitions, set_up.ruleset.vocabulary),
        omits=set_up.cast.omits,
        names=sorted({each.folded for each in definitions} & set(set_up.cast.looked_up) - _stand_ins(set_up)),
    )


def _stand_ins(set_up: SetUp) -> set[str]:
    return {each.folded for each in set_up.cast.declared} - set_up.cast.named


def _story(set_up: SetUp, sitting: Sitting) -> list[dict[str, Any]]:
    trace = sitting.game.trace
    starts = [("The table is set", 0, 0), *((each.label, each.choices, each.told) for each in sitting.chapters)]
    ends = [*(told for *_, told in starts[1:]), len(trace) + 1]
    story = []
    for (label, choices, start), end in zip(starts, ends, strict=True):
        entries = []
        for index in range(start, end):
            entries += [Entry("chance", text, None, None, None) for at, text in sitting.lots if at == index]
            entries += trace[index : index + 1]
        is_long = len(entries) > _FEW and not all(_is_routine(set_up, entry) for entry in entries)
        told = [{**_told(set_up, entry), "routine": is_long and _is_routine(set_up, entry)} for entry in entries]
        story.append({"label": label, "choices": choices, "told": told})
    return story


def _is_routine(set_up: SetUp, entry: Entry) -> bool:
    """What a card's effect does is never routine, but for the choices that it asks for."""
    is_usual = entry.event in _ROUTINE or entry.event in set_up.ruleset.moves.routine
    return is_usual and (entry.cause is None or entry.event in ("choice", "resolve"))


def _told(set_up: SetUp, entry: Entry) -> Told:
    rule = set_up.ruleset.cite(entry.rule, set_up.rules_edition)
    return {"event": entry.event, "text": entry.text, "rule": rule, "cause": entry.cause, "line": entry.line}


def _refused(set_up: SetUp, text: str, refusal: Refusal) -> Told:
    return _told(set_up, Entry("refusal", f"{capitalised(text)}.", refusal.rule, None, None))
