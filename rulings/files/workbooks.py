"""An .xlsx workbook as rows of text, each cell as its spreadsheet shows it."""

import datetime
import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.datetime import from_excel

from rulings.files.errors import FileError

MOST_COLUMNS = 200
MOST_UNPACKED_BYTES = 200 * 2**20
MOST_IN_AN_XLSX_CELL = 32_767
_LAST_XLSX_ROW = 2**20
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_NOT_FOR_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_XML_ESCAPE = re.compile("_x(?!0000|[Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")  # No database takes a NUL or a surrogate.
_MERGED_RANGE = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_DAY_NUMBER = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")  # From 1954 to 2091.


class NumberCell(str):
    """A number with no fixed decimals, which has lost any zero that was typed at its end."""


class TextCell(str):
    """One that is formatted as text, so that an apostrophe at its start is its own."""


class ErrorCell(str):
    """What a formula that failed shows, such as `#REF!`."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def column_letter(place: int) -> str:
    return get_column_letter(min(place, MOST_COLUMNS) + 1)


def as_date(cell: str) -> str:
    """A date that has lost its format shows as a count of days. Any other cell stays as it is."""
    return _text(from_excel(float(cell.replace(",", ".")))) if _DAY_NUMBER.fullmatch(cell) else cell


def read_grids(data: bytes) -> tuple[dict[str, Iterator[list[str]]], list[str]]:
    """The rows of each visible sheet by its title, and the titles of the hidden sheets."""
    if data.startswith(_OLD_OFFICE):
        raise FileError("This is an old .xls file, or one with a password. Save it as .xlsx or .csv.")
    if b"opendocument.spreadsheet" in data[:100]:
        raise FileError("This is an .ods file. Save it as .xlsx or .csv.")
    with _reading_a_workbook():
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED_BYTES:
            raise FileError(f"Unpacked, this workbook is past the limit of {MOST_UNPACKED_BYTES // 2**20} MB.")
        typed, calculated = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (False, True)
        )
        hidden = [sheet.title for sheet in typed.worksheets if sheet.sheet_state != "visible"]
        visible = [sheet for sheet in typed.worksheets if sheet.title not in hidden]
        return {sheet.title: _rows(sheet, calculated[sheet.title]) for sheet in visible}, hidden


@contextmanager
def _reading_a_workbook() -> Iterator[None]:
    try:
        yield
    except FileError:
        raise
    except Exception as error:  # A damaged workbook fails in whichever of zip, XML and openpyxl reaches it first.
        raise FileError(f"This is not a readable .xlsx workbook ({error}).") from None


def _rows(typed: Any, calculated: Any) -> Iterator[list[str]]:
    """The calculated values are parsed only as far as the last formula."""
    results = _numbered(calculated)
    with _reading_a_workbook():
        merges = _Merges(typed)
        for number, cells in _numbered(typed):
            if any(cell.data_type == "f" for cell in cells):
                values = next(row for at, row in results if at == number)
                # A formula that was never calculated is text that happened to start with "=".
                cells = [
                    source if cell.value is None and cell.data_type != "str" else cell
                    for source, cell in zip(cells, values, strict=False)
                ]
            yield merges.filled(number, list(map(_shown, cells)))


def _numbered(sheet: Any) -> Iterator[tuple[int, Sequence[Any]]]:
    sheet.reset_dimensions()  # The stated size may be wrong, and every row would be padded to it.
    for number, cells in enumerate(islice(sheet.iter_rows(), _LAST_XLSX_ROW), 1):
        yield number, cells[: MOST_COLUMNS + 1]


class _Merges:
    """A merged cell's value holds for each of its rows."""

    def __init__(self, sheet: Any) -> None:
        with sheet._get_source() as source:  # A workbook that is read row by row does not tell of its merges.
            ranges: list[Any] = [range_boundaries(each.decode()) for each in _MERGED_RANGE.findall(source.read())]
        self._starting: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for column, first_row, _, last_row in ranges:
            self._starting[first_row][column - 1] = last_row
        self._open: dict[int, tuple[int, str]] = {}

    def filled(self, number: int, cells: list[str]) -> list[str]:
        if not any(cells):
            return []
        for place, last_row in self._starting.get(number, {}).items():
            if place < len(cells):
                self._open[place] = last_row, cells[place]
        for place, (last_row, value) in self._open.items():
            if number <= last_row:
                cells += [""] * (place + 1 - len(cells))
                cells[place] = value
        while cells and not cells[-1]:
            cells.pop()
        return cells


def _shown(cell: Any) -> str:
    if cell.data_type == "e":
        return ErrorCell(cell.value)
    if isinstance(cell.value, float) and not cell.value.is_integer():
        whole, _, decimals = str(cell.value).partition(".")
        if fixed := re.search(r"0\.(0+)", cell.number_format):
            return f"{whole}.{decimals.ljust(len(fixed[1]), '0')}" if decimals else whole
        return NumberCell(cell.value)
    return TextCell(_text(cell.value)) if cell.number_format == "@" else _text(cell.value)


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = "" if value is None else str(value)
    return _XML_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text).replace("\r\n", "\n") if text else text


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
