"""The quick reader gives what the full one gives, or leaves the text to it."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import plain_yaml, quick_yaml

PIECES = [
    *"ab01ex_.+-~=:,?#|>!&*%[]{}'\"\\ \n\té",
    *(": ", "- ", "\n  ", " #", "a: ", "\na: ", "<<", "0x", "true", "Null", "no", "1.10", "2020-01-01", "\\ud83d"),
]
FRAMES = ["k: %s", "k: [%s]", "k: {%s}", "- %s", 'k: "%s"', "k: >\n  %s", "k: |\n  %s\n", "k:\n  - %s\n  - b", "%s: 1"]


def test_an_everyday_script_is_read_quickly():
    script = (
        "name: Imp, the 2nd\ntypes: [2h, no]  # A note.\nabilities:\n  - {add: -1, on: true}\nsummary: >-\n  A\n  B\n"
    )
    assert quick_yaml.load(f'{script}edition: 1.10\nrule: "7"') == {
        "name": "Imp, the 2nd",
        "types": ["2h", "no"],
        "abilities": [{"add": -1, "on": True}],
        "summary": "A B",
        "edition": "1.10",
        "rule": "7",
    }


@pytest.mark.parametrize(
    "text", ["a: 1\na: 2", "a: &b 1", "a: *b", "a: [", "a: 010", "[" * 50_000, "a: \ud83d"], ids=len
)
def test_faults_and_rarities_are_left_to_the_full_reader(text):
    with pytest.raises(quick_yaml.Unusual):
        quick_yaml.load(text)


@settings(max_examples=400)
@given(st.sampled_from(FRAMES), st.lists(st.sampled_from(PIECES), max_size=4))
def test_both_readers_agree(frame, pieces):
    text = frame % "".join(pieces)
    with suppress(quick_yaml.Unusual):
        assert repr(quick_yaml.load(text)) == repr(plain_yaml.load_slowly(text))
