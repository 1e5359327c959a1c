"""What the site's commands share: plain errors, JSON output, and progress on standard error."""

import json
import time
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from engine.names import listed
from rulings.files.errors import FieldError, FileError
from rulings.management.spreading import replaying_meanwhile
from rulings.models import Game, Verdict
from rulings.search import index
from rulings.verdicts import replaying

_TOO_FEW_TO_TELL = 25
EXIT_STATUS = {Verdict.FAILS.value: 1, Verdict.ERROR.value: 2}


class SiteCommand(BaseCommand):
    """Subclasses implement `run`."""

    needs_setup = True
    requires_system_checks: list[str] = []
    _stage, _shown_at = "", 0.0

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        parser: ArgumentParser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.add_argument("--json", action="store_true", help="Print one JSON document.")
        return parser

    def run(self, **options: Any) -> None:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        self.as_json = options["json"]
        try:
            if self.needs_setup and _has_unapplied_migrations():
                raise CommandError("The site is not set up, or was set up by an older release. Run `setup` first.")
            self.run(**options)
        except (CommandError, FileError, FieldError, OSError, DatabaseError) as error:
            message = (
                f"{error.filename}: {error.strerror}." if isinstance(error, OSError) and error.filename else str(error)
            )
            if self.as_json:
                self.stdout.write(json.dumps({"error": message}))
            raise CommandError(message, returncode=2) from None

    def report(self, data: object, lines: list[str]) -> None:
        self.stdout.write(json.dumps(data, indent=1, default=str) if self.as_json else "\n".join(lines))

    def say(self, text: str) -> None:
        self.stderr.write(text, style_func=str)

    def progress(self, what: str, done: int, total: int) -> None:
        now = time.monotonic()
        if total > _TOO_FEW_TO_TELL and (what != self._stage or now - self._shown_at >= 1):
            self._stage, self._shown_at = what, now
            self.say(f"{what}: {done:,} of {total:,}")

    def catch_up(self) -> None:
        replaying.mark_all_due_if_engine_changed()
        with replaying_meanwhile(self.progress):
            index.update(self.progress)


def _has_unapplied_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def game_named(slug: str) -> Game:
    game = Game.objects.filter(slug__iexact=slug).first()
    if not game:
        raise CommandError(
            f'There is no game "{slug}": the games are {listed(Game.objects.values_list("slug", flat=True))}.'
        )
    return game
