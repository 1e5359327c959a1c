from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q, URLField
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils.html import format_html_join
from django.views.decorators.http import require_POST

from engine.names import fold
from rulings.admin import review_queue
from rulings.admin.common import PUBLISH, page
from rulings.admin.revised import RevisedAdmin
from rulings.admin.ruling_form import RulingForm
from rulings.archives import exporting
from rulings.content import store
from rulings.content.copies import Content
from rulings.files.errors import FieldError, FileError
from rulings.files.ruling_file import RulingFile
from rulings.models import Card, Edition, Game, Ruling, Status
from rulings.release import reviews
from rulings.templatetags.reprise import badge
from rulings.text.prose import Prose
from rulings.verdicts import publishing, ties
from rulings.verdicts.library import SiteLibrary
from rulings.web import ruling_page


class NeedsAttention(admin.SimpleListFilter):
    title = "attention"
    parameter_name = "attention"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("failing", "Published and failing"), ("review", "Awaiting review")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if self.value() == "review":
            return queryset.filter(reviews__is_open=True).distinct()
        return queryset.failing() if self.value() == "failing" else queryset


@admin.register(Ruling)
class RulingAdmin(RevisedAdmin):
    form = RulingForm
    change_form_template = "admin/ruling_form.html"
    list_display = ["question", "game", "status", "replayed", "updated_at"]
    list_filter = [NeedsAttention, "game", "status", "verdict"]
    list_select_related = ["game"]
    ordering = ["-updated_at"]
    search_fields = ["question", "answer", "slug"]
    autocomplete_fields = ["cards", "mentions", "rules", "topics", "successor"]
    formfield_overrides = {URLField: {"assume_scheme": "https"}}
    action_form = review_queue.SeenActionForm
    actions = ["still_correct", "withdraw", "export_csv", "export_xlsx"]
    fieldsets = [
        (None, {"fields": ["game", "question", "answer", "explanation", "example_texts"]}),
        ("Filed under", {"fields": ["cards", "mentions", "rules", "topics", "edition", "also_asked"]}),
        ("Source", {"fields": ["source_title", "source_url", "source_date", "authority"]}),
        ("Publishing", {"fields": ["status", "without_example", "slug", "successor", "superseded_in"]}),
    ]

    @admin.display(description="verdict", ordering="verdict")
    def replayed(self, ruling: Ruling) -> str:
        return "Replaying…" if ruling.replay_due else badge(ruling.verdict)

    @admin.display(description="Examples")
    def example_list(self, ruling: Ruling) -> str:
        return format_html_join("", "<pre>{}</pre>", ([example.text] for example in ruling.examples.all()))

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        if not obj or self.has_change_permission(request, obj):
            return self.fieldsets
        return [
            (
                None,
                {"fields": ["game", "question", "answer", "explanation", "example_list", "cards", "rules", "status"]},
            )
        ]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.may_publish = request.user.has_perm(PUBLISH)
        return form

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.related_model is Edition:
            kwargs["queryset"] = Edition.objects.select_related("game")
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        is_open_to_writers = obj is None or obj.status == Status.DRAFT
        return super().has_change_permission(request, obj) and (is_open_to_writers or request.user.has_perm(PUBLISH))

    def why_kept(self, request: HttpRequest, obj: Ruling) -> str | None:
        if obj.status != Status.DRAFT:
            return "It is public. Supersede it or, if it was a mistake, withdraw it first."
        if request.user.has_perm(PUBLISH):
            return None
        # Later revisions with no author are the site's own, such as an adoption's.
        others = obj.revisions.filter(Q(number=1) | Q(author__isnull=False)).exclude(author=request.user.pk)
        return "Someone else wrote some of it, so only a manager may delete it." if others.exists() else None

    def has_publish_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(PUBLISH)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        queryset = self.scoped_to_game(request, queryset)
        if request.GET.get("field_name") == "successor":
            queryset = queryset.public()
        found, duplicates = super().get_search_results(request, queryset, search_term)
        if fold(search_term):
            on_a_card = Ruling.objects.about(Card.objects.filter(folded__contains=fold(search_term)))
            found = queryset.filter(Q(pk__in=found.values("pk")) | Q(pk__in=on_a_card.values("pk")))
        return found, duplicates

    def view_on_site(self, ruling: Ruling) -> str:
        return (
            reverse("admin:ruling-preview", args=[ruling.pk])
            if ruling.status == Status.DRAFT
            else ruling.get_absolute_url()
        )

    def save_parts(self, form: RulingForm) -> None:
        ruling: Ruling = form.instance
        store.set_examples(ruling, form.cleaned_data["example_texts"])
        ties.settle(ruling, store.as_file(Ruling.objects.in_full().get(pk=ruling.pk)), form.before, SiteLibrary())

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        for warning in form.warnings:
            self.message_user(request, warning, messages.WARNING)

    def check_reverted(self, request: HttpRequest, record: Any, before: Content | None = None) -> None:
        texts = [example.text for example in record.examples.all()]
        for refusal in publishing.refusals(record, texts, RulingFile(**before) if before else None, SiteLibrary()):
            raise ValidationError(refusal.message)

    @admin.action(description="Withdraw, as published by mistake", permissions=["publish"])
    def withdraw(self, request: HttpRequest, queryset: Any) -> HttpResponse | None:
        # Those with a successor go first, so that it is free to follow.
        rulings = sorted(queryset.public(), key=lambda each: not each.successor_id)
        if not rulings:
            self.message_user(request, "None of these is public.", messages.WARNING)
        elif "confirm" not in request.POST:
            return page(request, "withdraw", "Withdraw from the site?", rulings=rulings)
        for ruling in rulings:
            try:
                publishing.withdraw(ruling, request.user)
                self.message_user(request, f"“{ruling}” is withdrawn, and is a draft again.")
            except FieldError as error:
                self.message_user(request, f"“{ruling}” stays public. {error.message}", messages.ERROR)
        return None

    @admin.action(description="Mark as reviewed and still correct", permissions=["publish"])
    def still_correct(self, request: HttpRequest, queryset: Any) -> None:
        review_queue.report_review(request, *reviews.confirm(queryset, request.user, review_queue.seen(request)))

    @admin.action(description="Export as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, queryset: Any) -> HttpResponse | None:
        return self._export(request, queryset, "csv", "text/csv")

    @admin.action(description="Export as XLSX", permissions=["view"])
    def export_xlsx(self, request: HttpRequest, queryset: Any) -> HttpResponse | None:
        return self._export(
            request, queryset, "xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
        )

    def _export(self, request: HttpRequest, rulings: Any, kind: str, content_type: str) -> HttpResponse | None:
        try:
            content = exporting.as_sheet(exporting.files_of(rulings), kind)
        except FileError as error:
            self.message_user(request, str(error), messages.ERROR)
            return None
        return HttpResponse(
            content, content_type, headers={"Content-Disposition": f'attachment; filename="rulings.{kind}"'}
        )

    def get_urls(self) -> list[Any]:
        view = self.admin_site.admin_view
        return [
            path("<int:pk>/preview/", view(self.preview), name="ruling-preview"),
            path("render/", view(require_POST(self.render_prose)), name="ruling-render"),
            *super().get_urls(),
        ]

    def preview(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return ruling_page.show(request, get_object_or_404(Ruling.objects.in_full(), pk=pk))

    def render_prose(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_module_perms("rulings"):
            raise PermissionDenied
        game = get_object_or_404(Game, slug=request.POST.get("game", ""))
        text = request.POST.get("text", "")[: Ruling._meta.get_field("explanation").max_length]
        edition = request.POST.get("edition") or (game.current_edition.name if game.current_edition else None)
        return JsonResponse({"html": Prose(game, [text]).html(text, edition)})
