import datetime
import io

import openpyxl
import pytest

from rulings import exporting
from rulings.models import Change, Game, RepriseItem, Ruling
from tests.site.helpers import FAILS, HOLDS, add_ruling, ruling

CLEAN = 'game,slug,question,answer,cards,rules,date\nfab,a,"Déjà vu, or not?",Yes – it is.,Gold; Bet Big,8.5.45,2024-02-25\n'


def workbook(*rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes, not rulings"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(out)
    return out.getvalue()


VARIANTS = {
    "clean": CLEAN,
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "windows-1252": CLEAN.encode("cp1252"),
    "utf-16": CLEAN.encode("utf-16"),
    "semicolons": 'sep=;\ngame;slug;question;answer;cards;rules;date\nfab;a;Déjà vu, or not?;Yes – it is.;"Gold; Bet Big";8.5.45;25.02.2024\n',
    "tabs and case": "GAME\t Slug \tQuestion\tAnswer\tCards\tRules\tDate\nFlesh and Blood\ta\tDéjà vu, or not?\tYes – it is.\tgold;bet big (red);\tRule 8.5.45.\tFeb 25, 2024\n",
    "title and empty rows": "Our rulings, spring\n\n" + CLEAN.replace("\n", "\n,,,,,,\n\n"),
    "xlsx": workbook(
        ["Title"],
        [],
        ["Game", "slug", "question", "answer", "cards", "rules", "date"],
        [],
        ["fab", "a", "Déjà vu, or not?", "Yes – it is.", "Gold; Bet Big", "8.5.45", datetime.date(2024, 2, 25)],
    ),
}


@pytest.mark.parametrize("content", VARIANTS.values(), ids=VARIANTS)
def test_a_sheet_as_people_save_it_gives_the_same_ruling(command, file, content):
    assert command("import_rulings", file(content))[0] == 0
    (found,) = exporting.files_of(Ruling.objects.filter(slug="a"))
    assert (found.question, found.answer, found.cards, found.rules) == (
        "Déjà vu, or not?",
        "Yes – it is.",
        ["Bet Big", "Gold"],
        ["8.5.45"],
    )
    assert (found.source.date, found.status) == (datetime.date(2024, 2, 25), "draft")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("magic,b,Q?,A,,,", "Row 3, game"),
        ("fab,b,Q?,,,,", "Row 3, answer"),
        ("fab,b,Q?,A,Bet Bog,,", 'Row 3, cards: Flesh and Blood has no card "Bet Bog". Did you mean "Bet Big"?'),
        ("fab,b,Q?,A,,,01/02/2024", 'Row 3, date: "01/02/2024" could be more than one date'),
        ("fab,b,Q?,A,,,2024", "Row 3, date"),
        ("fab,b,Q?,A,,whatever,", "Row 3, rules"),
        ("fab,a,Q?,A,,,", "Row 2 is the same ruling"),
        ("fab,b,Q?,A, or B,,,2024-01-01", "Row 3 has more cells"),
        ('fab,b,"Q?,A,,,', "Row 3 has a quote"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(command, file, row, cause):
    status, document = command("import_rulings", file(CLEAN + row))
    assert status == 2 and cause in document["error"]
    assert not Ruling.objects.filter(slug="a").exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("game,question\nfab,Q?", "column called answer"),
        (b"PK\x03\x04junk", "not a readable .xlsx"),
        (b"\x89PNG\x00\x01\x02\xff" * 9, ""),
    ],
)
def test_a_file_that_is_no_sheet_of_rulings_is_refused(command, file, content, cause):
    status, document = command("import_rulings", file(content))
    assert status == 2 and cause in document["error"]


def test_a_dry_run_changes_nothing_a_repeat_adds_nothing_and_a_shorter_file_deletes_nothing(command, file):
    both = file("game,question,answer\nfab,One?,1\nfab,Two?,2\n")
    before = Ruling.objects.count()
    assert command("import_rulings", both, "--dry-run")[1]["outcomes"]["added"] == ["one", "two"]
    assert Ruling.objects.count() == before
    command("import_rulings", both)
    assert command("import_rulings", both)[1]["outcomes"]["unchanged"] == ["one", "two"]
    outcomes = command("import_rulings", file("game,question,answer\nfab,One?,uno\n"))[1]["outcomes"]
    assert outcomes == {"updated": ["one"], "imported earlier, missing from this file, and kept": ["two"]}
    assert Ruling.objects.count() == before + 2


def test_a_column_that_is_absent_leaves_its_field_alone(command, file):
    command("import_rulings", file("game,slug,question,answer\nfab,wagers,Q?,A\n"))
    assert (
        ruling("wagers").status == "published" and ruling("wagers").examples.exists() and ruling("wagers").explanation
    )


def test_a_failing_example_is_imported_as_a_draft(command, file):
    notes = command("import_rulings", file(f'game,question,answer,status,example\nfab,Q?,A,Published,"{FAILS}"\n'))[1][
        "notes"
    ]
    assert ruling("q").status == "draft" and "example 1 fails" in notes[0]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out"])
def test_export_then_import_loses_nothing(command, tmp_path, name):
    awkward = {
        "question": "=1+1",
        "answer": "'-2 _x0041_ \x0bé",
        "explanation": "@a\n\n```gherkin\nnot an example\n```\n---\nno: 1.10",
    }
    add_ruling(**awkward, topics=["a; b"], examples=[FAILS, f"# ```\n{HOLDS}"], former_slugs=["old"])
    mine = Ruling.objects.filter(game__slug__in=["fab", "riftbound"])
    before = exporting.files_of(Ruling.objects.all())
    assert command("export_rulings", tmp_path / name)[0] == 0
    mine.update(successor=None)
    for model in (Change, RepriseItem):
        model.objects.all().delete()
    mine.delete()
    status, document = command("import_rulings", tmp_path / name)
    assert status == 0, document
    assert exporting.files_of(Ruling.objects.all()) == before


def test_text_that_starts_like_a_formula_stays_text():
    files = exporting.files_of(Ruling.objects.filter(pk=add_ruling(question="=1+1").pk))
    assert b",'=1+1," in exporting.as_sheet(files, "csv")
    cell = openpyxl.load_workbook(io.BytesIO(exporting.as_sheet(files, "xlsx"))).active["C2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_an_article_becomes_drafts_with_only_the_links_that_a_person_confirms(manager):
    text = "Welcome!\n\nCan I pay for it?\n\nYes.\n\nYou may destroy a Gold. Might up to 1 more is fine. Charm it.\n\nQ: And then\nA: Nothing."
    article = {"game": Game.objects.get(slug="fab").pk, "text": text, "source": "An article"}
    preview = manager.post("/admin/import/article/", article).text
    assert 'value="Gold"' in preview and 'value="Might"' in preview and 'value="Charm"' not in preview
    manager.post(
        "/admin/import/article/", article | {"confirm": "1", "take-1": "on", "take-2": "on", "cards-1": ["Gold"]}
    )
    draft = ruling("can-i-pay-for-it")
    assert (draft.status, draft.answer, draft.explanation) == (
        "draft",
        "Yes.",
        "You may destroy a [[Gold]]. Might up to 1 more is fine. Charm it.",
    )
    assert ruling("and-then").answer == "Nothing."
