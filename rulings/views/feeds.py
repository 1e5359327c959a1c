"""The Atom feed and the sitemap."""

import datetime
import re
from typing import Any

from django.contrib.sitemaps import Sitemap
from django.contrib.syndication.views import Feed
from django.urls import reverse, reverse_lazy
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import escape

from rulings.models import Card, Change, Game, Reprise, Ruling


def _xml_safe(text: str) -> str:
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", "", text)


class ChangesFeed(Feed[Change, None]):
    feed_type = Atom1Feed
    title = "Reprise: changes"
    subtitle = "Rulings that were published, revised or superseded, or whose verdict changed."
    link = reverse_lazy("changes")
    author_name = "Reprise's rules managers"

    def items(self) -> Any:
        return Change.objects.public().select_related("ruling__game")[:50]

    def item_title(self, item: Change) -> str:
        return _xml_safe(f"{item.what}: {item.ruling.question}")

    def item_description(self, item: Change) -> str:
        return escape(_xml_safe(f"{item.ruling.game}. {item.ruling.answer}"))

    def item_link(self, item: Change) -> str:
        return item.ruling.get_absolute_url()

    def item_guid(self, item: Change) -> str:
        return f"urn:reprise:change:{item.pk}:{int(item.at.timestamp())}"

    def item_updateddate(self, item: Change) -> datetime.datetime:
        return item.at


class Records(Sitemap[Any]):
    limit = 500  # In each of the sitemap's files.

    def __init__(self, records: Any) -> None:
        self.records = records

    def items(self) -> Any:
        return self.records.all()


class Addresses(Records):
    """For the many: it loads two slugs of each, not the record."""

    def __init__(self, view: str, records: Any) -> None:
        super().__init__(records.values_list("game__slug", "slug"))
        self.view = view

    def location(self, item: tuple[str, str]) -> str:
        return reverse(self.view, args=item)


class Pages(Sitemap[str]):
    def items(self) -> list[str]:
        return ["home", "about", "reprises", "changes", "sandbox"]

    def location(self, item: str) -> str:
        return reverse(item)


SITEMAPS = {
    "pages": Pages(),
    "games": Records(Game.objects),
    "rulings": Addresses("ruling", Ruling.objects.public()),
    "cards": Addresses("card", Card.objects),
    "reprises": Records(Reprise.objects.public()),
}
