"""Finding a list's card on the site, where it may go by the name of its front, or by a name with or without a mark."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from engine.names import face_names, fold, name_key
from rulings.content import journal
from rulings.files import namesakes
from rulings.files.printings import TITLED, Printing
from rulings.importers import official_text
from rulings.models import Card, Game
from rulings.models.slugs import free_slug


def by_card(printings: Sequence[Printing], known: Mapping[str, Card]) -> dict[str, list[Printing]]:
    """The printings of each card, under its folded name. Those of a card that the site has take its name there."""
    listed: defaultdict[str, list[Printing]] = defaultdict(list)
    for printing in printings:
        if not TITLED.isdisjoint(printing.types[:1]) and name_key(printing.name) not in known:
            printing.name = _with_title(printing.name, known)
        listed[name_key(printing.name)].append(printing)
    versions = (version for card in known.values() for version in card.versions.all() if version.other_names)
    bearers = {name: version.card.name for version in versions for name in version.names_answered_to}
    for folded in [folded for folded in listed if folded not in known]:
        names = (fold(name) for name in (*_other_names(listed[folded], known), bearers.get(folded, "")))
        if own := next((name for name in names if name in known and name not in listed), None):
            listed[own] = listed.pop(folded)
            for printing in listed[own]:
                printing.name = known[own].name
    return listed


def _with_title(listed: str, known: Mapping[str, Card]) -> str:
    """A list may give too few of the words before a title, or too many."""
    names = [card.name for card in known.values() if ", " in card.name and _ends_alike(card.name, listed)]
    return names[0] if len(names) == 1 else listed


def new_card(game: Game, name: str, slugs: set[str]) -> Card:
    """Ready for `store_new`, which does not call `save`. Its slug joins `slugs`, which are those that are taken."""
    card = Card(game=game, name=name, folded=name_key(name), slug=free_slug(name, slugs.__contains__, 110))
    slugs.add(card.slug)
    return card


def store_new(cards: Sequence[Card]) -> None:
    """Adds them in bulk, and marks what that makes out of date."""
    with journal.editing() as pending:
        for card in Card.objects.bulk_create(cards, 500):
            pending.changed = True
            pending.card_names[card.game_id].add(card.folded)


def restore_titled_names(game: Game, titled: Collection[str]) -> None:
    """Release 0.1 imported some cards under their title alone. Each takes its whole name, and keeps its address."""
    present = set(game.cards.values_list("folded", flat=True))
    missing = {fold(name.rpartition(", ")[2]): name for name in titled if fold(name) not in present}
    for card in game.cards.filter(folded__in=missing):
        card.name = missing[card.folded]
        card.save()


def _ends_alike(one: str, other: str) -> bool:
    parts = (reversed(name.split(", ")) for name in (one, other))
    return all(fold(its) == fold(others) for its, others in zip(*parts, strict=False))


def _other_names(printings: list[Printing], known: Mapping[str, Card]) -> list[str]:
    first = printings[0]
    printed = first.shared_name or first.name
    names = face_names(printed)[:1]
    names += [f"{printed} ({mark})" for mark in namesakes.marks(first) if mark]
    namesake = known.get(fold(first.shared_name)) if first.shared_name else None
    if namesake and not official_text.differs(printings, namesake.official_text):
        names.append(namesake.name)
    return names
