"""One address, many visitors. Nothing waits here, as these tests have no server: what would be slowed is refused."""

import gc
import time
from datetime import timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client, RequestFactory

from engine import Result
from rulings.web import rates, visitors
from rulings.work import turns
from tests.site.helpers import HOLDS

LONG = "\n".join([HOLDS] * 100)


def replay(client, example=HOLDS):
    return client.post("/api/v1/replay/", {"example": example}, "application/json")


def arrived(monkeypatch, seconds_ago=3600):
    """A visitor who has opened the home page."""
    client, then = Client(), time.time() - seconds_ago
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: then)
        client.get("/")
    return client


@pytest.fixture
def little_time(monkeypatch):
    """Each look at the clock takes 2 ms. Long work soon runs out, and is earned back too slowly to matter."""
    monkeypatch.setattr(rates, "time", SimpleNamespace(thread_time=count(0, 0.002).__next__))
    monkeypatch.setattr(rates, "WORK_AT_ONCE", 0.3)
    monkeypatch.setattr(rates, "WORK_SHARE", 0.001)


def test_a_cached_page_gives_each_visitor_a_cookie_of_their_own_once(client):
    first, second = client.get("/"), Client().get("/")
    assert first.cookies["visitor"].value != second.cookies["visitor"].value and "private" in second["Cache-Control"]
    again = client.get("/")
    assert not again.cookies and "public" in again["Cache-Control"]
    client.cookies["visitor"] = "1.forged:signature"
    assert client.get("/").cookies["visitor"].value != "1.forged:signature"


def test_a_hall_is_not_refused_for_one_visitors_flood(settings, monkeypatch):
    settings.REPLAYS_PER_MINUTE = 3
    greedy = arrived(monkeypatch)
    assert [replay(greedy).status_code for _ in range(5)] == [200, 200, 200, 429, 429]
    assert {replay(arrived(monkeypatch)).status_code for _ in range(40)} == {200}
    assert replay(Client()).status_code == 200


@pytest.mark.parametrize("cookies", ["dropped", "new each time"])
def test_changing_cookies_buys_no_more_than_a_crowds_share(settings, monkeypatch, cookies):
    settings.REPLAYS_PER_MINUTE = 1
    clients = (Client() if cookies == "dropped" else arrived(monkeypatch, 0) for _ in range(rates.CROWD + 2))
    assert [replay(each).status_code for each in clients] == [200] * rates.CROWD + [429] * 2
    assert replay(arrived(monkeypatch)).status_code == 200
    assert replay(Client(REMOTE_ADDR="192.0.2.7")).status_code == 200


def test_long_work_is_stopped_part_way_and_quick_work_beside_it_is_not(little_time):
    refused = next(each for each in (replay(Client(), LONG) for _ in range(40)) if each.status_code != 200)
    assert refused.status_code == 429 and "your share" in refused.json()["detail"] and refused["Retry-After"]
    assert replay(Client()).status_code == 200


def test_a_newcomers_quick_work_keeps_its_turn_beside_long_work_that_sends_no_cookie(little_time, monkeypatch):
    ranks = []
    monkeypatch.setattr(turns, "step_back", ranks.append)
    assert any(replay(Client(), LONG).status_code == 429 for _ in range(40))
    assert turns.Rank.GREEDY in ranks
    ranks.clear()
    monkeypatch.setattr(rates, "WORK_AT_ONCE", 1.0)  # So that only the long work's account is deep in debt.
    assert replay(Client()).status_code == 200 and not ranks


def test_a_replay_is_freed_without_waiting_for_the_collector(client):
    def held():
        return sum(
            isinstance(each, Result) or (type(each) is dict and type(each.get("trace")) is list)
            for each in gc.get_objects()
        )

    gc.collect()
    gc.disable()
    try:
        before = held()
        assert replay(client, LONG).status_code == 200
        assert held() == before
    finally:
        gc.enable()


def test_a_refused_sandbox_keeps_the_text(client, settings):
    settings.REPLAYS_PER_MINUTE = 0
    page = client.post("/sandbox/", {"example": HOLDS}, follow=True)
    assert page.status_code == 429 and "0 replays a minute" in page.text and "Scenario" in page.text
    assert "0 replays a minute" in client.post("/sandbox/check/", {"example": HOLDS}).json()["detail"]


@pytest.fixture
def one_proxy(settings):
    settings.REST_FRAMEWORK = settings.REST_FRAMEWORK | {"NUM_PROXIES": 1}


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("10.0.0.1, 192.0.2.7:51234", "192.0.2.7"),
        ("[2001:db8::1:2]:443", "2001:db8::"),
        ("2001:DB8::3", "2001:db8::"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("[nonsense", "0.0.0.0"),
    ],
)
def test_an_address_is_the_same_however_a_proxy_writes_it(one_proxy, forwarded, address):
    assert visitors.client_address(RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})) == address


def test_a_lockout_ignores_the_port_and_ends_on_time_despite_more_tries(client, manager, one_proxy):
    def sign_in(password, port):
        fields = {"username": "manager", "password": password}
        return client.post("/admin/login/", fields, headers={"X-Forwarded-For": f"192.0.2.7:{port}"}).status_code

    def let_pass(minutes):
        AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))

    assert [sign_in("wrong", port) for port in range(5)][-1] == 429
    let_pass(10)
    assert sign_in("wrong", 6) == sign_in("a long password", 7) == 429
    let_pass(6)
    assert sign_in("a long password", 8) == 302
