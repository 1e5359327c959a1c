"""Matching a step's text to a phrase of one game, or finding the nearest."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from cucumber_expressions.expression import CucumberExpression
from cucumber_expressions.parameter_type import ParameterType
from cucumber_expressions.parameter_type_registry import ParameterTypeRegistry
from rapidfuzz import fuzz, process

from engine.errors import ExampleError, NotModelled
from engine.examples.phrases import COSTS, HAPPENINGS, shared
from engine.names import listed
from engine.phrasebook import Kind, Phrase
from engine.ruleset import Ruleset

PLAYER = r"(?!nobody\b|nothing\b)(?:the )?[^\W\d][\w-]*"
CARD = rf'''(?:{PLAYER}'s? )?"[^"]+"'''
TARGET = rf"(?:{CARD}|{PLAYER})"
COUNTED = rf"(?:(?:\d+|no|an?) )?{CARD}"
SEPARATOR = r"(?:, ?and |, ?| and )"
_KEYWORDS = ("Given", "When", "Then")


def several(item: str) -> str:
    return rf"{item}(?:{SEPARATOR}{item})*"


def one_of(words: Iterable[str]) -> str:
    return "(?:" + ("|".join(re.escape(word) for word in sorted(words, key=len, reverse=True)) or r"\b\B") + ")"


def plain_verb(verb: str) -> str:
    """`plays` gives `play`."""
    return re.sub(r"(?<=ss|ch|sh)es$|s$", "", re.sub(r"ies$", "y", verb))


@dataclass(frozen=True)
class Form:
    """One way to write a phrase. `expects` is True for an action's `can` form, and False for `cannot`."""

    phrase: Phrase
    pattern: str
    regex: re.Pattern[str]
    parameters: tuple[str, ...]
    expects: bool | None = None

    @cached_property
    def hallmark(self) -> str:
        """Its longest plain word. Looking for that is far quicker than trying the expression."""
        return max(filter(str.isalpha, self.pattern.lower().split(" ")), key=len, default="")

    @property
    def keyword(self) -> str:
        return self.phrase.kind.keyword if self.expects is None else "Then"


class Grammar:
    def __init__(self, ruleset: Ruleset) -> None:
        vocabulary, own = ruleset.vocabulary, ruleset.phrases
        self.title, self._unmodelled = ruleset.title, vocabulary.unmodelled
        singulars = {word.removesuffix("s"): name for word, name in vocabulary.amounts.items()}
        self.words: dict[str, Mapping[str, str]] = {
            "amount": {**vocabulary.amounts, **singulars},
            "stat": vocabulary.stats,
            "state": vocabulary.states,
            "zone": vocabulary.zones,
            "type": {word: word for word in vocabulary.stand_ins},
            "cost": COSTS,
            "happened": HAPPENINGS | own.happenings,
            **own.words,
        }
        self._meanings = {
            parameter: {word.lower(): name for word, name in words.items()} for parameter, words in self.words.items()
        }
        self._registry = ParameterTypeRegistry()
        regexes = {
            "player": PLAYER,
            "card": CARD,
            "cards": several(COUNTED),
            "target": TARGET,
            "targets": several(TARGET),
            "traits": ".+",
            "counter": r"[^\s\"]+(?: [^\s\"]+)?",
            "keyword": rf"{one_of(vocabulary.keywords)}(?: \d+)?",
            **{parameter: one_of(words) for parameter, words in self.words.items()},
        }
        for name, regex in regexes.items():
            self._registry.define_parameter_type(ParameterType(name, regex, str, str, False, False))
        replaced = {(phrase.kind, phrase.pattern) for phrase in own.phrases}
        self.phrases = own.phrases + [each for each in shared.phrases if (each.kind, each.pattern) not in replaced]
        self.forms = [form for phrase in self.phrases for form in self._forms(phrase)]
        self._under = {word: [form for form in self.forms if form.keyword == word] for word in _KEYWORDS}
        self._hallmarked = {word: [(form.hallmark, form) for form in forms] for word, forms in self._under.items()}
        self.match = lru_cache(maxsize=4096)(self._match)

    def _forms(self, phrase: Phrase) -> Iterable[Form]:
        yield self._form(phrase, phrase.pattern, None)
        if phrase.kind is Kind.ACTION:
            subject, verb, *rest = phrase.pattern.split(" ")
            plain = plain_verb(verb)
            yield self._form(phrase, " ".join([subject, "can", plain, *rest]), True)
            yield self._form(phrase, " ".join([subject, "cannot", plain, *rest]), False)

    def _form(self, phrase: Phrase, pattern: str, expects: bool | None) -> Form:
        expression = CucumberExpression(pattern, self._registry)
        parameters = tuple(str(parameter.name) for parameter in expression.parameter_types)
        return Form(phrase, pattern, re.compile(expression.regexp, re.IGNORECASE), parameters, expects)

    def meaning(self, parameter: str, word: str) -> str:
        return self._meanings[parameter][word.lower()] if parameter in self._meanings else word

    def _match(self, keyword: str, text: str) -> tuple[Form, tuple[str, ...]] | None:
        lowered = text.casefold()
        for hallmark, form in self._hallmarked.get(keyword, ()):
            if hallmark in lowered and (found := form.regex.match(text)):
                return form, found.groups()
        return None

    def unknown(self, keyword: str, text: str, players: Iterable[str]) -> ExampleError:
        for other in _KEYWORDS:
            if self.match(other, text):
                return ExampleError(f'"{text}" belongs under {other}, not {keyword}.')
        skeleton = re.sub(r'"[^"]*"', "{card}", text)
        if term := re.search(rf"\b{one_of(self._unmodelled)}\b", skeleton, re.IGNORECASE):
            return NotModelled(f'"{term[0]}", a term of {self.title},')
        skeleton = re.sub(r"\b\d+\b", "{int}", re.sub(rf"\b{one_of(players)}\b", "{player}", skeleton))
        forms = self._under[keyword]
        _, _, index = process.extractOne(skeleton, [form.pattern for form in forms], scorer=fuzz.ratio)
        nearest = forms[index]
        message = f'{self.title} has no phrase "{text}". The nearest is `{nearest.pattern}`.'
        for parameter in dict.fromkeys(nearest.parameters):
            if parameter in self.words:
                message += f" {{{parameter}}} is {listed(self.words[parameter], 'or')}."
        if "card" in nearest.pattern and text.count('"') % 2 + ('"' not in text):
            message += " A card's name stands in double quotes."
        return ExampleError(message)


@cache
def grammar_of(ruleset: Ruleset) -> Grammar:
    return Grammar(ruleset)
