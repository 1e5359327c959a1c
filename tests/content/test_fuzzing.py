"""Mangled examples, scripts, rulebooks and sheets give a result or a plain error, never a traceback."""

import random
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Verdict, games, replay
from engine.errors import EngineError
from engine.library import CardRecord, Overlay
from engine.script.loader import load_card
from rulings.files.card_lists import read_printings
from rulings.files.errors import FileError
from rulings.files.game_file import GameFolder
from rulings.files.rulebook_text import parse_rulebook
from tests.support import FIXTURES, LIBRARY

ROUNDS = 250
JUNK = [
    '"',
    "'",
    "0",
    "-1",
    "٣",
    "9" * 30,
    "<x>",
    "|",
    "#",
    "@",
    ":",
    "\x00",
    "𝓪",
    "İ",
    "no",
    "[]",
    "{}",
    "null",
    "true",
    "!!set",
    "- ",
    "\n",
    "",
]


def mangled(text, others, chance):
    """`text` with a few words or lines swapped for those of other texts, or for junk."""
    pieces = r"\n" if chance.random() < 0.3 else r'("[^"\n]*"|[\w-]+)'
    parts, spare = re.split(pieces, text), re.split(pieces, chance.choice(others))
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(parts))
        parts[at] = chance.choice(JUNK if chance.random() < 0.25 else spare[at % 2 :: 2] or JUNK)
    return ("\n" if pieces == r"\n" else "").join(parts)


def examples_of(game):
    return [text for ruling in GameFolder(FIXTURES / game).rulings() for text in ruling.examples]


@pytest.mark.parametrize("game", games.TITLES)
def test_any_example_gets_a_verdict(game):
    chance, examples, verdicts = random.Random(game), examples_of(game), set()
    for _ in range(ROUNDS):
        text = mangled(chance.choice(examples), examples, chance)
        for result in replay(text, LIBRARY, frames=chance.random() < 0.1, open_ended=True):
            assert result.verdict in (Verdict.HOLDS, Verdict.NONE) or (result.message and result.line), text
            verdicts.add(result.verdict)
    assert verdicts >= {Verdict.HOLDS, Verdict.ERROR}


@pytest.mark.parametrize("game", games.TITLES)
def test_any_script_is_refused_with_a_line_or_else_plays(game):
    chance, examples, played = random.Random(game), examples_of(game), 0
    records = list(LIBRARY.records(game).values())
    scripts = [script for record in records for script in record.scripts.values()]
    for _ in range(ROUNDS):
        record = chance.choice(records)
        script = mangled(re.sub(r"summary:.*(\n .*)*", "", record.scripts[""]), scripts, chance)
        try:
            load_card(script, games.ruleset(game).vocabulary)
        except EngineError as error:
            assert error.line, script
            continue
        for text in [each for each in examples if record.name in each][:2]:
            played += len(replay(text, Overlay(LIBRARY, game, [CardRecord(record.name, {"": script})])))
    assert played


NUMBERS = st.from_regex(r"[0-9]{1,3}(\.[0-9a-c]{1,2}){0,3}\.?", fullmatch=True)


@settings(max_examples=150)
@given(
    st.lists(
        st.tuples(NUMBERS | st.just(""), st.text(max_size=30) | st.sampled_from(["See rule", "Example: A", "3 / 9"])),
        max_size=12,
    )
)
def test_any_rulebook_parses_or_is_refused(lines):
    text = "\n".join(f"{number} {words}" for number, words in lines)
    with suppress(FileError):
        assert all(number in text for number in parse_rulebook(text).rules)


@settings(max_examples=150)
@given(
    st.sampled_from([b"", b"name,text\n", b'[{"name":', b"PK\x03\x04"]),
    st.binary(max_size=40) | st.text('a,;"\n{}[]:1 ', max_size=40).map(str.encode),
)
def test_any_card_list_parses_or_is_refused(start, rest):
    with suppress(FileError):
        assert all(printing.name for printing in read_printings(start + rest))
