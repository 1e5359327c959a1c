"""Records by id or address, the quick way. Their games and editions are the catalogue's, and only for reading."""

from collections.abc import Iterable
from typing import TypeVar

from django.db.models import Model

from rulings.content import catalogue
from rulings.models import Card, RuleSection, Ruling
from rulings.models.prepared import Prepared
from rulings.models.rulings import LISTED_FIELDS

M = TypeVar("M", bound=Model)

_PUBLIC = Ruling.objects.public().order_by()
LISTED_RULINGS = Prepared(lambda ids: _PUBLIC.filter(pk__in=[ids]).only(*LISTED_FIELDS))
CARDS = Prepared(lambda ids: Card.objects.filter(pk__in=[ids]).order_by())
WORDED_RULES = Prepared(lambda ids: RuleSection.objects.worded().filter(pk__in=[ids]).order_by())

_RULING_AT = Prepared(lambda game, slug: _PUBLIC.filter(game=game, slug=slug))
_CARD_AT = Prepared(lambda game, slug: Card.objects.filter(game=game, slug=slug).order_by())


def in_order(kind: Prepared[M], ids: Iterable[int]) -> list[M]:
    """Without any that are not of that kind, or are gone."""
    ids = list(ids)
    found = {record.pk: record for record in catalogue.joined(kind.records(ids))}
    return [found[pk] for pk in ids if pk in found]


def ruling_at(game: str, slug: str) -> Ruling | None:
    """The public ruling that has this address, or once had it."""
    return _at(_RULING_AT, game, slug) or _PUBLIC.filter(game__slug=game).at(slug)


def card_at(game: str, slug: str) -> Card | None:
    """The card that has this address, or once had it."""
    return _at(_CARD_AT, game, slug) or Card.objects.filter(game__slug=game).at(slug)


def _at(kind: Prepared[M], game: str, slug: str) -> M | None:
    found = catalogue.game_at(game)
    return next(iter(catalogue.joined(kind.records(found.pk, slug))), None) if found else None
