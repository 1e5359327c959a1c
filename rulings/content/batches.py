"""An import or an adoption keeps the rows that it replaced, so that it can be undone as a whole."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db.models import Max

from rulings.content import history, journal, rows
from rulings.models import Batch, Revision

UNDID = "Undid"  # How the reason of an undo's revisions starts.


@contextmanager
def undoable(
    title: str, dry_run: bool = False, author: Any = None, is_news: bool = True, card_games: Sequence[int] = ()
) -> Iterator[journal.Pending]:
    """Like `journal.editing`. For each record that changes, `Batch.records` has a digest of how it was left, and
    under `was` each changed row as it had been: None if it is new. A new record has no `was`.
    It may change the cards of `card_games` only.
    """
    with journal.editing(dry_run) as pending:
        if dry_run:
            yield pending
            return
        before, newest = rows.snapshot(card_games), newest_revision()
        yield pending
        after, records = rows.snapshot(card_games), dict[str, Any]()
        for key in before | after:
            old, new = before.get(key, {}), after.get(key, {})
            if old != new:
                records[key] = {"left": rows.digest(new)}
                if old:
                    records[key]["was"] = {row: old.get(row) for row in old | new if old.get(row) != new.get(row)}
        if records:
            stored = json.loads(json.dumps(records, default=str))
            Batch.objects.create(title=title[:200], author=author, is_news=is_news, records=stored, size=len(records))
        extend_histories(records.keys() & before.keys(), newest, author, title, is_news)


def newest_revision() -> int:
    return Revision.objects.aggregate(newest=Max("pk"))["newest"] or 0


def extend_histories(keys: Iterable[str], newest: int, author: Any, reason: str, is_news: bool) -> None:
    """A revision for each record whose history ends by revision `newest`. One with no history gets none."""
    for records in rows.querysets(keys):
        if hasattr(records.model, "revisions"):
            for record in records.annotate(newest=Max("revisions")).filter(newest__lte=newest):
                history.record(record, author, reason, "Revised" if is_news else None)
