"""One opening for the tests."""

from textwrap import dedent

from engine import Verdict
from tests.support import LIBRARY, assert_holds, run, story

OPENING = """\
Given a game of Flesh and Blood between Ann and Bob
And "Jab" is an attack with 3 power and 2 defense
And "Flurry" is an attack with 3 power and go again
And "Guard" is a block with 3 defense
And "Plate" is an equipment with 1 defense
And "Icicle" is an action with the type ice
And "Longbow" is a bow
And "Sword" is a weapon with 3 power
"""


def holds(steps, library=LIBRARY):
    return assert_holds(OPENING + dedent(steps).strip(), library)


def outcome(steps, library=LIBRARY):
    return run(OPENING + dedent(steps).strip(), library)


def refused(steps, rule, library=LIBRARY):
    result = outcome(steps, library)
    assert result.verdict is Verdict.ERROR and f"(rule {rule})" in result.message, story(result)
