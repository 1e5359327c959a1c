"""The grammar of the card language: six families of nodes, and how YAML is read into them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, NamedTuple, Protocol, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    PlainValidator,
    StrictInt,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
)
from pydantic_core import CoreSchema

from engine import limits
from engine.kernel.abilities import Context, Outcome
from engine.kernel.objects import Card, Definition, Player
from engine.names import did_you_mean, listed, misspelling_of

T = TypeVar("T")
Eligible = Callable[[Card], bool]
Reference = Callable[[Context], Sequence[Card]]
Relation = Callable[[Context, Card], Sequence[Card]]


class Language(Protocol):
    """What reading a script needs of a game's `Vocabulary`."""

    @property
    def patterns(self) -> Mapping[str, Mapping[str, Any]]: ...

    def known(self, kind: str) -> Sequence[str]: ...
    def explain_unknown(self, word: str, kind: str) -> str: ...
    def keyword_meaning(self, keyword: str, argument: Any) -> list[dict[str, Any]] | None: ...
    def stacks(self, keyword: str) -> bool: ...
    def nodes(self, family: str) -> dict[str, type[Node]]: ...
    def references(self) -> dict[str, Reference]: ...
    def relations(self) -> dict[str, Relation]: ...


@dataclass
class Scope:
    """What validation knows: the game's words, and the names that this script binds."""

    vocabulary: Language
    names: frozenset[str]
    replaces: bool = False  # Whether what is being read is inside a `replace` ability.


def scope_of(info: ValidationInfo) -> Scope:
    assert isinstance(info.context, Scope)
    return info.context


