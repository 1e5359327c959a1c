"""The bundled cards in combinations that no FAQ shows. Each outcome is worked out from the cards' text."""

import csv
from itertools import permutations

import pytest

from engine import Verdict, games
from engine.script.loader import load_card
from tests.games.fab.table import holds, outcome
from tests.support import LIBRARY, SHARED, needs_shared

CLASH = """
    And "Low" is an attack with 1 power
    And "High" is an attack with 6 power
    And Ann holds "Flurry" and "Jab"
    And Bob holds 2 "Test of Strength"
"""


def test_victor_may_bury_the_opponents_card_and_draws_only_for_his_own_effect():
    holds(f"""{CLASH}
    And Ann is playing as "Victor Goldmane, High and Mighty"
    And Ann controls "Gold"
    And Ann has "Low" on top of the deck
    And Bob has "High" on top of the deck
    When Ann attacks Bob with "Jab"
    And Bob defends with "Test of Strength"
    And Ann uses "Victor Goldmane, High and Mighty"
    And Ann chooses "High"
    Then Ann won the clash
    And Ann controls 1 "Gold"
    And Ann drew 0 times
    """)


def test_victor_gets_one_chance_a_turn_even_if_he_turns_it_down():
    result = outcome(f"""{CLASH}
    And Bob is playing as "Victor Goldmane"
    And Bob controls "Gold"
    When Ann attacks Bob with "Flurry"
    And Bob defends with "Test of Strength"
    Then nobody won the clash
    When Ann attacks Bob with "Jab"
    And Bob defends with "Test of Strength"
    And Bob uses "Victor Goldmane"
    Then nobody won the clash
    """)
    assert result.verdict is Verdict.ERROR and "left over" in result.message


def test_two_victors_each_replace_one_clash():
    holds(f"""{CLASH}
    And Ann is playing as "Victor Goldmane"
    And Bob is playing as "Victor Goldmane"
    And Ann controls "Gold"
    And Bob controls "Gold"
    And Ann has "Low" and "Wounding Blow" on top of the deck
    And Bob has "Heaven's Claws (blue)" and "High" on top of the deck
    When Ann attacks Bob with "Jab"
    And Bob defends with "Test of Strength"
    And Ann uses "Victor Goldmane"
    And Ann chooses "Low"
    And Bob uses "Victor Goldmane"
    And Bob chooses "Heaven's Claws"
    Then Bob won the clash
    And Bob controls 1 "Gold"
    And Ann controls no "Gold"
    And "High" is in hand
    """)


def test_victor_draws_once_for_the_gold_of_his_own_wagers():
    holds("""
        And Ann is playing as "Victor Goldmane"
        And Ann holds "Money Where Ya Mouth Is (blue)" and "Bet Big"
        When Ann plays "Money Where Ya Mouth Is"
        And Ann attacks Bob with "Bet Big"
        And Ann uses "Bet Big"
        And Ann uses "Money Where Ya Mouth Is"
        And combat resolves
        Then Bob has 11 life
        And Ann drew 1 time
    """)


def test_betsy_pays_for_each_wager_while_her_resources_last():
    holds("""
        And Ann is playing as "Betsy"
        And Ann has 9 resources
        And Ann holds "Money Where Ya Mouth Is" and "Bet Big"
        And Bob holds "Jab" and "Wounding Blow"
        When Ann plays "Money Where Ya Mouth Is"
        And Ann attacks Bob with "Bet Big"
        And Ann uses "Bet Big"
        And Ann uses "Money Where Ya Mouth Is"
        And Ann uses "Betsy"
        And Ann uses "Betsy"
        Then "Bet Big" has 13 power
        And Ann has 0 resources
        And Bob cannot defend with "Jab" and "Wounding Blow"
    """)


def test_prevented_damage_loses_the_wager_and_olympia_gets_nothing_as_the_defender():
    holds("""
        And Bob is playing as "Olympia"
        And Ann holds "Bet Big"
        And Bob holds 2 "Guard" and "Slap-Happy"
        When Ann attacks Bob with "Bet Big"
        And Ann uses "Bet Big"
        And Bob defends with 2 "Guard"
        And Bob plays "Slap-Happy"
        And combat resolves
        Then "Bet Big" did not hit
        And Bob controls 1 "Gold", 1 "Might" and 2 "Vigor"
    """)


