"""A wrong card script is refused with its line, the cause and the nearest word."""

import pytest

from engine import plain_yaml
from engine.errors import EngineError
from engine.script.loader import load_card
from tests.engine.toy import VOCABULARY

SCRIPT = """\
name: Imp
types: creature
health: 1
keywords: [flying]
abilities:
  - when: enter
    do:
      - deal:
          amount: 1
          to: {each: {type: creature, controller: this.owner}}
      - gain: {life: 1}
"""


def test_the_script_that_the_others_break_is_valid():
    assert load_card(SCRIPT, VOCABULARY).default.stats == {"health": 1}


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("health", "helth", 3, 'Did you mean "health"?'),
        ("health: 1", "health: lots", 3, "valid integer"),
        ("types: creature", "types: dragon", 2, "one of the types"),
        ("flying", "flyng", 4, 'Did you mean "flying"?'),
        ("when: enter", "wen: enter", 6, 'Did you mean "when"?'),
        ("when: enter", "when: entr", 6, 'Did you mean "enter"?'),
        ("deal:", "deel:", 8, 'Did you mean "deal"?'),
        ("amount: 1", "amont: 1", 9, 'Did you mean "amount"?'),
        ("amount: 1", "amount: 1 + 1", 9, "not a number"),
        ("          amount: 1\n", "", 8, '"amount" is missing'),
        ("controller", "controler", 10, 'Did you mean "controller"?'),
        ("this.owner", "ths.owner", 10, 'Did you mean "this"?'),
        ("life: 1", "lief: 1", 11, 'Did you mean "life"?'),
        ("health: 1", "health: 1\nhealth: 2", 4, "duplicate key"),
        ("[flying]", "[flying", 5, "not valid YAML"),
        ("health: 1", "health: &a 1\npower: *a", 4, "Aliases"),
        ("[flying]", "[" * 40 + "]" * 40, 4, "limit of 30 levels"),
    ],
)
def test_a_fault_is_located_and_explained(right, wrong, line, cause):
    with pytest.raises(EngineError) as caught:
        load_card(SCRIPT.replace(right, wrong, 1), VOCABULARY)
    assert cause in caught.value.message
    assert caught.value.line == line


def test_yaml_keeps_words_and_editions_as_typed():
    assert plain_yaml.load("{on: no, edition: 1.10}") == {"on": "no", "edition": "1.10"}


def test_an_escaped_pair_is_one_character_and_half_of_one_is_refused():
    assert plain_yaml.load(r'summary: "\ud83d\ude00"') == {"summary": "😀"}
    for escape in (r"\ud83d", r"\0"):
        with pytest.raises(EngineError, match="Line 2: An escape"):
            plain_yaml.load(f'name: X\nsummary: "{escape}"')
