"""What the table's page asks of the site, its ways in, and the viewer's messages and pictures."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import reverse

import engine
import engine.play
from rulings.models import Card, Example, Ruling, RulingRequest
from rulings.verdicts.library import SiteLibrary
from rulings.web.table_links import set_up_of
from tests.site.test_play_api import SETUP


def test_every_bundled_example_can_be_played_from_its_set_up():
    library, results = SiteLibrary(), [each for example in Example.objects.all() for each in example.results[:1]]
    for result in results[::4]:
        position = engine.play.advance(engine.play.SetUp(set_up_of(result, ""), library))
        assert position.edition == result["edition"]
    assert len(results) > 100


def test_a_card_leads_to_a_table_and_one_that_does_not_play_says_why(client):
    address = urlsplit(client.get("/table/", {"game": "wow", "card": ["Fire Blast", "Frostbolt"]}).url)
    (setup,) = parse_qs(address.fragment)["setup"]
    assert '"Fire Blast"' in setup and '"Frostbolt"' in setup

    unread = Card.objects.filter(game__slug="wow").playing("none").first()
    assert "Try this card" not in client.get(unread.get_absolute_url()).text
    assert "cannot play that card" in client.get("/table/", {"game": "wow", "card": unread.name}).text
    refusal = client.post("/table/edits/", {"setup": setup, "card": unread.name})
    assert refusal.status_code == 400
    assert unread.in_force.unread[0] in refusal.json()["detail"]


@pytest.mark.parametrize(
    ("route", "fields", "message"),
    [
        ("edits", {"piece": "999"}, "not on the table"),
        ("edits", {"piece": "first"}, "whole number"),
        ("edits", {"player": "Zed"}, "not playing"),
        ("edits", {"stand_in": "dragon"}, "A stand-in is"),
        ("edits", {"stand_in": "attack", "trait": "lots of power"}, "is not a number with a stat"),
        ("edits", {}, "has no card"),
        ("ask", {"question": " "}, "required"),
        ("ask", {"question": "Why?" * 100}, "at most 300"),
        ("ask", {"question": "Why?", "choices": "no-such-move"}, "was not offered"),
    ],
)
def test_bad_input_gets_its_cause(client, route, fields, message):
    response = client.post(f"/table/{route}/", {"setup": SETUP, **fields})
    assert response.status_code == 400
    assert message in response.json()["detail"]
    assert not RulingRequest.objects.exists()


def test_a_request_becomes_one_draft_however_often_it_is_clicked(client, writer):
    client.post("/table/ask/", {"setup": SETUP, "choices": "attacks-nic-with-smash.pass", "question": "Does it hit?"})
    asked = RulingRequest.objects.get()
    drafting = reverse("admin:request-draft", args=[asked.pk])
    assert "Nic has 14 life" in writer.get(reverse("admin:rulings_rulingrequest_change", args=[asked.pk])).text
    assert "login" in client.post(drafting).url
    assert writer.get(drafting).status_code == 405

    assert writer.post(drafting).url == writer.post(drafting).url
    draft = Ruling.objects.get(question="Does it hit?")
    assert (draft.status, draft.examples.get().text.strip()) == ("draft", asked.example.strip())
    assert 'Does it hit?">Make a draft' not in writer.get("/admin/").text


def test_a_message_shows_steps_as_code_and_opens_its_rule(client):
    def notice(steps):
        page = client.post("/sandbox/", {"example": f"Scenario: x\n{SETUP}\n{steps}"}, follow=True).text
        return page.partition('<div class="notice error">')[2].partition("</div>")[0]

    unknown = notice('When Tyler playz "Smash"')
    assert "<code><var>player</var> plays <var>card</var></code>" in unknown and "`" not in unknown
    assert 'class="why"' in notice('When Nic plays "Parry"')


def test_a_lone_trigger_and_revealed_cards_are_in_the_pictures():
    example = Ruling.objects.get(slug="clash-winner").examples.first()
    trace = engine.replay(example.text, SiteLibrary(), frames=True)[0].trace
    triggered = next(entry["frame"] for entry in trace if entry["event"] == "trigger")
    revealed = [entry["frame"] for entry in trace if entry["event"] == "reveal"][-1]
    assert len(triggered["waiting"]) == 1
    assert sum("revealed" in card for card in revealed["cards"]) == 2
