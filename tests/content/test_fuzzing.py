"""Mangled examples, scripts, rulebooks and sheets give a result or a plain error, never a traceback."""

import json
import random
import re
from collections import defaultdict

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
from rulings.files.sheets import write_csv
from tests.support import FIXTURES, LIBRARY, assert_share

ROUNDS = 400
NAMES_AND_NUMBERS = r'"[^"\n]*"|\b\d+\b'
WORDS_BUT_NOT_KEYS = r"\b\w+\b(?!:)"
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


def values_in(text, pattern):
    """Each value that `pattern` finds, with its setting: the word before it, and its kind."""
    for value in re.finditer(pattern, text):
        words_before = text[: value.start()].rpartition("\n")[2].split()
        yield value, (*words_before[-1:], value[0].startswith('"'), value[0].isdigit())


def mutator(texts, pattern, chance):
    """Mangles a text, or swaps one value for another seen in the same setting, which more often reaches the rules."""
    seen_in = defaultdict(set)
    for text in texts:
        for value, setting in values_in(text, pattern):
            seen_in[setting].add(value[0])

    def mutate(text):
        swaps = [(value, setting) for value, setting in values_in(text, pattern) if seen_in[setting] - {value[0]}]
        if not swaps or chance.random() < 0.5:
            return mangled(text, texts, chance)
        value, setting = chance.choice(swaps)
        other = chance.choice(sorted(seen_in[setting] - {value[0]}))
        if other.startswith('"'):  # Later steps must name the same card.
            return text.replace(value[0], other)
        return text[: value.start()] + other + text[value.end() :]

    return mutate


def examples_of(game):
    return [text for ruling in GameFolder(FIXTURES / game).rulings() for text in ruling.examples]


def without_prose(script):
    return re.sub(r"summary:.*(\n .*)*", "", script)


def any_ran(results):
    return any(result.verdict is not Verdict.ERROR for result in results)


@pytest.mark.parametrize("game", games.TITLES)
def test_any_example_gets_a_verdict(game):
    chance, examples, verdicts, ran = random.Random(game), examples_of(game), set(), 0
    mutate = mutator(examples, NAMES_AND_NUMBERS, chance)
    for _ in range(ROUNDS):
        text = mutate(chance.choice(examples))
        results = replay(text, LIBRARY, frames=chance.random() < 0.1, open_ended=True)
        for result in results:
            assert result.verdict in (Verdict.HOLDS, Verdict.NONE) or (result.message and result.line), text
            verdicts.add(result.verdict)
        ran += text not in examples and any_ran(results)
    assert verdicts >= {Verdict.HOLDS, Verdict.FAILS, Verdict.ERROR}
    assert_share(ran, ROUNDS, at_least=0.15)


@pytest.mark.parametrize("game", games.TITLES)
def test_any_script_is_refused_with_a_line_or_else_plays(game):
    chance, examples, played = random.Random(game), examples_of(game), 0
    records = list(LIBRARY.records(game).values())
    scripts = [without_prose(script) for record in records for script in record.scripts.values()]
    mutate = mutator(scripts, WORDS_BUT_NOT_KEYS, chance)
    in_examples = [record for record in records if any(record.name in each for each in examples)]
    for _ in range(ROUNDS):
        record = chance.choice(in_examples)
        original = without_prose(record.scripts[""])
        script = mutate(original)
        try:
            load_card(script, games.ruleset(game).vocabulary)
        except EngineError as error:
            assert error.line, script
            continue
        library = Overlay(LIBRARY, game, [CardRecord(record.name, {"": script})])
        uses = [each for each in examples if record.name in each][:2]
        results = [result for text in uses for result in replay(text, library)]
        played += script != original and any_ran(results)
    assert_share(played, ROUNDS, at_least=0.15)


def assert_read_or_refused(check, inputs, at_least):
    """Runs `check` on inputs drawn from a strategy. It may raise `FileError`, but not for too many."""
    were_read = []

    @settings(max_examples=200)
    @given(inputs)
    def attempt(drawn):
        try:
            check(drawn)
        except FileError:
            were_read.append(False)
        else:
            were_read.append(True)

    attempt()
    assert_share(sum(were_read), len(were_read), at_least)


NUMBERS = st.from_regex(r"[0-9]{1,3}(\.[0-9a-c]{1,2}){0,3}\.?", fullmatch=True)
RULEBOOK_LINES = st.tuples(
    NUMBERS | st.just(""), st.text(max_size=30) | st.sampled_from(["See rule", "Example: A", "3 / 9"])
).map(" ".join)


def test_any_rulebook_parses_or_is_refused():
    def check(text):
        rules = parse_rulebook(text).rules
        assert rules and all(number in text for number in rules)

    assert_read_or_refused(check, st.lists(RULEBOOK_LINES, max_size=12).map("\n".join), at_least=0.5)


BROKEN_LISTS = st.tuples(
    st.sampled_from([b"", b"name,text\n", b'[{"name":', b"PK\x03\x04"]),
    st.binary(max_size=40) | st.text('a,;"\n{}[]:1 ', max_size=40).map(str.encode),
).map(b"".join)
CELLS = st.text(max_size=12) | st.sampled_from(["3", "2,0", "X", "inf", "Red", "<b>Go again</b>", "&#99999;"])
ODD_CARDS = st.lists(
    st.fixed_dictionaries(
        {"name": CELLS.map("Card {}".format), **dict.fromkeys(("text", "types", "cost", "color"), CELLS)}
    ),
    min_size=1,
    max_size=3,
)
ODD_LISTS = ODD_CARDS.map(lambda cards: json.dumps(cards).encode()) | ODD_CARDS.map(
    lambda cards: write_csv([list(cards[0]), *([card[column] for column in cards[0]] for card in cards)])
)


@pytest.mark.parametrize(("lists", "at_least"), [(BROKEN_LISTS, 0.05), (ODD_LISTS, 0.5)], ids=["broken", "odd cells"])
def test_any_card_list_parses_or_is_refused(lists, at_least):
    def check(data):
        printings = read_printings(data)
        assert printings and all(printing.name for printing in printings)

    assert_read_or_refused(check, lists, at_least)
