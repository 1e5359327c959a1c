import sys

import pytest

from engine import games
from tests.engine import toy


@pytest.fixture(autouse=True)
def toy_game(monkeypatch):
    monkeypatch.setitem(games.TITLES, "toy", "Toy")
    monkeypatch.setitem(sys.modules, "engine.games.toy", toy)
