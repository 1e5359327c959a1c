import re

import pytest

from engine import Verdict
from tests.games.fab.table import holds, outcome, refused
from tests.support import with_cards


@pytest.mark.parametrize(
    ("given", "action", "rule"),
    [
        ('Ann holds "Test of Strength"', 'Ann plays "Test of Strength"', "8.1.12a"),
        ('Ann has "Jab" in the graveyard', 'Ann plays "Jab"', "5.1.1a"),
        ('Bob holds "Jab"', 'Bob attacks Ann with "Jab"', "8.1.1c"),
        ('Ann holds "Jab"', 'Ann attacks Ann with "Jab"', "1.4.5"),
        ('Ann holds "Jab"\nAnd Bob controls "Gold"', 'Ann attacks "Gold" with "Jab"', "1.4.5"),
        ('Ann holds "Slap-Happy"', 'Ann attacks Bob with "Slap-Happy"', "1.4.1"),
        ('Ann holds "Buzz Bolt"\nAnd Ann controls "Longbow"', 'Ann plays "Buzz Bolt"', "8.2.6a"),
        ('Ann has "Buzz Bolt" in the arsenal', 'Ann plays "Buzz Bolt"', "8.2.6a"),
        ('Ann holds "Flicker Wisp" and "Icicle"', 'Ann plays "Flicker Wisp" fusing "Icicle"', "8.3.17"),
        ('Ann holds "Flashfreeze"\nAnd Bob holds "Icicle"', 'Ann plays "Flashfreeze" fusing "Icicle"', "8.3.17"),
        ('Ann holds "Flashfreeze" and 2 "Icicle"', 'Ann plays "Flashfreeze" fusing "Icicle" and "Icicle"', "8.3.17"),
        ('Ann holds "Jab" and "Icicle"', 'Ann attacks Bob with "Jab" fusing "Icicle"', "8.3.17"),
        ('Ann holds "Bet Big"\nAnd Ann has 3 resources', 'Ann plays "Bet Big"', "1.14.1"),
        ('Bob controls "Shock Charmers"', 'Ann activates "Shock Charmers"', "5.2.2"),
        ('Ann holds "Shock Striker"', 'Ann activates "Shock Striker"', "1.7.4"),
        ('Ann holds "Flicker Wisp"\nAnd Bob controls "Gold"', 'Ann plays "Flicker Wisp" targeting "Gold"', "1.8.5"),
        ('Ann has 2 action points\nAnd Ann controls "Sword"', 'Ann activates "Sword"\nAnd Ann activates "Sword"', "5.2.1a"),
        ('Ann has 2 action points\nAnd Ann holds 2 "Icicle"', 'Ann plays "Icicle"\nAnd in response, Ann plays "Icicle"', "8.1.1a"),
        ('Ann holds "Tarpit Trap"', 'Ann plays "Tarpit Trap"', "8.1.3a"),
    ],
)  # fmt: skip
def test_an_illegal_action_names_its_rule(given, action, rule):
    refused(f"And {given}\nWhen {action}\nThen Bob has 1 life", rule)


def test_pitching_stops_once_the_cost_is_covered_and_the_rest_floats():
    holds("""
        And Ann has 0 resources
        And Ann holds "Bet Big", "Wounding Blow (yellow)", "Dread Triptych" and "Slap-Happy"
        When Ann attacks Bob with "Bet Big"
        And Ann pitches "Wounding Blow (yellow)"
        And Ann pitches "Dread Triptych"
        Then Ann has 1 resource
        And Ann has 2 cards in the pitch zone
        And "Slap-Happy" is in hand
        When the turn ends
        Then Ann has 0 resources
        And "Dread Triptych" is in the deck
        And Ann has 4 cards in hand
    """)


def test_which_card_is_pitched_is_an_open_choice():
    result = outcome("""
        And Ann has 0 resources
        And Ann holds "Heaven's Claws", "Wounding Blow" and "Dread Triptych"
        When Ann attacks Bob with "Heaven's Claws"
        Then Ann has 0 resources
    """)
    assert result.verdict is Verdict.FAILS and "a card to pitch: Dread Triptych" in result.message


def test_a_card_cannot_be_both_pitched_and_fused():
    holds("""
        And Ann has 0 resources
        And Ann holds "Flashfreeze" and "Heaven's Claws"
        Then Ann can play "Flashfreeze"
        And Ann cannot play "Flashfreeze" fusing "Heaven's Claws"
    """)


def test_arcane_barrier_can_be_pitched_for():
    holds("""
        And Ann holds "Flicker Wisp"
        And Bob has 0 resources
        And Bob controls "Nullrune Gloves"
        And Bob holds "Dread Triptych"
        When Ann plays "Flicker Wisp" targeting Bob
        And Bob uses "Nullrune Gloves"
        Then Bob has 20 life
        And Bob has 2 resources
    """)


