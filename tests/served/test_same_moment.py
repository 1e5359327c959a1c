"""Two managers press a button at the same moment, on SQLite and on PostgreSQL."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.forms import fields_of
from tests.sites import ROOT, Visitor

OLD = "10. Units exhaust when they move.\n"
NEW = "10. Shuffle first.\n11. Units exhaust when they move.\n"


def together(*posts):
    """Each is a visitor, an address and a form. Gives the pages that they get."""
    barrier = threading.Barrier(len(posts))

    def send(visitor, url, form):
        barrier.wait()
        return visitor.post(url, form)

    with ThreadPoolExecutor(len(posts)) as pool:
        return [sent.result() for sent in [pool.submit(send, *post) for post in posts]]


def count(pages, words):
    return sum(words in page for page in pages)


def test_of_two_at_once_one_is_done_and_the_other_is_told(site):
    ruling, card, versions, edition, game, staged = site.python(f"""
from rulings.importers import rules, rulings
from rulings.release.adoption import adopt
toy, card = Game.objects.create(slug="toy", name="Toy"), Card.objects.get(name="Charm")
rules.import_rules(toy, "1", {OLD.encode()})
adopt(toy.editions.get())
rules.import_rules(toy, "2", {NEW.encode()})
rulings.import_rulings(*rulings.sheet_entries(b"game,question,answer,rules,status\\ntoy,Q?,By rule 10.,10,published"))
[Ruling.objects.get(slug="wagers").pk, card.pk, card.versions.count(), card.game.current_edition_id, toy.pk, toy.editions.last().pk]
""")
    with site.serving():
        managers = {name: Visitor(site.url, name) for name in ("ann", "bob")}
        ann = managers["ann"]

        def both(url, changes):
            return together(*((each, url, each.form(url) | changes(name)) for name, each in managers.items()))

        def both_confirm(url, **asked):
            return together(
                *(
                    (each, url, fields_of(each.post(url, each.form("/admin/reviews/") | asked)))
                    for each in managers.values()
                )
            )

        pages = both(f"/admin/rulings/ruling/{ruling}/change/", lambda name: {"answer": f"Ask {name}."})
        assert (count(pages, "changed successfully"), count(pages, "saved this while")) == (1, 1)
        saved = site.json("/api/v1/rulings/fab/wagers/")["answer"]
        (told,) = (page for page in pages if "saved this while" in page)
        assert {saved, *fields_of(told)["answer"]} == {"Ask ann.", "Ask bob."}

        row = f"versions-{versions}"
        version = {"versions-TOTAL_FORMS": versions + 1, f"{row}-since": edition}
        pages = both(f"/admin/rulings/card/{card}/change/", lambda name: version | {f"{row}-official_text": name})
        assert (count(pages, "changed successfully"), count(pages, "Two versions start")) == (1, 1)

        url = "/admin/rulings/ruling/add/"
        form = ann.form(url) | {"game": game, "question": "Twice?", "answer": "No."}
        together((ann, url, form), (ann, url, form))

        pages = both_confirm(f"/admin/release/{staged}/adopt/")
        assert count(pages, "changed since your preview") == 1
        assert site.json("/api/v1/rulings/toy/q/")["answer"] == "By rule 11."

        adoption = site.python("Batch.objects.first().pk")
        assert count(both_confirm("/admin/undo/", batch=adoption), "undone already") == 1
        assert site.json("/api/v1/rulings/toy/q/")["answer"] == "By rule 10."
    assert site.python("Ruling.objects.filter(question='Twice?').count()") == 1


SAVE_WHILE_A_FORM_OPENS = f"""
import sys, threading
sys.path.append({str(ROOT)!r})
from django.contrib.auth.models import User
from django.test import Client
from rulings.content import history
from tests.forms import fields_of
client, content_of = Client(SERVER_NAME="localhost"), history.content_of
client.force_login(User.objects.get(username="ann"), "django.contrib.auth.backends.ModelBackend")
ruling = Ruling.objects.filter(slug="wagers")
url = "/admin/rulings/ruling/%d/change/" % ruling.get().pk

def after_their_save(record, history=history, content_of=content_of, ruling=ruling, threading=threading):
    history.content_of = content_of
    theirs = threading.Thread(target=ruling.update, kwargs=dict(answer="Theirs."))
    theirs.start()
    theirs.join()
    return content_of(record)

history.content_of = after_their_save
form = fields_of(client.get(url).text)
client.post(url, form | dict(answer="Mine.")).text
"""


def test_a_save_that_lands_while_a_form_opens_is_shown_as_theirs(site):
    told = site.python(SAVE_WHILE_A_FORM_OPENS)
    assert "saved this while you were editing" in told and "Theirs.</ins>" in told


EVERY_FORM = """
from django.contrib import admin
from django.contrib.auth.models import User
from django.test import Client
from rulings.admin.common import ContentAdmin
client, statuses = Client(SERVER_NAME="localhost"), []
client.force_login(User.objects.create_superuser("owner"), "django.contrib.auth.backends.ModelBackend")
for model, screens in admin.site._registry.items():
    if isinstance(screens, ContentAdmin):
        for page in ("add", f"{model.objects.first().pk}/change"):
            statuses.append(client.get(f"/admin/{model._meta.app_label}/{model._meta.model_name}/{page}/").status_code)
statuses
"""


def test_every_form_opens_without_writing(postgres_site):
    """There a form's reads refuse any write."""
    assert postgres_site.python(EVERY_FORM) == [200] * 18
