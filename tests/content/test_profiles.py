import re

import pytest

from engine import Verdict, games, replay
from tests.support import LIBRARY, ROOT, story

SITE = [
    path
    for folder in ("faqsite", "rulings", "static", "templates")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".js", ".css", ".html", ".typ")
]


@pytest.mark.parametrize("game", games.TITLES)
def test_the_starter_holds(game):
    (result,) = replay(games.PROFILES[game].starter, LIBRARY)
    assert (result.game, result.verdict) == (game, Verdict.HOLDS), story(result)


@pytest.mark.parametrize("game", games.TITLES)
def test_the_site_does_not_name_the_game(game):
    name = re.compile(rf"\b({game}|{games.TITLES[game]})\b", re.IGNORECASE)
    assert SITE and [path.name for path in SITE if name.search(path.read_text("utf-8"))] == []
