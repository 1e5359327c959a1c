"""The bundled examples cannot pass by luck, and random play never breaks the engine."""

import random
import re

import pytest

from engine import Verdict, games, replay
from engine.script.loader import load_card
from rulings.files.game_file import GameFolder
from tests.support import FIXTURES, LIBRARY, assert_share, run, story

RULINGS = GameFolder(FIXTURES / "fab").rulings()
STEPS_TRIED = 40


def with_one_number_changed(example):
    lines, checking = example.splitlines(), False
    for index, line in enumerate(lines):
        keyword = line.split()[0] if line.strip() else ""
        checking = keyword == "Then" or (checking and keyword == "And")
        is_an_outcome = checking and not re.search(r"\bcan(not)?\b", line)
        if is_an_outcome and (changed := re.sub(r"\b\d+\b", lambda n: str(int(n[0]) + 1), line, count=1)) != line:
            yield "\n".join([*lines[:index], changed, *lines[index + 1 :]])


CHANGED = {each.slug: [text for one in each.examples for text in with_one_number_changed(one)] for each in RULINGS}


@pytest.mark.parametrize("slug", [slug for slug, texts in CHANGED.items() if texts])
def test_a_changed_outcome_fails(slug):
    for text in CHANGED[slug]:
        assert {result.verdict for result in replay(text, LIBRARY)} == {Verdict.FAILS}, text


# Ending a turn empties the pools and draws cards, which these examples would notice.
NOTICES_A_TURN_ENDING = re.compile("resource|action points|deck|in <zone>|the turn ends")


SWAPPABLE = {each.slug: [one for one in each.examples if not NOTICES_A_TURN_ENDING.search(one)] for each in RULINGS}


@pytest.mark.parametrize("slug", [slug for slug, examples in SWAPPABLE.items() if examples])
def test_examples_hold_with_the_seats_swapped(slug):
    for example in SWAPPABLE[slug]:
        text = re.sub(r"between (\w+) and (\w+)", r"between \2 and \1", example)
        text = re.sub(r"^ *(When|Then) ", r"When the turn ends\n\1 ", text, count=1, flags=re.MULTILINE)
        for result in replay(text, LIBRARY):
            assert result.verdict is Verdict.HOLDS, story(result)


def test_each_check_reaches_half_of_the_rulings():
    for examples in (CHANGED, SWAPPABLE):
        assert_share(sum(map(bool, examples.values())), len(RULINGS), at_least=0.5)


def random_table(dice, players):
    records = LIBRARY.records("fab").values()
    cards = [load_card(record.scripts[""], games.ruleset("fab").vocabulary).default for record in records]
    heroes = [card.name for card in cards if "hero" in card.types]
    playable = [card.name for card in cards if "pitch" in card.stats]
    permanents = [card.name for card in cards if card.name not in heroes + playable]
    steps, owned = [f"Given a game of Flesh and Blood between {' and '.join(players)}"], {}
    steps.append(f"And the rules of edition {dice.choice(['2021', '2026'])}")
    for player in players:
        hand, table, arsenal = dice.sample(playable, 4), dice.sample(permanents, 3), dice.choice(playable)
        owned[player] = [*hand, *table, arsenal]
        steps += [f'And {player} holds "{name}"' for name in hand]
        steps += [f'And {player} controls "{name}"' for name in table]
        steps += [f'And {player} has "{arsenal}" in the arsenal', f'And {player} is playing as "{dice.choice(heroes)}"']
        steps += [f"And {player} has {dice.randint(1, 12)} life"]
        steps += [f"And {player} has {dice.randint(0, 4)} resources"] * (dice.random() < 0.3)
    return steps, owned


def random_step(dice, owned):
    player, other = dice.sample(sorted(owned), 2)
    card, second = dice.sample(owned[player], 2)
    return dice.choice(
        [
            f'{player} attacks {other} with "{card}"',
            f'{player} attacks {other} with "{card}" fusing "{second}"',
            f'{player} plays "{card}"',
            f'{player} plays "{card}"\nAnd {player} uses "{dice.choice([card, second])}"',
            f'{player} plays "{card}" fusing "{second}"',
            f'{player} activates "{card}"',
            f'in response, {player} activates "{card}"',
            f'{player} defends with "{card}"',
            f'{player} defends with "{card}" and "{second}"',
            dice.choice(["combat resolves", "the combat chain closes", "the turn ends"]),
        ]
    )


def test_random_play_gives_verdicts_and_never_loses_a_card():
    seeds = range(8)
    assert_share(sum(map(legal_steps_in_a_checked_game, seeds)), len(seeds) * STEPS_TRIED, at_least=0.1)


def legal_steps_in_a_checked_game(seed):
    dice = random.Random(seed)
    steps, owned = random_table(dice, ["Ann", "Bob", "Cy"][: dice.choice([2, 2, 3])])
    for _ in range(STEPS_TRIED):
        tried = [*steps, f"When {random_step(dice, owned)}"]
        if run("\n".join(tried), open_ended=True).verdict is Verdict.NONE:
            steps = tried
    result = run("\n".join(steps), open_ended=True, frames=True)
    assert result.verdict is Verdict.NONE and steps[-1].startswith("When"), seed
    start, end = (result.trace[index]["frame"] for index in (0, -1))
    living = {player["name"] for player in end["players"] if not player["defeated"]}

    def real_cards(frame):
        return {card["id"] for card in frame["cards"] if "token" not in card["types"] and card["controller"] in living}

    assert real_cards(start) == real_cards(end), seed
    return sum(step.startswith("When") for step in steps)
