"""Cards in combinations that the FAQ does not show."""

import pytest

from tests.games.wow.support import holds
from tests.support import assert_holds, with_cards


def test_counterspell_on_a_counterspell():
    holds("""
        And Tyler holds "Fire Blast" and "Counterspell"
        And Nic holds "Counterspell"
        When Tyler plays "Fire Blast" targeting Nic
        And in response, Nic plays "Counterspell" targeting "Fire Blast"
        And in response, Tyler plays "Counterspell" targeting "Counterspell"
        Then Nic has 2 damage
        And Nic's "Counterspell" is in the graveyard
    """)


def test_counterspell_stops_a_totem_but_not_an_ally_or_a_resource():
    holds("""
        And Tyler holds "Searing Totem", "Grunt" and "Fire Blast"
        And Nic holds "Counterspell"
        When Tyler plays "Grunt"
        Then in response, Nic cannot play "Counterspell"
        When Tyler places "Fire Blast" as a resource
        Then in response, Nic cannot play "Counterspell"
        When Tyler plays "Searing Totem"
        And in response, Nic plays "Counterspell"
        Then "Searing Totem" is in the graveyard
    """)


def test_a_totem_is_an_ability_in_play():
    holds("""
        And Tyler holds "Dispel Magic"
        And Nic controls "Pillar"
        When Tyler plays "Dispel Magic" targeting "Pillar"
        Then "Pillar" is in the graveyard
    """)


def test_polymorph_stops_a_trigger():
    holds("""
        And Tyler holds "Polymorph" and "Squire"
        And Nic controls "Watcher Mal'wi"
        When Tyler plays "Polymorph" targeting "Watcher Mal'wi"
        And Tyler plays "Squire"
        Then "Squire" is in play
    """)


def test_polymorph_removes_a_power_granted_earlier_but_not_a_bonus():
    holds("""
        And Tyler controls "Grunt" and "Elder Moorf"
        And Tyler holds "Face Smash" and "Polymorph"
        When Tyler plays "Face Smash" targeting "Grunt"
        And Tyler activates "Elder Moorf" targeting "Grunt"
        Then Tyler can activate "Grunt" targeting "Elder Moorf"
        And Tyler cannot activate "Elder Moorf" targeting "Grunt"
        When Tyler plays "Polymorph" targeting "Grunt"
        Then Tyler cannot activate "Grunt" targeting "Elder Moorf"
        And "Grunt" has 5 ATK
    """)


@pytest.mark.parametrize(
    ("printed_on", "outcome"), [("Face Smash", "is in the graveyard"), ("Lt. Commander Dudefella", "has 1 damage")]
)
def test_choosing_between_two_powers(printed_on, outcome):
    holds(f"""
        And Tyler controls "Lt. Commander Dudefella"
        And Tyler holds "Face Smash"
        And Nic controls "Grunt"
        When Tyler plays "Face Smash" targeting "Lt. Commander Dudefella"
        And Tyler activates "Lt. Commander Dudefella" targeting "Grunt"
        And Tyler chooses "{printed_on}"
        Then "Grunt" {outcome}
    """)


def test_an_attachment_goes_with_its_host():
    holds("""
        And Tyler holds "Fireball"
        And Nic controls "Grunt"
        When Tyler plays "Fireball" targeting "Grunt"
        Then "Grunt" is in the graveyard
        And "Fireball" is in the graveyard
    """)


def test_fireball_burns_on_its_controllers_turns_and_is_doubled():
    holds("""
        And Tyler controls "World in Flames"
        And Tyler holds "Fireball"
        When Tyler plays "Fireball" targeting Nic
        And the turn ends
        Then Nic has 8 damage
        When the turn ends
        Then Nic has 10 damage
    """)


def test_replacements_ignore_other_dealers_types_and_combat():
    holds("""
        And Tyler controls "World in Flames", "Chromatic Cloak", "Searing Totem" and "Axe"
        And Nic holds "Fire Blast"
        When Nic plays "Fire Blast" targeting Tyler
        And Tyler attacks Nic with their hero
        And Tyler strikes with "Axe"
        And the turn ends
        And Tyler chooses Nic
        Then Tyler has 2 damage
        And Nic has 4 damage
    """)


