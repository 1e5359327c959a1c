"""Turns the nouns of one ability into selectors, queries and bound names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Any

from engine.text.meanings import (
    THIS,
    YOU,
    Fitting,
    Noun,
    Piece,
    Quoted,
    Unreadable,
    combined,
    merged,
    nouns_in,
    on_condition,
    require,
    verb_of,
)
from engine.text.pronouns import Pronouns

Key = tuple[object, ...]
COSTS = frozenset({"cost", "activate", "optional_cost", "alternative_cost", "also"})
_STEPS = COSTS | {"do", "then", "else"}
_EARLY = ("when", "replace", "who", "cards", "if", "cost", "activate")  # What the engine reads before the rest.
_READS = frozenset({"of", "is", "not", "if", "copy", "from", "keywords_of", "pick", "for_each", "subject", "source"})
_REBINDS_IT = frozenset({"where", "add", "set"})


@dataclass(eq=False)
class _Scope:
    """An ability or a loop, which gives `it` a meaning. `pins` keep that meaning for the scopes inside it."""

    pins: list[Piece] = field(default_factory=list)


@dataclass(frozen=True)
class Setting:
    """Where a noun stands. `trail` has the keys from its ability down to it."""

    trail: tuple[str, ...]
    scope: _Scope
    actor: Noun | None = None  # The player who is `you` here, if not the ability's controller.
    before: list[Piece] | None = None  # Steps to run ahead of the one at hand.
    in_query: bool = False
    in_target: bool = False
    rebound: bool = False

    @property
    def is_cost(self) -> bool:
        return not COSTS.isdisjoint(self.trail)


class Emitter:
    """One for a card, so that its names are distinct and its abilities can read what paid for it."""

    def __init__(
        self,
        own_types: Collection[str],
        is_target: Callable[[Noun, Setting], bool],
        quoted: Callable[[str], Piece],
        pronouns: type[Pronouns] = Pronouns,
    ) -> None:
        self._resolver = pronouns
        self._own_types, self._is_target, self._quoted = own_types, is_target, quoted
        self._taken: Counter[str] = Counter()
        self._paid: list[Piece] = []

    def ability(self, ability: Piece) -> Piece:
        self._pronouns = self._resolver(ability, self._own_types)
        uses = Counter(noun.key for noun, _ in nouns_in(ability) if noun.at)
        self._needed = self._pronouns.needed | {key for key, count in uses.items() if count > 1}
        self._names: dict[Key, str] = {}
        self._bound: set[Key] = set()
        self._targets: set[Key] = set()
        self._foreseen: set[Key] = set()
        self._in_events: dict[Key, tuple[str, _Scope]] = {}
        self._done: list[Piece] = []
        self._zones: list[str] = []
        emitted = self._scoped(ability, Setting((), _Scope()))
        require(self._foreseen <= self._targets)  # Only a target is known before the step that has it.
        if "_steps_under" in ability:  # For a kind of ability whose own key holds its steps.
            emitted[ability["_steps_under"]] = emitted.pop("do")
        if "play" in emitted:
            emitted["play"] = emitted.pop("do", [])
            self._paid = emitted.get("cost", [])
        elif self._zones:
            emitted.setdefault("zone", list(dict.fromkeys(self._zones)))
        return emitted

    # The structure

    def _scoped(self, piece: Piece, setting: Setting) -> Piece:
        emitted = self._piece(piece, setting)
        if setting.scope.pins:
            require("do" in emitted)
            emitted["do"] = [*setting.scope.pins, *emitted["do"]]
        return emitted

    def _piece(self, piece: Piece, setting: Setting) -> Piece:
        emitted, bound = {}, set(self._bound)
        for key in sorted(piece, key=lambda key: _EARLY.index(key) if key in _EARLY else len(_EARLY)):
            if key == "else" or setting.trail[-1:] == ("either",):
                self._bound = bound | self._targets
            if key == "do" and setting.trail[-1:] == ("have",):
                setting = replace(setting, actor=self._pronouns.meant(piece["who"]))
            rebinds = key in _REBINDS_IT and (key == "where" or "cards" in piece)
            inner = replace(setting, trail=(*setting.trail, key), rebound=setting.rebound or rebinds)
            emitted[key] = self._value(piece[key], inner)
        emitted = {key: emitted[key] for key in piece if not key.startswith("_")}
        for quote in (each for each in piece.get("abilities", ()) if isinstance(each, Quoted)):
            emitted = combined(emitted, self._quoted(quote.text))
        return emitted

    def _value(self, value: Any, setting: Setting) -> Any:
        key = setting.trail[-1]
        if isinstance(value, Noun):
            return self._selector(value, setting)
        if isinstance(value, Fitting):
            return self._fitting(value, setting)
        if isinstance(value, dict):
            if key == "for_each":
                return self._scoped(value, replace(setting, scope=_Scope()))
            return self._piece(value, setting)
        if not isinstance(value, list):
            return value
        if key == "abilities":
            return [self._inner_ability(each, setting) for each in value if not isinstance(each, Quoted)]
        if setting.trail[-2:] == ("modes", "of"):
            return [self._steps(steps, setting) for steps in value]
        if key in _STEPS or setting.trail[-2:-1] == ("either",):
            return self._steps(value, setting)
        return [self._value(each, setting) for each in value]

    def _inner_ability(self, ability: Piece, setting: Setting) -> Piece:
        # A granted ability keeps no names, so it cannot speak of what came before.
        require("lasting" in setting.trail or all(each.how != "pronoun" for each, _ in nouns_in(ability)))
        return self._scoped(ability, Setting((), _Scope(), setting.actor, setting.before, in_query=True))

    def _steps(self, steps: list[Piece], setting: Setting) -> list[Piece]:
        return [emitted for step in steps for emitted in self._step(step, replace(setting, in_query=False))]

    def _step(self, step: Piece, setting: Setting) -> list[Piece]:
        verb, first, second = verb_of(step), list[Piece](), list[Piece]()
        condition = None
        if "if" in step:
            condition = self._value(step["if"], replace(setting, trail=(*setting.trail, "if"), before=first))
        if verb == "have" and step[verb]["who"].path == YOU.path and not setting.actor:
            steps = self._steps(step[verb]["do"], setting)
        else:
            body = {key: value for key, value in step.items() if key not in ("if", "as")}
            steps = [self._piece(body, replace(setting, before=second))]
        self._done.append(steps[-1])
        if isinstance(made := step.get("as"), str):
            steps[-1]["as"] = made
        elif made and made.key in self._needed:
            steps[-1]["as"] = self._bind(made)
        steps = [*second, *steps]
        if condition is None:
            return steps
        if len(steps) > 1:
            return [*first, {"do": steps, "if": condition}]
        steps[0].update(on_condition(steps[0], condition))
        return [*first, *steps]

    # Nouns

    def _selector(self, noun: Noun, setting: Setting) -> Any:
        if noun.is_definite or noun.key in self._bound:
            return self._definite(noun, setting)
        is_asked_about = setting.in_query or "if" in setting.trail or setting.before is None
        selector = self._described(noun, setting)
        if isinstance(selector, dict) and ("target" in selector or "choose" in selector):
            if is_asked_about or noun.key in self._needed:
                selector["as"] = self._bind(noun)
            return self._ahead({"pick": selector}, selector["as"], setting) if is_asked_about else selector
        if noun.key in self._pronouns.needed and noun.how != "both":
            return self._ahead({"pick": selector, "as": self._bind(noun)}, self._name(noun), setting)
        return selector

    def _described(self, noun: Noun, setting: Setting) -> Any:
        if noun.how == "both":
            return [self._selector(part, setting) for part in noun.parts]
        inside = replace(setting, in_query=True)
        options = self._piece(noun.options, inside)
        if noun.how == "selector":
            require(not noun.query)
            return options
        if noun.how == "each" or (noun.how == "bare" and noun.plural):
            require(not options)
            query = self._query(noun, setting)
            return query["is"] if list(query) == ["is"] else {"each": query}
        require(noun.how in ("a", "target", "choose"))
        if noun.how == "choose" or (noun.how == "a" and not self._is_target(noun, setting)):
            return {"choose": self._query(noun, setting), **options}
        self._targets.add(noun.key)
        return {"target": self._query(noun, replace(setting, in_target=True)), **options}

    def _query(self, noun: Noun, setting: Setting) -> Piece:
        query = self._piece(noun.query, replace(setting, in_query=True))
        if noun.other:
            other = self._pronouns.other_than(noun)
            query = merged(query, {"not": self._reference(other, setting)})
        return query

    def _fitting(self, fitting: Fitting, setting: Setting) -> Any:
        noun, inside = fitting.noun, replace(setting, in_query=True, trail=(*setting.trail, "is"))
        if noun.is_definite or noun.how in ("target", "selector", "both") or noun.key in self._bound:
            if noun.is_definite and noun.how != "pronoun" and noun.query and not fitting.as_selector:
                return merged({"is": self._selector(noun.having(query={}), inside)}, self._query(noun, setting))
            selector = self._selector(noun, inside)
            return selector if fitting.as_selector or isinstance(selector, str) else {"is": selector}
        require(not noun.options)
        query = self._query(noun, setting)
        if fitting.known_as and noun.how != "some":
            self._in_events[noun.key] = (fitting.known_as, setting.scope)
        if fitting.as_selector:
            return query["is"] if list(query) == ["is"] else {"each": query}
        return query

    def _definite(self, noun: Noun, setting: Setting) -> Any:
        if noun.how == "rest":
            group = self._reference(self._pronouns.meant(noun), setting)
            picked = [self._reference(each, setting) for each in self._pronouns.picked_before(noun)]
            return {"each": {"is": group, "not": picked[0] if len(picked) == 1 else {"is": picked}}}
        meant = self._pronouns.meant(noun)
        if meant.how == "both":
            return [self._reference(part, setting) for part in meant.parts]
        path = self._reference(meant, setting) if noun.how != "related" else self._related(noun, setting)
        has_moved = self._pronouns.has_moved(noun)
        if has_moved and noun.moves in ("zone", "follows"):
            path += ".now"
        elif has_moved and meant.path != THIS.path:
            require(noun.possessive or not _READS.isdisjoint(setting.trail[-2:]))
        if noun.how == "pronoun" or not noun.is_definite or not noun.query:
            return path
        if noun.path == THIS.path and "zone" in noun.query and not has_moved:
            self._zones.append(noun.query["zone"])
            path += ".now"  # A spell has left the chain by the time that its delayed steps run.
        return {"each": merged({"is": path}, self._query(noun, setting))}

    def _related(self, noun: Noun, setting: Setting) -> str:
        whole = self._selector(noun.parts[0], replace(setting, in_query=True))
        require(isinstance(whole, str))
        return f"{whole}.{noun.path}"

    def _reference(self, noun: Noun, setting: Setting) -> str:
        """The path to a noun that has been mentioned."""
        if setting.actor and _same(noun, setting.actor):
            return YOU.path
        if noun.how == "fixed":
            require(not setting.actor or noun.path != "opponents")
            return "author" if setting.actor and noun.path == YOU.path else noun.path
        if noun.how == "related":
            return f"{self._reference(self._pronouns.meant(noun.parts[0]), setting)}.{noun.path}"
        if noun.how == "outcome":
            return self._outcome(noun.path.split())
        if noun.key in self._in_events:
            return self._from_event(noun, setting)
        if noun.key not in self._bound:
            self._foreseen.add(noun.key)
        return self._name(noun)

    def _from_event(self, noun: Noun, setting: Setting) -> str:
        path, scope = self._in_events[noun.key]
        if scope is setting.scope and not (setting.rebound and path == "it"):
            return path
        require(setting.before is not None and not setting.in_target)
        if noun.key not in self._names:
            scope.pins.append({"pick": path, "as": self._name(noun)})
        return self._name(noun)

    def _outcome(self, verbs: list[str]) -> str:
        for step in reversed(self._done):
            if verb_of(step) in verbs:
                return str(step["as"] if "as" in step else step.setdefault("as", self._fresh(f"{verb_of(step)}_done")))
        for step in self._paid:  # A card keeps in mind what was picked to pay for it.
            if verb_of(step) in verbs and isinstance(picked := step[verb_of(step)], dict) and "choose" in picked:
                return str(picked["as"] if "as" in picked else picked.setdefault("as", self._fresh("payment")))
        raise Unreadable

    def _ahead(self, step: Piece, name: str, setting: Setting) -> str:
        if setting.before is None:
            raise Unreadable
        setting.before.append(step)
        return name

    def _bind(self, noun: Noun) -> str:
        self._bound.add(noun.key)
        return self._name(noun)

    def _name(self, noun: Noun) -> str:
        if noun.key not in self._names:
            word = min(noun.types, key=lambda each: (each not in noun.query.get("type", ""), each), default="")
            word = word if word.isalpha() and not isinstance(noun.query.get("type"), list) else noun.kinds[0]
            self._names[noun.key] = self._fresh(f"the_{word}{'s' if noun.plural else ''}")
        return self._names[noun.key]

    def _fresh(self, name: str) -> str:
        self._taken[name] += 1
        return name if self._taken[name] == 1 else f"{name}_{self._taken[name]}"


def _same(one: Noun, other: Noun) -> bool:
    return one.key == other.key and one.at is not None
