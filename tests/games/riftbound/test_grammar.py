"""The compiler, on made-up texts."""

import random
from pathlib import Path

import pytest

from engine import limits, plain_yaml
from engine.games.riftbound import RULESET
from engine.script.loader import load_card
from engine.text.compiler import Compiler
from engine.text.printed import Printed
from tests.support import assert_share

COMPILER = Compiler(RULESET, ["Recruit", "Gold"])
CASES = plain_yaml.load(Path(__file__).with_name("grammar_cases.yaml").read_text("utf-8"))


def compiled(text, kind="spell", compiler=COMPILER, **more):
    stats = {"might": "2"} if kind == "unit" else {}
    return compiler.compile([Printed(name="Made Up", types=[kind], stats=stats, text=text, **more)])


def of_case(case):
    kind, text = case.split(" | ")
    return compiled(text.replace(" / ", "\n"), kind)


@pytest.mark.parametrize("case", CASES["reads"])
def test_text_is_read(case):
    script, unread = of_case(case)
    assert not unread and plain_yaml.load(script)["abilities"] == CASES["reads"][case]


@pytest.mark.parametrize(("case", "twin"), CASES["unread"].items())
def test_doubtful_text_is_unread_though_its_twin_is_read(case, twin):
    assert of_case(case).unread and not of_case(f"{case.partition(' | ')[0]} | {twin}").unread


def test_only_the_unread_clause_is_listed():
    script, unread = compiled("Draw 2.\nJuggle three enemy units until dawn.")
    assert unread == ("Juggle three enemy units until dawn.",) and plain_yaml.load(script)["unread"] == list(unread)


def test_an_excerpt_has_a_few_words_from_where_reading_stopped():
    text = "Deal 7 to an enemy unit at a battlefield, then juggle it until the next dawn breaks."
    assert compiled(text, compiler=Compiler(RULESET, excerpts=True)).unread == ("… then juggle it until the …",)


def test_spellings_of_icons_and_line_breaks_give_one_script():
    spelled = "[Tank] (A reminder.)\n[energy 6][rune rainbow], [exhaust]: Give me +7 [might] this turn.\nI enter ready."
    short = "[Tank] (Another.)[6][A], [E]: Give me +7 [M] this turn.I enter ready."
    assert compiled(spelled, "unit") == compiled(short, "unit") and not compiled(short, "unit").unread


def test_equipment_needs_its_bonus_even_in_a_list_without_tags():
    assert "Might bonus" in compiled("[Equip] [9]", "gear").unread[0]


@pytest.mark.parametrize(
    "text",
    [
        "Draw 1. " * limits.TEXT_SIZE.most,
        "Draw 1" + ", then draw 1" * limits.SENTENCE_SIZE.most + ".",
        "Kill a unit" + " attached to a unit other than it" * 10 + ".",
    ],
    ids=["text", "sentence", "readings"],
)
def test_text_past_a_limit_is_refused(text):
    assert compiled(text).unread


def test_shuffled_texts_give_a_valid_script_or_an_unread_clause():
    chance, cases = random.Random(1), [*CASES["reads"], *CASES["unread"]]
    words, read = [word for case in cases for word in case.partition(" | ")[2].split()], 0
    for _ in range(300):
        kind, text = chance.choice(cases).split(" | ")
        parts = text.split()
        at = chance.randrange(len(parts))
        parts[at : at + chance.randint(0, 1)] = chance.sample(words, chance.randint(0, 1))
        script, unread = compiled(" ".join(parts).replace(" / ", "\n"), chance.choice([kind, kind, kind, "gear"]))
        if not unread:
            read += bool(load_card(script, RULESET.vocabulary))
    assert_share(read, 300, at_least=0.05)
