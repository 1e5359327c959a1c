"""The keywords, card types and edition of the 2013 rulebook, on made-up cards."""

import pytest

from tests.games.wow.support import error_of, told
from tests.support import with_cards

ONGOING = "types: [ability, ongoing]"
CARDS = {
    "Fur": "types: [ability, ongoing, feral]\nabilities: [{static: {cards: you, keywords: bear form}}]",
    "Claws": "types: [ability, ongoing, feral]\nabilities: [{static: {cards: you, keywords: cat form}}]",
    "Slink": f"{ONGOING}\nabilities: [{{static: {{cards: you, keywords: stealth}}, if: {{exists: {{is: you, keyword: cat form}}}}}}]",
    "Two Hands": f"{ONGOING}\nabilities: [{{static: {{cards: you, keywords: dual wield}}}}]",
    "Ward": f"{ONGOING}\nabilities: [{{static: {{cards: you, keywords: untargetable}}}}, {{cannot: {{event: destroy, subject: you}}}}]",
    "Hush": f"{ONGOING}\nabilities: [{{static: {{cards: {{each: {{type: ally}}}}, silence: true, cannot_regain: true}}}}]",
    "Gift": "types: ability\nabilities: [{play: [{modify: {cards: {target: {type: ally}}, keywords: elusive}}]}]",
    "Tax": "types: ability\nabilities: [{play: [{discards: {who: {target: {is: players}}}}]}]",
    "Ray": "types: ability\nabilities: [{play: [{deal: {amount: 2, kind: unpreventable, to: opponents}}]}]",
    "Fork": "types: ability\nabilities: [{play: [{deal: {amount: 3, split: true, to: {target: {type: ally}, up_to: 3, at_least: 1}}}]}]",
    "Grove": "types: ability\nabilities: [{play: [{token: {card: {name: Sapling, types: ally, atk: 1, health: 1}, amount: 2}}]}]",
    "Again": "types: ability\nabilities: [{play: [{extra_turn: you}]}]",
    "Bleed": "types: ability\nabilities: [{cost: [{put_damage: {cards: you, amount: 2}}], play: [{draw: 1}]}]",
    "Bait": "types: ally\nhealth: 5\nabilities: [{lure: {defender: this}}]",
    "Spy": "types: ally\natk: 0\nhealth: 1\nkeywords: [{sabotage: {type: weapon}}]\nabilities: [{when: {event: sabotage, source: this}, do: [{destroy: it}]}]",
    "Doom": "types: ability\nabilities: [{play: [{destroy: {target: {type: ally}}}]}]",
    "Away": "types: ability\nabilities: [{play: [{put: {cards: {each: {type: ally}}, to: hand}}]}]",
    "Bard": "types: ally\nhealth: 1\nkeywords: [{inspire: {type: ally}}]",
    "Bones": "types: ally\nhealth: 1\nabilities: [{when: graveyard, zone: graveyard, do: [{draw: 1}]}]",
    "Rusty": "types: weapon\natk: 1\nabilities: [{enters: {exhausted: true, counters: {+1 atk: 2}}}]",
    "Oil": "types: item\nabilities: [{costs: strike, cards: {controller: you}, less: {resources: 1}}]",
    "Inn": "types: location\nabilities: [{activate: [{pay: {resources: 1}}, {exhaust: this}], do: [{draw: 1}]}]",
    "Whet": "types: [ability, instant]\nabilities: [{play: [{modify: {cards: {target: {type: weapon}}, add: {atk: 2}}}]}]",
}  # fmt: skip
LIBRARY = with_cards("wow", *(f"name: {name}\n{script}" for name, script in CARDS.items()))


def ally(*traits):
    return f'"Pal" is an ally with 2 ATK, 5 health and {", ".join(traits)}'


