"""How long work tells whoever is waiting."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from engine import pacing

T = TypeVar("T")

# What is being done, how many are done, and of how many.
Progress = Callable[[str, int, int], None]


def silent(what: str, done: int, total: int) -> None:
    pass


def tracked(items: Sequence[T], what: str, progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        pacing.checkpoint()
        progress(what, done, len(items))
        yield item
    progress(what, len(items), len(items))
