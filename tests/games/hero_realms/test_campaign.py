"""The Ruin of Thandar, in combinations that the FAQ does not show."""

import pytest

from tests.games.hero_realms.tables import PAIR, PARTY, SOLO, error_of, holds


def test_a_minion_in_your_area_keeps_you_in_it():
    holds(
        PAIR,
        """
        And Tyler's area has "Cultist"
        And Nic's area has "Ruinos Disciple"
        And Tyler controls "Bless" and "Headshot"
        And Tyler has 9 combat
        Then Tyler cannot attack the Master
        And Tyler cannot attack "Ruinos Disciple"
        And Tyler cannot activate "Bless" targeting Nic
        And Tyler cannot activate "Headshot" targeting "Ruinos Disciple"
        When Tyler attacks "Cultist"
        And Tyler attacks "Ruinos Disciple"
        And Tyler attacks the Master
        Then the Master has 47 health
        And the Master has 2 cards in the discard pile
    """,
    )


def test_only_nearby_areas_can_be_reached():
    holds(
        PARTY,
        """
        And Sam's area has "Cultist"
        And Ada's area has "Ruinos Disciple"
        And Tyler has 3 combat
        And Tyler holds "Prayer Beads"
        Then Tyler cannot attack "Cultist"
        And Tyler can attack "Ruinos Disciple"
        And Tyler cannot play "Prayer Beads" giving the health to Sam
        And Tyler can play "Prayer Beads" giving the health to Ada
    """,
    )


def test_focus_targets_past_a_minion_in_your_area():
    holds(
        PAIR,
        """
        And Tyler's area has "Cultist"
        And Nic's area has "Ruinos Disciple"
        And Tyler controls "Knock Back"
        When Tyler activates "Knock Back" targeting "Ruinos Disciple"
        Then Tyler's area has "Cultist" and "Ruinos Disciple"
    """,
    )


def test_a_guard_minion_protects_only_its_own_area():
    holds(
        PAIR,
        """
        And the Master controls "Warden" and "Cultist"
        And Nic's area has "Ruinos Disciple"
        And Tyler controls "Headshot"
        And Tyler has 9 combat
        Then Tyler cannot attack the Master
        And Tyler cannot activate "Headshot" targeting "Cultist"
        And Tyler can attack "Ruinos Disciple"
        When Tyler activates "Headshot" targeting "Warden"
        Then Tyler can attack the Master
    """,
    )


def test_controls_reads_back_the_area_that_it_set():
    holds(
        PAIR,
        """
        And Nic controls "Cultist"
        Then Nic controls "Cultist"
        And Nic's area has "Cultist"
        And Tyler controls no "Cultist"
        And the Master controls "Cultist"
    """,
    )


def test_an_elite_minion_stays_with_the_master_and_attacks_each_player():
    holds(
        PAIR,
        """
        And the Master has "Ruinos Enforcer" on top of the deck
        When the turn ends
        And the turn ends
        Then the Master's area has "Ruinos Enforcer"
        And Nic has 45 health
        And Tyler has 45 health
    """,
    )


def test_nothing_crosses_into_a_blocked_off_area():
    holds(
        PARTY,
        """
        And Nic's area has "Broken Tables and Chairs" and "Cultist"
        And Tyler controls "Bless" and "Sentry"
        And Tyler holds "Hammer of Light"
        And Tyler has 3 combat
        Then Tyler cannot attack "Cultist"
        And Tyler cannot activate "Bless" targeting Nic
        And Tyler cannot activate "Broken Tables and Chairs"
        When Tyler plays "Hammer of Light"
        Then Nic has 50 health
        And Ada has 51 health
    """,
    )


def test_hammer_of_light_does_not_target_so_a_minion_is_no_obstacle():
    holds(
        PAIR,
        """
        And Tyler's area has "Cultist"
        And Tyler holds "Hammer of Light"
        When Tyler plays "Hammer of Light"
        Then Nic has 51 health
    """,
    )


@pytest.mark.parametrize(
    ("how", "tyler", "nic"),
    [
        ("", 55, 50),
        ("\nAnd Tyler chooses Nic", 50, 55),
        ("\nAnd Tyler chooses Tyler", 55, 50),
        (" targeting Nic", 50, 55),
    ],
)
def test_ways_to_say_who_gains_the_health(how, tyler, nic):
    holds(
        PAIR,
        f'And Tyler controls 2 "Mystic"\nAnd Tyler holds "Prayer Beads"\nWhen Tyler plays "Prayer Beads"{how}\nThen Tyler has {tyler} health\nAnd Nic has {nic} health',
    )


def test_a_friends_guard_does_not_keep_off_a_blessing():
    holds(
        PAIR,
        """
        And Tyler controls "Bless"
        And Nic controls "Sentry"
        And the Master has 3 combat
        When Tyler activates "Bless" targeting Nic
        And the Master makes a villainous attack on Nic
        Then Nic controls "Sentry"
        And Nic has 53 health
    """,
    )


def test_a_defeated_players_blessing_ends():
    holds(
        PAIR,
        """
        And Tyler controls "Bless"
        And Nic controls "Sentry"
        And the Master has 50 combat
        When Tyler activates "Bless" targeting Nic
        And the Master makes a villainous attack on Tyler
        And the turn ends
        And the turn ends
        Then "Sentry" has 3 defense
    """,
    )


