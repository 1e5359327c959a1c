"""Reads one variant of a card: its sentences into drafts, and the one draft that survives into a script."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pydantic import ValidationError

from engine import limits
from engine.errors import EngineError, LimitError
from engine.script.loader import build_card
from engine.text.dialect import Dialect
from engine.text.drafts import Draft, Sentence
from engine.text.emitting import Emitter
from engine.text.meanings import Piece, Unreadable, require
from engine.text.parser import NoReading
from engine.text.printed import Printed
from engine.text.words import sentences


class Unread(NamedTuple):
    clause: str
    stopped_at: int | None = None  # The word at which reading stopped. None if this is a reason in our own words.


@dataclass
class Reading:
    script: Piece
    unread: list[Unread] = field(default_factory=list)


@dataclass
class Reader:
    dialect: Dialect
    meanings: Callable[[str, int], list[Sentence]]  # Of a sentence, given how many came before it.

    def card(self, card: Printed) -> Reading:
        reading = Reading({})
        try:
            reading.script = self.dialect.facts(card)
            self._check(reading.script)
        except Unreadable as error:
            reading = Reading({}, [Unread(str(error) or "Its types are not this game's.")])
        try:
            text = self.dialect.text(card)
            limits.TEXT_SIZE.check(len(text))
            rules = self._text(self.dialect.tidy(text, card), card, reading.script, is_whole=True)
        except (Unreadable, LimitError) as error:
            rules = Reading({}, [Unread(str(error))])
        return Reading(reading.script | rules.script, reading.unread + rules.unread)

    def _text(self, text: str, card: Printed, facts: Piece, is_whole: bool) -> Reading:
        drafts, unread, number = [Draft(card)], [], 0
        for paragraph in text.splitlines():
            onward, faults = [replace(draft, in_paragraph=False, proviso=None) for draft in drafts], list[Unread]()
            for sentence in sentences(paragraph):
                number += 1
                try:
                    meanings = self.meanings(sentence, number)
                    onward = onward if faults else _advanced(onward, meanings, sentence)
                except (NoReading, LimitError) as error:
                    faults.append(Unread(sentence, error.stopped_at if isinstance(error, NoReading) else 0))
            drafts = [replace(draft, latest=(), last_steps=0) for draft in drafts] if faults else onward
            unread += faults
        if is_whole:
            completed = _survivors(drafts, [self.dialect.complete])
            if not completed and not unread:  # Each sentence has a reading, and the card as a whole has none.
                unread = [Unread(each, 0) for paragraph in text.splitlines() for each in sentences(paragraph)]
            drafts = completed or drafts
        reading = _the_one([self._emitted(draft, facts) for draft in drafts])
        return Reading(reading.script, list(dict.fromkeys(unread + reading.unread)))

    def _emitted(self, draft: Draft, facts: Piece) -> tuple[Reading, list[list[str]]]:
        """With the sentences of each ability."""

        def quoted(text: str) -> Piece:
            reading = self._text(text.replace("'", '"') if " '" in text else text, _GRANTED, facts, is_whole=False)
            require(not reading.unread and reading.script.keys() <= {"keywords", "abilities"})
            require(not any("play" in each for each in reading.script.get("abilities", ())))
            return reading.script

        emitter = Emitter(draft.card.types, self.dialect.is_target, quoted, self.dialect.pronouns)
        emitted: list[tuple[Piece, list[str]]] = []
        unread: list[str] = []
        for ability in draft.abilities:
            source = ability.get("_source", [])
            try:
                emitted += [(emitter.ability(each), source) for each in self.dialect.finish(ability, draft.card)]
            except Unreadable:
                unread += source or ["Its keywords."]
        script = {**draft.extras, "keywords": draft.keywords, "abilities": [each for each, _ in emitted]}
        script = {key: value for key, value in script.items() if value != []}
        try:
            self._check((facts or {"types": self.dialect.vocabulary.types[0]}) | script)
        except Unreadable:
            unread += [sentence for _, source in emitted for sentence in source] or ["Its keywords."]
            script = {}
        return Reading(script, [Unread(each, 0) for each in unread]), [source for _, source in emitted]

    def _check(self, script: Piece) -> None:
        try:
            build_card({"name": "A card", **script}, self.dialect.vocabulary)
        except (ValidationError, EngineError) as error:
            raise Unreadable from error


_GRANTED = Printed(name="A granted ability")


def _survivors(drafts: list[Draft], meanings: list[Sentence]) -> list[Draft]:
    found: list[Draft] = []
    for draft in drafts:
        for meaning in meanings:
            with suppress(Unreadable):
                if (onward := meaning(draft)) not in found:
                    found.append(onward)
                    limits.READINGS.check(len(found))
    return found


def _advanced(drafts: list[Draft], meanings: list[Sentence], sentence: str) -> list[Draft]:
    def sourced(draft: Draft) -> Draft:
        abilities = [
            {**each, "_source": [*each.get("_source", []), sentence]}
            if index in draft.latest and draft.in_paragraph
            else each
            for index, each in enumerate(draft.abilities)
        ]
        return replace(draft, abilities=abilities)

    if found := _survivors(drafts, meanings):
        return [sourced(draft) for draft in found]
    raise NoReading(0)


def _the_one(candidates: list[tuple[Reading, list[list[str]]]]) -> Reading:
    """If whole readings differ, so that only a guess could choose, the abilities in which they do are unread."""
    best, sources = min(candidates, key=lambda each: len(each[0].unread))
    rivals = [each.script for each, _ in candidates if not each.unread and each.script != best.script]
    if not rivals:
        return best
    abilities: list[Any] = best.script.get("abilities", [])
    agreed = [each for each in abilities if all(each in rival.get("abilities", []) for rival in rivals)]
    disputed = [line for each, source in zip(abilities, sources, strict=True) if each not in agreed for line in source]
    return Reading({"abilities": agreed}, [Unread(each, 0) for each in disputed or ["Its keywords."]])
