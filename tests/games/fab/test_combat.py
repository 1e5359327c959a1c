import pytest

from engine import Verdict
from tests.games.fab.table import holds, outcome, refused
from tests.support import assert_holds, with_cards

CARDS = with_cards(
    "fab",
    "name: Parry\ntypes: defense reaction\ncost: 0\ndefense: 2",
    "name: Lunge\ntypes: attack reaction\nabilities: [play: [modify: {cards: {target: attacks}, add: {power: 2}, until: this attack}]]",
    "name: Loom\ntypes: instant\nabilities: [play: [modify: {cards: attack, keywords: dominate}]]",
    "name: Shatter\ntypes: instant\nabilities: [play: [destroy: attack]]",
    "name: Twin Blade\ntypes: weapon\npower: 1\nabilities: [{activate: [], keywords: [attack, go again]}]",
)


def test_an_attack_card_can_simply_be_played():
    holds("""
        And Ann holds "Wounding Blow (blue)"
        When Ann plays "Wounding Blow"
        Then "Wounding Blow" is attacking
        And Bob is defending
        When the combat chain closes
        Then Bob has 18 life
        And "Wounding Blow" is in the graveyard
        And "Wounding Blow" hit
    """)


def test_a_stat_that_is_given_goes_with_the_card():
    holds("""
        And Ann holds "Wounding Blow"
        And "Wounding Blow" has 9 power
        When Ann attacks Bob with "Wounding Blow"
        And combat resolves
        Then Bob has 11 life
    """)


def test_go_again_pays_for_a_second_attack_and_nothing_for_a_third():
    holds("""
        And Ann holds "Flurry" and 2 "Jab"
        When Ann attacks Bob with "Flurry"
        And Ann attacks Bob with "Jab"
        And combat resolves
        Then Bob has 14 life
        And Ann has 2 cards in the combat chain
        And Ann cannot attack Bob with "Jab"
    """)


def test_a_non_attack_action_waits_for_the_chain_to_close():
    holds("""
        And Ann holds "Ball Lightning", "Flicker Wisp"
        When Ann attacks Bob with "Ball Lightning"
        Then Ann cannot play "Flicker Wisp"
        When combat resolves
        And Ann plays "Flicker Wisp" targeting Bob
        Then "Ball Lightning" is in the graveyard
        And Bob has 15 life
    """)


@pytest.mark.parametrize(
    ("keyword", "legal", "illegal", "rule"),
    [
        ("dominate", '"Guard" and 2 "Plate"', '"Guard" and "Jab"', "8.3.4"),
        ("overpower", '"Guard", "Jab" and "Plate"', '"Jab" and "Wounding Blow"', "8.3.22"),
    ],
)
def test_keywords_limit_the_defenders(keyword, legal, illegal, rule):
    attack = f"""
        And "Smash" is an attack with 9 power and {keyword}
        And Ann holds "Smash"
        And Bob holds "Guard", "Jab" and "Wounding Blow"
        And Bob controls 2 "Plate"
        When Ann attacks Bob with "Smash"
    """
    holds(f"{attack}    Then Bob can defend with {legal}")
    refused(f"{attack}    And Bob defends with {illegal}\nThen Bob has 1 life", rule)


def test_dominate_stops_a_defense_reaction_from_hand_but_not_from_the_arsenal():
    holds(
        """
        And "Smash" is an attack with 9 power and dominate
        And Ann holds "Smash"
        And Bob holds "Guard" and "Tarpit Trap"
        And Bob has "Parry" in the arsenal
        When Ann attacks Bob with "Smash"
        And Bob defends with "Guard"
        Then Bob cannot play "Tarpit Trap"
        When Bob plays "Parry"
        And combat resolves
        Then Bob has 16 life
        """,
        CARDS,
    )


def test_a_defense_reaction_fails_if_dominate_arrives_in_response():
    holds(
        """
        And "Smash" is an attack with 9 power
        And Ann holds "Smash" and "Loom"
        And Bob holds "Guard" and "Parry"
        When Ann attacks Bob with "Smash"
        And Bob defends with "Guard"
        And Bob plays "Parry"
        And in response, Ann plays "Loom"
        Then "Parry" is in the graveyard
        When combat resolves
        Then Bob has 14 life
        """,
        CARDS,
    )


def test_an_attack_reaction_comes_after_the_defenders():
    holds(
        """
        And Ann holds "Jab" and "Lunge"
        And Bob holds "Guard" and "Lunge"
        When Ann attacks Bob with "Jab"
        And Bob defends with "Guard"
        Then Bob cannot play "Lunge"
        When Ann plays "Lunge"
        And combat resolves
        Then Bob has 18 life
        """,
        CARDS,
    )


def test_an_attack_that_is_destroyed_closes_the_chain_and_settles_no_wager():
    holds(
        """
        And Ann holds "Bet Big"
        And Bob holds "Shatter"
        When Ann attacks Bob with "Bet Big"
        And Ann uses "Bet Big"
        And Bob plays "Shatter"
        And combat resolves
        Then Bob has 20 life
        And Bob controls no "Gold"
        """,
        CARDS,
    )


