"""What an import or an adoption did, or in a dry run would do."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.names import listed

_NAMED = 15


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

    def summary(self) -> list[str]:
        lines = []
        for outcome, names in self.outcomes.items():
            if names:
                shown = names if len(names) <= _NAMED else [*names[:_NAMED], f"{len(names) - _NAMED:,} more"]
                detail = "" if outcome == "unchanged" else f": {listed(shown)}"
                lines.append(f"{len(names):,} {self.noun}{'s' * (len(names) != 1)} {outcome}{detail}.")
        return lines or ["Nothing changes."]

    def lines(self) -> list[str]:
        changes = [f"{each.subject}\n  was: {each.old}\n  now: {each.new}" for each in self.changes[:200]]
        return [*self.summary(), *changes, *self.notes, *["This was a dry run: nothing was changed."] * self.dry_run]

    def as_json(self) -> dict[str, Any]:
        changes = [each._asdict() for each in self.changes]
        return {"dry_run": self.dry_run, "outcomes": self.outcomes, "changes": changes, "notes": self.notes}
