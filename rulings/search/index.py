"""The search index: a cache on this server's disk, brought in step with the database before each search.

Whoosh holds the words of public rulings and of current rules, and `vectors` the rulings' meanings.
`state.json` is written last and says which generation of which database they reflect. Updates can be
repeated, so one that is cut short is simply done again.
"""

import json
import logging
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.db.models import F
from filelock import FileLock
from whoosh import index as whoosh
from whoosh.analysis import SpaceSeparatedTokenizer
from whoosh.fields import ID, STORED, TEXT, Schema
from whoosh.filedb.filestore import FileStorage

from engine import pacing
from rulings.content import journal
from rulings.models import RuleSection, Ruling, SiteState, Touched
from rulings.models.games import is_numeric
from rulings.models.prepared import Prepared
from rulings.search import embedding, vectors
from rulings.search.documents import document
from rulings.search.words import terms
from rulings.work.progress import Progress, silent

FORMAT = 5  # Raise it when documents or terms change, and every index rebuilds itself.
_BULK = 200
_WRITER_MEGABYTES = 16
_TOUCHED = Prepared(lambda since: Touched.objects.filter(generation__gt=since).values_list("key"))
_ANY_TOUCHED = Prepared(lambda since: Touched.objects.filter(generation__gt=since).values_list("key")[:1])

log = logging.getLogger(__name__)


def folder() -> Path:
    return Path(settings.SEARCH_INDEX_DIR)


def vectors_file() -> Path:
    return folder() / "vectors"


def opened(name: str) -> Any:
    """Whoosh copies the whole of a mapped file into memory each time that it opens it."""
    return FileStorage(folder(), supports_mmap=False).open_index(name)


def stored_state() -> dict[str, Any]:
    try:
        return dict(json.loads((folder() / "state.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _identity(site: SiteState) -> list[object]:
    return [FORMAT, str(site.site), embedding.is_installed()]


def is_usable(state: dict[str, Any], site: SiteState) -> bool:
    """Whether the index is of this database, and at worst behind it."""
    return state.get("identity") == _identity(site) and state["generation"] <= site.generation


def is_current(state: dict[str, Any], site: SiteState) -> bool:
    return is_usable(state, site) and (
        state["generation"] == site.generation or not _ANY_TOUCHED.rows(state["generation"])
    )


def touched(kind: str, since: int) -> list[int]:
    """The ids of each `ruling`, or of each game whose `rules`, changed after that generation."""
    keys = (key.split(":") for key in _TOUCHED.column(since))
    return [int(pk) for its_kind, pk in keys if its_kind == kind]


def behind_by(state: dict[str, Any]) -> int:
    return Touched.objects.filter(generation__gt=state["generation"]).count()


def update(progress: Progress = silent, timeout: float = -1, broken: str | None = None) -> None:
    """`broken` is the version of an index that could not be read: it is rebuilt, unless it already has been."""
    with FileLock(f"{folder()}.lock", timeout=timeout):
        state, site = stored_state(), journal.state()
        if is_usable(state, site) and state["version"] != broken:
            try:
                if not is_current(state, site):
                    _write(site, state["generation"], progress)
                return
            except DatabaseError:
                raise
            except Exception:  # Whoosh and NumPy report damage with whatever exception it happens to cause.
                log.warning("The search index is damaged; rebuilding it.")
        shutil.rmtree(folder(), ignore_errors=True)
        folder().mkdir(parents=True)
        for name in ("rulings", "rules"):
            words = TEXT(analyzer=SpaceSeparatedTokenizer(), phrase=False)
            whoosh.create_in(folder(), Schema(key=ID(), facts=STORED, subjects=STORED, words=words), name)
        vectors_file().touch()
        _write(site, None, progress)


def _write(site: SiteState, since: int | None, progress: Progress) -> None:
    identity = _identity(site)  # The model may arrive meanwhile.
    if since is None:
        rulings = list(Ruling.objects.public().values_list("pk", flat=True))
        games = list(RuleSection.objects.values_list("edition__game", flat=True).order_by().distinct())
    else:
        rulings, games = touched("ruling", since), touched("rules", since)
    if rulings:
        _write_rulings(rulings, progress)
    if games:
        _write_rules(games)
    state = {"identity": identity, "generation": site.generation, "version": uuid.uuid4().hex}
    (folder() / "state.part").write_text(json.dumps(state))
    (folder() / "state.part").replace(folder() / "state.json")


def _write_rulings(ids: list[int], progress: Progress) -> None:
    with (
        opened("rulings").writer(limitmb=_WRITER_MEGABYTES) as writer,
        vectors.writing(vectors_file()) as store_meaning,
    ):
        writer.optimize = len(ids) >= _BULK * 10  # Merging everything is worth it only after a large import.
        with writer.searcher() as searcher:
            for pk in ids:
                writer.delete_by_term("key", str(pk), searcher)
        for done, chunk in enumerate(journal.chunks(ids, _BULK)):
            rulings = Ruling.objects.public().filter(pk__in=chunk)
            for ruling in rulings.prefetch_related("cards", "mentions", "topics", "examples"):
                pacing.checkpoint()
                found = document(ruling)
                facts = (ruling.pk, ruling.game_id, ruling.successor_id if ruling.is_superseded else 0)
                writer.add_document(
                    key=str(ruling.pk), facts=facts, subjects=found.subjects, words=" ".join(found.terms)
                )
                store_meaning(ruling.pk, found.passages)
            progress("Indexing", done * _BULK + len(chunk), len(ids))


def _write_rules(games: list[int]) -> None:
    current = RuleSection.objects.filter(edition__game__in=games, edition=F("edition__game__current_edition"))
    with opened("rules").writer() as writer:
        writer.optimize = True
        for game in games:
            writer.delete_by_term("key", str(game))
        for pk, game, number, summary, text in current.values_list("pk", "edition__game", "number", "summary", "text"):
            pacing.checkpoint()
            heading = "" if is_numeric(number) else number
            writer.add_document(
                key=str(game), facts=(pk, game, 0), words=" ".join(terms(f"{heading} {summary} {text}"))
            )


def stored_vectors() -> Iterator[tuple[int, str, embedding.Vectors]]:
    """For each ruling, its id, a digest of its passages, and their vectors."""
    for record in vectors.read(vectors_file()):
        yield int(record["id"]), record["digest"].decode(), record["vectors"] / vectors.STEPS


def load_vectors() -> dict[int, tuple[str, embedding.Vectors]]:
    return {pk: (digest, meanings) for pk, digest, meanings in stored_vectors()}
