"""Importing rulings from a sheet, a folder or an article. One bad row stops the whole import."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from anyascii import anyascii

from engine.names import fold, split_variant
from rulings.content import history, journal, store
from rulings.files import ruling_sheet
from rulings.files.errors import FieldError, FileError
from rulings.files.reading import read_text
from rulings.files.ruling_file import RulingFile, parse_ruling
from rulings.files.sheets import read_table
from rulings.importers import sheet_notes
from rulings.models import Game, RuleSection, Ruling
from rulings.models.slugs import free_slug, slug_of
from rulings.text import prose
from rulings.verdicts import publishing
from rulings.verdicts.library import SiteLibrary
from rulings.work.progress import Progress, silent, tracked
from rulings.work.report import Report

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
) -> Report:
    if not entries:
        raise FileError("There are no rulings to import.")
    report = Report("ruling", dry_run, notes=list(notes))
    with journal.editing(dry_run):
        run = _Import(report, author)
        run.store_all(entries, progress)
        if reports_missing:
            report.outcomes["imported earlier, missing from this file, and kept"] = run.missing()
    return report


class _Import:
    def __init__(self, report: Report, author: Any) -> None:
        self.report, self.author = report, author
        self.library = SiteLibrary()
        self.games = {
            fold(name): game
            for game in Game.objects.select_related("current_edition")
            for name in (game.slug, game.name)
        }
        self.by_question = {
            (game, _asked(text)): pk for pk, game, text in Ruling.objects.values_list("pk", "game", "question")
        }
        self.by_slug = {
            (game, slug): pk
            for field in ("former_slugs__slug", "slug")
            for pk, game, slug in Ruling.objects.values_list("pk", "game", field)
        }
        self.known = store.Lookups()
        self.seen: dict[int, str] = {}
        self.games_seen: set[Game] = set()
        self.errors: list[str] = []

    def store_all(self, entries: Sequence[Entry], progress: Progress) -> None:
        last_section = RuleSection.objects.order_by("-pk").values_list("pk", flat=True).first() or 0
        stored = []
        for entry in tracked(entries, "Importing", progress):
            try:
                stored.append((entry, *self._store(entry)))
            except FieldError as error:
                self._fail(entry, error)
        for entry, ruling, file, outcome in stored:
            try:
                if outcome != "unchanged":
                    self._set_successor(ruling, file, is_new=outcome == "added")
                if outcome == "updated" and not history.record(ruling, self.author, REASON):
                    outcome = "unchanged"
                self.report.outcomes[outcome].append(ruling.slug)
            except FieldError as error:
                self._fail(entry, error)
        if self.errors:
            self._give_up()
        added = [ruling.pk for _, ruling, _, outcome in stored if outcome == "added"]
        history.record_new(tracked(added, "Recording", progress), self.author, REASON)
        for section in RuleSection.objects.filter(pk__gt=last_section).select_related("edition__game")[:MOST_ERRORS]:
            self.report.notes.append(f"Rule {section} could not be checked: that edition's rulebook is not imported.")

    def _set_successor(self, ruling: Ruling, file: RulingFile, is_new: bool) -> None:
        store.set_successor(ruling, file.successor)
        fault = publishing.succession_fault(ruling, ruling.status, ruling.successor)
        if fault and not (is_new and _may_be_exported(file)):
            raise FieldError(*fault)

    def missing(self) -> list[str]:
        earlier = Ruling.objects.filter(game__in=self.games_seen, revisions__reason=REASON)
        return [slug for pk, slug in earlier.values_list("pk", "slug").distinct() if pk not in self.seen]

    def _fail(self, entry: Entry, error: FieldError) -> None:
        self.errors.append(f"{entry.where}, {error}")
        if len(self.errors) >= MOST_ERRORS:
            self._give_up()

    def _give_up(self) -> None:
        raise FileError("\n".join(["Nothing was imported.", *self.errors]))

    def _store(self, entry: Entry) -> tuple[Ruling, RulingFile, str]:
        game = self.games.get(fold(entry.game))
        if not game:
            slugs = {each.slug for each in self.games.values()}
            raise FieldError("game", f'"{entry.game[:40]}" is not one of {", ".join(sorted(slugs))}.')
        ruling = self._existing(game, entry)
        if ruling and ruling.pk in self.seen:
            raise FieldError("slug" if entry.slug else "question", f"{self.seen[ruling.pk]} is the same ruling.")
        before = store.as_file(ruling) if ruling else None
        slug = ruling.slug if ruling else self._new_slug(game, entry)
        file = entry.apply(before or RulingFile(game=game.slug, slug=slug, question="", answer=""))
        file.slug = slug
        if not before or file.explanation != before.explanation or file.mentions != before.mentions:
            _mention_linked_cards(game, file)
        outcome = "unchanged" if file == before else "updated" if before else "added"
        if not ruling or outcome != "unchanged":
            self._hold_back_if_failing(entry, game, file, before)
            ruling = store.store(file, game, ruling, self.known)
        self.seen[ruling.pk] = entry.where
        self.games_seen.add(game)
        self.by_question[game.pk, _asked(ruling.question)] = self.by_slug[game.pk, slug] = ruling.pk
        return ruling, file, outcome

    def _new_slug(self, game: Game, entry: Entry) -> str:
        return _as_slug(entry.slug) or free_slug(entry.question, lambda slug: (game.pk, slug) in self.by_slug)

    def _existing(self, game: Game, entry: Entry) -> Ruling | None:
        if entry.slug:
            pk = self.by_slug.get((game.pk, entry.slug)) or self.by_slug.get((game.pk, _as_slug(entry.slug)))
        else:
            pk = self.by_question.get((game.pk, _asked(entry.question)))
        return Ruling.objects.in_full().get(pk=pk) if pk else None

    def _hold_back_if_failing(self, entry: Entry, game: Game, file: RulingFile, before: RulingFile | None) -> None:
        """As in the admin, an example that does not hold is not published. An export comes back as it was."""
        old_status, old_examples = (before.status, before.examples) if before else ("draft", [])
        was_public = old_status != "draft"
        must_hold = publishing.must_hold(file.status, file.examples, old_status, old_examples)
        must_fit = (must_hold or file.examples != old_examples) and (before or not _may_be_exported(file))
        if must_fit and (too_much := publishing.size_fault(file.examples)):
            raise FieldError("example", too_much)
        if not must_hold:
            return
        edition = self.known.edition(game, file.edition) if file.edition else None
        fault = publishing.first_fault(
            Ruling(game=game, status=file.status, edition=edition), file.examples, self.library
        )
        if fault and file.published_at and not was_public:
            self.report.notes.append(f"{entry.where} is restored as {file.status}, although its {fault}")
        elif fault and was_public:
            raise FieldError("example", f"This ruling is public, and its {fault}")
        elif fault:
            file.status = "draft"
            self.report.notes.append(f"{entry.where} is saved as a draft, because its {fault}")


def _may_be_exported(file: RulingFile) -> bool:
    """An export must come back whole, although an older release stored what this one would refuse."""
    return file.status == "draft" or file.published_at is not None


def _mention_linked_cards(game: Game, file: RulingFile) -> None:
    """As in the admin, a `[[link]]` puts the ruling on that card's page."""
    if prose.card_names(file.explanation):
        tied = {fold(split_variant(name)[0]) for name in file.cards + file.mentions}
        linked = prose.Prose(game, [file.explanation], ()).linked_cards(file.explanation)
        file.mentions = sorted([*file.mentions, *(card.name for card in linked if card.folded not in tied)])


def _as_slug(typed: str) -> str:
    return typed if re.fullmatch(r"[A-Za-z0-9_-]*", typed) else slug_of(typed, 120)


def _asked(question: str) -> str:
    """Equal for two spellings of one question. Unlike a name, it turns on its signs: +1 is not -1."""
    signs = re.findall(r"[+<>=]|(?<!\w)-(?=\w)", anyascii(question))
    return fold(question) + "".join(signs)
