"""A card read so far. The meaning of a sentence is a function from one draft to the next."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from engine.text.meanings import Piece, Unreadable, combined, on_condition, one_step, require, verb_of
from engine.text.printed import Printed


@dataclass(frozen=True)
class Draft:
    """Every ability keeps its steps under `do`. `{play: []}` is the card's own effect, of which it has one."""

    card: Printed
    keywords: list[Any] = field(default_factory=list)
    abilities: list[Piece] = field(default_factory=list)
    extras: Piece = field(default_factory=dict)  # Further keys of the script, such as a stat.
    latest: tuple[int, ...] = ()  # The abilities that the last sentence began or went on with.
    last_steps: int = 0  # How many steps that sentence added.
    in_paragraph: bool = False
    proviso: Any = None  # A condition on all the rest of the paragraph.

    @property
    def ability(self) -> Piece:
        require(len(self.latest) == 1)
        return self.abilities[self.latest[0]]

    def with_ability(self, ability: Piece) -> Draft:
        """In place of the latest."""
        abilities = [ability if index in self.latest else each for index, each in enumerate(self.abilities)]
        return replace(self, abilities=abilities, in_paragraph=True)

    def at_own_effect(self) -> Draft:
        index = next((index for index, each in enumerate(self.abilities) if "play" in each), None)
        if index is None:
            return replace(self, abilities=[*self.abilities, {"play": [], "do": []}], latest=(len(self.abilities),))
        return replace(self, latest=(index,))


Sentence = Callable[[Draft], Draft]
Revision = Callable[[list[Piece]], list[Piece]]


def in_order(*parts: Sentence | None) -> Sentence:
    def read(draft: Draft) -> Draft:
        for part in filter(None, parts):
            draft = part(draft)
        return draft

    return read


def has_keywords(keywords: list[Any]) -> Sentence:
    def read(draft: Draft) -> Draft:
        require(draft.proviso is None)
        return replace(draft, keywords=[*draft.keywords, *keywords], in_paragraph=False)

    return read


def with_proviso(condition: Any) -> Sentence:
    def read(draft: Draft) -> Draft:
        require(draft.proviso is None)
        return replace(draft, proviso=condition, in_paragraph=False)

    return read


def has_extras(extras: Piece) -> Sentence:
    return lambda draft: replace(draft, extras=combined(draft.extras, extras))


def has_abilities(*abilities: Piece) -> Sentence:
    def read(draft: Draft) -> Draft:
        latest = tuple(range(len(draft.abilities), len(draft.abilities) + len(abilities)))
        steps = len(abilities[-1].get("do", ()))
        added = [on_condition(each, draft.proviso) if draft.proviso else each for each in abilities]
        return replace(draft, abilities=[*draft.abilities, *added], latest=latest, last_steps=steps, in_paragraph=True)

    return read


def own_effect_has(part: Piece) -> Sentence:
    """For an additional cost, or a condition on playing the card."""

    def read(draft: Draft) -> Draft:
        require(draft.proviso is None)
        draft = draft.at_own_effect()
        return replace(draft.with_ability(combined(draft.ability, part)), last_steps=0)

    return read


def ability_has(part: Piece, *kinds: str) -> Sentence:
    """For a sentence about the ability before it, which must be of one of these kinds."""

    def read(draft: Draft) -> Draft:
        require(any(kind in draft.ability for kind in kinds))
        return draft.with_ability(combined(draft.ability, part))

    return read


def does(steps: list[Piece]) -> Sentence:
    """The steps go on with the paragraph's ability, or are the next mode, or else are the card's own effect."""

    def read(draft: Draft) -> Draft:
        modes = _open_modes(draft.ability.get("do", [])) if len(draft.latest) == 1 else None
        if modes is not None and not (draft.in_paragraph and modes["of"]):
            do = [*draft.ability["do"][:-1], {"modes": {**modes, "of": [*modes["of"], steps]}}]
            return replace(draft.with_ability({**draft.ability, "do": do}), last_steps=len(steps))
        if not draft.in_paragraph:
            draft = draft.at_own_effect()
        added = [on_condition(one_step(steps), draft.proviso)] if draft.proviso and "play" in draft.ability else steps
        return replace(_revised(draft, lambda before: [*before, *added]), last_steps=len(added))

    return read


def follows(revise: Revision) -> Sentence:
    """For "If you do", "Otherwise" and "instead", which give new steps for those of the sentence before."""

    def read(draft: Draft) -> Draft:
        count, added = draft.last_steps, list[Piece]()
        require(count)

        def revision(steps: list[Piece]) -> list[Piece]:
            added.extend(revise(steps[-count:]))
            return [*steps[:-count], *added]

        return replace(_revised(draft, revision), last_steps=len(added))

    return read


def _revised(draft: Draft, revise: Revision) -> Draft:
    if "do" not in draft.ability:
        raise Unreadable
    steps = draft.ability["do"]
    if (modes := _open_modes(steps)) and modes["of"]:
        steps = [*steps[:-1], {"modes": {**modes, "of": [*modes["of"][:-1], revise(modes["of"][-1])]}}]
    else:
        steps = revise(steps)
    return draft.with_ability({**draft.ability, "do": steps})


def _open_modes(steps: list[Piece]) -> Piece | None:
    modes: Piece | None = steps[-1]["modes"] if steps and verb_of(steps[-1]) == "modes" else None
    return modes
