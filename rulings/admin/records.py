"""The plainer records: games, editions, rules, topics, and what players have reported."""

from typing import Any

from django.contrib import admin
from django.db.models import F
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from rulings.admin.revised import RevisedAdmin
from rulings.models import Edition, Game, ProblemReport, RuleSection, Ruling, Topic


@admin.register(Game)
class GameAdmin(RevisedAdmin):
    list_display = ["name", "slug", "current_edition"]
    fields = ["name", "slug", "publisher", "description", "offers_play", "current_edition"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        # The current edition changes by adoption, on the release-day page.
        return ["current_edition", "slug"] if obj else ["current_edition"]

    def view_on_site(self, game: Game) -> str:
        return game.get_absolute_url()


@admin.register(Edition)
class EditionAdmin(RevisedAdmin):
    list_display = ["__str__", "title", "released", "staged"]
    list_filter = ["game"]
    view_on_site = False

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["game", "name"] if obj else []

    def why_kept(self, request: HttpRequest, obj: Edition) -> str | None:
        if not obj.staged:
            return "It has been adopted."
        return "A ruling cites one of its rules." if Ruling.objects.filter(rules__edition=obj).exists() else None

    def save_model(self, request: HttpRequest, obj: Edition, form: Any, change: bool) -> None:
        is_first = obj.game.current_edition is None
        obj.staged &= not is_first
        obj.save()
        if is_first:
            obj.game.current_edition = obj
            obj.game.save()


@admin.register(RuleSection)
class RuleAdmin(RevisedAdmin):
    list_display = ["number", "edition", "opening"]
    list_filter = ["edition"]
    search_fields = ["^number", "summary", "text"]
    fixed_fields = ("edition",)
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).select_related("edition__game")

    @admin.display(description="text")
    def opening(self, section: RuleSection) -> str:
        return section.wording[:160]

    def why_kept(self, request: HttpRequest, obj: RuleSection) -> str | None:
        return "A ruling cites it." if obj.rulings.exists() else None

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        queryset = self.scoped_to_game(request, queryset, "edition__game")
        if search_term[:1].isdigit() and " " not in search_term.strip():
            found = queryset.filter(number__startswith=search_term.strip())
        else:
            found, _ = super().get_search_results(request, queryset, search_term)
        if "field_name" in request.GET:  # Autocomplete offers the newest edition's rules first.
            found = found.order_by("edition__staged", F("edition__position").desc(), "sort_key")
        return found, False


@admin.register(Topic)
class TopicAdmin(RevisedAdmin):
    list_display = ["name", "game"]
    list_filter = ["game"]
    search_fields = ["name"]
    prepopulated_fields = {"slug": ["name"]}
    fixed_fields = ("game",)
    view_on_site = False

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return []  # Its game is fixed instead.

    def why_kept(self, request: HttpRequest, obj: Topic) -> str | None:
        return "A ruling is filed under it." if obj.rulings.exists() else None

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        return super().get_search_results(request, self.scoped_to_game(request, queryset), search_term)


@admin.register(ProblemReport)
class ReportAdmin(admin.ModelAdmin[ProblemReport]):
    list_display = ["__str__", "about", "at", "resolved"]
    list_editable = ["resolved"]
    list_filter = ["resolved"]
    list_select_related = ["ruling"]
    fields = ["about", "message", "contact", "at", "resolved"]
    readonly_fields = ["about", "message", "contact", "at"]

    @admin.display(description="ruling")
    def about(self, report: ProblemReport) -> str:
        return format_html(
            '<a href="{}">{}</a>', reverse("admin:rulings_ruling_change", args=[report.ruling_id]), report.ruling
        )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
