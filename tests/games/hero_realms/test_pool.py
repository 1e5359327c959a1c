"""The whole card list, as the bundled pool has it."""

import random

import pytest

from engine import Verdict, replay
from engine.library import Overlay
from engine.script.abilities import Instructions
from engine.script.loader import load_card
from engine.text.saying import say_back, unworded
from rulings.files.game_file import GameFolder
from tests.games.hero_realms import random_games
from tests.games.hero_realms.random_games import RULESET
from tests.support import FIXTURES, LIBRARY, SHARED, needs_shared, story

GAME = "hero-realms"
COMPILED, WRITTEN = LIBRARY.pool(GAME), LIBRARY.records(GAME)


def plays(record):
    return "\nunread:" not in record.scripts[""]


def definitions():
    scripts = (record.scripts[""] for record in (COMPILED | WRITTEN).values() if plays(record))
    return {each.title: each for script in scripts for each in load_card(script, RULESET.vocabulary).variants.values()}


def test_nine_in_ten_of_the_cards_whose_text_is_known_play_completely():
    known = [name for name, record in COMPILED.items() if "does not give its text" not in record.scripts[""]]
    best = [(WRITTEN.get(name) or COMPILED[name]) for name in known]
    complete = [record for record in best if plays(record) and "\nomits:" not in record.scripts[""]]
    assert len(known) == 348 and len(complete) >= 0.9 * len(known)


def test_every_word_has_a_wording_and_every_script_is_said():
    assert unworded(RULESET.vocabulary) == []
    for record in list(filter(plays, COMPILED.values()))[::5]:
        assert all(line.endswith((".", ".”")) and "<" not in line for line in say_back(record.scripts[""], RULESET))


@needs_shared
def test_the_sample_of_the_pool_holds():
    results = replay((SHARED / "examples/pool/hero-realms.feature").read_text(), LIBRARY)
    assert len(results) == 9 and [story(each) for each in results if each.verdict is not Verdict.HOLDS] == []


def test_the_rulings_hold_with_compiled_scripts_in_place_of_written_ones():
    swapped = [record for name, record in COMPILED.items() if name in WRITTEN and plays(record)]
    library = Overlay(LIBRARY, GAME, swapped)
    examples = [example for ruling in GameFolder(FIXTURES / GAME).rulings() for example in ruling.examples]
    results = [result for example in examples for result in replay(example, library)]
    assert len(swapped) > 25 and [story(each) for each in results if each.verdict is not Verdict.HOLDS] == []


@pytest.fixture
def performed(monkeypatch):
    seen, perform = set(), Instructions.perform
    monkeypatch.setattr(Instructions, "perform", lambda self, ctx: (seen.add(id(self)), perform(self, ctx))[1])
    return seen


def test_random_games_over_the_pool_fire_every_ability_that_does_something(performed):
    cards = definitions()
    for seed in range(6):
        pool = random.Random(seed).sample(list(cards.values()), 60)
        assert random_games.Player(seed, pool, cards.get, seed % 2).play().made > 5
    never = []
    for card in (each for each in cards.values() if each.is_default_variant):
        wanted = {id(each) for each in card.abilities if isinstance(each, Instructions) and not each.stands_for}
        for seed in range(40):
            if wanted <= performed:
                break
            random_games.Player(seed, [], cards.get, seed % 2, moves=14 + seed, star=card).play()
        never += [card.name] * (not wanted <= performed)
    assert never == []