def test_the_next_player_can_act_as_soon_as_the_active_one_is_defeated():
    holds(
        PAIR,
        """
        And Tyler controls "Cron, the Berserker"
        And Nic holds "Fire Bomb" and "Prayer Beads"
        And the Master has 50 combat
        When the Master makes a villainous attack on Tyler
        Then Tyler cannot activate "Cron, the Berserker"
        And Nic cannot play "Fire Bomb" targeting "Cron, the Berserker"
        And Nic cannot play "Prayer Beads" giving the health to Tyler
        When Nic plays "Fire Bomb"
        And the turn ends
        Then it is Nic's turn
    """,
    )


def test_the_master_does_not_see_a_defeated_players_champions():
    holds(
        PAIR,
        """
        And Tyler controls "Sentry"
        And Nic controls "Mystic"
        And the Master has 50 combat
        And the Master has "Stand-in Strike" on top of the deck
        When the Master makes a villainous attack on Nic
        And the Master takes its step
        Then "Sentry" is stunned
    """,
    )


def test_temporary_insanity_attacks_neighbours_and_leaves_the_pool_alone():
    holds(
        PARTY,
        """
        And the Market deck has "Fire Bomb", "Influence" and "Spark"
        And the Master has "Temporary Insanity" on top of the deck
        And the Master has 1 combat
        And Nic controls "Sentry"
        When the Master takes its step
        Then Nic has 45 health
        And Ada has 48 health
        And Sam has 50 health
        And Tyler has 49 health
    """,
    )


def test_temporary_insanity_turns_on_a_player_who_is_blocked_off():
    holds(
        PAIR,
        """
        And the Market deck has "Fire Bomb"
        And Tyler's area has "Broken Tables and Chairs"
        And the Master has "Temporary Insanity" on top of the deck
        When the Master takes its step
        Then Tyler has 42 health
        And Nic has 50 health
    """,
    )


def test_a_hazard_is_cleared_only_by_the_player_in_its_area():
    holds(
        PAIR,
        """
        And "Relic" is an item with 5 cost
        And Nic's area has "Fire Pentagram"
        And Tyler holds "Relic"
        And Nic holds "Relic"
        When Tyler plays "Relic"
        Then "Fire Pentagram" is in play
        When the turn ends
        And Nic plays "Relic"
        Then "Fire Pentagram" is in the discard pile
    """,
    )


def test_the_master_reshuffles_an_empty_deck():
    holds(
        SOLO,
        """
        And the Master has an empty deck
        And the Master has "Twisting Bolt" in the discard pile
        When the turn ends
        And the turn ends
        Then Tyler has 30 health
    """,
    )


def test_a_masters_card_stands_for_the_master():
    holds(
        SOLO,
        """
        And the Master controls "Slaughterclaw"
        And Tyler has 9 combat
        When Tyler attacks "Slaughterclaw"
        Then "Slaughterclaw" has 61 health
        And the Master has 61 health
    """,
    )


def test_naming_a_target_picks_the_mode():
    holds(
        SOLO,
        """
        And Tyler's area has "Cultist"
        And Tyler controls "Snake Pet"
        When Tyler activates "Snake Pet" targeting "Cultist"
        Then "Cultist" is stunned
        And Tyler has 0 cards in hand
    """,
    )


def test_steady_shot_cannot_hit_a_large_minion():
    holds(
        PAIR,
        """
        And Nic's area has "Ruinos Ambusher" and "Cultist"
        And Tyler controls "Steady Shot"
        When Tyler activates "Steady Shot"
        Then Nic's area has 1 "Ruinos Ambusher" and no "Cultist"
    """,
    )


def test_a_new_encounter_resets_the_masters_level_and_every_effect():
    holds(
        SOLO,
        """
        And the Master is playing as "Ingarash the Insatiable"
        And the Master is level 2
        And the Master controls "Mastery"
        And Tyler controls "Headshot"
        And Tyler has 80 combat
        When Tyler attacks the Master
        Then Tyler cannot activate "Headshot"
        When Tyler starts encounter 2
        Then the Master is level 1
        And "Mastery" is in the deck
        And Tyler has 0 combat
    """,
    )


def test_a_lost_later_encounter_is_replayed_with_the_same_rewards():
    holds(
        SOLO,
        """
        And Tyler once completed encounter 1 with "Headshot" and "Snake Pet"
        And the Master has an empty deck
        And the Master has 5 "Twisting Bolt" in the deck
        And the players are between encounters
        When Tyler starts encounter 2
        And the turn ends
        And the turn ends
        And the turn ends
        And the turn ends
        And the turn ends
        Then the Master has won
        And Tyler cannot start encounter 3
        And Tyler cannot draw a reward from "Unending Quiver"
        When Tyler starts encounter 2
        Then Tyler owns 1 "Snake Pet"
    """,
    )


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        (
            'And Tyler controls "Bless"\nWhen Tyler activates "Bless" targeting the Master',
            "see Attack Enemies, Heal Friends",
        ),
        ("And the Master has 3 combat\nWhen the Master attacks Tyler", "see The Master Step"),
        ("When Tyler swaps seats with Nic", "see When You Can Change Seating"),
        ("When Tyler starts encounter 1", "see Resetting"),
        ("And the players are between encounters\nWhen Tyler starts chapter 2", "see Replaying Chapters"),
        (
            'And the players are between encounters\nWhen Tyler makes a new character with "Knock Back" and "Headshot"',
            "one Level 1 skill",
        ),
        ("And the players are between encounters\nWhen the Master takes its step", "No encounter is under way"),
        ("When the Master makes a villainous attack on the Master", "attacks only players"),
        ('And Tyler is playing as "Slaughterclaw"', "needs a hero"),
        ("And the Master is level 3", "from 1 to 2"),
    ],
)
def test_what_is_not_allowed_says_why(steps, reason):
    assert reason in error_of(PAIR, steps + "\nThen Tyler is not defeated")
