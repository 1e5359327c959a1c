"""Ranking rulings: Whoosh's keywords and the model's sense of meaning, added up."""

import re
from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rulings.search import embedding
from rulings.search.jargon import FILLER
from rulings.search.reader import Keywords, Reader, Scores
from rulings.search.words import starting, stem, synonyms, terms, words

Mask = NDArray[np.bool_]

# See docs/search.md for how these were set.
# Against 1 for the best score of keywords.
MEANING_WEIGHT, BRIEF_WEIGHT, EXPLANATION_WEIGHT, COVERAGE_WEIGHT, OTHER_CARDS_WEIGHT = 2.3, 0.7, 0.4, 0.5, -0.25
ODDS_WEIGHT, WORDING_WEIGHT = 0.05, 0.07
LEAST_ODDS, LEAST_WORDING = -6.0, -8.0
_SMOOTHING = 10  # Rulings of the whole site's kind, added to each game's.
SYNONYM_SHARE, FILLER_SHARE = 0.95, 0.3
# Evidence is coverage, mixed with closeness of meaning. One of the first three needs enough of it for
# any ruling to be shown; the rest of the list then needs less.
MEANING_IN_EVIDENCE = 0.4
ENOUGH_EVIDENCE, SOME_EVIDENCE = 0.5, 0.35
AGAINST_OTHER_CARDS = 0.15  # When the question names some, and the ruling asks about none of them.
ENOUGH_COVERAGE = 0.5
# A word that no ruling has counts more against a match if it looks like a name, and less if not.
UNKNOWN_NAME, UNKNOWN_WORD = 2.0, 0.8
DEPTH = 50

