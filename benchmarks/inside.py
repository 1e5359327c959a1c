"""Measurements made in one process on one site. Prints JSON."""

import json
import re
import sqlite3
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import asdict

import django

django.setup()

from django.test import Client  # noqa: E402
from gherkin import Parser  # noqa: E402

from benchmarks import search_quality  # noqa: E402
from benchmarks.serving import PAGES  # noqa: E402
from rulings.library import SiteLibrary  # noqa: E402
from rulings.models import Example, Ruling  # noqa: E402
from rulings.replaying import try_example  # noqa: E402


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def replay() -> dict[str, float]:
    """The mean of five passes, with card scripts already loaded.

    Each example is replayed and then parsed, so that a machine whose speed drifts slows both alike.
    """
    examples = list(Example.objects.select_related("ruling__game__current_edition", "ruling__edition"))
    library, passes = SiteLibrary(), 5

    def parse(text: str) -> object:
        return Parser().parse(f"Feature:\n{text}")

    scenarios = sum(len(try_example(each.ruling, each.text, library)) for each in examples)
    pairs = [(seconds(try_example, e.ruling, e.text, library), seconds(parse, e.text)) for e in examples * passes]
    replaying, parsing = (sum(times) / passes for times in zip(*pairs, strict=True))
    return {"scenarios": scenarios, "replay": replaying, "parse": parsing}


def quality() -> dict[str, object]:
    finders = {"ours": search_quality.ours, "stock Whoosh": search_quality.stock_whoosh()}
    return {f"{name}, held out": asdict(search_quality.score(find, "held out")) for name, find in finders.items()}


def _fts5() -> search_quality.Finder:
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE rulings USING fts5(question, answer, explanation, tokenize=porter)")
    database.executemany("INSERT INTO rulings VALUES (?, ?, ?)", Ruling.objects.values_list(*search_quality.FIELDS))

    def find(text: str) -> list[int]:
        query = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", text))
        return [row for (row,) in database.execute("SELECT rowid FROM rulings(?) ORDER BY rank LIMIT 20", [query])]

    return find


def search() -> dict[str, float]:
    """Each question is asked once of each engine, so none is answered from a cache of results."""
    finders = {"ours": search_quality.ours, "whoosh": search_quality.stock_whoosh(), "fts5": _fts5()}
    asked = [row["question"] for half in ("tuning", "held out") for row in search_quality.questions(half)]
    for find in finders.values():
        find("open the index")
    times = [{name: seconds(find, text) for name, find in finders.items()} for text in asked]
    return {name: 1000 * statistics.quantiles([each[name] for each in times], n=20)[-1] for name in finders}


def first_visits() -> dict[str, float]:
    """A new client has an empty page cache, as every worker has after an edit."""

    def visit(path: str) -> float:
        client = Client(headers={"Host": "localhost"})
        client.get("/health/")
        return seconds(client.get, path)

    return {path: 1000 * min(visit(path) for _ in range(7)) for path in PAGES}


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (replay, quality, search, first_visits)}
    print(json.dumps({name: measures[name]() for name in sys.argv[1:]}))
