"""The whole card list, as the bundled pool has it."""

import json
import random
from pathlib import Path

import pytest

from engine import Verdict, replay
from engine.games.wow import RULESET
from engine.library import Overlay
from engine.names import fold
from engine.text.saying import say_back, unworded
from rulings.files.game_file import GameFolder
from tests.games.wow.firing import recording, unfired
from tests.games.wow.random_games import RandomPlayers, definition_of
from tests.support import FIXTURES, LIBRARY, SHARED, assert_share, needs_shared, story

GAME = "wow"
FACTS = FIXTURES / GAME / "pool" / "facts.yaml"
COMPILED, WRITTEN = LIBRARY.pool(GAME), LIBRARY.records(GAME)


def plays(record):
    return "\nunread:" not in record.scripts[""]


PLAYING = {name: record for name, record in (COMPILED | WRITTEN).items() if plays(record)}


COMPLETE = {name for name, record in PLAYING.items() if "\nomits:" not in record.scripts[""]}


def faults(text, library=LIBRARY):
    results = replay(text, library)
    assert results
    return [story(each) for each in results if each.verdict is not Verdict.HOLDS]


def test_three_in_four_cards_play_with_nothing_left_out_and_nearly_all_are_compiled():
    assert len(COMPILED) >= 3183 and len(COMPLETE) >= 0.75 * len(COMPILED)
    assert len(COMPLETE - WRITTEN.keys()) >= 0.95 * len(COMPLETE)


def test_all_of_the_first_set_plays_with_nothing_left_out():
    cards = map(json.loads, (line[2:] for line in FACTS.read_text("utf-8").splitlines() if line.startswith("- ")))
    names = {fold(card["name"]) for card in cards if card["printed"][0]["set"] == "Heroes of Azeroth"}
    assert len(names) == 361 and names <= COMPLETE


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("blind/*.feature")), ids=lambda path: path.stem)
def test_scenarios_from_the_printed_text_hold(path):
    assert faults(path.read_text("utf-8")) == []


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
    assert len(swapped) > 40 and [fault for example in examples for fault in faults(example, library)] == []


@pytest.mark.parametrize("seed", range(6))
def test_random_games_over_the_pool_keep_the_table_sound(seed):
    cards = map(definition_of, random.Random(seed).sample(list(PLAYING.values()), 150))
    players = RandomPlayers(seed, 2 + seed % 2).deal(list(cards))
    players.play()
    assert_share(players.actions_taken, players.offers, at_least=0.08)


def test_random_play_fires_the_abilities_of_a_spread_of_cards():
    with recording() as fired:
        left = [unfired(record.scripts[""], fired) for record in list(PLAYING.values())[::50]]
    assert_share(left.count(set()), len(left), at_least=0.85)
