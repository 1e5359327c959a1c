from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rulings.archives import backups
from rulings.management.base import SiteCommand


class Command(SiteCommand):
    help = "Restores a backup into an empty data folder or database."
    needs_setup = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def run(self, **options: Any) -> None:
        rows = backups.restore(options["file"])
        self.catch_up()
        self.report({"rows": rows}, [f"Restored {rows['rulings_ruling']} rulings with their history."])
