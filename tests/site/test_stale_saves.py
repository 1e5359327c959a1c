"""A form that is sent late, or twice, loses nobody's work."""

import pytest
from django.contrib.auth.models import Group, User
from django.test import Client

from rulings.models import Card, Edition, Game, Reprise, RuleSection, Ruling, Topic
from tests.forms import fields_of
from tests.site.helpers import HOLDS, add_card, add_ruling, change_url, open_form, revert, ruling, submit

ADD = "/admin/rulings/ruling/add/"
CLASH = "saved this while you were editing"


@pytest.fixture
def owner():
    client = Client()
    client.force_login(User.objects.create_superuser("owner"), "django.contrib.auth.backends.ModelBackend")
    return client


def test_a_stale_form_shows_both_texts_and_keeps_what_only_they_changed(manager):
    url = change_url(ruling("wagers"))
    stale = open_form(manager, url)
    submit(manager, url, answer="Theirs.", slug="bets", example_texts=[HOLDS], topics=[])
    told = manager.post(url, stale | {"answer": "Mine.", "question": "My question?"})
    assert "Theirs.</ins>" in told.text and told.text.count("You both changed this") == 1
    assert manager.post(url, fields_of(told.text)).status_code == 302
    saved = ruling("bets")
    assert (saved.question, saved.answer, saved.topics.count()) == ("My question?", "Mine.", 0)
    assert [each.text for each in saved.examples.all()] == [HOLDS]


def test_a_stale_user_form_does_not_reactivate_an_account(owner, writer):
    url = change_url(User.objects.get(username="writer"))
    stale = open_form(owner, url)
    owner.post(url, {name: value for name, value in stale.items() if name != "is_active"})
    told = owner.post(url, stale | {"first_name": "Wren"})
    assert CLASH in told.text and owner.post(url, fields_of(told.text)).status_code == 302
    account = User.objects.get(username="writer")
    assert (account.first_name, account.is_active, account.groups.count()) == ("Wren", False, 1)
    assert account.password not in str(list(account.revisions.values_list("content")))


def test_a_user_is_added(owner):
    fields = {"username": "new", "password1": "a long password", "password2": "a long password"}
    assert submit(owner, "/admin/auth/user/add/", **fields).status_code == 302
    assert User.objects.get(username="new").revisions.get().reason == "Created"


@pytest.mark.parametrize(
    ("model", "changes"),
    [
        (Game, {"description": "New."}),
        (Edition, {"title": "New", "released": "2020-02-03"}),
        (RuleSection, {"summary": "New."}),
        (Topic, {"name": "New", "slug": "new"}),
        (Reprise, {"title": "New", "items-0-DELETE": "on", "items-1-position": 99}),
        (Group, {"permissions": []}),
    ],
)
def test_every_kind_of_record_has_a_history_from_its_first_edit(owner, model, changes):
    record = model.objects.first()
    url = change_url(record)
    assert submit(owner, url).status_code == 302 and not record.revisions.exists()
    assert submit(owner, url, **changes).status_code == 302
    assert "is restored" in revert(owner, record, 1).text
    reverted, edited, original = (each.content for each in record.revisions.all())
    assert reverted == original != edited


def test_a_card_with_no_history_is_guarded_too(manager):
    url = change_url(add_card("Pebble"))
    stale = open_form(manager, url)
    submit(manager, url, slug="stone")
    told = manager.post(url, stale | {"name": "Boulder"})
    assert CLASH in told.text and manager.post(url, fields_of(told.text)).status_code == 302
    assert Card.objects.get(name="Boulder").slug == "stone"


def test_two_versions_for_one_edition_are_shown_together(manager):
    card = Card.objects.get(name="Charm")
    url, count = change_url(card), card.versions.count()
    form = open_form(manager, url) | {"versions-TOTAL_FORMS": count + 1}
    form[f"versions-{count}-since"] = card.game.current_edition_id
    assert manager.post(url, form | {f"versions-{count}-official_text": "Theirs."}).status_code == 302
    page = manager.post(url, form | {f"versions-{count}-official_text": "Mine."}).text
    page = manager.post(url, fields_of(page)).text
    shown = fields_of(page)
    assert "Two versions start from the same edition" in page
    assert [shown[f"versions-{row}-official_text"] for row in (count, count + 1)] == [["Theirs."], ["Mine."]]
    assert manager.post(url, shown | {f"versions-{count + 1}-DELETE": "on"}).status_code == 302


def test_a_second_click_on_save_does_nothing_more(manager):
    game = Game.objects.get(slug="fab").pk
    new = {"game": game, "question": "Twice?", "answer": "No.", "status": "published", "example_texts": [HOLDS]}
    form = open_form(manager, ADD) | new
    assert [manager.post(ADD, form).status_code for _ in range(2)] == [302, 302]
    url = change_url(Ruling.objects.get(question="Twice?"))
    form = open_form(manager, url) | {"answer": "Once."}
    assert [manager.post(url, form).status_code for _ in range(2)] == [302, 302]
    assert ruling("twice").revisions.count() == 2


@pytest.mark.parametrize(
    ("fate", "reason"), [("published", "It has been published"), ("deleted", "manager deleted it")]
)
def test_a_writer_whose_draft_is_gone_is_told_why_and_keeps_their_text(manager, writer, fate, reason):
    url = change_url(add_ruling(status="draft", examples=[HOLDS]))
    stale = open_form(writer, url)
    if fate == "published":
        submit(manager, url, status="published")
    else:
        manager.post(url.replace("change", "delete"), {"post": "yes"})
    told = writer.post(url, stale | {"explanation": "An hour's work."})
    assert reason in told.text and "An hour&#x27;s work.</span>" in told.text
    again = fields_of(writer.post(ADD, fields_of(told.text) | {"_resume": 1}).text)
    assert (again["explanation"], again["example_texts"][0]) == (["An hour's work."], HOLDS)


def test_resuming_saves_nothing_and_stays_stale(manager):
    url = change_url(ruling("wagers"))
    typed = open_form(manager, url) | {"answer": "Mine."}
    assert manager.post(url, typed | {"_resume": 1}).status_code == 200 and ruling("wagers").answer != "Mine."
    submit(manager, url, answer="Theirs.")
    resumed = fields_of(manager.post(url, typed | {"_resume": 1}).text)
    assert CLASH in manager.post(url, resumed).text and ruling("wagers").answer == "Theirs."
