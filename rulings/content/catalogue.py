"""The games and their editions, which nearly every page needs. A worker keeps them until content changes.

Its threads share these records, so they are only for reading.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from django.db.models import ForeignKey, Model

from rulings.content import journal
from rulings.models import Edition, Game
from rulings.work.once import made_once

M = TypeVar("M", bound=Model)
_Kept = dict[type[Model], dict[int, Any]]


def games() -> list[Game]:
    """With their editions prefetched."""
    return list(_kept_at(journal.stamp_seen())[Game].values())


def game_at(slug: str | None) -> Game | None:
    return next((game for game in games() if game.slug == slug), None)


def joined(records: Iterable[M]) -> list[M]:
    """The same records, each with its game and editions, as `select_related` would give them."""
    records = list(records)
    return _join(records, _kept_at(journal.stamp_seen())) if records else []


@made_once
def _kept_at(stamp: str) -> _Kept:
    every = list(Game.objects.prefetch_related("editions"))
    kept: _Kept = {
        Game: {game.pk: game for game in every},
        Edition: {edition.pk: edition for game in every for edition in game.editions.all()},
    }
    _join(every, kept)
    return kept


def _join(records: list[M], kept: _Kept) -> list[M]:
    for record in records:
        for field in _keys_of(record._meta.model):
            # One that is deferred, or newer than what is kept, is left for Django to load.
            if related := kept[field.related_model].get(vars(record).get(field.attname, 0)):
                field.set_cached_value(record, related)
    return records


@cache
def _keys_of(model: type[Model]) -> list[Any]:
    keys = (field for field in model._meta.fields if isinstance(field, ForeignKey))
    return [field for field in keys if field.related_model in (Game, Edition)]
