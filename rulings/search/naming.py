"""Finding where a question names cards of one game, as players name them."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from engine.names import fold
from rulings.search.calls import Call, Called, Calls
from rulings.search.jargon import COMMON, EVERYDAY, SMALL_WORDS, UNUSUAL, VERY_COMMON, Jargon, commonness
from rulings.search.words import stem

MOST_WORDS, _MOST_WITH_A_SLIP = 8, 5
MOST_FITTING = 6  # A part that more names have picks out none of them.

_WORD = re.compile(r"[^\W_]+(?:['’`][^\W_]+)*")
_POSSESSIVE = re.compile(r"['’`]s$", re.IGNORECASE)
_ENDS_SENTENCE = re.compile(r"[.?!:]")
_PLAYS = r"(?:play(?:s|ed|ing)?|cast(?:s|ing)?|us(?:e[sd]?|ing)|activates?|flips?|hides?|equips?|the card)"
_PLAYED = re.compile(rf"(?<!\bbe )(?<!\bis )(?<!\bwas )\b{_PLAYS} (?:(?:an?|my|his|her|their) )?$")
_OWNED = re.compile(r"\b(?:my|his|her|their|opponents?|opps?|enemy|the|with|by|on|vs|does) $")
_DONE = re.compile(r"\b(?:i|he|she|they|opponent) $")
_PREFIX = re.compile(r"^(?:re|un|non|pre|mis)")
_ACTS = re.compile(r" ?(?:tokens?|cards?|spell|legend|triggers?|ability|effect)\b")


class Sureness(IntEnum):
    NO = 0
    PERHAPS = 1  # An ordinary word. It is offered, and not taken.
    IN_THIS_GAME = 2  # A name, if something else shows that this is the game.
    SURE = 3


@dataclass(frozen=True, eq=False)
class Word:
    start: int
    end: int
    folded: str
    is_possessive: bool
    has_capital: bool  # One that neither a new sentence nor the writer's habit explains.
    opens_sentence: bool
    follows_mark: bool

    @cached_property
    def bare(self) -> str:
        return self.folded[:-1] if self.is_possessive else self.folded

    @cached_property
    def commonness(self) -> float:
        return commonness(self.bare)

    @cached_property
    def is_small(self) -> bool:
        return self.folded in SMALL_WORDS or self.folded.isdigit()


@dataclass(frozen=True)
class Mention:
    """`start` and `end` are places in the question, and `cards` the ids of all that fit."""

    start: int
    end: int
    typed: str
    cards: tuple[int, ...]
    how: Call
    sureness: Sureness = Sureness.SURE
    has_slip: bool = False

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


class _Use(NamedTuple):
    """What stands round some words."""

    stands_alone: bool  # As the whole question, or in quotes.
    has_capitals: bool
    is_played: bool
    is_owned: bool
    is_verb: bool
    is_token: bool
    acts: bool


def words_of(text: str) -> list[Word]:
    matches = [match for match in _WORD.finditer(text) if fold(match[0])]
    small = [match[0] for match in matches[1:] if match[0].lower() in SMALL_WORDS - {"i", "a"}]
    is_habit = len(small) > 1 and all(word[0].isupper() for word in small)
    words: list[Word] = []
    for match in matches:
        gap = text[words[-1].end : match.start()] if words else "."
        opens = bool(_ENDS_SENTENCE.search(gap))
        capital = match[0][0].isupper() and not is_habit and not opens
        folded, possessive = fold(match[0]).replace(" ", ""), bool(_POSSESSIVE.search(match[0]))
        words.append(Word(*match.span(), folded, possessive, capital, opens, bool(gap.strip(" -"))))
    return words


def mentions_in(text: str, words: Sequence[Word], calls: Calls, jargon: Jargon) -> list[Mention]:
    """In the question's order. Where two overlap, the longer wins, and then the surer."""
    found = [each for each in _Finder(text, words, calls, jargon).all() if each.sureness]
    found.sort(key=lambda m: (m.sureness is Sureness.PERHAPS, m.start - m.end, m.has_slip, -m.sureness, -m.how))
    kept: list[Mention] = []
    for mention in found:
        if not any(map(mention.overlaps, kept)):
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


