"""Bookkeeping that lets caches, search indexes and `setup` know what has changed."""

import uuid

from django.db import models


class SiteState(models.Model):
    """One row. Every write of content locks it first, so generations commit in order."""

    site = models.UUIDField(default=uuid.uuid4)  # An index built from another database is thrown away.
    generation = models.BigIntegerField(default=0)
    stamp = models.CharField(max_length=32, default="")  # Unlike `generation`, never repeats after a rollback.
    cards_stamp = models.CharField(max_length=32, default="")  # The stamp of the last change to a card.
    engine = models.CharField(max_length=64, default="")  # The engine that the stored verdicts came from.

    def __str__(self) -> str:
        return f"Generation {self.generation}"


class Touched(models.Model):
    """The generation in which a searchable record last changed or went."""

    key = models.CharField(max_length=40, primary_key=True)  # `ruling:12`
    generation = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return self.key


class Bundled(models.Model):
    """A bundled record as `setup` last left it. One that differs now has been edited, and is left alone."""

    key = models.CharField(max_length=300, primary_key=True)
    source_digest = models.CharField(max_length=64)
    stored_digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.key
