import shutil

import pytest

from rulings.models import Card, Ruling
from tests.site.helpers import FAILS, HOLDS, add_ruling, ruling
from tests.support import FIXTURES, SHARED, needs_shared


@pytest.mark.parametrize(
    ("text", "status", "verdict"), [(HOLDS, 0, "holds"), (FAILS, 1, "fails"), (HOLDS.replace("has", "hsa"), 2, "error")]
)
def test_replay_exits_by_verdict(command, file, text, status, verdict):
    code, document = command("replay", file(text, "x.feature"))
    assert (code, document["results"][0]["verdict"]) == (status, verdict)


@needs_shared
def test_the_acceptance_examples_hold(command):
    assert command("replay", *(SHARED / "examples").glob("*.feature"))[0] == 0


def test_every_ruling_holds_and_exercises_its_cards(command):
    status, document = command("check_rulings", "--thorough")
    assert (status, len(document["rulings"])) == (0, len(list(FIXTURES.glob("*/rulings/*.md"))))


def test_under_the_newest_edition_exactly_the_superseded_rulings_fail_and_nothing_is_stored(command):
    status, document = command("check_rulings", "--game", "riftbound", "--edition", "1.4")
    assert status == 1
    replayed = [row for row in document["rulings"] if row["examples"]]
    assert all((row["verdict"] != "holds") == (row["status"] == "superseded") for row in replayed)
    assert not Ruling.objects.exclude(examples=None).exclude(verdict="holds").exists()


def test_thorough_names_a_card_that_does_no_work(command):
    add_ruling(cards=["Bet Big"], mentions=["Betsy"], examples=[HOLDS])
    status, document = command("check_rulings", "--game", "fab", "--thorough")
    assert (status, {row["slug"]: row["idle_cards"] for row in document["rulings"] if row["idle_cards"]}) == (
        1,
        {"new": ["Bet Big"]},
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay /no/such.feature", "No such file"),
        ("check_rulings --game magic", 'no game "magic"'),
        ("check_rulings --edition 9", 'no edition "9"'),
        ("import_cards fab /", "Is a directory"),
        ("import_rulings /no/such.csv", "No such file"),
        ("adopt_edition fab 9", 'no edition "9"'),
        ("export_reprise nope x.pdf", 'no reprise "nope"'),
        ("export_rulings /no/such/folder.csv", "No such file"),
        (f"restore {FIXTURES}/fab/game.yaml", "not a whole backup"),
    ],
)
def test_bad_input_gives_a_message(command, arguments, cause):
    status, document = command(*arguments.split())
    assert status == 2 and cause in document["error"]


def test_a_newer_release_brings_new_content_and_keeps_every_edit(command, settings, tmp_path):
    assert command("setup")[1]["bundled"] == {}
    edited = ruling("wagers")
    edited.answer = "Our own answer."
    edited.save()
    version = Card.objects.get(slug="bet-big").versions.get()
    version.script += "\n# Ours."
    version.save()
    renamed = ruling("windup-discard")
    renamed.slug = "windups"
    renamed.save()

    settings.BUNDLED_CONTENT = tmp_path / "fixtures"
    fab = shutil.copytree(FIXTURES / "fab", settings.BUNDLED_CONTENT / "fab")
    shutil.copy(fab / "rulings/wagers.md", fab / "rulings/more-wagers.md")
    for name in ("rulings/wagers.md", "rulings/clash-winner.md", "rulings/windup-discard.md", "cards/bet-big.yaml"):
        (fab / name).write_text((fab / name).read_text() + "\n# Newer.\n")

    assert command("setup")[1]["bundled"] == {"added": 1, "updated": 1, "kept as edited": 3}
    assert ruling("more-wagers").verdict == "holds"
    assert ruling("clash-winner").explanation.endswith("Newer.")
    assert ruling("wagers").answer == "Our own answer."
    assert Card.objects.get(slug="bet-big").versions.get().script.endswith("# Ours.")
    assert not Ruling.objects.filter(slug="windup-discard").exists()
