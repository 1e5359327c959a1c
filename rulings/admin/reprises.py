from operator import attrgetter
from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.loader import render_to_string

from rulings.admin.revised import RevisedAdmin
from rulings.admin.revised_form import RowForm
from rulings.models import Reprise, RepriseItem, Ruling
from rulings.verdicts.replaying import fresh


class ItemInline(admin.TabularInline[RepriseItem, Reprise]):
    model = RepriseItem
    form = RowForm
    fields = ["position", "ruling"]
    autocomplete_fields = ["ruling"]
    extra = 2

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field: Any = super().formfield_for_foreignkey(db_field, request, **kwargs)
        if db_field.related_model is Ruling:
            field.label_from_instance = attrgetter("label")
        return field


@admin.register(Reprise)
class RepriseAdmin(RevisedAdmin):
    change_form_template = "admin/editor_form.html"
    list_display = ["title", "game", "date"]
    list_filter = ["game"]
    prepopulated_fields = {"slug": ["title"]}
    readonly_fields = ["export"]
    fields = ["export", "game", "title", "slug", "date", "introduction", "changed_since", "include_superseded"]
    inlines = [ItemInline]

    def view_on_site(self, reprise: Reprise) -> str:
        return reprise.get_absolute_url()

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if field and db_field.name == "introduction":
            field.widget.attrs["data-editor"] = "prose"
        return field

    @admin.display(description="Export")
    def export(self, reprise: Reprise) -> str:
        if not reprise.pk:
            return "Save the reprise first."
        if not Reprise.objects.public().filter(pk=reprise.pk).exists():
            return "It has no published ruling yet, so players cannot see it."
        rulings = fresh(reprise.contents(Ruling.objects.listed()))
        failing = [ruling for ruling in rulings if ruling.has_fault]
        return render_to_string(
            "admin/reprise_export.html", {"reprise": reprise, "count": len(rulings), "failing": failing}
        )
