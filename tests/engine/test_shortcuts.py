"""The work that a replay skips could not have changed its result."""

from dataclasses import replace

import pytest

from engine import replay
from engine.examples.run import Run
from engine.kernel.changes import Change, Modifier
from engine.kernel.table import Table
from engine.play import SetUp
from engine.play.arranging import Arrangement
from engine.play.set_ups import text_of
from engine.play.trying import opening
from engine.script import targeting
from rulings.files.game_file import GameFolder
from tests.play.walks import AMOUNTS, walk
from tests.support import FIXTURES, LIBRARY

GAMES = list(AMOUNTS)


def take_no_shortcut(monkeypatch):
    monkeypatch.setattr(Table, "heeds", lambda table, kind: True)
    monkeypatch.setattr(Modifier, "inputs", lambda modifier: object())
    monkeypatch.setattr(Run, "_is_last_trial", lambda run, step: False)
    monkeypatch.setattr(targeting, "_named_options", lambda slot, ctx, names: slot.options(ctx))


@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_examples_replay_alike_without_shortcuts(game, monkeypatch):
    texts = [text for ruling in GameFolder(FIXTURES / game).rulings() for text in ruling.examples]
    # Each `can` also as `cannot`, and the other way round, so that some fail.
    texts += [text.replace(" can ", " cannot ") for text in texts if " can " in text]
    texts += [text.replace(" cannot ", " can ") for text in texts if " cannot " in text]

    def results():
        found = (result for text in texts for result in replay(text, LIBRARY))
        return [(each.verdict, each.message, each.line, each.branches, each.trace) for each in found]

    quick = results()
    take_no_shortcut(monkeypatch)
    assert quick == results()
    assert {verdict.value for verdict, *_ in quick} >= {"holds", "fails"}


@pytest.mark.parametrize("game", GAMES)
def test_random_games_go_alike_without_shortcuts(game, monkeypatch):
    def traces():
        return [walk(game, seed)[1].game.trace for seed in range(100, 110)]

    quick = traces()
    take_no_shortcut(monkeypatch)
    assert quick == traces()
    assert sum(map(len, quick)) > 100


@pytest.fixture
def scout():
    steps = [opening("riftbound"), '"Scout" is a unit with 2 Might', 'Tyler controls "Scout"']
    return Arrangement(SetUp(text_of(steps), LIBRARY)).game.units()[0]


def test_a_modified_card_keeps_its_look_until_the_card_or_its_modifiers_change(scout):
    game = scout.table
    game.modify(scout, Change(add={"might": 2}), "a spell", "turn")
    look = scout.look
    game.note("Nothing changes.")
    assert scout.look is look and scout.stat("might") == 4

    game.redefine(scout, replace(scout.definition, stats={"might": 5}))
    assert scout.stat("might") == 7
    game.expire("turn")
    game.modify(scout, Change(add={"might": 1}), "a spell", "turn")
    assert scout.stat("might") == 6


def test_a_static_ability_that_a_modifier_grants_still_follows_the_table(scout):
    scout.table.modify(scout, Change(keywords={"assault": 2}), "a spell")
    assert scout.stat("might") == 2
    scout.states.add("attacking")
    scout.table.touch()
    assert scout.stat("might") == 4
