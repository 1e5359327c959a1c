"""Damage replacement on seeded random tables, against arithmetic that shares nothing with the engine."""

import random
from dataclasses import dataclass

import pytest

from engine import Verdict
from tests.support import assert_holds, run, with_cards

CARDS = with_cards(
    "fab",
    *(
        f"name: Zap {n}\ntypes: instant\nabilities: [play: [deal: {{amount: {n}, kind: arcane, to: opponents}}]]"
        for n in range(7)
    ),
    *(f"name: Plus {n}\ntypes: token\nabilities: [{{replace: {{event: damage}}, do: [change: {{add: {n}}}]}}]" for n in (1, 2, 3)),
    *(f"name: Ward {n}\ntypes: token\nkeywords: ward {n}" for n in (1, 2, 3)),
    "name: Double\ntypes: token\nabilities: [{replace: {event: damage}, do: [change: {times: 2}]}]",
)  # fmt: skip


@dataclass
class Case:
    """Ann has the turn. The dealer controls the increases, and the victim the wards and perhaps a doubler."""

    dealer: str
    victim: str
    damage: int
    increases: list[int]
    ward: int
    wards: int
    doubled: bool

    @classmethod
    def random(cls, seed):
        dice = random.Random(seed)
        dealer, victim = dice.sample(["Ann", "Bob"], 2)
        increases = [dice.randint(1, 3) for _ in range(dice.randint(1, 3))]
        return cls(
            dealer, victim, dice.randint(0, 6), increases, dice.randint(1, 3), dice.randint(1, 3), dice.random() < 0.5
        )

    def steps(self, edition, first, taken, wards_left):
        # With no damage there is no event, and so no question for an answer.
        answers = [f"And Ann applies {first}'s effects first"] * bool(first and self.damage)
        if edition == "2021" and self.doubled and self.damage:
            answers.append(f'And {self.victim} applies "Double" first')
        return "\n".join(
            [
                "Given a game of Flesh and Blood between Ann and Bob",
                f"And the rules of edition {edition}",
                f"And {self.victim} has 100 life",
                f'And {self.dealer} holds "Zap {self.damage}"',
                *(f'And {self.dealer} controls "Plus {n}"' for n in self.increases),
                f'And {self.victim} controls {self.wards} "Ward {self.ward}" and {int(self.doubled)} "Double"',
                f'When {self.dealer} plays "Zap {self.damage}"',
                *answers,
                f"Then {self.victim} has {100 - taken} life",
                f'And {self.victim} controls {wards_left} "Ward {self.ward}"',
            ]
        )

    def raised(self, damage):
        return damage and damage + sum(self.increases)

    def multiplied(self, damage):
        return damage * 2 if self.doubled else damage

    def warded(self, damage):
        """The damage that is left, and the wards: each is used up only while there is damage to prevent."""
        used = min(self.wards, -(-damage // self.ward))
        return max(0, damage - used * self.ward), self.wards - used

    def today(self, first):
        if first == self.dealer:
            return self.warded(self.multiplied(self.raised(self.damage)))
        return self.warded(self.raised(self.multiplied(self.damage)))

    def in_2021(self, first):
        if first == self.dealer:
            return self.today(first)
        left, wards = self.warded(self.multiplied(self.damage))
        return self.raised(left), wards


seeds = pytest.mark.parametrize("seed", range(40))


@seeds
def test_damage_follows_the_editions_order(seed):
    case = Case.random(seed)
    for first in ("Ann", "Bob"):
        assert_holds(case.steps("2026", first, *case.today(first)), CARDS)
        assert_holds(case.steps("2021", first, *case.in_2021(first)), CARDS)


@seeds
def test_an_unstated_order_holds_exactly_when_it_makes_no_difference(seed):
    case = Case.random(seed)
    for edition, model in (("2026", case.today), ("2021", case.in_2021)):
        # The turn player who applies her own doubler first has thereby selected herself.
        stated = edition == "2021" and case.doubled and case.victim == "Ann"
        expected = Verdict.HOLDS if stated or model("Ann") == model("Bob") else Verdict.FAILS
        assert run(case.steps(edition, None, *model("Ann")), CARDS).verdict is expected
