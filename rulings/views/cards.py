from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from rulings.freshness.page_cache import cached
from rulings.models import Card, Game, Ruling
from rulings.models.cards import versions_prefetch
from rulings.web.listing import paged, paged_rulings


@cached
def index(request: HttpRequest, game: str) -> HttpResponse:
    found = get_object_or_404(Game, slug=game)
    return render(request, "cards.html", {"game": found, "page": paged(request, found.cards.all(), 300)})


@cached
def page(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    card = Card.objects.filter(game__slug=game).select_related("game").prefetch_related(versions_prefetch()).at(slug)
    if not card:
        raise Http404
    if card.slug != slug:
        return redirect(card, permanent=True)
    context = {
        "game": card.game,
        "card": card,
        "versions": card.public_versions[::-1],
        "page": paged_rulings(request, Ruling.objects.about([card])),
    }
    return render(request, "card.html", context)
