"""The executor, the turns that threads take, and the files that are made once."""

import gzip
import itertools
import json
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from types import SimpleNamespace

import pytest

from engine import pacing
from engine.lazy import cached_property
from rulings.api import views
from rulings.models import Card, Ruling
from rulings.search import embedding
from rulings.views import reprises
from rulings.web import downloads
from rulings.work import jobs, turns
from tests.site.helpers import add_ruling


@pytest.fixture
def held_lane(settings):
    """The lane for copies is busy until the event is set."""
    settings.SERVING = True
    began, release = threading.Event(), threading.Event()
    jobs.submit(jobs.Lane.COPIES, lambda: began.set() or release.wait(30))
    assert began.wait(30)
    yield release
    release.set()
    while not jobs.has_finished(jobs.submit(jobs.Lane.COPIES, int), 30):
        time.sleep(0.01)


def test_a_lane_is_bounded_adds_no_job_twice_and_holds_up_no_other(held_lane):
    done = []
    keys = [*range(1, jobs.MOST_WAITING + 1)] * 2
    futures = [jobs.submit(jobs.Lane.COPIES, lambda key=key: done.append(key), key) for key in keys]
    assert jobs.submit(jobs.Lane.COPIES, int, "one too many") is None
    assert jobs.has_finished(jobs.submit(jobs.Lane.INDEX, int), 30) and not jobs.has_finished(futures[0], 0.01)
    held_lane.set()
    assert jobs.has_finished(futures[-1], 30) and done == keys[: jobs.MOST_WAITING]


def test_a_failed_job_tells_whoever_waits_and_the_lane_goes_on(held_lane):
    failing, following = jobs.submit(jobs.Lane.COPIES, lambda: 1 / 0), jobs.submit(jobs.Lane.COPIES, int)
    held_lane.set()
    assert jobs.has_finished(following, 30)
    with pytest.raises(ZeroDivisionError):
        jobs.has_finished(failing, 30)


def test_a_full_queue_says_to_try_again(client, held_lane):
    for key in range(jobs.MOST_WAITING):
        jobs.submit(jobs.Lane.COPIES, int, key + 1)
    response = client.get("/reprises/heavy-hitters.pdf")
    assert response.status_code == 503 and response["Retry-After"] and "Try again" in response.text


def test_long_work_pauses_for_quick_work(monkeypatch):
    for name, seconds in {"_SLICE": 0, "_LONGEST_PAUSE": 30, "_OVERDUE": 30}.items():
        monkeypatch.setattr(turns, name, seconds)
    passed = threading.Event()

    def long_work():
        with turns.taking(turns.Rank.LONG):
            pacing.checkpoint()
            passed.set()

    with turns.taking():
        threading.Thread(target=long_work).start()
        assert not passed.wait(0.2)
        pacing.checkpoint()  # Quick work waits for nobody.
    assert passed.wait(30)


def test_a_pdf_is_typeset_once_until_the_site_changes(client, monkeypatch):
    papers = []
    monkeypatch.setattr(reprises, "typeset", lambda handout, site, paper: papers.append(paper) or b"%PDF")
    url = "/reprises/heavy-hitters.pdf"
    responses = [client.head(url), client.head(url), client.get(f"{url}?a=1"), client.get(f"{url}?paper=A4")]
    assert {each.status_code for each in responses} == {200} and papers == ["a4"]
    client.get(f"{url}?paper=letter")
    add_ruling()
    client.get(url)
    assert papers == ["a4", "letter", "a4"]


def test_a_large_export_is_stored_plain_and_compressed_and_old_files_go(client, monkeypatch):
    monkeypatch.setattr(views, "MOST_UNSTREAMED", 1)
    monkeypatch.setattr(downloads, "MOST_BYTES", 1)
    client.get("/api/v1/export/?game=wow").getvalue()
    plain = client.get("/api/v1/export/?game=hero-realms").getvalue()
    packed = client.get("/api/v1/export/?game=hero-realms", headers={"Accept-Encoding": "gzip"})
    assert packed["Content-Encoding"] == "gzip" and gzip.decompress(packed.getvalue()) == plain
    assert json.loads(plain)["rulings"] and len(list(downloads.folder().iterdir())) == 2


