"""Questions that players have sent from the table."""

from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from rulings.admin.common import require
from rulings.content import history, journal, store
from rulings.files.ruling_file import RulingFile
from rulings.models import Ruling, RulingRequest
from rulings.models.slugs import free_slug
from rulings.verdicts import ties
from rulings.verdicts.library import SiteLibrary

UNANSWERED = "Not answered yet."


@admin.register(RulingRequest)
class RequestAdmin(admin.ModelAdmin[RulingRequest]):
    list_display = ["question", "game", "at", "resolved"]
    list_filter = ["resolved", "game"]
    list_select_related = ["game"]
    readonly_fields = ["question", "game", "played", "contact", "at", "draft"]
    fields = (*readonly_fields, "resolved")
    change_form_template = "admin/ruling_request.html"

    @admin.display(description="the game")
    def played(self, asked: RulingRequest) -> str:
        return format_html('<pre>{}</pre><a href="{}">Open it on the table</a>', asked.example, asked.address)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("rulings.view_problemreport")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("rulings.change_problemreport")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("rulings.delete_problemreport")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[Any]:
        view = self.admin_site.admin_view(require_POST(make_draft))
        return [path("<int:pk>/draft/", view, name="request-draft"), *super().get_urls()]


def make_draft(request: HttpRequest, pk: int) -> HttpResponse:
    """A second click leads to the same draft."""
    require(request, "rulings.add_ruling")
    with journal.editing():
        asked = get_object_or_404(RulingRequest, pk=pk)
        if not asked.draft:
            asked.draft, asked.resolved = _draft_of(asked, request), True
            asked.save()
            messages.info(
                request,
                "Its example is the engine's reading of the player's game: check it against the rules.",
            )
    return redirect("admin:rulings_ruling_change", asked.draft.pk)


def _draft_of(asked: RulingRequest, request: HttpRequest) -> Ruling:
    game = asked.game
    file = RulingFile(
        game=game.slug,
        slug=free_slug(asked.question, lambda slug: store.find_ruling(game, slug) is not None),
        question=asked.question,
        answer=UNANSWERED,
        edition=game.current_edition.name if game.current_edition else "",
        examples=[asked.example],
    )
    ruling = store.store(file, game)
    ties.settle(ruling, file, None, SiteLibrary())
    history.record(ruling, request.user, "Asked for on the table")
    return ruling
