"""The games that the engine plays. Each is a package whose `RULESET` plugs it in."""

from functools import cache
from importlib import import_module

from engine.ruleset import Ruleset

TITLES = {
    "fab": "Flesh and Blood",
    "riftbound": "Riftbound",
    "wow": "WoW TCG",
    "hero-realms": "Hero Realms",
}


@cache
def ruleset(slug: str) -> Ruleset:
    found: Ruleset = import_module(f"{__name__}.{slug.replace('-', '_')}").RULESET
    return found
