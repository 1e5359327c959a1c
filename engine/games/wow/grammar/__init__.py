"""The WoW TCG's share of the compiler."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property

from engine.games.wow.grammar import (
    amounts,
    completing,
    conditions,
    continuous,
    damage,
    effects,
    events,
    facts,
    finishing,
    nouns,
    sentences,
    tidying,
)
from engine.games.wow.grammar.pronouns import WowPronouns
from engine.text.dialect import Dialect
from engine.text.drafts import Draft
from engine.text.english import ENGLISH
from engine.text.grammar import Grammar, expansions
from engine.text.meanings import Piece
from engine.text.printed import Printed
from engine.text.words import plural

_PARTS = (nouns, amounts, conditions, events, effects, damage, continuous, sentences)


class WowDialect(Dialect):
    grammar = Grammar(*(part.grammar for part in _PARTS))
    pronouns = WowPronouns

    def types(self, listed: Collection[str]) -> Collection[str]:
        words = {word for each in super().types(listed) for word in facts.tags_in(each)}
        return {*words, "equipment"} - facts.NOT_TAGS

    @cached_property
    def _common_words(self) -> frozenset[str]:
        patterns = (pattern for _, pattern in Grammar(ENGLISH, self.grammar).rules)
        words = {word for each in patterns for parts in expansions(each) for part in parts for word in part.words}
        return frozenset(
            {*words, *self.types(()), *map(plural, self.types(())), *self.vocabulary.keywords, "resistance"}
        )

    def tidy(self, text: str, card: Printed) -> str:
        return tidying.tidy(text, card, self._common_words)

    def facts(self, card: Printed) -> Piece:
        return facts.of(card, super().facts(card))

    def complete(self, draft: Draft) -> Draft:
        return completing.complete(draft)

    def finish(self, ability: Piece, card: Printed) -> list[Piece]:
        return [finishing.finish(ability, card)]


DIALECT = WowDialect
