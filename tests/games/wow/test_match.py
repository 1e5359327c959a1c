"""Hearthing (800.1), and going on to the next game of a match."""

import pytest

from engine import Verdict, replay
from tests.games.wow.support import error_of, steps_of, told
from tests.play.test_table import table, tap
from tests.support import LIBRARY, assert_holds, story

STONE = 'Tyler controls "Hearthstone"'
HEARTHS = 'Tyler activates "Hearthstone"'
NIC_FIRST, TYLER_FIRST = (f"the next game starts with {name} going first" for name in ("Nic", "Tyler"))
CASES = {
    "its player loses": f'{STONE}; Tyler has 7 resources | {HEARTHS} | Tyler is defeated; Nic is not defeated; Tyler has 1 resource; "Hearthstone" is exhausted',
    "it costs 6": f'{STONE}; Tyler has 5 resources |  | Tyler cannot activate "Hearthstone"',
    "it must be ready": f'{STONE}; "Hearthstone" is exhausted |  | Tyler cannot activate "Hearthstone"',
    "it adds no link, and those on the chain are interrupted": f'{STONE}; Nic holds 2 "Fire Blast" | Nic plays "Fire Blast" targeting Tyler; in response, {HEARTHS} | the chain is empty; Tyler has 0 damage; Nic has "Fire Blast" in the graveyard; "Hearthstone" resolved 0 times',
    "each player keeps what they choose": f'{STONE}; Tyler controls "Axe" and "Grunt"; Nic controls "Helm" | {HEARTHS}; Tyler chooses "Axe"; Nic chooses "Helm"; the next game starts | Tyler has 1 card in play; Tyler controls "Axe"; Nic controls "Helm"; "Hearthstone" is in the deck; "Grunt" is in the deck; Tyler is not defeated',
    "nothing need be kept": f'{STONE} | {HEARTHS}; Tyler chooses nothing; the next game starts | Tyler has 0 cards in play',
    "only equipment can be kept": f'{STONE}; Tyler controls "Grunt" and "Blueleaf Tubers" | {HEARTHS} | Tyler cannot choose "Grunt" and "Blueleaf Tubers"',
    "stolen equipment is kept by nobody": f'{STONE}; Tyler controls "Retainer Cara"; Nic controls "Helm" | Tyler attacks "Helm" with "Retainer Cara"; combat resolves; {HEARTHS}; the next game starts | Nic has "Helm" in the deck',
    "counters stay": f'{STONE}; Tyler controls "Core Hound Tooth"; "Core Hound Tooth" has 2 +1 ATK counters | {HEARTHS}; Tyler chooses "Core Hound Tooth"; {NIC_FIRST} | "Core Hound Tooth" has 2 +1 ATK counters',
    "a kept card works from the first turn": f'{STONE}; Tyler controls "Girdle of the Endless Pit"; Tyler has 9 damage | {HEARTHS}; Tyler chooses "Girdle of the Endless Pit"; {TYLER_FIRST} | Tyler has 1 damage',
    "a kept card does not enter play again": f'{STONE}; Tyler controls "Edge of Oblivion" | {HEARTHS}; Tyler chooses "Edge of Oblivion"; {NIC_FIRST} | "Edge of Oblivion" has 0 +1 ATK counters; "Edge of Oblivion" entered play 0 times',
    "it can be kept and used again": f'{STONE} | {HEARTHS}; Tyler chooses "Hearthstone"; {TYLER_FIRST} | "Hearthstone" is ready | {HEARTHS}; Tyler chooses nothing; {NIC_FIRST} | "Hearthstone" is in the deck; it is turn 1',
    "uniqueness is repaired": f'{STONE}; "Club" is a weapon; Tyler controls "Dual Wield", "Axe" and "Club" | {HEARTHS}; Tyler chooses "Axe" and "Club" | Tyler controls "Axe" and "Club" | the next game starts; Tyler chooses "Club" | "Club" is in the graveyard; Tyler controls "Axe"; "Dual Wield" is in the deck',
    "heroes and resources start afresh": f'{STONE}; Tyler is playing as "Graccus"; Tyler\'s hero is face down; Tyler has 9 damage; Tyler has 6 resources; Nic has 25 health | {HEARTHS}; the next game starts | Tyler\'s hero is face up; Tyler has 0 damage; Tyler has 0 resources; Nic has 25 health',
    "only the first turn has no draw": f"{STONE} | {HEARTHS}; {NIC_FIRST} | it is turn 1; it is Nic's turn; Nic has 7 cards in hand | the turn ends | it is turn 2; Tyler has 8 cards in hand",
    "cards see who went first": f'{STONE}; "Big Axe" is a weapon with 5 ATK; Nic controls "Big Axe"; Tyler controls "Apostle of Argus" | {HEARTHS}; Tyler chooses "Apostle of Argus"; {NIC_FIRST}; Nic attacks Tyler with their hero; Nic strikes with "Big Axe"; Nic chooses "Big Axe"; the turn ends; Tyler activates "Apostle of Argus" targeting Tyler | Tyler has 1 damage',
    "a combat and its effects end": f'{STONE}; Tyler controls "Axe" | Tyler attacks Nic with their hero; Tyler strikes with "Axe"; {HEARTHS}; Tyler chooses "Axe"; {TYLER_FIRST} | it is the action phase; Tyler\'s hero has 0 ATK; Nic has 0 damage',
    "after any other ending nothing is kept": 'Tyler controls "Axe"; Tyler holds "Fire Blast"; Nic has 29 damage | Tyler plays "Fire Blast" targeting Nic | Nic is defeated | the next game starts | Nic has 0 damage; "Axe" is in the deck; "Fire Blast" is in the deck',
    "in the final game it only ends the game": f"{STONE}; it is the final game of the match | {HEARTHS} | Tyler is defeated",
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_rule(name):
    told(CASES[name])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"{STONE} | the next game starts | it is turn 1", "not over yet"),
        (f"{STONE}; it is the final game of the match | {HEARTHS}; {NIC_FIRST} | it is turn 1", "final game"),
        (f'{STONE}; it is the final game of the match | {HEARTHS}; Tyler chooses "Hearthstone" | Tyler is defeated', "left over"),
        (f'{STONE}; Nic holds "Fire Blast" | {HEARTHS}; in response, Nic plays "Fire Blast" targeting Tyler | Tyler has 2 damage', "game is over"),
    ],
)  # fmt: skip
def test_what_cannot_be_done(line, message):
    assert message in error_of(steps_of(line))


