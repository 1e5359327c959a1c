"""Writing and publishing in the admin."""

import pytest
from django.contrib import admin

import engine
from rulings.content import history
from rulings.models import Card, Change, Example, Game, Reprise, RuleSection, Ruling
from rulings.verdicts import replaying
from tests.forms import fields_of
from tests.site.helpers import (
    FAILS,
    HOLDS,
    KOGMAW,
    add_card,
    add_ruling,
    change_url,
    open_form,
    revert,
    ruling,
    set_kogmaw_damage,
    submit,
)

ADD = "/admin/rulings/ruling/add/"


def write(client, **fields):
    return submit(
        client, ADD, **{"game": Game.objects.get(slug="fab").pk, "question": "Is it new?", "answer": "Yes.", **fields}
    )


def test_changing_kogmaws_damage_makes_the_public_page_fail(client, manager):
    assert "Expected:" not in client.get(KOGMAW).text
    assert set_kogmaw_damage(manager, 3).status_code == 302
    page = client.get(KOGMAW).text
    assert '<span class="verdict fails">' in page and "has 3 damage" in page
    assert client.get("/api/v1/rulings/riftbound/kogmaw-deathknell-after-heal/").json()["verdict"] == "fails"
    assert Change.objects.first().what == "An example now fails"
    assert "When Kog" in manager.get("/admin/").text


def test_a_cards_edit_replays_only_the_examples_that_use_it(manager, monkeypatch):
    replayed, replay = set(), engine.replay
    monkeypatch.setattr(
        engine, "replay", lambda text, *args, **options: replayed.add(text) or replay(text, *args, **options)
    )
    set_kogmaw_damage(manager, 3)
    replaying.replay_due()
    assert replayed == {each.text for each in Example.objects.all() if "Kog'Maw" in each.text}


def test_adding_a_missing_card_replays_the_example_that_wanted_it(client, manager):
    add_ruling(examples=[HOLDS.replace("Then", 'And Nic holds "Pebble"\nThen')])
    assert client.get("/api/v1/rulings/fab/new/").json()["verdict"] == "error"
    card = {
        "game": Game.objects.get(slug="fab").pk,
        "name": "Pebble",
        "versions-0-script": "name: Pebble\ntypes: block",
    }
    assert submit(manager, "/admin/rulings/card/add/", **card).status_code == 302
    assert client.get("/api/v1/rulings/fab/new/").json()["verdict"] == "holds"


def test_a_bad_script_is_refused_with_its_line(manager):
    response = set_kogmaw_damage(manager, "four")
    script = fields_of(response.text)["versions-0-script"][0]
    line = script[: script.index("amount: four")].count("\n") + 1
    assert f"Line {line}: &quot;four&quot; is not a number" in response.text


def test_a_script_is_tried_before_it_is_saved(manager):
    script = Card.objects.get(name="Kog'Maw, Caustic").versions.first().script
    asked = {"game": "riftbound", "name": "Kog'Maw, Caustic", "script": script.replace("amount: 4", "amount: 3")}
    findings = manager.post("/admin/rulings/card/try/", asked).json()["findings"]
    assert any("Would break “When Kog'Maw dies" in each["message"] for each in findings)
    assert ruling("kogmaw-deathknell-after-heal").replay_due == 0


@pytest.mark.parametrize("example", [FAILS, "nonsense"])
def test_an_example_that_does_not_hold_can_be_a_draft_but_not_published(manager, example):
    refused = write(manager, status="published", example_texts=[HOLDS, example])
    assert "cannot be published, because example 2" in refused.text
    assert fields_of(refused.text)["example_texts"][:2] == [HOLDS, example]
    assert write(manager, status="draft", example_texts=[example]).status_code == 302
    assert "preview of a draft" in manager.get(f"/admin/rulings/ruling/{ruling('is-it-new').pk}/preview/").text


def test_publishing_with_no_example_is_a_deliberate_choice(client, manager):
    assert "tick this box" in write(manager, status="published").text
    assert write(manager, status="published", without_example="on", explanation="[[bet big]]").status_code == 302
    assert "Not replayed" in client.get("/fab/rulings/is-it-new/").text
    assert "Is it new?" in client.get("/fab/cards/bet-big/").text


