"""Text to search terms, the same way for rulings and for questions."""

import re
from functools import lru_cache

from whoosh.lang.snowball.english import EnglishStemmer

from engine.names import fold

# Rulings turn on "not", "may", "if" and single digits, so those stay.
QUESTION_WORDS = frozenset(
    """a about am an and any are as at be been being but by can could did do does doing for from get gets got had has
    have he her him his how i im in into is it its ive me mine my of on or our she should so than that the their them
    then there these they this those to u ur us was we were what whats when where which who whos why will with would
    you your""".split()  # noqa: SIM905
)
_NEGATIONS = re.compile(r"\b(?:cannot|(?:ca|do|does|did|is|are|was|wo|has|have|would|should)nt)\b")

stem = lru_cache(maxsize=50_000)(EnglishStemmer().stem)


def words(text: str) -> list[str]:
    return [word for word in _NEGATIONS.sub("not", fold.__wrapped__(text)).split() if word not in QUESTION_WORDS]


def terms(text: str) -> list[str]:
    return [stem(word[:40]) for word in words(text)]
