"""Forms, reverts and bulk actions keep the same rules, and a ruling's ties follow its text."""

from django.contrib.auth.models import User

from rulings.models import Card, Game, Reprise, Ruling
from rulings.verdicts import replaying
from tests.forms import fields_of
from tests.site.helpers import FAILS, HOLDS, add_card, add_ruling, change_url, revert, ruling, submit

WITH_A_CARD = HOLDS.replace("Then", 'And Nic holds "Bet Big"\n  Then')


def act(client, action, *records, **more):
    listing = f"/admin/rulings/{records[0]._meta.model_name}/"
    picked = {"action": action, "_selected_action": [each.pk for each in records]}
    return client.post(listing, picked | more, follow=True)


def tied(record):
    return [[card.name for card in cards.all()] for cards in (record.cards, record.mentions)]


def test_a_revert_is_shown_first_and_again_if_the_record_has_changed(manager):
    record = add_ruling(examples=[HOLDS])
    submit(manager, change_url(record), answer="No.")
    url = change_url(record).replace("change", "history")
    for confirm in ({}, {"confirm": "outdated"}):
        assert "<del>No.</del><ins>Yes.</ins>" in manager.post(url, {"revision": 1} | confirm).text
        assert ruling("new").answer == "No."


def test_a_revert_makes_no_loop_and_publishes_no_failing_example(manager):
    first, second = add_ruling("first", examples=[FAILS]), add_ruling("second", examples=[HOLDS])
    submit(manager, change_url(first), example_texts=[HOLDS], status="superseded", successor=second.pk)
    submit(manager, change_url(first), status="published", successor="")
    submit(manager, change_url(second), status="superseded", successor=first.pk)
    assert "cannot be replaced by itself" in revert(manager, first, 2).text
    assert "because example 1 fails" in revert(manager, first, 1).text
    assert first.revisions.count() == 3


def test_a_draft_is_neither_a_successor_nor_superseded(manager):
    draft, url = add_ruling(status="draft", examples=[HOLDS]), change_url(ruling("wagers"))
    assert "A draft cannot be a successor" in submit(manager, url, status="superseded", successor=draft.pk).text
    assert submit(manager, change_url(draft), status="superseded").status_code == 200
    assert ruling("new").status == "draft"


def test_a_mistake_is_withdrawn_and_no_revert_publishes_it_again(client, manager, writer):
    record = add_ruling(examples=[HOLDS], question="A mistake?")
    submit(manager, change_url(record), answer="No.")
    act(writer, "withdraw", record, confirm=1)
    assert "Links to it stop working" in act(manager, "withdraw", record).text and ruling("new").published_at
    act(manager, "withdraw", record, confirm=1)
    revert(writer, record, 1)
    assert (ruling("new").answer, client.get(record.get_absolute_url()).status_code) == ("Yes.", 404)
    assert "A mistake?" not in client.get("/changes/").text
    act(manager, "delete_selected", record, post="yes")
    assert not Ruling.objects.filter(pk=record.pk).exists()


def test_a_successor_is_not_withdrawn(manager):
    assert "stays public" in act(manager, "withdraw", ruling("kogmaw-deathknell-after-heal"), confirm=1).text


def test_a_writer_deletes_only_their_own_drafts_and_is_told_why(manager, writer):
    theirs, own = add_ruling("theirs", status="draft"), add_ruling("own", status="draft")
    own.revisions.update(author=User.objects.get(username="writer"))
    assert "Someone else wrote" in act(writer, "delete_selected", theirs, own, post="yes").text
    assert "It is public" in act(manager, "delete_selected", ruling("wagers"), own, post="yes").text
    act(writer, "delete_selected", own, post="yes")
    assert list(Ruling.objects.filter(slug__in=["theirs", "own"])) == [theirs]


def test_ties_follow_the_examples_and_the_links(manager):
    record = add_ruling(status="draft", mentions=["Might"])
    submit(manager, change_url(record), example_texts=[WITH_A_CARD], explanation="[[Gold]]")
    assert tied(record) == [["Bet Big"], ["Gold", "Might"]]
    submit(manager, change_url(record), example_texts=[HOLDS], explanation="")
    assert tied(record) == [[], ["Might"]]


def test_a_card_that_only_an_example_uses_is_not_deleted(manager):
    card = add_card("Pebble")
    add_ruling(examples=[WITH_A_CARD.replace("Bet Big", "Pebble")])
    replaying.replay_due()
    assert "The ruling “A question?” uses it" in act(manager, "delete_selected", card, post="yes").text


def test_a_cards_former_address_stays_its_own(manager, command, file):
    card = add_card("Pebble")
    submit(manager, change_url(card), name="Stone", slug="stone")
    refused = submit(manager, "/admin/rulings/card/add/", game=card.game_id, name="Flint", slug="pebble")
    assert "once had, this address" in refused.text
    command("import_cards", "fab", file("name\nPebble\n"))
    assert Card.objects.get(name="Pebble").slug == "pebble-2"
    Card.objects.get(name="Pebble").delete()
    assert add_card("Pebble").slug == "pebble-2"


def test_an_example_of_another_game_does_not_hold_as_it_is_typed(client):
    verdicts = [client.post("/sandbox/check/", {"example": HOLDS, "game": game}).json() for game in ("fab", "wow")]
    assert [each["results"][0]["verdict"] for each in verdicts] == ["holds", "error"]


def test_the_script_check_counts_what_a_rename_would_break(manager):
    card = Card.objects.get(name="Kog'Maw, Caustic")
    script = card.versions.first().script.replace(card.name, "Renamed")
    asked = {"game": "riftbound", "card": card.pk, "name": "Renamed", "script": script}
    findings = manager.post("/admin/rulings/card/try/", asked).json()["findings"]
    assert any("Would break “When Kog'Maw dies" in each["message"] for each in findings)


def test_a_card_offers_only_its_games_editions(manager):
    page = manager.get(change_url(Card.objects.get(name="Charm"))).text
    assert "Riftbound 1.4</option>" in page and "Flesh and Blood 2026</option>" not in page


def test_a_reprise_marks_its_drafts_and_is_private_until_it_has_a_public_ruling(client, manager):
    draft = add_ruling(status="draft", question="Zyzzyva?")
    reprise = Reprise.objects.create(slug="soon", title="Coming soon", game=Game.objects.get(slug="fab"))
    reprise.items.create(ruling=draft)
    asked = {"app_label": "rulings", "model_name": "repriseitem", "field_name": "ruling", "term": "zyzzyva"}
    assert manager.get("/admin/autocomplete/", asked).json()["results"][0]["text"] == "[Draft] Zyzzyva?"
    page = manager.get(change_url(reprise)).text
    assert "[Draft] Zyzzyva?" in page and "players cannot see it" in page
    assert [client.get(f"/reprises/soon{end}").status_code for end in ("/", ".pdf")] == [404, 404]
    assert not any("Coming soon" in client.get(url).text for url in ("/reprises/", "/fab/", "/api/v1/reprises/"))
    manager.post(change_url(reprise), fields_of(page) | {"changed_since": "2020-01-01"})
    assert client.get("/reprises/soon/").status_code == 200
