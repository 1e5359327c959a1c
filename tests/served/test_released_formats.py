"""What each release wrote, kept in tests/released/, opens whole. Never regenerate those files."""

import json

import pytest

from tests.sites import ROOT, Site


@pytest.mark.parametrize("release", sorted((ROOT / "tests/released").iterdir()), ids=lambda path: path.name)
def test_a_backup_restores_and_each_export_says_the_same(release, tmp_path):
    site = Site(tmp_path)
    site.run("restore", release / "backup.zip")
    restored = site.python(
        "r = Ruling.objects.get()\n[r.verdict, [each.content['answer'] for each in r.revisions.all()]]"
    )
    assert restored == ["holds", ["=Yes."] * (1 if release.name == "0.1" else 2) + ["=No."]]
    for export in ("rulings.csv", "rulings.xlsx", "rulings"):
        outcomes = json.loads(site.run("import_rulings", release / export, "--json"))["outcomes"]
        assert outcomes["unchanged"] == ["released"]


def test_what_release_0_2_added_restores_and_its_import_can_still_be_undone(tmp_path):
    site = Site(tmp_path)
    site.run("restore", ROOT / "tests/released/0.2/backup.zip")
    assert site.python(
        "card = Card.objects.get(name='Pebble')\n"
        "[Ruling.objects.get().wordings, card.nicknames, card.versions.get().engine, SearchMiss.objects.get().cards, RulingRequest.objects.get().question]"
    ) == [["Can it be read later?", "Is it kept?"], "rock", "complete", "Pebble", "What happens?"]
    site.run("undo", site.python("Batch.objects.first().pk"))
    assert site.python("Ruling.objects.get().wordings") == []
