"""A card's version as its page shows it."""

from typing import NamedTuple

from engine.games import PROFILES
from rulings.models import Card, CardVersion


class StatLine(NamedTuple):
    label: str  # Its colour, if it has one.
    stats: list[str]


def faces_of(card: Card) -> list[tuple[CardVersion, list[StatLine]]]:
    """Newest first. A version that only a list's facts set apart from the one before it has nothing to show."""
    versions = card.public_versions
    shown = [each for each in versions if each.script or each.official_text or each is versions[0]]
    return [(each, stat_lines(each)) for each in reversed(shown)]


def stat_lines(version: CardVersion) -> list[StatLine]:
    """As the engine plays them; or as a list printed them, if it does not."""
    ruleset, loaded = version.card.game.ruleset, version.loaded
    names = PROFILES[ruleset.slug].card_list.stats if ruleset else {}
    variants = {
        facts.get("variant", ""): {names.get(stat, stat): value for stat, value in facts.get("stats", {}).items()}
        for facts in version.printed
    }
    if loaded and (not loaded.unread or any(each.stats for each in loaded.variants.values())):
        variants = {variant: dict(each.stats) for variant, each in loaded.variants.items()}
    word = ruleset.vocabulary.stat_word if ruleset else str
    lines = (StatLine(name.title(), [f"{n} {word(stat)}" for stat, n in own.items()]) for name, own in variants.items())
    return [line for line in lines if line.label or line.stats]
