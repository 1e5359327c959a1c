"""Grammar rules: a pattern of words, and a function that gives its meaning."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import count, product
from typing import Any, NamedTuple

Meaning = Callable[..., Any]
_PIECE = re.compile(r"<\w+>|[\[\]()|]|(?:[^\s\[\]()|<]|(?<=\w)\(e?s\))+")


class Part(NamedTuple):
    """One of several `words`, or a `symbol` whose value is the rule's argument number `slot`."""

    words: frozenset[str] = frozenset()
    symbol: str = ""
    slot: int = -1


class Grammar:
    """For each symbol, its patterns. In a pattern:

    - `draw(s)` and `a/an` are one word with several spellings, and `{icon}` is an icon;
    - `[…]` is optional, and `(…|…)` gives alternatives;
    - `<symbol>` is a phrase, and `<NUMBER>`, `<TYPE>`, `<TYPES>`, `<NAME>`, `<QUOTE>` or `<WORD>` a word of that class;
    - `<ALL>` matches nothing, and gives all the words that the rule matched.

    A meaning is called with the value of each `<…>`, or None for one that is left out, and may raise `Unreadable`.
    Anything but a function is the meaning itself.
    """

    def __init__(self, *parts: Grammar) -> None:
        """A later part's meaning for a pattern takes the place of an earlier one's. None removes the rule."""
        self.rules: dict[tuple[str, str], Any] = {}
        for part in parts:
            self.rules |= part.rules

    def define(self, symbol: str, rules: Mapping[str, Any]) -> None:
        self.rules |= {(symbol, pattern): meaning for pattern, meaning in rules.items()}

    def rule(self, symbol: str, *patterns: str) -> Callable[[Meaning], Meaning]:
        def register(meaning: Meaning) -> Meaning:
            self.define(symbol, dict.fromkeys(patterns, meaning))
            return meaning

        return register


def expansions(pattern: str) -> list[tuple[Part, ...]]:
    """Every plain sequence that a pattern stands for."""
    return _alternatives(iter(_PIECE.findall(pattern)), count())


def _alternatives(pieces: Iterator[str], slots: Iterator[int]) -> list[tuple[Part, ...]]:
    found: list[tuple[Part, ...]] = []
    current: list[tuple[Part, ...]] = [()]
    for piece in pieces:
        if piece in ("]", ")"):
            break
        if piece == "|":
            found, current = found + current, [()]
        else:
            current = [before + after for before, after in product(current, _options(piece, pieces, slots))]
    return found + current


def _options(piece: str, pieces: Iterator[str], slots: Iterator[int]) -> list[tuple[Part, ...]]:
    if piece == "[":
        return [*_alternatives(pieces, slots), ()]
    if piece == "(":
        return _alternatives(pieces, slots)
    if piece.startswith("<"):
        return [(Part(symbol=piece[1:-1], slot=next(slots)),)]
    spellings = [piece] if piece == "/" else piece.split("/")
    words = (form for each in spellings for form in (re.sub(r"\(.*", "", each), re.sub("[()]", "", each)))
    return [(Part(frozenset(words)),)]
