"""What the index knows of a ruling."""

import re
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from engine.names import fold
from rulings.models import Ruling
from rulings.search.jargon import SMALL_WORDS
from rulings.search.words import terms
from rulings.text import prose

T = TypeVar("T")
_SCENARIO_NAME = re.compile(r"^\s*Scenario(?: Outline)?:(.*)$", re.MULTILINE)


class Passages(NamedTuple, Generic[T]):
    """The parts of a ruling that each have a meaning, or something about each."""

    question: T
    brief: T  # The question, the answer and the cards.
    explanation: T
    asked: T  # The question and its other wordings, a line each. With none, the brief stands in for them.


PASSAGES = len(Passages._fields)


@dataclass(frozen=True)
class Document:
    terms: list[str]
    passages: Passages[str]
    subjects: tuple[int, ...] = ()  # The cards that its question names.


def document(ruling: Ruling) -> Document:
    """Repeating a part weights it, as BM25F would, while a query reads one list of postings a term."""
    cards = " ".join(card.name for card in ruling.cards.all())
    mentions = " ".join(card.name for card in ruling.mentions.all())
    topics = " ".join(topic.name for topic in ruling.topics.all())
    scenarios = " ".join(name for each in ruling.examples.all() for name in _SCENARIO_NAME.findall(each.text))
    explanation = prose.plain(ruling.explanation)
    weighted = [
        (ruling.question, 4),
        (ruling.answer, 2),
        (ruling.slug, 3),
        (" ".join(ruling.wordings), 1),
        (topics, 1),
        (cards, 2),
        (f"{mentions} {scenarios} {explanation}", 1),
    ]
    found = [term for text, weight in weighted for term in terms(text) * weight]
    brief, capitals = f"{ruling.question} {ruling.answer} {cards}", capitalised_words(ruling.question)
    tied = (*ruling.cards.all(), *ruling.mentions.all())
    subjects = tuple({card.pk for card in tied if name_words(card.folded) & capitals})
    asked = "\n".join([ruling.question, *(ruling.wordings or [brief])])
    return Document(found, Passages(ruling.question, brief, explanation or brief, asked), subjects)


def capitalised_words(text: str) -> set[str]:
    return {fold(word).removesuffix("s") for word in text.replace("-", " ").split() if word[0].isupper()}


def name_words(folded: str) -> set[str]:
    return {word.removesuffix("s") for word in folded.split() if word not in SMALL_WORDS}
