"""The site's cards and editions, as the engine asks for them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from django.db.models import QuerySet

from engine import Library, Result
from engine.games import PROFILES
from engine.library import CardRecord
from engine.names import fold, name_key
from rulings.content import journal
from rulings.models import Card, CardVersion, Edition

_MOST_KEPT = 2000  # Names.


class SiteLibrary(Library):
    """Remembers what it has read, so make a new one for each piece of work."""

    def __init__(self) -> None:
        self._cards: dict[tuple[str, str], CardRecord | None] = {}
        self._other_names: dict[tuple[str, str], list[CardRecord]] = {}
        self._sets: dict[tuple[str, str], set[str]] = {}

    def card(self, game: str, folded_name: str) -> CardRecord | None:
        if (game, folded_name) not in self._cards:
            found = self._read(game, Card.objects.filter(folded=folded_name))
            self._cards[game, folded_name] = found[0] if found else None
        return self._cards[game, folded_name]

    def read_ahead(self, game: str, folded_names: set[str]) -> None:
        """Reads in a few queries what `card` and `also_called` would read in one each."""
        for chunk in journal.chunks(folded_names):
            found = {name_key(each.name): each for each in self._read(game, Card.objects.filter(folded__in=chunk))}
            self._cards.update({(game, name): found.get(name) for name in chunk})
        borne = "".join(CardVersion.objects.exclude(other_names="").values_list("other_names", flat=True))
        self._other_names.update({(game, name): [] for name in folded_names.difference(borne.split("|"))})

    def names(self, game: str) -> Iterable[str]:
        return Card.objects.filter(game__slug=game).values_list("name", flat=True)

    def also_called(self, game: str, folded_name: str) -> list[CardRecord]:
        if (game, folded_name) not in self._other_names:
            bearers = CardVersion.objects.filter(other_names__contains=f"|{folded_name}|").values("card")
            records = self._read(game, Card.objects.filter(pk__in=bearers))
            self._other_names[game, folded_name] = [each for each in records if each.is_also_called(folded_name)]
        return self._other_names[game, folded_name]

    def _read(self, game: str, cards: QuerySet[Card]) -> list[CardRecord]:
        columns = ("name", "versions__since__name", "versions__script", "versions__printed")
        scripts: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for name, since, script, printed in cards.filter(game__slug=game).values_list(*columns):
            scripts[name].update({since or "": script} if script else {})
            self._sets.setdefault((game, fold(name)), set()).update(each.get("set", "") for each in printed or ())
        return [CardRecord(name, each) for name, each in scripts.items()]

    def first_edition(self, game: str, folded_name: str) -> str | None:
        """The first that had the card, if a list has given its set and the game's profile dates that."""
        sets = self._sets[game, fold(folded_name)] if self.card(game, folded_name) else set()
        return next((edition for name, edition in PROFILES[game].card_list.sets.items() if name in sets), None)

    def is_too_early(self, result: Result) -> bool:
        """Whether the example names a card that had not been printed by the edition that it ran under."""
        if not (result.game and result.edition):
            return False
        editions = list(self.editions(result.game))
        later = editions[editions.index(result.edition) + 1 :]
        return any(self.first_edition(result.game, name) in later for name in result.names)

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


def lasting_library() -> SiteLibrary:
    """One that is kept until any content changes, for the table, where every tap needs the same cards again."""
    if len(_library_at(stamp := journal.stamp())._cards) > _MOST_KEPT:
        _library_at.cache_clear()
    return _library_at(stamp)


@lru_cache(maxsize=1)
def _library_at(stamp: str) -> SiteLibrary:
    return SiteLibrary()
