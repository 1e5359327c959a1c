from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rulings.files.reading import read_bytes
from rulings.importers import rulings
from rulings.management.importing import ImportCommand
from rulings.work.report import Report


class Command(ImportCommand):
    help = "Imports rulings from CSV, XLSX, or a folder that export_rulings wrote."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite", action="store_true", help="In a conflict with later work, take the file's side."
        )

    def change(self, **options: Any) -> Report:
        path = options["file"]
        entries, notes = rulings.folder_entries(path) if path.is_dir() else rulings.sheet_entries(read_bytes(path))
        return rulings.import_rulings(
            entries, notes, options["dry_run"], progress=self.progress, overwrite=options["overwrite"]
        )
