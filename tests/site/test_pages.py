import gzip
import re
from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from rulings.models import Card, Game, ProblemReport, Reprise, Ruling
from rulings.verdicts import replaying
from tests.site.helpers import HOLDS, KOGMAW, add_ruling, ruling, set_kogmaw_damage, text_of

LISTS = [
    "/", "/fab/", "/fab/topics/clash/", "/fab/cards/", "/fab/cards/gold/", "/fab/rules/2026/", "/fab/rules/2026/8.5.45/",
    "/fab/rulings/clash-winner/", "/search/?q=clash+tie", "/changes/", "/changes/feed/", "/sitemap.xml", "/reprises/",
    "/reprises/heavy-hitters/", "/api/v1/games/", "/api/v1/rulings/?game=fab", "/api/v1/rulings/?card=gold",
    "/api/v1/cards/", "/api/v1/rules/", "/api/v1/search/?q=clash+tie", "/api/v1/export/?game=fab", "/sandbox/",
]  # fmt: skip
TIES = {
    "cards": ["Test of Strength"],
    "mentions": ["Gold"],
    "rules": ["8.5.45"],
    "topics": ["Clash"],
    "examples": [HOLDS],
}


def test_every_bundled_page_opens_and_every_link_leads_somewhere(client):
    waiting, seen = {"/", *(each.get_absolute_url() for each in Ruling.objects.all())}, {}
    anchors = set()
    unruled = Card.objects.filter(rulings=None, mentioned_in=None).select_related("game")
    passed_over = {card.get_absolute_url() for number, card in enumerate(unruled) if number % 150}
    while waiting:
        url = waiting.pop()
        response = client.get(url)
        assert response.status_code == 200, url
        seen[url] = response.text if "html" in response.get("Content-Type", "") else ""
        links = re.findall(r'href="(/[^"?#]*)(?:#([^"]*))?"', seen[url])
        anchors |= {link for link in links if link[1] and "/rules/" in link[0]}
        waiting |= (
            {path for path, _ in links if not re.search(r"^/(admin|static)/|\.pdf|/editions/|/report/", path)}
            - seen.keys()
            - passed_over
        )
        assert "unknown-card" not in seen[url], url
    assert {(path, anchor) for path, anchor in anchors if f'id="{anchor}"' not in seen[path]} == set()


def test_a_ruling_page_puts_the_answer_first_and_shows_its_example(client):
    page, record = client.get(KOGMAW).text, ruling("kogmaw-deathknell-after-heal")
    body = page[page.index("<main") :]
    assert body.index(record.answer) < body.index('class="prose"') < body.index('class="trace"')
    assert "/riftbound/cards/kogmaw-caustic/" in body and "/riftbound/rules/1.4/#323.4" in body
    assert "It fails in 1.0, then holds from 1.1 to 1.4." in body
    assert f'<meta property="og:description" content="{record.answer}">' in page


def test_a_superseded_ruling_opens_with_its_successor_and_each_edition_opens_its_trace(client):
    url = "/riftbound/rulings/kogmaw-deathknell-before-heal/"
    body = client.get(url).text.partition("<main")[2]
    assert body.index("Superseded from edition 1.1") < body.index(KOGMAW) < body.index("<h1")
    assert "Expected: &quot;Brute&quot; is in the trash" in client.get(f"{url}editions/1.4/").text
    assert "Expected:" not in client.get(f"{url}editions/1.0/").text


def test_a_draft_appears_nowhere(client):
    draft = add_ruling("hush", status="draft", question="Does a xylophone win a clash tie?", **TIES)
    Reprise.objects.get(slug="heavy-hitters").items.create(ruling=draft)
    Ruling.objects.filter(slug="clash-winner").update(status="superseded", successor=draft)
    for url in [*LISTS, "/search/?q=xylophone", "/api/v1/search/?q=xylo&typing=1", "/api/v1/rulings/fab/clash-winner/"]:
        text = text_of(client.get(url))
        assert "hush" not in text and "xylophone win" not in text, url
    for url in ("", "report/", "examples/1.json", "editions/2021/"):
        assert client.get(f"/fab/rulings/hush/{url}").status_code == 404
    assert client.get("/api/v1/rulings/fab/hush/").status_code == 404


def test_a_rule_that_only_a_draft_cites_appears_nowhere(client):
    draft = add_ruling("hush", "hero-realms", status="draft", rules=["Unannounced Dragons"])
    add_ruling(status="draft", rules=["9.9.9"])
    page = "/hero-realms/rules/1/Unannounced Dragons/"
    assert client.get(page).status_code == 404
    for url in ("/api/v1/search/?q=unannounced dragon", "/api/v1/search/?q=9.9", "/search/?q=9", "/fab/rules/2026/"):
        assert not re.search(r"Dragons|9\.9\.9", client.get(url).text), url
    draft.status = "published"
    draft.save()
    assert client.get(page).status_code == 200


