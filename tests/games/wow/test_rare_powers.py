"""Powers that wait for a table that random play seldom comes to."""

import pytest

from tests.games.wow.support import told
from tests.support import assert_holds

CASES = [
    'Tyler controls "Hide of the Wild"; Tyler holds "Heal"; Tyler has 20 damage | Tyler plays "Heal" targeting Tyler | Tyler has 12 damage',
    'Tyler controls "Eclipse"; Nic holds "Flash Heal"; Nic has 2 damage | Nic plays "Flash Heal" targeting Nic | Nic has 4 damage',
    'Tyler controls "Lifebloom"; "Lifebloom" is attached to Tyler; Tyler has 9 damage | Tyler activates "Lifebloom" | Tyler has 5 damage',
    'Tyler holds "Grunt"; Tyler has 5 resources; Nic holds "Mind Freeze" | Tyler plays "Grunt"; in response, Nic plays "Mind Freeze" targeting "Grunt" | Tyler has 0 resources; "Grunt" is in the graveyard',
    'Tyler holds "Grunt"; Nic holds "Crush Soul" | Tyler plays "Grunt"; in response, Nic plays "Crush Soul" targeting "Grunt" | Nic has 3 damage; "Grunt" is removed from the game',
    'Tyler controls "Retainer Jitaen"; Nic controls "Blueleaf Tubers" | Tyler attacks "Blueleaf Tubers" with "Retainer Jitaen"; combat resolves | "Blueleaf Tubers" is face down',
    'Tyler controls "Retainer Cara"; Nic controls "Helm" | Tyler attacks "Helm" with "Retainer Cara"; combat resolves | Tyler controls "Helm"',
    'Tyler controls "Magister Lashan"; Nic controls "Blueleaf Tubers" and "Morlug Soulslaver" | Tyler attacks "Blueleaf Tubers" with "Magister Lashan"; Nic chooses Tyler; combat resolves | "Blueleaf Tubers" is in the graveyard; Tyler has 1 damage',
    'Tyler controls "Firewing Signets"; Tyler holds "Retainer Cara" |  | Tyler cannot complete "Firewing Signets" | Tyler plays "Retainer Cara" | Tyler can complete "Firewing Signets"',
    'Tyler controls "Against the Legion"; Tyler has 2 resources; Nic has 3 resources; Tyler holds "Grunt" |  | Tyler can complete "Against the Legion" | Tyler places "Grunt" as a resource | Tyler cannot complete "Against the Legion"',
    'Tyler holds "The Ring of Blood: The Final Challenge" | Tyler places "The Ring of Blood: The Final Challenge" as a resource | Tyler has 2 damage',
    'Tyler controls "Grunt"; Nic controls "Guard"; Tyler holds "First to Fall" | Tyler attacks Nic with "Grunt"; Nic protects with "Guard"; Tyler plays "First to Fall" targeting "Guard" | "Guard" is in the graveyard',
    'Tyler controls "Grunt"; Nic holds "Topple" | Tyler attacks Nic with "Grunt"; Nic plays "Topple" targeting "Grunt"; combat resolves | Nic has 0 damage',
    'Tyler controls "Seal of Wisdom" and "Axe" | Tyler attacks Nic with their hero; Tyler strikes with "Axe"; combat resolves | Tyler has 1 card in hand',
    'Tyler controls "Hood of the Exodus" and "Burly Berta"; Nic holds "Squire" | Tyler attacks Nic with "Burly Berta"; Tyler uses "Burly Berta"; combat resolves | Nic has 0 cards in hand; Tyler has 1 card in hand',
    'Tyler controls "Iravar" and "Alterac Valley"; "Alterac Valley" has 1 honor counter; Tyler has 0 resources; Nic controls "Grunt" | Tyler activates "Iravar" | "Grunt" has 1 damage; Tyler cannot activate "Iravar"',
    'Tyler has "Hurdan the Everlasting" in the graveyard; Tyler holds "Heal" | Tyler plays "Heal" targeting Tyler; Tyler uses "Hurdan the Everlasting" | "Hurdan the Everlasting" is in play',
    'Tyler controls "Towers of Eastern Plaguelands"; "Towers of Eastern Plaguelands" has 4 capture counters | Tyler activates "Towers of Eastern Plaguelands" | Nic has 4 damage; Tyler has 0 damage',
    'Tyler controls "A Flawless Advance"; Tyler has 3 resources; Tyler holds "Grunt" | Tyler plays "Grunt" | "Grunt" has 4 ATK',
    'Tyler controls "Libram of Radiance"; "Libram of Radiance" is exhausted; Tyler holds "Sun-Emblazoned Chestplate" | Tyler plays "Sun-Emblazoned Chestplate" | "Libram of Radiance" is ready',
    'Tyler holds "Barak the Shamed" | Tyler plays "Barak the Shamed"; Tyler chooses 2; Nic chooses 2; Tyler chooses Nic | Nic has 2 damage; Nic controls "Barak the Shamed"',
    'Tyler holds "Icy Touch" and "Blood Strike"; Tyler controls "Blood Presence"; Tyler has 5 damage; Nic controls "Guard" | Tyler plays "Icy Touch" targeting Nic; the turn ends; Tyler plays "Blood Strike" targeting "Guard" | "Guard" has 3 damage; "Guard" has 4 health; "Guard" has 0 ATK; Tyler has 4 damage | the turn ends | Nic has 2 damage',
    'Tyler holds "Greatsword of the Ebon Blade" | Tyler plays "Greatsword of the Ebon Blade"; Tyler attacks Nic with their hero; Tyler strikes with "Greatsword of the Ebon Blade"; the turn ends | Nic has 5 damage; "Greatsword of the Ebon Blade" is in the graveyard',
    'Tyler holds "Runed Soulblade"; Tyler controls "Grunt"; Nic controls "Guard" | Tyler plays "Runed Soulblade"; Tyler chooses "Guard"; Tyler uses "Runed Soulblade" | "Guard" has 3 damage',
]  # fmt: skip


@pytest.mark.parametrize("story", CASES)
def test_power(story):
    told(story)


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
