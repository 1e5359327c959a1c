"""The files in tests/inputs/ are invented, in the shapes of real sources and of other tools' bug reports."""

import datetime
import io
import json

import openpyxl
import pytest

from rulings.files.rulebook_text import parse_rulebook
from rulings.models import Card, Game, RuleSection, Ruling
from tests.site.helpers import add_card, add_ruling, ruling
from tests.support import ROOT, SHARED, needs_shared

INPUTS = ROOT / "tests/inputs"


@pytest.fixture
def cards(command):
    """Imports a list, and gives the report."""

    def run(name, game="riftbound", *flags):
        return command("import_cards", game, INPUTS / name, *flags)[1]

    return run


def added(report):
    return [name for outcome, names in report["outcomes"].items() if outcome.startswith("added") for name in names]


def test_contents_and_a_glossary_are_in_no_rule():
    book = parse_rulebook((INPUTS / "01-contents-glossary.txt").read_text())
    assert list(book.rules) == ["1", "100", "100.1", "100.1a", "101", "101.1", "2", "200", "200.1", "201", "201.1"]
    assert (book.rules["100"], book.rules["201.1"]) == ("General", "The name of a card is printed along its top edge.")
    assert book.unparsed == [(1, 17, "Lantern Wars Comprehensive Rules"), (41, 52, "Glossary")]


def test_either_face_finds_its_card(cards, client):
    add_card("Surge of Tides", "riftbound")
    cards("02a-two-faces.json")
    add_ruling(game="riftbound", mentions=["Ebb"], explanation="[[surge]]")
    assert client.get("/riftbound/rulings/new/").text.count('href="/riftbound/cards/ebb-surge/"') == 2
    for name in ("Ebb", "Surge"):
        found = client.get("/api/v1/cards/", {"game": "riftbound", "q": name}).json()["results"]
        assert found[0]["name"] == "Ebb // Surge"
    assert "— Surge —<br>Draw two cards." in client.get("/riftbound/cards/ebb-surge/").text


def test_a_card_that_the_site_has_under_its_front_is_not_added_again(cards):
    add_card("Ebb", "riftbound")
    assert cards("02a-two-faces.json")["outcomes"]["updated"] == ["Ebb"]


def test_a_name_may_be_all_signs(cards, client, file):
    assert added(cards("03-underscore-name.json")) == ["Moss Porter", "_____"]
    assert added(cards(file("name,text\n???,Guess.\n_____,This card has whatever name you say."))) == ["???"]
    add_ruling(game="riftbound", mentions=["_____"], explanation="See [[???]].")
    page = client.get("/riftbound/rulings/new/").text
    assert '">???</a>' in page and ">_____<" in page
    assert client.get("/api/v1/cards/", {"q": "_____"}).json()["results"][0]["name"] == "_____"


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("04-name-and-version.json", ["Captain Wren, Harbor Pilot", "Captain Wren, Storm Chaser"]),
        ("08-title-key.json", ["Quiet Relay"]),
    ],
)
def test_other_keys_for_a_name(cards, name, names):
    assert added(cards(name)) == names


def test_tags_hide_nothing(cards):
    for name in added(cards("06-flat-with-tags.json")):
        card = Card.objects.get(name=name).versions.get().loaded.default
        assert ("unit" in card.types, card.stats["cost"], card.stats["might"]) == (True, 2, 3)


def test_a_list_with_no_name_or_no_text_lists_its_keys(cards, file):
    assert 'Its keys are "label" and "words"' in cards(file('[{"label": "A", "words": "B"}]'))["error"]
    notes = cards(file('[{"name": "A", "words": "B"}]'))["notes"]
    assert "No column or key holds the cards' text" in notes[-2] and notes[-1] == 'Not read: "words".'


@pytest.mark.parametrize(("name", "cause"), [("09-old-excel.xls", "as .xlsx"), ("11-stray-byte.csv", "line 3")])
def test_a_list_that_cannot_be_read_says_why(cards, name, cause):
    assert cause in cards(name)["error"]


