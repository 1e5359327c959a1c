"""A card list in JSON, as the rows that it would have in a sheet."""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from engine.names import FACE_SEPARATOR, listed
from rulings.files.card_columns import COLUMNS
from rulings.files.errors import FileError
from rulings.files.sheets import MOST_ROWS, Table, column_places, heading_key, quoted

_WRAPPERS = {"cards", "data", "results", "items", "sets"}
_FACES = {"faces", "cardfaces", "sides"}
_BACKS = {"back", "backface", "backside"}


def read_json(text: str) -> Table:
    """A card with faces gives a row for each."""
    try:
        return _table(list(islice(_entries(_parsed(text)), MOST_ROWS + 1)))
    except (ValueError, RecursionError) as error:
        raise FileError(f"This is not valid JSON: {error}.") from None


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or error.colno != 1 or not text.partition("\n")[0].rstrip().endswith("}"):
            raise
        return [json.loads(line) for line in text.split("\n") if line.strip()]  # One card a line.


def _table(entries: list[Any]) -> Table:
    if len(entries) > MOST_ROWS:
        raise FileError(f"Past the limit of {MOST_ROWS:,} cards in a list.")
    rows = {}
    is_read: dict[str, bool] = {}
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict):
            raise FileError(f"Card {number} is not an object with a name and, perhaps, a text.")
        whole, *faces = (_row(part, is_read) for part in _with_faces(entry))
        names = [face.get("face") or face.get("name") or f"Side {side}" for side, face in enumerate(faces, 1)]
        if "name" not in whole and not faces:
            raise FileError(f"Card {number} has no name. Its keys are {listed(quoted(list(entry))) or 'none'}.")
        name = whole.get("name") or FACE_SEPARATOR.join(names)
        for side, (face, face_name) in enumerate(zip(faces, names, strict=True), 1):
            rows[f"Card {number}, face {side}"] = whole | face | {"name": name, "face": face_name}
        if not faces:
            rows[f"Card {number}"] = whole
    return Table(rows, _unread(is_read), [])


def _unread(is_read: dict[str, bool]) -> list[str]:
    """A key of which nothing is read stands for all that are inside it."""
    partly_read = {key.partition(".")[0] for key in is_read if is_read[key]}
    outermost = ((key, key.partition(".")[0]) for key in is_read if not is_read[key])
    return list(dict.fromkeys(key if outer in partly_read else outer for key, outer in outermost))


def _entries(node: Any) -> Iterator[Any]:
    """Cards stand in an array, or under their ids, and either may be wrapped in objects such as their sets."""
    if isinstance(node, list):
        inner = node
    elif not isinstance(node, dict):
        inner = None
    elif wrapped := [value for key, value in node.items() if heading_key(key) in _WRAPPERS and _has_objects(value)]:
        inner = wrapped
    elif node and "name" not in _places(tuple(_flat(node))) and all(map(_is_container, node.values())):
        inner = None if _with_faces(node)[1:] else list(node.values())
    else:
        inner = None
    if inner is None:
        yield node
    for each in inner or ():
        yield from _entries(each)


def _is_container(value: Any) -> bool:
    return isinstance(value, dict | list)


def _has_objects(value: Any) -> bool:
    return _is_container(value) and any(map(_is_container, value.values() if isinstance(value, dict) else value))


def _with_faces(entry: dict[str, Any]) -> list[dict[str, Any]]:
    """What the whole card has, then what each face has."""
    for key, value in entry.items():
        kind = heading_key(key)
        if kind not in _FACES | _BACKS or not value:
            continue
        rest = {other: entry[other] for other in entry if other != key}
        if kind in _FACES and isinstance(value, list) and all(isinstance(each, dict) for each in value):
            return [rest, *value]
        if kind in _BACKS and isinstance(value, dict) and _places(tuple(value)).keys() & {"name", "text"}:
            front = rest.pop("front", None)
            return [rest, front, value] if isinstance(front, dict) else [{}, rest, value]
    return [entry]


def _row(entry: dict[str, Any], is_read: dict[str, bool]) -> dict[str, str]:
    """Of two keys for one column, one that is empty gives way."""
    cells = _flat(entry)
    keys = _places(tuple(cells)) | _places(tuple(key for key in cells if cells[key]))
    for key in cells:
        is_read.setdefault(key, False)
    is_read.update(dict.fromkeys(keys.values(), True))
    return {column: cells[key] for column, key in keys.items()}


@lru_cache(maxsize=256)
def _places(keys: tuple[str, ...]) -> dict[str, str]:
    return {column: keys[place] for column, place in column_places(list(keys), COLUMNS).items()}


def _flat(entry: dict[str, Any], prefix: str = "") -> dict[str, str]:
    """A key inside a key is `outer.inner`. Of an array of objects, such as a card's printings, the first stands."""
    cells: dict[str, str] = {}
    for key, value in entry.items():
        first = value[0] if isinstance(value, list) and value else value
        if isinstance(first, dict):
            cells |= _flat(first, f"{prefix}{key}.")
        elif isinstance(value, list):
            is_text = "text" in _places((prefix + key,))
            cells[prefix + key] = ("\n" if is_text else ", ").join(str(each) for each in value if each is not None)
        elif value is not None:
            cells[prefix + key] = str(value)
    return cells
