"""What a player may do when offered the chance. Legality is a query that gives reasons."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from engine.errors import NotModelled
from engine.kernel.objects import Card, Player

PRIORITY = "priority"


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why an action is illegal. `timing` says that it is only the wrong moment."""

    reason: str
    rule: str | None = None
    timing: bool = False
    in_brief: str = ""  # Without the words of a script, which help a writer and puzzle a player.

    @classmethod
    def with_script(cls, reason: str, script_words: str, rule: str) -> Self:
        return cls(f"{reason} ({script_words})", rule, in_brief=reason)

    @property
    def for_players(self) -> str:
        return self.in_brief or self.reason


class Refused(Exception):
    """An action that was begun cannot be completed with the choices made."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal


def raised_by(attempt: Callable[[], object]) -> Iterator[Refusal]:
    try:
        attempt()
    except Refused as refused:
        yield refused.refusal


@dataclass(frozen=True, slots=True)
class Action:
    """`refusals` changes nothing and gives reasons of timing first; `perform` runs only if it gives none."""

    refusals: Callable[[], Iterable[Refusal]]
    perform: Callable[[], object]
    moment: str = PRIORITY

    def refusal(self) -> Refusal | None:
        return next(iter(self.refusals()), None)


def not_in_hand(player: Player, card: Card, rule: str) -> Iterator[Refusal]:
    if card.zone != "hand" or card.owner is not player:
        yield Refusal(f"{card} is not in {player}'s hand", rule)


class GameOver(Exception):
    """Unwinds the game's procedures. Checks still run on the table as it was left."""


def lacks_ability(card: Card, refusal: Refusal) -> Refusal:
    """A card whose script leaves something out may well have the ability that the engine cannot find."""
    if card.definition.omits:
        raise NotModelled(f"part of {card.definition.title} ({'; '.join(card.definition.omits).rstrip('.')})")
    return refusal
