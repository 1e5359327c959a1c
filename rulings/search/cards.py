"""Finding cards by a name that is partial, misspelt or missing its punctuation."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Case, Exists, OuterRef, QuerySet, When
from rapidfuzz import fuzz, process

from engine.names import face_names, fold, name_key, split_variant
from rulings.content import journal
from rulings.models import Card, Ruling, Status
from rulings.models.prepared import Prepared
from rulings.search.calls import nicknames_in
from rulings.search.roster import Arranged, Row
from rulings.work.once import made_once

EXACT, STARTS, CONTAINS = 100, 95, 90


class Names(NamedTuple):
    ids: list[int]
    folded: list[str]
    # A card's whole name, the part before its comma and each face's, with no spaces: what a question may call it.
    calls: dict[str, list[int]]
    faces: dict[str, list[int]]  # The rows of the cards that have a face or a nickname of each name.
    by_initial: dict[str, dict[int, str]]  # For each letter, the rows and names that have a word starting with it.


def _arrange(rows: Sequence[Row]) -> Names:
    names = Names([], [], {}, {}, {})
    for folded, pk, name, nicknames in sorted((name_key(name), pk, name, nicknames) for pk, name, nicknames in rows):
        for face in [*face_names(name), *nicknames_in(nicknames)]:
            names.faces.setdefault(fold(face), []).append(len(names.ids))
        for word in folded.split():
            names.by_initial.setdefault(word[0], {})[len(names.ids)] = folded
        names.ids.append(pk)
        names.folded.append(folded)
        spellings = [name.partition(",")[0], *face_names(name), *nicknames_in(nicknames)]
        for call in {folded, *map(fold.__wrapped__, spellings)}:
            names.calls.setdefault(call.replace(" ", ""), []).append(pk)
    return names


_NAMES = Arranged(_arrange)


@Prepared
def _tied_to_public_rulings(cards: int) -> QuerySet[Card, tuple[int]]:
    used, mentioned = (
        Exists(each.through.objects.filter(card=OuterRef("pk")).exclude(ruling__status=Status.DRAFT))
        for each in (Ruling.cards, Ruling.mentions)
    )
    return Card.objects.filter(used | mentioned, pk__in=[cards]).order_by().values_list("pk")


@made_once
def _looked_up(stamp: str) -> dict[int, bool]:
    return {}


def _ruled_on(cards: Sequence[int], stamp: str) -> set[int]:
    """Those that public rulings are tied to. Each is looked up once between edits."""
    known = _looked_up(stamp)
    for chunk in journal.chunks(pk for pk in cards if pk not in known):
        known.update(dict.fromkeys(chunk, False) | dict.fromkeys(_tied_to_public_rulings.column(chunk), True))
    return {pk for pk in cards if known[pk]}


def by_name(text: str, game: int | None = None, limit: int = 200) -> list[tuple[int, float]]:
    """Card ids with a score, best first. After exact names come the cards that rulings are about."""
    wanted = name_key(split_variant(text[:200])[0])
    if not wanted:
        return []
    stamp = journal.stamp_seen()
    names, parts, joined = _NAMES.of(game, stamp), wanted.split(), wanted.replace(" ", "")
    scores: dict[int, float] = {}
    for row, name in [each for each in names.by_initial.get(wanted[0], {}).items() if parts[0] in each[1]]:
        if name.replace(" ", "").startswith(joined):
            scores[row] = EXACT if name.replace(" ", "") == joined else STARTS
        elif all(f" {part}" in f" {name}" for part in parts):
            scores[row] = CONTAINS
    scores |= dict.fromkeys(names.faces.get(wanted, ()), EXACT)
    if len(joined) >= 4 and len(parts) <= 6 and EXACT not in scores.values() and len(scores) < limit:
        scores = _close_spellings(wanted, names) | scores
    ruled_on = _ruled_on([names.ids[row] for row, score in scores.items() if score >= CONTAINS], stamp)

    def place(row: int) -> tuple[bool, bool, float, int, int]:
        return scores[row] < EXACT, names.ids[row] not in ruled_on, -scores[row], len(names.folded[row]), row

    ranked = sorted(scores, key=place)
    return [(names.ids[row], scores[row]) for row in ranked[:limit]]


def _close_spellings(wanted: str, names: Names) -> dict[int, float]:
    """Of a whole name, or of a part. Parts are slow to compare, so the longest word must start right."""
    likely = names.by_initial.get(max(wanted.split(), key=len)[0], {})
    wholes = process.extract(wanted, names.folded, scorer=fuzz.ratio, score_cutoff=78, limit=40)
    parts = process.extract(wanted, likely, scorer=fuzz.partial_ratio, score_cutoff=82, limit=40)
    scored = [(score * weight, row) for near, weight in ((wholes, 0.89), (parts, 0.85)) for _, score, row in near]
    return {row: score for score, row in sorted(scored) if len(names.folded[row]) >= len(wanted) - 2}


def meant(text: str, found: list[tuple[int, float]], game: int | None = None) -> list[int]:
    """Those of `found` that `text` is the name of, or starts the name of if a ruling is about them.

    Among thousands of cards, nearly every word of the rules starts some name, so that alone means nothing.
    """
    stamp = journal.stamp_seen()
    called = _NAMES.of(game, stamp).calls.get(fold(split_variant(text)[0]).replace(" ", ""), [])
    ruled_on = _ruled_on([pk for pk, score in found if score >= STARTS], stamp)
    return [pk for pk, _ in found if pk in called or pk in ruled_on]


def best_first(found: QuerySet[Card], name: str, game: int | None = None) -> QuerySet[Card]:
    ids = [pk for pk, _ in by_name(name, game)]
    places = Case(*(When(pk=pk, then=place) for place, pk in enumerate(ids)), default=len(ids))
    return found.filter(pk__in=ids).order_by(places.asc()) if ids else found.none()


def named_in(question: str, game: int | None = None) -> list[int]:
    """Cards that a longer text calls by name, the longest names first."""
    calls, words = _NAMES.of(game).calls, fold(question).split()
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