def test_hearthing_ends_the_game_for_all_players_and_one_who_had_lost_keeps_nothing():
    assert_holds(
        """
        Given a game of WoW TCG between Tyler, Nic, Ana and Bo
        And "Helm" is an armor with 0 DEF
        And Tyler controls "Hearthstone"
        And Tyler holds 2 "Fire Blast"
        And Ana controls "Helm"
        And Bo controls "Helm"
        And Bo has 29 damage
        When Tyler plays "Fire Blast" targeting Bo
        And Tyler activates "Hearthstone"
        And Ana chooses "Helm"
        Then Nic is not defeated
        And Nic cannot attack Ana with their hero
        When the next game starts with Bo going first
        Then Ana controls "Helm"
        And Bo has "Helm" in the deck
        And Bo has 0 damage
        When the turn ends
        Then it is Tyler's turn
        """
    )


def test_the_table_asks_what_to_keep_and_its_example_goes_on_to_the_next_game():
    position = tap(table("wow", STONE), "Activate Hearthstone", "Hearthstone")
    assert position.prompt is None
    assert "Tyler keeps Hearthstone in play for the next game." in position.outcome
    assert "Tyler is defeated" in position.example
    (result,) = replay(f'{position.example}  When the next game starts\n  Then Tyler controls "Hearthstone"\n', LIBRARY)
    assert result.verdict is Verdict.HOLDS, story(result)
