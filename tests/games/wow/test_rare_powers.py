"""Powers that wait for a table that random play seldom comes to."""

import pytest

from tests.games.wow.support import error_of, rare_powers, steps_of, told
from tests.support import assert_holds


@pytest.mark.parametrize("story", rare_powers())
def test_power(story):
    told(story)


def test_a_hero_removed_instead_of_being_destroyed_is_not_modelled():
    line = 'Tyler holds "Cremate"; Nic has 28 damage | Tyler plays "Cremate" targeting Nic | Nic is defeated'
    assert "A hero that leaves play" in error_of(steps_of(line))


@pytest.mark.parametrize(("guards", "drawn"), [(2, 2), (3, 0)])
def test_an_opponents_party_is_that_of_any_one_opponent(guards, drawn):
    assert_holds(
        f"""
        Given a game of WoW TCG between Tyler, Nic and Ana
        And "Grunt" is an ally with 3 ATK
        And "Guard" is an ally with 1 ATK
        And Tyler controls "Arena Grandmaster" and "Grunt"
        And Nic controls "Grunt"
        And Ana controls {guards} "Guard"
        When Tyler completes "Arena Grandmaster"
        Then Tyler has {drawn} cards in hand
        """
    )


def test_each_opponent_pays_for_their_own_card():
    assert_holds(
        """
        Given a game of WoW TCG between Tyler, Nic and Ana
        And Tyler holds "Crushing Shadows"
        And Nic holds "Fire Blast"
        And Ana holds "Vanquish"
        When Tyler plays "Crushing Shadows"
        Then Nic has 1 damage
        And Ana has 4 damage
        """
    )
