"""What the cards on the table do, in plain words."""

from collections.abc import Iterable
from functools import lru_cache

from engine.kernel.objects import Definition
from engine.script.vocabulary import Vocabulary
from engine.text.saying.abilities import lines_of


def summaries(cards: Iterable[Definition], vocabulary: Vocabulary) -> dict[str, str]:
    """By the name that a frame gives each card."""
    return {card.title: summary for card in cards if (summary := _summary(card, vocabulary))}


@lru_cache(maxsize=2048)
def _summary(card: Definition, vocabulary: Vocabulary) -> str:
    return card.summary or " ".join(filter(None, lines_of(card, vocabulary)))
