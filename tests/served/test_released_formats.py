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
    assert restored == ["holds", ["=Yes.", "=No."]]
    for export in ("rulings.csv", "rulings.xlsx", "rulings"):
        outcomes = json.loads(site.run("import_rulings", release / export, "--json"))["outcomes"]
        assert outcomes["unchanged"] == ["released"]
