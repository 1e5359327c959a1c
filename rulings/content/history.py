"""Each save of a ruling or a card keeps a whole copy, to compare with and to go back to."""

from collections.abc import Iterable
from typing import Any

from django.utils import timezone

from rulings.content import journal, store
from rulings.files.ruling_file import Citation, RulingFile
from rulings.models import Card, Change, Revision, Ruling, Status

Content = dict[str, Any]
_NEWS = {Status.PUBLISHED.value: "Published", Status.SUPERSEDED.value: "Superseded"}


def _content(loaded: Ruling) -> Content:
    return store.as_file(loaded).model_dump(mode="json", exclude={"published_at", "former_slugs"})


def content_of(record: Ruling | Card) -> Content:
    if isinstance(record, Ruling):
        return _content(Ruling.objects.in_full().get(pk=record.pk))
    versions = record.versions.values_list("since__name", "script", "type_line", "official_text")
    return {
        "name": record.name,
        "versions": {
            since or "": {"script": script, "type_line": type_line, "official_text": text}
            for since, script, type_line, text in versions
        },
    }


def record(item: Ruling | Card, author: Any = None, reason: str = "", news: str | None = "Revised") -> bool:
    """Keep a revision, unless nothing has changed. `news` is a public ruling's line on /changes/, if any."""
    content, last = content_of(item), item.revisions.first()
    if last and last.content == content:
        return False
    item.revision = (last.number if last else 0) + 1
    item.revisions.create(number=item.revision, content=content, author=author, reason=reason[:200])
    updates: dict[str, Any] = {"revision": item.revision}
    if isinstance(item, Ruling):
        item.updated_at = updates["updated_at"] = timezone.now()
        if item.is_superseded:  # It is history now, and nobody need read it again.
            item.reviews.update(is_open=False)
        if item.status != Status.DRAFT:
            item.published_at = updates["published_at"] = item.published_at or item.updated_at
            what = news if last and last.content["status"] == item.status else _NEWS[item.status]
            if what:
                Change.objects.create(ruling=item, what=what)
    type(item).objects.filter(pk=item.pk).update(**updates)
    return True


def record_new(ids: Iterable[int], author: Any, reason: str) -> None:
    """`record` for many rulings that have no revision yet, in a few queries a chunk."""
    for chunk in journal.chunks(ids, 200):
        rulings = Ruling.objects.filter(pk__in=chunk)
        loaded = sorted(rulings.in_full(), key=lambda each: each.pk)
        Revision.objects.bulk_create(
            Revision(ruling=each, number=1, content=_content(each), author=author, reason=reason) for each in loaded
        )
        Change.objects.bulk_create(
            Change(ruling=each, what=_NEWS[each.status]) for each in loaded if each.status in _NEWS
        )
        rulings.update(revision=1)
        rulings.public().filter(published_at=None).update(published_at=timezone.now())


def revert(revision: Revision, author: Any) -> None:
    """A ruling keeps its address, and what was published stays public."""
    content, reason = revision.content, f"Reverted to revision {revision.number}"
    if ruling := revision.ruling:
        file = RulingFile(**content)
        if file.status == "draft" and ruling.published_at:
            file.status = "published"
        store.set_successor(store.store(file, ruling.game, ruling), file.successor)
        record(ruling, author, reason)
    elif card := revision.card:
        card.name = content["name"]
        card.full_clean()
        card.save()
        kept = [
            card.versions.update_or_create(
                since=store.find_edition(card.game, since) if since else None, defaults=fields
            )[0].pk
            for since, fields in content["versions"].items()
        ]
        card.versions.exclude(pk__in=kept).delete()
        record(card, author, reason)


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
        elif isinstance(value, list):
            items = [str(Citation(**item)) if isinstance(item, dict) else item for item in value]
            texts[label] = ("\n\n" if key == "examples" else "; ").join(items)
        else:
            texts[label] = value or ""
    return texts


def differences(old: Content, new: Content) -> list[tuple[str, str, str]]:
    before, after = as_texts(old), as_texts(new)
    pairs = [(label, before.get(label, ""), after.get(label, "")) for label in before | after]
    return [(label, was, now) for label, was, now in pairs if was != now]
