"""Everything that a reprise shows, gathered once for both its page and its PDF."""

from typing import NamedTuple

from django.db.models import prefetch_related_objects
from django.utils.safestring import SafeString

from rulings.models import Reprise, Ruling
from rulings.models.cards import versions_prefetch
from rulings.text.prose import Prose
from rulings.verdicts.caveats import caveats
from rulings.verdicts.replaying import fresh
from rulings.work.progress import silent, tracked


class Entry(NamedTuple):
    ruling: Ruling
    explanation: SafeString

    @property
    def caveats(self) -> list[str]:
        results = (result for example in self.ruling.examples.all() for result in example.results)
        return caveats(results, any(review.is_open for review in self.ruling.reviews.all()))


class Handout:
    def __init__(self, reprise: Reprise, superseded: bool = False) -> None:
        self.reprise = reprise
        self.with_superseded = superseded or reprise.include_superseded
        self.edition = reprise.game.current_edition
        rulings = fresh(reprise.contents(superseded=superseded))
        prefetch_related_objects(rulings, "examples", "reviews")
        prose = Prose(reprise.game, [reprise.introduction, *(ruling.explanation for ruling in rulings)])
        self.introduction = prose.html(reprise.introduction, self.edition.name if self.edition else None)
        self.entries = [Entry(ruling, prose.explanation(ruling)) for ruling in tracked(rulings, "Rendering", silent)]
        self.failing = [ruling for ruling in rulings if ruling.has_fault]
        self.cards = sorted({card for ruling in rulings for card in ruling.all_cards}, key=lambda card: card.folded)
        prefetch_related_objects(self.cards, versions_prefetch())
        self.left_out = 0 if self.with_superseded else reprise.items.filter(ruling__status="superseded").count()
