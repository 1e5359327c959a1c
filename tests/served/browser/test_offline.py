"""A judge saves a game, and the hall's signal goes."""

import os
import signal

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("offline")

SMALL_PHONE = {"width": 360, "height": 740}
CARD = "/hero-realms/cards/spark/"
STORED = """async () => {
  const shelves = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = (await Promise.all(shelves.map((shelf) => shelf.keys()))).flat();
  const text = async (request) => (await caches.match(request)).text();
  return Object.fromEntries(await Promise.all(requests.map(async (each) => [each.url, await text(each)])));
}"""


def save(page, name="Hero Realms"):
    page.goto("/")
    page.get_by_role("link", name="Save for offline").click()
    page.get_by_role("button", name=f"Save {name}").click()
    expect(page.get_by_role("link", name=f"Read {name}")).to_be_visible(timeout=120_000)
    page.evaluate("async () => void (await navigator.serviceWorker.ready)")


def test_a_saved_game_is_read_and_searched_with_no_connection(new_page, faults_of):
    page, requests = new_page(SMALL_PHONE, bypass_csp=True), []
    page.on("request", lambda request: "/hero-realms/" in request.url and requests.append(request.url))
    save(page)
    assert len(requests) == 1
    assert faults_of(page) == []
    saved_at = page.locator("time").get_attribute("datetime")
    page.context.set_offline(True)

    page.goto(CARD)
    expect(page.get_by_role("heading", level=1)).to_have_text("Spark")
    expect(page.locator(".card-face")).to_contain_text("3 combat")
    expect(page.locator(".saved-at time")).to_have_attribute("datetime", saved_at)
    assert faults_of(page) == []

    page.get_by_label("Search rulings").fill("does expending a champion use its ability?")
    page.keyboard.press("Enter")
    page.locator(".rulings").get_by_role("link").first.click()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("expending a champion")
    expect(page.locator(".answer")).to_contain_text("No.")
    assert faults_of(page) == []

    for address, words in {
        "/table/": "The table needs a connection",
        "/wow/cards/fire-blast/": "This page needs a connection",
        "/search/?q=zzzqx": "Nothing saved has those words",
    }.items():
        page.goto(address)
        expect(page.locator("#reading")).to_contain_text(words)

    page.goto("/")
    page.get_by_role("button", name="Update Hero Realms").click()
    expect(page.get_by_text("Saving needs a connection")).to_be_visible()
    expect(page.locator("time")).to_have_attribute("datetime", saved_at)

    page.context.set_offline(False)
    page.goto(CARD)
    expect(page.get_by_role("link", name="Try this card")).to_be_visible()


def test_a_saved_page_stands_in_for_a_site_that_stays_silent(new_page, server):
    page = new_page(SMALL_PHONE)
    save(page)
    os.killpg(server.server.pid, signal.SIGSTOP)
    try:
        page.goto(CARD)
        expect(page.locator(".saved-at")).to_contain_text("Hero Realms as saved on")
    finally:
        os.killpg(server.server.pid, signal.SIGCONT)
    page.get_by_role("link", name="Try the live page").click()
    expect(page.get_by_role("link", name="Try this card")).to_be_visible()


def test_nothing_that_a_manager_sees_is_stored_and_a_copy_can_be_removed(new_page):
    page = new_page(manager="ann")
    save(page)
    before = page.evaluate(STORED)
    for address in ("/admin/", "/admin/rulings/ruling/", CARD, "/offline/"):
        page.goto(address)
    assert page.evaluate(STORED) == before
    assert [url for url, text in before.items() if "/admin/" in url or "csrfmiddlewaretoken" in text] == []
    page.get_by_role("button", name="Remove Hero Realms").click()
    expect(page.get_by_role("button", name="Save Hero Realms")).to_be_visible()
    assert [url for url in page.evaluate(STORED) if "hero-realms" in url] == []


def test_the_browser_finds_the_site_installable(new_page):
    page = new_page()
    page.goto("/")
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    obstacles = {each["errorId"] for each in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert obstacles <= {"in-incognito"}  # Which every context of a test is.
