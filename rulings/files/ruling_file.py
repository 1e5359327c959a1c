"""A ruling as one Markdown file: front matter, prose, then each example in a `gherkin` fence."""

import datetime
import io
import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError
from ruamel.yaml import YAML

from engine import plain_yaml
from engine.errors import EngineError
from rulings.files.errors import FileError


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Source(Strict):
    title: str = ""
    url: str = ""
    date: datetime.date | None = None
    authority: Literal["official", "community"] = "community"


class Citation(Strict):
    edition: str
    number: str

    def __str__(self) -> str:
        return f"{self.number} (edition {self.edition})"


def in_utc(moment: datetime.datetime) -> datetime.datetime:
    try:
        return moment.astimezone(datetime.UTC) if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)
    except OverflowError:
        raise ValueError("This time is outside the years 1 to 9999") from None


class RulingFile(Strict):
    """`rules` are numbers in the ruling's `edition`, unless a citation names another.

    `cards` are put to work by the examples; `mentions` are only spoken of.
    """

    game: str
    slug: str
    question: str
    answer: str
    also_asked: list[str] = []
    status: Literal["draft", "published", "superseded"] = "draft"
    edition: str = ""
    topics: list[str] = []
    cards: list[str] = []
    mentions: list[str] = []
    rules: list[str | Citation] = []
    source: Source = Source()
    successor: str = ""
    superseded_in: str = ""
    published_at: Annotated[datetime.datetime, AfterValidator(in_utc)] | None = None
    former_slugs: list[str] = []
    exported_as: str = ""  # See `export_marks`.
    explanation: str = ""
    examples: list[str] = []

    @property
    def citations(self) -> list[Citation]:
        return [Citation(edition=self.edition, number=r) if isinstance(r, str) else r for r in self.rules]


_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)(.*)", re.DOTALL)
_FENCE = re.compile(r"(`{3,})gherkin[ \t]*")


def read_ruling(path: Path) -> RulingFile:
    """`GAME/rulings/SLUG.md`."""
    return parse_ruling(path.read_text("utf-8-sig"), path.parent.parent.name, path.stem)


def parse_ruling(text: str, game: str, slug: str) -> RulingFile:
    where = f"{game}/rulings/{slug}.md"
    match = _FRONT_MATTER.fullmatch(text)
    if not match:
        raise FileError(f"{where} does not start with front matter between two lines of ---.")
    explanation, examples = _prose_and_examples(match[2], where)
    body = {"explanation": explanation, "examples": examples}
    try:
        front = plain_yaml.load(match[1])
        if not isinstance(front, dict):
            raise FileError(f"{where}: the front matter is not a list of keys and values.")
        return RulingFile.model_validate({"game": game, "slug": slug, **body, **front})
    except EngineError as error:
        raise FileError(f"{where}, line {(error.line or 0) + 1}: {error.message}") from None
    except ValidationError as invalid:
        first = invalid.errors()[0]
        raise FileError(f"{where}: {'.'.join(map(str, first['loc']))}: {first['msg']}.") from None


def _prose_and_examples(body: str, where: str) -> tuple[str, list[str]]:
    prose, examples, lines = [], [], iter(body.split("\n"))
    for line in lines:
        opening = _FENCE.fullmatch(line)
        prose.append("" if opening else line)
        if opening:
            example = []
            for inside in lines:
                if inside.rstrip(" \t") == opening[1]:
                    break
                example.append(inside)
            else:
                raise FileError(f"{where}: an example starts with {line.strip()}, and no {opening[1]} ends it.")
            examples.append("\n".join(example).rstrip("\n"))
    return "\n".join(prose).strip(), examples


def write_ruling(ruling: RulingFile) -> str:
    # Prose that holds a gherkin fence of its own would read back as an example.
    in_front = "```gherkin" in ruling.explanation
    excluded = {"game", "slug", "examples"} | (set() if in_front else {"explanation"})
    yaml, front = YAML(), io.StringIO()
    yaml.width = 10_000
    yaml.dump(ruling.model_dump(mode="json", exclude=excluded, exclude_defaults=True), front)
    parts = [] if in_front else [ruling.explanation]
    for example in ruling.examples:
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", example)), default=0))
        parts.append(f"{fence}gherkin\n{example}\n{fence}")
    return f"---\n{front.getvalue()}---\n" + "".join(f"\n{part}\n" for part in parts if part)
