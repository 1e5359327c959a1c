"""Short ways to write this game's scenarios."""

from textwrap import dedent

from engine import Verdict
from tests.support import LIBRARY, assert_holds, run, story

DUEL = "Given a game of Hero Realms between Tyler and Nic"
SOLO = "Given a game of Hero Realms with Tyler against the Master"
PAIR = "Given a game of Hero Realms with Tyler and Nic against the Master"
PARTY = "Given a game of Hero Realms with Tyler, Nic, Sam and Ada against the Master"

_STAND_INS = """
And "Sentry" is a guard with 3 defense
And "Mystic" is a champion with 4 defense
And "Cultist" is a minion with 3 defense
And "Warden" is a minion with 5 defense and guard
And "Trinket" is an item
"""


def scenario(opening, steps):
    return opening + _STAND_INS + dedent(steps).strip()


def holds(opening, steps, library=LIBRARY):
    return assert_holds(scenario(opening, steps), library)


def error_of(opening, steps, library=LIBRARY):
    result = run(scenario(opening, steps), library)
    assert result.verdict is Verdict.ERROR, story(result)
    return result.message
