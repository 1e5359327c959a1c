"""Undoing an import or an adoption. It never takes later work with it."""

from typing import Any

from django.db import IntegrityError
from django.utils import timezone

from rulings.content import batches, history, journal, rows
from rulings.content.rows import Rows
from rulings.files.errors import FileError
from rulings.models import Batch, Card, Edition, Game, Review, RuleMatch, Ruling
from rulings.verdicts import publishing
from rulings.work.progress import Progress, silent, tracked
from rulings.work.report import Report, TextChange

_EDITED = "edited since, and kept"
_NEEDED = "kept for the sake of later work"


def undo(batch: Batch, dry_run: bool = False, author: Any = None, progress: Progress = silent) -> Report:
    report = Report("record", dry_run)
    try:
        with journal.editing(dry_run):
            if not Batch.objects.filter(pk=batch.pk, undone_at=None).update(undone_at=timezone.now()):
                raise FileError("This has been undone already.")
            _Undoing(batch, report, progress).run(author)
    except IntegrityError:
        raise FileError("This cannot be undone: later work has taken a name or an address that it needs.") from None
    return report


class _Undoing:
    def __init__(self, batch: Batch, report: Report, progress: Progress) -> None:
        self.batch, self.report, self.progress = batch, report, progress
        cards = rows.querysets(key for key in batch.records if rows.model_of(key) is Card)
        self.now = rows.snapshot({game for chunk in cards for game in chunk.values_list("game", flat=True)})
        self.wanted: dict[str, Rows] = {}  # Each record to be undone, as it was: empty if it was not there.
        self.kept: dict[str, str] = {}
        for key, change in batch.records.items():
            current = self.now.get(key, {})
            if rows.digest(current) == change["left"]:
                was = current | change["was"] if "was" in change else {}
                self.wanted[key] = {name: row for name, row in was.items() if row is not None}
            elif current and rows.model_of(key) in (Game, Edition):
                raise FileError("An edition has been adopted since, and depends on this. Undo that adoption first.")
            elif current:
                self.kept[key] = _EDITED

    def run(self, author: Any) -> None:
        while needed := self._needed():
            for key in needed:
                del self.wanted[key]
                self.kept[key] = _NEEDED
        restored = [key for key, was in self.wanted.items() if was]
        removed = [key for key, was in self.wanted.items() if not was]
        before = {rows.key_of(each): history.content_of(each) for each in _shown(restored)}
        for outcome, keys in (("removed", removed), *((why, self._kept(why)) for why in (_EDITED, _NEEDED))):
            self.report.outcomes[outcome] = [str(each) for each in _shown(keys)]
        self._restore(restored)
        self._remove(removed)
        for record in _shown(restored):
            self._check(record)
            self.report.outcomes["put back"].append(str(record))
            for label, was, now in history.differences(before.get(rows.key_of(record), {}), history.content_of(record)):
                self.report.changes.append(TextChange(f"{record} – {label}", was, now))
            if isinstance(record, Game):
                self.report.notes.append(f"The current edition is {record.current_edition or 'none'} again.")
        reason = f"{batches.UNDID}: {self.batch}"
        batches.extend_histories(restored, batches.newest_revision(), author, reason, self.batch.is_news)

    def _kept(self, why: str) -> list[str]:
        return [key for key, its in self.kept.items() if its == why]

    def _needed(self) -> set[str]:
        """Those whose undoing would leave a record pointing at nothing, and the reviews of rulings that stay."""
        target, needed = self.now | self.wanted, set()
        for key, own in target.items():
            for other in rows.references(own):
                if not target.get(other):
                    needed.add(other if other in self.wanted else key)
        for key in self.wanted:
            if rows.model_of(key) is Review and self.kept.keys() & set(rows.references(self.now.get(key, {}))):
                needed.add(key)
        return needed & self.wanted.keys()

    def _restore(self, keys: list[str]) -> None:
        """Through `save` and `delete`, whose signals say what is now stale."""
        for parts in rows.querysets(part for key in keys for part in self.now.get(key, {}).keys() - self.wanted[key]):
            parts.delete()
        keys = sorted(keys, key=lambda key: rows.RECORDS.index(rows.model_of(key)))
        for key in tracked(keys, "Putting back", self.progress):
            was, current = self.wanted[key], self.now.get(key, {})
            for name in dict.fromkeys([key, *was]):
                if name == key or was[name] != current.get(name):
                    _write(name, was[name])

    def _remove(self, keys: list[str]) -> None:
        chunks = list(rows.querysets(keys))[::-1]
        for records in chunks:
            if records.model is Ruling:
                records.update(successor=None)
        for records in tracked(chunks, "Removing", self.progress):
            records.delete()

    def _check(self, record: Any) -> None:
        """A successor that comes back must still pass the gate."""
        key = rows.key_of(record)
        is_changed = isinstance(record, Ruling) and record.successor_id != self.now[key][key]["successor_id"]
        if is_changed and (fault := publishing.succession_fault(record, record.status, record.successor)):
            raise FileError(f"This cannot be undone, because of “{record}”. {fault[1]}")


def _shown(keys: list[str]) -> list[Any]:
    """The review queue and the matches between rules follow in silence."""
    kinds = (records for records in rows.querysets(keys) if records.model not in (Review, RuleMatch))
    return [record for records in kinds for record in records.select_related()]


def _write(key: str, values: dict[str, Any]) -> None:
    model, pk = rows.model_of(key), rows.id_of(key)
    row = model.objects.filter(pk=pk).first() or model(pk=pk)
    for column in values.keys() & rows.columns(model):
        setattr(row, column, values[column])
    row.save()
