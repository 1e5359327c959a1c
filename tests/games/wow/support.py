"""Scenarios between Tyler and Nic, with a few stand-ins always to hand."""

from itertools import chain, cycle
from pathlib import Path
from textwrap import dedent

from engine import Verdict
from tests.support import LIBRARY, assert_holds, run, story

OPENING = """\
Given a game of WoW TCG between Tyler and Nic
And "Grunt" is an ally with 3 ATK, 4 health and 3 cost
And "Squire" is an ally with 1 ATK and 1 health
And "Guard" is an ally with 1 ATK, 5 health and protector
And "Pillar" is a totem with 6 health
And "Helm" is an armor with 2 DEF
And "Axe" is a weapon with 3 ATK and 2 cost
"""


def scenario(steps):
    return OPENING + dedent(steps).strip()


def holds(steps, library=LIBRARY):
    return assert_holds(scenario(steps), library)


def steps_of(story_line):
    """A scenario on one line: `set-up; set-up | action; action | check; check`, and more actions and checks."""
    keywords = chain(["And"], cycle(["When", "Then"]))
    groups = zip(keywords, story_line.split(" | "), strict=False)
    return "\n".join(f"{word} {step}" for word, steps in groups for step in steps.split("; ") if step)


def told(story_line, library=LIBRARY):
    return holds(steps_of(story_line), library)


def rare_powers():
    return Path(__file__).with_name("rare_powers.txt").read_text("utf-8").splitlines()[1:]


def error_of(steps):
    result = run(scenario(steps))
    assert result.verdict is Verdict.ERROR, story(result)
    return result.message
