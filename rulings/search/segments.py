"""What search keeps in memory of a Whoosh index. A segment is read once, since it changes only by losing documents."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulings.search.words import is_among


@dataclass
class Contents:
    """Of a segment or a whole index, with a row a document."""

    facts: NDArray[np.int64]  # An id, a game and a successor; all 0 once it is deleted.
    lengths: NDArray[np.float32]
    subjects: list[tuple[int, ...]]
    lexicon: list[str]


_segments: dict[str, dict[str, Contents]] = {}  # By index, those that it had when it was last read.


def contents_of(name: str, reader: Any) -> Contents:
    known, parts, facts = _segments.get(name, {}), {}, [np.zeros((0, 3), np.int64)]
    for leaf in (leaf for leaf, _ in reader.leaf_readers() if leaf.doc_count_all()):
        key = leaf.segment().segment_id()
        parts[key] = known.get(key) or _read(leaf)
        facts.append(parts[key].facts.copy())  # An older copy of the index, put back, has what was deleted since.
        facts[-1][list(leaf.segment().deleted_docs())] = 0
    _segments[name] = parts
    return Contents(
        np.concatenate(facts),
        np.concatenate([np.zeros(0, np.float32), *(part.lengths for part in parts.values())]),
        list(chain.from_iterable(part.subjects for part in parts.values())),
        _merged([part.lexicon for part in parts.values()]),
    )


def _merged(lexicons: list[list[str]]) -> list[str]:
    """The longest has nearly every word, and is in order already."""
    longest, *others = sorted(lexicons, key=len, reverse=True) or [[]]
    return sorted([*longest, *(term for term in set(chain(*others)) if not is_among(term, longest))])


def _read(leaf: Any) -> Contents:
    rows = range(leaf.doc_count_all())
    stored = [(each["facts"], each.get("subjects", ())) for each in map(leaf.stored_fields, rows)]
    return Contents(
        np.array([[value or 0 for value in facts] for facts, _ in stored], np.int64),
        np.array([leaf.doc_field_length(row, "words", 1) for row in rows], np.float32),
        [subjects for _, subjects in stored],
        [term.decode() for term in leaf.lexicon("words")],
    )
