"""What players send to the rules managers."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django import forms
from django.db import transaction
from django.utils import timezone

from rulings.models import SiteState

_SAME_SENDING = timedelta(minutes=10)


class TypedText(forms.CharField):
    """A browser counts a line break as one character against `maxlength`, then sends it as two."""

    def to_python(self, value: Any) -> str | None:
        return super().to_python(value and value.replace("\r\n", "\n"))


def file_once(record: Any, fields: Iterable[str]) -> None:
    """Saves it, unless one that is alike in `fields` has just come and is still open: that is a double tap."""
    alike = {name: getattr(record, name) for name in fields}
    with transaction.atomic():
        SiteState.objects.select_for_update().first()  # Two workers may each have one of the taps.
        recent = type(record).objects.filter(resolved=False, at__gte=timezone.now() - _SAME_SENDING)
        if not recent.filter(**alike).exists():
            record.save()