def test_namesakes_are_told_apart_in_a_whole_list_and_in_a_part_of_it(cards, file):
    header, warlock, knight = (INPUTS / "15-same-name.csv").read_text().splitlines()
    report = cards("15-same-name.csv", "wow")
    assert added(report) == ["Grave Spiral (Warlock)", "Grave Spiral (Death Knight)"]
    assert "2 different cards are called Grave Spiral" in " ".join(report["notes"])
    reprinted = "\n".join([header, knight, knight.replace("Knight Starter", "Reprints")])
    assert cards(file(reprinted), "wow")["outcomes"]["unchanged"] == ["Grave Spiral (Death Knight)"]


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def test_every_sheet_is_read_or_named(cards, command, file):
    report = cards(file(workbook(One=[["Name"], ["Mole"]], Two=[["x", "Card"], [1, "Vole"]], Key=[["Red is rare"]])))
    assert added(report) == ["Mole", "Vole"] and 'The sheet "Key" is not read' in " ".join(report["notes"])
    header = ["game", "question", "answer"]
    sheets = workbook(A=[header, ["fab", "One?", "Yes"]], B=[header, ["fab", "Two?", ""]])
    assert 'Sheet "B", row 2, answer' in command("import_rulings", file(sheets))[1]["error"]


def test_a_rule_number_is_read_as_its_cell_shows_it(command, file):
    command("import_rulings", INPUTS / "10a-numeric-rule.xlsx")
    assert ruling("does-reed-sentry-choose-a-target").rules.get().number == "355.10"
    rows = [["game", "question", "answer", "rules"], ["riftbound", "A?", "B", 355.1], ["riftbound", "C?", "D", 355.5]]
    notes = [each for each in command("import_rulings", file(workbook(A=rows)))[1]["notes"] if "as a number" in each]
    assert len(notes) == 1 and notes[0].startswith("Row 2, rules: 355.1 ") and "355.10" in notes[0]
    assert RuleSection.objects.filter(number="355.1", rulings__slug="a").exists()


def test_hidden_sheets_merged_cells_and_errors(command):
    def imported(name):
        return command("import_rulings", INPUTS / name)[1]

    report = imported("10b-hidden-first-sheet.xlsx")
    assert added(report) == ["is-this-the-visible-ruling"] and '"Old drafts" is hidden' in report["notes"][0]
    assert added(imported("10d-merged-game.xlsx")) == ["can-reed-sentry-move", "can-reed-scout-move"]
    assert "Row 2, answer: the cell shows the error #REF!" in imported("10f-ref-error.xlsx")["error"]


@pytest.mark.parametrize(
    "content",
    [
        "game,slug,question,answer,date\nfab,a,Q?,A,45347",
        workbook(A=[["game", "slug", "question", "answer", "date"], ["fab", "a", "Q?", "A", 45347.5]]),
    ],
    ids=["csv", "xlsx"],
)
def test_a_date_saved_as_a_count_of_days(command, file, content):
    command("import_rulings", file(content))
    assert ruling("a").source_date == datetime.date(2024, 2, 25)


def test_a_cards_signs_are_not_markdown(command, client, file):
    command("import_rulings", INPUTS / "13-markdown-eats-text.csv")
    assert "It makes a */* token and a */* token." in client.get("/riftbound/rulings/input-13-stars/").text
    assert "It has [Shield](while defending) and" in client.get("/riftbound/rulings/input-13-brackets/").text
    add_ruling(explanation="*A 1/1*, **a 1+*/2**, 2*3*4, *this*/*that*, [Hunt](2), [it](https://a.example/)")
    assert (
        "<em>A 1/1</em>, <strong>a 1+*/2</strong>, 2*3*4, <em>this</em>/<em>that</em>, [Hunt](2), "
        '<a href="https://a.example/">it</a>'
    ) in client.get("/fab/rulings/new/").text


def paste(client, name, **ticks):
    pasted = {"game": Game.objects.get(slug="riftbound").pk, "text": (INPUTS / name).read_text()}
    return client.post("/admin/import/article/", pasted | ticks)


