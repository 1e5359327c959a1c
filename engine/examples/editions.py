"""Which rules an edition plays by, and when a replay under one edition answers for another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine import registry
from engine.examples.results import Result
from engine.library import Library
from engine.ruleset import Ruleset


class Switches:
    """An edition's switches, keeping a list of those that a game has read."""

    def __init__(self, edition: Any) -> None:
        self._edition = edition
        self.read: set[str] = set()

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = getattr(self._edition, name)
        self.read.add(name)
        return value


def rules_edition_of(ruleset: Ruleset, edition: str, known: Sequence[str]) -> str:
    """The last up to `edition` that the engine has been taught."""
    taught = [each for each in known[: known.index(edition) + 1] if each in ruleset.editions]
    return taught[-1] if taught else next(iter(ruleset.editions))


def carried_over(results: Sequence[Result], edition: str, library: Library) -> list[Result] | None:
    """An example's results under `edition`, if that changes no switch that was read and no card that was looked up.

    They lack messages and traces, which cite the rule numbers of one edition.
    """
    carried = [_carried_over(result, edition, library) for result in results]
    return list(filter(None, carried)) if all(carried) else None


def _carried_over(result: Result, edition: str, library: Library) -> Result | None:
    if result.keeps_edition:
        return result
    if not (result.game and result.edition and result.rules_edition):
        return None
    ruleset, known = registry.ruleset(result.game), library.editions(result.game)
    if edition not in known:
        return None
    rules_edition = rules_edition_of(ruleset, edition, known)
    old, new = ruleset.editions[result.rules_edition], ruleset.editions[rules_edition]
    if any(getattr(old, switch) != getattr(new, switch) for switch in result.switches):
        return None
    cards = filter(None, (library.card(result.game, name) for name in result.uses))
    if any(card.script(result.edition, known) != card.script(edition, known) for card in cards):
        return None
    return replace(result, edition=edition, rules_edition=rules_edition, message="", trace=[], endings=[])
