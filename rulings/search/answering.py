"""Whether a ruling answers a question, or is only near it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from django.db.models import QuerySet

from engine.names import fold
from rulings.models import Ruling
from rulings.models.prepared import Prepared
from rulings.search import embedding
from rulings.search.documents import capitalised_words, name_words
from rulings.search.jargon import FILLER, jargon_of
from rulings.search.ranking import query_terms
from rulings.search.reader import Reader
from rulings.search.reading import Reading
from rulings.search.words import synonyms, terms
from rulings.text import prose

_LONG = 12  # Terms.
_PARTS_OF_A_QUESTION = re.compile(r"(?<=\?) |, and (?=(?:what|how|when|who|in|do|does|can|is|must) )")


class Fit(NamedTuple):
    """How a ruling fits a question, each from 0 to 1. Shares leave out cards' names, and weigh words by rarity."""

    meaning: float  # The cosine of the question and the ruling's closer passage.
    asked_in_ruling: float  # The share of the question's words that the ruling has, in its least covered part.
    ruling_in_asked: float  # The share of the words of the ruling's question, or of a part of it, that were asked.
    cards: float  # 1 if the question names cards, all of which are the ruling's.
    detail: float  # The question's length. A long one tells a story, of which the ruling need not have every word.
    lacks_a_term: float  # 1 if the question has a keyword, a type or a zone that the ruling has not.

    @property
    def score(self) -> float:
        return sum(weight * part for weight, part in zip(WEIGHTS, self, strict=True))


# See docs/search.md for how these were set.
WEIGHTS = Fit(meaning=1.0, asked_in_ruling=1.5, ruling_in_asked=0.2, cards=0.2, detail=0.2, lacks_a_term=-0.3)
LEAD_WEIGHT, LEAST_LEAD, MOST_LEAD = 0.7, 0.4, 1.5  # Two rulings may both answer, so a close fit needs no lead.
ENOUGH_FIT, ENOUGH_FIT_BY_WORDS = 2.75, 2.8  # With the lead added; the second is for a site without the model.
NEARLY_FITS = 1.8
MUCH_OF_A_WORDING = 0.5  # Of the question's words, for another wording of a ruling to be weighed too.
ORDINARY_WORD, FILLER_WORD = 0.5, 0.15  # Against 1 for a word of the game's play, which has fewer ways to be said.


class Candidate(NamedTuple):
    ruling: Ruling
    cards: dict[int, str]  # The folded names of those tied to it.


@Prepared
def _tied_cards(rulings: int) -> QuerySet[Any, Any]:
    used, mentioned = (
        ties.through.objects.filter(ruling__in=[rulings]).values_list("ruling", "card", "card__folded")
        for ties in (Ruling.cards, Ruling.mentions)
    )
    return used.union(mentioned)


def candidates(ranked: Iterable[Ruling], reading: Reading) -> list[Candidate]:
    """The first ruling of each game that may be meant. One that ranks lower is seldom the answer."""
    firsts: dict[int, Ruling] = {}
    for ruling in ranked:
        if ruling.game in reading.possible_games:
            firsts.setdefault(ruling.game_id, ruling)
    if not firsts:
        return []
    found = {ruling.pk: Candidate(ruling, {}) for ruling in firsts.values()}
    for pk, card, name in _tied_cards.rows(found.keys()):
        found[pk].cards[card] = name
    return list(found.values())


def lead_of(weighed: Sequence[Candidate], ranked: Iterable[Ruling], scores: Mapping[int, float]) -> float:
    """By how much the first candidate outranks every other ruling in force. One of several alike is seldom the one."""
    if not weighed:
        return 0.0
    first = weighed[0].ruling
    others = (scores[each.pk] for each in ranked if each != first and not each.is_superseded)
    return min(max(scores[first.pk] - max(others, default=0), LEAST_LEAD), MOST_LEAD)


def answer_among(reader: Reader, reading: Reading, weighed: Sequence[Candidate], lead: float) -> Candidate | None:
    """The first, if it fits well enough. If another game's nearly does, the player has to say which game it is."""
    fits = [fit_of(reader, reading, each) for each in weighed]
    score, *rivals = [fit.score if fit else 0.0 for fit in fits] or [0.0]
    enough = ENOUGH_FIT if embedding.is_installed() else ENOUGH_FIT_BY_WORDS
    return weighed[0] if score + LEAD_WEIGHT * lead >= enough and max(rivals, default=0) < NEARLY_FITS else None


