"""A tournament hall: many visitors at one address, against two workers on loopback."""

import csv
import gzip
import json
import random
import statistics
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from engine import limits
from tests.play.walks import AMOUNTS, random_set_up
from tests.sites import Site

VISITORS, EVERY, SECONDS = 200, 5.0, 180.0
LONE_REQUESTS, LONE_EVERY = 300, 0.1
GREEDY_CONNECTIONS = 8
GAMES_EACH, TAPS = 10, 15


class Request(NamedTuple):
    path: str
    body: dict[str, Any] | None = None


@dataclass
class Tally:
    milliseconds: list[float] = field(default_factory=list)
    statuses: list[int] = field(default_factory=list)

    @property
    def high(self) -> float:
        return statistics.quantiles(self.milliseconds, n=20)[-1]

    @property
    def faults(self) -> dict[int, int]:
        return dict(Counter(status for status in self.statuses if status != 200))


class Phone:
    """Keeps its cookie, as a browser does. A connection that fails counts as status 0."""

    def __init__(self, site: Site, tally: Tally) -> None:
        self._host, self._tally = site.url.removeprefix("http://"), tally
        self._headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}

    def send(self, request: Request) -> bytes:
        start, body = time.perf_counter(), json.dumps(request.body) if request.body else None
        try:
            with closing(HTTPConnection(self._host, timeout=60)) as connection:
                connection.request("POST" if body else "GET", request.path, body, self._headers)
                response = connection.getresponse()
                content = response.read()
            status = response.status
            if cookie := response.getheader("Set-Cookie"):
                self._headers["Cookie"] = cookie.partition(";")[0]
        except OSError:
            status, content = 0, b""
        self._tally.milliseconds.append(1000 * (time.perf_counter() - start))
        self._tally.statuses.append(status)
        return content


class Habits:
    """Searching, reading and moving on the table, a third each.

    Half of the searches have a random word added, so that no cache has them. Pages are read by Zipf's law.
    """

    def __init__(self, site: Site) -> None:
        with Path(__file__).with_name("questions.tsv").open(encoding="utf-8") as file:
            questions = [row["question"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
        every = "[*Ruling.objects.public().select_related('game'), *Card.objects.select_related('game')]"
        self._questions, self._pages = questions, site.python(f"[each.get_absolute_url() for each in {every}]")
        random.Random(0).shuffle(self._pages)
        self._popularity = list(accumulate(1 / place for place in range(1, len(self._pages) + 1)))
        self._moves = [
            move for game in AMOUNTS for seed in range(GAMES_EACH) for move in _random_game(site, game, seed)
        ]

    def draw(self, chance: random.Random) -> Request:
        return chance.choice([self._search, self._read, self._move])(chance)

    def _search(self, chance: random.Random) -> Request:
        question = chance.choice(self._questions)
        if chance.random() < 0.5:
            question += " " + chance.choice(chance.choice(self._questions).split())
        return Request(f"/search/?{urlencode({'q': question})}")

    def _read(self, chance: random.Random) -> Request:
        return Request(chance.choices(self._pages, cum_weights=self._popularity)[0])

    def _move(self, chance: random.Random) -> Request:
        return chance.choice(self._moves)


def _random_game(site: Site, game: str, seed: int) -> Iterator[Request]:
    chance, phone = random.Random(seed), Phone(site, Tally())
    body: dict[str, Any] = {"setup": random_set_up(game, chance), "choices": [], "seed": seed}
    for _ in range(TAPS):
        yield (move := Request("/api/v1/play/", body))
        position = json.loads(gzip.decompress(phone.send(move)))
        if not position["prompt"]:
            return
        body = body | {"choices": [*position["choices"], chance.choice(position["prompt"]["options"])["id"]]}


def greediest() -> Request:
    """Within every limit: 200 rows of 90 stand-ins, as many of them different as may be."""
    stand_ins = [f'And "Unit {number}" is a unit with <might> Might and Assault {number + 1}' for number in range(90)]
    steps = ["Given a game of Riftbound between Tyler and Nic", *stand_ins, "Then Tyler has 0 points"]
    rows = [f"| {row} |" for row in ["might", *(n % (limits.STAND_INS.most // 90) + 1 for n in range(200))]]
    return Request("/api/v1/replay/", {"example": "\n".join(["Scenario Outline: Many", *steps, "Examples:", *rows])})


def alone(site: Site, habits: Habits, seed: int) -> Tally:
    tally, chance = Tally(), random.Random(seed)
    phone = Phone(site, tally)
    for _ in range(LONE_REQUESTS):
        phone.send(habits.draw(chance))
        time.sleep(LONE_EVERY)
    return tally


def crowded(site: Site, habits: Habits, seed: int, seconds: float = SECONDS) -> Tally:
    """Each visitor keeps to their own beat, however slow the answers."""
    tally, start = Tally(), time.monotonic()

    def visit(number: int) -> None:
        chance, phone = random.Random(f"{seed} {number}"), Phone(site, tally)
        for beat in range(int(seconds / EVERY)):
            time.sleep(max(0, start + (beat + chance.random()) * EVERY - time.monotonic()))
            phone.send(habits.draw(chance))

    with ThreadPoolExecutor(VISITORS) as pool:
        list(pool.map(visit, range(VISITORS)))
    return tally


@contextmanager
def beside_a_greedy_client(site: Site) -> Iterator[Tally]:
    """It drops its cookies, and sends again as soon as it is answered."""
    tally, stop, request = Tally(), threading.Event(), greediest()

    def flood() -> None:
        while not stop.is_set():
            Phone(site, tally).send(request)

    with ThreadPoolExecutor(GREEDY_CONNECTIONS) as pool:
        for _ in range(GREEDY_CONNECTIONS):
            pool.submit(flood)
        try:
            yield tally
        finally:
            stop.set()
