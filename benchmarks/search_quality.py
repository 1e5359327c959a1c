"""How often search puts the right ruling first, beside stock Whoosh.

questions.tsv is model-labelled. Its odd rows are for tuning and its even rows are held out. A row
with no slug is a question that no ruling covers.
"""

import csv
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from whoosh.analysis import StemmingAnalyzer
from whoosh.fields import STORED, TEXT, Schema
from whoosh.filedb.filestore import RamStorage
from whoosh.qparser import MultifieldParser, OrGroup

from rulings.models import Ruling
from rulings.search.finding import search

Finder = Callable[[str], list[int]]
FIELDS = ("question", "answer", "explanation")


@dataclass
class Score:
    asked: int = 0
    first: int = 0
    in_three: int = 0
    uncovered: int = 0
    declined: int = 0


def questions(half: str) -> list[dict[str, str]]:
    with Path(__file__).with_name("questions.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return rows[half == "held out" :: 2]


def ours(text: str) -> list[int]:
    return [ruling.pk for ruling in search(text).rulings]


def stock_whoosh() -> Finder:
    """Whoosh as its documentation sets it up: its stemming analyzer, and the OR parser over three fields."""
    stemmed = {name: TEXT(analyzer=StemmingAnalyzer()) for name in FIELDS}
    index = RamStorage().create_index(Schema(pk=STORED, **stemmed))
    with index.writer() as writer:
        for row in Ruling.objects.public().values("pk", *FIELDS):
            writer.add_document(**row)
    parser, searcher = MultifieldParser(FIELDS, index.schema, group=OrGroup), index.searcher()
    return lambda text: [hit["pk"] for hit in searcher.search(parser.parse(text), limit=20)]


def _labelled(row: dict[str, str]) -> int:
    """For a superseded ruling, the right one is its successor."""
    ruling = Ruling.objects.get(game__slug=row["game"], slug=row["slug"])
    return ruling.successor_id or ruling.pk


def answers(half: str) -> tuple[int, int]:
    """How many answers are the labelled ruling, and how many are given."""
    given = [(row, found) for row in questions(half) if (found := search(row["question"])).answered]
    return sum(bool(row["slug"]) and found.rulings[0].pk == _labelled(row) for row, found in given), len(given)


def score(find: Finder, half: str, on_miss: Callable[[str, list[int]], None] = lambda *_: None) -> Score:
    total = Score()
    for row in questions(half):
        found = find(row["question"])
        if row["slug"]:
            right = _labelled(row)
            total.asked += 1
            total.first += right in found[:1]
            total.in_three += right in found[:3]
            missed = right not in found[:1]
        else:
            total.uncovered += 1
            total.declined += not found
            missed = bool(found)
        if missed:
            on_miss(row["question"], found)
    return total
