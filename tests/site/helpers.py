import re

from rulings.content import history, journal, store
from rulings.files.ruling_file import RulingFile
from rulings.models import Card, CardVersion, Game, Ruling
from tests.forms import fields_of

KOGMAW = "/riftbound/rulings/kogmaw-deathknell-after-heal/"
HOLDS = "Scenario: Life\n  Given a game of Flesh and Blood between Tyler and Nic\n  Then Nic has 20 life"
FAILS = HOLDS.replace("20", "19")


def add_ruling(slug="new", game="fab", **fields):
    file = RulingFile(
        game=game, slug=slug, **{"question": "A question?", "answer": "Yes.", "status": "published", **fields}
    )
    with journal.editing():
        ruling = store.store(file, Game.objects.get(slug=game))
        history.record(ruling)
    return ruling


def add_card(name, game="fab"):
    """Unless the pool has brought it."""
    return Card.objects.get_or_create(game=Game.objects.get(slug=game), name=name)[0]


def unpool(name):
    """Makes it a card that has only its written script, so that any made-up text is its first."""
    CardVersion.objects.filter(card__name=name).update(printed=[], wordings=[])


def ruling(slug):
    return Ruling.objects.get(slug=slug)


def ask(client, q, **more):
    return client.get("/api/v1/search/", {"q": q, **more}).json()


def change_url(record):
    return f"/admin/{record._meta.app_label}/{record._meta.model_name}/{record.pk}/change/"


def text_of(response):
    """Streamed or not."""
    return response.getvalue().decode()


def open_form(client, url):
    response = client.get(url)
    assert response.status_code == 200
    return fields_of(response.text)


def submit(client, url, **changes):
    return client.post(url, open_form(client, url) | changes)


def revert(client, record, number):
    """Gives the last page: the history, or a refusal."""
    url = change_url(record).replace("/change/", "/history/")
    asked = client.post(url, {"revision": number}, follow=True)
    seen = re.search(r'name="confirm"\s+value="(\w+)"', asked.text)
    return client.post(url, {"revision": number, "confirm": seen[1]}, follow=True) if seen else asked


def set_kogmaw_damage(client, amount):
    url = change_url(Card.objects.get(name="Kog'Maw, Caustic"))
    form = open_form(client, url)
    return client.post(
        url, form | {"versions-0-script": form["versions-0-script"][0].replace("amount: 4", f"amount: {amount}")}
    )
