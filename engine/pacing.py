"""Long work passes checkpoints, at which whoever asked for it may pause it, or end it by raising."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_watchers: ContextVar[tuple[Callable[[], None], ...]] = ContextVar("watchers", default=())


@contextmanager
def watched_by(watcher: Callable[[], None]) -> Iterator[None]:
    token = _watchers.set((*_watchers.get(), watcher))
    try:
        yield
    finally:
        _watchers.reset(token)


def checkpoint() -> None:
    for watcher in _watchers.get():
        watcher()
