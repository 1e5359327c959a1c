from argparse import ArgumentParser
from typing import Any

from rulings.content import store
from rulings.management.base import game_named
from rulings.management.importing import ImportCommand
from rulings.release.adoption import adopt
from rulings.work.report import Report


class Command(ImportCommand):
    help = "Makes an edition current: remaps citations, replays every ruling and fills the review queue."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game")
        parser.add_argument("edition")

    def change(self, **options: Any) -> Report:
        edition = store.find_edition(game_named(options["game"]), options["edition"])
        return adopt(edition, options["dry_run"], progress=self.progress)
