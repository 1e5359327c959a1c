from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

from rulings.models.rulings import RulingQuerySet
from rulings.replaying import fresh

PAGE_SIZE = 60


def paged(request: HttpRequest, items: Any, size: int = PAGE_SIZE) -> Page[Any]:
    return Paginator(items, size).get_page(request.GET.get("page"))


def paged_rulings(request: HttpRequest, rulings: RulingQuerySet) -> Page[Any]:
    page = paged(request, rulings.public().listed())
    page.object_list = fresh(page.object_list)
    return page
