"""How a replay runs: passing, answers, open choices, `can` and `cannot`, editions and limits."""

import pytest

from engine import Verdict
from engine.examples.bite import idle_cards
from tests.engine.cards import CARDS, OPENING
from tests.support import run, story


def play(steps, **options):
    return run(OPENING + "\n".join(step.strip() for step in steps.split(";")), CARDS, **options)


HOLD = {
    "a check waits for the chain": 'And Ann holds "Bolt"; When Ann plays "Bolt" targeting Bob; Then Bob has 18 life',
    "the other player waits for priority": 'And Bob holds "Bolt"; When Bob plays "Bolt" targeting Ann; Then Ann has 18 life',
    "a response resolves first": """And Ann holds "Slay"; And Bob holds "Blink"; And Bob controls "Ox";
        When Ann plays "Slay" targeting "Ox"; And in response, Bob plays "Blink" targeting "Ox";
        Then "Ox" is in play; And Ann has 0 cards in hand; And "Blink" resolved before "Slay" resolved""",
    "a response to a later trigger": """And Ann holds "Wrath"; And Bob controls "Mourner"; And Bob holds "Cure";
        When Ann plays "Wrath"; Then before "Mourner" resolves, Bob has 20 life;
        When in response to "Mourner", Bob plays "Cure"; Then "Cure" resolved before "Mourner" resolved""",
    "an answer stands before its question": 'And Ann holds "Bolt"; When Ann chooses Bob; And Ann plays "Bolt"; Then Bob has 18 life',
    "one option still takes an answer": """And Ann holds "Slay"; And Bob controls "Ox";
        When Ann plays "Slay"; And Ann chooses "Ox"; Then "Ox" is in the graveyard""",
    "an optional effect is declined": """And Ann holds "Bolt"; And Bob controls "Shield";
        When Ann plays "Bolt" targeting Bob; Then Bob has 18 life; And "Shield" is ready""",
    "an optional effect is used once": """And Ann holds "Bolt"; And Bob controls 2 "Shield";
        When Ann plays "Bolt" targeting Bob; And Bob uses "Shield"; Then Bob has 19 life""",
    "replacements in the order chosen": """And Ann holds "Bolt"; And Bob controls "Plus" and "Double";
        When Ann plays "Bolt" targeting Bob; And Bob applies "Plus" first; Then Bob has 14 life""",
    "a shield wears out": """And Ann holds 2 "Bolt"; And Bob holds "Ward"; When Bob plays "Ward";
        And Ann plays "Bolt" targeting Bob; And Ann plays "Bolt" targeting Bob; Then Bob has 19 life""",
    "a card sees those that die with it": """And Ann holds "Wrath"; And Bob controls "Mourner" and 2 "Ox";
        When Ann plays "Wrath"; Then Bob has 23 life; And "Mourner" triggered 3 times""",
    "can leaves the game as it was": """And Ann holds "Bolt"; Then Ann can play "Bolt"; And "Bolt" is in hand;
        And Bob has 20 life; And Bob cannot play "Bolt\"""",
    "costs are free until an amount is given": 'And Ann controls "Wand"; Then Ann can activate "Wand"',
    "an amount is a limit": 'And Ann controls "Wand"; And Ann has 1 coin; Then Ann cannot activate "Wand"',
    "a limit lasts a turn": """And Ann controls "Wand"; When Ann activates "Wand"; Then Ann cannot activate "Wand";
        When the turn ends; Then Ann can activate "Wand\"""",
    "a static ability goes with its source": """And Ann controls "Captain" and "Ox"; And Ann holds "Hush";
        Then "Ox" has 4 power; When Ann plays "Hush" targeting "Captain"; Then "Ox" has 2 power;
        When the turn ends; Then "Ox" has 4 power""",
    "silence takes only earlier grants": """And Ann controls "Ox"; And Ann holds "Hush" and 2 "Wings";
        When Ann plays "Wings"; And Ann plays "Hush"; Then "Ox" does not have flying;
        When Ann plays "Wings"; Then "Ox" has flying""",
    "a reduction to a minimum is frozen": """And Ann controls "Ox"; And Ann holds "Shrink" and "Captain";
        When Ann plays "Shrink"; And Ann plays "Captain"; Then "Ox" has 3 power""",
    "a keyword stands for abilities": """And "Tank" is a creature with 5 health and armor 1; And Bob controls "Tank";
        And Ann holds "Bolt"; When Ann plays "Bolt" targeting "Tank"; Then "Tank" has 1 damage; And "Tank" has armor 1""",
    "one card targeted again": """And Bob controls "Ox"; And Ann holds "Hail"; When Ann plays "Hail";
        Then "Ox" is in the graveyard; And "Ox" was dealt damage 3 times""",
    "a bare name is the first variant": """And Ann holds "Orb (blue)" and "Orb"; When Ann plays "Orb";
        Then Ann has 23 life; When Ann plays "Orb (Blue)"; Then Ann has 24 life""",
    "names fold": 'And Ann controls "deja vus urn"; Then Ann controls 1 "Déjà Vu’s Urn"',
    "checks run after the game ends": """And Ann holds 2 "Bolt"; And Bob has 1 life; When Ann plays "Bolt" targeting Bob;
        Then Bob is defeated; And Ann is not defeated; And Ann cannot play "Bolt\"""",
}


