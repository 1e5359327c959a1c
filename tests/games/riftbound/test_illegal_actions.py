"""An action that is never legal is an error that names the rule in the way."""

import pytest

from tests.games.riftbound.support import error, on_table
from tests.support import run

SET_UP = """\
And Tyler controls "Scout", "Baited Hook" and "Forgefire Cape"
And Tyler controls "Guard" at "Ridge"
And "Forgefire Cape" is attached to "Guard"
And Nic controls "Irelia, Fervent" and "Giant" at "Tower"
And Tyler holds "Charm", "Hextech Ray", "Icathian Rain", "Kai'Sa, Survivor" and "Block"
And Tyler has "Cleave" in the trash
And Nic holds "Flash"
"""


@pytest.mark.parametrize(
    ("steps", "rule"),
    [
        ('When Tyler moves "Guard" to "Tower"', "144.4.c.1"),
        ('When Tyler moves "Scout" to base', "144.4"),
        ('When Tyler moves "Giant" to base', "144.4"),
        ('When Tyler moves "Scout" to "Guard"', "144.4"),
        ('And "Scout" is exhausted\nWhen Tyler moves "Scout" to "Ridge"', "144.2"),
        ('When Nic moves "Giant" to base', "144.1"),
        ('When Tyler moves "Scout" to "Tower"\nAnd Tyler moves "Guard" to base', "144.1"),
        ('When Tyler moves "Scout" to "Tower"\nAnd Tyler plays "Charm"', "308.1.a"),
        ('When Tyler moves "Scout" to "Tower"\nAnd Tyler activates "Baited Hook"', "308.1.a"),
        ('When Tyler plays "Block" targeting "Scout"\nAnd in response, Tyler plays "Hextech Ray"', "309.1.a"),
        ('When Nic plays "Flash"', "310.1.a"),
        ('When Tyler plays "Cleave"', "419.1.a"),
        ('When Tyler plays "Hextech Ray" targeting "Scout"', "355.5"),
        ('When Tyler plays "Charm" targeting "Giant" and "Tower"', "355.4"),
        ('When Tyler plays "Kai\'Sa, Survivor" to "Tower"', "355.2.a"),
        ('And Tyler has 0 energy\nWhen Tyler plays "Charm"', "357.1"),
        ('And Tyler has 4 energy\nWhen Tyler plays "Kai\'Sa, Survivor" with Accelerate', "357.1"),
        ('When Tyler plays "Charm" with Repeat', "820.1.d"),
        ('And Tyler has 1 power\nWhen Tyler plays "Hextech Ray" targeting "Irelia, Fervent"', "809.1.c"),
        ('When Tyler activates "Forgefire Cape"', "718.2"),
        ('When Tyler activates "Scout"', "377.3"),
        ('When Tyler hides "Block" at "Tower"', "811.1.b"),
        ('When Tyler hides "Charm" at "Ridge"', "811.1.b"),
    ],
)
def test_refusal_names_its_rule(steps, rule):
    assert f"(rule {rule})" in error(f"{SET_UP}{steps}\nThen Tyler has 0 points")


def test_refusal_gives_the_number_of_its_edition():
    steps = f'{SET_UP}When Tyler moves "Guard" to "Tower"\nThen Tyler has 0 points'
    assert "(rule 141.4.c.1)" in error(steps, edition="1.1")


@pytest.mark.parametrize(
    ("keyword", "answers", "rule"),
    [
        ("Tank", 'And Tyler assigns 3 damage to "Guard"', "815.1.b"),
        ("Ganking", 'And Tyler assigns 2 damage to "Guard"', "465.2.c.3"),
        ("Ganking", 'And Tyler assigns 4 damage to "Guard"', "465.2.c.4"),
        ("Ganking", 'And Tyler assigns 6 damage to "Guard"', "465.2.c"),
    ],
)
def test_illegal_assignment_names_its_rule(keyword, answers, rule):
    result = run(
        on_table(f"""
        And "Wall" is a unit with 4 Might and {keyword}
        And Tyler controls "Brute"
        And Nic controls "Guard" and "Wall" at "Ridge"
        When Tyler moves "Brute" to "Ridge"
        {answers}
        And combat resolves
        Then Tyler has 0 points
        """)
    )
    assert "is not legal" in result.message
    assert f"(rule {rule})" in result.message
    assert [entry["rule"]["number"] for entry in result.trace if "cannot assign" in entry["text"]] == [rule]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ('Tyler controls "Scout" at "Guard"', '"Guard" is not a battlefield'),
        ('Tyler controls "Charm"', "is a spell"),
        ('Tyler controls "Tower" at "Ridge"', "not a unit or a gear"),
        ('Tyler has "Charm" hidden at "Ridge"', "does not have Hidden"),
        ('"Ridge" is contested', "move a unit there"),
        ('"Ridge" is buffed', "Only a unit"),
        ('"Brute" has 2 buffs', "cannot have 2 buffs"),
        ('"Brute" is attached to "Ridge"', "Only a gear"),
    ],
)
def test_impossible_table_is_explained(step, message):
    assert message in error(f'And Nic controls "Brute"\nAnd {step}\nThen Tyler has 0 points')
