"""Writes that a reader causes. They can be lost, so the reader never waits for them behind a long import."""

from collections.abc import Callable
from contextlib import suppress

from django.db import DatabaseError

from rulings.work import jobs


def when_free(write: Callable[[], object]) -> None:
    def attempt() -> None:
        with suppress(DatabaseError):
            write()

    jobs.submit(jobs.Lane.ASIDES, attempt)
