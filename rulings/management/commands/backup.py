from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rulings.archives import backups
from rulings.management.base import SiteCommand


class Command(SiteCommand):
    help = "Writes all content, history and accounts to one file. Safe while the site is in use."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def run(self, **options: Any) -> None:
        rows = backups.back_up(options["file"])
        self.report({"rows": rows}, [f"Backed up {rows['rulings_ruling']} rulings to {options['file']}."])
