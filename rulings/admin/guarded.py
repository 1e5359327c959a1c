"""Screens for records that keep no history: a save made since the form was opened is never lost unseen."""

import hashlib
import json
from contextlib import suppress
from typing import Any

from django import forms
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from rulings.admin.common import ContentAdmin


class GuardedForm(forms.ModelForm[Any]):
    """Carries a digest of each value as it was opened. If one differs now, the form comes back, whole, to say so."""

    opened_as = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored = self.stored_texts() if self.instance.pk else {}
        self.digests = {label: hashlib.sha256(text.encode()).hexdigest()[:12] for label, text in self.stored.items()}
        self.initial["opened_as"] = json.dumps(self.digests)

    def stored_texts(self) -> dict[str, str]:
        fields = [field for field in self.instance._meta.fields if field.name in self.fields]
        return {str(field.verbose_name): field.value_to_string(self.instance) for field in fields}

    def clean(self) -> Any:
        opened = self.digests
        with suppress(ValueError, TypeError, RecursionError):
            opened = opened | json.loads(self.cleaned_data.get("opened_as", ""))
        if theirs := {label: text for label, text in self.stored.items() if opened[label] != self.digests[label]}:
            self.add_error(None, mark_safe(render_to_string("admin/plain_clash.html", {"theirs": theirs})))
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["opened_as"] = self.initial["opened_as"]
        return super().clean()


class GuardedAdmin(ContentAdmin):
    form = GuardedForm
    # Shown, but never changed. Unlike a read-only field, it stays in the form, so Django still checks uniqueness.
    fixed_fields: tuple[str, ...] = ()

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        fields = [name for name in super().get_fields(request, obj) if name != "opened_as"]
        return [*fields, "opened_as"] if not obj or self.has_change_permission(request, obj) else fields

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        for name in form.base_fields.keys() & self.fixed_fields if obj else ():
            form.base_fields[name].disabled = True
        return form
