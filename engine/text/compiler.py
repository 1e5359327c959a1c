"""Printed text to an ordinary script, with the clauses that could not be read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine import limits, plain_yaml
from engine.ruleset import Ruleset
from engine.text.dialect import dialect_of
from engine.text.drafts import Sentence
from engine.text.meanings import Piece
from engine.text.printed import Printed
from engine.text.reading import Reader, Unread
from engine.text.words import Lexicon

_EXCERPT = 5  # Words.


class Compiled(NamedTuple):
    """The script lists the `unread` clauses too, and plays only if there are none."""

    script: str
    unread: tuple[str, ...]


class Compiler:
    """`names` and `types` are those of the game's cards, by which text speaks of tokens, tags and classes.

    With `excerpts`, an unread clause is cut to the few words at which reading stopped, for scripts that are bundled.
    """

    def __init__(
        self, ruleset: Ruleset, names: Iterable[str] = (), types: Iterable[str] = (), excerpts: bool = False
    ) -> None:
        self._dialect = dialect_of(ruleset)
        self._lexicon = Lexicon(names, self._dialect.types(set(types)))
        self._excerpts = excerpts
        self._reader = Reader(self._dialect, lru_cache(maxsize=4096)(self._meanings))

    def _meanings(self, sentence: str, number: int) -> list[Sentence]:
        return self._dialect.parser.meanings(self._lexicon.words(sentence), number * limits.SENTENCE_SIZE.most)

    def compile(self, printings: Sequence[Printed]) -> Compiled:
        """One card, from a printing of each of its variants. Of two of the same variant, the first counts."""
        printings, order = self._dialect.printings(printings), self._dialect.card_list.variants
        variants: dict[str, Printed] = {}
        for each in sorted(printings, key=lambda each: (*order, each.variant).index(each.variant)):
            variants.setdefault(each.variant, each)
        if not all(variants):
            variants = dict([next(iter(variants.items()))])
        readings = {variant: self._reader.card(printing) for variant, printing in variants.items()}
        unread = list(dict.fromkeys(self._told(each) for reading in readings.values() for each in reading.unread))
        name = printings[0].name
        script = {"name": name, **_joined({variant: reading.script for variant, reading in readings.items()})}
        text = plain_yaml.dump(script | ({"unread": unread} if unread else {}))
        if len(text) > limits.SCRIPT_SIZE.most:
            unread = ["Its script would be too long."]
            text = plain_yaml.dump({"name": name, "unread": unread})
        return Compiled(text, tuple(unread))

    def _told(self, unread: Unread) -> str:
        if not self._excerpts or unread.stopped_at is None:
            return unread.clause
        words = [word.printed for word in self._lexicon.words(unread.clause)]
        start = max(0, min(unread.stopped_at - 1, len(words) - _EXCERPT))
        kept = " ".join(words[start:]).split()[: min(_EXCERPT, max(1, len(words) - 1))]
        return f"{'… ' if start else ''}{' '.join(kept)} …".replace(" '", "'").replace(" ,", ",")


def _joined(variants: dict[str, Piece]) -> Piece:
    """What all the variants share stands once."""
    first = next(iter(variants.values()))
    if "" in variants:
        return first
    shared = {key: value for key, value in first.items() if all(each.get(key) == value for each in variants.values())}
    own = {name: {key: value for key, value in each.items() if key not in shared} for name, each in variants.items()}
    return {**shared, "variants": own}
