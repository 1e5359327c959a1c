"""What the desk's screens share: one writer at a time, and a reason for each refusal to delete."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.actions import delete_selected
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rulings.admin.ids import is_id, refuse_malformed_ids, with_added_rows, with_deleted_rows_as_new
from rulings.content import journal
from rulings.search.finding import MOST_CHARACTERS

PUBLISH = "rulings.publish_ruling"


def page(request: HttpRequest, template: str, title: str, status: int = 200, **context: Any) -> HttpResponse:
    context = {**admin.site.each_context(request), "title": title, **context}
    return render(request, f"admin/{template}.html", context, status=status)


def require(request: HttpRequest, permission: str) -> None:
    if not request.user.has_perm(permission):
        raise PermissionDenied


def typed_text(text: str) -> str:
    """Browsers send CRLF."""
    return text.replace("\r\n", "\n").strip()


class TextArea(forms.CharField):
    def to_python(self, value: Any) -> str:
        return typed_text(super().to_python(value) or "")


def lock_for(request: HttpRequest) -> AbstractContextManager[object]:
    return journal.editing() if request.method == "POST" else nullcontext()


class ContentAdmin(admin.ModelAdmin[Any]):
    """No other edit comes between the reads that fill a form, or between validating a save and writing it."""

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        refuse_malformed_ids(request, [self.model, *(inline.model for inline in self.inlines)])
        with journal.editing() if request.method == "POST" else journal.reading():
            return super().changeform_view(request, *args, **kwargs)

    def why_kept(self, request: HttpRequest, obj: Any) -> str | None:
        """Why this record may not be deleted, if so."""
        return None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and self.why_kept(request, obj))

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        with lock_for(request):
            record = self.get_object(request, unquote(object_id))
            refusal = self._refuse_to_delete(request, [record] if record else [])
            return refusal or super().delete_view(request, object_id, extra_context)

    def get_actions(self, request: HttpRequest) -> Any:
        def delete(_: Any, request: HttpRequest, records: Any) -> Any:
            return self._refuse_to_delete(request, records) or delete_selected(self, request, records)

        actions: Any = super().get_actions(request)
        if "delete_selected" in actions:
            actions["delete_selected"] = (delete, *actions["delete_selected"][1:])
        return actions

    def _refuse_to_delete(self, request: HttpRequest, records: Any) -> HttpResponse | None:
        """Django would blame the person's permissions, whatever the reason."""
        if not self.has_delete_permission(request):
            raise PermissionDenied
        kept = [(record, reason) for record in records if (reason := self.why_kept(request, record))]
        return page(request, "not_deleted", "Nothing was deleted", 403, kept=kept, opts=self.opts) if kept else None

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        with lock_for(request):
            return super().changelist_view(request, *args, **kwargs)

    def get_formset_kwargs(self, request: HttpRequest, obj: Any, inline: Any, prefix: str) -> dict[str, Any]:
        kwargs = super().get_formset_kwargs(request, obj, inline, prefix)
        if "data" in kwargs:
            data = with_deleted_rows_as_new(kwargs["data"], prefix, inline.model)
            rows = inline.model.objects.filter(**{str(self.opts.model_name): obj}) if obj.pk else []
            kwargs["data"] = with_added_rows(data, prefix, [row.pk for row in rows])
        return kwargs

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        # Each word adds a condition, and SQLite takes only a thousand.
        return super().get_search_results(request, queryset, search_term[:MOST_CHARACTERS])

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """A record never moves to another game."""
        fixed = [name for name in ("game",) if obj and hasattr(obj, name)]
        return [*super().get_readonly_fields(request, obj), *fixed]

    def scoped_to_game(self, request: HttpRequest, records: Any, path: str = "game") -> Any:
        """Autocomplete offers only the game of the form that asks."""
        game = request.GET.get("for_game", "")
        return records.filter(**{path: game}) if is_id(game) else records
