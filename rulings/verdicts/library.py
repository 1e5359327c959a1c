"""The site's cards and editions, as the engine asks for them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from engine import Library
from engine.library import CardRecord
from rulings.models import Card, Edition


class SiteLibrary(Library):
    """Remembers what it has read, so make a new one for each piece of work."""

    def __init__(self) -> None:
        self._cards: dict[tuple[str, str], CardRecord | None] = {}

    def card(self, game: str, folded_name: str) -> CardRecord | None:
        if (game, folded_name) not in self._cards:
            cards = Card.objects.filter(game__slug=game, folded=folded_name)
            rows = list(cards.values_list("name", "versions__since__name", "versions__script"))
            scripts = {since or "": script for _, since, script in rows if script}
            self._cards[game, folded_name] = CardRecord(rows[0][0], scripts) if rows else None
        return self._cards[game, folded_name]

    def names(self, game: str) -> Iterable[str]:
        return Card.objects.filter(game__slug=game).values_list("name", flat=True)

    @cached_property
    def _editions(self) -> defaultdict[str, list[Edition]]:
        by_game = defaultdict(list)
        for edition in Edition.objects.select_related("game"):
            by_game[edition.game.slug].append(edition)
        return by_game

    def editions(self, game: str) -> Sequence[str]:
        return [each.name for each in self._editions[game]] or super().editions(game)

    def adopted_editions(self, game: str) -> list[str]:
        return [each.name for each in self._editions[game] if not each.staged]

    def current_edition(self, game: str) -> str:
        current = (each.name for each in self._editions[game] if each.game.current_edition_id == each.pk)
        return next(current, None) or super().current_edition(game)
