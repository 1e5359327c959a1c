"""The whole card list, as the bundled pool has it."""

from pathlib import Path

import pytest

from engine import Verdict, plain_yaml, replay
from engine.games.riftbound import RULESET
from engine.library import Overlay
from engine.names import fold
from rulings.files.card_lists import read_printings
from rulings.files.game_file import GameFolder
from rulings.importers.card_compiler import CardCompiler
from tests.games.riftbound.random_games import GAME, SCRIPTS
from tests.support import FIXTURES, LIBRARY, SHARED, assert_holds, assert_share, needs_shared, story

COMPILED, WRITTEN = LIBRARY.pool(GAME), LIBRARY.records(GAME)
HERE = Path(__file__).parent


def faults(text, library=LIBRARY, **options):
    results = replay(text, library, **options)
    assert results
    return [story(each) for each in results if each.verdict is not Verdict.HOLDS]


def is_read(record):
    return all("\nunread:" not in script for script in record.scripts.values())


def test_every_card_plays_with_nothing_left_out_and_most_are_compiled():
    assert [name for name, script in SCRIPTS.items() if "\nunread:" in script or "\nomits:" in script] == []
    assert len(COMPILED) > 900 and len(COMPILED.keys() - WRITTEN.keys()) >= 0.7 * len(COMPILED)


@pytest.mark.parametrize(
    "path", [*sorted(HERE.glob("blind/*.feature")), HERE / "written_cards.feature"], ids=lambda path: path.stem
)
def test_scenarios_from_the_printed_text_hold(path):
    assert faults(path.read_text("utf-8")) == []


def test_each_rare_ability_fires():
    text = (HERE / "rare_abilities.feature").read_text("utf-8")
    assert faults(text) == []
    names = [each.name for each in replay(text, LIBRARY)]
    assert len(faults(text, blanked={fold(name) for name in names})) == len(names)


@needs_shared
@pytest.mark.parametrize("folder", ["pool", "calls"])
def test_the_shared_examples_hold(folder):
    assert faults((SHARED / "examples" / folder / "riftbound.feature").read_text("utf-8")) == []


def test_the_rulings_hold_with_compiled_scripts_in_place_of_written_ones():
    swapped = [record for name, record in COMPILED.items() if name in WRITTEN and is_read(record)]
    library, titles = Overlay(LIBRARY, GAME, swapped), [f'"{record.name}"' for record in swapped]
    examples = [(text, ruling.edition) for ruling in GameFolder(FIXTURES / GAME).rulings() for text in ruling.examples]
    concerned = [(text, edition) for text, edition in examples if any(title in text for title in titles)]
    assert len(swapped) > 50 and len(concerned) > 20
    assert [fault for text, edition in concerned for fault in faults(text, library, edition=edition)] == []


def test_a_legend_is_one_card_that_also_goes_by_its_title():
    assert "rogue assassin" not in COMPILED and "kennen heart of the tempest" in COMPILED
    assert_holds(
        """
        Given a game of Riftbound between Tyler and Nic
        And Tyler is playing as "Rogue Assassin"
        When Tyler activates "Akali, Rogue Assassin"
        Then "Rogue Assassin" is empowered
        """
    )


@needs_shared
def test_a_list_with_other_icons_and_no_line_breaks_compiles_alike_or_not_at_all():
    printings = read_printings((SHARED / "data" / GAME / "cards-current.json").read_bytes())
    compiler = CardCompiler(RULESET, printings, LIBRARY.names(GAME))
    firsts = {fold(each.name): each for each in reversed(printings)}
    sample = [(name, each) for name, each in sorted(firsts.items()) if name in COMPILED.keys() - WRITTEN.keys()][::7]
    read = {name: compiled.script for name, each in sample if not (compiled := compiler.compile([each])).unread}
    assert_share(len(read), len(sample), at_least=0.85)
    for name, script in read.items():
        assert plain_yaml.load(script).get("abilities") == plain_yaml.load(SCRIPTS[name]).get("abilities"), name
