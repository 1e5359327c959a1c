"""The whole card list, as the bundled pool has it."""

import random

import pytest

from engine import Verdict, replay
from engine.games.wow import RULESET
from engine.library import Overlay
from engine.script.abilities import Instructions
from engine.text.saying import say_back, unworded
from rulings.files.game_file import GameFolder
from tests.games.wow.random_games import RandomPlayers, definition_of, loaded
from tests.support import FIXTURES, LIBRARY, SHARED, assert_share, needs_shared, story

GAME = "wow"
COMPILED, WRITTEN = LIBRARY.pool(GAME), LIBRARY.records(GAME)


def plays(record):
    return "\nunread:" not in record.scripts[""]


PLAYING = {name: record for name, record in (COMPILED | WRITTEN).items() if plays(record)}


def test_two_in_three_cards_play_with_nothing_left_out_and_nearly_all_are_compiled():
    complete = [name for name, record in PLAYING.items() if "\nomits:" not in record.scripts[""]]
    assert len(complete) >= len(COMPILED) * 2 / 3
    assert sum(name not in WRITTEN for name in complete) >= 0.9 * len(complete)


def test_every_word_has_a_wording_and_every_script_is_said():
    assert unworded(RULESET.vocabulary) == []
    for record in list(PLAYING.values())[::25]:
        assert all(line.endswith((".", ".”")) and "<" not in line for line in say_back(record.scripts[""], RULESET))


@needs_shared
def test_the_sample_of_the_pool_holds():
    results = replay((SHARED / "examples/pool/wow.feature").read_text(), LIBRARY)
    assert len(results) == 18 and [story(each) for each in results if each.verdict is not Verdict.HOLDS] == []


def test_the_rulings_hold_with_compiled_scripts_in_place_of_written_ones():
    swapped = [record for name, record in COMPILED.items() if name in WRITTEN and plays(record)]
    library = Overlay(LIBRARY, GAME, swapped)
    examples = [example for ruling in GameFolder(FIXTURES / GAME).rulings() for example in ruling.examples]
    results = [result for example in examples for result in replay(example, library)]
    assert len(swapped) > 40 and [story(each) for each in results if each.verdict is not Verdict.HOLDS] == []


@pytest.mark.parametrize("seed", range(6))
def test_random_games_over_the_pool_keep_the_table_sound(seed):
    cards = map(definition_of, random.Random(seed).sample(list(PLAYING.values()), 150))
    players = RandomPlayers(seed, 2 + seed % 2).deal(list(cards))
    players.play()
    assert_share(players.actions_taken, players.offers, at_least=0.08)


@pytest.fixture
def performed(monkeypatch):
    seen, perform = set(), Instructions.perform
    monkeypatch.setattr(Instructions, "perform", lambda self, ctx: (seen.add(id(self)), perform(self, ctx))[1])
    return seen


def fires(script, performed):
    wanted = {id(each) for each in loaded(script).abilities if isinstance(each, Instructions) and not each.stands_for}
    for seed in range(8):
        if not wanted <= performed:
            RandomPlayers(seed, offers=60 + 10 * seed).stage(script).play(until=lambda: wanted <= performed)
    return wanted <= performed


def test_random_play_fires_the_abilities_of_a_spread_of_cards(performed):
    fired = [fires(record.scripts[""], performed) for record in list(PLAYING.values())[::50]]
    assert_share(sum(fired), len(fired), at_least=0.85)
