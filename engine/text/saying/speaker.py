"""Puts any node into words: by its template, by a function of this package, or else plainly, key by key.

Whatever a wording leaves out of a node is added after it, so nothing that a script says is lost.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cache
from string import ascii_uppercase
from typing import Any, NamedTuple, TypeGuard, TypeVar, get_args

from engine.kernel.objects import Definition
from engine.names import listed
from engine.script.nodes import Condition, Filter, Known, Node, Value, Verb
from engine.script.selectors import Picking, Target
from engine.script.syntax import Constant
from engine.script.terms import Said, shared
from engine.script.verbs.cards import CardVerb
from engine.script.vocabulary import Vocabulary
from engine.text.saying import english, templates
from engine.text.saying.english import conjugate, literal, sentence, together

N = TypeVar("N", bound=Node)
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., str])


class Sayer(NamedTuple):
    say: Callable[[Speaker, Any], str]
    covers: frozenset[str]


class Binding(NamedTuple):
    """How later steps speak of what a step has named with `as`."""

    cards: str
    number: str
    done: str
    are_yours: bool = False


_SAYERS: dict[type[Node], Sayer] = {}
_FORMS: dict[type, Callable[[Speaker, Any, str], str]] = {}


def sayer(kind: type[Node], covers: str) -> Callable[[F], F]:
    """For a shared word that a template cannot do justice to. It `covers` these fields."""

    def register(say: F) -> F:
        _SAYERS[kind] = Sayer(say, frozenset(covers.split()))
        return say

    return register


def forms(kind: type[T]) -> Callable[[Callable[[Speaker, T, str], str]], Callable[[Speaker, T, str], str]]:
    """Says `{field:form}` for the nodes of one family."""
    return lambda say: _FORMS.setdefault(kind, say)


def is_given(node: Node, name: str) -> bool:
    field = type(node).model_fields[name]
    value = getattr(node, name)
    return value != [] if field.is_required() else name in node.model_fields_set and value != field.default


@cache
def keys_of(vocabulary: Vocabulary) -> dict[type[Node], str]:
    families = (*shared.nodes.values(), *vocabulary.terms.nodes.values())
    return {node: key for family in families for key, node in family.items()}


def wording_of(kind: type[Node], vocabulary: Vocabulary) -> str | Sayer | None:
    """A game's version of a shared word is worded like it. A new word that only borrows its code is not."""
    keys = keys_of(vocabulary)
    for base in kind.__mro__:
        if keys.get(base) == keys.get(kind) and (found := vars(base).get("says") or _SAYERS.get(base)):
            return found
    return None