@pytest.mark.parametrize("shown", ['2 "Autumn\'s Touch"', '"Autumn\'s Touch" and "Mighty Windup (yellow)"'])
def test_rouse_the_ancients_needs_thirteen_power_in_hand(shown):
    holds(f"""
        And Ann holds "Rouse the Ancients", "Jab", {shown}
        When Ann attacks Bob with "Rouse the Ancients"
        And Ann uses "Rouse the Ancients"
        Then "Rouse the Ancients" has 7 power
        And "Rouse the Ancients" has go again
        And Ann has 3 cards in hand
    """)


def test_rouse_the_ancients_is_not_offered_with_twelve():
    result = outcome("""
        And Ann holds "Rouse the Ancients", "Autumn's Touch" and "Heaven's Claws"
        When Ann attacks Bob with "Rouse the Ancients"
        And Ann uses "Rouse the Ancients"
        Then "Rouse the Ancients" has 7 power
    """)
    assert result.verdict is Verdict.ERROR and "left over" in result.message


def test_ball_lightnings_add_up_along_the_chain_and_spare_other_cards():
    holds("""
        And Ann holds 2 "Ball Lightning (blue)" and "Wounding Blow"
        When Ann attacks Bob with "Ball Lightning"
        And Ann attacks Bob with "Ball Lightning"
        And combat resolves
        Then Bob has 15 life
        When Ann attacks Bob with "Wounding Blow"
        And combat resolves
        Then Bob has 11 life
    """)


def test_ball_lightning_raises_mark_of_lightning_which_equipment_does_not_set_off():
    holds("""
        And Ann controls "Mark of Lightning"
        And Ann holds "Ball Lightning" and "Heaven's Claws (blue)"
        And Bob holds "Guard"
        And Bob controls 3 "Plate"
        When Ann attacks Bob with "Ball Lightning"
        And Bob defends with 3 "Plate"
        Then "Mark of Lightning" triggered 0 times
        When Ann attacks Bob with "Heaven's Claws"
        And Bob defends with "Guard"
        And Ann uses "Mark of Lightning"
        And combat resolves
        Then Bob has 18 life
    """)


@pytest.mark.parametrize(("first", "second"), list(permutations(["Mark of Lightning", "Test of Strength"])))
def test_the_turn_player_picks_whose_triggers_resolve_first(first, second):
    holds(f"""
        And Ann controls "Mark of Lightning"
        And Ann holds "Heaven's Claws"
        And Bob holds "Test of Strength"
        When Ann attacks Bob with "Heaven's Claws"
        And Bob defends with "Test of Strength"
        And Ann resolves "{first}" first
        Then "{first}" resolved before "{second}" resolved
    """)


@pytest.mark.parametrize(("answer", "has"), [("uses", "does not have"), ("declines", "has")])
def test_flashfreeze_fused_with_both_elements_works_on_a_weapon(answer, has):
    holds(f"""
        And Ann controls "Sword"
        And Ann holds "Flashfreeze", "Icicle" and "Heaven's Claws"
        When Ann plays "Flashfreeze" fusing "Icicle" and "Heaven's Claws"
        And Ann attacks Bob with "Sword"
        And Bob {answer} "Flashfreeze"
        Then "Sword" {has} dominate
        When combat resolves
        Then Bob has 14 life
    """)


def test_crucible_and_flicker_wisp_feed_blazing_aether():
    holds("""
        And Ann controls "Crucible of Aetherweave"
        And Ann holds "Flicker Wisp", "Heaven's Claws" and "Blazing Aether"
        When Ann activates "Crucible of Aetherweave"
        And Ann plays "Flicker Wisp" fusing "Heaven's Claws" targeting Bob
        Then Bob has 17 life
        And Ann cannot activate "Crucible of Aetherweave"
        When Ann plays "Blazing Aether" targeting Bob
        Then Bob has 13 life
    """)


