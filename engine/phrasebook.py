"""Phrases, and the functions that they stand for.

A function's annotations say what it wants for each `{word}`:

    {player}            Player
    {card}, {target}    Card (one in the game), list[Card] (every copy), Definition (a new one), Name, Word
    {cards}             list[Card], list[Definition], list[Counted]
    {targets}           list[Name]
    {int}               int
    any other           str: the script's name for the word

Its docstring is its note in the phrase list.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, NewType, TypeVar, get_type_hints

from engine.kernel.choices import Name

F = TypeVar("F", bound=Callable[..., Any])


Word = NewType("Word", Name)  # A name in quotes that need not be a card's.


class Kind(StrEnum):
    SET_UP = "set-up"
    ACTION = "action"
    ADVANCE = "advance"
    ANSWER = "answer"
    CHECK = "check"

    @property
    def keyword(self) -> str:
        return {Kind.SET_UP: "Given", Kind.CHECK: "Then"}.get(self, "When")


class Counted(NamedTuple):
    number: int
    name: Name


class Finding(NamedTuple):
    """A check's result, and a sentence that says how things really are."""

    holds: bool
    actual: str


@dataclass(eq=False)
class Phrase:
    kind: Kind
    pattern: str
    function: Callable[..., Any]
    is_sequel: bool = False

    @cached_property
    def wants(self) -> list[Any]:
        code = self.function.__code__
        hints = get_type_hints(self.function)
        return [hints[name] for name in code.co_varnames[1 : code.co_argcount]]


class Phrasebook:
    """A game's own phrases. One with the same kind and pattern as a shared phrase takes its place.

    `words` adds parameter types, each taking a spelling to a value: `{"area": {"their area": "own"}}`.
    `happenings` adds verbs for `X before Y`, each naming an event kind: `{"conquered": "conquer"}`.
    """

    def __init__(
        self,
        words: Mapping[str, Mapping[str, str]] | None = None,
        happenings: Mapping[str, str] | None = None,
    ) -> None:
        self.phrases: list[Phrase] = []
        self.words = dict(words or {})
        self.happenings = dict(happenings or {})

    def _register(self, kind: Kind, patterns: tuple[str, ...], is_sequel: bool = False) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.phrases += [Phrase(kind, pattern, function, is_sequel) for pattern in patterns]
            return function

        return register

    def set_up(self, *patterns: str) -> Callable[[F], F]:
        """`(game, ...) -> None`. It changes the table directly, so nothing triggers."""
        return self._register(Kind.SET_UP, patterns)

    def action(self, *patterns: str) -> Callable[[F], F]:
        """`(game, player, ...) -> Action`. The pattern starts `{player} VERBs`; `can` and `cannot` follow from it."""
        return self._register(Kind.ACTION, patterns)

    def advance(self, *patterns: str) -> Callable[[F], F]:
        """`(game, ...) -> test`: everyone passes while `test()` is true. Or it acts at once and gives None."""
        return self._register(Kind.ADVANCE, patterns)

    def sequel(self, *patterns: str) -> Callable[[F], F]:
        """An `advance` for a game that is over. It sets the table for another, which is then `run`."""
        return self._register(Kind.ADVANCE, patterns, is_sequel=True)

    def answer(self, *patterns: str) -> Callable[[F], F]:
        """`(game, player, ...) -> Answer`. Cards come as `Name`s, since they need not exist yet."""
        return self._register(Kind.ANSWER, patterns)

    def check(self, *patterns: str) -> Callable[[F], F]:
        """`(game, ...) -> Finding`. It raises `ExampleError` when the question makes no sense."""
        return self._register(Kind.CHECK, patterns)
