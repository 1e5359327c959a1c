"""The screens of every record that people edit: a save happens once, is kept in its history, and can be reverted."""

import hashlib
from typing import Any

from django.contrib import messages
from django.contrib.admin.models import DELETION, LogEntry
from django.contrib.admin.options import get_content_type_for_model
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from rulings.admin.common import ContentAdmin, lock_for, page
from rulings.admin.ids import is_id
from rulings.admin.revised_form import RevisedForm
from rulings.content import history, journal
from rulings.content.copies import Content
from rulings.files.errors import FieldError
from rulings.models import Revision
from rulings.web.listing import paged


class RevisedAdmin(ContentAdmin):
    form = RevisedForm
    change_form_template = "admin/revised_form.html"
    save_on_top = True
    # Shown, but never changed. Unlike a read-only field, it stays in the form, so Django still checks uniqueness.
    fixed_fields: tuple[str, ...] = ()

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [name for name in super().get_fields(request, obj) if name != "opened_as"]  # The template draws it.

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change=change, **kwargs)
        for name in form.base_fields.keys() & self.fixed_fields if obj else ():
            form.base_fields[name].disabled = True
        return form

    def changeform_view(self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any) -> Any:
        with lock_for(request):
            answer = self._already_saved(request) or (object_id and self._closed(request, unquote(object_id)))
            return answer or super().changeform_view(request, object_id, *args, **kwargs)

    def _already_saved(self, request: HttpRequest) -> HttpResponse | None:
        """A second click on Save, or a reload, leads to what the first one made."""
        made = Revision.objects.filter(submission=_submission(request)).order_by("pk").last() if request.POST else None
        if not made or made.content != history.content_of(made.record):
            return None
        self.message_user(request, f"“{made.record}” is saved.", messages.SUCCESS)
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", made.record.pk)

    def _closed(self, request: HttpRequest, object_id: str) -> HttpResponse | None:
        """For a record that was deleted, or closed to this person, since they opened it: why, and what they typed."""
        if not self.has_change_permission(request):
            return None
        record: Any = self.get_object(request, object_id)
        if record and (request.method != "POST" or self.has_change_permission(request, record)):
            return None
        log = LogEntry.objects.filter(content_type=get_content_type_for_model(self.model), action_flag=DELETION)
        sent = [(name, text) for name, texts in _typed(request) for text in texts if text and name != "slug"]
        if sent and hasattr(record, "game_id"):  # A stored record's form does not send it.
            sent.append(("game", str(record.game_id)))
        context = {
            "opts": self.opts,
            "record": record,
            "deletion": log.filter(object_id=object_id).first() if is_id(object_id) else None,
            "sent": sent,
            "texts": [
                (name.replace("_", " "), text) for name, text in sent if not (is_id(text) or name.endswith("opened_as"))
            ],
            "can_add": self.has_add_permission(request),
        }
        return page(
            request, "not_saved", f"This {self.opts.verbose_name} cannot be saved", 403 if record else 404, **context
        )

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        self.save_parts(form)
        record = form.instance
        if history.record(record, request.user, "Edited" if change else "Created", was=form.was if change else None):
            Revision.objects.filter(pk=record.revisions.first().pk).update(submission=_submission(request))

    def save_parts(self, form: Any) -> None:
        pass

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        with lock_for(request):
            record: Any = self.get_object(request, unquote(object_id))
            if record is None or not self.has_view_or_change_permission(request, record):
                raise PermissionDenied
            if request.method == "POST":
                return self._revert(request, record)
        revisions = paged(request, record.revisions.select_related("author"), 20)
        before = record.revisions.filter(number__in=[each.number - 1 for each in revisions])
        contents, now = {each.number + 1: each.content for each in before}, history.content_of(record)
        can_revert = self.has_change_permission(request, record)
        rows = [
            (each, history.differences(contents.get(each.number, {}), each.content), can_revert and each.content != now)
            for each in revisions
        ]
        return page(request, "history", f"History: {record}", record=record, opts=self.opts, page=revisions, rows=rows)

    def _revert(self, request: HttpRequest, record: Any) -> HttpResponse:
        """It is tried and shown first, and again if the record changes before the person confirms."""
        if not self.has_change_permission(request, record):
            raise PermissionDenied
        number = request.POST.get("revision", "")
        revision = get_object_or_404(record.revisions, number=int(number) if is_id(number) else 0)
        before = history.content_of(record)
        seen = _hash(history.as_texts(before))
        try:
            with journal.editing(dry_run=True):
                changes = self._restore(request, revision, before)
        except (FieldError, ValidationError) as error:
            reason = error.messages[0] if isinstance(error, ValidationError) else error
            self.message_user(request, f"Revision {number} cannot be restored. {reason}", messages.ERROR)
            return redirect(request.path)
        if not changes:
            self.message_user(request, f"Reverting to revision {number} would change nothing.")
        elif request.POST.get("confirm") == seen:
            self._restore(request, revision, before)
            self.message_user(request, f"Revision {number} is restored, as a new revision.")
        else:
            context = {"record": record, "opts": self.opts, "number": number, "changes": changes, "seen": seen}
            return page(request, "revert", f"Revert to revision {number}?", **context)
        return redirect(request.path)

    def _restore(self, request: HttpRequest, revision: Revision, before: Content) -> list[tuple[str, str, str]]:
        revision = Revision.objects.get(pk=revision.pk)  # With a record of its own, which a trial may spoil.
        history.revert(revision, request.user)
        record = self.model.objects.get(pk=revision.record.pk)
        self.check_reverted(request, record, before)
        return history.differences(before, history.content_of(record))

    def check_reverted(self, request: HttpRequest, record: Any, before: Content | None = None) -> None:
        """Raise `FieldError` or `ValidationError` to refuse a revert."""


def _typed(request: HttpRequest) -> list[tuple[str, list[str]]]:
    """The fields that were sent, without the button that sent them."""
    return [(name, texts) for name, texts in request.POST.lists() if not name.startswith(("_", "csrf"))]


def _submission(request: HttpRequest) -> str:
    return _hash([request.user.pk, request.path, [each for each in _typed(request) if "password" not in each[0]]])


def _hash(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()
