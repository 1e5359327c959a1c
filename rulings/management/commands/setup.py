import gc
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command
from filelock import FileLock

from rulings.content import journal
from rulings.importers import bundle, recompiling
from rulings.management.base import SiteCommand
from rulings.models import Ruling
from rulings.search import embedding
from rulings.verdicts import replaying


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Little of what is made here is garbage, and looking for it as often as usual takes a seventh of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class Command(SiteCommand):
    help = "Migrates, loads the bundled content, indexes and replays. Safe to repeat; never overwrites an edit."
    needs_setup = False
    model_is_coming = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        model = parser.add_mutually_exclusive_group()
        model.add_argument("--model", type=Path, metavar="FOLDER", help="Take the search model from this folder.")
        model.add_argument("--no-model", action="store_true", help="Do not fetch the search model.")

    def run(self, **options: Any) -> None:
        had_model = embedding.is_installed()
        self._install_model(options["model"], options["no_model"])  # Outside the lock, since a download can hang.
        with FileLock(settings.DATA_DIR / "setup.lock"), _collecting_seldom():
            call_command("migrate", verbosity=0, interactive=False)
            bundle.create_groups()
            loader = bundle.Loader(settings.BUNDLED_CONTENT)
            loader.load()
            if journal.state().engine != replaying.engine_digest() and (count := recompiling.recompile_imports()):
                loader.tally["imported cards compiled anew"] = count
            self.catch_up()
            if embedding.is_installed() and not had_model:
                with journal.editing() as pending:
                    pending.changed = True  # A running server has kept what it found without the model.
        counts = {"rulings": Ruling.objects.count(), "failing": Ruling.objects.failing().count()}
        changes = ", ".join(f"{count} {what}" for what, count in (+loader.tally).items()) or "no change"
        lines = [f"Bundled content: {changes}.", *(f"Left out {reason}" for reason in loader.skipped)]
        lines.append(f"{counts['rulings']} rulings, {counts['failing']} failing. Data is in {settings.DATA_DIR}.")
        if not embedding.is_installed():
            why = "Until the search model arrives," if self.model_is_coming else "There is no search model, so"
            lines.append(f"{why} search runs on Whoosh's keywords alone.")
        if not get_user_model().objects.filter(is_staff=True).exists():
            program = f"{sys.executable} manage.py" if sys.argv[0].endswith("manage.py") else "reprise"
            lines.append(f"No manager exists yet. Create one with: {program} createsuperuser")
        self.report({**counts, "bundled": +loader.tally, "search_model": embedding.is_installed()}, lines)

    def _install_model(self, folder: Path | None, skip: bool) -> None:
        if skip or (embedding.is_installed() and not folder):
            return
        if not embedding.can_run():
            self.say("ONNX Runtime is not installed, so the search model cannot be used.")
            return
        self.say(f"Getting the search model from {folder or embedding.REPOSITORY}.")
        try:
            with FileLock(settings.DATA_DIR / "model.lock"):
                embedding.install(folder)
        except Exception as error:  # The hub, ONNX Runtime and the tokenizer each have their own.
            reason = str(error).partition("\n")[0]
            if folder:
                raise CommandError(f"{folder} must hold {' and '.join(embedding.FILES)}: {reason}") from None
            self.say(f"The search model could not be fetched: {reason}")
