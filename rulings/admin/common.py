"""What the desk's screens share: one writer at a time, history, and the warning on a clashing edit."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from rulings.admin.ids import is_id, refuse_malformed_ids, with_deleted_rows_as_new
from rulings.content import history, journal
from rulings.files.errors import FieldError
from rulings.search.finding import MOST_CHARACTERS
from rulings.web.listing import paged

PUBLISH = "rulings.publish_ruling"


def page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    return render(request, f"admin/{template}.html", {**admin.site.each_context(request), "title": title, **context})


def require(request: HttpRequest, permission: str) -> None:
    if not request.user.has_perm(permission):
        raise PermissionDenied


def typed_text(text: str) -> str:
    """Browsers send CRLF."""
    return text.replace("\r\n", "\n").strip()


class TextArea(forms.CharField):
    def to_python(self, value: Any) -> str:
        return typed_text(super().to_python(value) or "")


def _lock_for(request: HttpRequest) -> AbstractContextManager[object]:
    return journal.editing() if request.method == "POST" else nullcontext()


class ContentAdmin(admin.ModelAdmin[Any]):
    """A save validates and writes under one lock, so that no other edit comes between the two."""

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        refuse_malformed_ids(request, [self.model, *(inline.model for inline in self.inlines)])
        with _lock_for(request):
            return super().changeform_view(request, *args, **kwargs)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        with _lock_for(request):
            return super().delete_view(request, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        with _lock_for(request):
            return super().changelist_view(request, *args, **kwargs)

    def get_formset_kwargs(self, request: HttpRequest, obj: Any, inline: Any, prefix: str) -> dict[str, Any]:
        kwargs = super().get_formset_kwargs(request, obj, inline, prefix)
        if "data" in kwargs:
            kwargs["data"] = with_deleted_rows_as_new(kwargs["data"], prefix, inline.model)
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


class RevisedForm(forms.ModelForm[Any]):
    """Carries the revision that was opened. If another has been saved since, the form comes back, whole, to say so."""

    opened_revision = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["opened_revision"] = self.instance.revision

    def clean(self) -> Any:
        opened, record = self.cleaned_data.get("opened_revision"), self.instance
        if record.pk and opened is not None and opened != record.revision:
            newest, seen = record.revisions.first(), record.revisions.filter(number=opened).first()
            changes = history.differences(seen.content if seen else {}, newest.content)
            self.add_error(
                None, mark_safe(render_to_string("admin/clash.html", {"newest": newest, "changes": changes}))
            )
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["opened_revision"] = record.revision
        return super().clean()


class RevisedAdmin(ContentAdmin):
    """For rulings and cards: every save is a revision, which the History page compares and restores."""

    save_on_top = True

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if change and not obj.revision:  # An import adds cards without one.
            history.record(type(obj).objects.get(pk=obj.pk), reason="As imported")
        super().save_model(request, obj, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        self.save_parts(form)
        history.record(form.instance, request.user, "Edited" if change else "Created")

    def save_parts(self, form: Any) -> None:
        pass

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        record: Any = self.get_object(request, unquote(object_id))
        if record is None or not self.has_view_or_change_permission(request, record):
            raise PermissionDenied
        can_revert = self.has_change_permission(request, record)
        if request.method == "POST":
            if not can_revert:
                raise PermissionDenied
            self._revert(request, record)
            return redirect(request.path)
        revisions = paged(request, record.revisions.select_related("author"), 20)
        before = record.revisions.filter(number__in=[each.number - 1 for each in revisions])
        contents = {each.number + 1: each.content for each in before}
        rows = [(each, history.differences(contents.get(each.number, {}), each.content)) for each in revisions]
        context = {"record": record, "opts": self.opts, "page": revisions, "rows": rows, "can_revert": can_revert}
        return page(request, "history", f"History: {record}", **context)

    def _revert(self, request: HttpRequest, record: Any) -> None:
        number = request.POST.get("revision", "")
        revision = get_object_or_404(record.revisions, number=int(number) if is_id(number) else 0)
        try:
            with journal.editing():
                history.revert(revision, request.user)
                self.check_reverted(request, type(record).objects.get(pk=record.pk))
        except FieldError as error:
            self.message_user(request, f"Revision {number} cannot be restored. {error}", messages.ERROR)
        except ValidationError as error:
            self.message_user(request, f"Revision {number} cannot be restored. {error.messages[0]}", messages.ERROR)
        else:
            self.message_user(request, f"Revision {number} is restored, as a new revision.")

    def check_reverted(self, request: HttpRequest, record: Model) -> None:
        """Raise `ValidationError` to undo a revert."""
