"""A card's types and stats, which the list spreads over several columns and rows."""

from __future__ import annotations

import re
from collections.abc import Sequence

from engine.games.hero_realms.vocabulary import CLASSES, COLOURS, FACTIONS, VOCABULARY
from engine.text.meanings import Piece, Unreadable
from engine.text.printed import Printed, types_on

_NO_TYPE = re.compile(r"part \d+ of \d+|\d+ health|starting health.*|level up.*")


def whole(rows: Sequence[Printed]) -> list[Printed]:
    """A Master's card has a row for each colour, and only one of them gives its defense."""

    def completed(row: Printed) -> Printed:
        twins = (each for each in rows if each.stats and (each.text, each.types) == (row.text, row.types))
        full = next(twins, row) if row.variant and not row.stats else row
        return row.model_copy(update={"stats": full.stats, "keywords": full.keywords})

    return list(map(completed, rows))


def is_the_masters(card: Printed) -> bool:
    return card.variant in COLOURS or (
        "grimoire" not in types(card) and not {"minion", "hazard"}.isdisjoint(card.types)
    )


def types(card: Printed) -> list[str]:
    """The card type first."""
    phrases = (phrase for phrase in card.types if not _NO_TYPE.fullmatch(phrase))
    words = [word for each in phrases for word in types_on(each, VOCABULARY.types)]
    role, faction = card.facts.get("role", "").lower(), card.facts.get("faction", "").lower()
    words += [faction] if faction in FACTIONS else []
    words += [role] if role in ("treasure", "grimoire") and "inventory" not in words else []
    if (owner := role.removesuffix(" personal deck")) in CLASSES:
        words += [owner, "treasure", "promo"]
    return sorted(dict.fromkeys(word for word in words if word != "campaign"), key=lambda w: w not in VOCABULARY.types)


def keywords(card: Printed) -> list[str]:
    has_own_pile = "artifact" in types(card) or card.facts.get("role", "").lower() == f"{card.name.lower()}s"
    return [*card.keywords, *(["own pile"] if has_own_pile else [])]


def of(card: Printed) -> Piece:
    kinds, other = types(card), card.facts.get("other", "")
    for name, value in card.stats.items():
        if not re.fullmatch("[0-9]{1,6}", value):
            raise Unreadable(f"Its {name} is {value}.")
    stats = {name: int(value) for name, value in card.stats.items()}
    printed = {
        "level": re.fullmatch(r"Level (\d)", other),
        "extra_health": re.fullmatch(r"Health ([+-]\d{1,3})", other),
        "health": re.fullmatch(r"Health (\d{1,3})", other) or re.search(r"\b(\d{1,3}) health", ";".join(card.types)),
    }
    stats |= {name: int(match[1]) for name, match in printed.items() if match}
    if not {"champion", "minion"}.isdisjoint(kinds) and "defense" not in stats:
        raise Unreadable("The card list does not give its defense.")
    if card.facts.get("role") == "Market Deck" and "cost" not in stats:
        raise Unreadable("The card list does not give its cost.")
    return {"types": kinds, **stats}
