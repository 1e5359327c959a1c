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

STEPS = np.float32(400)  # Vectors are held as bytes, in a quarter of the memory. A cosine moves by about 0.001.
_AT_A_TIME = 500
_RECORD = np.dtype([("id", "<i8"), ("vectors", "i1", (PASSAGES, embedding.DIMENSIONS)), ("digest", "S16")])


def read(path: Path) -> NDArray[np.void]:
    """Whole records only, since one may be being added. Some may be of rulings that have left the index."""
    return np.fromfile(path, _RECORD, path.stat().st_size // _RECORD.itemsize)


class Stored:
    """Every search compares with all that is `asked`, so that is held in memory. The rest is read as it is wanted."""

    def __init__(self, path: Path) -> None:
        self._file = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._file)
        count = os.fstat(self._file).st_size // _RECORD.itemsize
        self.asked = np.empty((count, embedding.DIMENSIONS), np.int8)
        self.places: dict[int, int] = {}  # By a ruling's id.
        for start in range(0, count, _AT_A_TIME):
            places = range(start, min(start + _AT_A_TIME, count))
            records = np.frombuffer(self._bytes(start, len(places)), _RECORD)
            self.asked[start : places.stop] = _by_passage(records).asked
            self.places.update(zip(records["id"].tolist(), places, strict=True))

    def at(self, places: Sequence[int]) -> Passages[NDArray[np.int8]]:
        return _by_passage(np.frombuffer(b"".join(map(self._bytes, places)), _RECORD, len(places)))

    def _bytes(self, place: int, count: int = 1) -> bytes:
        return os.pread(self._file, count * _RECORD.itemsize, place * _RECORD.itemsize)


def _by_passage(records: NDArray[np.void]) -> Passages[NDArray[np.int8]]:
    return Passages(*records["vectors"].swapaxes(0, 1))


@contextmanager
def writing(path: Path) -> Iterator[Callable[[int, Passages[str]], None]]:
    """Gives a function that stores a ruling's passages, unless they are stored already or there is no model."""
    model, count = embedding.model(), path.stat().st_size // _RECORD.itemsize
    records = np.memmap(path, _RECORD, "r", shape=count) if count else read(path)  # Only two fields are wanted.
    ids, digests = records["id"].tolist(), records["digest"].tolist()
    places = {pk: place for place, pk in enumerate(ids)}
    del records
    with path.open("r+b", buffering=0) as file:

        def store(pk: int, passages: Passages[str]) -> None:
            digest = hashlib.sha256(repr(passages).encode()).hexdigest()[:16].encode()
            if not model or (pk in places and digests[places[pk]] == digest):
                return
            vectors = np.rint(_meanings(model, passages) * STEPS).clip(-127, 127)
            file.seek(places.setdefault(pk, len(places)) * _RECORD.itemsize)
            file.write(np.array((pk, vectors, digest), _RECORD).tobytes())

        yield store


def _meanings(model: embedding.Model, passages: Passages[str]) -> embedding.Vectors:
    """What is asked means the average of its lines."""
    whole, lines = passages[:-1], passages.asked.splitlines()
    texts = list(dict.fromkeys([*whole, *lines]))
    meaning = dict(zip(texts, model.embed(texts), strict=True))
    asked = np.sum([meaning[line] for line in lines], axis=0)
    return np.array([*(meaning[text] for text in whole), asked / np.linalg.norm(asked)])
