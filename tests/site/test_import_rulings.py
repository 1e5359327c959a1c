import datetime
import io
import re
import zipfile

import openpyxl
import pytest

from rulings.archives import exporting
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
    "exponent": CLEAN.replace("date", "date,edition").replace("-25", "-25,2.026E+03"),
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
        "also_asked": ["-1; or 2?", "no: 1.10"],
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


@pytest.mark.parametrize("sign", ["−1", "→", "×2", "½", "€", "®"])
def test_one_sign_in_a_short_utf8_file_is_read_as_utf8(command, file, sign):
    command("import_rulings", file(f"game,slug,question,answer\nfab,a,Does {sign} apply?,Yes\n"))
    assert ruling("a").question == f"Does {sign} apply?"


def test_questions_that_differ_in_a_sign_are_different_rulings(command, file):
    sheets = (
        f"game,question,answer\nfab,{question},Yes\n" for question in ("Is +1 a buff?", "Is -1 a buff?", "is −1 a buff")
    )
    outcomes = [next(iter(command("import_rulings", file(sheet))[1]["outcomes"].items())) for sheet in sheets]
    assert outcomes == [("added", ["is-1-a-buff"]), ("added", ["is-1-a-buff-2"]), ("updated", ["is-1-a-buff-2"])]


@pytest.mark.parametrize(
    ("columns", "rows", "cause"),
    [
        ("status", ["kogmaw-deathknell-before-heal,published"], "example: This ruling is public"),
        ("status,successor", ["a,superseded,b", "b,superseded,a"], "cannot be replaced by itself"),
        ("status,successor", ["a,published,kogmaw-deathknell-after-heal"], "with a successor is superseded"),
        ("status,example", ['a,published,"' + "\n# next example\n".join("x" * 51) + '"'], "limit of 50 examples"),
        ("published_at", ["a,0001-01-01T00:00:00+05:00"], "published_at"),
        ("date", [f"a,1:{'9' * 50}"], "is not a date"),
    ],
)
def test_an_import_keeps_the_rules_that_the_admin_does(command, file, columns, rows, cause):
    sheet = f"game,question,answer,slug,{columns}\n" + "".join(f"riftbound,Q?,A,{row}\n" for row in rows)
    status, document = command("import_rulings", file(sheet))
    assert status == 2 and cause in document["error"]


def test_a_new_edition_in_a_sheet_does_not_repoint_citations(command, file):
    add_ruling("a", "riftbound", edition="1.3", rules=["441.1"])
    command("import_rulings", file("game,slug,question,answer,edition\nriftbound,a,Q?,A,1.4\n"))
    assert (ruling("a").edition.name, str(ruling("a").rules.get())) == ("1.4", "441.1 (Riftbound 1.3)")


def test_a_link_puts_an_imported_ruling_on_the_cards_page(command, file):
    sheet = file("game,slug,question,answer,explanation,mentions\nfab,a,Q?,A,See [[gold]].,\n")
    command("import_rulings", sheet)
    assert command("import_rulings", sheet)[1]["outcomes"]["unchanged"] == ["a"]
    assert [card.name for card in ruling("a").mentions.all()] == ["Gold"]


def test_an_example_may_hold_the_line_that_separates_examples(command, tmp_path):
    examples = [HOLDS.replace("\n", "\n# next example\n"), HOLDS]
    add_ruling(examples=examples)
    command("export_rulings", tmp_path / "out.csv", "--game", "fab")
    assert "updated" not in command("import_rulings", tmp_path / "out.csv")[1]["outcomes"]
    assert [each.text for each in ruling("new").examples.all()] == examples
    assert "not exported as .xls" in command("export_rulings", tmp_path / "out.xls")[1]["error"]


def test_a_row_far_down_a_workbook_is_refused_and_not_dropped(command, file):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["game", "question", "answer"])
    book.active.append(["fab", "Q?", "=A"])
    book.save(out)
    assert command("import_rulings", file(out.getvalue()))[0] == 0 and ruling("q").answer == "=A"
    book.active["A60000"], out = "fab", io.BytesIO()
    book.save(out)
    assert "limit of 50,000 rows" in command("import_rulings", file(out.getvalue()))[1]["error"]


@pytest.mark.parametrize(
    ("front", "body", "cause"),
    [
        (r'question: "a\ud800"', "", "half a character"),
        (r'question: "a\0"', "", "NUL"),
        ('question: Q\nrules: [""]', "", "not a rule number"),
        ("question: Q\npublished_at: 0001-01-01T00:00:00+05:00", "", "years 1 to 9999"),
        ("question: Q", "```gherkin\n" * 20_000, "no ``` ends it"),
    ],
    ids=["surrogate", "nul", "empty rule", "year 0", "open fences"],
)
def test_a_bad_markdown_file_is_named(command, tmp_path, front, body, cause):
    (tmp_path / "fab/rulings").mkdir(parents=True)
    (tmp_path / "fab/rulings/a.md").write_text(f"---\nanswer: A\n{front}\n---\n{body}")
    status, document = command("import_rulings", tmp_path)
    assert status == 2 and "a.md" in document["error"] and cause in document["error"]


def test_an_article_may_ask_the_same_follow_up_twice(manager):
    pasted = {"game": Game.objects.get(slug="fab").pk, "text": "Why so?\nOne.\nWhy so?\nTwo."}
    manager.post("/admin/import/article/", pasted | {"confirm": 1, "take-1": 1, "take-2": 1})
    assert (ruling("why-so").answer, ruling("why-so-2").answer) == ("One.", "Two.")


def test_a_draft_comes_back_with_a_successor_that_the_admin_would_refuse(command, file):
    assert command("import_rulings", file("game,slug,question,answer,successor\nfab,a,Q?,A,wagers\n"))[0] == 0
    assert ruling("a").successor == ruling("wagers")


@pytest.mark.parametrize("content", [CLEAN.replace("Déjà", "Åsa è Zoë").encode("mac-roman"), b"\xff\xfe\x00"])
def test_another_encoding_is_refused_and_not_guessed(command, file, content):
    assert "Save it as UTF-8" in command("import_rulings", file(content))[1]["error"]


def test_a_formula_gives_its_result_even_when_that_is_empty(command, file):
    out = io.BytesIO()
    rows = ["game", "slug", "question", "answer", "explanation"], ["fab", "a", "Q?", "=A1", "=Z1"]
    with zipfile.ZipFile(io.BytesIO(workbook(*rows))) as typed, zipfile.ZipFile(out, "w") as calculated:
        for name in typed.namelist():
            part = typed.read(name)
            for formula, result in ((b"A1", b"game"), (b"Z1", b"")):
                part = re.sub(
                    rb"><f>%s</f><v ?(/>|></v>)" % formula, b' t="str"><f>%s</f><v>%s</v>' % (formula, result), part
                )
            calculated.writestr(name, part)
    command("import_rulings", file(out.getvalue()))
    assert (ruling("a").answer, ruling("a").explanation) == ("game", "")