class Node(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    # The field that a bare value fills: `draw: 1` for `draw: {amount: 1}`.
    shorthand: ClassVar[str | None] = None
    is_ability: ClassVar[bool] = False
    # Its plain words, as a template of `engine.text.saying.templates`: "{who} <draw> {amount:card}".
    says: ClassVar[str] = ""
    # What follows them for each further field, if the script gives it: {"ready": ", ready"}. `…` is the words so far.
    says_also: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def script_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def read(cls: type[N], raw: Any, scope: Scope) -> N:
        keys = cls.script_keys()
        if cls.shorthand and not _spells_out(raw, keys):
            raw = {cls.shorthand: raw}
        if not isinstance(raw, dict):
            raise ValueError(f"This takes keys and values; the keys are {listed(keys)}.")
        for key in raw:
            if key not in keys:
                fail_at(
                    key,
                    f'There is no "{key}" here.{did_you_mean(str(key), keys)} The keys are {listed(keys)}.',
                )
        return cls.model_validate(raw, context=scope)

    def is_called_for(self, ctx: Context) -> bool:
        """Whether the example has named something that only this can use, and so takes the offer of it."""
        return False

    def tokens(self) -> Sequence[Definition]:
        """The tokens that it spells out in full, which are on no card list."""
        return ()

    def parts(self) -> Iterator[Node]:
        """Every node inside this one, in the order written, without entering granted abilities."""
        return iter(self._parts)

    def parts_of(self, kind: type[N]) -> list[N]:
        """Those of its `parts` that are of one class."""
        found = self._parts_by_class
        if kind not in found:
            found[kind] = [part for part in self._parts if isinstance(part, kind)]
        return found[kind]

    @cached_property
    def _parts_by_class(self) -> dict[type[Node], list[Any]]:
        return {}

    @cached_property
    def _parts(self) -> list[Node]:
        children = (part for name in type(self).model_fields for part in _nodes_in(getattr(self, name)))
        return [each for child in children if not child.is_ability for each in (*child.parts(), child)]


N = TypeVar("N", bound=Node)


def _spells_out(raw: Any, keys: Sequence[str]) -> bool:
    return isinstance(raw, dict) and (not raw or any(key in keys for key in raw))


def _nodes_in(value: object) -> Iterator[Node]:
    if isinstance(value, Node):
        yield value
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _nodes_in(item)


def fail_at(key: object, message: str) -> None:
    error: Any = {"type": "value_error", "loc": (str(key),), "input": key, "ctx": {"error": message}}
    raise ValidationError.from_exception_data("script", [error])


def under(key: str, read: Callable[[], T]) -> T:
    """Read a value, so that any error in it is located under `key`."""
    result: T = _UNDER.validate_python({key: read})[key]
    return result


_UNDER: TypeAdapter[dict[str, Any]] = TypeAdapter(dict[str, Annotated[Any, PlainValidator(lambda read: read())]])


MOVED = "moved"  # The use of a card by any cost that takes it out of its zone.


class Claim(NamedTuple):
    """So many of `options` are `needed` to pay a cost. One card cannot pay two costs that `use` it in the same way."""

    use: str
    options: Sequence[Card]
    needed: int


class Verb(Node):
    """An instruction. Any verb can also be a cost."""

    changes_an_event: ClassVar[bool] = False

    def possible(self, ctx: Context) -> bool:
        """Whether it can be done in full, as a cost must be."""
        return True

    def claim(self, ctx: Context) -> Claim | None:
        """The cards that it would use up as a cost."""
        return None

    def run(self, ctx: Context) -> Outcome | None:
        raise NotImplementedError


class Selector(Node):
    """Points at cards. A player is pointed at through their hero."""

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        """`eligible` narrows a choice to the cards that the verb can act on."""
        raise NotImplementedError

    def available(self, ctx: Context, eligible: Eligible) -> bool:
        """Whether `select` would find all that it asks for. Asks no question."""
        cards = self.select(ctx)
        return bool(cards) and all(eligible(card) for card in cards)

    def claimed(self, ctx: Context, eligible: Eligible) -> tuple[list[Card], int]:
        """As `wanted`, with every card that could serve once other costs have taken theirs."""
        return self.wanted(ctx, eligible)

    def wanted(self, ctx: Context, eligible: Eligible) -> tuple[list[Card], int]:
        """The cards that it could select, and how many of them it must. Asks no question."""
        cards = self.select(ctx)
        return cards, len(cards)

    def one(self, ctx: Context) -> Card | None:
        return next(iter(self.select(ctx)), None)

    def live(self, ctx: Context) -> list[Card]:
        return [card for card in self.select(ctx) if not card.gone]

    def players(self, ctx: Context) -> list[Player]:
        cards = self.select(ctx)
        return [cards[0].controller] if len(cards) == 1 else list(dict.fromkeys(card.controller for card in cards))


class Filter(Node):
    """One key of a query."""

    def test(self, ctx: Context, card: Card) -> bool:
        raise NotImplementedError

    def pool(self, ctx: Context) -> list[Card] | None:
        """The cards to look among, for a filter that looks outside play."""
        return None


class Value(Node):
    def get(self, ctx: Context) -> int | None:
        """None is "no value", which is not 0."""
        raise NotImplementedError

    def number(self, ctx: Context) -> int:
        number = self.get(ctx) or 0
        limits.NUMBER.check(abs(number))
        return number


class Condition(Node):
    def holds(self, ctx: Context) -> bool:
        raise NotImplementedError


def read_word(family: str, key: object, raw: Any, scope: Scope) -> Any:
    nodes = scope.vocabulary.nodes(family)
    if key not in nodes:
        fail_at(key, f'"{key}" is not a {family} of the card language.{did_you_mean(str(key), nodes)}')
    return under(str(key), lambda: nodes[str(key)].read(raw, scope))


def read_keyed(family: str, raw: Any, scope: Scope) -> Node:
    """A node whose naming key stands beside its options: `{target: ..., up_to: 2}`."""
    nodes = scope.vocabulary.nodes(family)
    key = next((key for key in raw if key in nodes), None) if isinstance(raw, dict) else None
    if key is None:
        first = str(next(iter(raw), "")) if isinstance(raw, dict) else str(raw)
        raise ValueError(f"This {family} needs one of {listed(nodes, 'or')}.{did_you_mean(first, nodes)}")
    return nodes[key].read(raw, scope)


def as_list(raw: Any) -> Any:
    return raw if isinstance(raw, list) else [raw]


@dataclass(frozen=True)
class Known:
    """Marks a field as holding the game's words of one kind."""

    kind: str
    validator: AfterValidator | PlainValidator

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return self.validator.__get_pydantic_core_schema__(source, handler)


def known(kind: str) -> Known:
    """Accept only the game's own `stats`, `zones`, `states`, `events` and so on."""

    def check(word: str, info: ValidationInfo) -> str:
        vocabulary = scope_of(info).vocabulary
        if word not in vocabulary.known(kind):
            raise ValueError(vocabulary.explain_unknown(word, kind))
        return word

    return Known(kind, AfterValidator(check))


def read_numbered(item: object, kind: str, scope: Scope) -> tuple[str, int]:
    """`shield 2`, or a word with no number, which counts as 1."""
    match = re.fullmatch(r"(.*?)(?: ([0-9]{1,6}))?", str(item).strip().lower(), re.DOTALL)
    assert match
    if match[1] not in scope.vocabulary.known(kind):
        raise ValueError(scope.vocabulary.explain_unknown(match[1], kind))
    return match[1], int(match[2] or 1)


def _numbered(kind: str) -> Known:
    def read(raw: Any, info: ValidationInfo) -> dict[str, int]:
        return dict(read_numbered(item, kind, scope_of(info)) for item in as_list(raw))

    return Known(kind, PlainValidator(read))


def _not_a_slip(word: str, info: ValidationInfo) -> str:
    """Card lists bring new tags and subtypes, so only a word that is all but a known one is refused here."""
    vocabulary = scope_of(info).vocabulary
    words = [*vocabulary.known("types"), *vocabulary.known("subtypes")]
    if word not in words and (meant := misspelling_of(word, words)):
        raise ValueError(f'"{word}" is not one of this game\'s types. Did you mean "{meant}"?')
    return word


Integer = Annotated[StrictInt, Field(ge=-limits.NUMBER.most, le=limits.NUMBER.most)]
Word = Annotated[str, AfterValidator(str.lower)]
Words = Annotated[list[Word], BeforeValidator(as_list)]
Stat = Annotated[str, known("stats")]
Amount = Annotated[str, known("amounts")]
State = Annotated[str, known("states")]
Zone = Annotated[str, known("zones")]
Zones = Annotated[list[Zone], BeforeValidator(as_list)]
Tags = Annotated[list[Annotated[str, known("tags")]], BeforeValidator(as_list)]
Duration = Annotated[str, known("durations")]
Timing = Annotated[str, known("timings")]
Types = Annotated[list[Annotated[Word, AfterValidator(_not_a_slip)]], BeforeValidator(as_list)]
Keywords = Annotated[dict[str, int], _numbered("keywords")]
Flags = Annotated[dict[str, int], _numbered("flags")]


def bound_names(raw: Any) -> Iterator[str]:
    """The names that a script gives to cards and numbers."""
    if isinstance(raw, list):
        for item in raw:
            yield from bound_names(item)
    elif isinstance(raw, dict):
        for key, value in raw.items():
            if key == "as":
                yield str(value)
            elif key == "numbers" and isinstance(value, dict):
                yield from map(str, value)
            elif key == "remember" and isinstance(value, dict):
                yield str(value.get("name"))
            yield from bound_names(value)
