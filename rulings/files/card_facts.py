"""What is printed on a card apart from its wording, as JSON: for the database, and for `GAME/pool/facts.yaml`."""

import hashlib
import json
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from engine.pool import GENERATED
from rulings.files.card_columns import LISTS, QUIRKS
from rulings.files.printings import COLOURS, Face, Printing, essence

Facts = dict[str, Any]
WITHHELD = "(not bundled)"
_KEPT = [each.name for each in fields(Printing) if each.name not in ("name", "text")]

_OF_TYPES = {"types", "type_line", "subtypes", "supertypes", "tags"}
_KEYWORDS_OUTSIDE_TEXT = {word for each in QUIRKS for word in each.keywords_after_stats}
_SETS = [name for each in LISTS for name in each.sets]


@dataclass
class PoolVersion:
    """One version of a card. Its wording cannot be bundled, so digests stand for it."""

    name: str
    since: str = ""
    printed: list[Facts] = field(default_factory=list)  # One for each variant.
    wordings: list[str] = field(default_factory=list)  # Those that its script stands for.
    outdated: list[str] = field(default_factory=list)  # Earlier ones that no edition had.


def digest(printing: Printing) -> str:
    return hashlib.sha256(f"{printing.variant}:{essence(printing.text or '')}".encode()).hexdigest()[:8]


def is_among(printing: Printing, digests: Collection[str]) -> bool:
    """A printing that names no colour may be of any."""
    variants = [printing.variant] if printing.variant else ["", *COLOURS]
    return bool(digests) and any(digest(replace(printing, variant=each)) in digests for each in variants)


def by_variant(printings: Sequence[Printing]) -> list[Printing]:
    """The first printing of each variant, with the tags that only some of its printings list."""
    firsts: dict[str, Printing] = {}
    for each in sorted(printings, key=lambda each: (each.text is None, _age(each.set))):
        first = firsts.setdefault(each.variant, replace(each))
        first.types, first.tags = _union(first.types, each.tags), _union(first.tags, each.tags)
        if set(each.tags) >= set(first.tags) > set():
            first.type_line = each.type_line
    return sorted(firsts.values(), key=lambda each: (*COLOURS, each.variant).index(each.variant))


def _age(set_name: str) -> int:
    """Sets that no profile dates, such as those of promos, come last."""
    return (*_SETS, set_name).index(set_name)


def _union(first: list[str], second: list[str]) -> list[str]:
    return list(dict.fromkeys([*first, *second]))


def facts_of(printing: Printing) -> Facts:
    """Without its text, unless it is known to have none."""
    facts = {name: getattr(printing, name) for name in _KEPT if getattr(printing, name)}
    if printing.faces:
        facts["faces"] = [[face.name, face.type_line, dict(face.stats)] for face in printing.faces]
    if printing.text == "":
        facts["text"] = ""
    return facts


def printing_of(name: str, facts: Facts) -> Printing:
    faces = [Face(face, "", type_line, stats) for face, type_line, stats in facts.get("faces", ())]
    return Printing(**{"name": name, "text": None, **facts, "faces": faces})


def with_text(printing: Printing, text: str | None) -> Printing:
    """Each face takes the part of `text` that stands under its name."""
    parts = re.split(r"^— (.*) —$", text or "", flags=re.MULTILINE)
    own = dict(zip(parts[1::2], map(str.strip, parts[2::2]), strict=True))
    return replace(printing, text=text, faces=[face._replace(text=own.get(face.name, "")) for face in printing.faces])


def merged(stored: Sequence[Facts], printings: Sequence[Printing], is_reworded: bool = False) -> list[Facts]:
    """The stored facts, with what the printings add or correct. What a list leaves out is kept."""
    variants = {each.get("variant", ""): each for each in stored}
    for printing in by_variant(printings):
        if printing.variant and "" in variants:
            variants[printing.variant] = variants.pop("")
        for variant in [printing.variant] if printing.variant or not variants else list(variants):
            variants[variant] = _corrected(variants.get(variant, {}), printing, is_reworded)
    return [variants[each] for each in sorted(variants, key=lambda each: (*COLOURS, each).index(each))]


def _corrected(stored: Facts, printing: Printing, is_reworded: bool) -> Facts:
    given, kept = facts_of(printing), dict(stored)
    if printing.text:
        kept.pop("text", None)
    if is_reworded and not printing.keywords:  # Those of the old text go with it.
        kept["keywords"] = [each for each in stored.get("keywords", ()) if each in _KEYWORDS_OUTSIDE_TEXT]
    if set(printing.types) <= set(stored.get("types", ())):
        given = {key: value for key, value in given.items() if key not in _OF_TYPES or key not in stored}
    elif not printing.tags:
        given["types"] = _union(printing.types, stored.get("tags", []))
    if _age(stored.get("set", "")) <= _age(printing.set) and "set" in stored:
        given.pop("set", None)
    for key in given.keys() & {"stats", "facts"}:
        given[key] = stored.get(key, {}) | given[key]
    return {key: value for key, value in (kept | given).items() if value or key == "text"}


def differ_in_play(stored: Sequence[Facts], now: Sequence[Facts]) -> bool:
    """Whether a script that was made from the stored facts may be wrong now."""

    def in_play(facts: Facts) -> Facts:
        return {key: value for key, value in without_wording(facts).items() if key not in ("set", "type_line", "text")}

    return list(map(in_play, stored)) != list(map(in_play, now))


def without_wording(facts: Facts) -> Facts:
    """A further column of text, such as what Equipment grants, is official wording too."""
    if "facts" not in facts:
        return facts
    further = {key: WITHHELD if said and key.endswith("text") else said for key, said in facts["facts"].items()}
    return facts | {"facts": further}


def read_facts(folder: Path) -> list[PoolVersion]:
    """`folder` is the game's, and need have no pool."""
    path = folder / "pool" / "facts.yaml"
    lines = path.read_text("utf-8").split("\n") if path.exists() else []
    return [PoolVersion(**json.loads(line[2:])) for line in lines if line.startswith("- ")]


def write_facts(folder: Path, versions: Iterable[PoolVersion]) -> None:
    """A line of JSON for each, which is YAML too, and a hundred times quicker to read."""
    entries = ({key: value for key, value in vars(version).items() if value} for version in versions)
    lines = (f"- {json.dumps(entry, ensure_ascii=False)}\n" for entry in entries)
    (folder / "pool" / "facts.yaml").write_text(GENERATED + "".join(lines), "utf-8", newline="\n")