@pytest.mark.parametrize("steps", HOLD.values(), ids=HOLD)
def test_holds(steps):
    result = play(steps)
    assert result.verdict is Verdict.HOLDS, story(result)


def test_a_failure_says_what_was_expected_and_what_happened():
    result = play('And Ann holds "Bolt"; When Ann plays "Bolt" targeting Bob; Then Bob has 17 life')
    assert (result.verdict, result.line) == (Verdict.FAILS, 6)
    assert result.message == "Expected: Bob has 17 life. But Bob has 18 life."


@pytest.mark.parametrize("life", [14, 15])
def test_an_open_order_cannot_pass_by_luck(life):
    result = play(f"""And Ann holds "Bolt"; And Bob controls "Plus" and "Double";
        When Ann plays "Bolt" targeting Bob; Then Bob has {life} life""")
    assert result.verdict is Verdict.FAILS
    assert f"Bob applies first: {'Double' if life == 14 else 'Plus'}" in result.message


@pytest.mark.parametrize(
    ("steps", "branches"),
    [
        ('And Bob controls 3 "Ox"; And Ann holds "Slay"; When Ann plays "Slay"; Then Bob controls 2 "Ox"', 1),
        (
            'And Bob controls "Ox" and "Captain"; And Ann holds "Fork"; When Ann plays "Fork"; Then "Ox" is in play',
            4,
        ),
        ('And Ann has "Ox" in the deck; And Ann holds "Mix"; When Ann plays "Mix"; Then Ann has 20 life', 1),
        (
            'And Ann has "Ox" in the deck; And Ann holds "Mix" and "Peek"; When Ann plays "Mix"; And Ann plays "Peek"; Then Ann has 1 card in hand',
            2,
        ),
    ],
)
def test_only_choices_that_differ_are_branches(steps, branches):
    result = play(steps)
    assert (result.verdict, result.branches) == (Verdict.HOLDS, branches), story(result)


