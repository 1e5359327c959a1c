"""Cards' names in running text, in any letter case, with or without their accents and commas."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.names import face_names, fold

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_POSSESSIVE = re.compile(r"['’][sS]$")
_WITHIN_A_NAME = re.compile(r"[ ,/–—-]{1,4}")
# Links, keywords in brackets, code and addresses.
_NOT_PROSE = re.compile(r"\[[^\[\]\n]{1,400}\](?:\([^\s]{1,999}\))?|`[^`\n]{1,400}`|https?://\S+")
_Words = tuple[str, ...]


class Mention(NamedTuple):
    name: str
    start: int
    end: int


class NameFinder:
    def __init__(self, names: Iterable[str]) -> None:
        names = list(names)
        faces = {_words(face): name for name in names for face in face_names(name)}
        self._names = faces | {_words(name): name for name in names}
        self._openings = {words[:size] for words in self._names for size in range(1, len(words) + 1)}

    def find(self, text: str) -> list[Mention]:
        """The longest names, in order. Beside the card `Might`, the word `might` is taken for the common one."""
        found = list(self._mentions(_NOT_PROSE.sub(lambda skipped: "\0" * len(skipped[0]), text)))
        common = {each for each in found if text[each.start : each.end].islower() and " " not in each.name}
        capitalised = {each.name for each in found if each not in common}
        return [each for each in found if each not in common or each.name not in capitalised]

    def _mentions(self, text: str) -> Iterator[Mention]:
        words, reached = list(_WORD.finditer(text)), 0
        for place, word in enumerate(words):
            if word.start() >= reached and (longest := [*self._starting(text, words, place)][-1:]):
                reached = longest[0].end
                yield longest[0]

    def _starting(self, text: str, words: list[re.Match[str]], first: int) -> Iterator[Mention]:
        before: _Words = ()
        signs = []
        for place in range(first, len(words)):
            word = words[place]
            if before and not _WITHIN_A_NAME.fullmatch(gap := text[words[place - 1].end() : word.start()]):
                signs.append(gap)
            for spelt in (_POSSESSIVE.sub("", word[0]), word[0]):
                name = self._names.get((*before, fold(spelt)))
                if name and all(gap in name for gap in signs):
                    end, closing = word.start() + len(spelt), _WORD.split(name)[-1]
                    yield Mention(name, words[first].start(), end + len(closing) * text.startswith(closing, end))
            before = (*before, fold(word[0]))
            if before not in self._openings:
                return


def _words(name: str) -> _Words:
    return tuple(map(fold, _WORD.findall(name)))