def test_writers_draft_and_only_managers_publish(writer):
    assert write(writer, status="published", example_texts=[HOLDS]).status_code == 200
    assert write(writer, status="draft", example_texts=[HOLDS]).status_code == 302
    published = change_url(ruling("wagers"))
    assert writer.get(published).status_code == 200
    for url in (published, published.replace("change", "history"), "/admin/import/rulings/", "/admin/reviews/"):
        assert writer.post(url, {"answer": "No."}).status_code == 403
    assert writer.post(change_url(Card.objects.first())).status_code == 403


def test_the_second_of_two_editors_is_told_and_loses_nothing(manager):
    url = change_url(ruling("wagers"))
    second = open_form(manager, url)
    assert submit(manager, url, answer="The first answer.").status_code == 302
    told = manager.post(url, second | {"answer": "The second answer."})
    assert "saved this while you were editing" in told.text and "first answer" in told.text
    assert ruling("wagers").answer == "The first answer."
    assert manager.post(url, fields_of(told.text)).status_code == 302
    assert [each.content["answer"] for each in ruling("wagers").revisions.all()[:2]] == [
        "The second answer.",
        "The first answer.",
    ]


def test_history_shows_differences_and_reverts_everything(manager):
    record = ruling("wagers")
    original = record.revisions.get().content
    submit(manager, change_url(record), answer="Another answer.", example_texts=[HOLDS], cards=[], rules=[])
    url = change_url(record).replace("change", "history")
    assert "<ins>Another" in manager.get(url).text
    revert(manager, record, 1)
    assert (record.revisions.count(), record.revisions.first().content) == (3, original)


def test_saving_without_a_change_makes_no_revision(manager):
    for record in (ruling("replacement-and-prevention"), Card.objects.get(name="Icathian Rain")):
        before = record.revisions.count()
        assert submit(manager, change_url(record)).status_code == 302
        assert record.revisions.count() == before


def test_a_card_is_reverted_and_its_rulings_hold_again(client, manager):
    set_kogmaw_damage(manager, 3)
    revert(manager, Card.objects.get(name="Kog'Maw, Caustic"), 1)
    assert "Expected:" not in client.get(KOGMAW).text


def test_what_was_published_is_superseded_and_never_deleted(client, manager):
    record, draft = ruling("wagers"), add_ruling(status="draft")
    assert manager.post(change_url(record).replace("change", "delete"), {"post": "yes"}).status_code == 403
    manager.post(
        "/admin/rulings/ruling/", {"action": "delete_selected", "_selected_action": [record.pk], "post": "yes"}
    )
    assert submit(manager, change_url(record), status="draft").status_code == 200
    assert (
        "cannot be replaced by itself"
        in submit(manager, change_url(record), status="superseded", successor=record.pk).text
    )
    assert (
        submit(manager, change_url(record), status="superseded", successor=ruling("clash-winner").pk).status_code == 302
    )
    assert "The ruling now" in client.get(record.get_absolute_url()).text
    manager.post(change_url(draft).replace("change", "delete"), {"post": "yes"})
    assert not Ruling.objects.filter(pk=draft.pk).exists()


def test_a_ruling_cannot_be_tied_to_another_game(manager):
    assert "does not belong to Flesh and Blood" in write(manager, cards=[Card.objects.get(name="Charm").pk]).text
    assert (
        "must be games of"
        in write(
            manager,
            status="published",
            example_texts=[HOLDS.replace("Flesh and Blood", "Hero Realms").replace("20 life", "50 health")],
        ).text
    )


def test_every_screen_opens(manager):
    manager.get("/admin/")
    for model in (each for each in admin.site._registry if each._meta.app_label == "rulings"):
        listing = f"/admin/rulings/{model._meta.model_name}/"
        urls = [listing, f"{listing}?q=1", *(change_url(each) for each in model.objects.all()[:1])]
        assert {url: manager.get(url).status_code for url in urls} == dict.fromkeys(urls, 200)
        assert manager.get(f"{listing}add/").status_code in (200, 403)


def test_logins_lock_out(client, manager):
    for _ in range(5):
        client.post("/admin/login/", {"username": "manager", "password": "wrong"})
    refused = client.post("/admin/login/", {"username": "manager", "password": "a long password"})
    assert refused.status_code == 429 and "15 minutes" in refused.text


