"""Card lists as their communities publish them, or a plain sheet with a name column, as printings."""

import html
import json
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from engine.games import PROFILES
from engine.names import fold, split_variant
from engine.profile import NestedList
from rulings.files.errors import FileError
from rulings.files.reading import decode
from rulings.files.sheets import MOST_ROWS, column_places, read_sheet

# Any game may be given any list, since one that is added in the admin has no profile to say which is its own.
_LISTS = [profile.card_list for profile in PROFILES.values()]
_STATS = list(dict.fromkeys(column for each in _LISTS for column in each.stats))
_QUIRKS = [each.quirks for each in _LISTS if each.quirks]
_FINISH = re.compile(rf" \((?:{'|'.join(finish for each in _LISTS for finish in each.finishes)})\)")
COLOURS = tuple(dict.fromkeys(variant for each in _LISTS for variant in each.variants))
_USUAL_HEADINGS = {
    "name": ["name", "card name", "card"],
    "text": ["official text", "card text", "rules text", "rules"],
    "type line": ["type line", "type", "types"],
    "types": ["types", "type"],
    "variant": ["color", "colour"],
}
_COLUMNS = {
    column: [heading for each in _LISTS for heading in each.columns.get(column, ())] + _USUAL_HEADINGS.get(column, [])
    for column in (
        *_USUAL_HEADINGS, "subtypes", "keywords", "damage type", "race", *(each.column for each in _QUIRKS), *_STATS
    )
}  # fmt: skip
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")


@dataclass
class Printing:
    """`text` is None when the list does not say; empty when the card has none. Stats are as typed."""

    name: str
    text: str | None
    type_line: str = ""
    variant: str = ""
    types: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    stats: dict[str, str] = field(default_factory=dict)
    damage_type: str = ""


def read_printings(data: bytes) -> list[Printing]:
    if not data.startswith(b"PK") and (text := decode(data).lstrip()).startswith(("[", "{")):
        printings = _from_json(text)
    else:
        sheet = read_sheet(data, _COLUMNS, ["name"])
        printings = {f"Row {number}": _from_row(row) for number, row in sheet.rows.items() if not _is_a_total(row)}
    for where, printing in printings.items():
        if not fold(printing.name) or len(printing.name) > 200:
            raise FileError(f"{where}, name: a card needs a name of 1 to 200 characters.")
    if not printings:
        raise FileError("The file lists no cards.")
    return list(printings.values())


def _is_a_total(row: Mapping[str, str]) -> bool:
    return fold(row["name"]) in ("total", "totals") and not row.get("types") and not row.get("text")


def _from_row(row: Mapping[str, str]) -> Printing:
    name, variant = _one_line(row["name"]), fold(row.get("variant", ""))
    if split_variant(name)[1] in COLOURS:
        name, variant = split_variant(name)
    text = _tidy(row["text"]) if "text" in row else None
    for quirks in (each for each in _QUIRKS if each.column in row):
        if quirks.face_separator:
            name = name.partition(quirks.face_separator)[0]
        if quirks.blank_text_is_unknown:
            text = text or None
    types = [
        *re.split(r"[,◆]", row.get("types", "")),
        *re.findall(r"[A-Za-z-]+", row.get("subtypes", "")),
        row.get("race", ""),
    ]
    return Printing(
        name=name,
        text=text,
        type_line=" ".join(f"{row.get('type line', '')} {row.get('subtypes', '')}".split()),
        variant=variant,
        types=_words(types),
        keywords=_words(row.get("keywords", "").split(",")),
        stats={stat: _number(row[stat]) for stat in _STATS if row.get(stat)},
        damage_type=row.get("damage type", "").lower(),
    )


def _from_json(text: str) -> dict[str, Printing]:
    try:
        entries = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise FileError(f"This is not valid JSON: {error}.") from None
    if not isinstance(entries, list) or len(entries) > MOST_ROWS:
        raise FileError(f"A JSON card list is an array of at most {MOST_ROWS:,} cards, each with a name.")
    printings = {}
    for number, entry in enumerate(entries, 1):
        try:
            printings[f"Card {number}"] = _from_entry(entry)
        except (KeyError, TypeError, AttributeError):
            raise FileError(f"Card {number} is not an object with a name and, perhaps, a text.") from None
    return printings


def _from_entry(entry: Any) -> Printing:
    """A list that is not nested names a card's details as a sheet's columns would."""
    nested = next((each.nested for each in _LISTS if each.nested and _is_nested(entry, each.nested)), None)
    if not nested:
        return _from_row(_as_row(entry))
    text = entry.get("text")
    if isinstance(text, dict):
        text = next(filter(None, (_at(entry, path) for path in nested.text)), "")
    listed_types = [_at(entry, path) or "" for path in nested.types]
    types = [word for each in listed_types for word in (each if isinstance(each, list) else [each])]
    stats = {column: _at(entry, path) for column, path in nested.stats.items()}
    return Printing(
        name=_json_name(entry),
        text=None if text is None else _tidy(text),
        type_line=_one_line(" · ".join(filter(None, types))),
        types=_words(types),
        stats={stat: _number(str(value)) for stat, value in stats.items() if value is not None},
    )


def _is_nested(entry: Any, nested: NestedList) -> bool:
    keys = {path.partition(".")[0] for path in (*nested.types, *nested.stats.values())}
    return bool(entry.keys() & keys) or isinstance(entry.get("text"), dict)


def _at(entry: Any, path: str) -> Any:
    for key in path.split("."):
        entry = (entry or {}).get(key)
    return entry


def _json_name(entry: Any) -> str:
    return re.sub(" [-–—] ", ", ", _FINISH.sub("", _one_line(entry["name"]).partition(" // ")[0]))


def _as_row(entry: Any) -> dict[str, str]:
    keys = [key for key, value in entry.items() if value is not None]
    values = [entry[key] for key in keys]
    cells = [", ".join(map(str, value)) if isinstance(value, list) else str(value) for value in values]
    row = {name: _UNPRINTABLE.sub("", cells[place]) for name, place in column_places(keys, _COLUMNS).items()}
    return row | {"name": _json_name(entry)}


def _one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", unicodedata.normalize("NFKC", text)).split())


def _number(text: str) -> str:
    """A whole number however a spreadsheet writes it. Anything else, such as `X` or `*`, stays as typed."""
    with suppress(ValueError):
        if (value := float(text.replace(",", "."))).is_integer():
            return str(int(value))
    return text


def _words(words: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, (_one_line(word).lower().rstrip(".") for word in words))))


def _tidy(text: str) -> str:
    """Without the lists' own markup, and with icons as words."""
    text = re.sub(r"</?(?:br|hr|p|li)\b[^<>]{0,20}>", "\n", text)
    text = re.sub(r"</?(?:i|b|em|strong|ul|u)>|\*\*|\[NO TEXT\]|&#\d{9,};?", "", text)
    text = _UNPRINTABLE.sub("", html.unescape(text))
    for markup in (markup for each in _LISTS for markup in each.icons):
        text = re.sub(markup, lambda icon: f"[{icon[1].replace('_', ' ')}]", text)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))
