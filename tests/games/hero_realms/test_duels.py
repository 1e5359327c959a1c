"""The base game, in combinations that the FAQ does not show."""

import pytest

from tests.games.hero_realms.tables import DUEL, error_of, holds
from tests.support import with_cards

THREE = "Given a game of Hero Realms between Tyler, Nic and Sam"


def test_the_second_player_meets_the_same_guards():
    holds(
        DUEL,
        """
        And Tyler controls 2 "Sentry" and "Mystic"
        And Nic holds "Fire Bomb"
        When the turn ends
        And Nic plays "Fire Bomb" targeting "Sentry"
        Then "Sentry" is stunned
        And Nic cannot attack Tyler
        When Nic attacks "Sentry"
        And Nic activates "Fire Bomb"
        And Nic attacks Tyler
        Then Tyler has 40 health
        And "Fire Bomb" is in the Sacrifice Pile
        And "Mystic" is not stunned
    """,
    )


def test_an_unnamed_target_is_never_one_that_a_guard_protects():
    holds(
        DUEL,
        """
        And Nic controls "Sentry" and "Mystic"
        And Tyler holds "Fire Bomb"
        When Tyler plays "Fire Bomb"
        Then Nic controls no "Sentry" and 1 "Mystic"
    """,
    )


@pytest.mark.parametrize(("aim", "left"), [("", 1), (' targeting "Mystic"', 0)])
def test_your_own_champion_is_stunned_only_if_you_name_it(aim, left):
    holds(
        DUEL,
        f"""
        And Tyler controls "Mystic"
        And Tyler holds "Fire Bomb"
        When Tyler plays "Fire Bomb"{aim}
        Then Tyler controls {left} "Mystic"
    """,
    )


def test_an_expended_guard_protects_nothing_and_is_not_protected():
    holds(
        DUEL,
        """
        And Nic controls "Sentry", "Death Cultist" and "Mystic"
        And "Sentry" is expended
        And Tyler has 9 combat
        Then Tyler can attack "Sentry"
        And Tyler cannot attack "Mystic"
        When Tyler attacks "Death Cultist"
        Then Tyler can attack "Mystic"
        And Tyler can attack Nic
    """,
    )


def test_one_opponents_guard_does_not_protect_another():
    holds(
        THREE,
        """
        And Nic controls "Sentry"
        And Sam has 2 health
        And Tyler has 5 combat
        Then Tyler cannot attack Nic
        When Tyler attacks Sam
        And the turn ends
        And the turn ends
        Then Sam is defeated
        And it is Tyler's turn
    """,
    )


def test_a_duel_ends_with_a_defeat():
    holds(
        DUEL,
        """
        And Tyler has 60 combat
        And Tyler holds "Gold"
        When Tyler attacks Nic
        Then Nic has 0 health
        And Nic is defeated
        And Tyler cannot play "Gold"
    """,
    )


def test_the_discard_phase_clears_pools_hand_and_spent_cards():
    holds(
        DUEL,
        """
        And Tyler holds "Spark", "Gold" and "Mystic"
        When Tyler plays "Spark"
        And Tyler plays "Mystic"
        And the turn ends
        Then Tyler has 0 combat
        And Tyler has "Spark" and "Gold" in the discard pile
        And Tyler controls "Mystic"
        And Tyler has 5 cards in hand
    """,
    )


def test_an_empty_deck_is_made_anew_from_the_discard_pile():
    holds(
        DUEL,
        """
        And Tyler has an empty deck
        And Tyler has "Spark" on top of the deck
        And Tyler has 6 "Gold" in the discard pile
        When the turn ends
        Then Tyler holds "Spark" and 4 "Gold"
        And Tyler has 2 cards in the deck
    """,
    )


def test_a_hand_from_a_shuffled_deck_is_tried_once_for_each_set_of_cards():
    result = holds(
        DUEL,
        """
        And Tyler has an empty deck
        And Tyler has 7 "Gold", "Spark", "Taxation" and "Influence" in the discard pile
        When the turn ends
        Then Tyler has 5 cards in hand
    """,
    )
    assert result.branches == 2**3


def test_each_copy_has_its_own_ally_ability_once_a_turn():
    holds(
        DUEL,
        """
        And Tyler holds 2 "Spark"
        When Tyler plays "Spark"
        Then Tyler cannot activate "Spark"
        When Tyler plays "Spark"
        And Tyler activates "Spark"
        And Tyler activates "Spark"
        Then Tyler has 10 combat
        And Tyler cannot activate "Spark"
    """,
    )


