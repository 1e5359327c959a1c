"""What the desk's screens share: one writer at a time, history, and the warning on a clashing edit."""

import re
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from rulings import history, journal
from rulings.files.errors import FieldError
from rulings.search.finding import MOST_CHARACTERS
from rulings.views.common import paged

PUBLISH = "rulings.publish_ruling"


def page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    return render(request, f"admin/{template}.html", {**admin.site.each_context(request), "title": title, **context})


def require(request: HttpRequest, permission: str) -> None:
    if not request.user.has_perm(permission):
        raise PermissionDenied


def typed_text(text: str) -> str:
    """Browsers send CRLF."""
    return text.replace("\r\n", "\n").strip()


def is_id(text: str) -> bool:
    """Whether every database can compare it with a primary key."""
    return text.isdecimal() and len(text) < 10


class TextArea(forms.CharField):
    def to_python(self, value: Any) -> str:
        return typed_text(super().to_python(value) or "")


def _lock_for(request: HttpRequest) -> AbstractContextManager[object]:
    return journal.editing() if request.method == "POST" else nullcontext()


def _with_deleted_rows_as_new(data: QueryDict, prefix: str, model: Any) -> QueryDict:
    """Someone may have deleted a row since the form was opened. Django would refuse it for ever, with no message."""
    ids = {key.removesuffix("id"): str(data[key]) for key in data if re.fullmatch(rf"{prefix}-\d+-id", key)}
    stored = set(map(str, model.objects.filter(pk__in=filter(is_id, ids.values())).values_list("pk", flat=True)))
    if stored >= set(ids.values()) - {""}:
        return data
    renumbered = data.copy()
    for key in (key for key in data if key.startswith(tuple(ids))):
        del renumbered[key]
    for number, row in enumerate(sorted(ids, key=lambda row: ids[row] not in stored)):  # Stored rows come first.
        for key in (key for key in data if key.startswith(row) and (key != f"{row}id" or ids[row] in stored)):
            renumbered.setlist(f"{prefix}-{number}-{key.removeprefix(row)}", data.getlist(key))
    renumbered[f"{prefix}-INITIAL_FORMS"] = str(len(stored))
    return renumbered


class ContentAdmin(admin.ModelAdmin[Any]):
    """A save validates and writes under one lock, so that no other edit comes between the two."""

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        self._refuse_malformed_ids(request)
        with _lock_for(request):
            return super().changeform_view(request, *args, **kwargs)

    def _refuse_malformed_ids(self, request: HttpRequest) -> None:
        """Django's widgets pass them on to the database."""
        models: list[Any] = [self.model, *(inline.model for inline in self.inlines)]
        ties = {field.name for model in models for field in model._meta.get_fields() if field.is_relation}
        for key, texts in (*request.GET.lists(), *request.POST.lists()):
            if key.rpartition("-")[2] in ties and not all(map(is_id, filter(None, ",".join(texts).split(",")))):
                raise BadRequest(f"{key} is given by its number.")

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        with _lock_for(request):
            return super().delete_view(request, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        with _lock_for(request):
            return super().changelist_view(request, *args, **kwargs)

    def get_formset_kwargs(self, request: HttpRequest, obj: Any, inline: Any, prefix: str) -> dict[str, Any]:
        kwargs = super().get_formset_kwargs(request, obj, inline, prefix)
        if "data" in kwargs:
            kwargs["data"] = _with_deleted_rows_as_new(kwargs["data"], prefix, inline.model)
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