def fit_of(reader: Reader, reading: Reading, candidate: Candidate) -> Fit | None:
    """None if it cannot be the answer: it is superseded or failing, or is about other cards."""
    ruling, asked = candidate.ruling, query_terms(reader.rulings, reading.without_names)
    if not asked or ruling.is_superseded or ruling.has_fault:
        return None
    brief = f"{ruling.question} {ruling.answer}"
    spoken_of = name_words(fold(brief))  # A ruling need not be tied to the cards that it names.
    names = candidate.cards | {card: name for card, name in reading.names.items() if name_words(name) <= spoken_of}
    if not _is_about_the_same_cards(reading, ruling.question, names):
        return None
    jargon = jargon_of(ruling.game.slug)

    def share(words: Sequence[set[str]], present: set[str]) -> float:
        """Each word is given as the terms that it may stand for."""
        weights = [min(map(reader.rulings.rarity, word)) * _importance(word, jargon.words) for word in words]
        found = sum(weight for weight, word in zip(weights, words, strict=True) if word & present)
        return found / sum(weights) if words else 0.0

    wanted, parts = _with_synonyms(asked), _PARTS_OF_A_QUESTION.split(reading.without_names)
    wanted_parts = [_with_synonyms(query_terms(reader.rulings, part)) for part in parts] if len(parts) > 1 else []
    of_names = set(terms(" ".join(reading.names.values())))
    explained = set(terms(f"{brief} {prose.plain(ruling.explanation)}"))

    def fit_to(question: str, said: set[str], meaning: float | None) -> Fit:
        lacks_a_term = any(word & jargon.terms and not word & said for word in wanted)
        in_ruling = min(share(part, said) for part in (wanted, *wanted_parts) if part)
        own_parts = (set(terms(part)) - of_names for part in _PARTS_OF_A_QUESTION.split(question))
        closest = max(own_parts, key=lambda part: share(wanted, part))
        in_asked = share([{term} for term in closest], set().union(*wanted))
        if meaning is None:
            meaning = (share(wanted, set(terms(f"{question} {ruling.answer}"))) + in_asked) / 2
        return Fit(meaning, in_ruling, in_asked, bool(reading.mentions), min(len(asked) / _LONG, 1), lacks_a_term)

    model, rows = embedding.model(), np.flatnonzero(reader.rulings.ids == ruling.pk).tolist()
    meaning = float(reader.closeness(model.meaning(reading.spelt_out), rows).max(initial=0)) if model else None
    fits = [fit_to(ruling.question, explained, meaning)]
    wording = max(ruling.wordings, key=lambda each: share(wanted, set(terms(each))), default="")
    if share(wanted, set(terms(wording))) >= MUCH_OF_A_WORDING:
        meaning = float(model.meaning(wording) @ model.meaning(reading.spelt_out)) if model else None
        fits.append(fit_to(wording, explained | set(terms(wording)), meaning))
    return max(fits, key=lambda fit: fit.score)


def _with_synonyms(words: Iterable[tuple[str, ...]]) -> list[set[str]]:
    return [{*spellings, *synonyms(spellings[0])} for spellings in words]


def _importance(word: set[str], of_play: frozenset[str]) -> float:
    if word & FILLER:
        return FILLER_WORD
    return 1.0 if word & of_play else ORDINARY_WORD


def _is_about_the_same_cards(reading: Reading, question: str, names: dict[int, str]) -> bool:
    """It must have each card that was asked about, and its own question must name no other."""
    if not all(names.keys() & mention.cards for mention in reading.mentions):
        return False
    asked = {card for mention in reading.mentions for card in mention.cards}
    capitalised = capitalised_words(question)
    explained = name_words(" ".join([fold(reading.text), *(names[card] for card in asked & names.keys())]))
    others = (name_words(name) for card, name in names.items() if card not in asked)
    return not any(words & capitalised and not words & capitalised & explained for words in others)