def test_a_weapon_does_not_keep_what_its_last_attack_gained():
    holds(
        """
        And Ann controls "Twin Blade"
        And Ann holds "Money Where Ya Mouth Is (yellow)"
        When Ann plays "Money Where Ya Mouth Is"
        And Ann attacks Bob with "Twin Blade"
        And Ann uses "Money Where Ya Mouth Is"
        And combat resolves
        Then Bob has 17 life
        When Ann activates "Twin Blade"
        And the combat chain closes
        Then Bob has 16 life
        And Ann controls 1 "Gold" and 1 "Twin Blade"
        And "Twin Blade" is not attacking
        """,
        CARDS,
    )


def test_equipment_defends_once_a_chain_and_wears_when_it_closes():
    holds("""
        And "Helm" is an equipment with 2 defense and temper
        And "Vest" is an equipment with 1 defense and battleworn
        And Ann holds 2 "Flurry" and "Jab"
        And Bob controls "Helm", "Vest" and "Spellbound Creepers"
        When Ann attacks Bob with "Flurry"
        And Bob defends with "Helm", "Vest" and "Spellbound Creepers"
        And Ann attacks Bob with "Flurry"
        Then Bob cannot defend with "Helm"
        When the combat chain closes
        Then "Helm" has 1 defense
        And "Vest" has 0 defense
        And "Spellbound Creepers" is in the graveyard
        When Ann attacks Bob with "Jab"
        And Bob defends with "Helm" and "Vest"
        And the combat chain closes
        Then Bob has 15 life
        And "Helm" is in the graveyard
        And "Vest" has 0 defense
    """)


@pytest.mark.parametrize(
    ("defender", "attack", "check"),
    [
        ("Ball Lightning", "Heaven's Claws", "Bob has 15 life"),
        ("Stamp Authority", "Dread Triptych", 'Ann controls 1 "Runechant"'),
        ("Shock Striker", "Jab", 'Bob cannot activate "Shock Striker"'),
    ],
)
def test_a_card_that_defends_from_hand_has_no_abilities(defender, attack, check):
    holds(f"""
        And Ann holds "{attack}"
        And Bob holds "{defender}"
        When Ann attacks Bob with "{attack}"
        And Bob defends with "{defender}"
        And combat resolves
        Then {check}
    """)


@pytest.mark.parametrize(
    ("given", "action", "rule"),
    [
        ('Bob holds "Slap-Happy"', 'Bob defends with "Slap-Happy"', "7.3.2b"),
        ('Bob holds "Tarpit Trap"', 'Bob defends with "Tarpit Trap"', "7.3.2a"),
        ('Bob has "Guard" in the arsenal', 'Bob defends with "Guard"', "7.3.2a"),
        ('Ann holds "Guard"', 'Ann defends with "Guard"', "7.3.2a"),
        ('Ann holds "Tarpit Trap"', 'Ann plays "Tarpit Trap"', "8.1.3a"),
        ('Ann holds "Wounding Blow"', 'Ann attacks Bob with "Wounding Blow"', "8.1.1c"),
        ('Ann controls "Gold"', 'Ann activates "Gold"', "7.0.1a"),
        (
            'Bob holds "Guard" and "Wounding Blow"',
            'Bob defends with "Guard"\nAnd Bob defends with "Wounding Blow"',
            "7.3.2",
        ),
    ],
)
def test_what_is_illegal_in_combat_names_its_rule(given, action, rule):
    refused(
        f'And Ann holds "Jab"\nAnd {given}\nWhen Ann attacks Bob with "Jab"\nAnd {action}\nThen Bob has 1 life', rule
    )


def test_lethal_damage_ends_the_game_before_a_wager_is_settled():
    holds("""
        And Ann holds "Bet Big"
        And Bob has 5 life
        When Ann attacks Bob with "Bet Big"
        And Ann uses "Bet Big"
        And combat resolves
        Then Bob is defeated
        And Bob has 0 life
        And Ann controls no "Gold"
    """)


def test_with_three_players_the_game_goes_on_without_the_loser():
    assert_holds("""
        Given a game of Flesh and Blood between Ann, Bob and Cy
        And Ann holds "Ball Lightning" and "Wounding Blow"
        And Bob has 1 life
        And Bob controls "Gold"
        When Ann attacks Bob with "Ball Lightning"
        And combat resolves
        Then Bob is defeated
        And Bob controls no "Gold"
        And Ann cannot attack Bob with "Wounding Blow"
        When Ann attacks Cy with "Wounding Blow"
        And the turn ends
        Then Cy has 16 life
        And Cy has 1 action point
    """)


@pytest.mark.parametrize(
    ("check", "message"),
    [("nobody won the clash", "no clash"), ('"Jab" did not hit', "has not attacked"), ('"Guard" hit', "nowhere")],
)
def test_a_check_on_something_that_never_happened_is_an_error(check, message):
    result = outcome(f'And Ann holds "Jab"\nThen {check}')
    assert result.verdict is Verdict.ERROR and message in result.message
