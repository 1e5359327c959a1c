"""Caching what is costly to make. With `functools.cache`, a crowd that meets a new worker makes a copy each."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached

F = TypeVar("F", bound=Callable[..., Any])


def made_once(make: F) -> F:
    """Keeps the last result. Whoever asks for one that is being made waits for it."""
    return cast(F, cached(LRUCache(1), condition=threading.Condition())(make))