ATTACK = "Tyler attacks Nic with their hero"
SPY = 'Tyler controls "Spy"; Nic controls "Axe"; Nic controls "Helm"; Nic controls "Guard"'
FORSAKEN = (
    f'{ally("will of the forsaken")}; Nic controls "Pal"; Tyler holds "Doom"; Tyler holds "Away"; Tyler holds "Fork"'
)
CASES = {
    "sabotage": f'{SPY} |  | Tyler cannot attack "Helm" with "Spy" | Tyler attacks "Axe" with "Spy"; the turn ends | "Axe" is in the graveyard',
    "a protector ends a sabotage": f'{SPY} | Tyler attacks "Axe" with "Spy"; Nic protects with "Guard"; the turn ends | "Axe" is in play; "Spy" is in the graveyard',
    "will of the forsaken": f'{FORSAKEN} | Tyler plays "Doom" targeting "Pal"; Tyler plays "Away" | "Pal" is in play',
    "will of the forsaken yields to fatal damage": f'{FORSAKEN}; "Pal" has 2 damage | Tyler plays "Fork" targeting "Pal" | "Pal" is in the graveyard',
    "irradiated spreads": f'{ally("irradiated")}; Tyler controls "Pal"; Nic controls "Guard" | Tyler attacks "Guard" with "Pal"; the turn ends | "Guard" has irradiated',
    "assault": f'{ally("assault 2")}; Tyler controls "Pal" |  | "Pal" has 4 ATK | the turn ends | "Pal" has 2 ATK',
    "mend": f'{ally("mend 2")}; Nic controls "Pal"; Nic has 3 damage | the turn ends; Nic uses "Pal"; Nic chooses Nic | Nic has 1 damage',
    "berserking, hardiness": f'{ally("berserking", "hardiness")}; Nic controls "Pal"; Tyler holds "Fire Blast" | Tyler plays "Fire Blast" targeting "Pal" | "Pal" has 3 ATK',
    "resistance": f'{ally("fire resistance")}; Nic controls "Pal"; Tyler holds "Fire Blast" | Tyler plays "Fire Blast" targeting "Pal" | "Pal" has 0 damage',
    "stealth": f'{ally("stealth")}; Tyler controls "Pal"; Nic controls "Guard" | Tyler attacks Nic with "Pal" | Nic cannot protect with "Guard"',
    "conspicuous": f'{ally("conspicuous")}; Tyler controls "Pal"; Nic controls "Grunt" | Tyler attacks Nic with "Pal" | Nic can protect with "Grunt"',
    "shadowmeld": f'{ally("shadowmeld")}; Tyler controls "Pal"; Nic holds "Fire Blast" |  | Nic cannot play "Fire Blast" targeting "Pal" | Tyler attacks Nic with "Pal" | Nic can play "Fire Blast" targeting "Pal"',
    "trap": f'{ally("trap", "3 cost", "the type instant")}; Nic holds "Pal"; Nic has 0 resources |  | Nic cannot play "Pal" | {ATTACK}; Nic plays "Pal" | Nic is exhausted',
    "preparation": f'{ally("preparation", "3 cost")}; it is turn 1; Tyler holds 2 "Pal"; Tyler has 0 resources | Tyler plays "Pal"; the turn ends; the turn ends | Tyler cannot play "Pal"',
    "thrown": f'"Dart" is a weapon with 1 ATK and thrown; Tyler controls "Dart" | {ATTACK}; Tyler strikes with "Dart"; the turn ends | "Dart" is in hand',
    "mounts": f'{ally("the type mount")}; Tyler controls "Pal" |  | Tyler cannot attack Nic with "Pal"',
    "a form is lost": 'Tyler controls "Fur"; Tyler holds "Fire Blast" |  | Tyler has protector | Tyler plays "Fire Blast" targeting Nic | "Fur" is in the graveyard',
    "an older power reads a newer form": 'Tyler controls "Slink"; Tyler holds "Claws" | Tyler plays "Claws" | Tyler has stealth',
    "dual wield": f'"Club" is a weapon with 2 ATK; Tyler controls "Two Hands" and "Axe"; Tyler holds "Club" and "Dispel Magic" | Tyler plays "Club"; {ATTACK}; Tyler strikes with "Axe"; Tyler strikes with "Club"; combat resolves | Nic has 5 damage | Tyler plays "Dispel Magic" targeting "Two Hands"; Tyler chooses "Club" | "Club" is in the graveyard',
    "a player is not their hero": 'Nic controls "Ward"; Nic holds "Grunt"; Tyler holds "Tax" and "Fire Blast" | Tyler plays "Tax" targeting Nic | Nic has 0 cards in hand; Tyler cannot play "Fire Blast" targeting Nic',
    "a hero that cannot be destroyed": 'Nic controls "Ward"; Nic has 29 damage; Tyler holds "Ray" and "Dispel Magic" | Tyler plays "Ray" | Nic is not defeated | Tyler plays "Dispel Magic" | Nic is defeated',
    "can't have powers": 'Tyler controls "Hush" and "Grunt"; Tyler holds "Gift" | Tyler plays "Gift" | "Grunt" does not have elusive',
    "no armor for unpreventable damage": 'Nic controls "Helm"; Tyler holds "Ray" | Tyler plays "Ray" | Nic is not offered "Helm"; Nic has 2 damage',
    "a lost target takes its share along": 'Nic controls "Grunt" and "Squire"; Nic holds "Fire Blast"; Tyler holds "Fork" | Tyler plays "Fork" targeting "Grunt" and "Squire"; Tyler splits 1 damage to "Grunt"; in response, Nic plays "Fire Blast" targeting "Squire" | "Grunt" has 1 damage',
    "tokens": 'Tyler holds "Grove" | Tyler plays "Grove" | Tyler controls 2 "Sapling"; Tyler cannot attack Nic with "Sapling"',
    "an extra turn": 'Tyler holds "Again" | Tyler plays "Again"; the turn ends | it is Tyler\'s turn | the turn ends | it is Nic\'s turn',
    "damage put as a cost must fit": 'Tyler holds "Bleed"; Tyler has 29 damage |  | Tyler cannot play "Bleed"',
    "only if able": 'Nic controls "Bait"; Tyler holds "Gift" |  | Tyler cannot attack Nic with their hero | Tyler plays "Gift" | Tyler can attack Nic with their hero',
    "inspire": 'Tyler controls "Bard" and "Grunt"; "Grunt" is exhausted | the turn ends; Tyler uses "Bard" | "Grunt" is ready',
    "death rattle": 'Nic holds "Bones"; Tyler holds "Tax" | Tyler plays "Tax" targeting Nic | Nic has 9 cards in the deck',
    "entering with": 'Tyler holds "Rusty" | Tyler plays "Rusty" | "Rusty" has 3 ATK; "Rusty" is exhausted; "Rusty" was exhausted 0 times',
    "a cheaper strike": f'Tyler controls "Oil" and "Axe"; Tyler has 1 resource | {ATTACK}; Tyler strikes with "Axe" | Tyler has 0 resources',
    "a location cannot pay twice": 'Tyler controls "Inn"; Tyler has 1 resource |  | Tyler cannot activate "Inn"',
    "one location": '"Camp" is a location; Tyler controls "Inn"; Tyler holds "Camp" | Tyler places "Camp" as a resource; Tyler chooses "Camp" | "Inn" is face down',
    "2006: a strike is fixed": f'Tyler controls "Axe"; Tyler holds "Whet" | {ATTACK}; Tyler strikes with "Axe"; Tyler plays "Whet"; combat resolves | Nic has 3 damage',
    "2013: a strike follows the weapon": f'the rules of edition 2013; Tyler controls "Axe"; Tyler holds "Whet" | {ATTACK}; Tyler strikes with "Axe" | it is the attacker window | Tyler plays "Whet"; combat resolves | Nic has 5 damage',
    "2013: it is soon too late to strike": f'the rules of edition 2013; Tyler controls "Axe"; Nic controls "Barman Shanker" | {ATTACK}; play moves on to the attacker window | Tyler cannot strike with "Axe"; Nic can strike with "Barman Shanker"',
    "2013: a Totem is an ally": 'the rules of edition 2013; Tyler controls "Tracker Gallen" and "Pillar" |  | "Tracker Gallen" has 2 ATK',
    "2013: a move needs the whole description": 'the rules of edition 2013; Nic controls "Grunt" and "Voss Treebender"; Tyler controls "Inventor\'s Focal Sword"; Tyler holds "Mind Control" | Tyler plays "Mind Control" targeting "Grunt"; Tyler activates "Inventor\'s Focal Sword" | "Mind Control" is attached to "Grunt"',
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_rule(name):
    told(CASES[name], LIBRARY)


def test_what_the_engine_lacks_is_no_ground_for_cannot():
    king = 'And "King" is an ally with the type master hero\nAnd Tyler holds "King"\nThen Tyler cannot play "King"'
    assert "not modelled" in error_of(king)
    assert "not modelled" in error_of('And "Spy" is an ally with delve\nThen Nic has 0 damage')
