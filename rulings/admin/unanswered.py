"""The questions that no ruling answers."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from engine.names import counted
from rulings.models import Game, SearchMiss
from rulings.search import misses
from rulings.work import asides


def rows(count: int) -> list[tuple[str, str]]:
    """For the dashboard: a line and an address for each of the most asked."""
    groups = misses.most_asked(count)
    if misses.untried().exists():
        asides.when_free(misses.sweep)
    return [_row(group) for group in groups]


def _row(group: misses.Group) -> tuple[str, str]:
    miss = group.first
    if group.questions == 1:
        return f"{miss.cards}: {miss}" if miss.cards else str(miss), _writing_url(miss)
    url = reverse("admin:rulings_searchmiss_changelist", query={"cards": miss.cards})
    return f"{miss.cards}, {counted(group.questions, 'question')}: {miss}", url


def _writing_url(miss: SearchMiss) -> str:
    game = Game.objects.filter(slug=miss.game).values_list("pk", flat=True).first() if miss.game else None
    return reverse("admin:rulings_ruling_add", query={"question": str(miss), **({"game": game} if game else {})})


@admin.register(SearchMiss)
class MissAdmin(admin.ModelAdmin[SearchMiss]):
    list_display = ["question", "cards", "count", "last_at", "answer_it"]
    list_display_links = None
    list_filter = ["game"]
    list_per_page = 50
    search_fields = ["query", "cards"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if self.has_view_permission(request):
            asides.when_free(misses.sweep)
        return super().changelist_view(request, extra_context)

    @admin.display(ordering="query")
    def question(self, miss: SearchMiss) -> str:
        return format_html('<a href="{}">{}</a>', reverse("search", query={"q": str(miss), "near": miss.game}), miss)

    @admin.display(description="")
    def answer_it(self, miss: SearchMiss) -> str:
        return format_html('<a href="{}">Write this ruling</a>', _writing_url(miss))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
