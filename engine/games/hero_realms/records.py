"""What a campaign remembers from one encounter to the next."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.kernel.objects import Definition, Player
from engine.names import listed

FIRST_ADVENTURE = "The Ruin of Thandar"


@dataclass(frozen=True)
class Version:
    """A character's skill, abilities and treasures as they stood after one completion of an encounter."""

    encounter: int
    cards: tuple[Definition, ...]

    @classmethod
    def of(cls, encounter: int, cards: Iterable[Definition]) -> Version:
        return cls(encounter, tuple(sorted(cards, key=lambda card: card.title)))

    def __str__(self) -> str:
        return listed(card.title for card in self.cards) or "no skill, ability or treasure"


@dataclass
class Campaign:
    """A game between players is one encounter that is always under way."""

    adventure: str = FIRST_ADVENTURE
    encounter: int = 1
    under_way: bool = True
    won: bool | None = None  # The latest encounter, once it is over.
    rewarded: set[Player] = field(default_factory=set)
    records: defaultdict[Player, list[Version]] = field(default_factory=lambda: defaultdict(list))

    def versions(self, player: Player, encounter: int) -> list[Version]:
        return list(dict.fromkeys(each for each in self.records[player] if each.encounter == encounter))
