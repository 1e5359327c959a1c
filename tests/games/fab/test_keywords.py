"""Keywords and effect keywords on made-up cards. Each outcome is worked out from the rule that its scenario names."""

from pathlib import Path

import pytest

from engine import Verdict, replay
from tests.support import LIBRARY, SHARED, needs_shared, story, with_cards

HERE = Path(__file__).parent
MADE_UP = with_cards("fab", *(HERE / "made_up_cards.yaml").read_text().split("---\n"))
BACKGROUND, *SCENARIOS = (HERE / "rules.feature").read_text().split("\n  Scenario: ")


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.partition("\n")[0])
def test_a_rule_holds(scenario):
    (result,) = replay(f"{BACKGROUND}\n  Scenario: {scenario}", MADE_UP)
    assert result.verdict is Verdict.HOLDS, story(result)


@needs_shared
def test_the_faults_of_the_first_release_are_mended():
    results = replay((SHARED / "examples/faults/fab.feature").read_text(), LIBRARY)
    assert [story(result) for result in results if result.verdict is not Verdict.HOLDS] == [] != results
