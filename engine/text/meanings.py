"""What phrases mean before they are resolved: pieces of a script, with nouns where its selectors will be."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

# A piece of a script. A key that starts with `_` is a note for other rules, and is not emitted.
Piece = dict[str, Any]
CARD, PLAYER, PLACE, SPEAKER = "card", "player", "place", "speaker"


class Unreadable(Exception):
    """This reading makes no sense, or says something that the script would not do."""


def require(condition: object) -> None:
    if not condition:
        raise Unreadable


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True)
class Noun:
    """A noun phrase. Where a script takes a selector, put the noun itself. `how` says what it points at:

    - `fixed`: the reference in `path`. `selector`: the selector in `options`. `both`: all its `parts`.
    - `bare`: a description alone, which is `each` if it is plural. `some`: "one or more", only for `Fitting`.
    - `a`: cards to pick, which the dialect makes a `target` or a `choose`. Those two say it themselves.
    - `pronoun`: an earlier noun of one of its `kinds`, with the types in its `query`. If that is not of the first
      kind, the `path` relation of it is meant. `rest`: what was not picked from among an earlier noun.
    - `related`: the `path` relation of its one part. `outcome`: what the last step with a verb in `path` acted on.
    - `made`: what a step creates. It stands as that step's `as`.
    """

    how: Literal[
        "fixed", "selector", "both", "bare", "some", "each", "a", "target", "choose",
        "pronoun", "rest", "related", "outcome", "made",
    ] = "bare"  # fmt: skip
    query: Piece = field(default_factory=dict)
    options: Piece = field(default_factory=dict)  # Beside the query: `count`, `up_to`.
    path: str = ""
    parts: tuple[Noun, ...] = ()
    kinds: tuple[str, ...] = (CARD,)
    plural: bool = False
    other: bool = False  # "Another": not the last one mentioned, or else not this card.
    possessive: bool = False
    # What the clause changes about where it is. With `follows`, nothing, but it finds a card that has moved.
    moves: Literal["", "zone", "place", "follows"] = ""
    at: Span | None = None  # Set by the parser, like `clause`.
    clause: Span | None = None

    @property
    def key(self) -> tuple[object, ...]:
        """The same wherever a rule has used this phrase twice."""
        return (self.at, self.how, self.kinds, self.path)

    @property
    def types(self) -> set[str]:
        return {word for key in ("type", "types") for word in as_list(self.query.get(key, []))}

    @property
    def is_definite(self) -> bool:
        return self.how in ("fixed", "pronoun", "related", "outcome", "rest")

    def having(self, **changes: Any) -> Noun:
        return replace(self, **changes)

    def narrowed(self, query: Piece) -> Noun:
        """`_options` in the query are options of the selector."""
        query = dict(query)
        options = query.pop("_options", {})
        require(options.keys().isdisjoint(self.options))
        return replace(self, query=merged(self.query, query), options=self.options | options)


@dataclass(frozen=True)
class Fitting:
    """A noun where a script takes a query: any card that fits it.

    `known_as` is the reference by which later pronouns find that card. Without one they cannot, and unless the noun
    is only `counted`, neither do they look past it. With `as_selector`, it gives all the cards that fit.
    """

    noun: Noun
    known_as: str = ""
    counted: bool = False
    as_selector: bool = False


@dataclass(frozen=True)
class Quoted:
    """Among a list of `abilities`: those of this text, read as if a card of its own had them."""

    text: str


THIS = Noun("fixed", path="this")
YOU = Noun("fixed", path="you", kinds=(SPEAKER,))
OPPONENTS = Noun("fixed", path="opponents", kinds=(PLAYER,), plural=True)


def fixed(path: str, *kinds: str) -> Noun:
    return Noun("fixed", path=path, kinds=kinds or (CARD,))


def related(noun: Noun, relation: str, kind: str = PLAYER) -> Noun:
    return Noun("related", path=relation, parts=(noun.having(possessive=True),), kinds=(kind,))


def outcome(*verbs: str) -> Noun:
    """As a selector or a number: the cards, or the amount, of the last step with one of these verbs."""
    return Noun("outcome", path=" ".join(verbs), plural=True)


def moved(noun: Noun) -> Noun:
    """For the object of a verb, or the subject of an event, that changes its zone."""
    return noun.having(moves="zone", parts=tuple(map(moved, noun.parts)) if noun.how == "both" else noun.parts)


def anyone(player: Noun, known_as: str = "") -> Fitting:
    """Whichever player fits, for the `player` of an event or the `controller` in a query."""
    return Fitting(player, known_as, counted=not known_as, as_selector=True)


def whoever(player: Noun) -> Noun | Fitting:
    """For a query's `owner` or `controller`, where "an opponent" is any that fits, and nobody is picked."""
    return anyone(player) if player.how in ("a", "each") else player


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def merged(first: Piece, second: Piece) -> Piece:
    """A query for the cards that fit both."""
    query = dict(first)
    for key, value in second.items():
        if key not in query or query[key] == value:
            query[key] = value
        elif key in ("types", "all") or (key == "type" and isinstance(value, str)):
            key = "types" if key == "type" else key
            query[key] = [*query.get(key, []), *as_list(value)]
        else:
            require(key != "zone" and not key.startswith("_"))
            query["all"] = [*query.get("all", []), {key: value}]
    return query


