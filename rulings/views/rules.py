from collections import defaultdict
from typing import Any

from django.db.models import Count, F, Window
from django.db.models.functions import RowNumber
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from rulings.models import Edition, Ruling, Status
from rulings.page_cache import cached
from rulings.views.common import paged_rulings

SHOWN_IN_PLACE = 3


def _edition(game: str, name: str) -> Edition:
    return get_object_or_404(Edition.objects.select_related("game"), game__slug=game, name=name)


@cached
def edition_page(request: HttpRequest, game: str, edition: str) -> HttpResponse:
    found = _edition(game, edition)
    ties: Any = Ruling.rules.through.objects.filter(rulesection__edition=found).exclude(ruling__status=Status.DRAFT)
    ranked = ties.annotate(
        place=Window(RowNumber(), partition_by=F("rulesection"), order_by="ruling_id"),
        total=Window(Count("pk"), partition_by=F("rulesection")),
    ).filter(place__lte=SHOWN_IN_PLACE)
    citing = defaultdict(list)
    for row in ranked.values("rulesection", "total", slug=F("ruling__slug"), question=F("ruling__question")):
        citing[row["rulesection"]].append(row)
    # A section with no words exists only because something cites it, which may be a draft.
    sections = [(each, citing[each.pk]) for each in found.sections.all() if each.wording or citing[each.pk]]
    context = {
        "game": found.game,
        "edition": found,
        "editions": found.game.editions.filter(staged=False),
        "sections": sections,
        "has_official_text": any(each.text for each, _ in sections),
    }
    return render(request, "rules.html", context)


@cached
def rule_page(request: HttpRequest, game: str, edition: str, number: str) -> HttpResponse:
    section = get_object_or_404(_edition(game, edition).sections, number=number)
    context = {
        "game": section.edition.game,
        "section": section,
        "page": paged_rulings(request, Ruling.objects.filter(rules=section)),
    }
    return render(request, "rule.html", context)
