"""What each account has used of a rate, in a file that all of a server's workers map into memory.

An account is one number: the time by which its use will have worn off. Accounts are hashed into a fixed number of
slots, so strangers cannot make the file grow. There is no lock: at worst one of two simultaneous charges is lost.
"""

import hashlib
import mmap
import time
from functools import cache

from django.conf import settings

_SLOTS = 2**18


@cache
def _slots() -> "memoryview[float]":
    with (settings.DATA_DIR / "ledger").open("a+b") as file:
        file.truncate(_SLOTS * 8)
        return memoryview(mmap.mmap(file.fileno(), 0)).cast("d")


def _slot(account: str) -> int:
    """Salted, so that nobody can work out an account that shares another's slot."""
    digest = hashlib.sha256(f"{settings.SECRET_KEY}{account}".encode(errors="replace")).digest()
    return int.from_bytes(digest[:4]) % _SLOTS


def owed(account: str) -> float:
    return max(0.0, _slots()[_slot(account)] - time.time())


def charge(account: str, seconds: float) -> None:
    slots, slot = _slots(), _slot(account)
    slots[slot] = max(slots[slot], time.time()) + seconds


def clear() -> None:
    _slots().cast("B")[:] = bytes(_SLOTS * 8)
