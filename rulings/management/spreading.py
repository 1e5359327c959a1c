"""A command with many rulings to replay spreads them over the machine's processors."""

import multiprocessing
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, connections

from rulings.content import journal
from rulings.models import Ruling
from rulings.verdicts import replaying
from rulings.work.progress import Progress

_WORTH_IT = 200  # Rulings.
_MOST_PROCESSES = 4


@contextmanager
def replaying_meanwhile(progress: Progress) -> Iterator[None]:
    """The due rulings are replayed by the end of the block: beside it if that pays, and otherwise after it."""
    due, count = list(Ruling.objects.due().values_list("pk", flat=True)), _processes()
    shares = [due[first::count] for first in range(count)] if count > 1 and len(due) >= _WORTH_IT else []
    # Not a pool, whose idle processes would outlive a command that is killed, and keep its locks.
    forks = [multiprocessing.get_context("fork").Process(target=_replay, args=[each], daemon=True) for each in shares]
    for fork in forks:
        connections.close_all()  # A connection cannot be shared.
        fork.start()
    yield
    for fork in forks:
        while fork.is_alive():
            progress("Replaying", max(len(due) - Ruling.objects.due().count(), 0), len(due))
            fork.join(1)
    replaying.replay_due(progress=progress)


def _processes() -> int:
    """Only Linux forks safely, and no other process can see into an open transaction."""
    if sys.platform != "linux" or connection.in_atomic_block:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)


def _replay(rulings: list[int]) -> None:
    for chunk in journal.chunks(rulings):
        replaying.replay_due(among=chunk)
    connections.close_all()
