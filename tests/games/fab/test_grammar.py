"""Wordings that the card list lacks, on made-up cards."""

import pytest

from engine.games.fab import RULESET
from engine.library import CardRecord, Overlay
from engine.text.compiler import Compiler
from engine.text.printed import Printed
from tests.games.fab.table import holds
from tests.support import LIBRARY

COMPILER = Compiler(RULESET, ["Might", "Vigor"])


def compiled(types, text, **stats):
    return COMPILER.compile([Printed(name="Novelty", types=types, stats=stats, text=text)])


def library_with(types, text, **stats):
    script, unread = compiled(types, text, **stats)
    assert not unread
    return Overlay(LIBRARY, "fab", [CardRecord("Novelty", {"": script})])


@pytest.mark.parametrize(
    "text",
    [
        "Destroy target aura. Draw a card for each card in your graveyard with that name.",
        "Arcane Barrier 1\nArcane Barrier 2",
    ],
)
def test_a_card_whose_sentences_make_no_whole_is_unread(text):
    assert len(compiled(["action"], text, cost="0").unread) == 2


def test_a_hero_that_deals_damage_is_its_source():
    library = library_with(["instant"], "Your hero deals 1 arcane damage to any target.", cost="0")
    result = holds('And Ann holds "Novelty"\nWhen Ann plays "Novelty" targeting Bob\nThen Bob has 19 life', library)
    assert not any(entry["text"].startswith("Novelty deals") for entry in result.trace)


@pytest.mark.parametrize(("token", "power"), [("Vigor", 4), ("Might", 4), ("Gold", 3)])
def test_either_of_two_tokens(token, power):
    text = "If you control a Might or Vigor token, this gets +1{p}."
    holds(
        f"""
        And Ann controls "{token}"
        And Ann holds "Novelty"
        When Ann attacks Bob with "Novelty"
        Then "Novelty" has {power} power
        """,
        library_with(["action", "attack"], text, cost="0", power="3"),
    )


def test_having_been_attacked():
    text = "If you've been attacked 2 or more times this turn, this gets +2{d}."
    holds(
        """
        And Bob controls "Novelty"
        And Ann holds "Flurry" and "Jab"
        When Ann attacks Bob with "Flurry"
        And combat resolves
        Then "Novelty" has 0 defense
        When Ann attacks Bob with "Jab"
        Then "Novelty" has 2 defense
        """,
        library_with(["equipment"], text, defense="0"),
    )


@pytest.mark.parametrize(("crowd", "life"), [("cheers", 21), ("boos", 20)])
def test_having_been_cheered(crowd, life):
    text = f"The crowd {crowd} you.\nIf you've been cheered this turn, gain 1{{h}}."
    steps = f'And Ann holds "Novelty"\nWhen Ann plays "Novelty"\nThen Ann has {life} life'
    holds(steps, library_with(["instant"], text, cost="0"))


def test_a_card_that_defends_with_no_listed_defense_is_unread():
    text = "When this defends, draw a card."
    assert compiled(["equipment"], text).unread and not compiled(["equipment"], text, defense="0").unread


@pytest.mark.parametrize(
    ("verb", "within", "beyond"),
    [("Pitch", "hand", "graveyard"), ("Discard", "hand", "arsenal"), ("Destroy", "arsenal", "banished zone")],
)
@pytest.mark.parametrize("cards", ["a red card", "2 cards"])
def test_a_verb_is_unread_for_a_zone_that_it_does_not_reach(verb, within, beyond, cards):
    assert not compiled(["instant"], f"{verb} {cards} from your {within}.", cost="0").unread
    assert compiled(["instant"], f"{verb} {cards} from your {beyond}.", cost="0").unread
