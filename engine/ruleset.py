"""Everything that one game plugs into the engine."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from engine.kernel.game import SHARED_RULES, Game
from engine.movebook import MoveBook
from engine.phrasebook import Phrasebook
from engine.rulebook import Rule, read_rules
from engine.script.vocabulary import Vocabulary


@dataclass(eq=False)
class Ruleset:
    slug: str
    title: str
    game: type[Game]
    editions: Mapping[str, Any]  # Oldest first; each value is that edition's typed switches.
    vocabulary: Vocabulary
    phrases: Phrasebook
    rules_file: Path
    not_modelled: Sequence[str]
    # The automated opponent of a co-operative game, seated last: "the Master".
    adversary: str | None = None
    # For an example that names none, if not the newest.
    usual_edition: str | None = None
    moves: MoveBook = field(default_factory=MoveBook)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return read_rules(self.rules_file, list(self.editions))

    def cite(self, key: str | None, edition: str) -> dict[str, str | None] | None:
        """A rule as traces show it. Its number is None in an edition that has none for it."""
        if key is None or (key not in self.rules and key in SHARED_RULES):
            return None
        rule = self.rules[key]
        return {"key": key, "number": rule.number_in(edition), "summary": rule.summary}
