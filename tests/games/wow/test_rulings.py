"""The bundled examples are sensitive to their outcomes, and cite real rules."""

import re

import pytest

from engine import Verdict, replay
from rulings.files.game_file import GameFolder
from tests.support import FIXTURES, LIBRARY, SHARED, needs_shared

FOLDER = GameFolder(FIXTURES / "wow")
RULINGS = FOLDER.rulings()


def changed_outcomes(example):
    """The example with one `Then` step made wrong, for each step that has a number, `can` or `cannot`."""
    lines, keyword = example.splitlines(), ""
    for index, line in enumerate(lines):
        first = line.split()[:1]
        keyword = first[0] if first in (["Given"], ["When"], ["Then"]) else keyword
        wrong = re.sub(r"(?<= has )\d+", lambda number: str(int(number[0]) + 1), line)
        wrong = re.sub(r" can(not)? ", lambda verb: " can " if verb[1] else " cannot ", wrong)
        if keyword == "Then" and wrong != line:
            yield "\n".join([*lines[:index], wrong, *lines[index + 1 :]])


def test_a_changed_outcome_fails():
    mutants = [text for ruling in RULINGS for example in ruling.examples for text in changed_outcomes(example)]
    assert len(mutants) > 200
    assert [text for text in mutants if {result.verdict for result in replay(text, LIBRARY)} != {Verdict.FAILS}] == []


@pytest.mark.parametrize("ruling", RULINGS, ids=lambda ruling: ruling.slug)
def test_the_prose_and_the_citations_agree(ruling):
    assert set(re.findall(r"rule (\d{3}\.\d+[a-z]?)", ruling.explanation)) == set(ruling.rules)


@needs_shared
def test_every_number_is_a_rule_of_the_rulebook_and_is_summarised_once():
    rulebook = (SHARED / "data" / "wow" / "rules-7.4.txt").read_text("utf-8")
    numbers = [rule.number for rule in FOLDER.rules()]
    assert len(numbers) == len(set(numbers))
    assert set(numbers) - set(re.findall(r"^\s*(\d{3}\.\d+[a-z]?)\s", rulebook, re.MULTILINE)) == set()
