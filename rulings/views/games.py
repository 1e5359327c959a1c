from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from rulings.freshness.page_cache import cached
from rulings.models import Game, Ruling
from rulings.web.listing import PAGE_SIZE, SHORT_PAGE, paged_rulings, public_counts


@cached
def game_page(request: HttpRequest, game: str, topic: str | None = None) -> HttpResponse:
    found = get_object_or_404(Game.objects.select_related("current_edition"), slug=game)
    topics = list(found.topics.all())
    counts = public_counts(Ruling.topics.through.objects.filter(topic__in=topics), "topic")
    chosen = get_object_or_404(found.topics, slug=topic, pk__in=list(counts)) if topic else None
    rulings = Ruling.objects.filter(topics=chosen) if chosen else Ruling.objects.filter(game=found)
    context = {
        "game": found,
        "topic": chosen,
        "topics": [(each, counts[each.pk]) for each in topics if each.pk in counts],
        "page": paged_rulings(request, rulings, SHORT_PAGE if chosen else PAGE_SIZE),
        "editions": found.editions.filter(staged=False),
        "reprises": found.reprises.public(),
    }
    return render(request, "game.html", context)
