"""Each rule, with cards that are made up for it."""

import re
from pathlib import Path

import pytest
import yaml

from engine import Verdict, replay
from tests.games.riftbound.support import holds
from tests.support import LIBRARY, SHARED, needs_shared, story, with_cards

CASES = yaml.safe_load(Path(__file__).with_name("rules_cases.yaml").read_text("utf-8"))


@pytest.mark.parametrize("title", CASES)
def test_rule(title):
    cards = {**CASES[title]}
    steps = re.sub(r"(?m)^(?!When|Then)(?=.)", "And ", cards.pop("steps"))
    scripts = [yaml.safe_dump({"name": name, **script}) for name, script in cards.items()]
    holds(steps, with_cards("riftbound", *scripts))


@needs_shared
def test_the_known_faults_hold():
    results = replay((SHARED / "examples/faults/riftbound.feature").read_text("utf-8"), LIBRARY)
    assert results and [story(result) for result in results if result.verdict is not Verdict.HOLDS] == []