def combined(first: Mapping[str, Any], second: Mapping[str, Any]) -> Piece:
    """Two parts of one modification, amount or pattern. Lists are joined, and nothing is overwritten."""
    whole = dict(first)
    for key, value in second.items():
        if key not in whole:
            whole[key] = value
        elif isinstance(value, list):
            whole[key] = [*as_list(whole[key]), *value]
        else:
            require(isinstance(value, dict) and isinstance(whole[key], dict))
            whole[key] = combined(whole[key], value)
    return whole


def present(**parts: Any) -> Piece:
    """Without the parts that are None."""
    return {key: value for key, value in parts.items() if value is not None}


def times(amount: Any, factor: Any) -> Any:
    if isinstance(amount, int) and isinstance(factor, int):
        return amount * factor
    return factor if amount == 1 else amount if factor == 1 else {"product": [amount, factor]}


def on_condition(piece: Piece, condition: Any) -> Piece:
    """An ability or a step with a further `if`."""
    return {**piece, "if": [*as_list(condition), *as_list(piece["if"])] if "if" in piece else condition}


def one_step(steps: list[Piece]) -> Piece:
    return steps[0] if len(steps) == 1 and "if" not in steps[0] else {"do": steps}


def verb_of(step: Piece) -> str:
    return next(key for key in step if key not in ("if", "as") and not key.startswith("_"))


def rewritten(value: Any, change: Callable[[Noun], Noun]) -> Any:
    """With `change` applied to every noun."""
    if isinstance(value, dict):
        return {key: rewritten(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [rewritten(each, change) for each in value]
    if isinstance(value, Fitting):
        return replace(value, noun=rewritten(value.noun, change))
    if isinstance(value, Noun):
        if value.query or value.options or value.parts:
            query, options = rewritten(value.query, change), rewritten(value.options, change)
            value = replace(value, query=query, options=options, parts=tuple(rewritten(list(value.parts), change)))
        return change(value)
    return value


def pieces_in(value: Any) -> Iterator[Piece]:
    """Every piece, the outer first. It does not look inside nouns."""
    if isinstance(value, dict):
        yield value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from pieces_in(each)


def nouns_in(value: Any, around: Fitting | None = None) -> Iterator[tuple[Noun, Fitting | None]]:
    """Every noun, with the `Fitting` that it stands in, if any."""
    if isinstance(value, Fitting):
        yield from nouns_in(value.noun, value)
    elif isinstance(value, Noun):
        yield value, around
        yield from nouns_in([value.query, value.options, *value.parts])
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from nouns_in(each)
