from collections import Counter
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Count
from django.http import HttpRequest

from rulings.content.lookups import LISTED_RULINGS, in_order
from rulings.models import Ruling, Status
from rulings.models.rulings import RulingQuerySet
from rulings.verdicts.replaying import fresh

PAGE_SIZE = 60
SHORT_PAGE = 15  # For the rulings of one card, rule or topic.


def paged(request: HttpRequest, items: Any, size: int = PAGE_SIZE) -> Page[Any]:
    return Paginator(items, size).get_page(request.GET.get("page"))


def paged_rulings(request: HttpRequest, rulings: RulingQuerySet, size: int = SHORT_PAGE) -> Page[Any]:
    page = paged(request, rulings.public().listed(), size)
    page.object_list = fresh(page.object_list)
    return page


def paged_by_id(request: HttpRequest, rulings: list[int]) -> Page[Any]:
    page = paged(request, rulings, SHORT_PAGE)
    page.object_list = fresh(in_order(LISTED_RULINGS, page.object_list))
    return page


def public_counts(ties: Any, column: str) -> Counter[int]:
    """How many public rulings each topic or rule has, from a many-to-many table.

    Counting all ties and taking away the drafts' is far quicker than joining every tie to its ruling.
    """

    def count(rows: Any) -> Counter[int]:
        return Counter(dict(rows.values_list(column).annotate(total=Count("*"))))

    return count(ties) - count(ties.filter(ruling__in=Ruling.objects.filter(status=Status.DRAFT)))
