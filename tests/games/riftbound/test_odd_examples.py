"""Seeded nonsense in Riftbound's phrases gets a verdict, never a Python exception."""

import random
import re

import pytest

from engine import Verdict
from engine.examples.grammar import grammar_of
from engine.games.riftbound import RULESET
from engine.names import fold
from tests.games.riftbound.support import TABLE
from tests.support import LIBRARY, assert_share, run

GRAMMAR = grammar_of(RULESET)
NAMES = sorted(each.name for each in LIBRARY.records("riftbound").values())
# A spell in play would end the example before its odd steps.
PERMANENTS = [name for name in NAMES if "types: [spell" not in LIBRARY.card("riftbound", fold(name)).scripts[""]]
SET_UP = """\
And Tyler controls "Scout"
And Nic controls "Guard" at "Ridge"
And Tyler has "{0}" and "{1}" in hand
And Nic has "{2}" in {zone}
And Tyler has "{3}" in {zone}
"""


def odd_example(seed):
    chance = random.Random(seed)
    cards = chance.sample(NAMES, 2) + chance.sample(PERMANENTS, 2)
    quoted = [f'"{name}"' for name in (*cards, "Scout", "Guard", "Ridge", "Tower")]
    words = {
        **{parameter: list(spellings) for parameter, spellings in GRAMMAR.words.items()},
        **dict.fromkeys(("card", "cards"), quoted),
        **dict.fromkeys(("target", "targets"), (*quoted, "Nic", '"Scout" and "Ridge"')),
        "player": ("Tyler", "Tyler", "Nic"),
        "int": ("-1", "0", "1", "3", "8"),
        "counter": ("buff", "charge"),
        "keyword": ("Tank", "Shield 2"),
        "traits": ("Poro",),
        "string": quoted,
    }

    def step(keyword):
        pattern = chance.choice([form.pattern for form in GRAMMAR.forms if form.keyword == keyword])
        return f"{keyword} " + re.sub(
            r"\{(\w+)\}", lambda word: chance.choice(words[word[1]]), pattern.replace("(s)", "s")
        )

    keywords = ["Given"] * chance.randrange(2) + ["When"] * chance.randrange(3) + ["Then"]
    return TABLE + SET_UP.format(*cards, zone=chance.choice(("play", "hand"))) + "\n".join(map(step, keywords))


@pytest.mark.parametrize("edition", RULESET.editions)
def test_odd_examples_get_every_kind_of_verdict(edition):
    verdicts = [run(odd_example(f"{edition} {seed}"), edition=edition).verdict for seed in range(60)]
    assert set(verdicts) == {Verdict.HOLDS, Verdict.FAILS, Verdict.ERROR}
    assert_share(len(verdicts) - verdicts.count(Verdict.ERROR), len(verdicts), at_least=0.12)
