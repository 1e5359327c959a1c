"""Cards in combinations that no ruling shows, and proof that the checks can fail."""

import re
from pathlib import Path

import pytest

from engine import Verdict, replay
from tests.games.riftbound.support import holds, on_table
from tests.support import LIBRARY, assert_holds, run, story, with_cards

BACKGROUND, *SCENARIOS = re.split(
    r"(?=  Scenario)", Path(__file__).with_name("combinations.feature").read_text("utf-8")
)

BASIC_HEADER, *BASIC_SCENARIOS = re.split(
    r"(?=  Scenario)", Path(__file__).with_name("basic_phrases.feature").read_text("utf-8")
)


def with_one_number_changed(scenario):
    for number in re.compile(r"(?<= has )\d+(?= [a-zM])").finditer(scenario, scenario.index("    Then ")):
        yield f"{scenario[: number.start()]}{int(number[0]) + 1}{scenario[number.end() :]}"


def name_of(scenario):
    return scenario.split("\n")[0].split(": ")[1]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=name_of)
def test_combination_holds(scenario):
    for result in replay(BACKGROUND + scenario, LIBRARY, frames=True):
        assert result.verdict is Verdict.HOLDS, story(result)


@pytest.mark.parametrize("scenario", [new for old in SCENARIOS for new in with_one_number_changed(old)], ids=name_of)
def test_changed_outcome_fails(scenario):
    assert {result.verdict for result in replay(BACKGROUND + scenario, LIBRARY)} == {Verdict.FAILS}


@pytest.mark.parametrize("scenario", BASIC_SCENARIOS, ids=name_of)
def test_basic_phrases_are_enough(scenario):
    [result] = replay(BASIC_HEADER + scenario, LIBRARY)
    assert result.verdict is Verdict.HOLDS, story(result)


def test_an_unanswered_assignment_is_tried_every_way():
    result = run(
        on_table("""
        And Tyler controls "Guard"
        And Nic controls "Scout" and "Brute" at "Ridge"
        When Tyler moves "Guard" to "Ridge"
        And combat resolves
        Then "Scout" is in the trash
        """)
    )
    assert result.verdict is Verdict.FAILS
    assert "Tyler assigns damage: 3 to Brute" in result.message


def test_which_death_the_hourglass_replaces_is_tried_every_way():
    result = run(
        on_table("""
        And Tyler controls "Scout", "Guard" and "Zhonya's Hourglass"
        And Nic controls "Giant" at "Ridge"
        When Tyler moves "Scout" and "Guard" to "Ridge"
        And combat resolves
        Then "Scout" is at base
        """)
    )
    assert result.verdict is Verdict.FAILS
    assert "replaces: Guard" in result.message


def test_stunning_several_units_at_once_triggers_once():
    flare = """
        name: Flare
        types: spell
        abilities:
          - play: [stun: {each: {type: unit, controller: opponents}}]
    """
    holds(
        """
        And Tyler is playing as "Leona, Radiant Dawn"
        And Tyler controls "Scout"
        And Nic controls "Guard" and "Brute"
        And Tyler holds "Flare"
        When Tyler plays "Flare"
        Then "Brute" is stunned
        And "Leona, Radiant Dawn" triggered 1 time
        """,
        with_cards("riftbound", flare),
    )


def test_a_third_player_can_react_but_cannot_join_a_combat():
    assert_holds("""
        Given a game of Riftbound between Tyler, Nic and Ana
        And "Ridge" is a battlefield
        And Tyler controls "Stalwart Poro"
        And Nic controls "Kayn, Unleashed" at "Ridge"
        And Ana controls "Recruit"
        And Ana holds "Ride The Wind" and "Hextech Ray"
        When Tyler moves "Stalwart Poro" to "Ridge"
        Then Ana cannot play "Ride The Wind" targeting "Recruit" and "Ridge"
        When Ana plays "Hextech Ray" targeting "Kayn, Unleashed"
        Then "Kayn, Unleashed" has 3 damage
    """)
