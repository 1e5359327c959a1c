"""Readers and writers at once, killed processes, backups and shared databases."""

import json
import subprocess
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle, islice

import pytest

from tests.forms import fields_of
from tests.sites import Site, Visitor, kill

PAGES = ["/fab/rulings/wagers/", "/search/?q=wager+prize", "/api/v1/rulings/?game=fab", "/fab/", "/changes/"]
CONTENT = """
from django.core.serializers import serialize
from django.contrib.auth.models import User
[serialize("json", model.objects.order_by("pk")) for model in (Game, Edition, RuleSection, Card, CardVersion, Ruling, Example, Revision, Review, Reprise, User)]
"""


def edit_url(site, slug="wagers"):
    return f"/admin/rulings/ruling/{site.python(f'Ruling.objects.get(slug={slug!r}).pk')}/change/"


def append_line(manager, url, line):
    """Add a line to the explanation, starting again from the newer text whenever told of a clash."""
    while True:
        form = manager.form(url)
        page = manager.post(url, form | {"explanation": f"{form['explanation'][0]}\n\n{line}"})
        if "was changed successfully" in page:
            return
        assert "saved this while you were editing" in page and line in fields_of(page)["explanation"][0]


def test_fifty_readers_and_two_managers_lose_nothing(site):
    url = edit_url(site)
    with site.serving(), ThreadPoolExecutor(52) as pool:
        site.get("/search/?q=warm")

        def write(name):
            manager = Visitor(site.url, name)
            for number in range(4):
                append_line(manager, url, f"Line {name}{number}.")

        def read(start):
            return [len(site.get(path)) for path in islice(cycle(PAGES), start, start + 8)]

        work = [pool.submit(write, name) for name in ("ann", "bob")] + [pool.submit(read, n) for n in range(50)]
        for each in work:
            each.result()
        for _ in range(4):  # Whichever worker answers.
            page = site.get(PAGES[0])
            assert all(f"Line {name}{number}." in page for name in ("ann", "bob") for number in range(4))
        assert site.json("/api/v1/search/?q=bob3")["results"][0]["slug"] == "wagers"


HOLD_THE_LOCK = """
import sys
from rulings.content import journal
from rulings.models import CardVersion
version = CardVersion.objects.filter(card__name="Kog'Maw, Caustic").first()
version.script = version.script.replace("amount: 4", "amount: 3")
version.save()
with journal.editing():
    print("locked", flush=True)
    sys.stdin.readline()
"""


def test_a_reader_gets_a_fresh_verdict_while_a_writer_holds_the_lock(site):
    url = "/api/v1/rulings/riftbound/kogmaw-deathknell-after-heal/"
    with site.serving("--workers", "1"):
        assert site.json(url)["verdict"] == "holds"
        with site.start("shell", "-v0", "-c", HOLD_THE_LOCK, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
            assert writer.stdout.readline() == "locked\n"
            assert [site.json(f"{url}?visit={n}")["verdict"] for n in range(6)] == ["fails"] * 6
            assert site.json("/health/")["replays_due"]


def kill_during(site, stage, *arguments):
    process = site.start(*arguments, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL)
    assert any(line.startswith(stage) for line in process.stderr), "It ended before it could be killed."
    kill(process)
    process.stderr.close()


def test_a_killed_import_or_adoption_leaves_nothing(site, tmp_path):
    sheet, rulebook = tmp_path / "many.csv", tmp_path / "rules.txt"
    sheet.write_text(
        "game,question,answer,rules\n" + "".join(f"riftbound,Question {n}?,Yes,323.4\n" for n in range(1500))
    )
    rulebook.write_text("323.4. A rule.\n")
    site.run("import_rules", "riftbound", "1.5", rulebook)
    before = site.python(CONTENT)
    kill_during(site, "Recording", "import_rulings", sheet)
    kill_during(site, "Replaying", "adopt_edition", "riftbound", "1.5")
    assert site.python(CONTENT) == before
    site.run("adopt_edition", "riftbound", "1.5")
    assert site.python("Game.objects.get(slug='riftbound').current_edition.name") == "1.5"


def test_a_backup_made_during_writes_restores_whole(site, tmp_path, template):
    url, done = edit_url(site), threading.Event()
    with site.serving("--workers", "1"), ThreadPoolExecutor() as pool:
        manager = Visitor(site.url, "ann")
        append_line(manager, url, "Line 0.")
        writing = pool.submit(
            lambda: next(n for n in count(1) if append_line(manager, url, f"Line {n}.") or done.is_set())
        )
        site.run("backup", tmp_path / "during.zip")
        done.set()
        assert writing.result() > 1
    site.run("check_rulings", "--game", "fab")
    site.run("backup", tmp_path / "after.zip")

    during, after = (Site(tmp_path / name, REPRISE_MODEL_DIR=str(template / "model")) for name in ("during", "after"))
    during.run("restore", tmp_path / "during.zip")
    text, history = during.python(
        "r = Ruling.objects.get(slug='wagers')\n[r.explanation, [v.content['explanation'] for v in r.revisions.all()]]"
    )
    assert text == history[0] and len(history) == text.count("Line ") + 1 > 1
    after.run("restore", tmp_path / "after.zip")
    assert after.python(CONTENT) == site.python(CONTENT)
    assert "already has content" in after.run("restore", tmp_path / "after.zip", "--json", status=2)
    assert json.loads(after.run("setup", "--json"))["bundled"] == {}


def test_a_backup_from_a_newer_release_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "future.zip", "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": 1, "migrations": [["rulings", "9999_future"]]}))
    assert "newer release" in Site(tmp_path / "data").run("restore", tmp_path / "future.zip", "--json", status=2)


def test_two_servers_on_one_database_find_each_others_edits(postgres_site, tmp_path):
    first = postgres_site
    second = Site(
        tmp_path / "second", first.environment["DATABASE_URL"], REPRISE_MODEL_DIR=first.environment["REPRISE_MODEL_DIR"]
    )
    url = edit_url(first)
    with first.serving("--workers", "1"), second.serving("--workers", "1"):
        for writer, reader, word in ((first, second, "xylophone"), (second, first, "trombone")):
            assert word not in reader.get(PAGES[0]) and not reader.json(f"/api/v1/search/?q={word}")["results"]
            append_line(Visitor(writer.url, "ann"), url, f"A {word}.")
            assert word in reader.get(PAGES[0])
            assert reader.json(f"/api/v1/search/?q={word}")["results"][0]["slug"] == "wagers"


def test_the_deployment_checks_are_clean_behind_https(tmp_path):
    site = Site(tmp_path, REPRISE_URL="https://rulings.example")
    assert "no issues" in site.run("check", "--deploy", "--fail-level", "WARNING")
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0
    assert "Run `setup` first" in site.run("check_rulings", "--json", status=2)


@pytest.mark.parametrize("name", ["REPRISE_PROXIES", "REPRISE_REPLAYS_PER_MINUTE", "DATABASE_URL"])
def test_a_mistyped_setting_is_named(tmp_path, name):
    process = Site(tmp_path, **{name: "x"}).start("setup", stderr=subprocess.PIPE)
    assert process.communicate()[1].startswith(f"{name} must") and process.returncode == 2
