"""Writes that a reader causes. They can be lost, so the reader never waits for them behind a long import."""

import threading
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError, connection

_asides = threading.Semaphore(4)


def when_free(write: Callable[[], object]) -> None:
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
