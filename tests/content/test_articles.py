"""Splitting a pasted article, and finding its cards, with no database."""

import pytest

from rulings.files.article import Passage, link_cards, split_article, suggest_cards
from rulings.files.card_mentions import NameFinder

TWO = [Passage("My unit moved. Can it fight?", "Yes, it can.", "It is ready."), Passage("And then?", "No.", "")]


@pytest.mark.parametrize(
    "text",
    [
        "My unit moved. Can it fight?\nYes, it can.\nIt is ready.\nAnd then?\nNo.",
        "My unit moved.\r\nCan it\r\nfight?\r\n\r\nYes,\r\nit can.\r\n\r\nIt is ready.\r\n\r\nAnd then?\r\n\r\nNo.",
        "Q: My unit moved.\nCan it fight?\nA: Yes, it can.\nIt is ready.\n\nQ2. And then? A: No.",
        "**Q:** My unit moved. Can it fight?\n**A:** Yes, it **can**.\n\nIt is ready.\n\n---\n\n**And then?** No.",
        "1. My unit moved. Can it fight?\nAnswer: Yes, it can.\nIt is ready.\n\nCombat\n\n2) And then?\nNo.",
        "# FAQ\n### My unit moved. Can it fight? {#a}\nYes, it can.\n\nIt is ready.\n## Combat\nOn combat.\n### And then?\nNo.",
    ],
)
def test_an_article_however_it_is_laid_out(text):
    assert split_article(text)[0] == TWO


def test_lists_stay_whole_and_titles_are_reported():
    passages, left_out = split_article(
        "Hello.\n\n## Why?\n\nFor two reasons:\n• one\n• two\n\n### More\n\nYes.\n\n## End"
    )
    assert passages == [Passage("Why?", "For two reasons:", "- one\n- two\n\n### More\n\nYes.")]
    assert left_out == ["Hello.", "End"]


def test_a_heading_inside_a_section_belongs_to_the_question_before_it():
    (passage,), _ = split_article("## Errata\n### Q: Is it changed?\nYes.\n### Mole (revised text)\nDig 2.")
    assert passage.explanation == "### Mole (revised text)\n\nDig 2."


def test_no_link_is_lost():
    text = "Is [Gold](https://a.example/g) a token?\nYes, by [the rules][1].\n\nWhy?\nSo.\n\n[1]: https://a.example/r"
    assert split_article(text)[0][0] == Passage(
        "Is Gold a token?",
        "Yes, by the rules.",
        "Yes, by [the rules](https://a.example/r).\n\n[Gold](https://a.example/g)",
    )


def test_a_long_question_keeps_its_scene_in_the_explanation():
    question = "My unit moved to base. " * 30 + "Can it fight?"
    assert split_article(f"First?\nYes.\n\n{question}\nNo.")[0][1] == Passage("Can it fight?", "No.", question)


NAMES = ["Gold", "Might", "Déjà Vu", "Zhonya's Hourglass", "Mabel", "Mabel, Last to Leave", "Ebb // Surge", "Stop!"]


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("DEJA VU and zhonya’s hourglass", "[[Déjà Vu]] and [[Zhonya's Hourglass]]"),
        ("a gold's cost", "a [[Gold]]'s cost"),
        ("Might might win", "[[Might]] might win"),
        ("Mabel - Last to Leave, or Mabel. Last to leave?", "[[Mabel, Last to Leave]], or [[Mabel]]. Last to leave?"),
        ("Surge, then Stop!", "[[Ebb // Surge|Surge]], then [[Stop!]]"),
        ("[a Gold rule](https://a.example/Gold) https://a.example/Gold [[Gold]] [Might] Golden",) * 2,
    ],
)
def test_names_are_linked_in_any_case_and_only_in_prose(text, linked):
    assert link_cards(text, NAMES, NameFinder(NAMES)) == linked


def test_a_name_does_not_run_from_the_question_into_the_answer():
    assert list(suggest_cards([Passage("Q: Mabel", "Last to leave.", "")], NAMES)[0]) == ["Mabel"]