def test_flicker_wisp_cannot_raise_an_event_of_zero():
    holds("""
        And Ann holds "Flicker Wisp", "Heaven's Claws" and "Blazing Aether"
        When Ann plays "Flicker Wisp" fusing "Heaven's Claws" targeting Ann
        And Ann plays "Blazing Aether" targeting Bob
        Then Ann has 18 life
        And Bob has 20 life
    """)


def test_crucible_passes_over_a_weapon_a_token_and_a_card_that_only_grants_arcane_damage():
    holds("""
        And Ann has 2 action points
        And Ann controls "Crucible of Aetherweave", "Rosetta Thorn" and "Runechant"
        And Ann holds "Sting of Sorcery" and "Flicker Wisp"
        When Ann activates "Crucible of Aetherweave"
        And Ann plays "Sting of Sorcery"
        And Ann attacks Bob with "Rosetta Thorn"
        And combat resolves
        Then Bob has 17 life
        When Ann plays "Flicker Wisp" targeting Bob
        Then Bob has 15 life
    """)


def test_rosetta_thorn_after_both_kinds_of_action():
    holds("""
        And Ann controls "Rosetta Thorn"
        And Ann holds "Force of Nature" and "Flurry"
        When Ann plays "Force of Nature"
        And Ann attacks Bob with "Flurry"
        And Ann attacks Bob with "Rosetta Thorn"
        And Ann chooses Bob
        And combat resolves
        Then Bob has 13 life
        And Ann drew 0 times
    """)


def test_a_runechant_resolves_before_dread_triptych_attacks():
    holds("""
        And Ann controls 2 "Runechant"
        And Ann holds "Dread Triptych"
        When Ann attacks Bob with "Dread Triptych"
        Then Bob has 18 life
        And Ann controls 1 "Runechant"
        When combat resolves
        Then Ann controls 2 "Runechant"
    """)


def test_explosive_growth_grows_from_its_arcane_damage_too():
    holds("""
        And Ann holds "Bramble Spark (blue)", "Explosive Growth (yellow)" and "Autumn's Touch"
        When Ann plays "Bramble Spark" fusing "Autumn's Touch"
        And Ann attacks Bob with "Explosive Growth" fusing "Autumn's Touch"
        And Ann chooses Bob and Bob
        Then "Explosive Growth" has 5 power
        When combat resolves
        Then Bob has 13 life
        And "Explosive Growth" has 6 power
    """)


def test_stamp_authority_spares_effects_that_are_not_the_attacks():
    holds("""
        And Ann controls "Shock Charmers"
        And Ann holds "Force of Nature", "Autumn's Touch" and "Shock Striker"
        And Bob controls "Stamp Authority"
        When Ann plays "Force of Nature" fusing "Autumn's Touch"
        And Ann attacks Bob with "Shock Striker"
        And Ann activates "Shock Striker"
        And Ann activates "Shock Charmers"
        And combat resolves
        Then Bob has 13 life
        And Ann drew 1 time
        When the turn ends
        Then "Stamp Authority" is in the graveyard
    """)


def test_stamp_authority_stops_blizzard_bolt_on_the_hit_only():
    holds("""
        And Ann controls "Longbow" and "Sting of Sorcery"
        And Ann has "Blizzard Bolt" in the arsenal
        And Ann holds "Icicle"
        And Bob controls "Stamp Authority"
        When Ann attacks Bob with "Blizzard Bolt" fusing "Icicle"
        And Ann chooses Bob
        And combat resolves
        Then Bob has 14 life
        And Bob controls 1 "Frostbite"
    """)


def test_stamp_authority_adds_intellect_after_two_costly_pitches():
    holds("""
        And Ann has 0 resources
        And Ann holds "Stamp Authority", "Bet Big" and "Autumn's Touch (yellow)"
        When Ann plays "Stamp Authority"
        And the turn ends
        Then Ann has 5 cards in hand
    """)


@pytest.mark.parametrize(("first", "runechants"), [("Flurry", 0), ("Jab", 1)])
def test_tarpit_trap_waits_for_the_next_hit_if_it_defended_go_again(first, runechants):
    holds(f"""
        And Ann has 2 action points
        And Ann holds "{first}" and "Dread Triptych"
        And Bob holds "Tarpit Trap"
        When Ann attacks Bob with "{first}"
        And Bob plays "Tarpit Trap"
        And Ann attacks Bob with "Dread Triptych"
        And combat resolves
        Then Bob has 16 life
        And Ann controls {runechants} "Runechant"
    """)


