"""The games that the engine plays, a package each."""

from engine.registry import PROFILES, TITLES, ruleset

__all__ = ["PROFILES", "TITLES", "ruleset"]
