"""A rulebook as numbered plain text, wrapped as it was copied from a PDF.

A wrapped line can start with a number too ("see rule / 346. Playing Cards"). The rules are therefore
the longest run of numbered lines whose numbers rise.
"""

import bisect
import re
from collections import Counter
from dataclasses import dataclass, field

from engine.names import fold
from rulings.files.errors import FileError

MOST_LINES = 100_000
# A chapter with this much text and no rule under it is a preface, a glossary or the credits.
_LONGEST_CHAPTER_NOTE = 1500

_NUMBERED = re.compile(r"\s*([0-9]{1,4}(?:\.[0-9]{1,3}[a-z]{0,2}|\.[a-z]{1,2}(?=[.\s])){0,8})(\.?)(?:\s+(.*))?")
_NEW_PARAGRAPH = re.compile(r"(Examples?|Reminder|Note)\b[^:]{0,12}:|See (rule|section)|[•*·]\s")
_LEADS_TO_A_NUMBER = re.compile(r"\b(rules?|sections?|see|per|and|or|to|in|of|than)$|[(,]$", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"\d+ ?(/|of) ?\d+$|^page \d+$", re.IGNORECASE)
_CONTENTS = re.compile(r"\.{6} ?\d")
_BACK_MATTER = re.compile(
    r"glossary(?: of terms)?|credits|index|acknowledge?ments|change ?log|(?:version|revision) history"
    r"|appendix(?: \w{1,3})?(?: ?[:–—-] .{1,50})?",
    re.IGNORECASE,
)
_LONGEST_HEADING, _FEWEST_CONTENTS = 80, 3

Key = tuple[tuple[int, str], ...]


@dataclass
class Rulebook:
    rules: dict[str, str] = field(default_factory=dict)
    # Runs of lines that belong to no rule: the first line, the last, and how the run starts.
    unparsed: list[tuple[int, int, str]] = field(default_factory=list)
    page_footers: int = 0


@dataclass
class _Start:
    index: int
    number: str
    text: str
    after_a_sentence: bool

    @property
    def is_chapter(self) -> bool:
        return len(self.number) < 3 and self.number.isdigit()


def parse_rulebook(text: str) -> Rulebook:
    lines = [" ".join(line.split()) for line in text.split("\n")]
    if len(lines) > MOST_LINES:
        raise FileError(f"Past the limit of {MOST_LINES:,} lines in a rulebook.")
    book = Rulebook()
    for index in _page_footers(lines):
        lines[index] = ""
        book.page_footers += 1
    candidates = _after_contents(_candidates(lines))
    in_order = _longest_rising(candidates)
    taken = {start.number for start in in_order}
    placed = {start.index for start in in_order}
    # Out of order, a line that starts a sentence and a new number is still no continuation.
    strays = [s for s in candidates if s.index not in placed and s.after_a_sentence and _reads_as_a_start(s)]
    starts = sorted([*in_order, *strays], key=lambda start: start.index)
    if not starts:
        raise FileError(
            "No numbered rule was found. Each rule starts a line with its number, such as 103.2.a or 1.0.2a."
        )
    _note_unparsed(book, lines, 0, starts[0].index)
    for start, end in zip(starts, [*(each.index for each in starts[1:]), len(lines)], strict=True):
        if start.index not in placed and (start.is_chapter or start.number in taken):
            _note_unparsed(book, lines, start.index, end)
            continue
        own_end = next((index for index in range(start.index + 1, end) if _opens_back_matter(lines, index)), end)
        if start.is_chapter and sum(map(len, lines[start.index + 1 : own_end])) > _LONGEST_CHAPTER_NOTE:
            own_end = start.index + 1
        _note_unparsed(book, lines, own_end, end)
        taken.add(start.number)
        book.rules[start.number] = _unwrapped([start.text, *lines[start.index + 1 : own_end]])
    return book


def _page_footers(lines: list[str]) -> list[int]:
    shapes = {index: re.sub(r"\d+", "0", line) for index, line in enumerate(lines) if _PAGE_NUMBER.search(line[-40:])}
    counts = Counter(shapes.values())
    return [index for index, shape in shapes.items() if counts[shape] >= 3]


