"""Every meaning of a sentence, by Lark's Earley parser."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import product
from types import SimpleNamespace
from typing import Any, NamedTuple

from lark.common import LexerConf, ParserConf
from lark.exceptions import UnexpectedInput
from lark.grammar import NonTerminal, Rule, Terminal
from lark.parsers import earley
from lark.parsers.earley_forest import SymbolNode, TokenNode

from engine import limits
from engine.text.grammar import Grammar, Part, expansions
from engine.text.meanings import Noun, Span, Unreadable, rewritten
from engine.text.words import Word

START = "sentence"
# A pronoun's neighbours are the nouns of the smallest of these that it stands in.
CLAUSES = frozenset({"action", "step", "open_step", "event", "fact", "lasts"})


class NoReading(Unreadable):
    def __init__(self, stopped_at: int) -> None:
        self.stopped_at = stopped_at


class _Sense(NamedTuple):
    meaning: Any
    parts: tuple[Part, ...]
    arguments: int
    all_words: int | None  # The argument that `<ALL>` fills.


class Parser:
    def __init__(self, grammar: Grammar) -> None:
        self._senses: dict[Rule, list[_Sense]] = defaultdict(list)
        self._terminals: dict[str, set[str]] = defaultdict(set)  # By word.
        for (symbol, pattern), meaning in grammar.rules.items():
            for parts in expansions(pattern) if meaning is not None else ():
                all_words = next((part.slot for part in parts if part.symbol == "ALL"), None)
                if matched := tuple(part for part in parts if part.symbol != "ALL"):
                    rule = Rule(NonTerminal(symbol), [self._symbol(part) for part in matched])
                    self._senses[rule].append(_Sense(meaning, matched, pattern.count("<"), all_words))
        self._rules = list(self._senses)
        self._needs = [len(set(rule.expansion)) for rule in self._rules]
        self._users: dict[str, list[int]] = defaultdict(list)
        for index, rule in enumerate(self._rules):
            for name in {symbol.name for symbol in rule.expansion}:
                self._users[name].append(index)
        self._earley = earley.Parser(LexerConf([], None), ParserConf([], {}, []), _matches, tree_class=None)  # type: ignore[arg-type]

    def _symbol(self, part: Part) -> Terminal | NonTerminal:
        if part.symbol:
            return Terminal(part.symbol) if part.symbol.isupper() else NonTerminal(part.symbol)
        name = f'"{"/".join(sorted(part.words))}"'
        for word in part.words:
            self._terminals[word].add(name)
        return Terminal(name)

    def meanings(self, words: Sequence[Word], offset: int = 0, start: str = START) -> list[Any]:
        """At least one. The words are numbered from `offset`."""
        limits.SENTENCE_SIZE.check(len(words))
        tokens = [frozenset({*self._terminals.get(word.text, ()), *word.classes}) for word in words]
        stranger = next((index for index, token in enumerate(tokens) if token <= {"WORD"}), None)
        read = [0]

        def lex(_: object) -> Iterator[frozenset[str]]:
            for read[0], token in enumerate(tokens):
                yield token

        try:
            forest = self._for(tokens).parse(SimpleNamespace(lex=lex), start)  # type: ignore[no-untyped-call]
        except UnexpectedInput:
            raise NoReading(read[0] if stranger is None else stranger) from None
        if found := _Evaluation(self._senses, words, offset).of(forest):
            return found
        raise NoReading(0)

    def _for(self, tokens: Sequence[frozenset[str]]) -> earley.Parser:
        """The parser with only the rules that these words can complete, which is some twenty times as fast."""
        names = list(frozenset[str]().union(*tokens))
        met: Counter[int] = Counter()
        usable: dict[str, list[Rule]] = defaultdict(list)
        for name in names:
            for index in self._users.get(name, ()):
                met[index] += 1
                if met[index] == self._needs[index]:
                    origin = self._rules[index].origin.name
                    names += [] if origin in usable else [origin]
                    usable[origin].append(self._rules[index])
        parser = copy(self._earley)
        parser.predictions = _Predictions(usable)
        parser.NON_TERMINALS = {NonTerminal(name) for name in usable}
        parser.TERMINALS = {Terminal(name) for name in names if name not in usable}
        return parser


def _matches(terminal: Terminal, token: frozenset[str]) -> bool:
    return terminal.name in token


class _Predictions(dict[NonTerminal, list[Rule]]):
    """The rules of a symbol, and of each symbol that one of them starts with."""

    def __init__(self, rules: dict[str, list[Rule]]) -> None:
        self._rules = rules

    def __missing__(self, symbol: NonTerminal) -> list[Rule]:
        names, found = [symbol.name], []
        for name in names:
            for rule in self._rules.get(name, ()):
                found.append(rule)
                if not rule.expansion[0].is_term and rule.expansion[0].name not in names:
                    names.append(rule.expansion[0].name)
        self[symbol] = found
        return found


class _Evaluation:
    """Works out meanings from the leaves of a parse forest up, so that nonsense is dropped where it arises."""

    def __init__(self, senses: dict[Rule, list[_Sense]], words: Sequence[Word], offset: int) -> None:
        self._senses, self._words, self._offset = senses, words, offset
        self._known: dict[int, list[Any]] = {}
        self._work = 0

    def of(self, node: SymbolNode) -> list[Any]:
        if id(node) not in self._known:
            found = self._known[id(node)] = []
            for packed in node:
                for values, sense in product(self._children(packed), self._senses[packed.rule]):
                    self._add(found, sense, values, node)
        return self._known[id(node)]

    def _children(self, packed: Any) -> list[tuple[Any, ...]]:
        before = [values for each in packed.left for values in self._children(each)] if packed.left else [()]
        last = [self._words[packed.parent.end - 1]] if isinstance(packed.right, TokenNode) else self.of(packed.right)
        self._work += len(before) * len(last)
        limits.PARSES.check(self._work)
        return [(*values, value) for values in before for value in last]

    def _add(self, found: list[Any], sense: _Sense, values: tuple[Any, ...], node: SymbolNode) -> None:
        arguments: list[Any] = [None] * sense.arguments
        for part, value in zip(sense.parts, values, strict=True):
            if part.symbol:
                arguments[part.slot] = value.classes[part.symbol] if part.symbol.isupper() else value
        if sense.all_words is not None:
            arguments[sense.all_words] = [word.text for word in self._words[node.start : node.end]]
        try:
            meaning = sense.meaning(*arguments) if callable(sense.meaning) else sense.meaning
        except Unreadable:
            return
        meaning = _placed(meaning, node.s.name, Span(self._offset + node.start, self._offset + node.end))
        if meaning not in found:
            found.append(meaning)
            limits.MEANINGS.check(len(found))


def _placed(meaning: Any, symbol: str, span: Span) -> Any:
    def in_clause(noun: Noun) -> Noun:
        if noun.clause or (not noun.at and noun.how == "fixed"):
            return noun
        unspoken = Span(span.start, span.start) if noun.how == "pronoun" else span
        return noun.having(clause=span, at=noun.at or unspoken)

    if isinstance(meaning, Noun):
        return meaning.having(at=span)
    return rewritten(meaning, in_clause) if symbol in CLAUSES else meaning