def test_an_article_with_images_and_wrapped_lines(manager):
    paste(manager, "12-faq-article.md", confirm=1, **{f"take-{number}": 1 for number in range(1, 9)})
    assert list(Ruling.objects.filter(status="draft").values_list("question", "answer", "explanation")) == [
        ("Does it trigger?", "Yes. It triggers as soon as the unit arrives.", ""),
        ("Can I respond to it?", "No. Nobody gets a chance to act.", ""),
        (
            "If my unit is moved to base while its ability is waiting, does the ability still deal damage?",
            "It does not, because the unit is no longer at that battlefield.",
            "",
        ),
        ("Is the token exhausted?", "Yes, it enters exhausted.", ""),
    ]


def test_a_name_is_not_linked_inside_a_longer_one(cards, manager):
    cards("14a-cards.csv")
    assert (
        "<p>Mabel draws when played. Mabel, Last to Leave draws when she dies.</p>"
        in paste(manager, "14b-article.txt").text
    )
    paste(manager, "14b-article.txt", confirm=1, **{"take-1": 1, "cards-1": "Mabel"})
    assert ruling("do-both-cards-draw").explanation.startswith(
        "[[Mabel]] draws when played. Mabel, Last to Leave draws"
    )


def texts_of(name, **others):
    return list(Card.objects.get(name=name, **others).versions.values_list("official_text", flat=True))


@pytest.mark.parametrize("order", [("Play a fish.", "Banish a fish."), ("Banish a fish.", "Play a fish.")])
def test_each_text_goes_to_its_side_of_a_bundled_erratum(cards, file, order):
    for text in order * 2:
        cards(file(json.dumps([{"name": "Baited Hook", "text": text}])))
    assert texts_of("Baited Hook") == ["Play a fish.", "Banish a fish."]


def test_an_older_list_undoes_no_erratum(cards, file):
    cards(file("name,text\nBaited Hook,Play a fish."), "riftbound", "--edition", "1.4")
    assert Card.objects.get(name="Baited Hook").official_text == ""
    cards(file("name,text\nMole,Dig 1."))
    cards(file("name,text\nMole,Dig 2."), "riftbound", "--edition", "1.4")
    report = cards(file("name,text\nMole,Dig 1."))
    assert report["outcomes"]["with text from before an erratum, which stays in force"] == ["Mole"]
    assert texts_of("Mole") == ["Dig 1.", "Dig 2."] and not report["changes"]


@needs_shared
def test_the_real_lists_fall_on_either_side_of_each_bundled_erratum(cards, file):
    records = json.loads((SHARED / "data/riftbound/errata-full.json").read_text())["records"]
    corrected = [card for card in Card.objects.filter(game__slug="riftbound") if card.versions.count() > 1]
    errata = {c.name: r for c in corrected for r in records if r["cardName"] in (c.name, c.name.partition(", ")[2])}
    for key in ("newText", "oldText"):
        cards(file(json.dumps([{"name": name, "text": record[key]} for name, record in errata.items()])))
    assert len(errata) >= 7
    for name, record in errata.items():
        texts = texts_of(name, game__slug="riftbound")
        assert [text.split() for text in texts] == [record["oldText"].split(), record["newText"].split()]


def test_an_erratum_to_one_colour_leaves_the_others(cards, file):
    cards(file("name,color,text\nZorp,Red,Draw.\nZorp,Yellow,Draw.\nZorp,Blue,Draw.\nZork,Red,Draw."), "fab")
    cards(file("name,color,text\nZorp,Yellow,Discard.\nZork,Red,Discard."), "fab")
    assert (texts_of("Zorp"), texts_of("Zork")) == (["Red, Blue: Draw.\n\nYellow: Discard."], ["Discard."])


def test_a_rule_whose_leading_zero_a_spreadsheet_dropped_is_still_that_rule(command, file):
    assert command("import_rulings", file("game,slug,question,answer,rules\nriftbound,zero,Q?,A.,52\n"))[0] == 0
    assert [rule.number for rule in Ruling.objects.get(slug="zero").rules.all()] == ["052"]
