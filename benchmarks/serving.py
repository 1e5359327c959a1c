"""Measurements over HTTP, against servers that this run starts on loopback."""

import re
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tests.sites import ROOT, Site, Visitor

RULING = "/riftbound/rulings/kogmaw-deathknell-after-heal/"
SEARCH = "/search/?q=who+wins+a+tied+clash"
PAGES = [
    "/", "/wow/", "/fab/topics/clash/", RULING, "/fab/cards/", "/riftbound/cards/kogmaw-caustic/",
    "/riftbound/rules/1.4/", "/riftbound/rules/1.4/323.4/", "/changes/", "/changes/feed/", "/reprises/",
    "/reprises/heavy-hitters/", "/sandbox/", SEARCH, "/search/?q=wager&game=fab",
    "/api/v1/games/", "/api/v1/rulings/", "/api/v1/rulings/?game=wow&page_size=25",
    "/api/v1/rulings/?card=kogmaw-caustic&page_size=3", "/api/v1/cards/", "/api/v1/rules/",
    "/api/v1/search/?q=who+wins+a+tied+clash",
]  # fmt: skip
RULES = "/api/v1/rules/?page_size=500"
PAGE_CACHE_BYTES = 16 * 2**20
CLIENTS, REQUESTS = 4, 400
REPEAT_VISITS, FIRST_VISITS = 41, 7

Timer = Callable[[str], float]
# For each page, its median milliseconds on the large site and on the small, asked in turn.
Medians = dict[str, tuple[float, float]]


def served(site: Site) -> AbstractContextManager[Any]:
    site.environment |= {"DJANGO_SETTINGS_MODULE": "benchmarks.settings", "PYTHONPATH": str(ROOT)}
    return site.serving("--workers", "1")


def _fetch(site: Site, path: str, times: int = 1, gzip: bool = True) -> bytes:
    with closing(HTTPConnection(site.url.removeprefix("http://"))) as connection:
        for _ in range(times):
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"} if gzip else {})
            response = connection.getresponse()
            body = response.read()
            assert response.status == 200, path
    return body


def _rate(site: Site, path: str) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(lambda _: _fetch(site, path, REQUESTS), range(CLIENTS)))
    return CLIENTS * REQUESTS / (time.perf_counter() - start)


def throughput(site: Site) -> tuple[float, float]:
    """Requests a second for a ruling page and for an empty view: the best of three rounds, taken in turn."""
    rounds = [(_rate(site, RULING), _rate(site, "/empty/")) for _ in range(3)]
    return max(each[0] for each in rounds), max(each[1] for each in rounds)


def _milliseconds(site: Site, path: str) -> float:
    start = time.perf_counter()
    _fetch(site, path)
    return 1000 * (time.perf_counter() - start)


def _medians(on_large: Timer, on_small: Timer, visits: int) -> Medians:
    def both(path: str) -> tuple[float, float]:
        slow, fast = zip(*[(on_large(path), on_small(path)) for _ in range(visits)], strict=True)
        return statistics.median(slow), statistics.median(fast)

    return {path: both(path) for path in PAGES}


def repeat_visits(small: Site, large: Site) -> Medians:
    return _medians(partial(_milliseconds, large), partial(_milliseconds, small), REPEAT_VISITS)


def first_visits(small: Site, large: Site) -> Medians:
    with _editing(large) as on_large, _editing(small) as on_small:
        return _medians(on_large, on_small, FIRST_VISITS)


@contextmanager
def _editing(site: Site) -> Iterator[Timer]:
    """Gives a timer that changes a ruling's answer in the admin before each visit. Puts the answer back at the end."""
    manager = Visitor(site.url, "ann")
    ruling = site.python(f"Ruling.objects.get(slug={RULING.split('/')[-2]!r}).pk")
    url, edits = f"/admin/rulings/ruling/{ruling}/change/", count(1)
    (original,) = manager.form(url)["answer"]

    def save(answer: str) -> None:
        manager.post(url, manager.form(url) | {"answer": answer})

    def catch_up() -> None:
        """A search waits for the index, so one edit's work is not charged to the next visit."""
        _fetch(site, SEARCH)

    def first_visit(path: str) -> float:
        mark = f"Edit number {next(edits)}."
        save(f"{original} {mark}")
        milliseconds = _milliseconds(site, path)
        assert mark in site.get(RULING), "The edit was refused."
        catch_up()
        return milliseconds

    try:
        yield first_visit
    finally:
        save(original)
        catch_up()


