"""Reads a card script into definitions, or says on which line it is wrong."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError

from engine import limits, plain_yaml
from engine.errors import ScriptError
from engine.kernel.abilities import Ability
from engine.kernel.objects import Definition
from engine.names import did_you_mean, fold, listed, misspelling_of
from engine.script.abilities import Play
from engine.script.filters import AnyType, HasKeyword, Named
from engine.script.modification import Abilities, Gained, GainedKeywords, Modification, parse_abilities
from engine.script.nodes import Integer, Node, Scope, Stat, Words, as_list, bound_names, fail_at, under
from engine.script.values import Counters
from engine.script.verbs.cards import AddCounters
from engine.script.verbs.lasting import Last
from engine.script.vocabulary import Vocabulary


class CardScript(Node):
    """A card. Its stats stand at the top level, as `might: 1`; one that is left out has no value.

    `summary` says what the card does in our own words, and `omits` what the script leaves out.
    `numbers` names figures for the abilities to use. Each of the `variants` (colours) overrides any
    of these keys; the first is the one that a bare name means. `also_called` lists other names that an
    example may use for the card; each starts with a word of the real name. `unread` lists the clauses
    that the compiler could not read: a card with any does not play. In a version for an erratum,
    `new_words` are a few words that only the corrected text has, by which an import knows an older card list.
    """

    name: str = Field(min_length=1, max_length=200)
    also_called: Annotated[list[str], BeforeValidator(as_list)] = []
    types: Words
    stats: dict[Stat, Integer] = {}
    keywords: GainedKeywords = Gained()
    abilities: Abilities = []
    numbers: dict[str, Integer] = {}
    summary: str = ""
    new_words: str = ""
    omits: Annotated[list[str], BeforeValidator(as_list)] = []
    unread: Annotated[list[str], BeforeValidator(as_list)] = []


@dataclass(frozen=True)
class LoadedCard:
    name: str
    variants: Mapping[str, Definition]  # The default comes first; a card without variants has "".
    omits: tuple[str, ...]
    has_effect: bool  # Whether blanking it would change anything.
    also_called: frozenset[str] = frozenset()  # Folded.
    unread: tuple[str, ...] = ()

    @property
    def types_asked_for(self) -> set[str]:
        """Those that its filters name. One that no card has can never match."""
        return {word for part in self._parts() if isinstance(part, AnyType) for word in part.types}

    @property
    def keywords_asked_for(self) -> set[str]:
        return {word for part in self._parts() if isinstance(part, HasKeyword) for word in part.keywords}

    @property
    def names_asked_for(self) -> set[str]:
        return {name for part in self._parts() if isinstance(part, Named) for name in part.names}

    @property
    def types_given(self) -> set[str]:
        """Its own, its tokens', and those that it gives to other cards."""
        cards = (*self.variants.values(), *(token.default for token in self.tokens.values()))
        granted = (word for part in self._parts() if isinstance(part, Modification) for word in part.types)
        return {*granted, *(word for card in cards for word in card.types)}

    @property
    def counters_named(self) -> set[str]:
        """Those that its script puts on, takes off or counts."""
        put = {part.name for part in self._parts() if isinstance(part, AddCounters)}
        return put | {part.counters for part in self._parts() if isinstance(part, Counters)}

    @cached_property
    def tokens(self) -> dict[str, LoadedCard]:
        """Those that its script spells out, by folded name."""
        found = (token for part in self._parts() for token in part.tokens())
        return {token.folded: LoadedCard(token.name, {"": token}, (), bool(token.abilities)) for token in found}

    def _parts(self) -> Iterator[Node]:
        return (part for each in self.variants.values() for part in _all_parts(each.abilities))

    @property
    def default(self) -> Definition:
        return next(iter(self.variants.values()))


@lru_cache(maxsize=1024)  # Each holds about 20 KB, and a crawler opens every card's page.
def load_card(text: str, vocabulary: Vocabulary, blank: bool = False) -> LoadedCard:
    """With `blank`, the card keeps its name, types and stats, and loses its abilities and keywords."""
    limits.SCRIPT_SIZE.check(len(text))
    raw = plain_yaml.load(text)
    try:
        return build_card(raw, vocabulary, blank)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        message = error["msg"].removeprefix("Value error, ")
        if error["type"] == "missing":
            message = f'"{error["loc"][-1]}" is missing.'
        elif error["type"] != "value_error":
            key = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "the script")
            message = f"{key}: {message}."
        raise ScriptError(message, plain_yaml.line_of(text, error["loc"])) from None