def test_the_cloak_adds_to_every_packet():
    holds("""
        And Tyler controls "Chromatic Cloak"
        And Tyler holds "Frost Nova"
        And Nic controls "Grunt"
        When Tyler plays "Frost Nova"
        Then Nic has 2 damage
        And "Grunt" has 2 damage
    """)


def test_mind_blast_counts_only_the_damage_that_gets_through():
    holds("""
        And Tyler controls "Chromatic Cloak"
        And Tyler holds "Mind Blast"
        And Nic controls "Helm"
        And Nic holds 3 "Squire"
        When Tyler plays "Mind Blast" targeting Nic
        And Nic uses "Helm"
        Then Nic has 2 cards in hand
    """)


def test_armor_is_used_in_the_order_written():
    holds("""
        And "Belt" is an armor with 1 DEF
        And Tyler holds "Fire Blast"
        And Nic controls "Helm" and "Belt"
        When Tyler plays "Fire Blast" targeting Nic
        And Nic uses "Belt"
        And Nic uses "Helm"
        Then Nic has 0 damage
        And "Belt" is exhausted
    """)


@pytest.mark.parametrize("aim", [' targeting "Grunt"', '\nAnd Tyler chooses "Grunt"', "\nAnd Tyler chooses 3"])
def test_x_follows_from_the_target_and_is_paid(aim):
    aim = aim.replace("\n", "\n        ")
    holds(f"""
        And Tyler has 6 resources
        And Tyler holds "Mind Control"
        And Nic controls "Grunt" and "Squire"
        When Tyler plays "Mind Control"{aim}
        Then Tyler controls "Grunt"
        And Tyler has 1 resource
    """)


def test_a_stolen_ally_works_for_its_new_party_and_dies_to_its_owners_graveyard():
    holds("""
        And Tyler holds "Mind Control"
        And Tyler controls "Squire"
        And Nic controls "Tracker Gallen"
        And Nic holds "Fire Blast"
        When Tyler plays "Mind Control" targeting "Tracker Gallen"
        And the turn ends
        And the turn ends
        And Tyler attacks Nic with "Tracker Gallen"
        And combat resolves
        And Nic plays "Fire Blast" targeting "Tracker Gallen"
        Then Nic has 2 damage
        And Nic has "Tracker Gallen" in the graveyard
        And Tyler has "Mind Control" in the graveyard
    """)


def test_an_attacker_that_changes_sides_leaves_the_combat():
    holds("""
        And Tyler controls "Mind Control"
        And Nic controls "Grunt"
        And "Mind Control" is attached to "Grunt"
        And Nic holds "Dispel Magic"
        When Tyler attacks Nic with "Grunt"
        And Nic plays "Dispel Magic" targeting "Mind Control"
        Then "Grunt" is not attacking
        When combat resolves
        Then Nic has 0 damage
        And Nic controls "Grunt"
    """)


def test_taking_an_ally_is_not_its_entering_play():
    holds("""
        And Tyler holds "Mind Control"
        And Nic controls "Watcher Mal'wi" and "Squire"
        When Tyler plays "Mind Control" targeting "Squire"
        Then Tyler controls "Squire"
    """)


def test_a_moved_mind_control_takes_the_new_ally():
    holds("""
        And Tyler controls "Inventor's Focal Sword"
        And Tyler holds "Mind Control"
        And Nic controls "Squire" and "Grunt"
        When Tyler plays "Mind Control" targeting "Squire"
        And Tyler activates "Inventor's Focal Sword" targeting "Mind Control"
        Then Tyler controls "Grunt" and no "Squire"
    """)


@pytest.mark.parametrize(("resources", "zone"), [(5, "the graveyard"), (6, "play")])
def test_resurrection_counts_exhausted_resources_too(resources, zone):
    holds(f"""
        And "Giant" is an ally with 6 health and 6 cost
        And Tyler has {resources} resources
        And Tyler has "Giant" in the graveyard
        And Tyler holds "Resurrection"
        When Tyler plays "Resurrection" targeting "Giant"
        Then "Giant" is in {zone}
    """)


