"""`python -m engine` replays a ruling file as the site does."""

import pytest

from engine.__main__ import main
from tests.support import FIXTURES


@pytest.fixture(autouse=True)
def in_the_project(monkeypatch):
    monkeypatch.chdir(FIXTURES.parent)


def test_a_superseded_ruling_runs_under_its_own_edition():
    text = (FIXTURES / "riftbound/rulings/kogmaw-deathknell-before-heal.md").read_text("utf-8")
    assert main([text]) == 0
    assert main([text.replace("status: superseded", "status: published")]) == 1


def test_a_ruling_with_no_example_prints_nothing(capsys):
    assert main(["---\nquestion: Why?\n---\nBecause.\n"]) == 0
    assert capsys.readouterr().out == ""
