from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from engine.errors import EngineError, ScriptError
from engine.library import UNSCRIPTED, CardRecord, Overlay
from engine.names import fold
from engine.script.loader import load_card
from rulings.admin.card_text import VersionForm, read_back
from rulings.admin.common import require, typed_text
from rulings.admin.ids import is_id
from rulings.admin.revised import RevisedAdmin
from rulings.admin.revised_form import RevisedForm
from rulings.content.copies import Content
from rulings.models import Card, CardVersion, Edition, Engine, Game, Origin, Ruling, Verdict
from rulings.models.rulings import RulingQuerySet
from rulings.search.cards import best_first
from rulings.verdicts import card_types, publishing
from rulings.verdicts.library import SiteLibrary
from rulings.web.card_faces import stat_lines

MOST_PREVIEWED = 40


def check_script(script: str, game: Game, name: str, is_new: bool = True) -> None:
    if not script or script == UNSCRIPTED:
        return
    if not game.ruleset:
        raise ScriptError(f"The engine does not play {game}, so its cards have no scripts.")
    scripted = load_card(script, game.ruleset.vocabulary).name
    if fold(scripted) != fold(name):
        line = next((number for number, text in enumerate(script.split("\n"), 1) if text.startswith("name")), 1)
        raise ScriptError(f'The script is for "{scripted}", but the card is "{name}".', line)
    if is_new:
        card_types.refuse_unknown(script, game)


def using(game: Game, name: str) -> RulingQuerySet:
    return Ruling.objects.played_with(Card(game=game, folded=fold(name)))


class Versions(forms.BaseInlineFormSet[CardVersion, Card, Any]):
    def clean(self) -> None:
        card = self.instance
        kept = [
            form for form in self.forms if getattr(form, "cleaned_data", None) and not form.cleaned_data.get("DELETE")
        ]
        editions = [form.cleaned_data.get("since") for form in kept]
        if len(set(editions)) < len(editions):
            raise ValidationError("Two versions start from the same edition. Work them into one, and delete the other.")
        super().clean()
        for form, edition in zip(kept, editions, strict=True) if card.game_id else ():
            if edition and edition.game_id != card.game_id:
                form.add_error("since", f"This is not an edition of {card.game}.")
            script = form.cleaned_data.get("script", "")
            try:
                check_script(script, card.game, card.name, is_new="script" in form.changed_data)
            except EngineError as error:
                form.add_error("script", str(error))