def test_a_resurrected_ally_enters_play_anew():
    holds("""
        And Tyler has "Leeroy Jenkins" in the graveyard
        And Tyler controls "Grunt"
        And Tyler holds "Resurrection"
        And Nic controls "Watcher Mal'wi"
        When Tyler plays "Resurrection" targeting "Leeroy Jenkins"
        Then "Leeroy Jenkins" is in the graveyard
        And "Grunt" is exhausted
    """)


def test_cleave_goes_on_with_one_target_left():
    holds("""
        And Tyler holds "Cleave"
        And Nic controls "Grunt" and "Squire"
        And Nic holds "Fire Blast"
        When Tyler plays "Cleave" targeting "Squire" and "Grunt"
        And in response, Nic plays "Fire Blast" targeting "Squire"
        Then "Grunt" has 1 damage
    """)


def test_backstab_is_interrupted_if_its_target_readies():
    holds("""
        And Tyler holds "Backstab"
        And Nic controls "Galway Streamwhistle"
        And Nic's hero is exhausted
        When Tyler plays "Backstab" targeting Nic
        And in response, Nic activates "Galway Streamwhistle"
        Then Nic has 0 damage
    """)


def test_backstab_reads_the_shankers_bonus():
    holds("""
        And Tyler controls "Barman Shanker"
        And Tyler holds "Backstab"
        And Nic's hero is exhausted
        When Tyler attacks Nic with their hero
        And Tyler strikes with "Barman Shanker"
        And Tyler plays "Backstab" targeting Nic
        And combat resolves
        Then Nic has 11 damage
    """)


def test_both_heroes_strike_and_can_lose_together():
    holds("""
        And Tyler controls "Axe"
        And Nic controls "Axe"
        And Tyler has 27 damage
        And Nic has 3 health
        When Tyler attacks Nic with their hero
        And Nic strikes with "Axe"
        And Tyler strikes with "Axe"
        And combat resolves
        Then Tyler is defeated
        And Nic is defeated
    """)


def test_a_strike_lasts_one_combat():
    holds("""
        And Tyler controls "Ancient Bone Bow"
        When Tyler attacks Nic with their hero
        And Tyler strikes with "Ancient Bone Bow"
        And combat resolves
        Then Tyler's hero has 0 ATK
        And Tyler does not have long-range
    """)


def test_a_protector_that_dies_does_not_expose_the_first_defender():
    holds("""
        And Tyler controls "Grunt"
        And Tyler holds "Frostbolt"
        And Nic controls "Guard"
        And "Guard" has 2 damage
        When Tyler attacks Nic with "Grunt"
        And Nic protects with "Guard"
        And Tyler plays "Frostbolt" targeting "Guard"
        And combat resolves
        Then Nic has 0 damage
    """)


def test_twins_are_told_apart_in_combat():
    holds("""
        And Tyler controls 2 "Grunt"
        And Nic controls 2 "Guard"
        When Tyler attacks "Guard" with "Grunt"
        And Nic protects with "Guard"
        And combat resolves
        And Tyler attacks Nic with "Grunt"
        And combat resolves
        Then Nic has 3 damage
        And Tyler cannot attack Nic with "Grunt"
    """)


def test_winters_grasp_stacks_and_does_not_cover_totems():
    holds("""
        And Tyler controls "Grunt"
        And Tyler has 1 resource
        And Nic controls 2 "Winter's Grasp" and "Pillar"
        Then Tyler cannot attack Nic with "Grunt"
        When Tyler attacks "Pillar" with "Grunt"
        Then Tyler has 1 resource
    """)


def test_a_freeze_and_a_delayed_trigger_end_with_the_turn():
    holds("""
        And Tyler holds "Frost Shock", "Shadow Bolt" and "Fire Blast"
        And Nic controls "Grunt" and "Guard"
        When Tyler plays "Frost Shock" targeting "Guard"
        And Tyler plays "Shadow Bolt" targeting "Grunt"
        And the turn ends
        And Tyler plays "Fire Blast" targeting "Grunt"
        Then Nic has 1 card in hand
        And Nic can attack Tyler with "Guard"
    """)


