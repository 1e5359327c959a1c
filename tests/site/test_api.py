import json

import pytest

from rulings.api import views
from rulings.models import Example
from rulings.views.sandbox import sandbox_url
from tests.site.helpers import FAILS, HOLDS, add_ruling, text_of


def get(client, route):
    response = client.get(f"/api/v1/{route}")
    assert response.status_code == 200
    return response.json()


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("games/", "slug editions"),
        (
            "rulings/",
            "game slug url question answer explanation status verdict cards rules examples source published_at",
        ),
        ("cards/?game=fab", "game slug name versions"),
        ("rules/?game=riftbound&edition=1.4&number=323.4", "number text"),
        ("search/?q=clash", "type game slug title url"),
    ],
)
def test_lists_are_paged_and_have_the_promised_fields(client, route, fields):
    page = get(client, route)
    assert page.keys() >= {"count", "next", "previous", "results"}
    assert page["results"][0].keys() >= set(fields.split())


def test_a_ruling_has_its_cards_rules_traces_and_history(client):
    ruling = get(client, "rulings/riftbound/kogmaw-deathknell-before-heal/")
    assert (ruling["status"], ruling["verdict"], ruling["successor"]) == (
        "superseded",
        "holds",
        "kogmaw-deathknell-after-heal",
    )
    assert ruling["by_edition"] == {"1.0": "holds", "1.1": "fails", "1.2": "fails", "1.3": "fails", "1.4": "fails"}
    assert "Kog'Maw, Caustic" in [card["name"] for card in ruling["cards"]]
    assert ("1.0", "627.5") in [(rule["edition"], rule["number"]) for rule in ruling["rules"]]
    assert ruling["examples"][0]["results"][0]["trace"][-1]["event"] == "check"
    assert ruling["source"]["authority"] == "community"


@pytest.mark.parametrize("query", ["card=karthus-eternal", "card=Karthus, Eternal", "game=riftbound&rule=323.4"])
def test_rulings_are_filtered(client, query):
    slugs = [each["slug"] for each in get(client, f"rulings/?{query}")["results"]]
    assert slugs.count("karthus-dies-with-kogmaw") == 1 and "flash-keeps-ready" not in slugs


def test_rules_come_in_rulebook_order(client):
    numbers = [
        rule["number"] for rule in get(client, "rules/?game=fab&edition=2026&under=6.4.&page_size=500")["results"]
    ]
    assert numbers.index("6.4.5") < numbers.index("6.4.10")


def test_replay_needs_no_login_and_stores_nothing(client):
    before = Example.objects.count()
    results = client.post("/api/v1/replay/", {"example": f"{HOLDS}\n{FAILS}"}, "application/json").json()["results"]
    assert [(each["verdict"], each["line"]) for each in results] == [("holds", 1), ("fails", 6)]
    assert results[1]["message"] == "Expected: Nic has 19 life. But Nic has 20 life."
    assert Example.objects.count() == before


@pytest.mark.parametrize(
    "body",
    ["{", "[]", "{}", '{"example": null}', '{"example": ["x"]}', '{"example": "\\ud800"}', "[" * 100_000],
    ids=lambda body: body[:20],
)
def test_a_malformed_replay_request_is_refused(client, body):
    assert client.post("/api/v1/replay/", body, "application/json").status_code == 400


def test_limits_on_size_and_rate_are_named(client, settings):
    response = client.post("/api/v1/replay/", {"example": "x" * 2**21}, "application/json")
    assert response.status_code == 413 and "limit of 1 MB" in response.text
    settings.REPLAYS_PER_MINUTE = 2
    last = [client.post("/api/v1/replay/", {"example": HOLDS}, "application/json") for _ in range(3)][-1]
    assert last.status_code == 429 and "2 replays a minute" in last.text
    assert client.get(sandbox_url(HOLDS)).status_code == 429


@pytest.mark.parametrize("most", [1000, 10], ids=["whole", "streamed"])
def test_any_origin_may_read_and_poll_the_export(client, monkeypatch, most):
    monkeypatch.setattr(views, "MOST_UNSTREAMED", most)
    response = client.get("/api/v1/export/", headers={"Origin": "https://bot.example"})
    assert response["Access-Control-Allow-Origin"] == "*" and response.streaming == (most == 10)
    export, listed = json.loads(text_of(response)), get(client, "rulings/?page_size=500")["results"]
    assert export["rulings"] == listed and export["games"] == get(client, "games/")["results"]
    assert {card["url"] for card in export["cards"]} == {card["url"] for each in listed for card in each["cards"]}
    assert client.get("/api/v1/export/", headers={"If-None-Match": response["ETag"]}).status_code == 304
    add_ruling()
    assert client.get("/api/v1/export/", headers={"If-None-Match": response["ETag"]}).status_code == 200
    assert json.loads(text_of(client.get("/api/v1/export/?game=none"))) == {"games": [], "rulings": [], "cards": []}


def test_the_schema_is_valid_and_its_docs_are_served_locally(client, tmp_path):
    from django.core.management import call_command

    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert "//" not in client.get("/api/v1/docs/").text


def test_the_sandbox_shows_each_ending_and_reruns_under_another_edition(client):
    text = """Scenario: Either order
      Given a game of WoW TCG between Tyler and Nic
      And Tyler controls "Chromatic Cloak" and "World in Flames"
      And Tyler holds "Fire Blast"
      When Tyler plays "Fire Blast" targeting Nic"""
    page = client.post("/sandbox/", {"example": text}, follow=True).text
    assert "ending 1 of 2" in page and "ending 2 of 2" in page
    kogmaw = Example.objects.get(ruling__slug="kogmaw-deathknell-before-heal").text
    assert "Expected:" in client.get(sandbox_url(kogmaw, "1.4")).text
    assert "Expected:" not in client.get(sandbox_url(kogmaw, "1.0")).text


def test_a_broken_or_inflated_sandbox_link_is_explained(client):
    assert "link is incomplete" in client.get(sandbox_url(HOLDS)[:-9]).text
    assert "limit of 100,000 characters" in client.get(sandbox_url("#" * 5_000_000)).text
