"""The rulings' meanings on disk: a record of one size for each, so that an edit rewrites only its own."""

import hashlib
import os
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rulings.search import embedding
from rulings.search.documents import PASSAGES, Passages
from rulings.work.once import made_once

STEPS = np.float32(400)  # Vectors are held as bytes, in a quarter of the memory. A cosine moves by about 0.001.
_AT_A_TIME = 500
_RECORD = np.dtype([("id", "<i8"), ("vectors", "i1", (PASSAGES, embedding.DIMENSIONS)), ("digest", "S16")])


def read(path: Path) -> NDArray[np.void]:
    """Whole records only, since one may be being added. Some may be of rulings that have left the index."""
    return np.fromfile(path, _RECORD, path.stat().st_size // _RECORD.itemsize)


class _File:
    """A record keeps its place, so each one's id is read once."""

    def __init__(self, path: Path) -> None:
        self._descriptor = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._descriptor)
        self._ids = np.zeros(0, np.int64)

    def ids(self) -> NDArray[np.int64]:
        """By place."""
        count = os.fstat(self._descriptor).st_size // _RECORD.itemsize
        known = self._ids[:count]
        added = (records["id"].copy() for _, records in self.between(len(known), count))
        ids = self._ids = np.concatenate([known, *added])
        return ids

    def between(self, start: int, stop: int) -> Iterator[tuple[int, NDArray[np.void]]]:
        """Runs of records, each with the place of its first."""
        for place in range(start, stop, _AT_A_TIME):
            yield place, np.frombuffer(self._bytes(place, min(_AT_A_TIME, stop - place)), _RECORD)

    def at(self, places: Sequence[int]) -> NDArray[np.void]:
        return np.frombuffer(b"".join(map(self._bytes, places)), _RECORD, len(places))

    def _bytes(self, place: int, count: int = 1) -> bytes:
        return os.pread(self._descriptor, count * _RECORD.itemsize, place * _RECORD.itemsize)


def _opened(path: Path) -> _File:
    return _opened_as(path, path.stat().st_ino)


@made_once
def _opened_as(path: Path, inode: int) -> _File:
    """While it is open, no rebuilt file can get its inode."""
    return _File(path)


class Stored:
    """Every search compares with all that is `asked`, so that is held in memory. The rest is read as it is wanted."""

    asked: NDArray[np.int8]

    def __init__(self, path: Path, earlier: "Stored | None" = None, changed: Sequence[int] = ()) -> None:
        """It takes over what `earlier` holds, apart from the rulings that have `changed` since."""
        self._file: _File = _opened(path)
        self._ids = self._file.ids()
        count, kept = len(self._ids), np.zeros((0, embedding.DIMENSIONS), np.int8)
        if earlier and earlier._file is self._file and len(changed) <= _AT_A_TIME:
            kept = earlier.asked[:count]
            places = np.flatnonzero(np.isin(self._ids[: len(kept)], changed)).tolist()
            kept[places] = self.at(places).asked
        self.asked = kept if len(kept) == count else np.pad(kept, [(0, count - len(kept)), (0, 0)])
        for place, records in self._file.between(len(kept), count):
            self.asked[place : place + len(records)] = _by_passage(records).asked

    def places_of(self, ids: NDArray[np.int64]) -> NDArray[np.intp]:
        """The id 0, which is no ruling's, gets any place."""
        order = np.argsort(self._ids, kind="stable")
        places = order[np.searchsorted(self._ids, ids, sorter=order)]
        if ((self._ids[places] != ids) & (ids != 0)).any():
            raise LookupError("A ruling has no vectors.")
        return places

    def at(self, places: Sequence[int]) -> Passages[NDArray[np.int8]]:
        records = self._file.at(places)
        if (records["id"] != self._ids[list(places)]).any():
            raise LookupError("The vectors were overwritten.")
        return _by_passage(records)


def _by_passage(records: NDArray[np.void]) -> Passages[NDArray[np.int8]]:
    return Passages(*records["vectors"].swapaxes(0, 1))


@contextmanager
def writing(path: Path) -> Iterator[Callable[[int, Passages[str]], None]]:
    """Gives a function that stores a ruling's passages, unless they are stored already or there is no model."""
    model, stored = embedding.model(), _opened(path)
    ids, added = stored.ids(), dict[int, int]()
    with path.open("r+b", buffering=0) as file:

        def store(pk: int, passages: Passages[str]) -> None:
            digest = hashlib.sha256(repr(passages).encode()).hexdigest()[:16].encode()
            places = np.flatnonzero(ids == pk).tolist()
            if not model or digest in stored.at(places)["digest"].tolist():
                return
            vectors = np.rint(_meanings(model, passages) * STEPS).clip(-127, 127)
            place = places[0] if places else added.setdefault(pk, len(ids) + len(added))
            file.seek(place * _RECORD.itemsize)
            file.write(np.array((pk, vectors, digest), _RECORD).tobytes())

        yield store


def _meanings(model: embedding.Model, passages: Passages[str]) -> embedding.Vectors:
    """What is asked means the average of its lines."""
    whole, lines = passages[:-1], passages.asked.splitlines()
    texts = list(dict.fromkeys([*whole, *lines]))
    meaning = dict(zip(texts, model.embed(texts), strict=True))
    asked = np.sum([meaning[line] for line in lines], axis=0)
    return np.array([*(meaning[text] for text in whole), asked / np.linalg.norm(asked)])
