"""A worker's threads share one processor, so long work pauses at its checkpoints while quick work is under way."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum

from django.conf import settings

from engine import pacing

THREADS = 16
QUICK_SECONDS = 0.1  # Of processor time. Work that passes it is long.
_SLICE, _LONGEST_PAUSE = 0.003, 0.1  # So long work always creeps on.
_OVERDUE = 0.5  # Work that began this long ago may be waiting for the very work that would make way for it.


class Rank(IntEnum):
    PROMPT = 0
    GREEDY = 1
    LONG = 2


class _Turn:
    def __init__(self, rank: Rank) -> None:
        self.rank, self.done = rank, threading.Event()
        self._began = self._paused = time.monotonic()
        self._quick_until = time.thread_time() + QUICK_SECONDS

    def make_way(self) -> None:
        if (now := time.monotonic()) - self._paused < _SLICE:
            return
        if time.thread_time() > self._quick_until:
            self.rank = Rank.LONG
        while (left := now + _LONGEST_PAUSE - time.monotonic()) > 0 and (ahead := self._ahead()):
            ahead.done.wait(left)
        self._paused = time.monotonic()

    def _ahead(self) -> "_Turn | None":
        since = time.monotonic() - _OVERDUE
        return next((each for each in _under_way.copy() if each.rank < self.rank and each._began > since), None)


_under_way: set[_Turn] = set()
_own: ContextVar[_Turn | None] = ContextVar("turn", default=None)
_seats = threading.BoundedSemaphore(THREADS * 5 // 8)


@contextmanager
def taking(rank: Rank = Rank.PROMPT) -> Iterator[None]:
    turn = _Turn(rank)
    token = _own.set(turn)
    _under_way.add(turn)
    try:
        with pacing.watched_by(turn.make_way):
            yield
    finally:
        _under_way.discard(turn)
        _own.reset(token)
        turn.done.set()


def step_back(rank: Rank) -> None:
    if turn := _own.get():
        turn.rank = max(turn.rank, rank)


@contextmanager
def seat() -> Iterator[bool]:
    """Whether this request may wait for something. Some threads never do, so that pages are always answered."""
    if settings.SERVING and _seats.acquire(blocking=False):
        step_back(Rank.LONG)
        try:
            yield True
        finally:
            _seats.release()
    else:
        yield False
