"""Different cards that are printed with one name."""

from collections import defaultdict
from collections.abc import Iterable

from engine.names import fold, listed, name_key
from rulings.files.printings import Printing, essence

_MOST_NAMESAKES = 20  # Printings are compared in pairs, so any further ones count as reprints of the first.


def tell_apart(printings: Iterable[Printing]) -> list[str]:
    """Adds to each namesake's name, in brackets, what makes it another card. Gives a note for each such name."""
    by_name = defaultdict(list)
    for printing in printings:
        by_name[name_key(printing.name)].append(printing)
    notes = []
    for cards in map(_different_cards, by_name.values()):
        if len(cards) == 1:
            continue
        shared = cards[0][0].name
        for card, mark in zip(cards, _telling_marks([card[0] for card in cards]), strict=True):
            printed = card[0].name
            for printing in card:
                printing.name, printing.shared_name = f"{printed[:130]} ({mark[:60]})", printed
        notes.append(f"{len(cards)} different cards are called {shared}: {listed(card[0].name for card in cards)}.")
    return notes


def marks(printing: Printing) -> list[str]:
    """What may tell it from a namesake, the most telling first. Any may be empty."""
    level = f"Level {printing.level}" if printing.level.isdecimal() else printing.level
    kind = printing.types[0].title() if printing.types else ""
    cost = f"Cost {printing.stats['cost']}" if "cost" in printing.stats else ""
    return [printing.card_class, level, printing.set, kind, cost]


def _telling_marks(printings: list[Printing]) -> list[str]:
    for candidates in zip(*map(marks, printings), strict=True):
        if len(set(map(fold, candidates)) - {""}) == len(printings):
            return list(candidates)
    return [f"Card {number}" for number in range(1, len(printings) + 1)]


def _different_cards(printings: list[Printing]) -> list[list[Printing]]:
    cards: list[list[Printing]] = []
    for printing in printings:
        own = next((card for card in cards if not _are_different(card[0], printing)), None)
        if own is None and len(cards) < _MOST_NAMESAKES:
            cards.append([printing])
        else:
            (own or cards[0]).append(printing)
    return cards


def _are_different(one: Printing, other: Printing) -> bool:
    """Errata change a text, and colours a cost. Another card has another text and is of another kind as well."""
    facts = [(one.card_class, other.card_class), (one.level, other.level)]
    if one.variant == other.variant:
        facts.append((one.stats.get("cost", ""), other.stats.get("cost", "")))
    shares_no_type = bool(one.types and other.types) and set(one.types).isdisjoint(other.types)
    if not shares_no_type and not any(its and others and fold(its) != fold(others) for its, others in facts):
        return False
    return essence(one.text or "") != essence(other.text or "")
