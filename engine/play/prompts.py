"""What the table asks, and the options that answer it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from engine.kernel.choices import told_apart
from engine.names import fold


class Asks(StrEnum):
    MOVE = "move"
    CARD = "card"
    NUMBER = "number"
    ORDER = "order"
    YES_OR_NO = "yes or no"
    SPLIT = "split"
    OTHER = "other"


@dataclass(slots=True)
class Option:
    """`step` is what an example says for it. `cards` are the ids, in the frame, of the card that it uses or picks,
    and of its identical twins."""

    id: str
    label: str
    step: str = ""
    cards: Sequence[int] = ()
    value: Any = None  # What the engine goes on with.
    aimed_at: Sequence[int] = ()

    def as_json(self) -> dict[str, Any]:
        ids = {"cards": list(self.cards), "aimed_at": list(self.aimed_at)}
        return {"id": self.id, "label": self.label, "step": self.step, **ids}


@dataclass(slots=True)
class Prompt:
    player: str
    asks: Asks
    question: str
    options: list[Option] = field(default_factory=list)
    source: int | None = None  # The id of the card that puts the question.

    def __post_init__(self) -> None:
        seen: Counter[str] = Counter()
        for option, label in zip(self.options, told_apart([each.label for each in self.options]), strict=True):
            seen[option.id] += 1
            option.label = label
            if seen[option.id] > 1:
                option.id += f"_{seen[option.id]}"

    def as_json(self) -> dict[str, Any]:
        options = [option.as_json() for option in self.options]
        said = {"player": self.player, "type": str(self.asks), "question": self.question}
        return {**said, "options": options, "asked_by": self.source}


def slug(text: str) -> str:
    """An id says what its option does, so that a link outlives a change in the order of options."""
    return fold(text).replace(" ", "-")[:100] or "it"