def _candidates(lines: list[str]) -> list[_Start]:
    found, previous = [], ""
    for index, line in enumerate(lines):
        match = _NUMBERED.fullmatch(line)
        if match and not _CONTENTS.search(line):
            number, dot, text = match[1], match[2], match[3] or ""
            # "3 damage" and "2026" open wrapped lines; "3 Zones" is a heading.
            is_count = number.isdigit() and not dot and not (text[:1].isupper() and len(text) < 60 and text[-1] != ".")
            is_led_to = _LEADS_TO_A_NUMBER.search(previous[-12:])
            is_reference = is_led_to and previous.lower().endswith(("rule", "rules", "see"))
            if not is_count and not (is_reference and len(previous) > 40):
                found.append(_Start(index, number, text, not is_led_to))
        previous = line or previous
    return found


def _after_contents(candidates: list[_Start]) -> list[_Start]:
    """A contents page is the headings at the start that all come again, perhaps with page numbers."""
    keys = [(each.number, fold(re.sub(r"[ .…]+\d+$", "", each.text[:_LONGEST_HEADING]))) for each in candidates]
    times, entries = Counter(keys), {}
    for position, (start, key) in enumerate(zip(candidates, keys, strict=True)):
        if key in entries or len(start.text) > _LONGEST_HEADING or start.text.endswith("."):
            break
        if times[key] > 1:
            entries[key] = position
    return candidates[max(entries.values()) + 1 :] if len(entries) >= _FEWEST_CONTENTS else candidates


def _opens_back_matter(lines: list[str], index: int) -> bool:
    """A heading such as Glossary, and not the word at the end of a wrapped sentence."""
    is_apart = not lines[index - 1] or lines[index - 1].endswith((".", ")", "”", '"'))
    return is_apart and lines[index][:1].isupper() and bool(_BACK_MATTER.fullmatch(lines[index]))


def _reads_as_a_start(start: _Start) -> bool:
    if start.is_chapter:
        return start.text.isalpha() and start.text.istitle()
    return "." in start.number and len(start.text) > 20 and start.text[0].isupper()


def _longest_rising(candidates: list[_Start]) -> list[_Start]:
    # Where rules run from 100, chapter 2 comes just before rule 200.
    in_hundreds = sum(len(each.number.partition(".")[0]) == 3 for each in candidates) * 2 > len(candidates)
    tails: list[Key] = []
    ends: list[int] = []
    before: list[int | None] = []
    for position, start in enumerate(candidates):
        parts = re.findall(r"\d+|[a-z]+", start.number)
        key: Key = tuple((int(part), "") if part.isdigit() else (1000 * len(part), part) for part in parts)
        key = ((key[0][0] * 100 - 1, "~"),) if in_hundreds and start.is_chapter else key
        length = bisect.bisect_left(tails, key)
        before.append(ends[length - 1] if length else None)
        is_repeat = length < len(tails) and tails[length] == key
        # Of two lines with one number, the first is the rule; of two chapters, the one nearer its rules.
        if not is_repeat or start.is_chapter or not candidates[ends[length]].after_a_sentence:
            tails[length : length + 1], ends[length : length + 1] = [key], [position]
    run, at = [], ends[-1] if ends else None
    while at is not None:
        run.append(candidates[at])
        at = before[at]
    return run[::-1]


def _unwrapped(lines: list[str]) -> str:
    parts, after_gap = [], False
    for line in lines:
        if line:
            starts_anew = _NEW_PARAGRAPH.match(line) or (after_gap and not line[0].islower())
            parts += ["\n" if starts_anew else " ", line]
        after_gap = not line
    return "".join(parts).strip().removeprefix("* ")


def _note_unparsed(book: Rulebook, lines: list[str], start: int, end: int) -> None:
    used = [index for index in range(start, end) if lines[index]]
    if not used:
        return
    if book.unparsed and not any(lines[book.unparsed[-1][1] : used[0]]):
        book.unparsed[-1] = (book.unparsed[-1][0], used[-1] + 1, book.unparsed[-1][2])
    else:
        book.unparsed.append((used[0] + 1, used[-1] + 1, lines[used[0]][:80]))
