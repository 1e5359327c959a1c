"""Assigning combat damage: lethal damage to one unit before the next, Tanks first."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from math import ceil

from engine import limits
from engine.games.riftbound import killing
from engine.games.riftbound.board import ASSIGNED_LAST, IMMUNE, Board
from engine.kernel.abilities import Replacement
from engine.kernel.actions import Refusal
from engine.kernel.choices import Answer, distinct
from engine.kernel.events import Event, watching
from engine.kernel.objects import Card, Player
from engine.names import listed
from engine.script.abilities import Replace
from engine.script.verbs.replacing import ChangeAmount, Prevent

Assignment = dict[Card, int]


class Assigning:
    """One player's `total` of damage, to be spread over the enemy's `units`.

    A unit that cannot be dealt damage is left out of every requirement. It is assigned damage only when
    an example says so, or when there is no other unit.
    """

    def __init__(self, game: Board, player: Player, total: int, units: Sequence[Card]) -> None:
        self.game, self.player, self.total, self.units = game, player, total, units
        needed = {unit: _lethal_amount(game, player, unit, total) for unit in units}
        self.lethal = {unit: amount for unit, amount in needed.items() if amount}
        self.rank = {unit: self._rank_of(unit) for unit in self.lethal}

    def _rank_of(self, unit: Card) -> int:
        """Tanks are 0 and the Backline 2. For a unit that is both, the assigning player picks."""
        ignored = Event("ignore tank", unit, player=self.player, place=unit.at)
        is_first = unit.has("tank") and not self.game.permit(ignored)
        is_last = unit.has("backline") or unit.flag(ASSIGNED_LAST)
        if is_first and is_last and len(self.units) > 1:
            is_first = self.game.ask.one(self.player, ["first", "last"], f"when {unit} is assigned damage") == "first"
        return 0 if is_first else 2 if is_last else 1

    def decide(self) -> Assignment:
        game, fixed = self.game, Assignment()
        for answer in list(game.decider.answers):
            if answer.kind == "assigns" and answer.player is self.player:
                self._take(answer, fixed)
        ways = self._legal_ways(fixed)
        question = f"{self.player} assigns damage"
        assignment = ways[game.ask.open(question, range(len(ways)), lambda index: _spelled(ways[index]))]
        if len(self.units) > 1:
            ranks = self.rank.values()
            rule = "tank" if 0 in ranks else "backline" if 2 in ranks else "assign-lethal"
            game.note(f"{self.player} assigns {_spelled(assignment)}.", rule, "assign")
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
        for tier in ([unit for unit in free if self.rank[unit] == rank] for rank in range(3)):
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
        skipped = min((self.rank[unit] for unit in short), default=2)
        if any(self.rank[unit] > skipped for unit in hurt):
            if skipped:
                return Refusal("a unit with Backline must be assigned damage last", "backline")
            return Refusal("a unit with Tank must be assigned lethal damage first", "tank")
        if sum(unit in hurt for unit in short) > 1:
            return Refusal("one unit must be assigned lethal damage before the next", "assign-lethal")
        if short and any(way[unit] > self.lethal[unit] for unit in hurt):
            return Refusal("no unit is assigned more than lethal damage while another has less", "assign-no-excess")
        return None


def _lethal_amount(game: Board, player: Player, unit: Card, total: int) -> int | None:
    """The least that kills, after replacements. It is past `total` if all is prevented, and None for an immune unit."""
    blow = Event("damage", unit, player=player, amount=total, tags=frozenset({"combat"}))
    if unit.flag(IMMUNE) or game.forbidder(blow):
        return None
    needed = 1 if killing.is_deadly(player, unit) else max(1, game.might(unit) - unit.damage)
    for ability, ctx in reversed(watching(game, Replacement, blow)):
        steps = ability.steps() if isinstance(ability, Replace) and not ability.optional else ()
        for verb in (step.verb for step in steps if step.applies(ctx)):
            if isinstance(verb, Prevent):
                capacity = ctx.lasting.capacity if ctx.lasting else None
                needed += verb.amount.number(ctx) if verb.amount else capacity or total
            elif isinstance(verb, ChangeAmount) and verb.times.number(ctx) > 0:
                needed = max(1, ceil((needed - verb.add.number(ctx)) / verb.times.number(ctx)))
    return needed


def _spelled(assignment: Assignment) -> str:
    return listed(f"{amount} to {unit}" for unit, amount in assignment.items() if amount)
