"""How the trace lists cards."""

from collections import Counter
from collections.abc import Sequence

from engine.kernel.objects import BLANK, Card
from engine.names import listed


def told(cards: Sequence[Card]) -> str:
    """`Ash, 2 copies of Birch and 3 blank cards`."""
    counts = Counter(card.definition for card in sorted(cards, key=lambda card: card.definition is BLANK))
    return listed(
        card.title if count == 1 else f"{count} blank cards" if card is BLANK else f"{count} copies of {card.title}"
        for card, count in counts.items()
    )
