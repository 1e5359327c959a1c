"""How well search reads real players' questions: the cards that it finds, and whether its answers are true.

The questions are other people's text and are not distributed. players.tsv has their model-made labels, by line and
digest. `cards` are separated by `;`, with `|` between cards that the question does not tell apart. `answers` are the
slugs of all the rulings that answer it. Odd lines are for tuning, and even lines are held out.
"""

import csv
import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rulings.search.finding import search

QUESTIONS = Path(__file__).parents[2] / "shared/data/riftbound/player-questions.txt"


class Labelled(NamedTuple):
    line: int
    question: str
    cards: list[set[str]]
    answers: set[str]


@dataclass
class Score:
    asked: int = 0
    named: int = 0
    found: int = 0  # Of those named, as the first guess.
    offered: int = 0  # Or as one of the choices.
    shown: int = 0
    shown_right: int = 0
    answerable: int = 0
    answered: int = 0
    answered_truly: int = 0
    answer_in_three: int = 0  # As the answer or as related.


def digest(question: str) -> str:
    return hashlib.sha256(question.encode()).hexdigest()[:8]


def _rows(name: str) -> list[dict[str, str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def written(name: str) -> Iterator[Labelled]:
    """Model-written questions, with the rulings that answer each. Their cards are not labelled."""
    for line, row in enumerate(_rows(name), 2):
        yield Labelled(line, row["question"], [], set(row["answers"].split()))


def labelled(half: str, path: Path = QUESTIONS) -> Iterator[Labelled]:
    questions = path.read_text("utf-8").splitlines()
    for row in _rows("players.tsv"):
        line = int(row["line"])
        if digest(questions[line - 1]) != row["digest"]:
            raise ValueError(f"Line {line} of {path} is not the question that was labelled.")
        if (line % 2 == 0) == (half == "held out"):
            cards = [set(each.split("|")) for each in row["cards"].split(";") if each]
            yield Labelled(line, questions[line - 1], cards, set(row["answers"].split()))


def score(half: str, path: Path = QUESTIONS, on_fault: Callable[[int, str], None] = lambda *_: None) -> Score:
    return score_of(labelled(half, path), on_fault)


def score_of(questions: Iterable[Labelled], on_fault: Callable[[int, str], None] = lambda *_: None) -> Score:
    """With no game chosen."""
    total = Score()
    for each in questions:
        found = search(each.question)
        shown = {card.name for card in found.named_cards if card.game.slug == "riftbound"}
        offered = {card.name for named in found.named for card in named.cards}
        right, slugs = shown & set().union(*each.cards), [ruling.slug for ruling in found.rulings]
        total.asked += 1
        total.named += len(each.cards)
        total.found += sum(bool(cards & shown) for cards in each.cards)
        total.offered += sum(bool(cards & offered) for cards in each.cards)
        total.shown += len(found.named_cards)
        total.shown_right += len(right)
        total.answerable += bool(each.answers)
        total.answered += found.answered
        total.answered_truly += found.answered and slugs[0] in each.answers
        total.answer_in_three += not each.answers.isdisjoint(slugs[:3])
        faults = [f"missed {min(cards)}" for cards in each.cards if not cards & shown]
        faults += [f"showed {card.name}" for card in found.named_cards if card.name not in right]
        faults += [f"answered with {slugs[0]}"] if found.answered and slugs[0] not in each.answers else []
        for fault in faults:
            on_fault(each.line, fault)
    return total
