from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rulings.content import store
from rulings.files.reading import read_bytes
from rulings.importers.cards import import_cards
from rulings.management.base import game_named
from rulings.management.importing import ImportCommand
from rulings.work.report import Report


class Command(ImportCommand):
    help = "Imports a card list: CSV, XLSX or JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game")
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--edition", help="Changed text applies from this edition, instead of correcting the current."
        )

    def change(self, **options: Any) -> Report:
        game = game_named(options["game"])
        edition = store.find_edition(game, options["edition"]) if options["edition"] else None
        return import_cards(game, read_bytes(options["file"]), edition, options["dry_run"], progress=self.progress)
