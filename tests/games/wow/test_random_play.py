"""Random legal play with every written card keeps the table sound, and is the same when run again."""

from functools import cache

import pytest

from engine.games.wow import RULESET
from tests.games.wow.random_games import RandomPlayers, definition_of
from tests.support import LIBRARY, assert_share

CARDS = [definition_of(record) for record in LIBRARY.records("wow").values()]
# In every hand, so that the rarer rules come up whatever the seed.
STAPLES = [card for card in CARDS if card.name in ("Mind Control", "Fireball")]
SEEDS = range(20)


def dealt(seed):
    return RandomPlayers(seed, 3 if seed % 5 == 4 else 2).deal(CARDS, STAPLES)


@cache
def trace_of(seed):
    return dealt(seed).play()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_lost_or_duplicated_and_a_rerun_is_the_same(seed):
    trace = trace_of(seed)
    players = dealt(seed)
    assert players.play() == trace
    assert_share(players.actions_taken, players.offers, at_least=0.08)
    for _, _, rule in trace:
        RULESET.cite(rule, "2006")


def test_random_play_reaches_the_corners_of_the_rules():
    cited = {rule for seed in SEEDS for _, _, rule in trace_of(seed)}
    corners = {"protecting", "strike-bonus", "illegal-targets", "counter", "lost-host", "control", "defeat"}
    assert corners - cited == set()
