"""The whole card list, as the bundled pool has it."""

import random
from pathlib import Path

import pytest

from engine import Verdict, replay
from engine.library import Overlay
from engine.script.abilities import Instructions
from engine.text.saying import say_back, unworded
from rulings.files.game_file import GameFolder
from tests.games.fab.random_games import PLAYING, RECORDS, RULESET, Player, definition
from tests.support import FIXTURES, LIBRARY, SHARED, assert_share, needs_shared, story

COMPILED, WRITTEN = LIBRARY.pool("fab"), LIBRARY.records("fab")


def failures(results):
    return [story(each) for each in results if each.verdict is not Verdict.HOLDS]


def test_four_in_five_cards_play_completely_and_most_of_those_are_compiled():
    complete = [name for name in COMPILED if name in PLAYING and "\nomits:" not in PLAYING[name]]
    assert len(COMPILED) == 2382 and len(complete) >= 0.8 * len(COMPILED)
    assert sum(name not in WRITTEN for name in complete) >= 0.85 * len(complete)


def test_every_token_plays():
    tokens = [name for name, record in RECORDS.items() if ", token" in record.scripts[""].partition("abilities")[0]]
    assert len(tokens) >= 38 and [name for name in tokens if name not in PLAYING] == []


def test_every_word_has_a_wording_and_every_script_is_said():
    assert unworded(RULESET.vocabulary) == []
    for script in list(PLAYING.values())[::25]:
        assert all(line.endswith((".", ".”")) and "<" not in line for line in say_back(script, RULESET))


@needs_shared
def test_the_sample_of_the_pool_holds():
    results = replay((SHARED / "examples/pool/fab.feature").read_text(), LIBRARY)
    assert len(results) == 20 and failures(results) == []


@pytest.mark.parametrize("name", ["pool.feature", "written.feature"])
def test_cards_that_lean_on_fine_points_hold(name):
    assert failures(replay(Path(__file__).with_name(name).read_text(), LIBRARY)) == []


def test_the_rulings_hold_with_compiled_scripts_in_place_of_written_ones():
    swapped = [record for name, record in COMPILED.items() if name in WRITTEN and "\nunread:" not in record.scripts[""]]
    examples = [example for ruling in GameFolder(FIXTURES / "fab").rulings() for example in ruling.examples]
    library = Overlay(LIBRARY, "fab", swapped)
    assert len(swapped) > 40 and failures(result for example in examples for result in replay(example, library)) == []


@pytest.mark.parametrize("seed", range(4))
def test_random_games_over_the_pool_keep_the_invariants(seed):
    cards = [definition(RECORDS[name].name) for name in random.Random(seed).sample(sorted(PLAYING), 50)]
    player = Player(seed, cards, moves=25).play()
    assert player.made > 5 and player.refused > 5


def never_fired(name, performed, games=12):
    """The abilities of a card that resolve in none of some games made for it."""
    card = definition(RECORDS[name].name)
    wanted = {id(each) for each in card.abilities if isinstance(each, Instructions) and not each.stands_for}
    for seed in range(games):
        if wanted <= performed:
            break
        Player(seed, star=card, moves=6 + seed).play()
    return wanted - performed


def test_the_abilities_of_a_sample_fire_in_games_made_for_them(monkeypatch):
    performed, perform = set(), Instructions.perform
    monkeypatch.setattr(Instructions, "perform", lambda self, ctx: (performed.add(id(self)), perform(self, ctx))[1])
    sample = sorted(PLAYING)[::50]
    assert_share(sum(not never_fired(name, performed) for name in sample), len(sample), 0.85)
