from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from rulings.models import Card, Game, Ruling
from rulings.page_cache import cached
from rulings.views.common import paged, paged_rulings


@cached
def index(request: HttpRequest, game: str) -> HttpResponse:
    found = get_object_or_404(Game, slug=game)
    return render(request, "cards.html", {"game": found, "page": paged(request, found.cards.all(), 300)})


@cached
def page(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    cards = Card.objects.filter(game__slug=game).select_related("game")
    card = cards.filter(slug=slug).first()
    if not card:
        moved = cards.filter(former_slugs__slug=slug).order_by("-former_slugs").first()
        if not moved:
            raise Http404
        return redirect(moved, permanent=True)
    context = {
        "game": card.game,
        "card": card,
        "versions": list(card.versions.select_related("since").exclude(since__staged=True))[::-1],
        "page": paged_rulings(request, Ruling.objects.about([card]), 15),
    }
    return render(request, "card.html", context)
