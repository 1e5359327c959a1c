"""A backup is a zip of JSON rows, so that it restores into SQLite or PostgreSQL alike.

It names the migrations that its rows fit. Restoring migrates to those, loads, and migrates on, which is
how a backup opens in every later release.
"""

import json
import uuid
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from rulings.content import journal
from rulings.files.errors import FileError
from rulings.models import SiteState

FORMAT = 1
# Sessions and failed logins are left out on purpose.
APPS = ("contenttypes", "auth", "admin", "rulings")


def _models(registry: Apps) -> list[type[Model]]:
    return [model for model in registry.get_models(include_auto_created=True) if model._meta.app_label in APPS]


def back_up(path: Path) -> dict[str, int]:
    """Gives the number of rows of each table."""
    part, counts = path.with_name(f"{path.name}.part"), {}
    part.touch(mode=0o600)  # It holds the managers' password hashes.
    try:
        with journal.reading(), zipfile.ZipFile(part, "w", zipfile.ZIP_DEFLATED) as archive:
            for model in _models(apps):
                table, counts[model._meta.db_table] = model._meta.db_table, 0
                with archive.open(f"{table}.jsonl", "w", force_zip64=True) as out:
                    for row in _rows(model):
                        out.write(json.dumps(row, default=str).encode() + b"\n")
                        counts[table] += 1
            leaves = [node for node in MigrationExecutor(connection).loader.graph.leaf_nodes() if node[0] in APPS]
            archive.writestr("manifest.json", json.dumps({"format": FORMAT, "migrations": leaves, "rows": counts}))
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
    return counts


def _rows(model: type[Model]) -> Iterator[dict[str, Any]]:
    rows = model._base_manager.order_by("pk").values()
    page = list(rows[:1000])
    while page:
        yield from page
        page = list(rows.filter(pk__gt=page[-1][model._meta.pk.attname])[:1000])


def restore(path: Path) -> dict[str, int]:
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = json.loads(archive.read("manifest.json"))
            if archive.testzip():
                raise FileError(f"{path.name} is damaged.")
            _load(archive, manifest)
    except (zipfile.BadZipFile, KeyError, ValueError, TypeError, ValidationError, IntegrityError) as error:
        raise FileError(f"{path.name} is not a whole backup of this site ({error}).") from None
    call_command("migrate", verbosity=0, interactive=False)
    with journal.editing() as pending:
        pending.changed = True
        SiteState.objects.update(site=uuid.uuid4())
    return dict(manifest["rows"])


def _load(archive: zipfile.ZipFile, manifest: dict[str, Any]) -> None:
    executor = MigrationExecutor(connection)
    targets: list[Any] = [tuple(node) for node in manifest["migrations"]]
    if manifest["format"] > FORMAT or any(node not in executor.loader.graph.nodes for node in targets):
        raise FileError("This backup was made by a newer release. Upgrade, then restore it.")
    _refuse_unless_empty()
    executor.migrate(targets)
    models = _models(executor.loader.project_state(targets).apps)
    with transaction.atomic(), connection.cursor() as cursor:
        for model in models:  # Migrating may have made permissions, under other ids.
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
        for model in models:
            with archive.open(f"{model._meta.db_table}.jsonl") as lines:
                for chunk in journal.chunks(lines):
                    model._base_manager.bulk_create([model(**json.loads(line)) for line in chunk])
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _refuse_unless_empty() -> None:
    with connection.cursor() as cursor:
        for table in {"rulings_game", "auth_user"} & set(connection.introspection.table_names()):
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                raise FileError("This site already has content. Restore into an empty REPRISE_DATA_DIR or database.")
