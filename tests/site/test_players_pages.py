import html
from xml.etree import ElementTree

import pytest

from rulings.models import Game, ProblemReport
from rulings.text.prose import Prose
from tests.site.helpers import HOLDS, KOGMAW, add_ruling, ruling


def test_a_double_tap_files_one_report_and_another_message_files_another(client):
    for message in ("Wrong.", "Wrong.", "And old."):
        assert "Thank you" in client.post(f"{KOGMAW}report/", {"message": message}, follow=True).text
    assert sorted(ProblemReport.objects.values_list("message", flat=True)) == ["And old.", "Wrong."]


@pytest.mark.parametrize(("last_line", "filed"), [("x" * 20, 1), ("x" * 21, 0)])
def test_a_line_break_counts_as_one_character_of_a_report(client, last_line, filed):
    client.post(f"{KOGMAW}report/", {"message": ("x" * 19 + "\r\n") * 99 + last_line})
    assert ProblemReport.objects.count() == filed


def test_every_address_under_a_renamed_ruling_still_works(client):
    record = add_ruling("before", examples=[HOLDS])
    record.slug = "after"
    record.save()
    for tail in ("", "report/", "editions/2021/", "examples/1.json?edition=2021"):
        response = client.get(f"/fab/rulings/before/{tail}", follow=True)
        assert (response.status_code, response.redirect_chain) == (200, [(f"/fab/rulings/after/{tail}", 301)])
    client.post("/fab/rulings/before/report/", {"message": "Sent from a page left open."})
    assert record.reports.count() == 1


@pytest.mark.parametrize("bar", ["|", "\\|"])
def test_a_labelled_card_link_works_in_a_table(bar):
    text = f"| Card | Note |\n| --- | --- |\n| [[Charm{bar}the spell]] | a \\| b |"
    table = Prose(Game.objects.get(slug="riftbound"), [text]).html(text, None)
    assert 'href="/riftbound/cards/charm/">the spell</a></td>\n<td>a | b</td>' in table


def test_the_feed_has_an_author(client):
    feed = ElementTree.fromstring(client.get("/changes/feed/").content)
    assert feed.findtext("{*}author/{*}name")


def test_the_header_names_every_edition_that_the_examples_ran_under(client):
    old = HOLDS.replace("\n  Then", "\n  And the rules of edition 2021\n  Then")
    page = client.get(add_ruling(examples=[HOLDS, old]).get_absolute_url()).text
    assert "2 examples</a> replayed under editions 2021 and 2026" in page


def test_a_superseded_page_labels_the_new_answer_and_the_old(client):
    old = ruling("kogmaw-deathknell-before-heal")
    page = html.unescape(client.get(old.get_absolute_url()).text)
    assert f"Its answer:</b> {old.successor.answer}" in page and f"The old answer:</b> {old.answer}" in page


def test_an_example_that_an_old_edition_cannot_follow_says_why_in_a_players_words(client):
    url = ruling("replacement-and-prevention").get_absolute_url()
    assert "It goes otherwise in 2021" in client.get(url).text
    page = client.get(f"{url}editions/2021/").text
    assert "Cannot be run" not in page and "It never comes to this: <b>Perry" in page
