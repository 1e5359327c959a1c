"""Whether a ruling answers a question, or is only near it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.names import fold
from rulings.models import Ruling
from rulings.search import embedding
from rulings.search.jargon import SMALL_WORDS
from rulings.search.ranking import query_terms
from rulings.search.reader import Reader
from rulings.search.reading import Reading
from rulings.search.words import synonyms, terms
from rulings.text import prose

MOST_WEIGHED = 6


class Fit(NamedTuple):
    """How a ruling fits a question, each from 0 to 1. Shares leave out cards' names, and weigh words by rarity."""

    meaning: float  # The cosine of the question and the ruling's closer passage.
    beyond_names: float  # The cosine of the two questions, with no cards' names in them.
    asked_in_answer: float  # The share of the question's words that the ruling's question and answer have.
    asked_in_ruling: float  # The same, with its explanation.
    ruling_in_asked: float  # The share of the words of the ruling's question that the question has.
    cards: float  # A half for each card that both name.

    @property
    def score(self) -> float:
        return sum(weight * part for weight, part in zip(WEIGHTS, self, strict=True))


# See docs/search.md for how these were set.
WEIGHTS = Fit(meaning=1.0, beyond_names=0.0, asked_in_answer=0.3, asked_in_ruling=0.2, ruling_in_asked=0.3, cards=0.2)
ENOUGH_FIT = 1.2


class Candidate(NamedTuple):
    ruling: Ruling
    explanation: str
    cards: dict[int, str]  # The folded names of those tied to it.


def candidates(ranked: Sequence[Ruling]) -> list[Candidate]:
    """The first few, with all that is needed to weigh them."""
    ids = [ruling.pk for ruling in ranked[:MOST_WEIGHED]]
    explanations = dict(Ruling.objects.filter(pk__in=ids).values_list("pk", "explanation"))
    found = {ruling.pk: Candidate(ruling, explanations.get(ruling.pk, ""), {}) for ruling in ranked[:MOST_WEIGHED]}
    used, mentioned = (
        ties.through.objects.filter(ruling__in=ids).values_list("ruling", "card", "card__folded")
        for ties in (Ruling.cards, Ruling.mentions)
    )
    for ruling, card, name in used.union(mentioned):
        found[ruling].cards[card] = name
    return list(found.values())


def answer_among(reader: Reader, reading: Reading, weighed: Sequence[Candidate]) -> Candidate | None:
    scores = [(fit.score, each) for each in weighed if (fit := fit_of(reader, reading, each))]
    score, best = max(scores, key=lambda scored: scored[0], default=(0, None))
    return best if score >= ENOUGH_FIT else None


def fit_of(reader: Reader, reading: Reading, candidate: Candidate) -> Fit | None:
    """None if it cannot be the answer: it is superseded or failing, or is about another game or other cards."""
    ruling, asked = candidate.ruling, query_terms(reader.rulings, reading.without_names)
    if not asked or ruling.is_superseded or ruling.has_fault or reading.game not in (None, ruling.game):
        return None
    brief = f"{ruling.question} {ruling.answer}"
    spoken_of = _name_words(fold(brief))  # A ruling need not be tied to the cards that it names.
    names = candidate.cards | {card: name for card, name in reading.names.items() if _name_words(name) <= spoken_of}
    if not _is_about_the_same_cards(reading, ruling.question, names):
        return None
    wanted = [{*spellings, *synonyms(spellings[0])} for spellings in asked]
    its_own = set(terms(ruling.question)) - set(terms(" ".join(names.values()) if reading.mentions else ""))
    in_answer = _share(reader, wanted, set(terms(brief)))
    in_ruling = _share(reader, wanted, set(terms(f"{brief} {prose.plain(candidate.explanation)}")))
    in_asked = _share(reader, [{term} for term in its_own], set().union(*wanted))
    meaning, beyond_names = (in_answer + in_asked) / 2, None
    of_names = _name_words(" ".join(names.values()))
    if model := embedding.model():
        passages = reader.vectors[np.flatnonzero(reader.rulings.ids == ruling.pk)]
        meaning = float((passages @ model.meaning(reading.spelt_out)).max(initial=0))
        if reading.mentions:
            bare = " ".join(word for word in ruling.question.split() if not _name_words(fold(word)) & of_names)
            beyond_names = float(model.meaning(bare) @ model.meaning(reading.without_names))
    in_question = _name_words(fold(ruling.question))
    shared = {each.cards[0] for each in reading.mentions if _name_words(reading.names[each.cards[0]]) & in_question}
    return Fit(meaning, beyond_names or meaning, in_answer, in_ruling, in_asked, min(len(shared), 2) / 2)


def _is_about_the_same_cards(reading: Reading, question: str, names: dict[int, str]) -> bool:
    """It must have each card that was asked about, and its own question must name no other."""
    if not all(names.keys() & mention.cards for mention in reading.mentions):
        return False
    asked = {card for mention in reading.mentions for card in mention.cards}
    capitalised = {fold(word).removesuffix("s") for word in question.replace("-", " ").split() if word[0].isupper()}
    explained = _name_words(" ".join([fold(reading.text), *(names[card] for card in asked & names.keys())]))
    others = (_name_words(name) for card, name in names.items() if card not in asked)
    return not any(words & capitalised and not words & capitalised & explained for words in others)


def _name_words(folded: str) -> set[str]:
    return {word.removesuffix("s") for word in folded.split() if word not in SMALL_WORDS}


def _share(reader: Reader, wanted: Sequence[set[str]], present: set[str]) -> float:
    """Of words, each given as the terms that it may stand for."""
    rarities = [min(map(reader.rulings.rarity, spellings)) for spellings in wanted]
    found = sum(rarity for rarity, spellings in zip(rarities, wanted, strict=True) if spellings & present)
    return found / sum(rarities) if wanted else 0.0