def test_every_copy_of_a_due_ruling_is_replayed(manager):
    set_kogmaw_damage(manager, 3)
    copies = replaying.fresh(ruling("kogmaw-deathknell-after-heal") for _ in range(2))
    assert [each.verdict for each in copies] == ["fails", "fails"]
    assert ruling("kogmaw-deathknell-after-heal").changes.filter(what="An example now fails").count() == 1


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("/search/?q=clash&card=%%0000", 200),
        ("/api/v1/search/?game=%%0000", 200),
        ("/api/v1/rulings/?updated_since=0001-01-01T00:00:00%2B14:00", 400),
        ("/api/v1/rulings/?updated_since=9999-12-31T23:59:59-14:00", 400),
    ],
)
def test_what_a_database_cannot_take_never_reaches_it(client, url, status):
    assert client.get(url).status_code == status


def test_no_page_makes_more_queries_for_more_rulings():
    def count(url):
        Client().get(url)
        with CaptureQueriesContext(connection) as queries:
            response = Client().get(url)
            assert response.status_code == 200 and text_of(response)
        return len(queries)

    def grow(numbers):
        for number in numbers:
            added = add_ruling(
                f"more-{number}", question=f"Who wins clash tie {number}?", explanation="[[Gold]], rule 8.5.45", **TIES
            )
            Reprise.objects.get(slug="heavy-hitters").items.create(ruling=added)
        replaying.replay_due()
        return {url: count(url) for url in LISTS}

    few = grow(range(3))
    assert grow(range(3, 15)) == few
    assert max(few.values()) <= 25


def test_a_cached_page_costs_one_query_and_answers_an_etag(client, django_assert_num_queries):
    first = client.get(KOGMAW, headers={"Accept-Encoding": "gzip"})
    with django_assert_num_queries(1):
        again = client.get(KOGMAW, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(again.content) == gzip.decompress(first.content)
    assert "default-src 'self'" in again["Content-Security-Policy"]
    for asker in (client, Client()):
        assert asker.get(KOGMAW, headers={"Accept-Encoding": "gzip", "If-None-Match": first["ETag"]}).status_code == 304


def test_old_addresses_redirect_after_a_rename(client):
    for record in (ruling("wagers"), Card.objects.get(slug="bet-big")):
        old = record.get_absolute_url()
        for slug in ("second", "third"):
            record.slug = slug
            record.save()
        response = client.get(old)
        assert (response.status_code, response.url) == (301, record.get_absolute_url())
    assert client.get("/api/v1/rulings/fab/wagers/").json()["slug"] == "third"


def test_users_text_stays_text_in_pages_and_feeds(client):
    nasty = '<script>alert("x")</script> & \x0b{{ 7 }}'
    record = add_ruling(
        question=nasty,
        answer=nasty,
        explanation=f"{nasty} [a](javascript:alert(1)) ![i](http://x/i.png)",
        topics=["<script>"],
    )
    for url in (record.get_absolute_url(), "/fab/", "/changes/", "/search/?q=<script>alert"):
        text = client.get(url).text
        assert (
            "&lt;script&gt;alert" in text
            and "<script>" not in text
            and 'href="javascript' not in text
            and "<img" not in text
        )
    feed = ElementTree.fromstring(client.get("/changes/feed/").content)
    assert feed.find("{*}entry/{*}title").text == 'Published: <script>alert("x")</script> & {{ 7 }}'
    assert feed.find("{*}entry/{*}summary").text.startswith("Flesh and Blood. &lt;script&gt;")


def test_a_report_reaches_the_managers_up_to_a_rate(client, manager):
    assert client.post(f"{KOGMAW}report/", {"message": "The heal comes later."}).status_code == 302
    assert "The heal comes later." in manager.get("/admin/").text
    last = [client.post(f"{KOGMAW}report/", {"message": f"Again {number}"}) for number in range(20)][-1]
    assert last.status_code == 429 and "20 reports an hour" in last.text and "Again" in last.text
    assert ProblemReport.objects.count() == 20


def test_a_game_added_in_the_admin_has_no_engine(client, manager):
    assert manager.post("/admin/rulings/game/add/", {"name": "Search", "slug": "search"}).status_code == 200
    assert manager.post("/admin/rulings/game/add/", {"name": "Vampire", "slug": "vtes"}).status_code == 302
    record = add_ruling(game="vtes", examples=[HOLDS])
    assert "Not replayed" in client.get(record.get_absolute_url()).text
    assert client.get("/api/v1/rulings/vtes/new/").json()["verdict"] == "none"
    assert "does not play this game" in client.get(Game.objects.get(slug="vtes").get_absolute_url()).text


@pytest.mark.parametrize(
    "url",
    [
        "/nope/",
        "/fab/rulings/nope/",
        "/fab/rules/9/",
        "/fab/rules/%00/",
        f"{KOGMAW}examples/99.json",
        "/reprises/nope.pdf",
    ],
)
def test_an_unknown_address_is_not_found(client, url):
    assert client.get(url).status_code == 404
