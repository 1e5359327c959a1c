"""What an import or an adoption did, or in a dry run would do."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.names import listed

_NAMED = 15
_PRINTED = 200


class TextChange(NamedTuple):
    subject: str
    old: str
    new: str


@dataclass
class Report:
    """`outcomes` takes a word such as "added" to the names of what it happened to."""

    noun: str
    dry_run: bool = False
    outcomes: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    changes: list[TextChange] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    engine: dict[str, int] = field(default_factory=dict)  # For a card list: how many of its cards play, and how well.
    conflicts: list[TextChange] = field(default_factory=list)  # The site's text, and the file's that was left out.

    def summary(self) -> list[str]:
        lines = []
        for outcome, names in self.outcomes.items():
            if names:
                shown = names if len(names) <= _NAMED else [*names[:_NAMED], f"{len(names) - _NAMED:,} more"]
                detail = "" if outcome == "unchanged" else f": {listed(shown)}"
                lines.append(f"{len(names):,} {self.noun}{'s' * (len(names) != 1)} {outcome}{detail}.")
        return lines or ["Nothing changes."]

    def lines(self) -> list[str]:
        lines = self.summary()
        lines += [f"{each.subject}\n  was: {each.old}\n  now: {each.new}" for each in self.changes[:_PRINTED]]
        if len(self.changes) > _PRINTED:
            lines.append(f"{len(self.changes) - _PRINTED:,} more changes: --json lists them all.")
        lines += [f"{each.subject}\n  the site: {each.old}\n  the file: {each.new}" for each in self.conflicts]
        if self.conflicts:
            lines.append("To take the file's side of these conflicts, add --overwrite.")
        return [*lines, *self.notes, *["This was a dry run: nothing was changed."] * self.dry_run]

    def as_json(self) -> dict[str, Any]:
        changes, conflicts = ([each._asdict() for each in texts] for texts in (self.changes, self.conflicts))
        return {
            "dry_run": self.dry_run,
            "outcomes": self.outcomes,
            "changes": changes,
            "conflicts": conflicts,
            "notes": self.notes,
            **({"engine": self.engine} if self.engine else {}),
        }

    @property
    def digest(self) -> str:
        """Equal for a preview and the work itself, if the site did not change between them."""
        done = sorted((outcome, sorted(names)) for outcome, names in self.outcomes.items() if names)
        return hashlib.sha256(ascii([done, sorted(self.changes)]).encode()).hexdigest()
