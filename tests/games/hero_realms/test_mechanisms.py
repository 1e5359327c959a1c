"""The mechanisms that the games share, as this one uses them."""

import pytest

from tests.games.hero_realms.tables import DUEL, PAIR, PARTY, SOLO, error_of, holds
from tests.support import with_cards


def card(abilities, more=""):
    return with_cards("hero-realms", f"name: Charm\ntypes: [skill]\n{more}\nabilities: [{abilities}]")


def test_a_discount_on_the_next_action_passes_over_other_cards_and_is_used_once():
    holds(
        DUEL,
        """
        And Tyler holds "Spell Components"
        And Tyler has 6 gold
        And the Market has "Death Cultist", "Influence" and "Elven Gift"
        When Tyler plays "Spell Components"
        And Tyler acquires "Death Cultist"
        Then Tyler has 5 gold
        When Tyler acquires "Influence"
        Then Tyler has 4 gold
        When Tyler acquires "Elven Gift"
        Then Tyler has 2 gold
        """,
    )


def test_a_discount_makes_a_card_affordable_and_a_borrowed_champion_goes_back():
    holds(
        DUEL,
        """
        And Tyler holds "Sway"
        And Tyler has 2 gold
        And Nic controls "Death Cultist"
        And the Market has "Cron, the Berserker"
        When Tyler plays "Sway"
        Then Tyler can acquire "Cron, the Berserker"
        When Tyler activates "Sway"
        And Tyler activates "Death Cultist"
        Then Tyler has 2 combat
        When the turn ends
        Then Nic controls "Death Cultist"
        And Nic cannot attack "Death Cultist"
        """,
    )


def test_only_damage_stuns_a_tough_minion():
    holds(
        SOLO,
        """
        And Tyler controls "Snake Pet" and "Stone Golem"
        And Tyler has 9 combat
        When Tyler activates "Snake Pet" targeting "Stone Golem"
        Then "Stone Golem" is in play
        When Tyler attacks "Stone Golem"
        Then "Stone Golem" is stunned
        """,
    )


def test_divided_damage_may_leave_a_minion_out():
    holds(
        SOLO,
        """
        And Tyler controls "Crushing Blow", "Cultist", "Warden" and "Stone Golem"
        When Tyler activates "Crushing Blow"
        And Tyler splits 3 damage to "Cultist"
        And Tyler splits 6 damage to "Warden"
        Then "Cultist" is stunned
        And "Warden" is stunned
        And "Stone Golem" has 0 damage
        """,
    )


def test_combat_can_be_spent_in_parts():
    holds(
        DUEL,
        """
        And Nic controls "Mystic"
        And Tyler has 6 combat
        Then Tyler cannot attack Nic with 7 combat
        When Tyler attacks Nic with 2 combat
        And Tyler attacks "Mystic" with 1 combat
        Then Nic has 48 health
        And "Mystic" has 1 damage
        When Tyler attacks "Mystic"
        Then Tyler has 0 combat
        """,
    )


def test_the_player_orders_the_cards_that_go_back():
    holds(
        DUEL,
        """
        And Tyler controls "Track"
        And Tyler has "Gold", "Spark" and "Influence" on top of the deck
        And Tyler holds "Bag of Holding"
        When Tyler activates "Track"
        And Tyler declines "Track"
        And Tyler chooses "Influence"
        And Tyler plays "Bag of Holding"
        Then Tyler holds "Influence"
        """,
    )


@pytest.mark.parametrize(
    ("event", "deed"),
    [
        ("play", 'play "Gold"'),
        ("activate", 'activate "Death Cultist"'),
        ("exhaust", 'activate "Death Cultist"'),
        ("acquire", 'acquire "Spark"'),
        ("attack", "attack Nic"),
    ],
)
def test_a_restriction_makes_the_action_illegal(event, deed):
    table = """And Tyler holds "Gold"
        And Tyler controls "Death Cultist"
        And Tyler has 1 combat
        And the Market has "Spark"
        """
    library = card(f"{{cannot: {{event: {event}, player: opponents}}}}")
    holds(DUEL, f"{table}Then Tyler can {deed}")
    holds(DUEL, f'{table}And Nic controls "Charm"\nThen Tyler cannot {deed}', library)


def test_support_is_for_a_nearby_players_turn():
    steps = 'And {0} controls "Charm"\nThen {0} {1} activate "Charm"'
    library = card("{expend: {draw: 1}}", "keywords: [support]")
    holds(PARTY, steps.format("Nic", "can"), library)
    holds(PARTY, steps.format("Sam", "cannot"), library)
    holds(DUEL, steps.format("Nic", "cannot"), library)


def test_one_card_cannot_pay_two_discards():
    library = card("{cost: [{discards: 1}, {discards: 1}], expend: {draw: 1}}")
    holds(PAIR, 'And Tyler controls "Charm"\nAnd Tyler holds "Gold"\nThen Tyler cannot activate "Charm"', library)
    holds(PAIR, 'And Tyler controls "Charm"\nAnd Tyler holds 2 "Gold"\nThen Tyler can activate "Charm"', library)


@pytest.mark.parametrize(
    "steps",
    [
        'And Nic holds "Fire Gem"\nThen Tyler cannot acquire "Fire Gem"',
        'And Tyler controls "Hammer of Light"\nThen Tyler cannot activate "Hammer of Light"',
        'And Tyler holds "Hammer of Light"\nAnd Nic controls "Mystic"\nThen Tyler cannot play "Hammer of Light" targeting "Mystic"',
    ],
)
def test_what_the_engine_lacks_is_no_ground_for_cannot(steps):
    assert "not modelled" in error_of(DUEL, steps)
