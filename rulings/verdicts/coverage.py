"""Which of a game's cards the engine plays, and what stops the rest."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.library import listed_under
from rulings.models import Engine, Game, Origin


class Standing(NamedTuple):
    name: str
    slug: str
    engine: str
    origin: str
    unread: list[str]


class Obstacle(NamedTuple):
    clause: str
    cards: list[Standing]


@dataclass
class Coverage:
    cards: list[Standing]

    @classmethod
    def of(cls, game: Game) -> "Coverage":
        """Every card once, by the script that applies to it today."""
        found: Any = game.cards.with_script_in_force(plays="engine", source="origin", text="script")
        rows = found.values_list("name", "slug", "plays", "source", "text")
        return cls(
            [
                Standing(name, slug, engine or Engine.NONE.value, origin or "", listed_under("unread", script or ""))
                for name, slug, engine, origin, script in rows
            ]
        )

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(card.engine for card in self.cards)
        return {each.value: counted[each] for each in Engine}

    @property
    def origins(self) -> dict[str, int]:
        """Of the cards that play."""
        counted = Counter(card.origin for card in self.cards if card.engine != Engine.NONE)
        return {each.value: counted[each] for each in Origin}

    def obstacles(self, most: int) -> list[Obstacle]:
        """The commonest unread clauses. Those that differ only in their numbers count as one."""
        alike: defaultdict[str, dict[str, tuple[str, Standing]]] = defaultdict(dict)
        for card in self.cards:
            for clause in card.unread:
                alike[re.sub(r"\d+", "0", clause.lower())].setdefault(card.slug, (clause, card))
        commonest = sorted((list(each.values()) for each in alike.values()), key=len, reverse=True)[:most]
        return [Obstacle(uses[0][0], [card for _, card in uses]) for uses in commonest]
