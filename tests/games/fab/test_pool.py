"""The whole card list, as the bundled pool has it."""

import random
import re
from pathlib import Path

import pytest

from engine import Verdict, plain_yaml, replay
from engine.library import Overlay
from engine.text.saying import say_back, unworded
from rulings.files.game_file import GameFolder
from tests.games.fab.firing import recording, unfired
from tests.games.fab.random_games import PLAYING, RECORDS, RULESET, Player, definition
from tests.support import FIXTURES, LIBRARY, SHARED, assert_share, needs_shared, story

COMPILED, WRITTEN = LIBRARY.pool("fab"), LIBRARY.records("fab")
COMPLETE = {name for name, script in PLAYING.items() if "\nomits:" not in script}
HERE = Path(__file__).parent


def failures(results):
    return [story(each) for each in results if each.verdict is not Verdict.HOLDS]


def test_four_in_five_cards_play_completely_and_most_of_those_are_compiled():
    complete = COMPLETE & COMPILED.keys()
    assert len(COMPILED) == 2382 and len(complete) >= 0.8 * len(COMPILED)
    assert sum(name not in WRITTEN for name in complete) >= 0.85 * len(complete)


def of_type(word):
    return {
        name for name, record in RECORDS.items() if re.search(rf"^types: .*[ \[]{word}[,\]]", record.scripts[""], re.M)
    }


def test_every_token_plays():
    assert len(of_type("token")) >= 38 and of_type("token") <= COMPLETE


def test_every_hero_plays():
    heroes = of_type("hero") | of_type("demi-hero")
    assert len(heroes) > 100 and heroes <= COMPLETE


def test_a_written_script_has_every_colour_of_the_list():
    def colours(record):
        return set(plain_yaml.load(record.scripts[""]).get("variants", ()))

    assert [name for name in WRITTEN.keys() & COMPILED.keys() if colours(COMPILED[name]) - colours(WRITTEN[name])] == []


def test_every_word_has_a_wording_and_every_script_is_said():
    assert unworded(RULESET.vocabulary) == []
    for script in list(PLAYING.values())[::25]:
        assert all(line.rstrip("”").endswith(".") and "<" not in line for line in say_back(script, RULESET))


@needs_shared
def test_the_sample_of_the_pool_holds():
    results = replay((SHARED / "examples/pool/fab.feature").read_text(), LIBRARY)
    assert len(results) == 20 and failures(results) == []


@pytest.mark.parametrize(
    "path",
    [
        *sorted(HERE.glob("blind/*.feature")),
        *(HERE / f"{name}.feature" for name in ("conditions", "firing", "heroes", "pool", "rare", "written")),
    ],
    ids=lambda path: path.stem,
)
def test_scenarios_from_the_printed_text_hold(path):
    results = replay(path.read_text("utf-8"), LIBRARY)
    assert len(results) > 20 and failures(results) == []


def test_the_rulings_hold_with_compiled_scripts_in_place_of_written_ones():
    swapped = [record for name, record in COMPILED.items() if name in WRITTEN and "\nunread:" not in record.scripts[""]]
    examples = [example for ruling in GameFolder(FIXTURES / "fab").rulings() for example in ruling.examples]
    library = Overlay(LIBRARY, "fab", swapped)
    assert len(swapped) > 40 and failures(result for example in examples for result in replay(example, library)) == []


def random_game(seed):
    cards = [definition(RECORDS[name].name) for name in random.Random(seed).sample(sorted(PLAYING), 50)]
    return Player(seed, cards, moves=25).play()


def test_random_games_over_the_pool_keep_the_invariants():
    players = [random_game(seed) for seed in range(6)]
    assert sum(each.made for each in players) > 50 and sum(each.refused for each in players) > 50


def test_the_abilities_of_a_sample_fire_in_games_made_for_them():
    sample = sorted(PLAYING)[::50]
    with recording() as fired:
        assert_share(sum(not unfired(name, fired) for name in sample), len(sample), 0.85)
