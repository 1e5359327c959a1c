from collections import defaultdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from rulings.freshness.page_cache import cached
from rulings.models import Edition, Ruling, Status
from rulings.web.listing import paged_rulings, public_counts

SHOWN_IN_PLACE = 8


def _edition(game: str, name: str) -> Edition:
    return get_object_or_404(Edition.objects.select_related("game"), game__slug=game, name=name)


@cached
def edition_page(request: HttpRequest, game: str, edition: str) -> HttpResponse:
    found = _edition(game, edition)
    ties = Ruling.rules.through.objects.filter(rulesection__in=found.sections.values("pk"))
    totals = public_counts(ties, "rulesection")
    # A rule that many rulings cite links to its own page instead of listing them here.
    few = ties.filter(rulesection__in=[pk for pk, total in totals.items() if total <= SHOWN_IN_PLACE])
    citing = defaultdict(list)
    for rule, *ruling in few.exclude(ruling__status=Status.DRAFT).values_list(
        "rulesection", "ruling__slug", "ruling__question"
    ):
        citing[rule].append(ruling)
    sections = [(each, totals[each.pk], citing[each.pk]) for each in found.sections.public()]
    context = {
        "game": found.game,
        "edition": found,
        "editions": found.game.editions.filter(staged=False),
        "sections": sections,
        "has_official_text": any(each.text for each, *_ in sections),
    }
    return render(request, "rules.html", context)


@cached
def rule_page(request: HttpRequest, game: str, edition: str, number: str) -> HttpResponse:
    section = get_object_or_404(_edition(game, edition).sections.public(), number=number)
    context = {
        "game": section.edition.game,
        "section": section,
        "page": paged_rulings(request, Ruling.objects.filter(rules=section)),
    }
    return render(request, "rule.html", context)