class _Finder:
    def __init__(self, text: str, words: Sequence[Word], calls: Calls, jargon: Jargon) -> None:
        self.text, self.words, self.calls, self.jargon = text, words, calls, jargon
        self._is_jargon = {word for word in words if word.is_small or stem(word.bare) in jargon.words}.__contains__
        self._is_strange = set(filter(self._looks_strange, words)).__contains__
        self._choices = {word: self._may_stand_for(word) for word in words}

    def all(self) -> Iterator[Mention]:
        for first in range(len(self.words)):
            for span, joined in self._spans_from(first):
                if mention := self._whole(span, joined) or self._slip(span) or self._part(span) or self._initials(span):
                    yield replace(mention, sureness=self._sureness(mention, span))

    def _spans_from(self, first: int) -> Iterator[tuple[Sequence[Word], str]]:
        """Longer and longer, while they could begin a name or be part of one, give or take a slip."""
        joined, unknown = "", 0
        for last, word in enumerate(self.words[first : first + MOST_WORDS], first):
            joined += word.folded
            yield self.words[first : last + 1], joined
            unknown += not self._choices[word]
            if unknown > 1 and not self.calls.begins_a_whole(joined):
                return

    def _looks_strange(self, word: Word) -> bool:
        """Neither English nor the game's: a name, or a slip."""
        if word.commonness or self._is_jargon(word):
            return False
        root = _PREFIX.sub("", word.bare)
        is_derived = max(commonness(stem(word.bare)), commonness(root)) >= COMMON or stem(root) in self.jargon.words
        return not is_derived or (word.has_capital and self.calls.has_word(word.bare))

    def _may_stand_for(self, word: Word) -> frozenset[str]:
        """The words of names that it is, give or take an s."""
        forms = frozenset(filter(self.calls.has_word, (word.folded, word.folded.removesuffix("s"), word.bare + "s")))
        return forms or frozenset(self.calls.words_near(word.bare) if self._is_strange(word) else ())

    def _mention(self, span: Sequence[Word], cards: Sequence[int], how: Call, has_slip: bool = False) -> Mention:
        start, end = span[0].start, span[-1].end
        return Mention(start, end, self.text[start:end], tuple(dict.fromkeys(cards)), how, has_slip=has_slip)

    def _best(self, span: Sequence[Word], called: list[Called], has_slip: bool = False) -> Mention | None:
        """A small word counts only if the name has it too: "a band on" is not Abandon."""
        if not called:
            return None
        small = {word.folded for word in span if word.is_small}
        called = [each for each in called if small <= set(each.spelling.split())]
        if not called:
            return None
        how = max(each.how for each in called)
        is_shared = how is not Call.NICKNAME  # "Kano" is a card, and the head of "Kano, Dracai of Aether".
        cards = [each.card for each in sorted(called, reverse=True) if is_shared or each.how is how]
        return self._mention(span, cards, how, has_slip)

    def _whole(self, span: Sequence[Word], joined: str) -> Mention | None:
        return self._best(span, self.calls.whole(joined) or self.calls.whole(joined.removesuffix("s")))

    def _slip(self, span: Sequence[Word]) -> Mention | None:
        """A slip may make another word, as in "Hidden Blame", but then only capitals show that a name was meant."""
        if len(span) > _MOST_WITH_A_SLIP or (len(span) == 1 and self.calls.has_word(span[0].bare)):
            return None
        is_strange = any(map(self._is_strange, span))
        is_long = len(span) > 1 and (_has_capitals(span) or not (self._is_jargon(span[0]) or self._is_jargon(span[-1])))
        if not (is_strange or is_long) or any(word.opens_sentence for word in span[1:]):
            return None
        joined, typed = "".join(word.folded for word in span[:-1]) + span[-1].bare, {word.bare for word in span}
        if is_strange:
            return self._best(span, self.calls.whole_but_for_a_slip(joined), has_slip=True)
        # All its words but one must be right.
        if len(joined) < 9 or sum(not self.calls.has_word(word) for word in typed) > 1:
            return None
        called = [
            each for each in self.calls.whole_but_for_a_slip(joined) if len(typed - set(each.spelling.split())) == 1
        ]
        return self._best(span, called, has_slip=True)

    def _part(self, span: Sequence[Word]) -> Mention | None:
        if span[0].is_small or span[-1].is_small or not (self._choices[span[0]] and self._choices[span[-1]]):
            return None
        choices = [self._choices[word] for word in span]
        if not all(choices) or any(word.follows_mark for word in span[1:]):
            return None
        cards = self.calls.with_words(choices)
        has_slip = any(word.bare not in choice for word, choice in zip(span, choices, strict=True))
        return self._mention(span, cards, Call.PART, has_slip) if 0 < len(cards) <= MOST_FITTING else None

    def _initials(self, span: Sequence[Word]) -> Mention | None:
        word = span[0]
        if len(span) > 1 or self._is_jargon(word):
            return None
        is_spelt_out = (
            self.text[word.start + 1 : word.start + len(word.bare)][-1:].isupper() and not self.text.isupper()
        )
        if not (is_spelt_out and word.commonness < COMMON) and not (len(word.bare) > 2 and not word.commonness):
            return None
        cards = self.calls.with_initials(word.bare)
        return self._mention(span, cards, Call.INITIALS) if 0 < len(cards) <= MOST_FITTING else None

    def _use(self, mention: Mention, span: Sequence[Word]) -> _Use:
        before, after = self.text[: mention.start], self.text[mention.end :].lower()
        leading = " ".join(fold(before[-40:]).split()[-3:]) + " "
        return _Use(
            stands_alone=len(span) == len(self.words) or (before.endswith(tuple('"“[')) and after[:1] in '"”]'),
            has_capitals=_has_capitals(span),
            is_played=bool(_PLAYED.search(leading)),
            is_owned=bool(_OWNED.search(leading)),
            is_verb=bool(_DONE.search(leading)),
            is_token=after.startswith(" token"),
            acts=span[-1].is_possessive or bool(_ACTS.match(after)),
        )

    def _sureness(self, mention: Mention, span: Sequence[Word]) -> Sureness:
        """The more ordinary the words, the more their use must show that they are a name."""
        if mention.how is Call.INITIALS:
            return Sureness.IN_THIS_GAME
        use = self._use(mention, span)
        if mention.how >= Call.HEAD and use.stands_alone:
            return Sureness.SURE
        if any(map(self._is_strange, span)):
            if not (mention.has_slip and mention.how is Call.PART and len(span) == 1):
                return Sureness.SURE
            if len(mention.cards) == 1 and len(mention.typed) > 5:
                return Sureness.IN_THIS_GAME
        # The commonness of its least common word that is not one of the game's play.
        rarest = min((word.commonness for word in span if not self._is_jargon(word)), default=math.inf)
        if mention.how is Call.PART:
            return self._as_part(mention, span, use, rarest)
        as_name = _as_long_name(use, len(span), rarest) if len(span) > 1 else self._as_one_word(span[0], use, rarest)
        is_term = all(stem(word.bare) in self.jargon.terms for word in span) and not use.has_capitals
        return as_name or (Sureness.NO if mention.how < Call.NAME or mention.has_slip or is_term else Sureness.PERHAPS)

    def _as_one_word(self, word: Word, use: _Use, rarest: float) -> Sureness:
        if word.is_small or stem(word.bare) in self.jargon.terms:
            return Sureness.IN_THIS_GAME if use.is_token else Sureness.NO
        if use.has_capitals and (use.is_played or rarest < VERY_COMMON):
            return Sureness.SURE
        is_marked = use.is_played or use.acts or use.is_verb
        is_name = use.has_capitals or use.is_token or rarest < (EVERYDAY if is_marked else COMMON)
        return Sureness.IN_THIS_GAME if is_name else Sureness.NO

    def _as_part(self, mention: Mention, span: Sequence[Word], use: _Use, rarest: float) -> Sureness:
        if rarest == math.inf:
            return Sureness.NO
        if use.has_capitals:
            return Sureness.SURE if len(span) > 1 and span[-1].has_capital else Sureness.IN_THIS_GAME
        is_marked = use.is_played or use.acts or use.is_owned
        # People shorten a name to its noun, which comes last.
        is_its_noun = all(self.calls.names[card].split()[-1] in self._choices[span[-1]] for card in mention.cards[:2])
        if is_marked:
            limit = EVERYDAY if is_its_noun and len(mention.cards) <= 2 else UNUSUAL
        else:
            limit = COMMON if len(span) > 1 else UNUSUAL if is_its_noun and len(mention.cards) == 1 else 0
        return Sureness.IN_THIS_GAME if rarest < limit else Sureness.NO


def _has_capitals(span: Sequence[Word]) -> bool:
    """People often give a capital to the first word alone."""
    return span[0].has_capital or (span[0].opens_sentence and len(span) > 1 and span[-1].has_capital)


def _as_long_name(use: _Use, words: int, rarest: float) -> Sureness:
    if rarest < COMMON or (rarest < math.inf and (use.has_capitals or use.is_played)):
        return Sureness.SURE
    is_unlikely_prose = rarest < VERY_COMMON or words > (2 if rarest < math.inf else 3)
    return Sureness.IN_THIS_GAME if is_unlikely_prose or use.has_capitals or use.is_played or use.acts else Sureness.NO
