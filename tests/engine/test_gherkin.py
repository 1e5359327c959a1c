"""Text that Gherkin's parser accepts although it is wrong, and text that it refuses although it is fine."""

import pytest

from engine import Verdict, replay
from tests.engine.cards import CARDS

STEPS = 'Given a game of Toy between Ann and Bob\nAnd Ann holds "Bolt"\nThen Ann has 1 card in hand\n'
OUTLINE = "Scenario Outline: x\nGiven a game of Toy between Ann and Bob\nThen Ann has <life> life\n"
MANY_STAND_INS = OUTLINE.replace("Then Ann has <life> life\n", "") + "".join(
    f'And "Imp {number}" is a creature with <n> health\n' for number in range(10)
)


@pytest.mark.parametrize(
    "text",
    [
        f"Scenario: x\n{STEPS}",
        f"@tag\nScenario: x\n{STEPS}",
        f"\ufeffFeature: f\n  Some words about it.\nScenario: x\n{STEPS}",
        f"Scenario: x\n{STEPS}".replace("\n", "\r\n"),
        f"Scenario: x\n{STEPS}".replace('"Bolt"', "“Bolt”"),
        f"Scenario: x\n{STEPS}".replace(" ", "\xa0"),
        f"Scenario: x\n{STEPS}".replace("hand", "hand.").replace("holds", " holds  "),
        "Background:\nGiven a game of Toy between Ann and Bob\nScenario: x\nThen Ann has 20 life",
        f"{OUTLINE}Examples:\n| life |\n| 20 |",
    ],
)
def test_ordinary_text_works(text):
    assert [result.verdict for result in replay(text, CARDS)] == [Verdict.HOLDS]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"Scenario: x\n{STEPS}".replace("Given", "Gvien"), 2, 'Did you mean "Given"?'),
        (f"Feature: f\nScenario: x\n{STEPS}".replace("Given", "given"), 3, "with a capital"),
        (f"Scenario: x\n{STEPS}".replace("Then", "then"), 4, 'Did you mean "Then"?'),
        (f"Feature: f\nscenario: lost\n{STEPS}Scenario: x\n{STEPS}", 2, "with a capital"),
        (STEPS, 1, "Steps follow a `Scenario:` line"),
        ("Feature: f\n", 1, "no scenario"),
        ("", 1, "no scenario"),
        ("Scenario: x\n", 1, "no steps"),
        ("Scenario: x\nGiven a game of Toy between Ann and Bob\n", 1, "no `Then`"),
        ("Scenario: x\nGiven a game of Tyo between Ann and Bob\n", 2, "The engine plays"),
        (OUTLINE, 1, "no `Examples:` rows"),
        (f"{OUTLINE}Examples:\n| life |", 4, "no rows"),
        (f"{OUTLINE}Examples:\n| lief |\n| 20 |", 3, "No column fills <life>"),
        (f"{OUTLINE}Examples:\n| life | a.* |\n| 20 | 1 |", 5, "not one plain word"),
        (f"{OUTLINE}Examples:\n| life |\n| 20 | 1 |", 6, "different number of cells"),
        (f"{OUTLINE}Examples:\n| life |\n" + "| 20 |\n" * 201, 1, "limit of 200 scenarios"),
        (f"{MANY_STAND_INS}Examples:\n| n |\n" + "".join(f"| {n} |\n" for n in range(101)), 3, "1,000 different stand"),
        ("#" * 100_001, None, "limit of 100,000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_example_is_an_error_with_its_line(text, line, cause):
    (result,) = replay(text, CARDS)
    assert (result.verdict, result.line) == (Verdict.ERROR, line)
    assert cause in result.message
