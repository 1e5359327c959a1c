"""The words that one game's card scripts may use: the shared ones, and the game's own."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from engine.kernel.abilities import Ability
from engine.kernel.changes import WHILE_SOURCE_STAYS
from engine.names import did_you_mean, listed
from engine.script import abilities, conditions, cost_abilities, filters, rules, selectors, values  # noqa: F401
from engine.script.modification import parse_abilities
from engine.script.nodes import Node, Reference, Relation, as_list
from engine.script.terms import Said, Script, Terms, shared
from engine.script.verbs import cards, chain, declaring, flow, lasting, players, replacing  # noqa: F401

SHARED_EVENTS = {
    "choose": Said(
        "`player` targets `subject` with `source`.",
        "[{player} <target> {subject}|{subject} <be> targeted][ with {source}]",
    ),
    "counter": Said(
        "`player` counters `subject`, on the chain.", "[{player} <counter> {subject}|{subject} <be> countered]"
    ),
    "counters": Said(
        "`amount` counters are put on `subject`.", "[{player} <put> counters on {subject}|{subject} <get> counters]"
    ),
    "create": Said("A player would get tokens.", "{player} <get> tokens"),
    "damage": Said(
        "`source` deals `amount` damage to `subject`.",
        "[{source} <deal>|{player} <deal>|{subject} <be> dealt|something <be> dealt][ {tag}] damage",
    ),
    "destroy": Said(
        "`subject` is destroyed (killed, stunned).", "[{player} <destroy> {subject}|{subject} <be> destroyed]"
    ),
    "discard": Said("`subject` is discarded.", "[{player} <discard> {subject}|{subject} <be> discarded]"),
    "draw": Said("`player` draws one card.", "[{subject}|{player}|a player] <draw> a card"),
    "enter": Said("`subject` enters play.", "{subject} <enter> play[ for {player}]"),
    "exhaust": Said("`subject` is exhausted.", "[{player} <exhaust> {subject}|{subject} <become> exhausted]"),
    "gain": Said(
        "`player` gains `amount` of the pool named by the tag.", "[{subject}|{player}|a player] <gain> {tag:anything}"
    ),
    "heal": Said(
        "`amount` damage is removed from `subject`.", "[{source} <heal> {subject:a card}|{subject} <be> healed]"
    ),
    "leave": Said("`subject` leaves play; the tag is the zone that it goes to.", "{subject} <leave> play[ for {tag}]"),
    "lose": Said(
        "`player` loses `amount` of the pool named by the tag.", "[{subject}|{player}|a player] <lose> {tag:anything}"
    ),
    "prevent": Said(
        "Only for `cannot`: the `damage` event with these parts would be prevented.",
        "[{tag} ]damage[ from {source}][ to {subject}] <be> prevented",
    ),
    "ready": Said("`subject` is readied.", "[{player} <ready> {subject}|{subject} <become> ready]"),
    "resolve": Said("A card or an ability of `subject` begins to resolve.", "{subject} <begin> to resolve"),
    "reveal": Said(
        "`player` reveals `subject`.",
        "[{player} <reveal> {subject}|{subject} <be> revealed|{player} <reveal> a card|a card <be> revealed]",
    ),
    "turn face down": Said("`subject` is turned face down.", "{subject} <be> turned face down"),
    "turn face up": Said("`subject` is turned face up.", "{subject} <be> turned face up"),
}
SHARED_DURATIONS = {
    "turn": Said("Until the end of this turn.", "for the rest of the turn"),
    "forever": Said("While the card stays where it is.", "for good"),
    WHILE_SOURCE_STAYS: Said("Until the card whose effect it is changes zones.", "until this card leaves"),
}


@dataclass(frozen=True)
class Keyword:
    """`means` gives the abilities that the keyword stands for, in the card language, from its parameter.

    That is a number, unless the keyword `takes` a cost or a filter: `keywords: [{repeat: {pay: {energy: 2}}}]`.
    With `stacks`, each further instance on a card works too.
    """

    doc: str
    numbered: bool = False
    means: Callable[[Any], Script] | None = None
    takes: Literal["cost", "filter"] | None = None
    stacks: bool = False


@dataclass(eq=False)
class Vocabulary:
    """Each mapping of strings takes a word to its line in the reference, unless a comment says otherwise."""

    terms: Terms
    # These four take a word as examples spell it to the name used in scripts: {"Might": "might"}.
    stats: Mapping[str, str]
    amounts: Mapping[str, str]
    states: Mapping[str, str]
    zones: Mapping[str, str]
    # What `"X" is a TYPE` gives the stand-in, in the card language: {"ally": {"types": ["ally"]}}.
    stand_ins: Mapping[str, Mapping[str, Any]]
    # Every card has at least one of these types. Any further word is a subtype, tag or class.
    types: Sequence[str]
    # The type of a card whose script names none, by a stat that it has: {"might": "unit"}.
    type_by_stat: Mapping[str, str] = field(default_factory=dict)
    keywords: Mapping[str, Keyword] = field(default_factory=dict)
    flags: Mapping[str, str] = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)
    timings: Mapping[str, str] = field(default_factory=dict)
    events: Mapping[str, str] = field(default_factory=dict)
    durations: Mapping[str, str] = field(default_factory=dict)
    # Short names for event patterns: {"deathknell": {"event": "destroy", "subject": "this"}}.
    patterns: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    # Abilities that the rules give to every card of a type, in the card language.
    type_abilities: Mapping[str, Script] = field(default_factory=dict)
    # The events for which the game's legality queries consult `can` abilities.
    permissions: Sequence[str] = ()
    # What players pay for besides playing and activating, for `costs` abilities to change.
    purchases: Sequence[str] = ()
    # The subtypes, classes, domains and tags that the rules name. Cards bring more.
    subtypes: Sequence[str] = ()
    # Keywords and other terms of the real game that the engine lacks, in lower case.
    unmodelled: Collection[str] = ()

    def __post_init__(self) -> None:
        self.events = {**SHARED_EVENTS, **self.events}
        self.durations = {**SHARED_DURATIONS, **self.durations}
        self._meanings = lru_cache(maxsize=2048)(self._meaning)  # An example may give a keyword any number.

    def nodes(self, family: str) -> dict[str, type[Node]]:
        return shared.nodes[family] | self.terms.nodes[family]

    def references(self) -> dict[str, Reference]:
        return shared.references | self.terms.references

    def relations(self) -> dict[str, Relation]:
        return shared.relations | self.terms.relations

    def known(self, kind: str) -> Sequence[str]:
        """The script words of one kind: `stats`, `zones`, `events` and so on."""
        words = getattr(self, kind)
        return list(words.values() if kind in ("stats", "amounts", "states", "zones") else words)

    def explain_unknown(self, word: str, kind: str) -> str:
        if word.lower() in self.unmodelled:
            return f'"{word}" is a term of this game, but it is not modelled.'
        words = self.known(kind)
        hint = did_you_mean(word, words) or f" They are: {listed(dict.fromkeys(words)) or 'none'}."
        return f'"{word}" is not one of this game\'s {kind}.{hint}'

    def keyword_meaning(self, keyword: str, argument: Any) -> Script | None:
        """None unless the keyword takes this kind of parameter."""
        entry = self.keywords[keyword]
        if isinstance(argument, int) == bool(entry.takes):
            return None
        meaning = entry.means(as_list(argument) if entry.takes == "cost" else argument) if entry.means else []
        return [{**ability, "stands_for": keyword} for ability in meaning]

    def stacks(self, keyword: str) -> bool:
        return self.keywords[keyword].stacks

    def keyword_abilities(self, keyword: str, value: int, granted: bool = False) -> tuple[Ability, ...]:
        """Those of a `granted` keyword are other objects than those of a printed one, so that rules can tell."""
        return self._meanings(keyword, value, granted)

    def _meaning(self, keyword: str, value: int, granted: bool) -> tuple[Ability, ...]:
        return parse_abilities(self.keyword_meaning(keyword, value) or [], self)

    def keyword_of(self, ability: Ability) -> str | None:
        return ability.stands_for if isinstance(ability, abilities.Scripted) else None

    def state_word(self, state: str) -> str:
        return _first_spelling(self.states, state)

    def stat_word(self, stat: str) -> str:
        return _first_spelling(self.stats, stat)

    def zone_word(self, zone: str) -> str:
        return _first_spelling(self.zones, zone)


def _first_spelling(words: Mapping[str, str], name: str) -> str:
    return next((word for word, meaning in words.items() if meaning == name), name)