def build_card(raw: Any, vocabulary: Vocabulary, blank: bool = False) -> LoadedCard:
    if not isinstance(raw, dict):
        raise ScriptError("A card script is a list of keys and values that starts with `name:`.", 1)
    base = {key: value for key, value in raw.items() if key != "variants"}
    variants = raw.get("variants") or {"": {}}
    if not isinstance(variants, dict) or not all(isinstance(each, dict) for each in variants.values()):
        fail_at("variants", "Each variant is a name with the keys that differ: `blue: {pitch: 3}`.")
    scope = Scope(vocabulary, frozenset(bound_names(raw)))
    scripts = {
        str(name).lower(): _read_variant(base, str(name), own, vocabulary, scope) for name, own in variants.items()
    }
    definitions = {
        variant: _definition(script, variant, index == 0, vocabulary, blank)
        for index, (variant, script) in enumerate(scripts.items())
    }
    first = next(iter(scripts.values()))
    has_effect = any(script.abilities or script.keywords for script in scripts.values())
    other_names = frozenset(map(fold, first.also_called))
    return LoadedCard(first.name, definitions, tuple(first.omits), has_effect, other_names, tuple(first.unread))


def _read_variant(
    base: dict[Any, Any], variant: str, own: dict[Any, Any], vocabulary: Vocabulary, scope: Scope
) -> CardScript:
    merged = base | own
    stats = set(vocabulary.known("stats")) - {"damage"}
    keys = [key for key in CardScript.script_keys() if key != "stats"] + [*sorted(stats), "variants"]
    for key in merged:
        if key not in keys:
            fail_at(key, f'A card has no "{key}".{did_you_mean(str(key), keys)} Its keys are {listed(keys)}.')
    fields = {key: value for key, value in merged.items() if key not in stats}
    fields["stats"] = {key: value for key, value in merged.items() if key in stats}
    fields.setdefault("types", _implied_types(fields["stats"], vocabulary))

    def read() -> CardScript:
        script = CardScript.read(fields, scope)
        if set(script.types).isdisjoint(vocabulary.types) and not script.unread:
            fail_at("types", f"A card needs one of the types {listed(vocabulary.types, 'or')}.")
        for word in set(script.types).difference(vocabulary.types, vocabulary.subtypes):
            if meant := misspelling_of(word, vocabulary.types):
                fail_at("types", f'"{word}" is not one of this game\'s types. Did you mean "{meant}"?')
        if sum(isinstance(ability, Play) for ability in script.abilities) > 1:
            fail_at("abilities", "A card has one `play` ability: put all its steps in that one.")
        return script

    return under("variants", lambda: under(variant, read)) if "abilities" in own else read()


def _implied_types(stats: Mapping[str, Any], vocabulary: Vocabulary) -> list[str]:
    return [card_type for stat, card_type in vocabulary.type_by_stat.items() if stat in stats][:1]


def _definition(script: CardScript, variant: str, default: bool, vocabulary: Vocabulary, blank: bool) -> Definition:
    keywords = {} if blank else script.keywords
    found: list[Ability] = [] if blank else [*script.abilities, *script.keywords.abilities]
    for keyword, value in keywords.items():
        found += vocabulary.keyword_abilities(keyword, value)
    for card_type in script.types:
        found += _type_abilities(card_type, vocabulary)
    return Definition(
        script.name, frozenset(script.types), script.stats, keywords, tuple(found), script.numbers,
        variant, default, script.summary, tuple(script.omits),
    )  # fmt: skip


@lru_cache(maxsize=1024)
def _type_abilities(card_type: str, vocabulary: Vocabulary) -> tuple[Ability, ...]:
    return parse_abilities(vocabulary.type_abilities.get(card_type, []), vocabulary)


def _all_parts(abilities: Iterable[Ability]) -> Iterator[Node]:
    """Those of granted and lasting abilities too."""
    for part in (part for ability in abilities if isinstance(ability, Node) for part in ability.parts()):
        yield part
        if isinstance(part, Modification | Last):
            yield from _all_parts(part.abilities)
