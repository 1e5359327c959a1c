"""What a sheet of rulings has that is not read, or that may be read wrongly."""

from collections.abc import Iterator
from functools import cache

from engine.names import did_you_mean, fold
from rulings.files import ruling_sheet
from rulings.files.sheets import Table
from rulings.files.workbooks import NumberCell
from rulings.models import Edition, RuleSection


def notes_on(table: Table) -> list[str]:
    unread = [f'The column "{name}" is not read.{did_you_mean(name, ruling_sheet.COLUMNS)}' for name in table.ignored]
    return [*table.notes, *unread, *_lost_zeros(table)]


def _lost_zeros(table: Table) -> Iterator[str]:
    """A spreadsheet keeps 355.10 as the number 355.1."""

    @cache
    def games_with(column: str, number: str) -> set[str]:
        citing = RuleSection.objects.filter(number=number).values("edition")
        editions = Edition.objects.filter(pk__in=citing) if column == "rules" else Edition.objects.filter(name=number)
        return {fold(name) for names in editions.values_list("game__slug", "game__name") for name in names}

    for where, row in table.rows.items():
        for column in ("rules", "edition", "superseded_in"):
            cell = row.get(column)
            if isinstance(cell, NumberCell) and fold(row["game"]) in games_with(column, f"{cell}0"):
                yield (
                    f"{where}, {column}: {cell} is saved as a number, which drops a last zero. "
                    f"If you meant {cell}0, format the column as text and type it again."
                )
