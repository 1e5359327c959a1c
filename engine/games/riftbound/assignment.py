"""Assigning combat damage: lethal damage to one unit before the next, Tanks first."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from engine import limits
from engine.games.riftbound.board import IMMUNE, Board
from engine.kernel.actions import Refusal
from engine.kernel.choices import Answer, distinct
from engine.kernel.objects import Card, Player
from engine.names import listed

Assignment = dict[Card, int]


class Assigning:
    """One player's `total` of damage, to be spread over the enemy's `units`.

    A unit that cannot be dealt damage is left out of every requirement. It is assigned damage only when
    an example says so, or when there is no other unit.
    """

    def __init__(self, game: Board, player: Player, total: int, units: Sequence[Card]) -> None:
        self.game, self.player, self.total, self.units = game, player, total, units
        self.lethal = {unit: max(1, game.might(unit) - unit.damage) for unit in units if not unit.flag(IMMUNE)}

    def decide(self) -> Assignment:
        game, fixed = self.game, Assignment()
        for answer in list(game.decider.answers):
            if answer.kind == "assigns" and answer.player is self.player:
                self._take(answer, fixed)
        ways = self._legal_ways(fixed)
        question = f"{self.player} assigns damage"
        assignment = ways[game.ask.open(question, range(len(ways)), lambda index: _spelled(ways[index]))]
        if len(self.units) > 1:
            tanks = any(unit.has("tank") for unit in self.lethal)
            game.note(f"{self.player} assigns {_spelled(assignment)}.", "tank" if tanks else "assign-lethal", "assign")
        return assignment

    def _take(self, answer: Answer, fixed: Assignment) -> None:
        named = distinct([unit for unit in answer.names[0].among(self.units) if unit not in fixed])
        fitting = [unit for unit in named if self._legal_ways(fixed | {unit: answer.amount})]
        if fitting:
            fixed[self.game.ask.open(answer.text, fitting)] = answer.amount
            self.game.decider.answers.remove(answer)
        elif named:
            faults = (self._fault(way) for way in self._ways(fixed | {named[0]: answer.amount}))
            fault = next(faults, None) or Refusal(f"there is exactly {self.total} to assign", "assign")
            # The answer stays, since a later combat may take it.
            answer.refusal = fault
            self.game.note(f"{self.player} cannot assign {answer.amount} to {named[0]}: {fault.reason}.", fault.rule)

    def _legal_ways(self, fixed: Assignment) -> list[Assignment]:
        return [way for way in self._ways(fixed) if not self._fault(way)]

    def _ways(self, fixed: Assignment) -> Iterator[Assignment]:
        """Ways to spread the rest of the damage, leaving at most one more unit short of lethal."""
        rest = self.total - sum(fixed.values())
        if rest < 0:
            return
        free = [unit for unit in self.lethal if unit not in fixed]
        for tier in ([unit for unit in free if unit.has("tank")], [unit for unit in free if not unit.has("tank")]):
            needed = sum(self.lethal[unit] for unit in tier)
            if needed > rest:
                for count, part in enumerate(self._partial(tier, rest)):
                    limits.BRANCHES.check(count)
                    yield fixed | part
                return
            fixed = fixed | {unit: self.lethal[unit] for unit in tier}
            rest -= needed
        spare = free or [unit for unit in self.units if unit not in fixed]
        if not spare and all(fixed[unit] >= lethal for unit, lethal in self.lethal.items()):
            # An example may state just the lethal amounts, and leave the excess unsaid.
            spare = list(self.units)
        if not rest:
            yield fixed
        elif spare:
            yield fixed | {spare[-1]: fixed.get(spare[-1], 0) + rest}

    def _partial(self, units: list[Card], damage: int) -> Iterator[Assignment]:
        """Each different way to spread `damage`, which is too little to kill all of `units`."""
        kinds: dict[Hashable, list[Card]] = {}
        for unit in units:
            kinds.setdefault((unit.signature, self.lethal[unit]), []).append(unit)
        for killed in self._kills(list(kinds.values()), damage):
            rest = damage - sum(killed.values())
            if not rest:
                yield killed
            for unit in distinct([unit for unit in units if unit not in killed and 0 < rest < self.lethal[unit]]):
                yield killed | {unit: rest}

    def _kills(self, kinds: list[list[Card]], damage: int) -> Iterator[Assignment]:
        if not kinds:
            self.game.count_event()
            yield {}
            return
        twins, each = kinds[0], self.lethal[kinds[0][0]]
        for count in range(min(len(twins), damage // each), -1, -1):
            for others in self._kills(kinds[1:], damage - count * each):
                yield dict.fromkeys(twins[:count], each) | others

    def _fault(self, way: Assignment) -> Refusal | None:
        hurt = [unit for unit in self.lethal if way.get(unit)]
        short = [unit for unit, lethal in self.lethal.items() if way.get(unit, 0) < lethal]
        if any(unit.has("tank") for unit in short) and not all(unit.has("tank") for unit in hurt):
            return Refusal("a unit with Tank must be assigned lethal damage first", "tank")
        if sum(unit in hurt for unit in short) > 1:
            return Refusal("one unit must be assigned lethal damage before the next", "assign-lethal")
        if short and any(way[unit] > self.lethal[unit] for unit in hurt):
            return Refusal("no unit is assigned more than lethal damage while another has less", "assign-no-excess")
        return None


def _spelled(assignment: Assignment) -> str:
    return listed(f"{amount} to {unit}" for unit, amount in assignment.items() if amount)
