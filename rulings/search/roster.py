"""Tables made from the cards' names. Most edits change no name, and reading is far quicker than arranging."""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar
from uuid import UUID

from rulings.content import journal
from rulings.models import Card
from rulings.work.once import made_once

T = TypeVar("T")
Row = tuple[int, str, str]  # A card's id, name and nicknames.


class Arranged(Generic[T]):
    """A table for each game, or for all (None), kept until one of its names changes."""

    def __init__(self, arrange: Callable[[Sequence[Row]], T]) -> None:
        self._arrange = arrange
        self._kept: dict[int | None, tuple[int, T]] = {}
        self._lock = threading.Lock()

    def of(self, game: int | None, stamp: str | None = None) -> T:
        digest = _digests_at(stamp or journal.stamp_seen()).get(game, 0)
        with self._lock:
            if game not in self._kept or self._kept[game][0] != digest:
                cards = Card.objects.filter(game=game) if game else Card.objects.all()
                rows = list(cards.order_by("pk").values_list("pk", "name", "nicknames"))
                self._kept[game] = (digest, self._arrange(rows))
            return self._kept[game][1]


@made_once
def _digests_at(stamp: str) -> dict[int | None, int]:
    site = journal.state()
    return _digests_of(site.site, site.cards_stamp)


@made_once
def _digests_of(site: UUID, cards_stamp: str) -> dict[int | None, int]:
    digests: dict[int | None, int] = defaultdict(int)
    for row in Card.objects.order_by().values_list("game", "pk", "name", "nicknames"):
        digests[row[0]] += hash(row)
    return {**digests, None: sum(digests.values())}
