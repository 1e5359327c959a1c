"""The rulings' meanings on disk: a record of one size for each, so that an edit rewrites only its own."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rulings.search import embedding
from rulings.search.documents import PASSAGES, Passages

STEPS = np.float32(400)  # Vectors are held as bytes, in a quarter of the memory. A cosine moves by about 0.001.
_RECORD = np.dtype([("id", "<i8"), ("vectors", "i1", (PASSAGES, embedding.DIMENSIONS)), ("digest", "S16")])


def read(path: Path) -> NDArray[np.void]:
    """Whole records only, since one may be being added. Some may be of rulings that have left the index."""
    return np.fromfile(path, _RECORD, path.stat().st_size // _RECORD.itemsize)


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
