"""A ruling is found, and answers, by the other wordings that a manager gives it."""

from rulings.archives import exporting
from rulings.content import history
from rulings.files import sheets
from rulings.models import Change, Ruling, SearchMiss
from tests.site.helpers import add_ruling, ask, change_url, revert, ruling, submit

SLANG = "Who pockets the winnings when my gamble flops?"


def test_a_missed_question_is_answered_once_it_is_a_wording(client, manager):
    assert not ask(client, SLANG)["answered"] and SearchMiss.objects.count() == 1
    submit(manager, change_url(ruling("wagers")), also_asked=f"\r\n {SLANG}\r\n\r\n{SLANG}\r\n")
    assert ruling("wagers").wordings == [SLANG]
    for question in (SLANG, "who pockets the winnings if a gamble flops"):
        found = ask(client, question)
        assert found["answered"] and found["results"][0]["slug"] == "wagers"
    assert "pockets" not in manager.get("/admin/").text and not SearchMiss.objects.exists()


def test_a_wording_does_not_answer_for_another_card_or_a_further_part(client):
    add_ruling(also_asked=[SLANG], question="Who takes a failed gamble's prize?")
    assert ask(client, SLANG)["answered"]
    assert not ask(client, "Who pockets the winnings when my Command and Conquer gamble flops?")["answered"]
    assert not ask(client, f"{SLANG} Can I pitch from my arsenal?")["answered"]


def test_a_new_wording_is_in_the_history_but_is_no_news(manager):
    wagers, news = ruling("wagers"), Change.objects.count()
    submit(manager, change_url(wagers), also_asked=SLANG)
    assert ruling("wagers").revisions.first().content["also_asked"] == [SLANG]
    assert Change.objects.count() == news
    revert(manager, wagers, wagers.revision)
    assert ruling("wagers").wordings == wagers.wordings != []


def test_a_copy_without_wordings_is_as_release_0_1_kept_it():
    assert "also_asked" not in history.content_of(add_ruling())


def test_a_sheet_sets_wordings_and_one_without_the_column_keeps_them(command, tmp_path):
    def load(**more):
        row = {"game": "fab", "slug": "new", "question": "Q?", "answer": "A.", **more}
        (tmp_path / "sheet.csv").write_bytes(sheets.write_csv([list(row), list(row.values())]))
        return command("import_rulings", tmp_path / "sheet.csv")

    load(**{"Also asked as": "One?; Two?\nThree?"})
    load(answer="B.")
    (stored,) = exporting.files_of(Ruling.objects.filter(slug="new"))
    assert (stored.answer, stored.also_asked) == ("B.", ["One?", "Two?", "Three?"])
    status, document = load(also_asked="x" * 2001)
    assert status and "Past the limit of 2,000 characters" in str(document)
