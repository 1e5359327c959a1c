"""An export carries a short hash of each field, so an import can tell edits in the file from edits on the site."""

import hashlib
import re
from typing import Any

from engine.names import fold
from rulings.files.ruling_file import RulingFile

Marks = dict[str, str]

# Released exports rely on this order, and on how each field is hashed. Add to the end.
FIELDS = (
    "slug", "question", "answer", "explanation", "examples", "status", "edition", "rules", "cards", "mentions",
    "topics", "source.title", "source.url", "source.date", "source.authority", "successor", "superseded_in",
    "also_asked",
)  # fmt: skip
_SIZE = 6
_PREFIX = "x"  # So that no spreadsheet takes it for a number.


def mark(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:_SIZE]


def marks_of(file: RulingFile) -> Marks:
    return {field: mark(_essence(file, field)) for field in FIELDS}


def written(file: RulingFile) -> str:
    return _PREFIX + "".join(marks_of(file).values())


def read(text: str) -> Marks:
    """Empty if the text is not what an export wrote."""
    if not re.fullmatch(rf"{_PREFIX}(?:[0-9a-f]{{{_SIZE}}}){{{len(FIELDS)},}}", text):
        return {}
    return dict(zip(FIELDS, re.findall("." * _SIZE, text.removeprefix(_PREFIX)), strict=False))


def holder(file: RulingFile, field: str) -> tuple[Any, str]:
    """The object that has the field, and its name there."""
    return (file.source, field.removeprefix("source.")) if "." in field else (file, field)


def _essence(file: RulingFile, field: str) -> object:
    """Without what a spreadsheet may change unasked, such as 1.0 to 1."""
    value = getattr(*holder(file, field))
    if field == "rules":
        return sorted({(each.edition.removesuffix(".0"), each.number) for each in file.citations})
    if field in ("cards", "mentions", "topics"):
        return sorted(set(map(fold, value)))
    if field in ("edition", "superseded_in"):
        return value.removesuffix(".0")
    return [text.strip() for text in value] if field == "examples" else str(value or "").strip()
