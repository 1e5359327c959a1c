"""Attacks on several targets, and shared zones. Each outcome is worked out from the rulebook and the printed text."""

import random
from pathlib import Path

import pytest

from engine import Verdict, replay
from engine.play import SetUp, advance
from tests.play.walks import tap_at_random
from tests.support import LIBRARY, story

HERE = Path(__file__).parent
FEATURES = {name: (HERE / f"{name}.feature").read_text() for name in ("several_targets", "shared_zones")}
BACKGROUND = FEATURES["several_targets"].partition("\n  Scenario: ")[0]


@pytest.mark.parametrize("name", FEATURES)
def test_the_scenarios_hold(name):
    results = replay(FEATURES[name], LIBRARY)
    assert len(results) > 10 and [story(each) for each in results if each.verdict is not Verdict.HOLDS] == []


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


TABLES = {
    "several_targets": """
    And Ann holds "Bully" and "Crippling Crush"
    And Bob holds "Guard", "Dodge" and "Cover"
    And Cy holds "Wall" and "Cover"
    And Cy controls "Pal" and "Quickdodge Flexors"
    """,
    "shared_zones": """
    And Ann is playing as "Azalea"
    And Ann holds "Snatch", "Throttle", "Gravekeeping" and "Remembrance"
    And Ann has "Ogre" in the arsenal
    And Ann has 4 action points
    And Bob holds "Sink Below" and "Test of Strength"
    And Cy has "Jab" and "Zipper Hit" on top of the deck
    And Cy has "Ogre" in the graveyard
    """,
}


@pytest.mark.parametrize("name, sign", [("several_targets", "also targets"), ("shared_zones", "draws Jab")])
def test_a_random_game_on_the_table_is_an_example_that_holds(name, sign):
    steps = FEATURES[name].partition("Background:")[2].partition("  Scenario: ")[0] + TABLES[name]
    set_up, signs = SetUp("\n".join(filter(None, map(str.strip, steps.splitlines()))), LIBRARY), 0
    for seed in range(12):
        sitting = tap_at_random(set_up, random.Random(seed), seed, _weight)
        assert sitting.dead_end is None, (seed, sitting.taken)
        (result,) = replay(advance(set_up, sitting.taken, seed).example, LIBRARY)
        assert result.verdict is Verdict.HOLDS, story(result)
        signs += sign in story(result)
    assert signs


def _weight(option):
    return 8 if "Bolfar" in option.label else 0.1 if option.id == "turn" else 1
