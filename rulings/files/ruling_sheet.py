"""A ruling as one row of a sheet."""

import datetime
import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from dateutil import parser as dates

from engine.names import fold, listed
from rulings.files.errors import FieldError
from rulings.files.ruling_file import Citation, RulingFile, in_utc

REQUIRED = ["game", "question", "answer"]
COLUMNS: dict[str, list[str]] = {
    "game": [], "slug": [], "question": [], "answer": [], "explanation": [], "cards": ["card"], "rules": ["rule"],
    "edition": [], "source": [], "date": [], "status": [], "example": ["examples"], "topics": ["topic"], "mentions": [],
    "authority": [], "source_url": [], "successor": [], "superseded_in": [], "published_at": [], "former_slugs": [],
    "also_asked": ["also_asked_as"], "exported_as": [],
}  # fmt: skip
DATES = ["date", "published_at"]
NEXT_EXAMPLE = "# next example"

# Inside an example, that line gains a backslash on the way out and loses it on the way in.
_LIKE_NEXT_EXAMPLE = re.compile(rf"^\\*{NEXT_EXAMPLE}$", re.MULTILINE)
_PINNED = re.compile(r"(.+) \(edition (.+)\)")
_DECIMAL_COMMA = re.compile(r"^(\d+),(\d{1,2})$")
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,15})?[Ee]\+\d\d")


class CellError(FieldError):
    @property
    def column(self) -> str:
        return self.field


def as_row(ruling: RulingFile) -> list[str]:
    cells: dict[str, Any] = {
        **dict(ruling),
        "rules": list(map(str, ruling.rules)),
        "source": ruling.source.title,
        "source_url": ruling.source.url,
        "authority": ruling.source.authority,
        "date": ruling.source.date.isoformat() if ruling.source.date else "",
        "published_at": ruling.published_at.isoformat() if ruling.published_at else "",
        "example": f"\n{NEXT_EXAMPLE}\n".join(_LIKE_NEXT_EXAMPLE.sub(r"\\\g<0>", each) for each in ruling.examples),
    }
    if len(cells["rules"]) == 1 and re.fullmatch(r"\d+\.\d*0|0[\d.]+", cells["rules"][0]):
        cells["rules"] = f"{cells['rules'][0]};"  # Or a spreadsheet saves 355.10 as 355.1, and 052 as 52.
    return [
        "; ".join(item.replace(";", r"\;") for item in cells[name]) if isinstance(cells[name], list) else cells[name]
        for name in COLUMNS
    ]


def apply_row(row: Mapping[str, str], ruling: RulingFile) -> RulingFile:
    """`ruling` with the row's cells in place of its own. A column that the sheet lacks changes nothing."""
    ruling, cited = ruling.model_copy(deep=True), ruling.citations
    for column, text in row.items():
        if column in ("game", "slug") or (not text and column in ("status", "edition", "authority", "published_at")):
            continue
        try:
            value = _READERS.get(column, str)(text)
        except ValueError as error:
            raise CellError(column, str(error)) from None
        if column in _SOURCE_FIELDS:
            setattr(ruling.source, _SOURCE_FIELDS[column], value)
        else:
            setattr(ruling, "examples" if column == "example" else column, value)
    if "rules" not in row:  # In another edition, the same number may be another rule.
        ruling.rules = [each.number if each.edition == ruling.edition else each for each in cited]
    return ruling


def _items(text: str) -> list[str]:
    items = (item.replace(r"\;", ";").strip() for item in re.split(r"(?<!\\);|\n", text))
    return list(dict.fromkeys(filter(None, items)))


def _number(text: str) -> str:
    """As it was typed, before a spreadsheet wrote it with a decimal comma or an exponent."""
    if _EXPONENT.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')).normalize():f}"
    return _DECIMAL_COMMA.sub(r"\1.\2", text)


def _rules(text: str) -> list[str | Citation]:
    found: list[str | Citation] = []
    for item in _items(re.sub(r"(?<=[\da-z.]), +(?=\d+\.\d)", ";", text)):
        item = _number(re.sub(r"(?i)^rules? (?=\d)", "", item))
        item = item.removesuffix(".") if item[0].isdigit() else item
        pinned = _PINNED.fullmatch(item)
        found.append(Citation(edition=pinned[2], number=pinned[1]) if pinned else item)
    return found


def _one_of(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if fold(text) not in words:
            raise ValueError(f'"{text[:40]}" is not {listed(words, "or")}.')
        return fold(text)

    return read


def _date(text: str) -> datetime.date | None:
    if not text:
        return None
    year_first = bool(re.match(r"\d{4}", text))
    try:
        # Read twice: a part that is missing, or a day that could be the month, gives two dates.
        first = dates.parse(text[:60], default=datetime.datetime(2000, 1, 1), dayfirst=False).date()
        second = dates.parse(text[:60], default=datetime.datetime(2004, 3, 3), dayfirst=not year_first).date()
    except (ValueError, ArithmeticError):
        raise ValueError(f'"{text[:40]}" is not a date. Write it as YYYY-MM-DD.') from None
    if first != second or (not re.search(r"\d{4}|[A-Za-z]", text) and max(first.day, first.month) <= 12):
        raise ValueError(f'"{text[:40]}" could be more than one date. Write it as YYYY-MM-DD.')
    return first


def _moment(text: str) -> datetime.datetime:
    try:
        return in_utc(datetime.datetime.fromisoformat(text))
    except ValueError:
        raise ValueError(f'"{text[:40]}" is not a time such as 2026-01-31T12:00:00.') from None


def _examples(text: str) -> list[str]:
    examples = filter(str.strip, text.split(f"\n{NEXT_EXAMPLE}\n"))
    return [_LIKE_NEXT_EXAMPLE.sub(lambda line: line[0].removeprefix("\\"), each) for each in examples]


_SOURCE_FIELDS = {"source": "title", "source_url": "url", "date": "date", "authority": "authority"}
_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("cards", "mentions", "topics", "former_slugs", "also_asked"), _items),
    **dict.fromkeys(("question", "answer", "source"), lambda text: re.sub(r"\s*[\n\t\xa0]\s*", " ", text)),
    "rules": _rules,
    "edition": _number,
    "superseded_in": _number,
    "status": _one_of("draft", "published", "superseded"),
    "authority": _one_of("official", "community"),
    "date": _date,
    "published_at": _moment,
    "example": _examples,
}
