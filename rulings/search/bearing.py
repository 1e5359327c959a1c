"""The rules that bear on a question."""

from rulings.models import Ruling
from rulings.models.prepared import Prepared
from rulings.search import ranking
from rulings.search.answering import Candidate
from rulings.search.reader import Reader
from rulings.search.reading import Reading
from rulings.search.words import terms

_LONG = 5  # Words. No one rule has half of a longer question's.
_COVERAGE_OF_A_LONG_ONE = 0.25
_MOST_CITED = 2
_WORDED = Ruling.rules.through.objects.exclude(rulesection__summary="", rulesection__text="")
_CITATIONS = _WORDED.order_by("pk").values_list("rulesection")
_CITED = Prepared(lambda ruling, edition: _CITATIONS.filter(ruling=ruling, rulesection__edition=edition)[:_MOST_CITED])


def rules_for(
    reader: Reader, reading: Reading, only: int | None, first: Candidate | None, is_answered: bool, count: int
) -> list[int]:
    """Those with the question's words, after those that the answer cites or before those of a ruling on its cards."""
    words = reading.without_names if terms(reading.without_names) else reading.text
    coverage = _COVERAGE_OF_A_LONG_ONE if len(terms(words)) > _LONG else ranking.ENOUGH_COVERAGE
    game = reading.game.pk if reading.game and len(terms(reading.text)) > 2 else only
    worded = ranking.rank_rules(reader, words, game, count, coverage)
    if first and is_answered:
        return list(dict.fromkeys([*_cited_by(first), *worded]))[:count]
    if first and any(first.cards.keys() & mention.cards for mention in reading.mentions):
        cited = _cited_by(first)
        return list(dict.fromkeys([*worded[: count - len(cited)], *cited]))
    return worded


def _cited_by(candidate: Candidate) -> list[int]:
    current = candidate.ruling.game.current_edition_id
    return _CITED.column(candidate.ruling.pk, current) if current else []
