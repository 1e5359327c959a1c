"""One row of a card list as a printing, without the list's own markup."""

import html
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.names import FACE_SEPARATOR, fold, split_variant
from rulings.files.card_columns import FACTS, LISTS, QUIRKS, STATS

COLOURS = tuple(dict.fromkeys(variant for each in LISTS for variant in each.variants))
_FINISHES = "|".join(["Foil", "Promo", "Reprint", *(finish for each in LISTS for finish in each.finishes)])
TITLED = frozenset(kind for each in LISTS for kind in each.titled_types)
_FINISH = re.compile(rf" \((?:{_FINISHES})\)")
_NO_SUBTITLE = re.compile(rf"{_FINISHES}|v?[\d.]*", re.IGNORECASE)
_BACK = re.compile("|".join(back for each in LISTS for back in each.backs))
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")
# Above each face's text. Lists themselves put a line of | or // between two faces.
_FACE_LINE = re.compile(r"^(?:— .* —|\||//)$", re.MULTILINE)


class Face(NamedTuple):
    name: str
    text: str
    type_line: str  # Empty if the list has one for the whole card.
    stats: Mapping[str, str]  # Likewise.


@dataclass
class Printing:
    """`text` is None when the list does not say; empty when the card has none. Stats are as typed."""

    name: str
    text: str | None
    type_line: str = ""
    variant: str = ""
    types: list[str] = field(default_factory=list)  # With the subtypes, race, supertypes and tags, in that order.
    keywords: list[str] = field(default_factory=list)
    stats: dict[str, str] = field(default_factory=dict)
    damage_type: str = ""
    set: str = ""  # Its code, or its name in a list that has no codes.
    domains: list[str] = field(default_factory=list)
    card_class: str = ""
    faction: str = ""
    level: str = ""
    race: str = ""
    subtypes: list[str] = field(default_factory=list)
    supertypes: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)  # What a game's profile lists under `facts`.
    faces: list[Face] = field(default_factory=list)  # If it has several. `text` has each one's under `— its name —`.
    back: str = ""  # A reverse side that is no face of the card.
    shared_name: str = ""  # As printed, if another card has it too. `name` then says which this is.


def essence(text: str) -> str:
    """Without reminder text, spacing or typography, in which printings differ to no effect."""
    return re.sub(r"[\s'’‘\"“”]", "", re.sub(r"\([^()]{12,}\)", "", _FACE_LINE.sub("", text))).lower()


def from_row(row: Mapping[str, str]) -> Printing:
    text = _tidy(row["text"]) if "text" in row else None
    if back_text := _tidy(row.get("back text", "")):
        text = f"{text or ''}\n//\n{back_text}"
    facts = {fact: said for fact in FACTS if (said := _tidy(row.get(fact, "")))}
    row = {column: _one_line(cell) for column, cell in row.items() if column != "text"}
    for quirks in (each for each in QUIRKS if each.column in row):
        if quirks.face_separator:
            for column in row.keys() & {"name", "types", "type line"}:
                row[column] = row[column].replace(quirks.face_separator, FACE_SEPARATOR)
        if quirks.blank_text_is_unknown:
            text = text or None
        if row.get("faction", "").lower() in quirks.variants_as_factions:
            row |= {"variant": row["faction"], "faction": ""}
        for stat in row.keys() & STATS:
            number, _, word = row[stat].partition(" ")
            if word.lower() in quirks.keywords_after_stats:
                row |= {stat: number, "keywords": f"{row.get('keywords', '')},{word}"}
    name, variant = _name_and_variant(row)
    if row.get("back name", name) not in ("", name, row["name"]) and FACE_SEPARATOR not in name:
        name += FACE_SEPARATOR + row["back name"]
    front, *others = name.split(FACE_SEPARATOR)
    backs = list(filter(_BACK.fullmatch, others))
    names = [front, *(each for each in others if each not in backs)]
    subtypes = re.findall(r"(?:[^\W\d]|-)+", row.get("subtypes", ""))
    supertypes, tags = _items(row.get("supertypes", "")), _items(row.get("tags", ""))
    types = [*re.split(r"[,◆]| // ", row.get("types", "")), *subtypes, row.get("race", ""), *supertypes, *tags]
    type_line = f"{row.get('type line', '')} {row.get('subtypes', '')}".strip()
    printing = Printing(
        name=FACE_SEPARATOR.join(names),
        text=text,
        type_line=" · ".join(filter(None, [type_line, *supertypes, *tags])),
        variant=variant,
        types=_words(types),
        keywords=_words(row.get("keywords", "").split(",")),
        stats={stat: _number(row[stat]) for stat in STATS if row.get(stat)},
        damage_type=row.get("damage type", "").lower(),
        set=row.get("set", ""),
        domains=_words(re.split(r"[,;/]", row.get("domains", ""))),
        card_class=row.get("class", ""),
        level=_number(row.get("level", "")),
        faction=row.get("faction", ""),
        race=row.get("race", ""),
        subtypes=_words(subtypes),
        supertypes=_words(supertypes),
        tags=_words(tags),
        facts=facts,
        back=", ".join(backs),
    )
    _split_faces(printing, names)
    return printing