def test_a_face_down_resource_is_blank():
    holds("""
        And Tyler holds "World in Flames" and "Fire Blast"
        And Nic holds "Dispel Magic"
        When Tyler places "World in Flames" as a resource
        And Tyler plays "Fire Blast" targeting Nic
        Then Nic has 2 damage
        And Nic cannot play "Dispel Magic"
    """)


def test_a_second_melee_weapon_destroys_one_of_the_two():
    holds("""
        And Tyler controls "Barman Shanker" and "Ancient Bone Bow"
        And Tyler holds "Headmaster's Charge"
        When Tyler plays "Headmaster's Charge"
        And Tyler chooses "Barman Shanker"
        Then Tyler controls "Headmaster's Charge", "Ancient Bone Bow" and no "Barman Shanker"
    """)


@pytest.mark.parametrize(
    ("first", "second"), [("unique", "unique"), ("two-handed", "off-hand"), ("off-hand", "two-handed")]
)
def test_other_clashes_of_uniqueness(first, second):
    other = "Relic" if first == second else "Charm"
    library = with_cards("wow", f"name: Relic\ntypes: [item, {first}]", f"name: {other}\ntypes: [item, {second}]")
    holds(
        f'And Tyler controls "Relic"\nAnd Tyler holds "{other}"\nWhen Tyler plays "{other}"\nThen Tyler has 1 card in the graveyard',
        library,
    )


def test_a_trigger_checks_its_condition_again():
    sentinel = """
        name: Sentinel
        types: [ally]
        atk: 1
        health: 1
        abilities:
          - when: attack
            if: {exists: {type: totem}}
            do: [{draw: 1}]
    """
    steps = """
        And Tyler controls "Sentinel" and "Pillar"
        And Nic holds "Dispel Magic"
        When Tyler attacks Nic with "Sentinel"
        And in response to "Sentinel", Tyler passes
        And in response, Nic passes
        And in response, Nic plays "Dispel Magic" targeting "Pillar"
        Then "Sentinel" triggered 1 time
        And Tyler has 0 cards in hand
    """
    holds(steps, with_cards("wow", sentinel))


@pytest.mark.parametrize("event", ["protect", "defend"])
def test_a_protectors_trigger_comes_in_the_defender_window(event):
    sentinel = (
        f"name: Sentinel\ntypes: [ally]\nhealth: 1\nkeywords: protector\nabilities: [{{when: {event}, do: [draw]}}]"
    )
    steps = """
        And Nic controls "Sentinel"
        When Tyler attacks Nic with their hero
        And Nic protects with "Sentinel"
        Then before "Sentinel" resolves, it is the defender window
        And Nic has 1 card in hand
    """
    holds(steps, with_cards("wow", sentinel))


def test_three_players_play_on_without_the_loser():
    assert_holds("""
        Given a game of WoW TCG between Tyler, Nic and Ana
        And Tyler holds "Frost Nova"
        And Nic has 29 damage
        And Nic controls "Rain of Fire"
        When Tyler plays "Frost Nova"
        And the turn ends
        Then Nic is defeated
        And "Rain of Fire" is removed from the game
        And Ana has 1 damage
        And Ana can attack Tyler with their hero
        And Ana cannot attack Nic with their hero
    """)


@pytest.mark.parametrize(("traits", "damage"), [("3 ATK", 4), ("3 ATK and the type ranged", 1)])
@pytest.mark.parametrize("card", ["Cleave", "Mortal Strike", "Sinister Strike"])
def test_a_stand_in_weapon_is_melee_unless_it_has_tags_of_its_own(card, traits, damage):
    holds(f"""
        And "Heirloom" is a weapon with {traits}
        And Tyler controls "Heirloom"
        And Tyler holds "{card}"
        And Nic controls "Guard"
        When Tyler plays "{card}" targeting "Guard"
        Then "Guard" has {damage} damage
    """)
