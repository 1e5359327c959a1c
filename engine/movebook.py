"""What a game tells the table beside its phrases: which moves are worth trying, and how a card is set up for use."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from engine.kernel.objects import Definition

Candidates = Callable[..., Iterable[tuple[Any, ...]]]
F = TypeVar("F", bound=Candidates)


def _in_hand(card: Definition) -> Sequence[str]:
    return ["{you} holds {card}"]


@dataclass(eq=False)
class MoveBook:
    """Every action phrase is a move, tried with every card, unless this narrows it or leaves it out.

    A phrase that only adds words to another (`plays … targeting …`) is no move: the game asks for those as questions.
    In `Given` steps here, `{you}` has the turn, `{foe}` is the other player, and `{card}` is the card to be tried.
    """

    # Action phrases that are no move of their own, each with the reason.
    left_out: Mapping[str, str] = field(default_factory=dict)
    # Kinds of answer that name a card and are asked for when the game looks for one, with the question.
    questions: Mapping[str, str] = field(default_factory=dict)
    passing_ends_turn: bool = False
    # The game's own kinds of trace entry that a short account of a move leaves out.
    routine: Collection[str] = ()
    # The stand-ins on offer: for each type, its usual numbers as examples spell them.
    stand_ins: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # For setting up: the types that can be in play, the zones that cannot be filled, and the states that can be set.
    permanents: Collection[str] = ()
    closed_zones: Collection[str] = ()
    states: Sequence[str] = ()
    furniture: Sequence[str] = ()  # The `Given` steps of an empty table.
    # The `Given` steps that put a card where it is used from. The first is its usual place.
    seat: Callable[[Definition], Sequence[str]] = _in_hand
    # For a card of the game's automated adversary: where it goes, in a few words and as a `Given` step.
    adversary_seat: Callable[[Definition], tuple[str, str] | None] = lambda card: None
    # What a card is tried against, and what is added, one group at a time, if it still cannot be used.
    props: Sequence[str] = ()
    spare_props: Sequence[Sequence[str]] = ()
    # Groups for a card whose script looks for types or keywords: `{traits}` adds them, and `{kin}` names them.
    tailored_props: Sequence[Sequence[str]] = ()
    only_spent: Collection[str] = ()  # The types of card that are never played, but pay or defend.
    candidates: dict[str, Candidates] = field(default_factory=dict)

    def tries(self, pattern: str) -> Callable[[F], F]:
        """`(game, player) -> arguments`: a tuple for each move that may be legal, with one card for each `{card}`,
        `{target}` or `{cards}`, and a range for an `{int}`. Legality is the phrase's own business."""

        def register(function: F) -> F:
            self.candidates[pattern] = function
            return function

        return register
