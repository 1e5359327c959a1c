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
from engine.names import fold, name_key
from rulings.content import history, journal, store
from rulings.files.errors import FieldError
from rulings.files.game_file import GameFolder, RepriseEntry
from rulings.files.ruling_file import RulingFile
from rulings.freshness import signals
from rulings.importers import card_names, pool
from rulings.importers.recompiling import store_versions
from rulings.models import (
    Bundled,
    Card,
    CardVersion,
    Edition,
    Game,
    Origin,
    Reprise,
    RepriseItem,
    Revision,
    RuleSection,
    Ruling,
)
from rulings.models.games import sort_key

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
                self._cards(game, cards.records(game.slug), pool.read_pool(folder.path))
                self._rulings(game, folder.rulings())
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
        self._mark(key, source, read(stored))

    def _mark(self, key: str, source: Any, stored: Any) -> None:
        self._new_marks.append(Bundled(key=key, source_digest=_digest(source), stored_digest=_digest(stored)))
        self.tally["updated" if key in self._marks else "added"] += 1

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
            new: list[RuleSection] = []
            for number, parts in summaries.items():
                self._rule(edition, number, " ".join(dict.fromkeys(parts)), stored.get(number), new)
            if RuleSection.objects.bulk_create(new, 500):
                signals.record_change(new[0])

    def _rule(
        self, edition: Edition, number: str, summary: str, stored: RuleSection | None, new: list[RuleSection]
    ) -> None:
        def write(section: RuleSection | None) -> RuleSection:
            if not section:
                new.append(RuleSection(edition=edition, number=number, sort_key=sort_key(number), summary=summary))
                return new[-1]
            section.summary = summary
            section.save()
            return section

        key = f"{edition.game.slug}/rules/{edition.name}/{number}"
        self._sync(key, summary, lambda: stored, lambda section: section.summary, write)

    def _cards(self, game: Game, written: dict[str, CardRecord], pooled: list[pool.PoolCard]) -> None:
        """A card that an earlier release wrote, and this one compiles, gives up its written script first."""
        unloaded = (each for each in pooled if f"{game.slug}/pool/{name_key(each.name)}" not in self._marks)
        card_names.restore_titled_names(game, [each.name for each in unloaded if each.is_titled])
        for each in pooled:
            if fold(each.name) not in written and f"{game.slug}/cards/{fold(each.name)}" in self._marks:
                self._card(game, CardRecord(each.name, {}))
        present = set(game.cards.values_list("folded", flat=True))
        new = {name for name in written.keys() - present if f"{game.slug}/cards/{name}" not in self._marks}
        self._add_cards(game, [record for name, record in written.items() if name in new])
        for name, record in written.items():
            if name not in new:
                self._card(game, record)
        loader = pool.PoolLoader(game, pooled)
        for each in pooled:
            rival = written.get(fold(each.name))
            key, digest = f"{game.slug}/pool/{name_key(each.name)}", _digest([each.source, rival and rival.scripts])
            mark = self._marks.get(key)
            if mark and mark.source_digest == digest:
                continue
            self._new_marks.append(Bundled(key=key, source_digest=digest))
            if card := loader.find(each):
                loader.update(card, each)
                self.tally["updated"] += card.folded not in written
            elif mark or f"{game.slug}/cards/{fold(each.name)}" in self._marks:  # It was renamed or deleted.
                self.tally["kept as edited"] += 1
            else:
                loader.add(each)
                self.tally["added"] += 1
        loader.store()

    def _add_cards(self, game: Game, records: list[CardRecord]) -> None:
        slugs, editions = Card.objects.filter(game=game).addresses(), {each.name: each for each in game.editions.all()}
        cards, versions = [], []
        for record in records:
            card = card_names.new_card(game, record.name, slugs)
            cards.append(card)
            scripts = {since: script.strip() for since, script in record.scripts.items()}
            versions += [CardVersion(card=card, since=editions[k] if k else None, script=scripts[k]) for k in scripts]
            self._mark(f"{game.slug}/cards/{fold(record.name)}", record.scripts, scripts)
        card_names.store_new(cards)
        store_versions(versions)

    def _card(self, game: Game, record: CardRecord) -> None:
        def write(card: Card | None) -> Card:
            assert card
            was = history.content_of(card)
            for version in card.versions.exclude(script="").exclude(since__staged=True):
                version.take_compiled("")
                version.save()
            for since, script in record.scripts.items():
                edition = store.find_edition(game, since) if since else None
                card.versions.update_or_create(since=edition, defaults={"script": script.strip()})
            history.record(card, reason=REASON, was=was)
            return card

        def scripts(card: Card) -> dict[str, str]:
            written = card.versions.filter(origin=Origin.WRITTEN)
            return {since or "": script for since, script in written.values_list("since__name", "script")}

        find = game.cards.filter(folded=fold(record.name)).first
        self._sync(f"{game.slug}/cards/{fold(record.name)}", record.scripts, find, scripts, write)

    def _rulings(self, game: Game, files: list[RulingFile]) -> None:
        """New ones get their first revisions together."""
        taken, known, new = Ruling.objects.filter(game=game).addresses(), store.Lookups(), {}
        known.read_ahead(game, [file for file in files if file.slug not in taken])
        # Successors first, so that each superseded ruling finds its own.
        for file in sorted(files, key=lambda each: bool(each.successor)):
            key = f"{game.slug}/rulings/{file.slug}"
            if file.slug in taken or key in self._marks:
                self._ruling(game, file)
                continue
            try:
                ruling = store.store(file, game, known=known)
                store.set_successor(ruling, file.successor)
                new[ruling.pk] = key, file.model_dump(exclude={"exported_as"})
            except FieldError as error:
                self.skipped.append(f"{key}: {error}")
        history.record_new(new, None, REASON)
        for pk, content in Revision.objects.filter(ruling__in=new).values_list("ruling", "content"):
            self._mark(*new[pk], content)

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
            by_slug = {
                each.slug: each for each in Ruling.objects.filter(game=game, slug__in=entry.rulings).only("slug")
            }
            rulings = filter(None, (by_slug.get(slug) or store.find_ruling(game, slug) for slug in entry.rulings))
            RepriseItem.objects.bulk_create(
                RepriseItem(reprise=reprise, ruling=each, position=position) for position, each in enumerate(rulings, 1)
            )
            return reprise

        def read(reprise: Reprise) -> object:
            return [reprise.title, reprise.introduction, list(reprise.items.values_list("ruling", flat=True))]

        self._sync(
            f"reprises/{entry.slug}", entry.model_dump(), Reprise.objects.filter(slug=entry.slug).first, read, write
        )