_WORDS_WITH_A_MEANING = 4  # Fewer, the last of them unfinished, tell the model little.
_SHORTEST_START = 3  # Letters of a word, for it to be finished.
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][a-z'’]+")


@dataclass(frozen=True)
class Match:
    """`coverage` is the share of the question's words, weighted by rarity, that a document has."""

    scores: Scores
    coverage: Scores
    having: Sequence[Mask] = ()  # For each word, the documents that have it.


def match_words(keywords: Keywords, text: str, still_typing: bool = False) -> Match:
    size = len(keywords.ids)
    scores, covered, total = np.zeros(size, np.float32), np.zeros(size, np.float32), 0.0
    having = []
    names = set(terms(" ".join(_CAPITALISED.findall(text))))
    for spellings in query_terms(keywords, text, still_typing):
        best = np.zeros(size, np.float32)
        for term, share in {
            **dict.fromkeys(synonyms(spellings[0]), SYNONYM_SHARE),
            **dict.fromkeys(spellings, 1),
        }.items():
            rows, weights = keywords.postings(term)
            best[rows] = np.maximum(best[rows], weights * share)
        rarity = float(np.log(1 + (size + 1) / (np.count_nonzero(best) + 1)))
        if not best.any():
            rarity *= UNKNOWN_NAME if spellings[0] in names else UNKNOWN_WORD
        scores += best * (FILLER_SHARE if spellings[0] in FILLER else 1)
        having.append(best > 0)
        covered += rarity * having[-1]
        total += rarity
    return Match(scores, covered / (total or 1), having)


def query_terms(keywords: Keywords, text: str, still_typing: bool = False) -> list[tuple[str, ...]]:
    """For each word, the indexed terms that it may stand for."""
    typed = words(text)
    if still_typing and len(typed) > 1 and len(typed[-1]) < _SHORTEST_START and not keywords.has(typed[-1]):
        typed.pop()
    found: list[tuple[str, ...]] = []
    while typed:
        word = typed.pop(0)
        term = stem(word)
        if typed and keywords.has(stem(word + typed[0])) and not all(map(keywords.has, (term, stem(typed[0])))):
            found.append((stem(word + typed.pop(0)),))  # "kog maw"
        elif keywords.has(term) and (typed or not still_typing):
            found.append((term,))
        else:
            longer = starting(word, keywords.lexicon)[:8] if len(word) >= _SHORTEST_START and not typed else []
            found.append((keywords.respelt(term) or term, *longer))
    return list(dict.fromkeys(found))


def best_rows(scores: Scores, allowed: Mask, count: int) -> list[int]:
    rows = np.flatnonzero(allowed & (scores > 0))
    if len(rows) > count:
        rows = rows[np.argpartition(-scores[rows], count)[:count]]
    return sorted(rows.tolist(), key=lambda row: (-scores[row], row))


def allowed_rows(keywords: Keywords, game: int | None, among: Collection[int] | None = None) -> Mask:
    allowed: Mask = keywords.games == game if game else keywords.ids > 0
    return allowed if among is None else allowed & np.isin(keywords.ids, list(among))


def rank_rulings(
    reader: Reader,
    text: str,
    game: int | None = None,
    among: Collection[int] | None = None,
    still_typing: bool = False,
    odds: Mapping[int, float] | None = None,
) -> list[int]:
    return list(score_rulings(reader, text, game, among, still_typing, odds))


def score_rulings(
    reader: Reader,
    text: str,
    game: int | None = None,
    among: Collection[int] | None = None,
    still_typing: bool = False,
    odds: Mapping[int, float] | None = None,
    named: Set[int] | None = None,
) -> dict[int, float]:
    """By id, the rulings that really match, best first. Empty when none does.

    `odds` are the log of each game's, against the likeliest. They move an unlikely game's rulings down, and hide none.
    `named` are the cards that the text may name, if it was read for them. Rulings that ask about others move down.
    """
    keywords, allowed = reader.rulings, allowed_rows(reader.rulings, game, among)
    match, meaning = match_words(keywords, text, still_typing), _meaning_of(reader, text, still_typing)
    scores = match.scores / (match.scores.max(where=allowed, initial=0) or 1) + COVERAGE_WEIGHT * match.coverage
    scores += _for_the_game(keywords, match, odds or {})[keywords.games]
    if meaning is None or still_typing:
        rows = best_rows(scores, allowed & (match.coverage > 0), DEPTH)
    else:
        rows = best_rows(scores + MEANING_WEIGHT * reader.cosines_of_asked(meaning), allowed, DEPTH)
    scores, evidence = scores[rows], match.coverage[rows]
    if meaning is not None:
        close = reader.cosines(meaning, rows)
        scores += MEANING_WEIGHT * close.asked + BRIEF_WEIGHT * close.brief + EXPLANATION_WEIGHT * close.explanation
        evidence += MEANING_IN_EVIDENCE * (close.asked - evidence)
    if named is not None:
        subjects = (keywords.subjects[row] for row in rows)
        of_others = np.array([bool(cards) and named.isdisjoint(cards) for cards in subjects], np.float32)
        scores += OTHER_CARDS_WEIGHT * of_others
        evidence -= AGAINST_OTHER_CARDS * bool(named) * of_others
    places = [place for place in np.argsort(-scores, kind="stable") if evidence[place] >= SOME_EVIDENCE]
    if not any(evidence[place] >= ENOUGH_EVIDENCE for place in places[:3]):
        return {}
    return _successors_first(keywords, {rows[place]: float(scores[place]) for place in places}, allowed)


def _for_the_game(keywords: Keywords, match: Match, odds: Mapping[int, float]) -> Scores:
    """By game id, from its odds and from how usual the words are in its rulings (naive Bayes). Never below zero."""
    sizes = np.bincount(keywords.games, minlength=1)
    wording = np.zeros(len(sizes), np.float32)
    for has_word in filter(np.any, match.having):
        counts = np.bincount(keywords.games[has_word], minlength=len(sizes))
        wording += np.log((counts + _SMOOTHING * has_word.mean()) / (sizes + _SMOOTHING))
    wording -= wording.max(where=sizes > 0, initial=wording.min())
    against = np.array([odds.get(game, 0) for game in range(len(sizes))], np.float32)
    added: Scores = WORDING_WEIGHT * (wording - LEAST_WORDING).clip(0) + ODDS_WEIGHT * (against - LEAST_ODDS).clip(0)
    return added


def _meaning_of(reader: Reader, text: str, still_typing: bool) -> embedding.Vectors | None:
    model, says_little = embedding.model(), still_typing and len(text.split()) < _WORDS_WITH_A_MEANING
    return model.meaning(text) if model and reader.vectors.size and not says_little else None


def _successors_first(keywords: Keywords, scores: Mapping[int, float], allowed: Mask) -> dict[int, float]:
    """From rows to ids. A superseded ruling brings the one that replaced it in ahead of itself, with its score."""
    ordered: dict[int, float] = {}
    for row, score in scores.items():
        line = [row]
        while successor := keywords.successors[line[0]]:
            later = np.flatnonzero(allowed & (keywords.ids == successor)).tolist()
            if not later or later[0] in line:
                break
            line.insert(0, later[0])
        for each in line:
            ordered.setdefault(int(keywords.ids[each]), score)
    return ordered


def rank_rules(reader: Reader, text: str, game: int | None, count: int, coverage: float = ENOUGH_COVERAGE) -> list[int]:
    match = match_words(reader.rules, text)
    allowed = allowed_rows(reader.rules, game) & (match.coverage >= coverage)
    return [int(reader.rules.ids[row]) for row in best_rows(match.scores, allowed, count)]
