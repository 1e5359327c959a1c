"""One game's rulings and cards in one file, for a phone to keep. Each page is a piece of HTML, drawn here."""

import hashlib
import json
import threading
from collections.abc import Iterable, Iterator
from typing import Any

from cachetools import LRUCache, cached
from django.core import serializers
from django.db.models import prefetch_related_objects
from django.template.loader import render_to_string

from rulings.content import journal
from rulings.models import Card, Game, Ruling
from rulings.models.cards import versions_prefetch
from rulings.reprises.handout import Entry
from rulings.text.prose import Prose
from rulings.verdicts.caveats import omits
from rulings.verdicts.replaying import fresh
from rulings.web.card_faces import faces_of

_AT_ONCE = 100

Page = dict[str, Any]


def parts_of(game: Game) -> Iterator[bytes]:
    """Of one JSON document, which is never whole in memory."""
    yield b'{"name": %b, "rulings": [' % json.dumps(game.name).encode()
    yield from _joined(_rulings(game))
    yield b'], "cards": ['
    yield from _joined(_cards(game))
    yield b"]}"


def _joined(pages: Iterable[Page]) -> Iterator[bytes]:
    for index, page in enumerate(pages):
        yield (b"," if index else b"") + json.dumps(page, ensure_ascii=False).encode()


def _drawn(template: str, **context: Any) -> str:
    return render_to_string(f"offline/{template}.html", context).strip()


def _rulings(game: Game) -> Iterator[Page]:
    public = Ruling.objects.public().filter(game=game)
    for ids in journal.chunks(list(public.values_list("pk", flat=True)), _AT_ONCE):
        rulings = fresh(public.filter(pk__in=ids).in_full())
        prefetch_related_objects(rulings, "reviews")
        prose = Prose(game, [ruling.explanation for ruling in rulings])
        for ruling in rulings:
            entry = Entry(ruling, prose.explanation(ruling))
            left_out = omits(result for example in ruling.examples.all() for result in example.results)
            yield {
                "url": ruling.get_absolute_url(),
                "title": ruling.question,
                "line": ruling.answer,
                "warning": _warning(ruling),
                "cards": [card.get_absolute_url() for card in ruling.all_cards],
                "html": _drawn(
                    "ruling", ruling=ruling, explanation=entry.explanation, caveats=entry.caveats, omits=left_out
                ),
            }


def _warning(ruling: Ruling) -> str:
    """What must stand beside its answer in any list."""
    if ruling.is_superseded:
        return "Superseded"
    return ruling.get_verdict_display() if ruling.has_fault else ""


def _cards(game: Game) -> Iterator[Page]:
    for ids in journal.chunks(list(game.cards.values_list("pk", flat=True)), _AT_ONCE):
        for card in Card.objects.filter(pk__in=ids).prefetch_related(versions_prefetch()):
            card.game = game
            yield {
                "url": card.get_absolute_url(),
                "title": card.name,
                "line": next((version.printed_type_line for version in reversed(card.public_versions)), ""),
                "html": _card_faces(card),
            }


def _digest_of_faces(card: Card) -> bytes:
    versions = serializers.serialize("python", card.public_versions)
    editions = [each.since and each.since.name for each in card.public_versions]
    return hashlib.sha256(ascii([card.game.slug, versions, editions]).encode()).digest()


@cached(LRUCache(8 * 2**20, len), key=_digest_of_faces, lock=threading.Lock())
def _card_faces(card: Card) -> str:
    """Saying a script in words is most of the work, and most edits change no card."""
    return " ".join(_drawn("card", versions=faces_of(card)).split())
