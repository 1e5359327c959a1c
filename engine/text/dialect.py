"""All that the compiler needs to know of one game. A game's is `DIALECT`, in its `grammar` module or package."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar

from anyascii import anyascii

from engine.profile import CardList
from engine.registry import PROFILES
from engine.ruleset import Ruleset
from engine.text.drafts import Draft
from engine.text.emitting import Setting
from engine.text.english import ENGLISH
from engine.text.grammar import Grammar
from engine.text.meanings import Noun, Piece, Unreadable
from engine.text.parser import Parser
from engine.text.printed import Printed
from engine.text.pronouns import Pronouns


class Dialect:
    grammar: ClassVar[Grammar] = Grammar()  # The game's own rules, which add to the shared ones or replace them.
    pronouns: ClassVar[type[Pronouns]] = Pronouns  # For a game whose wording settles what plain English leaves open.

    def __init__(self, ruleset: Ruleset) -> None:
        self.vocabulary = ruleset.vocabulary
        self.card_list = PROFILES[ruleset.slug].card_list if ruleset.slug in PROFILES else CardList()

    @cached_property
    def parser(self) -> Parser:
        return Parser(Grammar(ENGLISH, self._words_of_the_rules(), self.grammar))

    def _words_of_the_rules(self) -> Grammar:
        grammar = Grammar()
        for name, keyword in self.vocabulary.keywords.items():
            if not keyword.takes and name not in self.card_list.incomplete_keywords:
                grammar.define("keyword", {_pattern(name): name})
                if keyword.numbered:
                    grammar.define("keyword", {f"{_pattern(name)} <NUMBER>": f"{name} {{}}".format})
            grammar.define("keyword_name", {_pattern(name): name})
        for word in (*self.vocabulary.types, *self.vocabulary.subtypes):
            if not word.isalpha():
                grammar.define("type", {_pattern(word): word})
                grammar.define("plural_type", {f"{_pattern(word)}s": word})
        return grammar

    def types(self, listed: Collection[str]) -> Collection[str]:
        """The words that are a `<TYPE>`, given those that the game's cards have."""
        return {*self.vocabulary.types, *self.vocabulary.subtypes, *listed}

    # Tidying

    def printings(self, rows: Sequence[Printed]) -> Sequence[Printed]:
        """For a list whose rows for one card lean on each other."""
        return rows

    def text(self, card: Printed) -> str:
        """All that is to be read, a paragraph a line. Raises `Unreadable`, with the reason, if that is not known."""
        if card.faces:
            raise Unreadable("It has several faces.")
        if card.text is None:
            raise Unreadable("The card list does not give its text.")
        return card.text

    def own_names(self, card: Printed) -> list[str]:
        """What its text calls it, longest first."""
        return [card.name]

    def tidy(self, text: str, card: Printed) -> str:
        """Without reminder text, in plain characters, and with `this` for the card's own name."""
        text = anyascii(text.replace("—", " - ").replace("–", " - "))
        for name in self.own_names(card):
            text = re.sub(rf"(?<!\w){re.escape(anyascii(name))}(?!\w)", "this", text)
        return re.sub(r"[ \t]+", " ", re.sub(r" ?\([^()]*\)", " ", text))

    # The script

    def facts(self, card: Printed) -> Piece:
        """Its types and stats. Raises `Unreadable`, with the reason, for one that a script cannot hold."""
        allowed = set(self.vocabulary.known("stats"))
        if by_type := self.card_list.stats_by_type:
            allowed = set(next((by_type[each] for each in card.types if each in by_type), by_type[""]))
        stats = {name: value for name, value in card.stats.items() if name in allowed}
        for name, value in stats.items():
            if not re.fullmatch("[0-9]{1,6}", value):
                raise Unreadable(f"Its {self.vocabulary.stat_word(name)} is {value}.")
        kinds = (each for each in self.vocabulary.stand_ins.values() if each["types"] == card.types[:1])
        for name in sorted({"health", "might"}.intersection(next(kinds, ())) & allowed - stats.keys()):
            raise Unreadable(f"The card list does not give its {self.vocabulary.stat_word(name)}.")
        return {"types": list(card.types), **{name: int(value) for name, value in stats.items()}}

    def is_target(self, noun: Noun, setting: Setting) -> bool:
        """Whether "a unit" is a target, although the text does not say "target"."""
        return False

    def finish(self, ability: Piece, card: Printed) -> list[Piece]:
        """Apply the game's rules on how wording maps to abilities. The nouns are still nouns."""
        return [ability]

    def complete(self, draft: Draft) -> Draft:
        """A last look at the whole card, before `finish`: to add the keywords of a list's own column, say."""
        return draft


def _pattern(words: str) -> str:
    return words.replace("-", " - ").replace("'s", " 's")


class _Plain(Dialect):
    """For a game with no grammar of its own. An importer puts the word for an icon in brackets."""

    def tidy(self, text: str, card: Printed) -> str:
        return re.sub(r"[\[\]]", "", super().tidy(text, card))


@cache
def dialect_of(ruleset: Ruleset) -> Dialect:
    """Imported on first use, so that a replay never loads a grammar."""
    module = f"{ruleset.game.__module__.removesuffix('.game')}.grammar"
    kind: type[Dialect] = import_module(module).DIALECT if find_spec(module) else _Plain
    return kind(ruleset)
