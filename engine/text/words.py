"""Tidied text as paragraphs, sentences and words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

_WORD = re.compile(
    r"""\"[^"]*"|\{[^{}]*\}|\w+n't|'(?:s|ve|m|re)\b|(?<=s)'(?!\w)|\w+(?:'(?!(?:s|ve|m|re)\b)\w+)*|>+|\S"""
)
# Up to a full stop outside quotes, or to a quotation that ends with one and is not followed by more of the sentence.
_SENTENCE = re.compile(r"""(?:"[^"]*\."(?=\s*[a-z,])|"[^"]*(?<!\.)"|\.(?=\w)|[^."])+(?:"[^"]*"|\.+)?|"[^"]*"?""")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_LONGEST_NAME = 8


class Word(NamedTuple):
    """`classes` gives its value as each class of word that it can be: `NUMBER`, `TYPE`, `NAME`, `QUOTE`, `WORD`."""

    printed: str
    text: str
    classes: dict[str, Any]


def sentences(paragraph: str) -> list[str]:
    return [sentence for match in _SENTENCE.finditer(paragraph) if (sentence := match[0].strip(" ")).strip(". ")]


def plural(noun: str) -> str:
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh", "hero")) else f"{noun}s"


class Lexicon:
    """The open classes of words, which each card list adds to: the names of cards, and their types and tags."""

    def __init__(self, names: Iterable[str], types: Iterable[str]) -> None:
        self._known: dict[tuple[str, ...], dict[str, Any]] = {}
        for name in names:
            self._add("NAME", name, name)
            self._add("NAME", plural(name), name)
        for word in types:
            self._add("TYPE", word, word)
            for spelling in (plural(word), f"{word}s"):
                self._add("TYPES", spelling, word)

    def _add(self, kind: str, spelling: str, value: str) -> None:
        self._known.setdefault(tuple(_WORD.findall(spelling.lower())), {}).setdefault(kind, value)

    def words(self, sentence: str) -> list[Word]:
        return list(self._words(_WORD.findall(sentence.rstrip("."))))

    def _words(self, printed: list[str]) -> Iterator[Word]:
        lower, start = [each.lower() for each in printed], 0
        while start < len(printed):
            end = self._end_of_proper_noun(printed, lower, start)
            classes = dict(self._known.get(tuple(lower[start:end]), {}))
            if not printed[start][0].isupper():
                classes.pop("NAME", None)
            text = " ".join(lower[start:end])
            yield Word(" ".join(printed[start:end]), "'s" if text == "'" else text, classes | _closed(printed[start]))
            start = end

    def _end_of_proper_noun(self, printed: list[str], lower: list[str], start: int) -> int:
        """Several words are one only if both ends have capitals."""
        if printed[start][0].isupper():
            for end in range(min(len(printed), start + _LONGEST_NAME), start + 1, -1):
                if tuple(lower[start:end]) in self._known and not printed[end - 1][0].islower():
                    return end
        return start + 1


def _closed(word: str) -> dict[str, Any]:
    if re.fullmatch("[0-9]{1,6}", word):
        return {"NUMBER": int(word)}
    if word.lower() in _NUMBERS:
        return {"NUMBER": _NUMBERS.index(word.lower())}
    if len(word) > 2 and word[0] == '"':
        return {"QUOTE": word[1:-1]}
    return {"WORD": word.lower()} if word.isalpha() else {}