def test_each_frostbite_adds_to_one_cost_and_is_then_destroyed():
    holds("""
        And Ann has 4 resources
        And Ann controls 2 "Frostbite" and "Gold"
        When Ann activates "Gold"
        Then Ann has 0 resources
        And Ann controls no "Frostbite" and no "Gold"
        And Ann has 1 card in hand
        And Ann has 1 action point
    """)


def test_a_windup_cannot_be_pitched_for_its_own_frostbite():
    holds("""
        And Bob has 0 resources
        And Bob controls "Frostbite"
        And Bob holds "Agile Windup"
        Then Bob cannot activate "Agile Windup"
        When the turn ends
        Then Bob controls 1 "Frostbite"
        When the turn ends
        Then Bob controls no "Frostbite"
    """)


def test_tokens_pay_out_at_the_start_of_their_controllers_turn():
    holds("""
        And Bob has 0 resources
        And Bob controls 2 "Might", "Vigor" and "Agility"
        And Bob holds 2 "Jab"
        When the turn ends
        And Bob attacks Ann with "Jab"
        And Bob attacks Ann with "Jab"
        And combat resolves
        Then Ann has 12 life
        And Bob has 1 resource
        And Bob controls no "Might", no "Vigor" and no "Agility"
    """)


def test_an_arrow_goes_to_the_arsenal_at_the_end_of_one_turn_and_flies_on_the_next():
    holds("""
        And Ann controls "Longbow"
        And Ann holds "Buzz Bolt (blue)"
        When the turn ends
        And Ann puts "Buzz Bolt" in the arsenal
        And the turn ends
        And Ann attacks Bob with "Buzz Bolt"
        And combat resolves
        Then Bob has 17 life
    """)


def test_a_full_arsenal_takes_no_second_card():
    result = outcome("""
        And Ann controls "Death Dealer"
        And Ann has "Jab" in the arsenal
        And Ann holds "Buzz Bolt"
        When Ann activates "Death Dealer"
        And Ann uses "Death Dealer"
        Then Ann has 2 cards in the arsenal
    """)
    assert result.verdict is Verdict.ERROR and "left over" in result.message


def test_fusion_can_be_taken_as_an_optional_effect():
    holds("""
        And Ann holds "Flicker Wisp" and "Ball Lightning"
        When Ann plays "Flicker Wisp" targeting Bob
        And Ann uses "Flicker Wisp"
        Then Bob has 18 life
    """)


@pytest.mark.parametrize(("answer", "points"), [("uses", 2), ("declines", 1)])
def test_an_action_played_as_an_instant_costs_no_action_point(answer, points):
    holds(f"""
        And Ann controls "Spellbound Creepers"
        And Ann holds "Flurry" and "Sting of Sorcery"
        Then Ann cannot activate "Spellbound Creepers"
        When Ann attacks Bob with "Flurry"
        And the combat chain closes
        And Ann activates "Spellbound Creepers"
        And Ann plays "Sting of Sorcery"
        And Ann {answer} "Spellbound Creepers"
        Then Ann has {points} action points
    """)


def test_of_two_abilities_the_player_chooses_one_by_number():
    lamp = """
        name: Lamp
        types: equipment
        abilities: [{activate: [], do: [gain: {life: 1}]}, {activate: [], do: [gain: {life: 2}]}]
    """
    holds(
        'And Ann controls "Lamp"\nWhen Ann activates "Lamp"\nAnd Ann chooses 2\nThen Ann has 22 life',
        with_cards("fab", lamp),
    )


@pytest.mark.parametrize(("given", "life"), [("", 40), ("And Ann has 20 life", 20)])
def test_a_hero_brings_its_life_unless_the_example_gives_one(given, life):
    holds(f'{given}\nAnd Ann is playing as "Betsy, Skin in the Game"\nThen Ann has {life} life')


def test_an_unmet_activation_condition_names_its_rule():
    refused(
        """
        And Ann controls "Spellbound Creepers"
        When Ann activates "Spellbound Creepers"
        Then Ann has 20 life
        """,
        "5.2.1e",
    )


@pytest.mark.parametrize(
    "steps",
    [
        'And Ann controls "Vestige of Sol"\nThen Ann cannot activate "Vestige of Sol"',
        'And Ann controls "Adaptive Plating"\nThen Ann cannot activate "Adaptive Plating"',
        'And Ann holds "Jab"\nThen "Jab" does not have modular',
    ],
)
def test_what_the_engine_lacks_is_an_error_and_never_holds(steps):
    result = outcome(steps)
    assert result.verdict is Verdict.ERROR and re.search("not modelled|cannot read", result.message)
