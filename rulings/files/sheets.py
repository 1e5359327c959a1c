"""CSV and XLSX as people save them: any separator, any letter case, a title above the header, empty rows."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.worksheet.formula import ArrayFormula, DataTableFormula

from engine.names import fold, listed
from rulings.files.errors import FileError
from rulings.files.reading import decode

MOST_ROWS = 50_000
MOST_COLUMNS = 200
MOST_UNPACKED_BYTES = 200 * 2**20
MOST_IN_AN_XLSX_CELL = 32_767
_HEADER_WITHIN = 30
_LAST_XLSX_ROW = 2**20

# A spreadsheet runs a cell that starts so as a formula, unless an apostrophe stands before it.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NOT_FOR_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_XML_ESCAPE = re.compile("_x(?!0000|[Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")  # No database takes a NUL or a surrogate.

csv.field_size_limit(2**21)


@dataclass
class Sheet:
    """Rows by their number as a spreadsheet shows it, with cells by the column's name."""

    rows: dict[int, dict[str, str]]
    ignored: list[str]


def read_sheet(data: bytes, aliases: Mapping[str, Sequence[str]], required: Sequence[str]) -> Sheet:
    """`aliases` gives, for each column that is wanted, its other headings, the best first."""
    is_xlsx = data.startswith(b"PK\x03\x04")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise FileError("This is an old .xls file, or one with a password. Save it as .xlsx or .csv.")
    closest: dict[str, int] = {}
    for grid in _xlsx_grids(data) if is_xlsx else _csv_grids(decode(data)):
        try:
            for number, heading in enumerate(islice(grid, _HEADER_WITHIN), 1):
                places = column_places(heading, aliases)
                closest = max(closest, places, key=len)
                if places.keys() >= set(required):
                    return _sheet(grid, number, heading, places, is_xlsx)
        except FileError:
            # Under the wrong separator, quotes may not pair up before a header is found.
            if is_xlsx or closest.keys() >= set(required):
                raise
    missing = [name for name in required if name not in closest]
    raise FileError(f"No header row has a column called {listed(missing or required)}. It needs {listed(required)}.")


def column_places(heading: list[str], aliases: Mapping[str, Sequence[str]]) -> dict[str, int]:
    folded = [fold(cell[:100]) for cell in heading[:MOST_COLUMNS]]
    places = {}
    for name, others in aliases.items():
        found = [spelling for spelling in (*others, fold(name)) if spelling in folded]
        if found:
            places[name] = folded.index(found[0])
    return places


def _sheet(
    grid: Iterator[list[str]], header_row: int, heading: list[str], places: dict[str, int], is_xlsx: bool
) -> Sheet:
    if any(heading[MOST_COLUMNS:]):
        raise FileError(f"Row {header_row} is past the limit of {MOST_COLUMNS} columns.")
    for place in places.values():
        if [fold(cell) for cell in heading[:MOST_COLUMNS]].count(fold(heading[place])) > 1:
            raise FileError(f'Row {header_row}: two columns are called "{heading[place]}".')
    rows = {}
    for number, cells in enumerate(grid, header_row + 1):
        if not any(cells):
            continue
        if number > MOST_ROWS + header_row:
            raise FileError(f"Past the limit of {MOST_ROWS:,} rows in a sheet.")
        if not is_xlsx and len(heading) == 1:  # With one column, a comma is part of a name.
            cells = [", ".join(filter(None, cells))]
        if not is_xlsx and any(cell.strip() for cell in cells[len(heading) :]):
            raise FileError(
                f"Row {number} has more cells than the header. Put quotes round text that holds a separator."
            )
        if any(cell.strip() for cell in cells) and cells != heading:
            values = {name: cells[place] if place < len(cells) else "" for name, place in places.items()}
            rows[number] = {name: (value if is_xlsx else _unguarded(value)).strip() for name, value in values.items()}
    ignored = [cell for place, cell in enumerate(heading) if cell.strip() and place not in places.values()]
    return Sheet(rows, ignored)


def _csv_grids(text: str) -> Iterator[Iterator[list[str]]]:
    first_lines = text[:20_000].split("\n")[:_HEADER_WITHIN]
    for separator in sorted("\t;,|", key=lambda each: -sum(each in line for line in first_lines)):
        yield _csv_rows(text, separator)


def _csv_rows(text: str, separator: str) -> Iterator[list[str]]:
    number = 0
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True):
            number += 1
            yield cells
    except csv.Error as error:
        raise FileError(
            f"Row {number + 1} has a quote that is never closed, or text after its end ({error})."
        ) from None


@contextmanager
def _reading_a_workbook() -> Iterator[None]:
    try:
        yield
    except FileError:
        raise
    except Exception as error:  # A damaged workbook fails in whichever of zip, XML and openpyxl reaches it first.
        raise FileError(f"This is not a readable .xlsx workbook ({error}).") from None


def _xlsx_grids(data: bytes) -> list[Iterator[list[str]]]:
    with _reading_a_workbook():
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED_BYTES:
            raise FileError(f"Unpacked, this workbook is past the limit of {MOST_UNPACKED_BYTES // 2**20} MB.")
        typed, calculated = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (False, True)
        )
        return list(map(_xlsx_rows, typed.worksheets, calculated.worksheets))


def _xlsx_rows(typed: Any, calculated: Any) -> Iterator[list[str]]:
    """The calculated values are parsed only as far as the last formula."""

    def numbered(sheet: Any, values_only: bool) -> Iterator[tuple[int, Sequence[Any]]]:
        sheet.reset_dimensions()  # The stated size may be wrong, and every row would be padded to it.
        yield from enumerate(islice(sheet.iter_rows(values_only=values_only), _LAST_XLSX_ROW))

    results = numbered(calculated, values_only=False)
    with _reading_a_workbook():
        for number, whole in numbered(typed, values_only=True):
            row = whole[: MOST_COLUMNS + 1]
            if any(map(_is_formula, row)):
                cells = next(cells for at, cells in results if at == number)
                # A formula that was never calculated is text that happened to start with "=".
                row = [
                    source if cell.value is None and cell.data_type != "str" else cell.value
                    for source, cell in zip(row, cells, strict=False)
                ]
            yield _trimmed([_text(cell) for cell in row])


def _is_formula(cell: object) -> bool:
    return isinstance(cell, ArrayFormula | DataTableFormula) or (isinstance(cell, str) and cell.startswith("="))


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = "" if value is None else str(value)
    return _XML_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text).replace("\r\n", "\n") if text else text


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_csv(rows: Sequence[Sequence[str]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Sequence[Sequence[str]]) -> bytes:
    workbook, out = openpyxl.Workbook(), io.BytesIO()
    sheet = workbook.worksheets[0]
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            escaped = _NOT_FOR_XML.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
            if len(escaped) > MOST_IN_AN_XLSX_CELL:
                raise FileError(
                    f"Row {number}, {rows[0][column - 1]}: too long for an .xlsx cell. Export as .csv instead."
                )
            cell = sheet.cell(number, column, escaped)
            cell.data_type, cell.number_format = "s", "@"
    sheet.freeze_panes = "A2"
    workbook.save(out)
    return out.getvalue()
