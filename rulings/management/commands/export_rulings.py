from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from rulings.archives import exporting
from rulings.management.base import SiteCommand, game_named
from rulings.models import Ruling

_OTHER_FORMATS = ("json", "ods", "pdf", "tsv", "txt", "xls", "zip")


class Command(SiteCommand):
    help = "Exports every ruling, drafts included, as .csv, .xlsx or a folder of Markdown files."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path)
        parser.add_argument("--game")

    def run(self, **options: Any) -> None:
        path, kind = options["path"], options["path"].suffix.lower().removeprefix(".")
        if kind in _OTHER_FORMATS and not path.is_dir():
            raise CommandError(f"Rulings are not exported as .{kind}. Name a .csv or .xlsx file, or a folder.")
        chosen = Ruling.objects.filter(game=game_named(options["game"])) if options["game"] else Ruling.objects.all()
        files = exporting.files_of(chosen)
        if kind in exporting.WRITERS:
            path.write_bytes(exporting.as_sheet(files, kind))
        else:
            exporting.write_folder(files, path)
        self.report({"path": path, "rulings": len(files)}, [f"Wrote {len(files)} rulings to {path}."])
