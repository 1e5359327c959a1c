"""After a save in the admin: replay a few rulings at once, and leave any long work to a thread.

Nothing depends on the thread finishing. A page replays a due ruling before showing it, and a search
brings the index up to date first.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection

from rulings import replaying
from rulings.search import index

AT_ONCE = 15

_wanted = threading.Event()
_working = threading.Lock()
_asides = threading.Semaphore(4)
log = logging.getLogger(__name__)


def catch_up(**_: Any) -> None:
    if settings.SERVING:
        replaying.replay_due(limit=AT_ONCE)
        resume()


def when_free(write: Callable[[], object]) -> None:
    """Make a write that can be lost, without keeping a reader waiting behind a long import."""
    if not settings.SERVING:
        write()
    elif _asides.acquire(blocking=False):
        threading.Thread(target=_write_aside, args=[write], daemon=True).start()


def _write_aside(write: Callable[[], object]) -> None:
    try:
        with suppress(DatabaseError):
            write()
    finally:
        connection.close()
        _asides.release()


def resume() -> None:
    if settings.SERVING:
        _wanted.set()
        threading.Thread(target=_work, name="catch-up", daemon=True).start()


def _work() -> None:
    while _wanted.is_set() and _working.acquire(blocking=False):
        try:
            _wanted.clear()
            replaying.replay_due()
            index.update()
        except Exception:
            log.exception("Catching up after an edit failed; it is tried again on the next one.")
        finally:
            connection.close()
            _working.release()