def joined(faces: Sequence[tuple[str, Printing]]) -> Printing:
    """One printing from those of its faces, each with its name. The stats are the first's."""
    parts = [part for _, part in faces]
    whole = parts[0]
    whole.faces = [Face(_one_line(name), part.text or "", part.type_line, part.stats) for name, part in faces]
    whole.text = None if all(part.text is None for part in parts) else _text_of(whole.faces)
    whole.type_line = FACE_SEPARATOR.join(dict.fromkeys(part.type_line for part in parts if part.type_line))
    whole.types = _words([word for part in parts for word in part.types])
    whole.keywords = _words([word for part in parts for word in part.keywords])
    return whole


def _split_faces(printing: Printing, names: list[str]) -> None:
    """Faces that share a name go by their types. A text that the list does not divide stays with the whole card."""
    texts = [text.strip() for text in _FACE_LINE.split(printing.text or "")]
    type_lines = printing.type_line.split(FACE_SEPARATOR)
    is_divided = len(texts) > 1
    if is_divided:
        sides = [f"Side {number}" for number in range(1, len(texts) + 1)]
        names = next((each for each in (names, type_lines) if len(each) == len(set(each)) == len(texts)), sides)
    if len(names) > 1:
        columns = [each if len(each) == len(names) else [""] * len(names) for each in (texts, type_lines)]
        printing.faces = [Face(name, text, line, {}) for name, text, line in zip(names, *columns, strict=True)]
    if is_divided:
        printing.text = _text_of(printing.faces)


def _text_of(faces: Sequence[Face]) -> str:
    return "\n".join(f"— {face.name} —\n{face.text}" for face in faces if face.text)


def _name_and_variant(row: Mapping[str, str]) -> tuple[str, str]:
    name, subtitle = _FINISH.sub("", row["name"]), row.get("subtitle", "")
    variant = fold(row.get("variant", ""))
    if split_variant(name)[1] in COLOURS:
        name, variant = split_variant(name)
    for each in LISTS:
        if not variant and each.variant_stat in row:
            by_number = {str(number): colour for number, colour in enumerate(each.variants, 1)}
            variant = by_number.get(_number(row[each.variant_stat]), "")
    if not _NO_SUBTITLE.fullmatch(subtitle) and not fold(name).endswith(fold(subtitle)):
        name = f"{name}, {subtitle}"
    name = re.sub(" [-–—] ", ", ", name)
    return _with_its_tag(name, _items(row.get("tags", ""))) if fold(row.get("types", "")) in TITLED else name, variant


def _with_its_tag(name: str, tags: Sequence[str]) -> str:
    """Such a card goes by its last tag and its title, though a list may give no tag, or all of them."""
    *before, title = name.split(", ")
    return f"{tags[-1]}, {title}" if tags and before in ([], list(tags)) else name


def _one_line(text: str) -> str:
    text = re.sub(r"(?<=\w)\ufffd(?=s\b)", "'", text)  # An apostrophe that was saved in the wrong encoding.
    return " ".join(_UNPRINTABLE.sub("", unicodedata.normalize("NFKC", text)).split())


def _number(text: str) -> str:
    """A whole number however a spreadsheet writes it. Anything else, such as `X` or `*`, stays as typed."""
    with suppress(ValueError):
        if (value := float(text.replace(",", "."))).is_integer():
            return str(int(value))
    return text


def _items(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.split(","))))


def _words(words: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, (word.strip().lower().rstrip(".") for word in words))))


def _tidy(text: str) -> str:
    """Without the lists' own markup, and with icons as words."""
    text = re.sub(r"</?(?:br|hr|p|li)\b[^<>]{0,20}>", "\n", text)
    text = re.sub(r"</?(?:i|b|em|strong|ul|u)>|\*\*|\[NO TEXT\]|&#\d{9,};?", "", text)
    text = _UNPRINTABLE.sub("", html.unescape(text))
    for markup in (markup for each in LISTS for markup in each.icons):
        text = re.sub(markup, lambda icon: f"[{icon[1].replace('_', ' ')}]", text)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))
