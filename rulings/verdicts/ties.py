"""A ruling is tied to the cards that its examples name and that its explanation links, for as long as they do."""

from collections.abc import Sequence

from engine import Library
from rulings.files.ruling_file import RulingFile
from rulings.models import Card, Ruling
from rulings.text import prose
from rulings.verdicts import publishing, replaying


def settle(ruling: Ruling, now: RulingFile, before: RulingFile | None, library: Library) -> None:
    """After `now` is stored. A card that a person tied for another reason stays."""
    sources = ("explanation", "examples", "cards", "mentions")
    if before and all(getattr(now, name) == getattr(before, name) for name in sources):
        return
    played, linked = _played(ruling, now.examples, library), _linked(ruling, now.explanation)
    formerly = _played(ruling, before.examples, library) | _linked(ruling, before.explanation) if before else set()
    if not (played or linked or formerly):
        return
    gone = formerly - played - linked
    cards, mentions = set(ruling.cards.all()) - gone, set(ruling.mentions.all()) - gone
    cards |= played - mentions
    ruling.cards.set(cards)
    ruling.mentions.set(mentions | (linked - cards))


def _played(ruling: Ruling, examples: Sequence[str], library: Library) -> set[Card]:
    results = (
        each for text in examples[: publishing.MOST_EXAMPLES] for each in replaying.try_example(ruling, text, library)
    )
    names = {name for result in results if result.game == ruling.game.slug for name in result.names}
    return set(ruling.game.cards.filter(folded__in=names)) if names else set()


def _linked(ruling: Ruling, explanation: str) -> set[Card]:
    if not prose.card_names(explanation):
        return set()
    return set(prose.Prose(ruling.game, [explanation], ()).linked_cards(explanation))
