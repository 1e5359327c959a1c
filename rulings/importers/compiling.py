"""Hands the printings of a card list to the compiler."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from engine import games
from engine.ruleset import Ruleset
from engine.text.compiler import Compiler
from engine.text.printed import Printed, types_on
from rulings.files.card_lists import Printing


def printed(printing: Printing, game: str) -> Printed:
    names = games.PROFILES[game].card_list.stats
    facts = {
        "set": printing.set,
        "class": printing.card_class,
        "faction": printing.faction,
        "level": printing.level,
        "damage type": printing.damage_type,
        "type line": printing.type_line,
        **printing.facts,
    }
    faces = [
        Printed(
            name=face.name,
            text=face.text,
            stats={names.get(name, name): value for name, value in face.stats.items()},
            facts={"type line": face.type_line},
        )
        for face in printing.faces
    ]
    return Printed(
        name=printing.name,
        text=printing.text,
        variant=printing.variant,
        types=list(dict.fromkeys([*_types(printing.types, game), *printing.domains])),
        keywords=printing.keywords,
        stats={names.get(name, name): value for name, value in printing.stats.items()},
        facts={name: value for name, value in facts.items() if value},
        faces=faces,
    )


def _types(listed: list[str], game: str) -> list[str]:
    """A list may give them in one line, as the card prints them, such as "Generic Attack Reaction - Trap"."""
    known = games.ruleset(game).vocabulary.types
    if len(listed) != 1 or listed[0] in known:
        return listed
    words = types_on(listed[0], known)
    return listed if set(known).isdisjoint(words) else words


def by_name(cards: Iterable[Printed]) -> dict[str, list[Printed]]:
    grouped = defaultdict(list)
    for card in cards:
        grouped[card.name].append(card)
    return grouped


def compiler_for(ruleset: Ruleset, cards: Sequence[Printed], excerpts: bool = False) -> Compiler:
    """One that knows the names and the types of these cards."""
    return Compiler(ruleset, {card.name for card in cards}, {word for card in cards for word in card.types}, excerpts)
