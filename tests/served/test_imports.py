"""Imports and adoption by real processes, on SQLite and on PostgreSQL."""

import json
import subprocess

from tests.sites import ROOT

OLD = "1.0.1 Units exhaust when they move.\n1.0.2 A tie has no winner at all.\n1.0.3 Gear stays home.\n"
NEW = "1.0.1 Shuffle before the game.\n1.0.2 Units exhaust when they move.\n1.0.3 A tie has one winner at all.\n"
FILES = {
    "old.txt": OLD,
    "new.txt": NEW,
    "old.csv": "name,color,text\nÉlan,Red,Draw.\nÉlan,Blue,Draw.\n_____,,Be.\n",
    "new.csv": "name,color,text\nÉlan,Blue,Discard.\n",
    "rulings.csv": "game,slug,question,answer,explanation,cards,rules,status\n"
    "toy,tie,A tie?,No.,By 1.0.2.,,1.0.1,published\ntoy,draw,A draw?,Yes.,,elan;_____,,published\n",
    "bad.csv": "game,slug,question,answer,cards\ntoy,fine,Fine?,Yes.,\ntoy,bad,Bad?,No.,Nobody\n",
}
# In one process, since starting Django takes longer than any of these.
RELEASE_DAY = """
import contextlib, io
from django.core.management import CommandError, call_command
from rulings.release import rematching, triage
def run(*arguments):
    with contextlib.suppress(CommandError, SystemExit):
        call_command(*arguments, stdout=io.StringIO(), stderr=io.StringIO())
def state():
    rulings = Ruling.objects.filter(game__slug="toy").order_by("slug")
    return [[r.slug, r.explanation, [each.number for each in r.rules.all()]] for r in rulings]
game, seen = Game.objects.create(slug="toy", name="Toy"), {}
run("import_rules", "toy", "1", "old.txt"), run("adopt_edition", "toy", "1"), run("import_cards", "toy", "old.csv")
run("import_rulings", "rulings.csv"), run("import_rulings", "bad.csv")
run("import_rules", "toy", "2", "new.txt"), run("import_cards", "toy", "new.csv", "--edition", "2")
run("adopt_edition", "toy", "2", "--dry-run")
seen["previewed"] = state(), Review.objects.count()
run("adopt_edition", "toy", "2"), run("adopt_edition", "toy", "2")
seen["adopted"], seen["text"] = state(), game.cards.get(name="Élan").official_text
seen["queue"] = [[r.slug, [each.subject for each in r.reasons]] for r in triage.waiting()]
seen["by rule"] = [triage.alike(each["first"]).get().subject for each in triage.changes()]
old, new = game.editions.all()
rematching.correct(old.sections.get(number="1.0.2"), new, None)
seen["corrected"] = state()
seen
"""


def test_release_day_from_the_first_import_to_a_corrected_match(site):
    for name, content in FILES.items():
        (site.data / name).write_text(content, "utf-8")
    assert site.python(RELEASE_DAY) == {
        "previewed": [[["draw", "", []], ["tie", "By 1.0.2.", ["1.0.1"]]], 0],
        "adopted": [["draw", "", []], ["tie", "By 1.0.3.", ["1.0.2"]]],
        "text": "Red: Draw.\n\nBlue: Discard.",
        "queue": [["draw", ["Élan"]], ["tie", ["Rule 1.0.2, now 1.0.3: edited", "Rule 1.0.1 is new"]]],
        "by rule": ["Rule 1.0.2, now 1.0.3: edited", "Rule 1.0.1 is new"],
        "corrected": [["draw", "", []], ["tie", "By 1.0.2 (edition 1).", ["1.0.2"]]],
    }


def test_one_file_imported_twice_at_once_adds_each_row_once(site):
    arguments = "import_rulings", ROOT / "tests/inputs/10d-merged-game.xlsx", "--json"
    imports = [site.start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) for _ in range(2)]
    outcomes = [json.loads(each.communicate()[0])["outcomes"] for each in imports]
    assert sorted((len(each.get("added", ())), len(each.get("unchanged", ()))) for each in outcomes) == [(0, 2), (2, 0)]


def test_a_report_is_printed_on_a_terminal_that_has_only_ascii(sqlite_site, tmp_path):
    (tmp_path / "sheet.csv").write_text("game,slug,question,answer\nfab,wagers,Zoë wagers?,Yes.\n", "utf-8")
    sqlite_site.environment["PYTHONIOENCODING"] = "ascii"
    assert r"Zo\xeb wagers?" in sqlite_site.run("import_rulings", tmp_path / "sheet.csv", "--dry-run")
