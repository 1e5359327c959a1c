"""Loading the starter content. A newer release adds and updates records, but never one that was edited."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from django.contrib.auth.models import Group, Permission

from engine import FolderLibrary
from engine.library import CardRecord
from engine.names import fold
from rulings.content import history, journal, store
from rulings.files.errors import FieldError
from rulings.files.game_file import GameFolder, RepriseEntry
from rulings.files.ruling_file import RulingFile
from rulings.models import Bundled, Card, Edition, Game, Reprise, RuleSection, Ruling

R = TypeVar("R")
REASON = "Bundled content"

_WRITERS = [
    "add_ruling", "change_ruling", "delete_ruling", "view_ruling", "view_card", "view_cardversion", "view_edition",
    "view_game", "view_rulesection", "add_topic", "view_topic", "view_reprise", "view_repriseitem", "view_review",
    "view_problemreport", "view_searchmiss",
]  # fmt: skip


def create_groups() -> None:
    permissions = Permission.objects.filter(content_type__app_label="rulings")
    for name, granted in {"Writers": permissions.filter(codename__in=_WRITERS), "Rules managers": permissions}.items():
        group, created = Group.objects.get_or_create(name=name)
        if created:
            group.permissions.set(granted)


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()


class Loader:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.tally: Counter[str] = Counter()
        self.skipped: list[str] = []
        self._new_marks: list[Bundled] = []

    def load(self) -> None:
        with journal.editing():
            self._marks = {mark.key: mark for mark in Bundled.objects.all()}
            cards = FolderLibrary(self.root)
            for path in sorted(self.root.glob("*/game.yaml")):
                folder = GameFolder(path.parent)
                game = self._game(folder)
                self._rules(game, folder)
                for record in cards.records(game.slug).values():
                    self._card(game, record)
                # Successors first, so that each superseded ruling finds its own.
                for file in sorted(folder.rulings(), key=lambda each: bool(each.successor)):
                    self._ruling(game, file)
                for entry in folder.reprises():
                    self._reprise(game, entry)
            digests = ["source_digest", "stored_digest"]
            Bundled.objects.bulk_create(
                self._new_marks, 500, update_conflicts=True, unique_fields=["key"], update_fields=digests
            )

    def _sync(
        self,
        key: str,
        source: Any,
        find: Callable[[], R | None],
        read: Callable[[R], Any],
        write: Callable[[R | None], R],
    ) -> None:
        """`read` gives the part of a record that the bundle supplies; empty if it has none of it yet."""
        mark = self._marks.get(key)
        if mark and mark.source_digest == _digest(source):
            return
        record = find()
        edited = (record is None or _digest(read(record)) != mark.stored_digest) if mark else record and read(record)
        if edited:
            self.tally["kept as edited"] += 1
            return
        try:
            stored = write(record)
        except FieldError as error:
            self.skipped.append(f"{key}: {error}")
            return
        digests = {"source_digest": _digest(source), "stored_digest": _digest(read(stored))}
        self._new_marks.append(Bundled(key=key, **digests))
        self.tally["updated" if mark else "added"] += 1

    def _game(self, folder: GameFolder) -> Game:
        details = folder.game.model_dump(exclude={"editions"})
        game, created = Game.objects.get_or_create(slug=folder.slug, defaults=details)
        for entry in folder.game.editions:
            # On a site already in use, a new edition waits for a manager to adopt it.
            defaults = {**entry.model_dump(exclude={"name"}), "staged": entry.staged or not created}
            edition, _ = Edition.objects.get_or_create(game=game, name=entry.name, defaults=defaults)
            if created and not entry.staged:
                game.current_edition = edition
                game.save()
        return game

    def _rules(self, game: Game, folder: GameFolder) -> None:
        rules = folder.rules()
        for edition in game.editions.filter(name__in=[entry.name for entry in folder.game.editions]):
            summaries: dict[str, list[str]] = {}
            for rule in rules:
                if number := rule.number_in(edition.name):
                    summaries.setdefault(number, []).append(rule.summary)
            stored = {section.number: section for section in edition.sections.all()}
            for number, parts in summaries.items():
                self._rule(edition, number, " ".join(dict.fromkeys(parts)), stored.get(number))

    def _rule(self, edition: Edition, number: str, summary: str, stored: RuleSection | None) -> None:
        def write(section: RuleSection | None) -> RuleSection:
            section = section or RuleSection(edition=edition, number=number)
            section.summary = summary
            section.save()
            return section

        key = f"{edition.game.slug}/rules/{edition.name}/{number}"
        self._sync(key, summary, lambda: stored, lambda section: section.summary, write)

    def _card(self, game: Game, record: CardRecord) -> None:
        def write(card: Card | None) -> Card:
            card = card or Card.objects.create(game=game, name=record.name)
            for since, script in record.scripts.items():
                edition = store.find_edition(game, since) if since else None
                card.versions.update_or_create(since=edition, defaults={"script": script.strip()})
            history.record(card, reason=REASON)
            return card

        def scripts(card: Card) -> dict[str, str]:
            return {
                since or "": script for since, script in card.versions.values_list("since__name", "script") if script
            }

        find = game.cards.filter(folded=fold(record.name)).first
        self._sync(f"{game.slug}/cards/{fold(record.name)}", record.scripts, find, scripts, write)

    def _ruling(self, game: Game, file: RulingFile) -> None:
        def write(ruling: Ruling | None) -> Ruling:
            ruling = store.store(file, game, ruling)
            store.set_successor(ruling, file.successor)
            history.record(ruling, reason=REASON)
            return ruling

        key = f"{game.slug}/rulings/{file.slug}"
        source = file.model_dump(exclude={"exported_as"})
        self._sync(key, source, lambda: store.find_ruling(game, file.slug), history.content_of, write)

    def _reprise(self, game: Game, entry: RepriseEntry) -> None:
        def write(reprise: Reprise | None) -> Reprise:
            reprise = reprise or Reprise(slug=entry.slug, game=game)
            reprise.title, reprise.introduction = entry.title, entry.introduction
            reprise.save()
            reprise.items.all().delete()
            for position, ruling in enumerate(filter(None, (store.find_ruling(game, s) for s in entry.rulings)), 1):
                reprise.items.create(ruling=ruling, position=position)
            return reprise

        def read(reprise: Reprise) -> object:
            return [reprise.title, reprise.introduction, list(reprise.items.values_list("ruling", flat=True))]

        self._sync(
            f"reprises/{entry.slug}", entry.model_dump(), Reprise.objects.filter(slug=entry.slug).first, read, write
        )
