"""Card lists as their communities publish them, or a plain sheet with a name column, as printings."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from engine.names import fold, listed
from rulings.files import namesakes
from rulings.files.card_columns import COLUMNS
from rulings.files.card_json import read_json
from rulings.files.errors import FileError
from rulings.files.printings import COLOURS, Printing, from_row, joined
from rulings.files.reading import decode
from rulings.files.sheets import Table, quoted, read_table
from rulings.files.workbooks import is_workbook

__all__ = ["COLOURS", "CardList", "Printing", "read_card_list", "read_printings"]


class CardList(NamedTuple):
    printings: list[Printing]
    notes: list[str]  # Of all that the file has and the printings lack, and of names that are not as printed.


def read_printings(data: bytes) -> list[Printing]:
    return read_card_list(data).printings


def read_card_list(data: bytes) -> CardList:
    if not is_workbook(data) and (text := decode(data).lstrip()).startswith(("[", "{")):
        table = read_json(text)
    else:
        table = read_table(data, COLUMNS, ["name"])
    printings = _printings({where: row for where, row in table.rows.items() if not _is_a_total(row)})
    if not printings:
        raise FileError("The file lists no cards.")
    notes = [*table.notes, *namesakes.tell_apart(printings), *_left_out(table, printings)]
    return CardList(printings, notes)


def _is_a_total(row: Mapping[str, str]) -> bool:
    return fold(row["name"]) in ("total", "totals") and not row.get("types") and not row.get("text")


def _printings(rows: Mapping[str, Mapping[str, str]]) -> list[Printing]:
    """Rows that each give one face of a card are joined."""
    printings = []
    faces: defaultdict[tuple[str, str, str], dict[str, Printing]] = defaultdict(dict)
    for where, row in rows.items():
        printing = from_row(row)
        # A name may be all signs, but a row with no word at all is a ruled line.
        if not 0 < len(printing.name) <= 200 or not (fold(printing.name) or fold(printing.text or printing.type_line)):
            raise FileError(f"{where}, name: a card needs a name of 1 to 200 characters, and a word somewhere.")
        if row.get("face"):
            faces[printing.name, printing.variant, printing.set].setdefault(row["face"], printing)
        else:
            printings.append(printing)
    for card in faces.values():
        is_whole = len(card) == 1 and not any(each.faces for each in card.values())
        printings += card.values() if is_whole else [joined(list(card.items()))]
    return printings


def _left_out(table: Table, printings: list[Printing]) -> list[str]:
    notes = []
    if backs := sorted({printing.back for printing in printings if printing.back}):
        notes.append(f"These reverse sides are no part of their cards, and are left out: {listed(quoted(backs))}.")
    if not any("text" in row for row in table.rows.values()):
        notes.append('No column or key holds the cards\' text. If one should, call it "text".')
    if table.ignored:
        notes.append(f"Not read: {listed(quoted(table.ignored))}.")
    return notes
