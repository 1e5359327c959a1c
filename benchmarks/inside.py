"""Measurements made in one process on one site. Prints JSON."""

import json
import re
import sqlite3
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import asdict
from functools import partial

import django

django.setup()

from django.db import connection, transaction  # noqa: E402
from gherkin import Parser  # noqa: E402

from benchmarks import players, search_quality  # noqa: E402
from benchmarks.playing import play  # noqa: E402
from engine import games  # noqa: E402
from engine.examples.grammar import grammar_of  # noqa: E402
from engine.script.loader import load_card  # noqa: E402
from rulings.models import Card, CardUse, CardVersion, Example, Game, Ruling  # noqa: E402
from rulings.search import finding  # noqa: E402
from rulings.verdicts.library import SiteLibrary  # noqa: E402
from rulings.verdicts.replaying import try_example  # noqa: E402
from rulings.web.asking import set_up_for  # noqa: E402
from rulings.web.table_links import set_up_with  # noqa: E402


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def replay() -> dict[str, float]:
    """The median of many rounds. Each replays every example and then parses every example."""
    examples = list(Example.objects.select_related("ruling__game__current_edition", "ruling__edition"))
    library = SiteLibrary()

    def replay_all() -> int:
        for game in games.TITLES:  # Otherwise only the first round would match steps to phrases.
            grammar_of(games.ruleset(game)).match.cache_clear()
        return sum(len(try_example(each.ruling, each.text, library)) for each in examples)

    def parse_all() -> None:
        for each in examples:
            Parser().parse(f"Feature:\n{each.text}")

    scenarios = replay_all()  # Loads the card scripts.
    rounds = [(seconds(replay_all), seconds(parse_all)) for _ in range(15)]
    replaying, parsing = sorted(rounds, key=lambda times: times[0] / times[1])[len(rounds) // 2]
    return {"scenarios": scenarios, "replay": replaying, "parse": parsing}


def replay_beside_the_pool() -> dict[str, float]:
    """Each example reads its cards from the database, with every card there and then with only those that are used."""
    examples = list(Example.objects.select_related("ruling__game__current_edition", "ruling__edition"))
    unused = Card.objects.exclude(folded__in=CardUse.objects.values("folded"))

    def replay_all() -> None:
        for each in examples:
            try_example(each.ruling, each.text, SiteLibrary())

    def without_the_pool() -> float:
        with transaction.atomic():
            CardVersion.objects.filter(card__in=unused)._raw_delete(connection.alias)
            unused._raw_delete(connection.alias)
            taken = seconds(replay_all)
            transaction.set_rollback(True)
        return taken

    load_card.cache_clear()
    replay_all()
    loaded = load_card.cache_info().misses
    rounds = sorted(((seconds(replay_all), without_the_pool()) for _ in range(7)), key=lambda each: each[0] / each[1])
    with_it, without = rounds[len(rounds) // 2]
    return {"with": with_it, "without": without, "loaded": loaded, "cards": Card.objects.count()}


def quality() -> dict[str, object]:
    finders = {"ours": search_quality.ours, "stock Whoosh": search_quality.stock_whoosh()}
    return {f"{name}, held out": asdict(search_quality.score(find, "held out")) for name, find in finders.items()}


def real_questions() -> dict[str, tuple[int, int, float | None]]:
    """Each count, what it is out of, and any share that it must reach."""
    counts: dict[str, tuple[int, int, float | None]] = {}
    for name in ("near.tsv", "loose.tsv"):
        tuned = players.score_of(players.written(name))
        counts[f"{name}, tuned on: answers that are true"] = (tuned.answered_truly, tuned.answered, None)
        counts[f"{name}, tuned on: answerable and answered"] = (tuned.answered_truly, tuned.answerable, None)
    true, given = search_quality.answers("held out")
    counts["questions.tsv, held out: answers that are the labelled ruling"] = (true, given, None)
    if not players.QUESTIONS.exists():
        return counts
    score, real = players.score("held out"), "Players' questions, held out"
    return counts | {
        f"{real}: named cards found": (score.found, score.named, 0.9),
        f"{real}: cards shown that are right": (score.shown_right, score.shown, 0.9),
        f"{real}: answers that are true": (score.answered_truly, score.answered, 0.9),
        f"{real}: answerable and answered": (score.answered_truly, score.answerable, None),
        f"{real}: answerable, with the answer in the first three": (score.answer_in_three, score.answerable, None),
    }


def _fts5(still_typing: bool = False) -> search_quality.Finder:
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE rulings USING fts5(question, answer, explanation, tokenize=porter)")
    database.executemany("INSERT INTO rulings VALUES (?, ?, ?)", Ruling.objects.values_list(*search_quality.FIELDS))

    def find(text: str) -> list[int]:
        words = re.findall(r"\w+", text)
        query = " OR ".join(f'"{word}"' for word in words) + ("*" if still_typing and len(words[-1]) >= 3 else "")
        return [row for (row,) in database.execute("SELECT rowid FROM rulings(?) ORDER BY rank LIMIT 20", [query])]

    return find


def _questions() -> list[str]:
    return [row["question"] for half in ("tuning", "held out") for row in search_quality.questions(half)]


def _high_times(finders: dict[str, Callable[[str], object]], asked: list[str]) -> dict[str, float]:
    """Each text is asked once of each engine, so none is answered from a cache of results."""
    for find in finders.values():
        find("open the index")
    times = [{name: seconds(find, text) for name, find in finders.items()} for text in dict.fromkeys(asked)]
    return {name: 1000 * statistics.quantiles([each[name] for each in times], n=20)[-1] for name in finders}


def search() -> dict[str, float]:
    """A whole question: its cards, its answer, its rules and its table."""
    for game in Game.objects.all():  # A worker loads each game's engine once.
        set_up_with(game, game.cards.exclude(rulings=None).values_list("name", flat=True)[:1])
    return _high_times({"ours": lambda text: set_up_for(finding.search(text)), "fts5": _fts5()}, _questions())


def typing() -> dict[str, float]:
    """Measure it in a process of its own, where no word has been looked up yet."""
    unfinished = [text[:length] for text in _questions() for length in range(6, len(text), 12)]
    return _high_times({"ours": partial(finding.search, still_typing=True), "fts5": _fts5(True)}, unfinished)


if __name__ == "__main__":
    measures = {
        measure.__name__: measure
        for measure in (replay, replay_beside_the_pool, play, quality, real_questions, search, typing)
    }
    print(json.dumps({name: measures[name]() for name in sys.argv[1:]}))
