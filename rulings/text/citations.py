"""Rule numbers in prose: `rule 359.3.e.12.`, `8.5.45a–c`, `627.5 (edition 1.0)`."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

_TAIL = r"(?:\.(?:\d+|[a-z])(?![\w']))*"
# Shapes that can only be a rule number, and the short ones that need the word "rule" before them.
_PLAIN = rf"\d{{3}}\.\d+[a-z]?{_TAIL}|\d{{1,2}}\.\d+\.\d+[a-z]?"
_AFTER_RULE = r"(?:(?<=[Rr]ule )|(?<=[Rr]ules ))\d+(?:\.\d+[a-z]?)?"
PATTERN = (
    rf"(?<![\w.$/#])(?P<number>{_PLAIN}|{_AFTER_RULE})(?!\w|\.\d)"
    rf"(?:(?P<dash>[–-])(?P<end>{_PLAIN}|[a-z]|\d{{1,2}})(?!\w|\.\d))?"
    r"(?P<suffix> \(edition (?P<bracketed>[\w.-]+)\)| (?:of|in) edition (?P<named>[\w-]+(?:\.[\w-]+)*))?"
)


@dataclass(frozen=True)
class Mention:
    """A number, the last of its range if it starts one, and the edition that the text names for it."""

    number: str
    last: str | None
    edition: str | None


def read(match: re.Match[str]) -> Mention:
    number, end = match["number"], match["end"]
    if end and "." not in end:
        stem = re.sub(r"[a-z]$" if end.isalpha() else r"\d+$", "", number)
        end = stem + end if stem != number else None
    return Mention(number, end, match["bracketed"] or match["named"])


def mentions(text: str) -> list[Mention]:
    return [read(match) for match in re.finditer(PATTERN, text)]


def renumber(text: str, new_number: Callable[[str], str | None], old_edition: str, keep: Collection[str]) -> str:
    """Rewrite every number in one pass, so that 10 → 11 and 11 → 12 cannot chain.

    A number that has no successor is pinned to `old_edition`. Those in `keep` are left alone.
    """

    def rewrite(match: re.Match[str]) -> str:
        mention = read(match)
        if mention.edition or mention.number in keep:
            return match[0]
        first, last = new_number(mention.number), new_number(mention.last) if mention.last else ""
        if first is None or last is None:
            return f"{match[0]} (edition {old_edition})"
        if (first, last) == (mention.number, mention.last or ""):
            return match[0]
        return f"{first}{match['dash']}{last}" if last else first + match[0][len(mention.number) :]

    return re.sub(PATTERN, rewrite, text)
