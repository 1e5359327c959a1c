"""One worker's open view of the index, replaced when the index changes."""

import logging
import math
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import TypeVar

import numpy as np
from django.db import DatabaseError
from numpy.typing import NDArray
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from rulings.content import journal
from rulings.search import embedding, index, segments, vectors
from rulings.search.documents import Passages
from rulings.search.postings import Postings
from rulings.search.words import is_among, starting
from rulings.work import jobs

T = TypeVar("T")
Scores = NDArray[np.float32]
# How long a search waits for an update before it uses the index as it is, and for one of how many records at most.
_PATIENCE, _FEW = 3.0, 50

log = logging.getLogger(__name__)


class WarmingUp(Exception):
    """There is no index to read, and one is being built."""


class _Damaged(Exception):
    pass


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except DatabaseError:
        raise
    except Exception as error:  # Whoosh and NumPy report damage with whatever exception it happens to cause.
        raise _Damaged from error


class Keywords:
    """Whoosh's BM25F scores as arrays with a row a document, so that a query only adds them up."""

    def __init__(self, name: str) -> None:
        self._searcher = index.opened(name).searcher()
        weakref.finalize(self, self._searcher.close)
        self._lock = threading.Lock()  # A Whoosh searcher is not safe to share.
        contents = segments.contents_of(name, self._searcher.reader())
        self.ids, self.games, self.successors = contents.facts.T.copy()  # A deleted row has the id 0.
        self.subjects, self.lexicon = contents.subjects, contents.lexicon
        self._scores = Postings(self._searcher, "words", contents.lengths, self.ids > 0)
        own = weakref.proxy(self)  # With no circle, a replaced index is freed at once.
        self.rarity = lru_cache(maxsize=4096)(partial(Keywords._rarity, own))
        self.postings = lru_cache(maxsize=4096)(partial(Keywords._postings, own))

    def has(self, term: str) -> bool:
        """Whoosh lists the words of a deleted document until its segment is merged, but gives no postings."""
        return is_among(term, self.lexicon) and len(self.postings(term)[0]) > 0

    def _rarity(self, term: str) -> float:
        with self._lock, _reading():
            having = self._searcher.doc_frequency("words", term) if is_among(term, self.lexicon) else 0
        return math.log(1 + (len(self.ids) + 1) / (having + 1))

    def _postings(self, term: str) -> tuple[NDArray[np.int32], Scores]:
        with self._lock, _reading():
            return self._scores.of(term)

    def respelt(self, term: str) -> str | None:
        """The indexed term that this one is a slip for, if any."""
        allowed = (len(term) >= 5) + (len(term) >= 9)
        near = process.extract(term, starting(term[0], self.lexicon), scorer=OSA.distance, score_cutoff=allowed)
        # Of those equally near, a letter left out is likelier than a wrong one.
        ranked = sorted((edits, -fuzz.ratio(term, each), each) for each, edits, _ in near)
        return next((each for *_, each in ranked if self.has(each)), None)


class Reader:
    def __init__(self, version: str, generation: int = 0, earlier: "Reader | None" = None) -> None:
        """`generation` is the index's. What has not changed since an `earlier` one was opened is not read again."""
        self.version, self._generation = version, generation
        self.rulings = Keywords("rulings")
        self.rules = Keywords("rules")
        self._stored: vectors.Stored
        if earlier and earlier._generation < generation:
            changed = index.touched("ruling", earlier._generation)
            self._stored = vectors.Stored(index.vectors_file(), earlier._stored, changed)
        else:
            self._stored = vectors.Stored(index.vectors_file())
        self.vectors = self._stored.asked  # By place, which is not the row.
        self._places = self._stored.places_of(self.rulings.ids if embedding.is_installed() else self.rulings.ids[:0])

    def closeness(self, meaning: embedding.Vectors, rows: Sequence[int] | None = None) -> Scores:
        """For each row, or each of `rows`: the cosine of its question or of its brief, whichever is closer."""
        cosines = self.cosines(meaning, range(len(self._places)) if rows is None else rows)
        return np.maximum(cosines.question, cosines.brief)

    def cosines(self, meaning: embedding.Vectors, rows: Sequence[int]) -> Passages[Scores]:
        with _reading():
            passages = self._stored.at(self._places[list(rows)].tolist())
        return Passages(*(_cosines(each, meaning) for each in passages))

    def cosines_of_asked(self, meaning: embedding.Vectors) -> Scores:
        """For every row."""
        return _cosines(self.vectors, meaning)[self._places]


def _cosines(stored: NDArray[np.int8], meaning: embedding.Vectors) -> Scores:
    # `@` would wake BLAS's threads, which then spin for several times as long as the sum takes.
    cosines: Scores = np.einsum("ij,j", stored, meaning / vectors.STEPS)
    return cosines


_open: Reader | None = None
_opening = threading.Lock()


def using(work: Callable[[Reader], T]) -> T:
    """Run `work` on an index that is up to date. A server rebuilds a lost one in the background: `WarmingUp`."""
    state, site = index.stored_state(), journal.state()
    if not index.is_current(state, site):
        is_quick = index.is_usable(state, site) and index.behind_by(state) <= _FEW
        jobs.has_finished(jobs.submit(jobs.Lane.INDEX, index.update), _PATIENCE if is_quick else 0)
        state = index.stored_state()
    for _ in range(2):
        if not index.is_usable(state, journal.state() if state.get("generation", 0) > site.generation else site):
            break
        try:
            return work(_reader(state["version"], state["generation"]))
        except _Damaged:
            log.warning("The search index cannot be read; rebuilding it.")
            jobs.submit(jobs.Lane.INDEX, partial(index.update, broken=state["version"]), state["version"])
            state = index.stored_state()
    raise WarmingUp


def _reader(version: str, generation: int) -> Reader:
    global _open
    with _opening:
        if _open is None or _open.version != version:
            earlier, _open = _open, None
            with _reading():
                _open = Reader(version, generation, earlier)
        return _open
