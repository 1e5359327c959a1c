"""A whole copy of any record that people edit, as JSON: taking one, and putting it back."""

import json
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Field, Model

from rulings.content import store
from rulings.files.errors import FieldError
from rulings.files.ruling_file import RulingFile
from rulings.models import Card, CardVersion, Reprise, RuleSection, Ruling, Status

Content = dict[str, Any]

# Derived, set only by an import or an adoption, or secret.
_NOT_COPIED = {"folded", "revision", "sort_key", "previous_text", "staged", "password", "last_login", "date_joined"}
_NOT_COPIED |= {"origin", "engine", "other_names", "outdated_wordings"}


def of_file(file: RulingFile) -> Content:
    unused = () if file.also_asked else ("also_asked",)  # So a copy kept by release 0.1 still equals its ruling.
    return file.model_dump(mode="json", exclude={"published_at", "former_slugs", "exported_as", *unused})


def take(record: Model) -> Content:
    if isinstance(record, Ruling):
        return of_file(store.as_file(Ruling.objects.in_full().get(pk=record.pk)))
    content = _values(record)
    if isinstance(record, Card):
        versions = CardVersion.objects.filter(card=record).select_related("since")
        content["versions"] = {each.since.name if each.since else "": _values(each) for each in versions}
    elif isinstance(record, Reprise):
        content["rulings"] = [list(item) for item in record.items.values_list("position", "ruling__slug")]
    for tie in record._meta.many_to_many:
        content[tie.name] = sorted(map(_name, getattr(record, tie.name).select_related()))
    return content


def put_back(record: Any, content: Content) -> None:
    """Raises `FieldError` or `ValidationError` if the copy no longer fits. Call it in `editing()`."""
    if isinstance(record, Ruling):
        _put_back_ruling(record, RulingFile(**content))
        return
    _set_values(record, content)
    record.full_clean()
    record.save()
    if isinstance(record, Card):
        _put_back_versions(record, content["versions"])
    elif isinstance(record, Reprise):
        _put_back_items(record, content["rulings"])
    for tie in record._meta.many_to_many:
        tied = [each for each in tie.related_model.objects.select_related() if _name(each) in content[tie.name]]
        getattr(record, tie.name).set(tied)


def _name(tied: Any) -> str:
    """Of a group or a permission."""
    return " ".join(tied.natural_key())


def _fields(record: Model) -> list["Field[Any, Any]"]:
    left_out = _NOT_COPIED | ({"position"} if isinstance(record, RuleSection) else set())
    return [each for each in record._meta.fields if not (each.primary_key or each.is_relation or each.name in left_out)]


def _values(record: Model) -> Content:
    values = {field.name: field.value_from_object(record) for field in _fields(record)}
    return dict(json.loads(json.dumps(values, cls=DjangoJSONEncoder)))


def _set_values(record: Model, content: Content) -> None:
    for field in _fields(record):
        if field.name in content:  # A copy may be older than the field.
            setattr(record, field.name, field.to_python(content[field.name]))


def _put_back_ruling(ruling: Ruling, file: RulingFile) -> None:
    """It keeps its address, and is neither published nor withdrawn."""
    if ruling.status == Status.DRAFT:
        file.status, file.successor, file.superseded_in = "draft", "", ""
    elif file.status == "draft":
        file.status = "published"
    store.set_successor(store.store(file, ruling.game, ruling), file.successor)


def _put_back_versions(card: Card, versions: dict[str, Content]) -> None:
    spare = {each.since: each for each in card.versions.all()}
    for name, content in versions.items():
        since = store.find_edition(card.game, name) if name else None
        version = spare.pop(since, None) or CardVersion(card=card, since=since)
        _set_values(version, content)
        version.save()
    for version in spare.values():
        version.delete()


def _put_back_items(reprise: Reprise, items: list[tuple[int | None, str]]) -> None:
    reprise.items.all().delete()
    for position, slug in items:
        ruling = store.find_ruling(reprise.game, slug)
        if not ruling:
            raise FieldError("rulings", f'"{slug}" has been deleted.')
        reprise.items.create(ruling=ruling, position=position)
