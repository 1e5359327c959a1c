"""A form that knows how its record was when it was opened, so that no save erases another unseen."""

import hashlib
from functools import cached_property
from typing import Any

from django import forms
from django.core import signing
from django.forms.utils import ErrorDict
from django.template.loader import render_to_string

from rulings.admin.common import typed_text
from rulings.admin.ids import UNSEEN
from rulings.content import history

RESUME = "_resume"  # Sent by static/js/unsaved.js with what was typed earlier, to be shown and not saved.

_SIGNER = signing.Signer(salt="opened_as")


class RowForm(forms.ModelForm[Any]):
    """A field that only someone else changed takes their value. One that both changed keeps yours, and says so."""

    opened_as = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_stored = self.instance.pk is not None
        self.is_resumed = RESUME in self.data
        self.opened: dict[str, Any] = {}
        self.contested: list[str] = []
        for field in self.fields.values():
            # After Back, a browser would put old text into a form that says that it was opened just now.
            field.widget.attrs["autocomplete"] = "off"

    def stored_texts(self) -> dict[str, str]:
        """The record as labelled texts, to show what someone else changed."""
        return {}

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        if field_name == "opened_as":
            return _SIGNER.sign_object(self.stored, compress=True) if self.is_stored else ""
        return super().get_initial_for_field(field, field_name)

    @cached_property
    def stored(self) -> dict[str, Any]:
        fields = {name: _digest(self.fields[name], values) for name, values in self._stored_values().items()}
        return {"fields": fields, "texts": self.stored_texts()}

    def _stored_values(self) -> dict[str, list[str]]:
        return {
            name: _as_sent(field.prepare_value(self.get_initial_for_field(field, name)))
            for name, field in self.fields.items()
            if not (field.widget.is_hidden or field.disabled)
        }

    def full_clean(self) -> None:
        if self.is_bound and self.is_stored and self["opened_as"].data:
            self._merge()
        super().full_clean()
        if self.is_resumed:
            self._errors = ErrorDict()

    def _merge(self) -> None:
        token, is_unseen = self["opened_as"].data, self["opened_as"].data == UNSEEN
        if self.is_resumed and not is_unseen:  # The warning waits for Save.
            return
        try:
            self.opened = _SIGNER.unsign_object(token)
        except signing.BadSignature:
            self.opened = {"fields": {}, "texts": {}}
        data = self.data.copy()  # type: ignore[attr-defined]
        for name, values in self._stored_values().items():
            was, theirs = self.opened["fields"].get(name), self.stored["fields"][name]
            mine = _digest(self.fields[name], _as_sent(self[name].data))
            if is_unseen or was == mine != theirs:
                data.setlist(self.add_prefix(name), values)
            elif theirs not in (was, mine):
                self.contested.append(name)
        data[self.add_prefix("opened_as")] = self["opened_as"].initial
        self.data = data

    def _post_clean(self) -> None:
        super()._post_clean()  # type: ignore[misc]
        for name in self.contested:
            self.add_error(name, "You both changed this. Theirs is shown at the top; saving again keeps yours.")


class RevisedForm(RowForm):
    """For a whole record. If it was saved since the form was opened, the form comes back to show those changes."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.was = history.content_of(self.instance) if self.is_stored else None

    def stored_texts(self) -> dict[str, str]:
        return history.as_texts(self.was or {})

    def is_valid(self) -> bool:
        return super().is_valid() and not self.is_resumed

    def clean(self) -> Any:
        if self.opened and (changes := history.text_differences(self.opened["texts"], self.stored["texts"])):
            newest = self.instance.revisions.first()
            author = newest.author if newest and newest.content == self.was else None
            self.add_error(None, render_to_string("admin/their_changes.html", {"author": author, "changes": changes}))
        return super().clean()


def _as_sent(value: Any) -> list[str]:
    """A field's value as a browser sends it."""
    values = value if isinstance(value, list) else [value]
    return [str(each) for each in values if each is not None and each is not False and each != ""]


def _digest(field: forms.Field, values: list[str]) -> str:
    texts = sorted(values) if isinstance(field, forms.ModelMultipleChoiceField) else map(typed_text, values)
    return hashlib.sha256(repr(list(texts)).encode()).hexdigest()[:12]
