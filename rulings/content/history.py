"""Each edit of a record keeps a whole copy, to compare with and to go back to."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Model
from django.utils import timezone

from rulings.content import copies, journal, store
from rulings.content.copies import Content
from rulings.files.ruling_file import Citation, RulingFile
from rulings.models import Card, Change, Revision, Ruling, Status

_NEWS = {Status.PUBLISHED.value: "Published", Status.SUPERSEDED.value: "Superseded"}
_BETWEEN_ITEMS = {"examples": "\n\n", "rulings": "\n", "also_asked": "\n"}


def content_of(record: Model) -> Content:
    return copies.take(record)


def record(
    item: Any, author: Any = None, reason: str = "", news: str | None = "Revised", was: Content | None = None
) -> bool:
    """Keep a revision, unless nothing has changed. `news` is a public ruling's line on /changes/, if any.

    `was` is the content before this edit. It is kept too if no revision has it, as after a bulk load.
    """
    content, last = content_of(item), item.revisions.first()
    if content == (was or (last and last.content)):
        return False
    if was and not (last and last.content == was):
        last = _add(item, last, was, None, "As it was before the next edit")
    newest = _add(item, last, content, author, reason)
    updates: dict[str, Any] = {}
    if isinstance(item, Ruling | Card):
        item.revision = updates["revision"] = newest.number
    if isinstance(item, Ruling):
        item.updated_at = updates["updated_at"] = timezone.now()
        if item.is_superseded:  # It is history now, and nobody need read it again.
            item.reviews.update(is_open=False)
        if item.status != Status.DRAFT:
            item.published_at = updates["published_at"] = item.published_at or item.updated_at
            what = news if last and last.content["status"] == item.status else _NEWS[item.status]
            if what and (not last or _as_shown(last.content) != _as_shown(content)):
                Change.objects.create(ruling=item, what=what)
    item._meta.model.objects.filter(pk=item.pk).update(**updates)
    return True


def _as_shown(content: Content) -> Content:
    return {key: value for key, value in content.items() if key != "also_asked"}


def _add(item: Any, last: Revision | None, content: Content, author: Any, reason: str) -> Any:
    number = (last.number if last else 0) + 1
    return item.revisions.create(number=number, content=content, author=author, reason=reason[:200])


def record_new(ids: Iterable[int], author: Any, reason: str) -> None:
    """`record` for many rulings that have no revision yet, in a few queries a chunk."""
    for chunk in journal.chunks(ids, 200):
        rulings = Ruling.objects.filter(pk__in=chunk)
        loaded = sorted(rulings.in_full(), key=lambda each: each.pk)
        Revision.objects.bulk_create(
            Revision(ruling=each, number=1, content=copies.of_file(store.as_file(each)), author=author, reason=reason)
            for each in loaded
        )
        Change.objects.bulk_create(
            Change(ruling=each, what=_NEWS[each.status]) for each in loaded if each.status in _NEWS
        )
        rulings.update(revision=1)
        rulings.public().filter(published_at=None).update(published_at=timezone.now())


def revert(revision: Revision, author: Any) -> None:
    item = revision.record
    was = content_of(item)
    copies.put_back(item, revision.content)
    record(item, author, f"Reverted to revision {revision.number}", was=was)


def _place(field: tuple[str, Any]) -> tuple[int, str]:
    """PostgreSQL does not keep the order of a JSON object's keys."""
    order = ["name", *RulingFile.model_fields]
    return (order.index(field[0]) if field[0] in order else len(order)), field[0]


def as_texts(content: Content, prefix: str = "") -> dict[str, str]:
    """A revision as labelled texts, to compare field by field."""
    texts: dict[str, str] = {}
    for key, value in sorted(content.items(), key=_place):
        label = f"{prefix}{key or 'first'}".replace("_", " ")
        if isinstance(value, dict):
            texts |= as_texts(value, f"{label}: ")
        elif key == "rules":
            texts[label] = "; ".join(str(Citation(**item)) if isinstance(item, dict) else item for item in value)
        elif isinstance(value, list):
            texts[label] = _BETWEEN_ITEMS.get(key, "; ").join(map(_text, value))
        else:
            texts[label] = _text(value)
    return texts


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " ".join(map(_text, value)).strip()
    return "" if value is None else str(value)


def differences(old: Content, new: Content) -> list[tuple[str, str, str]]:
    return text_differences(as_texts(old), as_texts(new))


def text_differences(before: dict[str, str], after: dict[str, str]) -> list[tuple[str, str, str]]:
    pairs = [(label, before.get(label, ""), after.get(label, "")) for label in before | after]
    return [(label, was, now) for label, was, now in pairs if was != now]
