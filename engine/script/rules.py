"""Abilities that change what is legal: "can't" and "may". Each describes the events that it concerns."""

from __future__ import annotations

from functools import cached_property
from typing import Self

from pydantic import ValidationInfo, model_validator

from engine.kernel import abilities as kernel
from engine.kernel.abilities import Context
from engine.kernel.events import Event
from engine.names import listed
from engine.script.abilities import Scripted
from engine.script.nodes import scope_of
from engine.script.patterns import Patterns
from engine.script.terms import shared


class Legislating(Scripted, kernel.Watcher):
    def patterns(self) -> Patterns:
        raise NotImplementedError

    def watches(self, kind: str) -> bool:
        return kind in self._kinds

    @cached_property
    def _kinds(self) -> frozenset[str]:
        return frozenset(kind for pattern in self.patterns() for kind in pattern.event)

    def matches(self, ctx: Context, event: Event) -> bool:
        return any(pattern.matches(ctx, event) for pattern in self.patterns()) and self.applies(ctx)


@shared.word("ability", "cannot")
class Cannot(Legislating, kernel.Restriction):
    """Such events do not happen, and an action or a choice of target that amounts to one is illegal."""

    cannot: Patterns

    def patterns(self) -> Patterns:
        return self.cannot


@shared.word("ability", "can")
class Can(Legislating, kernel.Permission):
    """Allows what the rules alone would not. A game lists the events that it asks permission for. "Can't" wins."""

    can: Patterns

    @model_validator(mode="after")
    def _is_ever_asked(self, info: ValidationInfo) -> Self:
        asked = scope_of(info).vocabulary.known("permissions")
        for kind in self._kinds.difference(asked):
            raise ValueError(
                f'This game never asks permission for "{kind}". It does for: {listed(asked) or "nothing"}.'
            )
        return self

    def patterns(self) -> Patterns:
        return self.can
