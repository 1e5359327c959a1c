"""The one executor for work that no request should do itself. A command, which serves nobody, does it at once."""

import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from enum import Enum

from django.conf import settings
from django.db import connection

from rulings.work import turns

MOST_WAITING = 8  # In each lane.

Job = Callable[[], object]
log = logging.getLogger(__name__)


class Lane(Enum):
    """Each runs one job at a time, so no kind of work can crowd out another."""

    REPLAYS = "replaying stored rulings"
    INDEX = "updating the search index"
    COPIES = "making a file to download"
    ASIDES = "storing what a reader caused"


_executor = ThreadPoolExecutor(len(Lane), thread_name_prefix="job")
_lock = threading.Lock()
_waiting: defaultdict[Lane, dict[Hashable, tuple[Job, Future[None]]]] = defaultdict(dict)
_busy: set[Lane] = set()


def submit(lane: Lane, job: Job, key: Hashable = None) -> Future[None] | None:
    """None if the lane is full. A job that is already waiting, under the same key if it has one, is not added again."""
    future: Future[None] = Future()
    if not settings.SERVING:
        job()
        future.set_result(None)
        return future
    with _lock:
        waiting, key = _waiting[lane], key or job
        if key not in waiting and len(waiting) >= MOST_WAITING:
            return None
        if lane not in _busy:
            _busy.add(lane)
            _executor.submit(_run_lane, lane)
        return waiting.setdefault(key, (job, future))[1]


def has_finished(future: Future[None] | None, patience: float) -> bool:
    """Waits that many seconds, if the worker can spare this thread. Raises what the job raised."""
    if future is None:
        return False
    with turns.seat() as may_wait:
        if not wait([future], patience if may_wait else 0).done:
            return False
    future.result()
    return True


def _run_lane(lane: Lane) -> None:
    while next_up := _take(lane):
        job, future = next_up
        try:
            with turns.taking(turns.Rank.LONG):
                job()
            future.set_result(None)
        except Exception as error:
            log.exception("Failed in %s.", lane.value)
            future.set_exception(error)
        finally:
            connection.close()


def _take(lane: Lane) -> tuple[Job, Future[None]] | None:
    with _lock:
        if waiting := _waiting[lane]:
            return waiting.pop(next(iter(waiting)))
        _busy.remove(lane)
        return None
