"""Rulings out, in the forms that `import_rulings` reads back."""

from pathlib import Path

from rulings.content import store
from rulings.files import export_marks, ruling_sheet, sheets, workbooks
from rulings.files.ruling_file import RulingFile, write_ruling
from rulings.models.rulings import RulingQuerySet

WRITERS = {"csv": sheets.write_csv, "xlsx": workbooks.write_xlsx}


def files_of(rulings: RulingQuerySet) -> list[RulingFile]:
    files = [store.as_file(ruling) for ruling in rulings.order_by("game__slug", "slug").in_full().iterator(200)]
    for file in files:
        file.exported_as = export_marks.written(file)
    return files


def as_sheet(files: list[RulingFile], kind: str) -> bytes:
    return WRITERS[kind]([list(ruling_sheet.COLUMNS), *map(ruling_sheet.as_row, files)])


def write_folder(files: list[RulingFile], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        path = folder / file.game / "rulings" / f"{file.slug}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(write_ruling(file), "utf-8", newline="\n")
