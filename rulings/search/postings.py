"""A term's BM25 scores in every document, read from Whoosh a block at a time. Its matchers go one by one."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from whoosh.codec.whoosh3 import W3LeafMatcher
from whoosh.matching import FilterMatcher
from whoosh.scoring import bm25

_B, _K1 = 0.75, 1.2  # Whoosh's own.


class Postings:
    """The scores are those of Whoosh's BM25F. Like its searcher, this is not safe to share between threads."""

    def __init__(self, searcher: Any, field: str, lengths: NDArray[np.float32], is_live: NDArray[np.bool_]) -> None:
        self._searcher, self._field, self._lengths, self._is_live = searcher, field, lengths, is_live
        self._leaves = searcher.reader().leaf_readers()
        self._usual_length = searcher.avg_field_length(field) or 1

    def of(self, term: str) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
        """The rows that have it, and its score in each."""
        blocks = [
            (np.array(rows, np.int32) + np.int32(offset), np.array(counts, np.float32))
            for leaf, offset in self._leaves
            if (self._field, term) in leaf
            for rows, counts in _blocks(leaf.postings(self._field, term))
        ]
        if not blocks:
            return np.zeros(0, np.int32), np.zeros(0, np.float32)
        rows, counts = map(np.concatenate, zip(*blocks, strict=True))
        idf = self._searcher.idf(self._field, term)
        scores = bm25(idf, counts, self._lengths[rows], self._usual_length, _B, _K1)
        return rows[self._is_live[rows]], scores[self._is_live[rows]]


def _blocks(matcher: Any) -> Iterator[tuple[ArrayLike, ArrayLike]]:
    """Rows, deleted ones among them, and how often each has the term."""
    if isinstance(matcher, FilterMatcher):
        matcher = matcher.child
        matcher.reset()
    while matcher.is_active():
        count = matcher.weight()  # This loads the whole block.
        if isinstance(matcher, W3LeafMatcher):
            gaps = matcher._data[0]
            yield np.cumsum(gaps), matcher._weights
            matcher._next_block()
        else:
            yield [matcher.id()], [count]
            matcher.next()
