"""After a save in the admin: replay a few rulings at once, and leave any long work to the executor.

Nothing depends on that finishing. A page replays a due ruling before showing it, and a search asks for the index again.
"""

from typing import Any

from django.conf import settings

from rulings.search import index
from rulings.verdicts import replaying
from rulings.work import jobs

AT_ONCE = 15


def catch_up(**_: Any) -> None:
    if settings.SERVING:
        replaying.replay_due(limit=AT_ONCE)
        resume()


def resume() -> None:
    if settings.SERVING:
        jobs.submit(jobs.Lane.REPLAYS, replaying.replay_due)
        jobs.submit(jobs.Lane.INDEX, index.update)
