"""Finds the games. Each is a package in `engine/games/` with a `profile.yaml` and a `RULESET`.

Games are built on the rest of the engine, so nothing below them names one, and each is imported on first use.
"""

from functools import cache
from importlib import import_module
from pathlib import Path

from engine.profile import Profile
from engine.ruleset import Ruleset


def _profiles() -> dict[str, Profile]:
    paths = sorted(Path(__file__).parent.glob("games/*/profile.yaml"))
    found = {path.parent.name.replace("_", "-"): Profile.read(path) for path in paths}
    return dict(sorted(found.items(), key=lambda game: game[1].position))


PROFILES = _profiles()
TITLES = {slug: profile.title for slug, profile in PROFILES.items()}


@cache
def ruleset(slug: str) -> Ruleset:
    found: Ruleset = import_module(f"engine.games.{slug.replace('-', '_')}").RULESET
    return found
