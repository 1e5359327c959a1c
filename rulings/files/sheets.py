"""CSV and XLSX as people save them: any separator, any letter case, a title above the header, empty rows."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from openpyxl.cell.cell import ERROR_CODES

from engine.names import fold, listed
from rulings.files import workbooks
from rulings.files.errors import FileError
from rulings.files.reading import decode
from rulings.files.workbooks import MOST_COLUMNS

MOST_ROWS = 50_000
_HEADER_WITHIN = 30

# A spreadsheet takes such a cell for a formula or an error, unless an apostrophe stands before it.
_FORMULA = re.compile(rf"'*(?:[=+\-@\t\r]|(?:{'|'.join(map(re.escape, ERROR_CODES))})\Z)")

csv.field_size_limit(2**21)

Aliases = Mapping[str, Sequence[str]]
Grid = Iterator[list[str]]


@dataclass
class Sheet:
    """Rows by their number as a spreadsheet shows it, with cells by the column's name."""

    rows: dict[int, dict[str, str]]
    ignored: list[str]


@dataclass
class Table:
    """The rows of all of a file's sheets, each by where it is, with the headings and the sheets that are not read."""

    rows: dict[str, dict[str, str]]
    ignored: list[str]
    notes: list[str]


class _NoHeader(FileError):
    def __init__(self, heading: list[str], found: Collection[str], required: Sequence[str]) -> None:
        missing = [name for name in required if name not in found]
        cells = quoted(heading)
        seen = f" The nearest has {listed(cells)}." if cells else ""
        super().__init__(f"No header row has a column called {listed(missing)}. It needs {listed(required)}.{seen}")
        self.nearness = len(found), len(cells)


def read_table(data: bytes, aliases: Aliases, required: Sequence[str], dates: Collection[str] = ()) -> Table:
    """`aliases` gives, for each column that is wanted, its other headings, the best first."""
    sheets, notes = _read_sheets(data, aliases, required)
    table = Table({}, list(dict.fromkeys(name for sheet in sheets.values() for name in sheet.ignored)), notes)
    for title, sheet in sheets.items():
        for number, row in sheet.rows.items():
            row |= {name: workbooks.as_date(row[name]) for name in dates if name in row}
            table.rows[f'Sheet "{title}", row {number}' if len(sheets) > 1 else f"Row {number}"] = row
    return table


def read_sheet(data: bytes, aliases: Aliases, required: Sequence[str]) -> Sheet:
    """The first sheet that `read_table` would read."""
    return next(iter(_read_sheets(data, aliases, required)[0].values()))


def _read_sheets(data: bytes, aliases: Aliases, required: Sequence[str]) -> tuple[dict[str, Sheet], list[str]]:
    if not workbooks.is_workbook(data):
        return {"": _read_csv(decode(data), aliases, required)}, []
    grids, hidden = workbooks.read_grids(data)
    notes = [f'The sheet "{title}" is hidden, and is not read.' for title in hidden]
    sheets: dict[str, Sheet] = {}
    misses = []
    for title, grid in grids.items():
        try:
            sheets[title] = _sheet(grid, aliases, required, is_xlsx=True)
        except _NoHeader as miss:
            misses.append(miss)
            notes.append(f'The sheet "{title}" is not read. {miss}')
        except FileError as error:
            raise FileError(f'Sheet "{title}": {error}' if len(grids) > 1 else str(error)) from None
        if sum(len(sheet.rows) for sheet in sheets.values()) > MOST_ROWS:
            raise FileError(f"Past the limit of {MOST_ROWS:,} rows in a workbook.")
    if not sheets:
        raise FileError(" ".join([str(_nearest(misses, required)), *notes[: len(hidden)]]))
    return sheets, notes


def _read_csv(text: str, aliases: Aliases, required: Sequence[str]) -> Sheet:
    misses = []
    for grid in _csv_grids(text):
        try:
            return _sheet(grid, aliases, required, is_xlsx=False)
        except _NoHeader as miss:
            misses.append(miss)
    raise _nearest(misses, required)


def _nearest(misses: list[_NoHeader], required: Sequence[str]) -> _NoHeader:
    return max(misses, key=lambda miss: miss.nearness, default=_NoHeader([], (), required))


