"""Picking among a card's versions, oldest first, some of which may be staged or not saved yet."""

from collections.abc import Iterable, Sequence

from rulings.models import CardVersion, Edition


def up_to(versions: Iterable[CardVersion], edition: Edition | None) -> list[CardVersion]:
    """Those that have begun by this edition. With none, only the card's first."""
    return [each for each in versions if not each.since or (edition and each.since.position <= edition.position)]


def last_scripted(versions: Sequence[CardVersion]) -> CardVersion | None:
    """The one whose script applies, since a version with none goes on with the one before it."""
    return next((each for each in reversed(versions) if each.script), None)
