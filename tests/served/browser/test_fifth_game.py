"""A game is one package and one fixtures folder: a copy of the project gains the toy game by those alone."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.sites import ROOT, Site

TOY = ROOT / "tests/engine/toy"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for folder in ("engine", "faqsite", "rulings", "static", "templates"):
        shutil.copytree(ROOT / folder, project / folder)
    for script in ("manage.py", "reprise_compat.py"):
        shutil.copy(ROOT / script, project)
    shutil.copytree(TOY, project / "engine/games/toy", ignore=shutil.ignore_patterns("fixtures"))
    shutil.copytree(TOY / "fixtures", project / "fixtures/toy")
    site = Site(project / "data", program=(sys.executable, str(project / "manage.py")))
    with site.serving("--workers", "1", "--no-model"):
        yield site


def test_its_ruling_is_replayed_and_its_other_name_narrows_a_search(server):
    assert server.json("/api/v1/rulings/toy/timing/")["verdict"] == "holds"
    found = server.json("/api/v1/search/?q=creature+in+plaything")["results"]
    assert (found[0]["game"], found[0]["slug"]) == ("toy", "timing")


def test_its_card_list_is_read_by_its_own_columns_and_icons(server):
    (server.data / "toys.csv").write_text("name,type,oomph,health,blurb\nKite,creature,4,1,%flying%\n")
    server.run("import_cards", "toy", "toys.csv")
    assert server.json("/api/v1/cards/toy/kite/")["versions"][0]["official_text"] == "[flying]"
    (server.data / "kite.feature").write_text(
        'Scenario: Kite\nGiven a game of Toy between Ann and Bob\nAnd Ann controls "Kite"\n'
        'Then "Kite" has 4 power\nAnd "Kite" has flying\n'
    )
    server.run("replay", "kite.feature")


def test_its_starter_plays_on_its_own_table_in_its_own_colours(new_page):
    page = new_page()
    page.goto("/sandbox/")
    page.get_by_role("link", name="Start with Toy").click()
    page.locator(".viewer").press("End")
    for words in ("yard", "pile: empty", "toy box", "2 Oomph"):
        expect(page.locator(".table")).to_contain_text(words)
    assert page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--deep')") == "#4a1242"