def quoted(headings: Sequence[str]) -> list[str]:
    return [f'"{each[:40]}"' for each in headings[:MOST_COLUMNS] if each.strip()]


def heading_key(heading: str) -> str:
    """`Card name`, `card_name` and `cardName` are one heading."""
    return fold(heading[:100]).replace(" ", "")


def column_places(heading: list[str], aliases: Aliases) -> dict[str, int]:
    keys = list(map(heading_key, heading[:MOST_COLUMNS]))
    places = {}
    for name, others in aliases.items():
        found = [key for key in map(heading_key, (*others, name)) if key in keys]
        if found:
            places[name] = keys.index(found[0])
    return places


def _header(grid: Grid, aliases: Aliases, required: Sequence[str], is_xlsx: bool) -> tuple[int, list[str]]:
    misses = []
    # Under the wrong separator, quotes may not pair up before a header is found.
    with suppress(*([] if is_xlsx else [FileError])):
        for number, heading in enumerate(islice(grid, _HEADER_WITHIN), 1):
            places = column_places(heading, aliases)
            if places.keys() >= set(required):
                return number, heading
            misses.append(_NoHeader(heading, places, required))
    raise _nearest(misses, required)


def _sheet(grid: Grid, aliases: Aliases, required: Sequence[str], is_xlsx: bool) -> Sheet:
    header_row, heading = _header(grid, aliases, required, is_xlsx)
    places = column_places(heading, aliases)
    if any(heading[MOST_COLUMNS:]):
        raise FileError(f"Row {header_row} is past the limit of {MOST_COLUMNS} columns.")
    for place in places.values():
        if list(map(heading_key, heading[:MOST_COLUMNS])).count(heading_key(heading[place])) > 1:
            raise FileError(f'Row {header_row}: two columns are called "{heading[place]}".')
    rows, used = {}, {place for place, cell in enumerate(heading) if cell.strip()}
    for number, cells in enumerate(grid, header_row + 1):
        if not any(cell.strip() for cell in cells) or cells == heading:
            continue
        if number > MOST_ROWS + header_row:
            raise FileError(f"Past the limit of {MOST_ROWS:,} rows in a sheet.")
        if not is_xlsx and len(heading) == 1:  # With one column, a comma is part of a name.
            cells = [", ".join(filter(None, cells))]
        if not is_xlsx and any(cell.strip() for cell in cells[len(heading) :]):
            raise FileError(
                f"Row {number} has more cells than the header. Put quotes round text that holds a separator."
            )
        used.update(place for place, cell in enumerate(cells) if cell.strip())
        cells += [""] * (len(heading) - len(cells))
        rows[number] = {
            name: _value(cells[place], f"Row {number}, {heading[place]}", is_xlsx) for name, place in places.items()
        }
    titles = dict(enumerate(cell.strip() for cell in heading))
    unread = sorted(used - set(places.values()))
    return Sheet(rows, [titles.get(place) or f"{workbooks.column_letter(place)} (no heading)" for place in unread])


def _value(cell: str, where: str, is_xlsx: bool) -> str:
    if isinstance(cell, workbooks.ErrorCell) or (not is_xlsx and cell.strip() in ERROR_CODES):
        raise FileError(f"{where}: the cell shows the error {cell}. Mend its formula, or type its value.")
    if isinstance(cell, workbooks.NumberCell):
        return cell
    # A guard of our CSV is still there when a spreadsheet has saved it as a workbook.
    return (cell if isinstance(cell, workbooks.TextCell) else _unguarded(cell)).strip()


def _csv_grids(text: str) -> Iterator[Grid]:
    first_lines = text[:20_000].split("\n")[:_HEADER_WITHIN]
    for separator in sorted("\t;,|", key=lambda each: -sum(each in line for line in first_lines)):
        yield _csv_rows(text, separator)


def _csv_rows(text: str, separator: str) -> Grid:
    number = 0
    try:
        for cells in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True):
            number += 1
            yield cells
    except csv.Error as error:
        raise FileError(
            f"Row {number + 1} has a quote that is never closed, or text after its end ({error})."
        ) from None


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_csv(rows: Sequence[Sequence[str]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")
