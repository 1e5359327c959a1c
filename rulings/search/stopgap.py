"""A plain match of words in the database, for while there is no index."""

from django.db.models import Case, IntegerField, Value, When

from rulings.models.rulings import RulingQuerySet
from rulings.search.words import stem, words

_MOST_WORDS = 6
_WEIGHTS = {"slug": 2, "question": 2, "answer": 1}


def matching(rulings: RulingQuerySet, text: str, limit: int) -> list[int]:
    """Ids, those with the most of the text's longest words first."""
    longest = sorted({stem(word).rstrip("i") for word in words(text)} - {""}, key=len, reverse=True)[:_MOST_WORDS]
    points = (
        Case(When(**{f"{field}__icontains": word}, then=weight), default=0)
        for word in longest
        for field, weight in _WEIGHTS.items()
    )
    scored = rulings.alias(score=sum(points, Value(0, IntegerField()))).filter(score__gt=0)
    return list(scored.order_by("-score", "pk").values_list("pk", flat=True)[:limit])
