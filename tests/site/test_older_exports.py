"""Importing an export after the site has moved on."""

import csv
import io

import pytest

from rulings.archives import exporting
from rulings.models import Game, Ruling
from tests.forms import fields_of
from tests.site.helpers import FAILS, HOLDS, add_ruling, change_url, ruling, submit

CONFLICT = "in conflict with later work, and left out"


def export(slug="new", marked=True):
    """A row. The first release's had no marks."""
    sheet = exporting.as_sheet(exporting.files_of(Ruling.objects.filter(slug=slug)), "csv").decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(sheet, newline=""))
    return {column: text for column, text in row.items() if marked or column != "exported_as"}


def sheet_of(*rows):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


@pytest.fixture
def take(command, file):
    def run(*rows, flags=()):
        status, report = command("import_rulings", file(sheet_of(*rows)), *flags)
        assert status == 0, report
        return report

    return run


@pytest.fixture
def url():
    return change_url(add_ruling(examples=[HOLDS], explanation="Old."))


def test_an_untouched_row_changes_nothing_and_an_edited_one_changes_only_its_edits(take, manager, url):
    row = export()
    submit(manager, url, answer="Later.", slug="renamed")
    assert take(row)["outcomes"]["unchanged"] == ["renamed"]
    report = take(row | {"explanation": "New."})
    assert report["changes"] == [{"subject": "renamed: explanation", "old": "Old.", "new": "New."}]
    assert (ruling("renamed").answer, ruling("renamed").explanation) == ("Later.", "New.")


def test_a_real_conflict_is_shown_and_left_out_until_overwriting_is_asked_for(take, manager, url):
    row = export() | {"answer": "The file's."}
    submit(manager, url, answer="The site's.", explanation="Later.")
    assert take(row)["conflicts"] == [{"subject": "new: answer", "old": "The site's.", "new": "The file's."}]
    assert ruling("new").answer == "The site's."
    take(row, flags=["--overwrite"])
    assert (ruling("new").answer, ruling("new").explanation) == ("The file's.", "Later.")


def test_a_row_with_no_marks_brings_back_nothing_that_a_person_replaced(take, manager, url):
    row = export(marked=False)
    for answer in ("No.", "Yes."):  # An import may take back another's.
        assert take(row | {"answer": answer})["outcomes"]["updated"] == ["new"]
    submit(manager, url, answer="Later.")
    assert take(row)["outcomes"][CONFLICT] == ["new"] and ruling("new").answer == "Later."


def test_an_export_from_before_an_adoption_keeps_no_old_rule_number(take, command, file):
    Game.objects.create(slug="toy", name="Toy")
    command("import_rules", "toy", "1", file("10. Units exhaust when they move.\n11. Spells go to the trash.\n"))
    command("adopt_edition", "toy", "1")
    add_ruling(game="toy", rules=["10"], explanation="See rule 10.")
    row, unmarked = export(), export(marked=False)
    command("import_rules", "toy", "2", file("10. Shuffle first.\n11. Units exhaust when they move.\n"))
    command("adopt_edition", "toy", "2")
    assert take(row)["outcomes"]["unchanged"] == ["new"]
    for stale in (unmarked, row | {"answer": "Yes, by rule 10."}):
        assert take(stale)["outcomes"][CONFLICT] == ["new"]
    take(row | {"answer": "No."})
    assert [export()[name] for name in ("answer", "edition", "rules", "explanation")] == [
        "No.",
        "2",
        "11",
        "See rule 11.",
    ]


@pytest.mark.parametrize("marked", [True, False])
def test_a_changed_slug_renames_and_a_copied_row_passes_the_gate(take, client, url, marked):
    row = export(marked=marked) | {"slug": "renamed"}
    assert take(row)["outcomes"]["updated"] == ["renamed"]
    assert client.get("/fab/rulings/new/").headers["Location"] == "/fab/rulings/renamed/"
    row = export("renamed", marked)
    take(row | {"slug": "copy", "example": FAILS}, row)
    copy = ruling("copy")
    assert (copy.status, copy.published_at, copy.former_slugs.count()) == ("draft", None, 0)


def test_an_import_does_not_supersede_a_draft_or_name_one_as_a_successor(command, file, url):
    add_ruling("draft", status="draft")
    for cells, cause in (("draft,superseded,", "never published"), ("new,superseded,draft", "cannot be a successor")):
        sheet = file(f"game,question,answer,slug,status,successor\nfab,Q?,A,{cells}\n")
        assert cause in command("import_rulings", sheet)[1]["error"]


def test_the_preview_shows_each_difference_and_is_shown_again_if_the_site_changes(manager, file, url):
    with file("game,slug,question,answer\nfab,new,A question?,No.\n").open() as upload:
        preview = manager.post("/admin/import/rulings/", {"file": upload}).text
    assert "<del>Yes.</del><ins>No.</ins>" in preview
    submit(manager, url, answer="Later.")
    again = manager.post("/admin/import/rulings/", fields_of(preview)).text
    assert "changed since your preview" in again and "<del>Later.</del>" in again and ruling("new").answer == "Later."
    manager.post("/admin/import/rulings/", fields_of(again))
    assert ruling("new").answer == "No."
