"""Every write of content happens inside `editing()`, which records what it makes out of date.

In the same transaction, the site's generation moves on (emptying page caches), changed records are
logged for the search indexes, and rulings whose verdict may have changed are marked as due.
"""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from django.db import connection, transaction
from django.dispatch import Signal

from rulings.models import CardUse, Ruling, SiteState, Touched
from rulings.models.prepared import Prepared

T = TypeVar("T")

# Sent once a transaction that changed content has committed.
content_changed = Signal()


@dataclass
class Pending:
    changed: bool = False
    searchable: set[str] = field(default_factory=set)
    rulings: set[int] = field(default_factory=set)
    games: set[int] = field(default_factory=set)
    card_names: defaultdict[int, set[str]] = field(default_factory=lambda: defaultdict(set))


_pending: ContextVar[Pending | None] = ContextVar("pending", default=None)
_seen: ContextVar[str] = ContextVar("seen", default="")
_STATE = Prepared(lambda: SiteState.objects.filter(pk=1))


def state() -> SiteState:
    return next(iter(_STATE.records()), None) or SiteState.objects.get_or_create(pk=1)[0]


def stamp() -> str:
    """Changes whenever content does. Read on every cached request, so it skips the ORM."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT stamp FROM rulings_sitestate")
        row = cursor.fetchone()
    return str(row[0]) if row else ""


def stamp_seen() -> str:
    """The stamp that the page being drawn will be kept under, or else the present one. It saves reading it again."""
    return _seen.get() or stamp()


@contextmanager
def having_seen(stamp: str) -> Iterator[None]:
    token = _seen.set(stamp)
    try:
        yield
    finally:
        _seen.reset(token)


@contextmanager
def editing(dry_run: bool = False) -> Iterator[Pending]:
    """All or nothing, and one writer at a time. With `dry_run`, everything is undone at the end."""
    outer = _pending.get()
    if outer and not dry_run:
        yield outer
        return
    pending = Pending()
    token = _pending.set(pending)
    try:
        with transaction.atomic():
            SiteState.objects.select_for_update().get_or_create(pk=1)
            yield pending
            if dry_run:
                transaction.set_rollback(True)
            else:
                flush()
    finally:
        _pending.reset(token)


@contextmanager
def reading() -> Iterator[None]:
    """Every read sees one moment, and no writer has to wait. Nothing may be written."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:  # `atomic` would take SQLite's write lock.
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def flush() -> None:
    """Write down what is pending now, for work that must see it before the transaction ends."""
    pending = _pending.get()
    if not pending or not (pending.changed or pending.searchable or pending.rulings or pending.games):
        return
    generation = state().generation + 1
    stamps = dict.fromkeys(["stamp", "cards_stamp"] if pending.card_names else ["stamp"], uuid.uuid4().hex)
    SiteState.objects.update(generation=generation, **stamps)
    touched = [Touched(key=key, generation=generation) for key in pending.searchable]
    Touched.objects.bulk_create(
        touched, 500, update_conflicts=True, unique_fields=["key"], update_fields=["generation"]
    )
    for game, names in pending.card_names.items():
        # A ruling that is being replayed right now may use the card without having said so yet.
        Ruling.objects.due().filter(game=game).update(replay_due=generation)
        for chunk in chunks(names):
            users = CardUse.objects.filter(folded__in=chunk).values("example__ruling")
            Ruling.objects.filter(game=game, pk__in=users).update(replay_due=generation)
    for ids in chunks(pending.rulings):
        Ruling.objects.filter(pk__in=ids).update(replay_due=generation)
    Ruling.objects.filter(game__in=pending.games).update(replay_due=generation)
    if pending.searchable or pending.rulings or pending.games or pending.card_names:
        transaction.on_commit(_announce, robust=True)
    vars(pending).update(vars(Pending()))


def _announce() -> None:
    token = _pending.set(None)  # The block that is committing is over, although its `finally` has not run.
    try:
        content_changed.send(None)
    finally:
        _pending.reset(token)


def chunks(items: Iterable[T], size: int = 500) -> Iterator[list[T]]:
    iterator = iter(items)
    while chunk := list(islice(iterator, size)):
        yield chunk
