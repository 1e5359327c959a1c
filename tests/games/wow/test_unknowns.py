"""What the engine lacks is never a refusal, and what an example leaves open is never settled for it."""

import pytest

from engine import Verdict
from tests.games.wow.support import error_of, scenario, steps_of, told
from tests.support import run, story

LACKS = {
    "a Master Hero": '"Boss" is a hero with the type master hero; Tyler holds "Boss" |  | Tyler cannot play "Boss"',
    "a power that a script may have left out": 'Tyler controls "Shadow Resistance Aura" |  | Tyler cannot activate "Shadow Resistance Aura"',
}  # fmt: skip


@pytest.mark.parametrize("name", LACKS)
def test_cannot_does_not_hold_for_what_is_not_modelled(name):
    assert "not modelled" in error_of(steps_of(LACKS[name]))


def test_cannot_does_not_hold_for_a_card_that_is_unread():
    assert "cannot read" in error_of(steps_of('Tyler holds "Fortune Telling" |  | Tyler cannot play "Fortune Telling"'))


def test_a_card_that_is_set_in_play_may_have_had_any_word_chosen():
    steps = steps_of('Tyler controls "Malicious Mallina" |  | "Malicious Mallina" does not have fire resistance')
    assert run(scenario(steps)).verdict is Verdict.FAILS


# The answer that makes the check hold stands in braces.
CHOICES = {
    "which quest pays": 'Tyler controls "Blueleaf Tubers" and "The Love Potion"; Tyler has 2 resources; Tyler holds "Fire Blast" | Tyler plays "Fire Blast" targeting Nic{; Tyler pays with "Blueleaf Tubers"} | "Blueleaf Tubers" is exhausted',
    "which of two weapons stays": 'Tyler controls "Axe"; Tyler holds "Barman Shanker" | Tyler plays "Barman Shanker"{; Tyler chooses "Axe"} | "Axe" is in the graveyard',
    "what is discarded down to seven": 'Tyler holds 7 "Grunt" and "Squire" | the turn ends{; Tyler chooses "Squire"} | "Squire" is in the graveyard',
    "the value of X": 'Tyler is playing as "Boris Brightbeard"; Tyler has 3 resources; Tyler has 5 damage | Tyler activates "Boris Brightbeard" targeting Tyler{; Tyler chooses 3} | Tyler has 2 damage',
    "a mode": 'Tyler holds "Natural Selection"; Nic has 5 damage | Tyler plays "Natural Selection" targeting Nic{; Tyler chooses mode 1} | Nic has 8 damage',
    "whom a forced attack is on": 'Tyler controls "Grunt"; Nic controls "Guard" and "Lynda Steele" | Nic activates "Lynda Steele" targeting "Grunt"; the turn ends{; Tyler chooses Nic} | Nic has 3 damage',
    "a word": 'Tyler holds "Malicious Mallina" | Tyler plays "Malicious Mallina"{; Tyler chooses "fire"} | "Malicious Mallina" has fire resistance',
    "bids": 'Tyler holds "Barak the Shamed" | Tyler plays "Barak the Shamed"; Tyler chooses 2{; Nic chooses 4} | Nic has 4 damage; Nic controls "Barak the Shamed"',
}  # fmt: skip


@pytest.mark.parametrize("name", CHOICES)
def test_a_choice_is_answered_or_tried_every_way(name):
    before, _, rest = CHOICES[name].partition("{")
    answer, _, after = rest.partition("}")
    told(before + answer + after)
    result = run(scenario(steps_of(before + after)))
    assert result.verdict is Verdict.FAILS and "branch" in result.message, story(result)
