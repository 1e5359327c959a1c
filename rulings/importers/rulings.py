"""Importing rulings from a sheet, a folder or an article. One bad row stops the whole import."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from engine.names import fold
from rulings.content import batches, copies, history, store
from rulings.files import export_marks, ruling_sheet
from rulings.files.errors import FieldError, FileError
from rulings.files.reading import read_text
from rulings.files.ruling_file import RulingFile, parse_ruling
from rulings.files.sheets import read_table
from rulings.importers import merging, sheet_notes
from rulings.importers.known_rulings import KnownRulings
from rulings.models import Game, RuleSection, Ruling, Status
from rulings.verdicts import publishing, ties
from rulings.verdicts.library import SiteLibrary
from rulings.work.progress import Progress, silent, tracked
from rulings.work.report import Report, TextChange

REASON = "Imported"
MOST_ERRORS = 30


@dataclass
class Entry:
    """One ruling to import. `apply` takes the ruling as it is, or an empty one, to what it should be."""

    where: str
    game: str
    slug: str
    question: str
    apply: Callable[[RulingFile], RulingFile]


def entry_of(where: str, file: RulingFile) -> Entry:
    return Entry(where, file.game, file.slug, file.question, lambda _: file)


def sheet_entries(data: bytes) -> tuple[list[Entry], list[str]]:
    """Entries, and notes for the report."""
    table = read_table(data, ruling_sheet.COLUMNS, ruling_sheet.REQUIRED, ruling_sheet.DATES)
    entries = [
        Entry(where, row["game"], row.get("slug", ""), row["question"], partial(ruling_sheet.apply_row, row))
        for where, row in table.rows.items()
    ]
    return entries, sheet_notes.notes_on(table)


def folder_entries(folder: Path) -> tuple[list[Entry], list[str]]:
    paths = sorted(folder.glob("*/rulings/*.md")) or sorted(folder.glob("rulings/*.md"))
    files = {path: parse_ruling(read_text(path), path.resolve().parent.parent.name, path.stem) for path in paths}
    return [entry_of(str(path.relative_to(folder)), file) for path, file in files.items()], []


def import_rulings(
    entries: Sequence[Entry],
    notes: Sequence[str] = (),
    dry_run: bool = False,
    author: Any = None,
    progress: Progress = silent,
    reports_missing: bool = True,
    overwrite: bool = False,
) -> Report:
    """A row that would undo work on the site is left out and reported, unless `overwrite`."""
    if not entries:
        raise FileError("There are no rulings to import.")
    report = Report("ruling", dry_run, notes=list(notes))
    with batches.undoable("Import of rulings", dry_run, author):
        run = _Import(report, author, overwrite)
        run.store_all(entries, progress)
        if reports_missing:
            report.outcomes["imported earlier, missing from this file, and kept"] = run.missing()
    return report


@dataclass
class _Stored:
    where: str
    ruling: Ruling
    file: RulingFile
    before: RulingFile | None
    is_restored: bool = False  # An export comes back whole, although an older release stored what this one refuses.


class _Import:
    def __init__(self, report: Report, author: Any, overwrite: bool) -> None:
        self.report, self.author, self.overwrite = report, author, overwrite
        self.library, self.lookups, self.known = SiteLibrary(), store.Lookups(), cache(KnownRulings)
        self.games = {
            fold(name): game
            for game in Game.objects.select_related("current_edition")
            for name in (game.slug, game.name)
        }
        self.named: set[int | None] = set()  # The rulings that some row names.
        self.seen: dict[int, str] = {}
        self.games_seen: set[Game] = set()
        self.stored: list[_Stored] = []
        self.errors: list[str] = []

    def store_all(self, entries: Sequence[Entry], progress: Progress) -> None:
        last_section = RuleSection.objects.order_by("-pk").values_list("pk", flat=True).first() or 0
        for entry in entries:
            if game := self.games.get(fold(entry.game)):
                self.named.add(self.known(game).find(entry.slug, entry.question))
        for entry in tracked(entries, "Importing", progress):
            with self._blaming(entry.where):
                self._take(entry)
        for each in self.stored:  # A successor may come later in the file.
            with self._blaming(each.where):
                store.set_successor(each.ruling, each.file.successor)
        # Successors first, because one that is held back as a draft cannot be named.
        for each in tracked(sorted(self.stored, key=lambda each: bool(each.file.successor)), "Checking", progress):
            self._pass_the_gate(each)
        if self.errors:
            self._give_up()
        self._record(progress)
        for section in RuleSection.objects.filter(pk__gt=last_section).select_related("edition__game")[:MOST_ERRORS]:
            self.report.notes.append(f"Rule {section} could not be checked: that edition's rulebook is not imported.")

    def missing(self) -> list[str]:
        earlier = Ruling.objects.filter(game__in=self.games_seen, revisions__reason=REASON)
        return [slug for pk, slug in earlier.values_list("pk", "slug").distinct() if pk not in self.seen]

    @contextmanager
    def _blaming(self, where: str) -> Iterator[None]:
        try:
            yield
        except FieldError as error:
            self._fail(where, error)

    def _fail(self, where: str, error: FieldError) -> None:
        self.errors.append(f"{where}, {error}")
        if len(self.errors) >= MOST_ERRORS:
            self._give_up()

    def _give_up(self) -> None:
        raise FileError("\n".join(["Nothing was imported.", *self.errors]))

    def _take(self, entry: Entry) -> None:
        game = self.games.get(fold(entry.game))
        if not game:
            slugs = {each.slug for each in self.games.values()}
            raise FieldError("game", f'"{entry.game[:40]}" is not one of {", ".join(sorted(slugs))}.')
        self.games_seen.add(game)
        known = self.known(game)
        if pk := known.find(entry.slug, entry.question):
            ruling = self._update(entry, pk)
        else:
            slug = known.new_slug(entry.slug, entry.question)
            row = entry.apply(RulingFile(game=game.slug, slug=slug, question="", answer=""))
            row = row.model_copy(update={"slug": slug})
            # An exported row under another slug is a rename if its ruling has no other row, and otherwise a copy.
            origins = known.exported_from(row)
            renamed = next((pk for pk in origins if pk not in self.named and known.asks(pk, row.question)), None)
            self.named.add(renamed)
            ruling = self._update(entry, renamed, slug) if renamed else self._add(entry, game, row, bool(origins))
        self.seen[ruling.pk] = entry.where
        known.add(ruling)

    def _add(self, entry: Entry, game: Game, row: RulingFile, has_original: bool) -> Ruling:
        exported, marks = export_marks.read(row.exported_as), export_marks.marks_of(row)
        if has_original or exported.get("slug", marks["slug"]) != marks["slug"]:
            row.published_at, row.former_slugs, is_restored = None, [], False
            self.report.notes.append(f"{entry.where} is a copy of an exported row, so it is a new ruling.")
        elif exported:
            is_restored = all(exported[field] == marks[field] for field in ("status", "examples", "successor"))
        else:
            is_restored = row.status == "draft" or row.published_at is not None
        ruling = store.store(row, game, None, self.lookups)
        if not (is_restored and (exported or row.published_at)):
            ties.settle(ruling, row, None, self.library)
        self.stored.append(_Stored(entry.where, ruling, row, None, is_restored))
        return ruling

    def _update(self, entry: Entry, pk: int, new_slug: str = "") -> Ruling:
        if pk in self.seen:
            raise FieldError("slug" if entry.slug else "question", f"{self.seen[pk]} is the same ruling.")
        ruling = Ruling.objects.in_full().get(pk=pk)
        before = store.as_file(ruling)
        row = entry.apply(before)
        edited, contested = _merge(ruling, before, row)
        if contested and not self.overwrite:
            self.report.outcomes["in conflict with later work, and left out"].append(ruling.slug)
            self.report.conflicts += _changes(before, merging.taking(before, row, contested))
            return ruling
        file = merging.taking(before, row, edited)
        if edited or new_slug or file.former_slugs != before.former_slugs:
            ruling.slug = new_slug or ruling.slug
            store.store(file, ruling.game, ruling, self.lookups)
            ties.settle(ruling, file, before, self.library)
            self.stored.append(_Stored(entry.where, ruling, file, before))
        else:
            self.report.outcomes["unchanged"].append(ruling.slug)
        return ruling

    def _pass_the_gate(self, stored: _Stored) -> None:
        """What is not public yet, and whose example does not hold, arrives as a draft."""
        where, ruling, examples = stored.where, stored.ruling, stored.file.examples
        if ruling.successor_id:
            ruling.refresh_from_db(fields=["successor"])
        for refusal in publishing.refusals(ruling, examples, stored.before, self.library):
            if not isinstance(refusal, publishing.DoesNotHold):
                if not stored.is_restored:
                    self._fail(where, refusal)
            elif stored.is_restored:
                self.report.notes.append(f"{where} is restored as {ruling.status}, although its {refusal.fault}")
            elif stored.before and stored.before.status != "draft":
                self._fail(where, FieldError("example", f"This ruling is public, and its {refusal.fault}"))
            else:
                ruling.status, ruling.published_at, ruling.successor = Status.DRAFT, None, None
                ruling.save()
                self.report.notes.append(f"{where} is saved as a draft, because its {refusal.fault}")

    def _record(self, progress: Progress) -> None:
        for each in self.stored:
            ruling, before = each.ruling, each.before
            if not before:
                outcome = "added"
                text = f"{ruling.question}\n{ruling.answer}"
                self.report.changes.append(TextChange(f"{ruling.slug}: new, {ruling.status}", "", text))
            elif history.record(ruling, self.author, REASON, was=copies.of_file(before)):
                outcome = "updated"
                self.report.changes += _changes(before, RulingFile(**ruling.revisions.all()[0].content))
            else:
                outcome = "unchanged"
            self.report.outcomes[outcome].append(ruling.slug)
        added = [each.ruling.pk for each in self.stored if not each.before]
        history.record_new(tracked(added, "Recording", progress), self.author, REASON)


def _merge(ruling: Ruling, site: RulingFile, row: RulingFile) -> merging.Merge:
    exported = export_marks.read(row.exported_as)
    if exported and exported["slug"] in map(export_marks.mark, [site.slug, *site.former_slugs]):
        return merging.since_export(site, row, exported)

    def revisions() -> Iterator[tuple[RulingFile, bool]]:
        for each in ruling.revisions.reverse():
            yield RulingFile(**each.content), each.reason.startswith((REASON, batches.UNDID))

    return merging.by_history(site, row, revisions())


def _changes(old: RulingFile, new: RulingFile) -> list[TextChange]:
    differences = history.differences(copies.of_file(old), copies.of_file(new))
    return [TextChange(f"{old.slug}: {label}", was, now) for label, was, now in differences]
