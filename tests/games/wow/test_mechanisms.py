"""The mechanisms that the games share, each through a real card."""

import pytest

from tests.games.wow.support import told
from tests.support import with_cards

SHIELD = '"Buckler" is an armor with 1 DEF and the type shield; Tyler controls "Buckler"; Tyler holds "Shield Bash"'
CASES = {
    "a mode takes only its own target": 'Tyler holds "Natural Selection"; Nic has 5 damage | Tyler plays "Natural Selection" targeting Nic; Tyler chooses mode 2 | Nic has 2 damage',
    "a permission reaches only what it names": 'Nic controls "Old Bones" and "Squire"; Tyler controls "Grunt" | Tyler attacks "Squire" with their hero | Nic cannot protect with "Old Bones" | combat resolves; Tyler attacks Nic with "Grunt" | Nic can protect with "Old Bones"',
    "a restriction stops a draw": 'Tyler holds "Brain Freeze" and "Arcane Shot" | Tyler plays "Brain Freeze"; Tyler plays "Arcane Shot" targeting Nic | Tyler has 0 cards in hand | the turn ends | Nic has 1 card in hand',
    "reductions keep to their floor": 'Tyler controls 2 "Elemental Focus"; Tyler holds "Frost Shock" and "Chain Lightning"; Tyler has 4 resources | Tyler plays "Frost Shock" targeting Nic | Tyler has 3 resources; Tyler can play "Chain Lightning"',
    "counters add up": 'Tyler holds "Curse of Agony" | Tyler plays "Curse of Agony" targeting Nic; the turn ends; the turn ends; the turn ends; the turn ends | "Curse of Agony" has 2 agony counters; Nic has 3 damage',
    "an alternative cost replaces the resources": f'{SHIELD}; Tyler has 3 resources | Tyler plays "Shield Bash" for its alternative cost targeting Nic | Tyler has 3 resources; "Buckler" is exhausted',
    "an alternative cost must be payable": f'{SHIELD}; Tyler has 0 resources; "Buckler" is exhausted |  | Tyler cannot play "Shield Bash"',
    "an interrupted card does nothing": f'{SHIELD}; Nic holds "Fire Blast" | Nic plays "Fire Blast" targeting Tyler; in response, Tyler plays "Shield Bash" for its alternative cost targeting Nic; Tyler uses "Shield Bash" | Tyler has 0 damage; "Fire Blast" is in the graveyard; "Fire Blast" was interrupted 1 time',
    "a named card is discarded": 'Tyler holds "Pick Pocket"; Nic holds 2 "Grunt" and "Squire" | Tyler plays "Pick Pocket" targeting Nic; Tyler names "Grunt" | Nic holds no "Grunt" and "Squire"',
    "a copy lasts the turn": 'Tyler controls "Masquerade Gown", "Squire" and "Grunt" | Tyler activates "Masquerade Gown" targeting "Squire" and "Grunt" | "Squire" has 3 ATK | the turn ends | "Squire" has 1 ATK',
    "a player picks the resource that pays": 'Tyler controls "Blueleaf Tubers"; Tyler has 3 resources; Tyler holds 2 "Fire Blast" | Tyler plays "Fire Blast" targeting Nic | "Blueleaf Tubers" is ready | Tyler plays "Fire Blast" targeting Nic; Tyler pays with "Blueleaf Tubers" | "Blueleaf Tubers" is exhausted; Tyler has 1 resource',
    "a flipped hero keeps a given power": 'Tyler is playing as "Graccus"; Tyler controls "Ancient Bone Bow"; Tyler\'s hero is face down; Nic controls "Grunt" | Tyler attacks "Grunt" with their hero; Tyler strikes with "Ancient Bone Bow"; combat resolves | Tyler has 0 damage',
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_mechanism(name):
    told(CASES[name])


@pytest.mark.parametrize(("health", "drawn"), [(1, "1 card"), (3, "0 cards")])
def test_damage_is_fatal_by_the_health_that_it_leaves_the_ally_with(health, drawn):
    cards = with_cards(
        "wow",
        f"name: Brawler\ntypes: ally\natk: 0\nhealth: {health}\n"
        "abilities: [{static: {add: {health: 2}}, if: {exists: {is: this, at_least: {damage: 1}}}}]",
        "name: Reaper\ntypes: ally\natk: 3\nhealth: 1\n"
        "abilities: [{when: {event: damage, source: this, tag: fatal}, do: [draw: 1]}]",
    )
    fight = 'Tyler controls "Reaper"; Nic controls "Brawler" | Tyler attacks "Brawler" with "Reaper"; combat resolves'
    told(f"{fight} | Tyler has {drawn} in hand", cards)
