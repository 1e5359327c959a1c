"""What a phone is given to keep."""

import json
import re

from django.conf import settings

from rulings.content import journal
from rulings.models import Card, Ruling
from rulings.verdicts.replaying import fresh
from rulings.web import offline_copy
from tests.site.helpers import add_ruling

ADDRESS = "/hero-realms/offline.json"


def copy(client):
    return json.loads(client.get(ADDRESS).getvalue())


def test_a_copy_has_every_public_page_of_one_game_and_is_made_once(manager, client, monkeypatch):
    add_ruling("secret", "hero-realms", status="draft")
    typed = add_ruling("typed", "hero-realms", status="superseded", answer="<img src=x>", explanation="<script>")
    fresh(Ruling.objects.due())  # Storing a verdict changes the site, as an edit does.
    saved = copy(manager)
    rulings = {page["url"]: page for page in saved["rulings"]}
    assert set(rulings) == {each.get_absolute_url() for each in Ruling.objects.public().filter(game=typed.game)}
    assert len(saved["cards"]) == Card.objects.filter(game=typed.game).count()
    page = rulings[typed.get_absolute_url()]
    assert page["warning"] == "Superseded" and "out of date" in page["html"]
    assert "&lt;img" in page["html"] and not re.search("<(img|script)", page["html"])

    monkeypatch.delattr(offline_copy, "parts_of")
    assert copy(client) == saved
    assert client.get("/chess/offline.json").status_code == 404


def test_a_card_that_was_edited_is_drawn_anew(client):
    copy(client)
    with journal.editing():
        version = Card.objects.get(game__slug="hero-realms", slug="spark").in_force
        version.official_text = "Reworded by an erratum."
        version.save()
    (spark,) = (page for page in copy(client)["cards"] if page["title"] == "Spark")
    assert "Reworded by an erratum." in spark["html"]


def test_the_worker_stores_every_module_that_the_reader_imports(client):
    shell = json.loads(re.search(r"self.SHELL = (.*);", client.get("/service-worker.js").text)[1])
    static = settings.STATICFILES_DIRS[0]
    modules = {static / address.removeprefix("/static/") for address in shell["files"] if address.endswith(".js")}
    imported = {
        (module.parent / name).resolve()
        for module in modules
        for name in re.findall(r'from "(.+)"', module.read_text())
    }
    assert imported and imported <= {module.resolve() for module in modules}
    assert {client.get(address).status_code for address in [shell["page"], *shell["files"]]} == {200}