ERRORS = {
    'And Ann holds "Blot"; Then Ann has 20 life': (4, 'no card "Blot". Did you mean "Bolt"?'),
    'Then Ann cannot play "Bolt"': (4, "nowhere in this game"),
    "Then Anne has 20 life": (4, 'Did you mean "Ann"?'),
    'And Ann holds "Bolt"; When Ann plyas "Bolt"; Then Ann has 1 life': (
        5,
        "nearest is `{player} plays {card}`",
    ),
    'Then Ann plays "Bolt"': (4, "belongs under When"),
    'And Bob holds "Ox"; When Bob plays "Ox"; Then Bob has 1 life': (
        5,
        "only spells can be played now (rule 2.1)",
    ),
    'And the rules of edition 1; And Bob holds "Ox"; When Bob plays "Ox"; Then Bob has 1 life': (
        6,
        "(rule 1.10)",
    ),
    "And the rules of edition 3; Then Bob has 1 life": (4, "no edition 3: it has 1 and 2"),
    'And Ann holds "Slay"; When Ann plays "Slay" targeting Bob; Then Bob has 1 life': (
        5,
        "Bob is not a legal target",
    ),
    'And Ann holds "Cure"; When Ann plays "Cure" targeting Bob; Then Bob has 1 life': (
        5,
        "Cure has no target",
    ),
    'And Ann holds "Cure"; When in response, Ann plays "Cure"; Then Bob has 1 life': (
        5,
        "nothing on the chain",
    ),
    'And Bob controls "Shield"; When Bob uses "Shield"; Then Bob has 20 life': (5, "left over"),
    'When Bob chooses "Oxx"; Then Bob has 20 life': (4, 'Did you mean "Ox"?'),
    """And Ann holds "Bolt"; And Bob controls "Plus"; When Ann plays "Bolt" targeting Bob;
       And Bob applies "Plus" first; Then Bob has 17 life""": (7, "left over"),
    """And Ann holds "Bolt"; And Bob controls "Shield"; When Bob uses "Shield"; Then Bob has 20 life;
       When Ann plays "Bolt" targeting Bob; Then Bob has 19 life""": (6, "left over"),
    'And Ann controls "Ox"; And Bob controls "Ox"; And "Ox" is exhausted; Then Ann has 1 life': (
        6,
        'write Ann\'s "Ox"',
    ),
    'And Ann holds "Orb (green)"; Then Ann has 1 life': (4, "it has red and blue"),
    'Then Ann has 20 life; Given Ann holds "Bolt"': (5, "cannot follow"),
    'And Ann holds 101 "Bolt"; Then Ann has 1 life': (4, "limit of 100 copies"),
    'And Ann controls "Echo"; And Ann holds "Cure"; When Ann plays "Cure"; Then Ann has 1 life': (
        6,
        "for ever",
    ),
}


@pytest.mark.parametrize("steps", ERRORS)
def test_an_error_gives_its_line_and_cause(steps):
    line, cause = ERRORS[steps]
    result = play(steps)
    assert (result.verdict, result.line) == (Verdict.ERROR, line), story(result)
    assert cause in result.message


def test_an_edition_given_from_outside_yields_to_the_scenarios_own_unless_it_overrides():
    steps = "And the rules of edition 1; Then Ann has 20 life"
    assert play(steps, edition="2").edition == "1"
    assert play(steps, edition="2", override_edition=True).edition == "2"


def test_with_no_check_each_different_ending_is_given():
    steps = 'And Ann holds "Bolt"; And Bob controls "Plus" and "Double"; When Ann plays "Bolt" targeting Bob'
    assert "no `Then`" in play(steps).message
    endings = play(steps, open_ended=True, frames=True).endings
    assert [ending["trace"][-1]["frame"]["players"][1]["amounts"]["life"] for ending in endings] == [14, 15]


def test_a_card_whose_script_changes_nothing_is_idle():
    example = f'Scenario: x\n{OPENING}And Ann holds "Bolt"\nAnd Bob controls "Shield"\nWhen Ann plays "Bolt" targeting Bob\nThen Bob has 18 life'
    assert idle_cards("toy", [example], CARDS, about=["Wand"]) == ["Shield", "Wand"]
    assert idle_cards("toy", [example], CARDS, mentioned=["Shield"]) == []


def test_a_trace_that_would_pass_the_most_frames_gets_none():
    steps = 'And Ann holds "Bolt"; When Ann plays "Bolt" targeting Bob; Then Bob has 18 life'
    length = len(play(steps).trace)
    assert all("frame" in entry for entry in play(steps, frames=True, most_frames=length).trace)
    assert not any("frame" in entry for entry in play(steps, frames=True, most_frames=length - 1).trace)
