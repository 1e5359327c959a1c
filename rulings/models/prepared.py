"""Queries that every search or page makes. The ORM takes ten times as long to write their SQL as SQLite to run it."""

from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)
Argument = int | str | Collection[int] | Collection[str]

_FIRST_MARK = 2_000_000_001  # Marks stand in for arguments while the SQL is written. Any integer column takes them.


class Prepared(Generic[M]):
    """`build` is called once, and may only filter by its arguments. Write `pk__in=[ids]` for a list of up to 32,000."""

    def __init__(self, build: Callable[..., QuerySet[M, Any]]) -> None:
        self._build = build
        self._marks = range(_FIRST_MARK, _FIRST_MARK + build.__code__.co_argcount)

    def records(self, *arguments: Argument) -> list[M]:
        """Without related records: `select_related` cannot be used."""
        statement = self._statement(arguments)
        return list(self._query.model._default_manager.raw(*statement)) if statement else []

    def rows(self, *arguments: Argument) -> list[tuple[Any, ...]]:
        """For `values_list`, of numbers and text only."""
        if not (statement := self._statement(arguments)):
            return []
        with connection.cursor() as cursor:
            cursor.execute(*statement)
            return list(cursor.fetchall())

    def column(self, *arguments: Argument) -> list[Any]:
        return [value for (value,) in self.rows(*arguments)]

    @cached_property
    def _query(self) -> QuerySet[M, Any]:
        return self._build(*self._marks)

    @cached_property
    def _written(self) -> tuple[str, tuple[Any, ...]]:
        return self._query.query.sql_with_params()

    def _statement(self, arguments: tuple[Argument, ...]) -> tuple[str, list[Any]] | None:
        """None if a list is empty, which SQL cannot say and nothing matches."""
        sql, parameters = self._written
        given = dict(zip(map(str, self._marks), arguments, strict=True))
        values = (given.get(str(each), [each]) for each in parameters)
        lists = [[each] if isinstance(each, int | str) else list(each) for each in values]
        if not all(lists):
            return None
        return sql % tuple(", ".join(["%s"] * len(each)) for each in lists), [v for each in lists for v in each]