def test_an_ally_ability_needs_its_own_faction_on_its_own_side():
    holds(
        DUEL,
        """
        And Tyler controls "Kraka, High Priest" and "Cron, the Berserker"
        And Nic controls "Taxation"
        Then Tyler cannot activate the ally ability of "Kraka, High Priest"
        When Tyler activates "Kraka, High Priest"
        Then Tyler has 52 health
        And Tyler has 1 card in hand
    """,
    )


def test_an_ally_ability_outlasts_its_ally_and_returns_next_turn():
    library = with_cards(
        "hero-realms", "name: Scout\ntypes: [champion, wild]\ndefense: 1\nabilities: [{sacrifice: []}]"
    )
    holds(
        DUEL,
        """
        And Tyler controls "Cron, the Berserker" and "Scout"
        When Tyler activates "Scout"
        And the turn ends
        And the turn ends
        Then Tyler cannot activate the ally ability of "Cron, the Berserker"
    """,
        library,
    )
    holds(
        DUEL,
        """
        And Tyler controls "Cron, the Berserker" and 2 "Scout"
        When Tyler activates the ally ability of "Cron, the Berserker"
        And the turn ends
        And the turn ends
        And Tyler activates "Scout"
        And Tyler activates "Scout"
        Then Tyler can activate the ally ability of "Cron, the Berserker"
    """,
        library,
    )


def test_an_answer_picks_among_a_cards_abilities():
    holds(
        DUEL,
        """
        And Tyler controls "Kraka, High Priest", "Taxation" and "Mystic"
        When Tyler activates "Kraka, High Priest"
        And Tyler chooses ally
        Then Tyler has 54 health
        And "Kraka, High Priest" is prepared
    """,
    )


@pytest.mark.parametrize(
    ("champions", "answer", "gold", "health"), [(1, "gold", 2, 50), (0, "health", 0, 55), (2, "", 2, 55)]
)
def test_prayer_beads(champions, answer, gold, health):
    holds(
        DUEL,
        f"""
        And Tyler controls {champions} "Mystic"
        And Nic controls 2 "Sentry"
        And Tyler holds "Prayer Beads"
        When Tyler plays "Prayer Beads"
        {answer and f"And Tyler chooses {answer}"}
        Then Tyler has {gold} gold
        And Tyler has {health} health
    """,
    )


def test_bless_lasts_until_the_end_of_the_next_turn_and_raises_the_price_of_a_stun():
    holds(
        DUEL,
        """
        And Tyler controls "Bless" and "Sentry"
        And Nic has 3 combat
        When Tyler activates "Bless" targeting Tyler
        And the turn ends
        Then Nic cannot attack "Sentry"
        When the turn ends
        Then "Sentry" has 4 defense
        When the turn ends
        Then "Sentry" has 3 defense
    """,
    )


def test_gold_runs_short_only_when_it_is_given():
    holds(
        DUEL,
        """
        And Tyler controls "Bless"
        And Tyler has 1 gold
        And Tyler holds "Gold"
        Then Tyler cannot activate "Bless"
        When Tyler plays "Gold"
        And Tyler activates "Bless" targeting Nic
        Then Tyler has 0 gold
        And Nic has 53 health
    """,
    )


@pytest.mark.parametrize(
    ("steps", "left"),
    [("", 1), (' targeting "Mystic"', 0), ('\nAnd Tyler uses "Headshot"', 0), ('\nAnd Tyler chooses "Mystic"', 0)],
)
def test_headshot_between_players_may_stun_a_champion(steps, left):
    holds(
        DUEL,
        f'And Tyler controls "Headshot"\nAnd Nic controls "Mystic"\nWhen Tyler activates "Headshot"{steps}\nThen Nic controls {left} "Mystic"\nAnd Tyler has 1 card in hand',
    )


def test_damage_adds_up_within_a_turn_only():
    library = with_cards(
        "hero-realms",
        "name: Dart\ntypes: [action]\nabilities: [{play: {deal: {amount: 3, to: {target: {type: champion}}}}}]",
    )
    table = 'And Tyler holds "Dart"\nAnd Nic controls "Mystic"\nAnd Tyler has 1 combat\nWhen Tyler plays "Dart"\n'
    holds(DUEL, table + 'And Tyler attacks "Mystic"\nThen "Mystic" is stunned', library)
    holds(DUEL, table + 'And the turn ends\nThen "Mystic" has 0 damage', library)


