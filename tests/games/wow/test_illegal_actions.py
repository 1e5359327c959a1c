"""An action that is never legal is an error that names the rule in its way."""

import pytest

from tests.games.wow.support import error_of

CASES = [
    ('Nic holds "Vanquish"; Tyler controls "Grunt"', 'Nic plays "Vanquish"', "rule 409.1"),
    ('Tyler holds "The Love Potion"', 'Tyler plays "The Love Potion"', "rule 306.1"),
    ('Tyler holds "Frostbolt"; Tyler has 2 resources', 'Tyler plays "Frostbolt" targeting Nic', "rule 412.2"),
    ('Tyler holds "Vanquish"', 'Tyler plays "Vanquish" targeting Nic', "rule 706.1"),
    ('Tyler holds "Mind Control"; Tyler has 4 resources; Nic controls "Grunt"', 'Tyler plays "Mind Control" targeting "Grunt"', "needs 5"),
    ('Tyler holds 2 "Squire"', 'Tyler places "Squire" as a resource; Tyler places "Squire" as a resource', "rule 412.1)"),
    ('Nic holds "Squire"', 'Nic places "Squire" as a resource', "rule 412.1a"),
    ('Tyler holds "Blueleaf Tubers"', 'Tyler places "Blueleaf Tubers" face down as a resource; Tyler completes "Blueleaf Tubers"', "rule 412.1b"),
    ('Tyler holds "Blueleaf Tubers"', 'Tyler completes "Blueleaf Tubers"', "rule 700.2"),
    ('Tyler controls "Elder Moorf"', 'Tyler completes "Elder Moorf"', "not a quest"),
    ('Tyler controls "The Love Potion", "Grunt" and "Pillar"', 'Tyler completes "The Love Potion"', "rule 403.1"),
    ('Tyler controls "Elder Moorf"', 'Nic activates "Elder Moorf"', "rule 701.2"),
    ('Tyler controls "Galway Streamwhistle"; "Galway Streamwhistle" is exhausted', 'Tyler activates "Galway Streamwhistle"', "rule 701.3"),
    ('Tyler is playing as "Ta\'zo"; Tyler\'s hero is face down', 'Tyler activates "Ta\'zo" targeting Nic', "rule 301.2"),
    ('Tyler holds "Grunt"', 'Tyler plays "Grunt"; Tyler attacks Nic with "Grunt"', "rule 302.2"),
    ('Tyler controls "Pillar"', 'Tyler attacks Nic with "Pillar"', "rule 305.3a"),
    ('Tyler controls "Axe"', 'Tyler attacks Nic with "Axe"', "rule 601.2a"),
    ('Nic controls "Helm"', 'Tyler attacks "Helm" with their hero', "rule 601.2b"),
    ('Nic controls "Grunt"', 'Nic attacks Tyler with "Grunt"', "rule 601.1"),
    ('Tyler controls "Grunt"; Nic controls "Squire"; Nic holds "Mocking Blow"', 'Nic plays "Mocking Blow" targeting "Grunt"; Tyler attacks "Squire" with "Grunt"', "Mocking Blow stops"),
    ('Nic controls "Grunt"', 'Tyler attacks Nic with their hero; Nic protects with "Grunt"', "does not have protector"),
    ('Nic controls "Guard"', 'Tyler attacks "Guard" with their hero; Nic protects with "Guard"', "rule 602.2b"),
    ('Tyler controls "Guard"', 'Tyler attacks Nic with their hero; Tyler protects with "Guard"', "rule 602.2"),
    ('Nic controls "Axe" and "Grunt"', 'Tyler attacks "Grunt" with their hero; Nic strikes with "Axe"', "not in combat"),
    ('Tyler controls "Axe"; Tyler has 1 resource', 'Tyler attacks Nic with their hero; Tyler strikes with "Axe"', "rule 412.2"),
    ('Tyler controls "Axe" and "Barman Shanker"', 'Tyler attacks Nic with their hero; Tyler strikes with "Axe"; Tyler strikes with "Barman Shanker"', "rule 303.2c"),
    ('Tyler controls "Axe"', "play moves on to the defender window", "No combat is under way"),
    ('Tyler holds "Polymorph"; "Polymorph" is attached to Nic', "the turn ends", "Only an ability in play"),
]  # fmt: skip


@pytest.mark.parametrize(("table", "actions", "reason"), CASES)
def test_refusal_gives_its_reason(table, actions, reason):
    steps = [f"And {step}" for step in table.split("; ")] + [f"When {step}" for step in actions.split("; ")]
    assert reason in error_of("\n".join([*steps, "Then Nic is not defeated"]))
