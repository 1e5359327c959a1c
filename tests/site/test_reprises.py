import datetime
import io

import pytest
from pypdf import PdfReader

from rulings.models import Change, Reprise
from tests.site.helpers import HOLDS, add_card, add_ruling, change_url, ruling, set_kogmaw_damage


def pdf(client, url):
    reader = PdfReader(io.BytesIO(client.get(url).content))
    return reader, [" ".join(page.extract_text().split()) for page in reader.pages]


@pytest.mark.parametrize(
    "slug", ["heavy-hitters", "tales-of-aria", "heroes-of-azeroth", "riftbound", "riftbound-origins-faq", "hero-realms"]
)
def test_each_bundled_reprise_prints_with_every_question_beside_its_answer(client, slug):
    _, pages = pdf(client, f"/reprises/{slug}.pdf")
    squeezed = ["".join(filter(str.isalnum, page)) for page in pages]
    for each in Reprise.objects.get(slug=slug).contents():
        assert any("".join(filter(str.isalnum, each.question + each.answer)) in page for page in squeezed), each.slug
    assert "Contents" in pages[0] and f"1 of {len(pages)}" in pages[0] and "Appendix: the cards" in " ".join(pages)


def test_text_comes_out_as_typed_on_either_paper(client):
    typed = '#let x = $5 <b>*a*</b> @r // "Twelve Petal Kāṣāya" -- \\'
    prose = (
        "#1 costs $5 <b>bold</b> [[Gold]]\n\n- a\n    - b\n\n| x | y |\n|---|---|\n| 1 | [l](http://a.example/ b) |\n\n"
        + "> " * 40
        + "deep"
    )
    Reprise.objects.get(slug="tales-of-aria").items.create(
        ruling=add_ruling(question=typed, answer=typed, explanation=f"See {prose}")
    )
    reader, pages = pdf(client, "/reprises/tales-of-aria.pdf?paper=letter")
    assert " ".join(pages).count(typed) >= 3 and "#1 costs $5 <b>bold</b> Gold" in " ".join(pages)
    assert round(reader.pages[0].mediabox.height) == 792
    assert round(pdf(client, "/reprises/tales-of-aria.pdf")[0].pages[0].mediabox.height) == 842


def test_superseded_rulings_are_left_out_unless_asked_for(client):
    link = "/riftbound/rulings/kogmaw-deathknell-before-heal/"
    assert link not in client.get("/reprises/riftbound/").text
    assert link in client.get("/reprises/riftbound/?superseded=1").text


def test_changed_since_follows_the_picked_rulings():
    Change.objects.exclude(ruling__slug="wagers").update(at="2020-01-01T00:00Z")
    reprise = Reprise.objects.create(slug="news", game=ruling("wagers").game, changed_since=datetime.date(2021, 1, 1))
    reprise.items.create(ruling=ruling("windup-discard"))
    assert [each.slug for each in reprise.contents()] == ["windup-discard", "wagers"]


def test_a_failing_ruling_warns_before_export(client, manager):
    set_kogmaw_damage(manager, 3)
    assert "Before you export" in manager.get(change_url(Reprise.objects.get(slug="riftbound"))).text
    assert "Before you print" in client.get("/reprises/riftbound/").text
    assert "Warning" in pdf(client, "/reprises/riftbound.pdf")[1][0]


@pytest.mark.parametrize(
    ("prose", "printed"),
    [
        ("[[Gold]]\n[[Bet Big]]", "Gold Bet Big"),
        ("3. third\n4. fourth", "3. third 4. fourth"),
        ("#### Four\n##### Five\nafter", "Four Five after"),
        (f"A [far](https://a.example/{'x' * 8000}) or [odd](//[) link", "A far or odd link"),
        ("\n".join("> " * 10 + row for row in ("| left | right |", "|---|---|", "| 1 | 2 |")), "right"),
    ],
    ids=["links on two lines", "list from 3", "deep headings", "odd links", "deep table"],
)
def test_markdown_prints_as_the_page_shows_it(client, prose, printed):
    reprise = Reprise.objects.create(slug="short", title="Short", game=ruling("wagers").game, introduction=prose)
    reprise.items.create(ruling=ruling("wagers"))
    assert printed in pdf(client, f"/reprises/{reprise.slug}.pdf")[1][0]


def test_what_is_taller_than_a_page_runs_on_to_the_next(client):
    card = add_card("Tome")
    card.versions.create(official_text="\n".join(f"Line{number}." for number in range(150)))
    reprise = Reprise.objects.create(slug="tall", title="Tall", game=card.game)
    reprise.items.create(ruling=add_ruling(mentions=["Tome"]))
    pages = pdf(client, "/reprises/tall.pdf")[1]
    assert "Line149." in pages[-1] and "Line0." not in pages[-1]


def test_a_long_word_stays_on_the_page_and_faces_have_no_stray_sign(client):
    word = "Wy" * 150
    card = add_card("Coin")
    card.versions.create(official_text=f"Heads.\n|\nTails {word}")
    reprise = Reprise.objects.create(slug="wide", title=word[:90], game=card.game)
    prose = f"{word}\n\n`{word}`\n\n| a | b |\n|---|---|\n| {word} | c |"
    reprise.items.create(ruling=add_ruling(question=word, answer=word, explanation=prose, mentions=["Coin"]))
    reader, pages = pdf(client, "/reprises/wide.pdf")
    lines = [line for page in reader.pages for line in page.extract_text().splitlines()]
    assert 10 < max(line.count("W") for line in lines) < 60  # No more fit between the margins, in the smallest type.
    assert "".join(pages).count("W") >= 150 * 7
    assert "Heads. — Other side — Tails" in pages[-1]


def test_every_place_says_which_rules_ran_what_is_left_out_and_that_a_review_is_pending(client, command, file):
    script = "name: Pebble\ntypes: [action, attack]\ncost: 0\npower: 1\nomits: Its rolling."
    card = add_card("Pebble")
    card.versions.create(script=script, official_text="Roll.")
    example = HOLDS.replace("  Then", '  And Tyler holds "Pebble"\n  Then')
    reprise = Reprise.objects.create(slug="pebbles", title="Pebbles", game=card.game)
    reprise.items.create(ruling=add_ruling(examples=[example], cards=["Pebble"]))
    command("import_cards", "fab", file("name,text\nPebble,Roll on.\n"))
    command("import_rules", "fab", "2027", file("1.0.1 A rule.\n"))
    command("adopt_edition", "fab", "2027")

    page = client.get("/fab/rulings/new/").text
    for shown in (page, client.get("/reprises/pebbles/").text, " ".join(pdf(client, "/reprises/pebbles.pdf")[1])):
        assert (
            "under the rules of 2026" in shown and "Pebble: Its rolling." in shown and "awaits a rules manager" in shown
        )
    assert "holds from 2021 to 2026, then awaits the engine&#x27;s rules in 2027" in page
    assert "Pebble: Its rolling." in client.post("/sandbox/", {"example": example}, follow=True).text
    api = client.post("/api/v1/replay/", {"example": example}, content_type="application/json").json()
    for document in (
        api,
        command("replay", file(example))[1],
        client.get("/api/v1/rulings/fab/new/").json()["examples"][0],
    ):
        assert document["results"][0]["omits"] == ["Pebble: Its rolling."]
