"""Gherkin text to scenarios, refusing what the parser would let through without a word."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gherkin import Parser
from gherkin.errors import CompositeParserException, ParserError

from engine import limits
from engine.errors import EngineError, ExampleError
from engine.names import did_you_mean

KEYWORDS = ("Given", "When", "Then", "And", "But", "Scenario:", "Scenario Outline:", "Examples:", "Feature:")
_KINDS = {"Context": "Given", "Action": "When", "Outcome": "Then"}
_TYPOGRAPHY = str.maketrans(
    {**dict.fromkeys("“”„«»", '"'), **dict.fromkeys("‘’", "'"), **dict.fromkeys("\xa0\u202f\u2009", " ")}
)
_PLACEHOLDER = re.compile(r"<([^<>]*)>")
_LOOKS_LIKE_GHERKIN = re.compile(
    r"(given|when|then|and|but) .*(\"|\d|a game of)|(scenario|examples?|background)[\w ]*:", re.I
)


class Line(NamedTuple):
    number: int
    keyword: str  # As written: `And`.
    kind: str  # What it stands for: `Given`, `When` or `Then`.
    text: str


@dataclass
class Scenario:
    """A scenario, or one row of an outline. One that is faulty has an `error` and may have no lines."""

    name: str
    line: int
    lines: list[Line] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    error: EngineError | None = None


def normalise(text: str) -> str:
    plain = text if text.isascii() else text.removeprefix("\ufeff").translate(_TYPOGRAPHY)
    return plain.replace("\r\n", "\n").replace("\r", "\n")


def read_scenarios(text: str) -> list[Scenario]:
    """Raises an `EngineError` for a fault in the text as a whole."""
    limits.EXAMPLE_SIZE.check(len(text))
    rows = normalise(text).split("\n")
    if max(map(len, rows)) > limits.LINE_SIZE.most:
        for number, row in enumerate(rows, 1):
            limits.LINE_SIZE.check(len(row), number)
    return _Reader(rows).scenarios()


class _Parser(Parser):
    def match_token(self, state: int, token: Any, context: Any) -> int:
        """As Gherkin's own, which spends a third of its time listing every state's method for each line."""
        next_state: int = getattr(self, f"match_token_at_{state}")(token, context)
        return next_state


class _Reader:
    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        has_feature = any(row.lstrip().startswith("Feature:") for row in rows)
        self.shift = 0 if has_feature else 1
        self.count = 0
        self._lines: dict[Line, Line] = {}  # An outline's rows share those that they spell alike.

    def scenarios(self) -> list[Scenario]:
        try:
            feature: Any = _Parser().parse("\n".join(["Feature:"] * self.shift + self.rows)).get("feature")
        except ParserError as error:
            first: Any = error.errors[0] if isinstance(error, CompositeParserException) else error
            raise self._unexpected(first.location["line"] - self.shift, str(first)) from None
        found = list(self._children(feature, [], [])) if feature else []
        if not found:
            raise ExampleError("There is no scenario. Start one with a line such as `Scenario: A name`.", 1)
        return found

    def _line(self, node: Any) -> int:
        return int(node["location"]["line"]) - self.shift

    def _unexpected(self, number: int, detail: str = "") -> ExampleError:
        number = max(1, min(number, len(self.rows)))
        row = self.rows[number - 1].strip()
        if "inconsistent cell count" in detail:
            return ExampleError("This row has a different number of cells from the rest of its table.", number)
        word = row.split(" ")[0]
        if not row or word in KEYWORDS or word[0] in "@|":
            return ExampleError(f"`{row}` cannot stand here. Steps follow a `Scenario:` line.", number)
        hint = did_you_mean(word, KEYWORDS) or " Start a comment with #."
        return ExampleError(
            f'A line cannot start with "{word}": keywords are spelt exactly, with a capital.{hint}', number
        )

    def _description_error(self, node: Any, allow_prose: bool) -> ExampleError | None:
        """The parser reads a mistyped keyword as a description."""
        for row in filter(None, map(str.strip, node["description"].split("\n"))):
            if not allow_prose or _LOOKS_LIKE_GHERKIN.match(row):
                start = max(self._line(node), 0)
                return self._unexpected(next(n for n, each in enumerate(self.rows[start:], start + 1) if row in each))
        return None

    def _children(self, parent: Any, background: list[Any], tags: list[str]) -> Iterator[Scenario]:
        if error := self._description_error(parent, allow_prose=not self.shift):
            raise error
        tags = tags + _tags(parent)
        for child in parent["children"]:
            if "rule" in child:
                yield from self._children(child["rule"], background, tags)
            elif "background" in child:
                if error := self._description_error(child["background"], allow_prose=False):
                    raise error
                background = background + child["background"]["steps"]
            else:
                node = child["scenario"]
                try:
                    tables = self._rows(node)
                except ExampleError as fault:
                    yield Scenario(node["name"], self._line(node), tags=tags + _tags(node), error=fault)
                    continue
                for row in tables:
                    self.count += 1
                    limits.SCENARIOS.check(self.count, self._line(node))
                    yield self._scenario(node, background + node["steps"], row, tags + _tags(node))

    def _rows(self, node: Any) -> list[dict[str, str]]:
        for part in (node, *node["examples"]):
            if error := self._description_error(part, allow_prose=False):
                raise error
        if not node["examples"] and node["keyword"] in ("Scenario", "Example"):
            return [{}]
        rows = []
        for table in node["examples"]:
            header = table.get("tableHeader")
            columns = [cell["value"] for cell in header["cells"]] if header else []
            for column in columns:
                if not re.fullmatch(r"\w+", column):
                    raise ExampleError(f'The column name "{column}" is not one plain word.', self._line(header))
                if columns.count(column) > 1:
                    raise ExampleError(f'Two columns are called "{column}".', self._line(header))
            if not table["tableBody"]:
                raise ExampleError("This table has no rows, so nothing would be checked.", self._line(table))
            rows += [dict(zip(columns, (c["value"] for c in row["cells"]), strict=True)) for row in table["tableBody"]]
        if not rows:
            raise ExampleError("This outline has no `Examples:` rows, so nothing would be checked.", self._line(node))
        return rows

    def _scenario(self, node: Any, steps: list[Any], row: dict[str, str], tags: list[str]) -> Scenario:
        name = _PLACEHOLDER.sub(lambda match: row.get(match[1], match[0]), node["name"])
        if row and name == node["name"]:
            name += f" ({', '.join(f'{column} {value}' for column, value in row.items())})"
        scenario = Scenario(name, self._line(node), tags=tags)
        try:
            limits.STEPS.check(len(steps), scenario.line)
            for step in steps:
                scenario.lines.append(self._step(step, row, scenario.lines[-1].kind if scenario.lines else None))
        except EngineError as error:
            scenario.error = error
        return scenario

    def _step(self, step: Any, row: dict[str, str], previous: str | None) -> Line:
        number, keyword = self._line(step), step["keyword"].strip()
        if "dataTable" in step or "docString" in step:
            raise ExampleError("A step takes no table or block of text. Is `Examples:` missing?", number + 1)
        for column in _PLACEHOLDER.findall(step["text"]) if "<" in step["text"] else ():
            if column not in row:
                raise ExampleError(f"No column fills <{column}>.{did_you_mean(column, row)}", number)
        kind = _KINDS.get(step["keywordType"], previous)
        if kind is None:
            raise ExampleError(f'The first step starts with "Given", not "{keyword}".', number)
        text = _PLACEHOLDER.sub(lambda match: row[match[1]], step["text"]) if row else step["text"]
        limits.LINE_SIZE.check(len(text), number)
        line = Line(number, keyword, kind, " ".join(text.split()).removesuffix("."))
        return self._lines.setdefault(line, line) if row else line


def _tags(node: Any) -> list[str]:
    return [tag["name"].removeprefix("@") for tag in node["tags"]]
