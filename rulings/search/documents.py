"""What the index knows of a ruling."""

import re
from dataclasses import dataclass

from rulings.models import Ruling
from rulings.search.words import terms
from rulings.text import prose

_SCENARIO_NAME = re.compile(r"^\s*Scenario(?: Outline)?:(.*)$", re.MULTILINE)
PASSAGES = 2


@dataclass(frozen=True)
class Document:
    terms: list[str]
    passages: tuple[str, str]


def document(ruling: Ruling) -> Document:
    """Repeating a part weights it, as BM25F would, while a query reads one list of postings a term."""
    cards = " ".join(card.name for card in ruling.cards.all())
    mentions = " ".join(card.name for card in ruling.mentions.all())
    topics = " ".join(topic.name for topic in ruling.topics.all())
    scenarios = " ".join(name for each in ruling.examples.all() for name in _SCENARIO_NAME.findall(each.text))
    weighted = [
        (ruling.question, 4),
        (ruling.answer, 2),
        (ruling.slug, 3),
        (topics, 1),
        (cards, 2),
        (f"{mentions} {scenarios} {prose.plain(ruling.explanation)}", 1),
    ]
    found = [term for text, weight in weighted for term in terms(text) * weight]
    return Document(found, (ruling.question, f"{ruling.question} {ruling.answer} {cards}"))
