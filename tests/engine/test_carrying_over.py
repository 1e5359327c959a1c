"""A replay answers for another edition only if nothing that it depended on differs there."""

import pytest

from engine import Verdict, replay
from engine.examples.editions import carried_over
from engine.library import CardRecord, Overlay
from tests.support import LIBRARY

CARDS = Overlay(LIBRARY, "riftbound", [CardRecord("Ox", {"": "name: Ox\nmight: 2", "1.2": "name: Ox\nmight: 3"})])
OPENING = "Scenario: x\nGiven a game of Riftbound between Tyler and Nic\n"
PLAIN = f"{OPENING}Then Tyler has 0 points\n"
CORRECTED_CARD = f'{OPENING}And Tyler controls "Ox"\nThen "Ox" has 3 Might\n'
COMBAT = f"""{OPENING}And "Ridge" is a battlefield
And "Brute" is a unit with 3 Might
And "Guard" is a unit with 1 Might
And Tyler controls "Brute"
And Nic controls "Guard" at "Ridge"
When Tyler moves "Brute" to "Ridge"
And combat resolves
Then Tyler conquered before "Brute" was healed
"""
DATED = CORRECTED_CARD.replace("And", "And the rules of edition 1.4\nAnd")


@pytest.mark.parametrize(
    ("text", "alike"),
    [
        (PLAIN, "1.0 1.1 1.2 1.3 1.4"),
        (CORRECTED_CARD, "1.2 1.3 1.4"),
        (COMBAT, "1.3 1.4"),
        (PLAIN + CORRECTED_CARD, "1.2 1.3 1.4"),
        (DATED, "1.0 1.1 1.2 1.3 1.4"),
        ("Not Gherkin", ""),
    ],
    ids=["plain", "a corrected card", "a switch", "two scenarios", "its own edition", "faulty"],
)
def test_what_carries_over_is_what_a_replay_gives(text, alike):
    def facts(results):
        return [(each.verdict, each.edition, each.rules_edition, each.uses, each.names) for each in results]

    newest = replay(text, CARDS, "1.4")
    carried = {edition: carried_over(newest, edition, CARDS) for edition in CARDS.editions("riftbound")}
    assert [edition for edition, results in carried.items() if results] == alike.split()
    for edition in alike.split():
        assert facts(carried[edition]) == facts(replay(text, CARDS, edition))


def test_an_overridden_edition_is_not_kept():
    results = replay(DATED, CARDS, "1.4", override_edition=True)
    assert results[0].verdict is Verdict.HOLDS
    assert carried_over(results, "1.0", CARDS) is None
