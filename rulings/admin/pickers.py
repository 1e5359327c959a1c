from typing import Any

from django.contrib.admin.views.autocomplete import AutocompleteJsonView

from rulings.models import Ruling


class Picker(AutocompleteJsonView):
    """The admin's autocomplete, marking the rulings that are drafts or superseded."""

    def serialize_result(self, obj: Any, to_field_name: str) -> dict[str, str]:
        result = super().serialize_result(obj, to_field_name)
        return {**result, "text": obj.label} if isinstance(obj, Ruling) else result
