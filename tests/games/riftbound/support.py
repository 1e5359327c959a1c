"""A table that most tests start from."""

from textwrap import dedent

from engine import Verdict
from tests.support import LIBRARY, assert_holds, run, story

TABLE = """\
Given a game of Riftbound between Tyler and Nic
And "Ridge" is a battlefield
And "Tower" is a battlefield
And "Scout" is a unit with 2 Might
And "Guard" is a unit with 3 Might
And "Brute" is a unit with 5 Might
And "Giant" is a unit with 9 Might
And "Spare" is a spell
"""


def on_table(steps):
    return TABLE + dedent(steps).strip()


def holds(steps, library=LIBRARY, **options):
    return assert_holds(on_table(steps), library, **options)


def error(steps, **options):
    """The message of a scenario that cannot be run."""
    result = run(on_table(steps), **options)
    assert result.verdict is Verdict.ERROR, story(result)
    return result.message
