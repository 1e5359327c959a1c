from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rulings.files.reading import read_bytes
from rulings.importers.rules import import_rules
from rulings.management.base import game_named
from rulings.management.importing import ImportCommand
from rulings.work.report import Report


class Command(ImportCommand):
    help = "Imports a rulebook as numbered plain text: stages a new edition, or gives one its official text."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game")
        parser.add_argument("edition")
        parser.add_argument("file", type=Path)

    def change(self, **options: Any) -> Report:
        game, data = game_named(options["game"]), read_bytes(options["file"])
        return import_rules(game, options["edition"], data, options["dry_run"], self.progress)