def bulk_downloads(site: Site) -> dict[str, float]:
    """Median milliseconds for all of each response. The list and the sitemap's parts miss the page cache."""
    first_export = _milliseconds(site, "/api/v1/export/")
    paths = {
        "list": "/api/v1/rulings/?visit={}",
        "export": "/api/v1/export/?visit={}",
        "index": "/sitemap.xml?visit={}",
        "part": "/sitemap-rulings.xml?p=10&visit={}",
    }
    rounds = [{name: _milliseconds(site, path.format(n)) for name, path in paths.items()} for n in range(FIRST_VISITS)]
    return {"first export": first_export} | {name: statistics.median(each[name] for each in rounds) for name in paths}


def weight(site: Site) -> int:
    """Compressed bytes of the page, all that it loads, and the first example's pictures."""
    paths = {RULING, f"{RULING}examples/1.json", *re.findall(r'(?:href|src)="(/static/[^"]+)"', site.get(RULING))}
    for script in [path for path in paths if path.endswith(".js")]:
        paths.update(f"/static/js/{name}" for name in re.findall(r'from "\./(.+?)"', site.get(script)))
    return sum(len(_fetch(site, path)) for path in paths)


def card_edit(site: Site) -> dict[str, float]:
    fingerprints = "dict(Example.objects.values_list('pk', 'fingerprint'))"
    before = site.python(fingerprints)
    card, using = site.python(
        "[Card.objects.get(game__slug='wow', slug='fire-blast').pk,CardUse.objects.filter(folded='fire blast').count()]"
    )
    manager, url = Visitor(site.url, "ann"), f"/admin/rulings/card/{card}/change/"
    form = manager.form(url)
    start = time.perf_counter()
    manager.post(url, form | {"versions-0-script": form["versions-0-script"][0] + "\n# Edited."})
    saved = time.perf_counter()
    manager.get("/admin/")
    dashboard = time.perf_counter() - saved
    while site.json("/health/")["replays_due"]:
        time.sleep(0.2)
    timings = {"save": saved - start, "dashboard": dashboard, "all": time.perf_counter() - start}
    replayed = sum(before[pk] != fingerprint for pk, fingerprint in site.python(fingerprints).items())
    return {**timings, "replayed": replayed, "using": using, "examples": len(before)}


def worker_memory(site: Site) -> float:
    """Megabytes at the peak, read from Linux's /proc."""
    for number in range(PAGE_CACHE_BYTES // len(_fetch(site, RULES, gzip=False)) + 1):  # Fills the page cache.
        _fetch(site, f"{RULES}&fill={number}", gzip=False)
    for line in (ROOT / "benchmarks/questions.tsv").read_text("utf-8").splitlines()[1::8]:  # Of every game.
        _fetch(site, "/search/?q=" + quote(line.split("\t")[2]))
    manager = Visitor(site.url, "ann")
    url = f"/admin/rulings/ruling/{site.python('Ruling.objects.first().pk')}/change/"
    for _ in range(2):  # Each edit makes the worker update its index and open it again.
        site.get(SEARCH)
        manager.post(url, manager.form(url))
    playing = "[card.get_absolute_url() for card in Card.objects.playing('complete').select_related('game')[:1200]]"
    for path in site.python(playing):  # Fills the cache of loaded scripts.
        _fetch(site, path)
    for path in (SEARCH, "/wow/coverage/", "/sitemap-cards.xml", "/reprises/riftbound.pdf", "/api/v1/export/"):
        _fetch(site, path)
    (worker,) = Path(f"/proc/{site.server.pid}/task/{site.server.pid}/children").read_text().split()
    peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{worker}/status").read_text())
    return int(peak[0]) / 1024