def test_the_sitemaps_parts_list_every_ruling_and_card_once(client):
    def addresses(path):
        return re.findall(r"<loc>http://testserver(.+?)</loc>", client.get(path).text)

    parts = [addresses(path) for path in addresses("/sitemap.xml")]
    listed = [address for part in parts for address in part]
    records = [*Ruling.objects.public().select_related("game"), *Card.objects.select_related("game")]
    assert max(map(len, parts)) <= 500 and len(listed) == len(set(listed))
    assert {each.get_absolute_url() for each in records} <= set(listed)


def go_through_the_line(name, order, leave):
    with turns.taking():
        turns.wait_in_line()
        order.append(name)
        leave.wait(30)


def test_quick_work_goes_one_at_a_time_in_order(monkeypatch):
    monkeypatch.setattr(turns, "_quick_line", line := turns._Line(patience=30))
    order, leave = [], threading.Event()
    others = [threading.Thread(target=go_through_the_line, args=(name, order, leave)) for name in "ab"]
    with turns.taking():
        turns.wait_in_line()
        for count, other in enumerate(others, 2):
            other.start()
            while len(line._members) < count:
                time.sleep(0.01)
        assert order == []
        turns.step_back(turns.Rank.LONG)  # Long work holds no place.
        while not order:
            time.sleep(0.01)
        assert order == ["a"] and len(line._members) == 2
    leave.set()
    for other in others:
        other.join()
    assert order == ["a", "b"] and not line._members


def test_work_that_is_stuck_loses_its_place(monkeypatch):
    monkeypatch.setattr(turns, "_quick_line", line := turns._Line(patience=0.05))
    order, leave = [], threading.Event()
    leave.set()
    with turns.taking():
        turns.wait_in_line()
        (other := threading.Thread(target=go_through_the_line, args=("a", order, leave))).start()
        other.join(30)
        assert order == ["a"]
    assert not line._members


def test_a_greedy_visitors_quick_work_does_not_wait_behind_long_work(monkeypatch):
    lines = {rank: turns._Line(patience=30) for rank in turns._greedy_lines}
    monkeypatch.setattr(turns, "_greedy_lines", lines)

    def greedy_work(rank):
        with turns.taking(rank):
            turns.step_back(turns.Rank.GREEDY)

    with ThreadPoolExecutor(2) as pool, turns.taking(turns.Rank.LONG):
        turns.step_back(turns.Rank.GREEDY)
        long, quick = (pool.submit(greedy_work, rank) for rank in (turns.Rank.LONG, turns.Rank.PROMPT))
        quick.result(10)
        assert not wait([long], 0.2).done
    assert long.done()


@pytest.mark.parametrize(
    ("is_greedy", "has_neighbour", "rests"), [(True, True, True), (True, False, False), (False, True, False)]
)
def test_long_greedy_work_rests_only_while_others_are_being_served(monkeypatch, is_greedy, has_neighbour, rests):
    naps, ticks = [], itertools.count(0, 0.01)
    clock = SimpleNamespace(
        monotonic=lambda: next(ticks), thread_time=itertools.count(0, 0.02).__next__, sleep=naps.append
    )
    monkeypatch.setattr(turns, "time", clock)
    monkeypatch.setattr(turns, "_ration", turns._Ration())
    if has_neighbour:
        with turns.taking():
            pass
    with turns.taking(turns.Rank.LONG):
        if is_greedy:
            turns.step_back(turns.Rank.GREEDY)
        for _ in range(5):
            pacing.checkpoint()
    assert (sum(naps) > 5 * 0.02) == rests and bool(naps) == rests


def test_a_crowd_that_meets_a_new_worker_loads_one_model(monkeypatch, tmp_path):
    loaded = []
    monkeypatch.setattr(embedding, "Model", lambda folder: time.sleep(0.2) or loaded.append(folder) or object())
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(embedding._load, [tmp_path] * 8))) == 1
    assert loaded == [tmp_path]


def test_a_game_that_is_paused_in_a_cached_property_stops_no_other():
    class Purchase:
        def __init__(self, pause):
            self.pause = pause

        @cached_property
        def offers(self):
            return [self.pause()]

    both = threading.Barrier(2, timeout=10)
    purchases = [Purchase(both.wait), Purchase(both.wait)]
    with ThreadPoolExecutor(2) as pool:
        offers = list(pool.map(lambda each: each.offers, purchases))
    assert sorted(offers) == [[0], [1]] and purchases[0].offers is offers[0]
