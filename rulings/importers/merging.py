"""Bringing a row's edits into a ruling that may have been edited too."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from rulings.files import export_marks
from rulings.files.export_marks import Marks, holder, marks_of
from rulings.files.ruling_file import RulingFile
from rulings.text import citations

_PROSE = ("question", "answer", "explanation")


class Merge(NamedTuple):
    """Fields, as `export_marks` names them."""

    edited: set[str]  # In the file.
    contested: set[str]  # Those of them that would undo work on the site.


def differing(site: RulingFile, row: RulingFile) -> set[str]:
    ours, theirs = marks_of(site), marks_of(row)
    return {field for field in export_marks.FIELDS if ours[field] != theirs[field]} - {"slug"}


def since_export(site: RulingFile, row: RulingFile, exported: Marks) -> Merge:
    ours, theirs = marks_of(site), marks_of(row)
    edited = {field for field in differing(site, row) if theirs[field] != exported[field]}
    contested = {field for field in edited if ours[field] != exported[field]}
    has_numbers = "rules" in edited or any(citations.mentions(getattr(row, name)) for name in edited & set(_PROSE))
    if has_numbers and theirs["edition"] == exported["edition"] != ours["edition"]:
        # The row's rule numbers are those of an edition that the ruling has left, so they stand or fall together.
        numbered = differing(site, row) & {"edition", "rules", *_PROSE}
        return Merge(edited | numbered, contested | numbered)
    return Merge(edited, contested)


def by_history(site: RulingFile, row: RulingFile, revisions: Iterable[tuple[RulingFile, bool]]) -> Merge:
    """For a row with no marks: a value that the ruling once had is contested, unless an import replaced it.

    `revisions` are oldest first, each with whether an import made it.
    """
    edited, theirs, contested = differing(site, row), marks_of(row), set[str]()
    marked = [(marks_of(file), is_import) for file, is_import in revisions] if edited else []
    for field in edited:
        by_import = [is_import for (old, _), (new, is_import) in pairwise(marked) if old[field] != new[field]]
        if by_import and not by_import[-1] and any(marks[field] == theirs[field] for marks, _ in marked):
            contested.add(field)
    return Merge(edited, contested)


def taking(site: RulingFile, row: RulingFile, fields: set[str]) -> RulingFile:
    """`site` with these fields from `row`."""
    merged = site.model_copy(deep=True)
    for field in fields:
        setattr(*holder(merged, field), getattr(*holder(row, field)))
    cited = (row if "rules" in fields else site).citations
    merged.rules = [each.number if each.edition in ("", merged.edition) else each for each in cited]
    merged.former_slugs = list(dict.fromkeys([*site.former_slugs, *row.former_slugs]))
    return merged
