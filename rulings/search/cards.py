"""Finding cards by a name that is partial, misspelt or missing its punctuation."""

from functools import lru_cache
from typing import NamedTuple

from django.db.models import Case, QuerySet, When
from rapidfuzz import fuzz, process

from engine.names import face_names, fold, name_key, split_variant
from rulings.content import journal
from rulings.models import Card, Ruling, Status

EXACT, STARTS, CONTAINS = 100, 95, 90


class Names(NamedTuple):
    ids: list[int]
    folded: list[str]
    # A card's whole name, the part before its comma and each face's, with no spaces: what a question may call it.
    calls: dict[str, list[int]]
    faces: dict[str, list[int]]  # The rows of the cards that have a face of each name.
    ruled_on: set[int]  # The cards that public rulings are tied to.


@lru_cache(maxsize=8)
def _names(stamp: str, game: int | None) -> Names:
    cards = Card.objects.filter(game=game) if game else Card.objects.all()
    ties = (each.through.objects.exclude(ruling__status=Status.DRAFT) for each in (Ruling.cards, Ruling.mentions))
    names = Names([], [], {}, {}, {pk for each in ties for pk in each.values_list("card", flat=True).distinct()})
    for pk, name, folded in cards.values_list("pk", "name", "folded"):
        for face in face_names(name):
            names.faces.setdefault(fold(face), []).append(len(names.ids))
        names.ids.append(pk)
        names.folded.append(folded)
        for call in {folded, *map(fold, [name.partition(",")[0], *face_names(name)])}:
            names.calls.setdefault(call.replace(" ", ""), []).append(pk)
    return names


def by_name(text: str, game: int | None = None, limit: int = 200) -> list[tuple[int, float]]:
    """Card ids with a score, best first. After exact names come the cards that rulings are about."""
    wanted = name_key(split_variant(text[:200])[0])
    if not wanted:
        return []
    names, parts, joined = _names(journal.stamp(), game), wanted.split(), wanted.replace(" ", "")
    scores: dict[int, float] = {}
    for row in (row for row, name in enumerate(names.folded) if parts[0] in name):
        name = names.folded[row]
        if name.replace(" ", "").startswith(joined):
            scores[row] = EXACT if name.replace(" ", "") == joined else STARTS
        elif all(f" {part}" in f" {name}" for part in parts):
            scores[row] = CONTAINS
    scores |= dict.fromkeys(names.faces.get(wanted, ()), EXACT)
    if len(joined) >= 4 and len(parts) <= 6 and EXACT not in scores.values():
        for scorer, cutoff, weight in ((fuzz.ratio, 78, 0.89), (fuzz.partial_ratio, 82, 0.85)):
            for name, score, row in process.extract(wanted, names.folded, scorer=scorer, score_cutoff=cutoff, limit=40):
                if len(name) >= len(wanted) - 2:
                    scores[row] = max(scores.get(row, 0), score * weight)

    def place(row: int) -> tuple[bool, bool, float, int, int]:
        is_likelier = scores[row] >= CONTAINS and names.ids[row] in names.ruled_on
        return scores[row] < EXACT, not is_likelier, -scores[row], len(names.folded[row]), row

    ranked = sorted(scores, key=place)
    return [(names.ids[row], scores[row]) for row in ranked[:limit]]


def meant(text: str, found: list[tuple[int, float]], game: int | None = None) -> list[int]:
    """Those of `found` that `text` is the name of, or starts the name of if a ruling is about them.

    Among thousands of cards, nearly every word of the rules starts some name, so that alone means nothing.
    """
    names = _names(journal.stamp(), game)
    called = names.calls.get(fold(split_variant(text)[0]).replace(" ", ""), [])
    return [pk for pk, score in found if pk in called or (score >= STARTS and pk in names.ruled_on)]


def best_first(found: QuerySet[Card], name: str, game: int | None = None) -> QuerySet[Card]:
    ids = [pk for pk, _ in by_name(name, game)]
    places = Case(*(When(pk=pk, then=place) for place, pk in enumerate(ids)), default=len(ids))
    return found.filter(pk__in=ids).order_by(places.asc()) if ids else found.none()


def named_in(question: str, game: int | None = None) -> list[int]:
    """Cards that a longer text calls by name, the longest names first."""
    calls, words = _names(journal.stamp(), game).calls, fold(question).split()
    found: list[int] = []
    taken: set[int] = set()
    for size in range(min(6, len(words)), 0, -1):
        for start in range(len(words) - size + 1):
            phrase, span = "".join(words[start : start + size]), range(start, start + size)
            cards = calls.get(phrase) or calls.get(phrase.removesuffix("s"))
            if cards and taken.isdisjoint(span):
                found += cards
                taken.update(span)
    return list(dict.fromkeys(found))