def test_bag_of_holding_draws_one_extra_for_one_turn():
    holds(
        DUEL,
        """
        And Tyler has 10 "Gold" in the deck
        And Tyler holds "Bag of Holding"
        When Tyler plays "Bag of Holding"
        And the turn ends
        Then Tyler has 6 cards in hand
        When the turn ends
        And the turn ends
        Then Tyler has 5 cards in hand
        And Nic has 5 cards in hand
    """,
    )


def test_blade_of_conquest_counts_stuns_by_attack_and_by_effect():
    holds(
        DUEL,
        """
        And Tyler holds "Blade of Conquest" and "Fire Bomb"
        And Nic controls "Sentry" and "Mystic"
        When Tyler plays "Blade of Conquest"
        And Tyler attacks "Sentry"
        And Tyler plays "Fire Bomb"
        Then Tyler has 54 health
        And Tyler has 2 cards in hand
    """,
    )


def test_book_of_secrets_takes_only_a_cheap_action_or_item():
    holds(
        DUEL,
        """
        And the Market has "Fire Bomb", "Death Cultist" and "Spark"
        And Tyler has 0 gold
        And Tyler holds "Book of Secrets"
        When Tyler plays "Book of Secrets"
        And Tyler uses "Book of Secrets"
        Then Tyler has "Spark" in the discard pile
        And the Market has 3 cards
        And Tyler has 1 card in hand
    """,
    )


def test_starsoul_amulet_counts_only_your_champions():
    holds(
        DUEL,
        """
        And Tyler controls "Sentry" and "Mystic"
        And Nic controls "Death Cultist"
        And Tyler holds "Starsoul Amulet"
        When Tyler plays "Starsoul Amulet"
        Then Tyler has 4 combat
        And Tyler has 1 gold
    """,
    )


def test_stone_of_seeking_takes_one_and_orders_the_rest():
    holds(
        DUEL,
        """
        And Tyler has "Gold", "Spark" and "Taxation" on top of the deck
        And Tyler holds "Stone of Seeking" and "Starsoul Amulet"
        When Tyler plays "Stone of Seeking"
        And Tyler chooses "Spark" and "Taxation"
        And Tyler plays "Starsoul Amulet"
        Then Tyler holds "Spark", "Taxation" and no "Gold"
    """,
    )


def test_track_discards_from_the_top_three():
    holds(
        DUEL,
        """
        And Tyler has "Gold", "Spark" and "Taxation" on top of the deck
        And Tyler controls "Track"
        And Tyler holds "Unending Quiver"
        When Tyler activates "Track"
        And Tyler uses "Track"
        And Tyler chooses "Gold" and "Spark"
        And Tyler plays "Unending Quiver"
        Then Tyler has "Gold" and "Spark" in the discard pile
        And Tyler holds "Taxation"
    """,
    )


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        (
            'And Nic controls "Sentry"\nAnd Tyler has 9 combat\nWhen Tyler attacks Nic',
            "see Guards and Non-Targeting Abilities",
        ),
        ('And Nic controls "Sentry"\nAnd Tyler has 2 combat\nWhen Tyler attacks "Sentry"', "Sentry takes 3"),
        ("And Tyler has 2 combat\nWhen Tyler attacks Tyler", "see Attack Enemies, Heal Friends"),
        ("And Nic has 2 combat\nWhen Nic attacks Tyler", "not Nic's Main Phase"),
        ("When Tyler attacks Nic", "Tyler has no combat"),
        ('And Tyler holds 2 "Gold"\nWhen Tyler plays "Gold"\nAnd in response, Tyler plays "Gold"', "still resolving"),
        (
            'And Tyler controls "Street Thug"\nAnd "Street Thug" is expended\nWhen Tyler activates "Street Thug"',
            "see Expending Cards",
        ),
        ('And Nic controls "Street Thug"\nWhen Tyler activates "Street Thug"', "does not have Street Thug in play"),
        ('And the Market has "Fire Bomb"\nAnd Tyler has 7 gold\nWhen Tyler acquires "Fire Bomb"', "costs 8"),
        (
            'And Tyler holds "Prayer Beads"\nWhen Tyler plays "Prayer Beads" giving the health to Nic',
            "see Giving Health to Other Players",
        ),
        ('And Nic controls "Cultist"', "against the Master"),
        ("And Tyler has -1 combat", "less than 0"),
    ],
)
def test_what_is_not_allowed_says_why(steps, reason):
    assert reason in error_of(DUEL, steps + "\nThen Tyler is not defeated")
