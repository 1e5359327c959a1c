"""A worker's threads share one processor.

Quick work goes one piece at a time, since threads that run together spend much of it passing Python's lock about.
So does the work of greedy visitors. Long or greedy work pauses at its checkpoints while quick work is under way.
Work that is both also rests in between while others are being served, since the other workers need a processor too.
"""

import threading
import time
from collections import deque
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
_GREEDY_SHARE, _BUSY_FOR = 0.2, 1.0  # Of a processor, and for how many seconds after each prompt request.


class Rank(IntEnum):
    PROMPT = 0
    GREEDY = 1
    LONG = 2


class _Line:
    """One goes at a time. The next goes after `patience` seconds anyway, so work that is stuck holds nobody up."""

    def __init__(self, patience: float) -> None:
        self._patience, self._moved = patience, threading.Condition()
        self._members: deque[object] = deque()
        self._moved_at = 0.0

    def wait_in(self, who: object) -> None:
        with self._moved:
            if not self._members:
                self._moved_at = time.monotonic()
            self._members.append(who)
            while who in self._members and self._members[0] is not who:
                if (left := self._moved_at + self._patience - time.monotonic()) > 0:
                    self._moved.wait(left)
                else:
                    self.leave(self._members[0])

    def leave(self, who: object) -> None:
        with self._moved:
            if self._members and self._members[0] is who:
                self._members.popleft()
                self._moved_at = time.monotonic()
                self._moved.notify_all()


_quick_line = _Line(patience=0.2)
# A hall that has just arrived may count as greedy too, so its quick work must not wait behind long work.
_greedy_lines = {Rank.GREEDY: _Line(patience=0.2), Rank.LONG: _Line(patience=1.0)}


class _Ration:
    """The processor time that long, greedy work has between it."""

    def __init__(self) -> None:
        self.holds_until = self._earned_at = 0.0

    def rest_after(self, worked: float) -> None:
        now = time.monotonic()
        if now < self.holds_until and _seats.acquire(blocking=False):
            self._earned_at = max(self._earned_at, now - worked) + worked / _GREEDY_SHARE
            time.sleep(max(0, min(self._earned_at, self.holds_until) - now))
            _seats.release()


_ration = _Ration()


class _Turn:
    def __init__(self, rank: Rank) -> None:
        self.rank, self.done = rank, threading.Event()
        self._began = self._paused = time.monotonic()
        self._worked = time.thread_time()
        self._quick_until = self._worked + QUICK_SECONDS
        self._line: _Line | None = None

    def wait_in(self, line: _Line) -> None:
        if line is not self._line:
            self.leave_line()
            self._line = line
            line.wait_in(self)

    def leave_line(self) -> None:
        if self._line:
            self._line.leave(self)
            self._line = None

    def step_back(self, rank: Rank) -> None:
        before, self.rank = self.rank, max(self.rank, rank)
        if rank is Rank.GREEDY:
            self.wait_in(_greedy_lines[self.rank])
        elif self.rank is not before:
            self.leave_line()

    def make_way(self) -> None:
        if (now := time.monotonic()) - self._paused < _SLICE:
            return
        before, self._worked = self._worked, time.thread_time()
        if self._worked > self._quick_until:
            self.step_back(Rank.LONG)
        if self._line is _greedy_lines[Rank.LONG]:
            _ration.rest_after(self._worked - before)
            now = time.monotonic()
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
        turn.leave_line()
        _under_way.discard(turn)
        _own.reset(token)
        turn.done.set()
        if turn.rank is Rank.PROMPT:
            _ration.holds_until = time.monotonic() + _BUSY_FOR


def wait_in_line() -> None:
    if turn := _own.get():
        turn.wait_in(_quick_line)


def step_back(rank: Rank) -> None:
    if turn := _own.get():
        turn.step_back(rank)


@contextmanager
def seat() -> Iterator[bool]:
    """Whether this request may wait for something. Some threads never do, so that pages are always answered."""
    if settings.SERVING and _seats.acquire(blocking=False):
        if turn := _own.get():
            turn.step_back(Rank.LONG)
            turn.leave_line()
        try:
            yield True
        finally:
            _seats.release()
    else:
        yield False
