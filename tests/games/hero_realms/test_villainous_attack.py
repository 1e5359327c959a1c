"""The villainous attack on random tables, against the FAQ's three steps worked out on plain numbers."""

import random
from collections import Counter

import pytest

from engine import Verdict
from tests.games.hero_realms.tables import PAIR
from tests.support import assert_holds, run

SEEDS = range(300)


def random_table(seed):
    """Champions are (defense, kind, state)."""
    rng = random.Random(seed)
    champions = [
        (rng.randint(1, 7), rng.choice(["guard", "champion"]), rng.choice(["prepared", "prepared", "expended"]))
        for _ in range(rng.randint(0, 6))
    ]
    return champions, rng.randint(1, 20), rng.randint(0, 28), rng.choice(["Tyler", "Nic"])


def shields(champion):
    return champion[1:] == ("guard", "prepared")


def expected(champions, health, combat):
    """The indices stunned, in order, and the health left. A tie goes to the later index."""
    stunned = []

    def sweep(indices, combat):
        for index in sorted(indices, key=lambda index: (champions[index][0], index), reverse=True):
            if champions[index][0] <= combat:
                combat -= champions[index][0]
                stunned.append(index)
        return combat

    guards = [index for index, champion in enumerate(champions) if shields(champion)]
    combat = sweep(guards, combat)
    if len(stunned) < len(guards):
        return stunned, health
    if combat >= health:
        return stunned, 0
    return stunned, health - sweep(set(range(len(champions))) - set(guards), combat)


def attack(champions, health, combat, victim):
    lines = [PAIR]
    for index, (defense, kind, state) in enumerate(champions):
        name = f'"C{index}"'
        lines += [
            f"And {name} is a {kind} with {defense} defense",
            f"And {victim} controls {name}",
            f"And {name} is {state}",
        ]
    lines += [f"And {victim} has {health} health", f"And the Master has {combat} combat"]
    return [*lines, f"When the Master makes a villainous attack on {victim}"]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_attack_follows_the_three_steps(seed):
    champions, health, combat, victim = table = random_table(seed)
    stunned, left = expected(champions, health, combat)
    lines = attack(*table) + [f'And {victim} chooses "C{index}"' for index in stunned]
    lines += [f"Then {victim} has {left} health", f"And {victim} is {'not ' if left else ''}defeated"]
    lines += [f'And {victim} controls {int(index not in stunned)} "C{index}"' for index in range(len(champions))]
    lines += ["And the Master has 0 combat", f"And {'Nic' if victim == 'Tyler' else 'Tyler'} has 50 health"]
    assert_holds("\n".join(lines))


@pytest.mark.parametrize("seed", SEEDS[:100])
def test_however_ties_are_broken_no_combat_appears_or_passes_a_guard(seed):
    champions, health, combat, victim = table = random_table(seed)
    result = run("\n".join(attack(*table)), open_ended=True, frames=True)
    assert result.verdict is Verdict.NONE and result.endings, result.message
    for ending in result.endings:
        frame = ending["trace"][-1]["frame"]
        zones = {card["name"]: card["zone"] for card in frame["cards"]}
        standing = [champion for index, champion in enumerate(champions) if zones[f"C{index}"] == "play"]
        fallen = list((Counter(champions) - Counter(standing)).elements())
        left = next(player["amounts"]["health"] for player in frame["players"] if player["name"] == victim)
        unspent = combat - sum(defense for defense, *_ in fallen) - (health - left)
        assert unspent >= 0
        if any(map(shields, standing)):
            assert left == health and all(map(shields, fallen))
            assert all(champion[0] > unspent for champion in filter(shields, standing))
        elif left:
            assert unspent == 0
            assert all(defense > health - left for defense, *_ in standing)
        else:
            assert all(map(shields, fallen))


def test_the_tables_cover_every_way_that_an_attack_ends():
    endings = Counter()
    for seed in SEEDS:
        champions, health, combat, _ = random_table(seed)
        stunned, left = expected(champions, health, combat)
        endings["defeated" if not left else "unhurt" if left == health else "hurt", bool(stunned)] += 1
    assert len(endings) == 6 and min(endings.values()) >= 5
