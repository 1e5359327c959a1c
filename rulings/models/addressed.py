"""Finding a record by its address, or by one that it once had."""

from typing import TypeVar

from django.db import models

M = TypeVar("M", bound=models.Model)


class AddressedQuerySet(models.QuerySet[M]):
    def at(self, slug: str) -> M | None:
        """The record with this slug, or else the last to give it up."""
        return self.filter(slug=slug).first() or self.filter(former_slugs__slug=slug).order_by("-former_slugs").first()

    def addresses(self) -> set[str]:
        """Every slug that leads to one of these."""
        return {slug for slugs in self.values_list("slug", "former_slugs__slug") for slug in slugs if slug}
