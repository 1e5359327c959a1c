"""A card as a manager types it in the admin: its text, and facts such as `cost: 3`, read as a list's row would be."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from engine.names import listed
from rulings.files.card_columns import COLUMNS
from rulings.files.card_lists import Printing, read_printings
from rulings.files.errors import FileError
from rulings.files.sheets import column_places
from rulings.importers import official_text
from rulings.importers.revising import Revising
from rulings.models import CardVersion

MOST_CHARACTERS = 10_000
_MOST_VARIANTS = 12


def read_facts(typed: str) -> list[Printing]:
    """An empty line parts one colour's facts from another's. Raises `FileError`."""
    rows = []
    for block in filter(None, re.split(r"\n\s*\n", typed.strip())):
        lines = [line.partition(":") for line in block.splitlines()]
        if odd := next((key for key, colon, _ in lines if not colon), None):
            raise FileError(f'"{odd[:60]}" is no fact. Write one on each line, like "cost: 3".')
        keys = [key.strip() for key, _, _ in lines]
        read = {place for column, place in column_places(keys, COLUMNS).items() if column not in ("name", "text")}
        if unknown := [f'"{key[:40]}"' for place, key in enumerate(keys) if place not in read]:
            raise FileError(f"A card has no {listed(unknown[:5], 'or')}, or has it only once.")
        rows.append({key: value.strip() for key, (_, _, value) in zip(keys, lines, strict=True)})
    if len(rows) > _MOST_VARIANTS:
        raise FileError(f"Past the limit of {_MOST_VARIANTS} colours of a card.")
    return [_printing(row) for row in rows]


def _printing(row: dict[str, str]) -> Printing:
    return read_printings(json.dumps([{**row, "name": "A card"}]).encode())[0]


def revising(versions: Sequence[CardVersion], text: str, facts: list[Printing], colours: Sequence[str]) -> Revising:
    """`versions` are the card's so far, as stored. Unlike a list's, a typed text replaces the old one whole."""
    wordings = [
        replace(_printing({"text": each.text or ""}), variant=each.variant)
        for each in official_text.as_printings("", official_text.as_stored(text))
    ]
    printings = [
        replace(each, text=next((own.text for own in wordings if own.variant in ("", each.variant)), None))
        for each in facts
    ]
    found = Revising.of(versions, [*printings, *wordings], colours, believes_blanks=True)
    return replace(found, text=official_text.merged(wordings))
