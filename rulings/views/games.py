from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from rulings.models import Game, Ruling, Status
from rulings.page_cache import cached
from rulings.views.common import paged_rulings


@cached
def game_page(request: HttpRequest, game: str, topic: str | None = None) -> HttpResponse:
    found = get_object_or_404(Game.objects.select_related("current_edition"), slug=game)
    public = Ruling.topics.through.objects.filter(topic__game=found).exclude(ruling__status=Status.DRAFT)
    counts = dict(public.values_list("topic").annotate(Count("pk")))
    chosen = get_object_or_404(found.topics, slug=topic, pk__in=counts) if topic else None
    context = {
        "game": found,
        "topic": chosen,
        "topics": [(each, counts[each.pk]) for each in found.topics.all() if each.pk in counts],
        "page": paged_rulings(request, Ruling.objects.filter(**({"topics": chosen} if chosen else {"game": found}))),
        "editions": found.editions.filter(staged=False),
        "reprises": found.reprises.all(),
    }
    return render(request, "game.html", context)
