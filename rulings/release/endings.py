"""Examples that a new edition leaves unbroken, but brings to another end."""

import json
from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from engine import Result
from rulings.models import Edition, Example, Review, Ruling
from rulings.release.reviews import Concern
from rulings.verdicts.library import SiteLibrary
from rulings.verdicts.replaying import try_example


class Endings:
    """Make it before an adoption, with no replay due, and ask it afterwards."""

    def __init__(self, rulings: QuerySet[Ruling]) -> None:
        self._examples = Example.objects.filter(ruling__in=rulings)
        self._stories = self._read_stories()

    def _read_stories(self) -> dict[int, int]:
        rows = self._examples.values_list("pk", "results").iterator(200)
        return {pk: hash(tuple(_story(result["trace"]) for result in results)) for pk, results in rows}

    def changed_since(self, previous: Edition) -> Iterator[tuple[Ruling, Concern]]:
        """Editions tell the same game in other steps, so only the last picture of the table counts."""
        library = SiteLibrary()
        for pk, _ in sorted(self._read_stories().items() - self._stories.items()):
            example = Example.objects.select_related("ruling__game__current_edition").get(pk=pk)
            before, after = (
                try_example(example.ruling, example.text, library, edition, frames=True)
                for edition in (previous.name, None)
            )
            for old, new in zip(before, after, strict=False):
                if _ending(old) != _ending(new):
                    stories = _story(old.trace), _story(new.trace)
                    yield example.ruling, Concern(Review.Reason.ENDS_DIFFERENTLY, new.name, *stories)


def _story(trace: list[dict[str, Any]]) -> str:
    return "\n".join(entry["text"] for entry in trace)


def _ending(result: Result) -> object:
    table = (result.trace[-1].get("frame") if result.trace else None) or {}
    cards = sorted(json.dumps(card | {"id": None}, sort_keys=True) for card in table.get("cards", ()))
    return result.verdict, table.get("players"), cards
