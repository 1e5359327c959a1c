"""All content as plain rows, each under the record that it is part of. Comparing two shows what any work did."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from django.db.models import Q

from rulings import models
from rulings.content import journal

Row = dict[str, Any]
Rows = dict[str, Row]  # By key, such as `example:12`.

# A record refers only to those before it, or to its own kind.
RECORDS: tuple[Any, ...] = (
    models.Game, models.Edition, models.RuleSection, models.Topic, models.Card, models.Ruling, models.Reprise,
    models.RuleMatch, models.Review,
)  # fmt: skip
# Each part, with the kinds of record that it may belong to.
_PARTS: dict[Any, tuple[str, ...]] = {
    models.CardVersion: ("card",),
    models.Example: ("ruling",),
    models.FormerSlug: ("ruling", "card"),
    models.RepriseItem: ("reprise",),
    **{getattr(models.Ruling, tie.name).through: ("ruling",) for tie in models.Ruling._meta.many_to_many},
}
_MODELS = {model._meta.model_name: model for model in (*RECORDS, *_PARTS)}

# What changes with nobody editing the record.
_INCIDENTAL = {
    "revision", "updated_at", "verdict", "by_edition", "replay_due", "results", "fingerprint", "reviewed_edition_id",
    "reviewed_by_id", "reviewed_at",
}  # fmt: skip
# Of these, imports and adoptions change no more.
_ONLY = {models.Game: ["current_edition_id"], models.Edition: ["game_id", "staged"]}


def model_of(key: str) -> Any:
    return _MODELS[key.partition(":")[0]]


def id_of(key: str) -> int:
    return int(key.partition(":")[2])


def key_of(record: Any) -> str:
    return f"{record._meta.model_name}:{record.pk}"


def querysets(keys: Iterable[str]) -> Iterator[Any]:
    """The stored rows with these keys, a kind at a time: records in their order, then parts."""
    ids = defaultdict(list)
    for key in keys:
        ids[model_of(key)].append(id_of(key))
    for model in _MODELS.values():
        for chunk in journal.chunks(sorted(ids[model])):
            yield model.objects.filter(pk__in=chunk).order_by("pk")


@cache
def columns(model: Any) -> list[str]:
    own = [field.attname for field in model._meta.fields if not field.primary_key and field.attname not in _INCIDENTAL]
    return _ONLY.get(model, own)


def snapshot(card_games: Iterable[int] = ()) -> dict[str, Rows]:
    """Cards are whole only for `card_games`, since first versions are most of the site and point at nothing else."""
    wanted = {models.CardVersion: Q(card__game__in=card_games) | Q(since__isnull=False)}
    records: defaultdict[str, Rows] = defaultdict(dict)
    for name, model in _MODELS.items():
        names, owners = columns(model), _PARTS.get(model, ())
        for pk, *values in model.objects.filter(wanted.get(model, Q())).order_by().values_list("pk", *names):
            key, row = f"{name}:{pk}", dict(zip(names, values, strict=True))
            owner = next((f"{kind}:{row[f'{kind}_id']}" for kind in owners if row[f"{kind}_id"]), key)
            records[owner][key] = row
    return dict(records)


def digest(rows: Rows) -> str:
    """Empty values are left out, so that a column which a later release adds changes nothing."""
    filled = {key: {name: value for name, value in row.items() if value} for key, row in rows.items()}
    return hashlib.sha256(json.dumps(filled, sort_keys=True, default=str).encode()).hexdigest()[:16]


def references(rows: Rows) -> Iterator[str]:
    """The keys of the records that these rows point at."""
    for key, row in rows.items():
        for column, kind in _pointers(model_of(key)):
            if row.get(column):
                yield f"{kind}:{row[column]}"


@cache
def _pointers(model: Any) -> list[tuple[str, str]]:
    fields = (field for field in model._meta.fields if field.related_model in RECORDS)
    return [(field.attname, field.related_model._meta.model_name) for field in fields]
