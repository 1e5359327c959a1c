"""A card as a list gives it: all that the compiler reads."""

from __future__ import annotations

import re
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict


class Printed(BaseModel):
    """One variant of a card, or one of its `faces`. `text` is None when the list does not say."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    text: str | None = None
    variant: str = ""
    types: list[str] = []  # In lower case, the card type first; with subtypes, tags and domains.
    keywords: list[str] = []  # From a column of their own.
    stats: dict[str, str] = {}  # By their names in scripts, and as printed: `3`, `X`.
    facts: dict[str, str] = {}  # Whatever else the list has: `set`, `class`, `damage type`, `attached text`.
    faces: list[Printed] = []


def types_on(line: str, known: Iterable[str]) -> list[str]:
    """The words of a lower-case type line. A `known` type of several words stays whole."""
    phrases = [rf"\b{re.escape(each)}\b" for each in known if " " in each]
    return re.findall("|".join([*phrases, r"[^\W\d_][\w'-]*|\dh"]), line)
