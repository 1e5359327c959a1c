"""Attacks on several targets. Each outcome is worked out from the rule that its scenario names."""

from pathlib import Path

import pytest

from engine import Verdict, replay
from tests.support import LIBRARY, story

BACKGROUND, *SCENARIOS = Path(__file__).with_name("several_targets.feature").read_text().split("\n  Scenario: ")


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.partition("\n")[0])
def test_a_rule_holds(scenario):
    (result,) = replay(f"{BACKGROUND}\n  Scenario: {scenario}", LIBRARY)
    assert result.verdict is Verdict.HOLDS, story(result)


def test_a_wager_with_one_of_several_defending_heroes_gets_no_verdict():
    steps = """
    Given Ann holds "Money Where Ya Mouth Is"
    When Ann plays "Money Where Ya Mouth Is"
    And Ann activates "Bolfar, Bear Hands"
    And Ann attacks Bob with "Slam"
    And Ann uses "Bolfar, Bear Hands"
    And Ann uses "Money Where Ya Mouth Is"
    And combat resolves
    Then Ann controls 1 "Gold"
    """
    (result,) = replay(f"{BACKGROUND}\n  Scenario: test{steps}", LIBRARY)
    assert result.verdict not in (Verdict.HOLDS, Verdict.FAILS) and "several heroes" in result.message, story(result)