def test_endless_winter_lasts_through_the_victims_next_turn():
    holds("""
        And Ann holds "Endless Winter" and "Icicle"
        And Bob holds "Guard"
        And Bob controls "Plate" and "Shock Charmers"
        When Ann attacks Bob with "Endless Winter" fusing "Icicle"
        And Bob defends with "Guard" and "Plate"
        Then Bob controls 2 "Frostbite"
        When the turn ends
        And Bob activates "Shock Charmers"
        Then Bob controls 1 "Frostbite"
        When the turn ends
        And Bob activates "Shock Charmers"
        Then Bob controls no "Frostbite"
    """)


def test_chilling_icevein_takes_a_resource_instead_of_a_card():
    holds("""
        And Ann controls "Longbow"
        And Ann has "Chilling Icevein (yellow)" in the arsenal
        And Ann holds "Icicle"
        And Bob has 1 resource
        And Bob holds "Guard"
        When Ann attacks Bob with "Chilling Icevein" fusing "Icicle"
        And Bob uses "Chilling Icevein"
        And combat resolves
        Then Bob has 0 resources
        And "Guard" is in hand
    """)


@pytest.mark.parametrize(("card", "zone"), [("Flicker Wisp", "play"), ("Icicle", "the graveyard")])
def test_spellbound_creepers_need_arcane_damage_to_last(card, zone):
    holds(f"""
        And Ann controls "Spellbound Creepers"
        And Ann holds "Jab" and "{card}"
        When Ann attacks Bob with "Jab"
        And Ann activates "Spellbound Creepers"
        And Ann plays "{card}"
        And the turn ends
        Then "Spellbound Creepers" is in {zone}
    """)


def test_slap_happy_is_spent_by_one_point_of_arcane_damage_and_ends_with_the_turn():
    holds("""
        And Ann controls "Runechant"
        And Ann holds "Jab" and "Slap-Happy"
        And Bob holds "Battered Not Broken" and "Wounding Blow"
        And Bob controls "Stand Ground"
        When Bob plays "Battered Not Broken"
        And Ann plays "Slap-Happy"
        And Ann attacks Bob with "Jab"
        And Bob defends with "Stand Ground"
        And the turn ends
        Then Bob has 18 life
        When Bob attacks Ann with "Wounding Blow"
        And combat resolves
        Then Ann has 15 life
    """)


@needs_shared
def test_every_colour_has_the_printed_stats_and_types():
    columns = {"Pitch": "pitch", "Cost": "cost", "Power": "power", "Defense": "defense", "Health": "life", "Intelligence": "intellect"}  # fmt: skip
    with (SHARED / "data/fab/cards.csv").open(encoding="utf-8") as listing:
        rows = list(csv.DictReader(listing, delimiter="\t"))
    for record in LIBRARY.records("fab").values():
        card = load_card(record.scripts[""], games.ruleset("fab").vocabulary)
        printed = {
            row["Color"].lower(): (
                {stat: int(row[column]) for column, stat in columns.items() if row[column].isdigit()},
                set(row["Types"].lower().split(", ")) - {"high seas"},  # The list has the set of a macro as a type.
            )
            for row in rows
            if row["Name"] == card.name
        }
        written = {colour.replace("token", ""): (each.stats, each.types) for colour, each in card.variants.items()}
        assert written == printed or (not printed and "token" in card.default.types)  # Some are only in the rulebook.


def test_a_real_ice_card_can_be_fused_and_an_elemental_one_cannot():
    holds("""
        And Ann holds "Endless Winter", "Blizzard Bolt" and "Winter's Grasp"
        And Bob holds 2 "Guard"
        Then Ann cannot attack Bob with "Endless Winter" fusing "Blizzard Bolt"
        When Ann attacks Bob with "Endless Winter" fusing "Winter's Grasp"
        And Bob defends with 2 "Guard"
        And combat resolves
        Then Bob controls 2 "Frostbite"
        And Bob has 18 life
    """)