class Speaker:
    """Says one card's script. It remembers what the steps so far have named."""

    def __init__(self, vocabulary: Vocabulary, card: Definition) -> None:
        self.vocabulary = vocabulary
        self.card = card
        self.bindings: dict[str, Binding] = {}
        self.picks: list[Picking] = []  # The targets and choices of the ability at hand.
        self.introduced: dict[int, str] = {}  # What each of those that has been described is called from then on.
        self._taken: dict[str, str] = {}  # Within this ability: the name that each description is of.

    @property
    def targets(self) -> list[Target]:
        return [each for each in self.picks if isinstance(each, Target)]

    def begin_ability(self) -> None:
        self.bindings.pop("target", None)
        self.introduced, self._taken = {}, {}

    def aside(self) -> Speaker:
        """For saying something on trial, without remembering it."""
        other = copy(self)
        other.bindings, other.introduced, other._taken = dict(self.bindings), dict(self.introduced), dict(self._taken)
        return other

    def bind(self, name: str, binding: Binding | None) -> str:
        """Gives the label to add where the name is bound: none, if `binding` describes nothing else."""
        if binding and self._taken.setdefault(binding.number, name) == name:
            self.bindings[name] = binding
            return ""
        letter = ascii_uppercase[sum(len(each) == 1 for each in self._taken) % len(ascii_uppercase)]
        label = f"“{name.replace('_', ' ')}”" if re.fullmatch(r"the_[a-z]+(_\d)?", name) else letter
        self._taken[label] = name
        self.bindings[name] = Binding(label, f"the size of {label}" if binding else label, "")
        return f" (call that {label})"

    def is_word(self, node: Node, kind: type[N]) -> TypeGuard[N]:
        """Whether it is this shared word, or a game's version of it that has no further keys."""
        is_same = isinstance(node, kind) and self.key_of(node) == keys_of(self.vocabulary).get(kind)
        return is_same and all(name in kind.model_fields or not is_given(node, name) for name in node.model_fields_set)

    def key_of(self, node: Node) -> str:
        return keys_of(self.vocabulary).get(type(node), type(node).__name__.lower())

    def say(self, node: Node) -> str:
        return conjugate(self.clause(node))

    def clause(self, node: Node) -> str:
        """With its own verbs still marked."""
        if id(node) in self.introduced:
            return self.introduced[id(node)]
        outer = self.picks
        if node.is_ability:
            self.picks = [part for part in node.parts() if isinstance(part, Picking)]
        text = self._worded(node)
        self.picks = outer
        return text

    def _worded(self, node: Node) -> str:
        wording = wording_of(type(node), self.vocabulary) or self._plain_template(node)
        if isinstance(wording, Sayer):
            return self.with_the_rest(node, wording.say(self, node), set(wording.covers))
        said: set[str] = set()
        text = self.fill(node, wording, said)
        if "…" in wording:
            extended = next(_SAYERS[base] for base in type(node).__mro__ if base in _SAYERS)
            text = text.replace("…", extended.say(self, node))
            said |= extended.covers
        if isinstance(node, Verb) and not english.verbs_in(text):
            text = re.sub(r"^[\w-]+", r"you <\g<0>>", text)
        return self.with_the_rest(node, text, said)

    def _plain_template(self, node: Node) -> str:
        kind, key = type(node), self.key_of(node)
        main = kind.shorthand or next((name for name in (key, "pools") if name in kind.model_fields), None)
        words = key.replace("_", " ")
        if isinstance(node, Verb):
            return f"{words}[ {{{main}}}]" if main else words
        is_switch = main and isinstance(getattr(node, main), bool)
        words = f"“{words}”" + (f"[{{{main}}}|: no]" if is_switch else f"[: {{{main}}}]" if main else "")
        if isinstance(node, Filter):
            return f"that <fit> {words}"
        return f"the condition {words} <hold>" if isinstance(node, Condition) else words

    def fill(self, node: Node, template: str, said: set[str]) -> str:
        def given(name: str, _: str) -> bool:
            if isinstance(value := getattr(node, name), bool):
                said.update(() if value else [name])
                return value
            return is_given(node, name)

        def say(name: str, form: str) -> str:
            said.add(name)
            return "" if form == "~" else self.field(node, name, form)

        return templates.fill(template, given, say)

    def with_the_rest(self, node: Node, text: str, said: set[str]) -> str:
        extras = {
            name: each for base in type(node).__mro__[::-1] for name, each in vars(base).get("says_also", {}).items()
        }
        for name, field in type(node).model_fields.items():
            if name in said or not is_given(node, name):
                continue
            if name in extras:
                more = self.fill(node, extras[name], said)
            else:
                value, key = getattr(node, name), (field.alias or name).replace("_", " ")
                more = f" ({key})" if value is True else f" ({key}: {self.field(node, name) or 'no'})"
            if _is_an_ability(node):
                text, more = sentence(text), sentence(more.strip()).removesuffix("." * more.endswith("…"))
            text = more.replace("…", text) if "…" in more else f"{text}{' ' * _is_an_ability(node)}{more}".strip()
        return text

    def field(self, node: Node, name: str, form: str = "") -> str:
        text = self.value(getattr(node, name), form, _kind_of(type(node), name))
        return self.as_a_card(text) if isinstance(node, CardVerb) and name == "cards" else text

    def as_a_card(self, cards: str) -> str:
        return f"your {'legend' if 'legend' in self.vocabulary.types else 'hero'}" if cards == "you" else cards

    def value(self, value: Any, form: str = "", kind: str = "") -> str:
        """`kind` is the list of the game's words, such as `zones`, that a string or the keys of a mapping are from."""
        if family := next((each for each in type(value).__mro__ if each in _FORMS), None):
            return _FORMS[family](self, value, form)
        if isinstance(value, Node):
            return self.say(value)
        if isinstance(value, dict):
            entries = [self._entry(key, each, kind, form) for key, each in value.items()]
            return listed(entries, form) if form == "or" else together(entries) or "nothing"
        if isinstance(value, list | tuple):
            return self._several(value, form, kind)
        if isinstance(value, int) and not isinstance(value, bool):
            return english.times(value) if form == "times" else english.so_many(value, form) if form else str(value)
        if isinstance(value, str) and "=" in form:
            return dict(option.split("=") for option in form.split(";")).get(value, literal(value))
        return self.word(value, kind) if isinstance(value, str) else ""

    def _several(self, values: Sequence[Any], form: str, kind: str) -> str:
        if values and (family := next((each for each in _LISTS if isinstance(values[0], each)), None)):
            return _LISTS[family](self, values, form)
        last, form = (form, "") if form in ("or", "and", "plus") else ("or" if ";" in form else "and", form)
        return listed((self.value(each, form, kind) for each in values), last)

    def _entry(self, key: str, value: Any, kind: str, form: str = "") -> str:
        if kind == "keywords":
            return f"{key} {self.value(value)}" if self.vocabulary.keywords[key].numbered else key
        if kind in ("amounts", "stats"):
            return self.value(value if isinstance(value, Value) else Constant(value=value), f"={self.word(key, kind)}")
        if not kind and isinstance(value, Value) and form:
            return self.value(value, f"#{literal(key)} {form}")
        if kind == "flags":
            return f"“{key}”" if value == 1 else f"“{key} {value}”"
        return f"{self.word(key, kind)}: {self.value(value)}"

    def word(self, word: str, kind: str) -> str:
        vocabulary = self.vocabulary
        spelling = {"zones": vocabulary.zone_word, "stats": vocabulary.stat_word, "states": vocabulary.state_word}
        if kind in spelling:
            return spelling[kind](word)
        if kind == "amounts":
            return next((spelled for spelled, name in vocabulary.amounts.items() if name == word), word)
        if kind == "durations":
            return self.declared(word, kind) or f"until “{word}”"
        wording = self.declared(word, kind) if kind in ("tags", "timings") else ""
        return wording if wording and not english.verbs_in(wording) else literal(word)

    def declared(self, word: str, kind: str) -> str:
        """The wording of an event, a flag, a tag, a timing or a duration, if it has one."""
        meanings = getattr(self.vocabulary, kind, None)
        meaning = meanings.get(word) if isinstance(meanings, dict) else None
        return meaning.says if isinstance(meaning, Said) else ""


def _is_an_ability(node: Node) -> bool:
    return node.is_ability and not isinstance(node, Verb)


@cache
def _kind_of(node: type[Node], name: str) -> str:
    field = node.model_fields[name]
    return next(_kinds([field.annotation, *field.metadata]), "")


def _kinds(annotations: Sequence[Any]) -> Iterator[str]:
    for each in annotations:
        if isinstance(each, Known):
            yield each.kind
        yield from _kinds(get_args(each))


_LISTS: dict[type, Callable[[Speaker, Any, str], str]] = {}


def lists(kind: type[N]) -> Callable[[Callable[[Speaker, Sequence[N], str], str]], Callable[..., str]]:
    """Says a list of nodes of one family, where "and" between them will not do."""
    return lambda say: _LISTS.setdefault(kind, say)
