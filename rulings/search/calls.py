"""All that one game's cards may be called, arranged for looking up."""

import bisect
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.names import face_names, fold, split_variant
from rulings.content import journal
from rulings.search.jargon import SMALL_WORDS
from rulings.search.roster import Arranged, Row
from rulings.search.words import starting


class Call(IntEnum):
    """How a card was called, the surest last."""

    INITIALS = 0
    PART = 1  # "Ballista"
    HEAD = 2  # What stands before the comma or the bracket, which several cards may share.
    NAME = 3
    NICKNAME = 4


class Called(NamedTuple):
    how: Call
    card: int
    spelling: str  # Folded.


class Calls:
    def __init__(self, rows: Iterable[Row]) -> None:
        self.names: dict[int, str] = {}  # Folded.
        self._whole: dict[str, list[Called]] = defaultdict(list)  # With no spaces: "Kai'Sa" is typed "kai sa" too.
        self._with_word: dict[str, list[int]] = defaultdict(list)
        self._initials: dict[str, list[int]] = defaultdict(list)
        for card, name, nicknames in rows:
            self.names[card] = folded = fold.__wrapped__(name)
            for how, spelling in _spellings(name, folded, nicknames):
                self._whole[spelling.replace(" ", "")].append(Called(how, card, spelling))
            for word in set(folded.split()):
                self._with_word[word].append(card)
            for initials in _initials(folded.split()):
                self._initials[initials].append(card)
        self._sorted_wholes, self._sorted_words = sorted(self._whole), sorted(self._with_word)

    def whole(self, joined: str) -> list[Called]:
        return self._whole.get(joined, [])

    def begins_a_whole(self, joined: str) -> bool:
        place = bisect.bisect_left(self._sorted_wholes, joined)
        return place < len(self._sorted_wholes) and self._sorted_wholes[place].startswith(joined)

    def whole_but_for_a_slip(self, joined: str) -> list[Called]:
        return [each for near in _nearest(joined, self._sorted_wholes) for each in self._whole[near]]

    def has_word(self, word: str) -> bool:
        return word in self._with_word

    def words_near(self, word: str) -> list[str]:
        """Words of names that this is a slip for, or else the start of."""
        return _nearest(word, self._sorted_words) or (starting(word, self._sorted_words) if len(word) >= 4 else [])

    def with_words(self, choices: Sequence[frozenset[str]]) -> list[int]:
        """The cards whose names have a word of each set, in that order."""
        rarest = min(choices, key=lambda choice: sum(len(self._with_word[word]) for word in choice))
        cards = {card for word in rarest for card in self._with_word[word]}
        if len(choices) == 1:
            return sorted(cards)
        return sorted(card for card in cards if _has_in_order(self.names[card], choices))

    def with_initials(self, letters: str) -> list[int]:
        return self._initials.get(letters, [])


def nicknames_in(typed: str) -> list[str]:
    return re.findall(r"[^;,\s][^;,]*", typed)


def _spellings(name: str, folded: str, nicknames: str) -> list[tuple[Call, str]]:
    spellings = dict.fromkeys([folded, folded.removeprefix("the "), *map(fold, face_names(name))], Call.NAME)
    if "," in name or "(" in name:
        spellings.setdefault(fold(split_variant(name)[0].partition(",")[0]), Call.HEAD)
    spellings |= dict.fromkeys(map(fold, nicknames_in(nicknames)), Call.NICKNAME)
    return [(how, spelling) for spelling, how in spellings.items() if spelling]


def _initials(words: list[str]) -> set[str]:
    """With and without the small words, and with "n" for "and"."""
    every = "".join(word[0] for word in words)
    spoken = "".join("n" if word == "and" else word[0] for word in words)
    return {each for each in (every, spoken, "".join(w[0] for w in words if w not in SMALL_WORDS)) if len(each) > 1}


def _has_in_order(name: str, choices: Sequence[frozenset[str]]) -> bool:
    left = iter(name.split())
    return all(any(word in choice for word in left) for choice in choices)


def _nearest(typed: str, known: list[str]) -> list[str]:
    """People seldom get the first letter wrong, and the longer the word, the more slips leave it plain."""
    allowed = (len(typed) >= 5) + (len(typed) >= 9)
    near = process.extract(typed, starting(typed[0], known), scorer=OSA.distance, score_cutoff=allowed)
    return [each for each, edits, _ in near if edits == near[0][1]]


_CALLS = Arranged(Calls)


def calls_of(games: Iterable[int]) -> dict[int, Calls]:
    stamp = journal.stamp_seen()
    return {game: _CALLS.of(game, stamp) for game in games}
