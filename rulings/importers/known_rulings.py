"""Which of the site's rulings a row is about."""

import re
from collections import defaultdict

from anyascii import anyascii

from engine.names import fold
from rulings.files import export_marks
from rulings.files.ruling_file import RulingFile
from rulings.models import Game, Ruling
from rulings.models.slugs import free_slug, slug_of


class KnownRulings:
    """One game's, by id."""

    def __init__(self, game: Game) -> None:
        rulings = Ruling.objects.filter(game=game)
        self._by_slug = {
            slug: pk
            for field in ("former_slugs__slug", "slug")
            for pk, slug in rulings.values_list("pk", field)
            if slug
        }
        self._by_mark = {export_marks.mark(slug): pk for slug, pk in self._by_slug.items()}
        self._questions, self._by_publication = {}, defaultdict(list)
        for pk, question, published_at in rulings.values_list("pk", "question", "published_at"):
            self._questions[pk] = _asked(question)
            self._by_publication[published_at].append(pk)
        self._by_question = {question: pk for pk, question in self._questions.items()}

    def find(self, slug: str, question: str) -> int | None:
        if slug:
            return self._by_slug.get(slug) or self._by_slug.get(_as_slug(slug))
        return self._by_question.get(_asked(question))

    def exported_from(self, row: RulingFile) -> list[int]:
        """Those that an export may have written this row for. With no marks, the time of publication tells."""
        if marks := export_marks.read(row.exported_as):
            return list(filter(None, [self._by_mark.get(marks["slug"])]))
        return self._by_publication[row.published_at] if row.published_at else []

    def asks(self, pk: int, question: str) -> bool:
        return self._questions[pk] == _asked(question)

    def new_slug(self, typed: str, question: str) -> str:
        return _as_slug(typed) or free_slug(question, self._by_slug.__contains__)

    def add(self, ruling: Ruling) -> None:
        self._by_slug[ruling.slug] = self._by_question[_asked(ruling.question)] = ruling.pk


def _as_slug(typed: str) -> str:
    return typed if re.fullmatch(r"[A-Za-z0-9_-]*", typed) else slug_of(typed, 120)


def _asked(question: str) -> str:
    """Equal for two spellings of one question. Unlike a name, it turns on its signs: +1 is not -1."""
    signs = re.findall(r"[+<>=]|(?<!\w)-(?=\w)", anyascii(question))
    return fold(question) + "".join(signs)
