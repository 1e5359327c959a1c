"""The work that a replay skips could not have changed its result."""

import pytest

from engine import replay
from engine.examples.run import Run
from engine.kernel.table import Table
from engine.script import targeting
from rulings.files.game_file import GameFolder
from tests.play.walks import AMOUNTS, walk
from tests.support import FIXTURES, LIBRARY

GAMES = list(AMOUNTS)


def take_no_shortcut(monkeypatch):
    monkeypatch.setattr(Table, "heeds", lambda table, kind: True)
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
