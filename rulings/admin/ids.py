"""The ids of records in a form that comes back: they may be malformed, or out of date."""

import re
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict

UNSEEN = "unseen"  # In place of `opened_as`, for a row that the form did not have.


def is_id(text: str) -> bool:
    """Whether every database can compare it with a primary key."""
    return text.isdecimal() and len(text) < 10


def refuse_malformed_ids(request: HttpRequest, models: list[Any]) -> None:
    """Django's widgets would pass them on to the database."""
    ties = {field.name for model in models for field in model._meta.get_fields() if field.is_relation}
    for key, texts in (*request.GET.lists(), *request.POST.lists()):
        if key.rpartition("-")[2] in ties and not all(map(is_id, filter(None, ",".join(texts).split(",")))):
            raise BadRequest(f"{key} is given by its number.")


def with_deleted_rows_as_new(data: QueryDict, prefix: str, model: Any) -> QueryDict:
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


def with_added_rows(data: QueryDict, prefix: str, stored: list[int]) -> QueryDict:
    """Someone may have added a row since the form was opened. It joins the form, to be checked with the rest."""
    sent = {data[key] for key in data if re.fullmatch(rf"{prefix}-\d+-id", key)}
    added = [pk for pk in stored if str(pk) not in sent]
    counts = {key: str(data.get(key)) for key in (f"{prefix}-INITIAL_FORMS", f"{prefix}-TOTAL_FORMS")}
    if not added or not all(map(is_id, counts.values())):
        return data
    first, widened = int(counts[f"{prefix}-INITIAL_FORMS"]), QueryDict(mutable=True)
    for key, texts in data.lists():
        row = re.fullmatch(rf"{prefix}-(\d{{1,6}})-(.+)", key)
        moved = row and int(row[1]) >= first and f"{prefix}-{int(row[1]) + len(added)}-{row[2]}"
        widened.setlist(moved or key, texts)
    for number, pk in enumerate(added, first):
        widened[f"{prefix}-{number}-id"], widened[f"{prefix}-{number}-opened_as"] = str(pk), UNSEEN
    for key, count in counts.items():
        widened[key] = str(int(count) + len(added))
    return widened