class VersionInline(admin.StackedInline[CardVersion, Card]):
    model = CardVersion
    form = VersionForm
    formset = Versions
    fields = [
        "since",
        "official_text",
        "stored_facts",
        "facts",
        "script_origin",
        "script",
        "script_outdated",
        "type_line",
    ]
    readonly_fields = ["stored_facts", "script_origin"]

    @admin.display(description="Known facts")
    def stored_facts(self, version: CardVersion) -> str:
        lines = (
            " · ".join([each.label, version.printed_type_line, *each.stats]).strip(" ·") for each in stat_lines(version)
        )
        return "\n".join(lines) or version.printed_type_line or "None yet."

    @admin.display(description="Origin")
    def script_origin(self, version: CardVersion) -> str:
        if version.origin == Origin.COMPILED:
            return "Compiled. Editing the script makes it a written one, which no import or upgrade replaces."
        return "Written." if version.origin else "No script."

    def get_extra(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> int:
        return 0 if obj and obj.versions.exists() else 1

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        formset: Any = super().get_formset(request, obj, **kwargs)
        if obj:
            since = formset.form.base_fields["since"]
            since.queryset = since.queryset.filter(game=obj.game_id)
        return formset

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return super().formfield_for_foreignkey(
            db_field, request, queryset=Edition.objects.select_related("game"), **kwargs
        )


class CardForm(RevisedForm):
    def clean_slug(self) -> str:
        """Emptied, it stays as it was."""
        return str(self.cleaned_data["slug"] or self.instance.slug)


class Standing(admin.SimpleListFilter):
    title = "engine"
    parameter_name = "engine"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [*((each.value, each.label) for each in Engine), ("review", "Script needs review")]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if self.value() == "review":
            return queryset.with_outdated_script()
        return queryset.filter(plays=self.value()) if self.value() else queryset


@admin.register(Card)
class CardAdmin(RevisedAdmin):
    form = CardForm
    change_form_template = "admin/editor_form.html"
    fields = ["game", "name", "nicknames", "slug"]
    inlines = [VersionInline]
    list_display = ["name", "game", "standing", "ruling_count"]
    list_filter = ["game", Standing]
    search_fields = ["name"]

    def get_queryset(self, request: HttpRequest) -> Any:
        cards: Any = super().get_queryset(request).select_related("game").order_by("folded")
        return cards.with_standing().annotate(uses=Count("rulings"))

    @admin.display(description="engine", ordering="plays")
    def standing(self, card: Any) -> str:
        return Engine(card.plays).label

    @admin.display(boolean=True)
    def has_script(self, card: Card) -> bool:
        return bool(card.origin)

    @admin.display(description="rulings", ordering="uses")
    def ruling_count(self, card: Any) -> int:
        return int(card.uses)

    def view_on_site(self, card: Card) -> str:
        return card.get_absolute_url()

    def why_kept(self, request: HttpRequest, obj: Card) -> str | None:
        """Deleting it would change its rulings and leave no trace in their history."""
        ruling = Ruling.objects.about([obj]).first() or Ruling.objects.played_with(obj).first()
        return f"The ruling “{ruling}” uses it." if ruling else None

    def check_reverted(self, request: HttpRequest, record: Any, before: Content | None = None) -> None:
        try:
            for version in record.versions.all():
                check_script(version.script, record.game, record.name, is_new=False)
        except EngineError as error:
            raise ValidationError(f"Its script is no longer valid. {error}") from None

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        queryset = self.scoped_to_game(request, queryset)
        return best_first(queryset, search_term) if search_term.strip() else queryset, False

    def response_change(self, request: HttpRequest, obj: Card) -> HttpResponse:
        if count := using(obj.game, obj.name).count():
            url = reverse("admin:index")
            text = 'Rulings that use this card are replayed ({}). The <a href="{}">dashboard</a> shows any that fail.'
            self.message_user(request, format_html(text, count, url), messages.INFO)
        return super().response_change(request, obj)

    def get_urls(self) -> list[Any]:
        return [
            path("try/", self.admin_site.admin_view(require_POST(self.try_script)), name="card-try"),
            path("read/", self.admin_site.admin_view(require_POST(read_back)), name="card-read"),
            *super().get_urls(),
        ]

    def try_script(self, request: HttpRequest) -> HttpResponse:
        """A script's fault, or else the rulings that it would break. Nothing is saved."""
        require(request, "rulings.view_card")
        game = get_object_or_404(Game, slug=request.POST.get("game", ""))
        name, script = request.POST.get("name", "")[:200], typed_text(request.POST.get("script", ""))
        try:
            check_script(script, game, name)
        except EngineError as error:
            return JsonResponse({"findings": [{"line": error.line, "message": error.message, "bad": True}]})
        library = SiteLibrary()
        pk = request.POST.get("card", "")
        card = game.cards.filter(pk=pk).first() if is_id(pk) else None
        old_name = card.name if card else name
        stored = library.card(game.slug, fold(old_name))
        scripts = {**(stored.scripts if stored else {}), request.POST.get("since", ""): script}
        # If the card is being renamed, its old name stops playing.
        changed = Overlay(library, game.slug, [CardRecord(old_name, {}), CardRecord(name, scripts)])
        holding = using(game, old_name).public().filter(verdict=Verdict.HOLDS)
        tried: list[Ruling] = list(holding.in_full()[:MOST_PREVIEWED])
        faults = {each: publishing.first_fault(each, [e.text for e in each.examples.all()], changed) for each in tried}
        findings = [
            {"message": f"Would break “{each}”: {fault}", "bad": True} for each, fault in faults.items() if fault
        ]
        summary = f"The script is valid. It would break {len(findings)} of the {len(tried)} rulings tried"
        return JsonResponse({"findings": [{"message": f"{summary} ({holding.count()} use it)."}, *findings]})
