"""After a save in the admin: replay a few rulings at once, and leave any long work to a thread.

Nothing depends on the thread finishing. A page replays a due ruling before showing it, and a search
brings the index up to date first.
"""

import logging
import threading
from typing import Any

from django.conf import settings
from django.db import connection

from rulings.search import index
from rulings.verdicts import replaying

AT_ONCE = 15

_wanted = threading.Event()
_working = threading.Lock()
log = logging.getLogger(__name__)


def catch_up(**_: Any) -> None:
    if settings.SERVING:
        replaying.replay_due(limit=AT_ONCE)
        resume()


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
