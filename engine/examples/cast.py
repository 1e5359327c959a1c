"""The cards that one scenario can name: its stand-ins, and the library's as of its edition."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from engine import limits
from engine.errors import EngineError, ExampleError, NotModelled, ScriptError
from engine.examples.grammar import SEPARATOR
from engine.examples.plan import Plan, StandIn
from engine.kernel.objects import Definition
from engine.library import CardRecord, Library
from engine.names import close_name, did_you_mean, fold, listed, split_variant
from engine.script.loader import LoadedCard, build_card, load_card
from engine.script.vocabulary import Vocabulary


class Cast:
    def __init__(self, plan: Plan, library: Library, edition: str, blanked: Collection[str]) -> None:
        self._ruleset = plan.ruleset
        self._library = library
        self._edition = edition
        self._blanked = blanked
        self._cards: dict[str, LoadedCard | None] = {}
        self._stand_ins: dict[str, LoadedCard] = {}
        self._other_names: dict[str, list[CardRecord]] = {}
        self.named: set[str] = set()

    @property
    def looked_up(self) -> list[str]:
        return sorted(self._cards)

    @property
    def omits(self) -> list[str]:
        """What the scripts that were loaded leave out, each after its card's name."""
        cards = sorted(filter(None, self._cards.values()), key=lambda card: card.name)
        return [f"{card.name}: {omitted}" for card in cards for omitted in card.omits]

    @property
    def declared(self) -> list[Definition]:
        return [card.default for card in self._stand_ins.values()]

    def declare(self, stand_in: StandIn) -> None:
        folded, vocabulary = fold(stand_in.name), self._ruleset.vocabulary
        try:
            if not folded or folded in self._stand_ins:
                raise ExampleError(f'"{stand_in.name}" needs a name of its own.')
            card = _stand_in(stand_in.name, stand_in.type, stand_in.traits, vocabulary)
            # With no traits, `"X" is a battlefield` may well be naming the real one.
            real = None if stand_in.traits else self._load(folded, required=False)
            if real and stand_in.type in real.default.types:
                card = real
                self.named.add(folded)
        except EngineError as error:
            error.line = stand_in.line
            raise
        self._stand_ins[folded] = card

    def identify(self, text: str) -> tuple[LoadedCard, str] | None:
        """The card that a name means, and the variant that it asks for, if any."""
        for name, variant in [(text, ""), split_variant(text)] if "(" in text else [(text, "")]:
            folded = fold(name)
            card = self._stand_ins.get(folded) or self._load(folded) or self._token(folded) or self._also_called(folded)
            if card:
                if variant and variant not in card.variants:
                    versions = listed(filter(None, card.variants)) or "one version only"
                    raise ExampleError(f'{card.name} has no "{variant}" version: it has {versions}.')
                return card, variant
        return None

    def definition(self, text: str) -> Definition:
        found = self.identify(text)
        if not found:
            raise self.unknown(text)
        card, variant = found
        return card.variants[variant] if variant else card.default

    def note_named(self, card: LoadedCard) -> None:
        if fold(card.name) not in self._stand_ins and self._cards.get(fold(card.name)):
            self.named.add(fold(card.name))

    def unknown(self, text: str) -> ExampleError:
        known = [*self._library.names(self._ruleset.slug), *(card.name for card in self._stand_ins.values())]
        close = close_name(text, known)
        hint = f' Did you mean "{close}"?' if close else ""
        return ExampleError(f'{self._ruleset.title} has no card "{text}".{hint}')

    def _token(self, folded: str) -> LoadedCard | None:
        """A token that is spelled out by one of the cards that the example has named so far."""
        return next((card.tokens[folded] for card in self._cards.values() if card and folded in card.tokens), None)

    def _also_called(self, folded: str) -> LoadedCard | None:
        """The card whose script lists this among its other names, if just one does."""
        if folded not in self._other_names:
            self._other_names[folded] = self._library.also_called(self._ruleset.slug, folded)
        found = self._other_names[folded]
        return self._load(fold(found[0].name)) if len(found) == 1 else None

    def _load(self, folded: str, required: bool = True) -> LoadedCard | None:
        if self._cards.get(folded):
            return self._cards[folded]
        self._cards[folded] = None
        game = self._ruleset.slug
        record = self._library.card(game, folded)
        script = record and record.script(self._edition, self._library.editions(game))
        if record and script:
            try:
                card = load_card(script, self._ruleset.vocabulary, folded in self._blanked)
            except EngineError as error:
                raise ScriptError(f'The script of "{record.name}" is not valid. {error}') from None
            if card.unread and required:
                raise ExampleError(f'The engine cannot play "{card.name}", since it cannot read: {card.unread[0]}')
            self._cards[folded] = None if card.unread else card
        elif record and required:
            raise ExampleError(f'"{record.name}" has no script yet, so the engine cannot play it.')
        return self._cards[folded]


@lru_cache(maxsize=1024)
def _stand_in(name: str, card_type: str, traits: str, vocabulary: Vocabulary) -> LoadedCard:
    if card_type not in vocabulary.stand_ins:
        if card_type in vocabulary.unmodelled:
            raise NotModelled(f'"{card_type}", a term of this game,')
        raise ExampleError(f'A stand-in is a {listed(vocabulary.stand_ins, "or")}, not a "{card_type}".')
    script: dict[str, Any] = {"name": name[:200], "keywords": [], **vocabulary.stand_ins[card_type]}
    renamed = script.pop("stat_names", {})
    usual_types = script.pop("usual_types", [])  # For a stand-in whose example gives it no types.
    if usual_types and "the type " not in traits.lower():
        script["types"] = [*script["types"], *usual_types]
    stats = {word.lower(): stat for word, stat in vocabulary.stats.items() if stat != "damage"}
    for trait in re.split(SEPARATOR, traits.lower()) if traits else ():
        stat = re.fullmatch(r"([0-9]{1,9}) (.+)", trait)
        if stat and stat[2] in stats:
            limits.NUMBER.check(int(stat[1]))
            script[renamed.get(stats[stat[2]], stats[stat[2]])] = int(stat[1])
        elif re.sub(r" [0-9]{1,6}$", "", trait) in vocabulary.keywords:
            script["keywords"] = [*script["keywords"], trait]
        elif trait.startswith("the type "):
            script["types"] = [*script["types"], trait.removeprefix("the type ")]
        elif (term := trait.strip("0123456789 ")) in vocabulary.unmodelled:
            raise NotModelled(f'"{term}", a term of this game,')
        else:
            hint = did_you_mean(trait.lstrip("0123456789 "), [*vocabulary.stats, *vocabulary.keywords])
            raise ExampleError(f'"{trait}" is not a number with a stat, a keyword, or `the type X`.{hint}')
    try:
        return build_card(script, vocabulary)
    except ValidationError as invalid:
        raise ExampleError(invalid.errors()[0]["msg"].removeprefix("Value error, ")) from None