@pytest.mark.parametrize(
    ("model", "first", "second"),
    [(Reprise, "introduction", "title"), (RuleSection, "summary", "text"), (Game, "description", "publisher")],
)
def test_every_kind_of_record_warns_of_a_clashing_edit_and_keeps_both(manager, model, first, second):
    url = change_url(model.objects.first())
    stale = open_form(manager, url)
    assert submit(manager, url, **{first: "Theirs."}).status_code == 302
    told = manager.post(url, stale | {second: "Mine."})
    assert "saved this while you were editing" in told.text and "Theirs." in told.text
    assert model.objects.filter(**{first: "Theirs."}).exists()
    assert manager.post(url, fields_of(told.text)).status_code == 302
    assert model.objects.filter(**{first: "Theirs.", second: "Mine."}).exists()


def test_a_clash_over_the_order_of_a_reprise_is_told(manager):
    url = change_url(Reprise.objects.first())
    stale = open_form(manager, url)
    assert submit(manager, url, **{"items-0-position": 10**10}).status_code == 200
    assert submit(manager, url, **{"items-0-position": 99}).status_code == 302
    assert "saved this while you were editing" in manager.post(url, stale).text


def test_saving_again_brings_back_a_row_that_the_other_editor_deleted(manager):
    reprise = Reprise.objects.get(slug="tales-of-aria")
    url, before = change_url(reprise), reprise.contents()
    stale = open_form(manager, url)
    submit(manager, url, **{"items-1-DELETE": "on"})
    told = manager.post(url, stale)
    assert "saved this while you were editing" in told.text and len(reprise.contents()) == len(before) - 1
    assert manager.post(url, fields_of(told.text)).status_code == 302 and reprise.contents() == before


def test_a_topic_or_a_rule_stays_in_its_game(manager):
    other = Game.objects.get(slug="riftbound")
    topic, rule = ruling("wagers").topics.first(), ruling("wagers").rules.first()
    assert submit(manager, change_url(topic), game=other.pk).status_code == 302
    assert submit(manager, change_url(rule), edition=other.current_edition_id).status_code == 302
    assert not other.topics.filter(pk=topic.pk) and not other.current_edition.sections.filter(pk=rule.pk)


def test_a_revision_outlives_renaming_its_topic_and_its_card(manager):
    record = add_ruling(topics=["Clash"], mentions=["Gold"], examples=[HOLDS])
    topic, card = record.topics.get(), record.mentions.get()
    submit(manager, change_url(topic), name="Showdowns")
    submit(manager, change_url(card), name="Coin", **{"versions-0-script": ""})
    submit(manager, change_url(record), answer="No.")
    for number, answer in ((1, "Yes."), (3, "No.")):
        revert(manager, record, number)
        assert (ruling("new").answer, record.topics.get(), record.mentions.get()) == (answer, topic, card)


def test_history_reads_the_same_on_every_database():
    old = {"rules": [], "answer": "No.", "question": "A?"}
    new = {"rules": [{"number": "627.5", "edition": "1.0"}], "answer": "Yes.", "question": "B?"}
    assert history.differences(old, new) == [
        ("question", "A?", "B?"),
        ("answer", "No.", "Yes."),
        ("rules", "", "627.5 (edition 1.0)"),
    ]


def test_mending_a_bad_script_is_no_clash_and_keeps_the_address(manager):
    card = add_card("Pebble")
    refused = submit(manager, change_url(card), **{"versions-0-script": "name: Pebble\ntypes: [", "slug": ""})
    mended = fields_of(refused.text) | {"versions-0-script": "name: Pebble\ntypes: block"}
    assert manager.post(change_url(card), mended).status_code == 302
    assert Card.objects.get(pk=card.pk).slug == "pebble"


def test_a_card_that_a_ruling_is_tied_to_is_not_deleted(manager):
    tied, spare = Card.objects.get(name="Bet Big"), add_card("Pebble")
    for card in (tied, spare):
        manager.post(
            "/admin/rulings/card/", {"action": "delete_selected", "_selected_action": [card.pk], "post": "yes"}
        )
    assert list(Card.objects.filter(pk__in=[tied.pk, spare.pk])) == [tied]


def test_odd_input_to_the_admin_is_no_server_error(manager):
    assert manager.get(f"{ADD}?game=zz&cards=x").status_code == 400
    assert write(manager, rules=["9" * 30]).status_code == 400
    assert manager.get("/admin/rulings/ruling/", {"q": "a " * 1100}).status_code == 200
