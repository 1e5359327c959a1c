from argparse import ArgumentParser
from typing import Any

from rulings.management.base import SiteCommand
from rulings.work.report import Report


class ImportCommand(SiteCommand):
    """A change that is all or nothing, and can be tried first. Subclasses implement `change`."""

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        parser: ArgumentParser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.add_argument("--dry-run", action="store_true", help="Say what would change, and change nothing.")
        return parser

    def change(self, **options: Any) -> Report:
        raise NotImplementedError

    def run(self, **options: Any) -> None:
        report = self.change(**options)
        if not options["dry_run"]:
            self.catch_up()
        self.report(report.as_json(), report.lines())
