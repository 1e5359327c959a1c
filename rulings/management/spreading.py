"""A command with many rulings to replay spreads them over the machine's processors."""

import multiprocessing
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from django.db import connection, connections

from rulings.content import journal
from rulings.models import Ruling
from rulings.verdicts import replaying
from rulings.work.progress import Progress

_WORTH_IT, _SHARE = 200, 25  # Rulings.
_MOST_PROCESSES = 4


@contextmanager
def replaying_meanwhile(progress: Progress) -> Iterator[None]:
    """The due rulings are replayed by the end of the block: beside it if that pays, and otherwise after it."""
    due = list(Ruling.objects.due().values_list("pk", flat=True))
    if len(due) >= _WORTH_IT and (processes := _processes()) > 1:
        connections.close_all()  # A connection cannot be shared with a fork.
        pool = ProcessPoolExecutor(processes, multiprocessing.get_context("fork"))
        try:
            counts, done = pool.map(_replay, journal.chunks(due, _SHARE)), 0
            yield
            for count in counts:
                progress("Replaying", done := done + count, len(due))
        finally:
            pool.shutdown(cancel_futures=True)
    else:
        yield
    replaying.replay_due(progress=progress)


def _processes() -> int:
    """Only Linux forks safely, and no other process can see into an open transaction."""
    if sys.platform != "linux" or connection.in_atomic_block:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)


def _replay(rulings: list[int]) -> int:
    replaying.replay_due(among=rulings)
    return len(rulings)
