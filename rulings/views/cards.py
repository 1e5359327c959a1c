from string import ascii_lowercase

from django.db.models import prefetch_related_objects
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from rulings.content import lookups
from rulings.freshness.page_cache import cached
from rulings.models import Engine, Game, Ruling
from rulings.models.cards import versions_prefetch
from rulings.models.prepared import Prepared
from rulings.search.cards import best_first
from rulings.verdicts.coverage import Coverage
from rulings.web.card_faces import faces_of
from rulings.web.listing import paged, paged_by_id

MOST_OBSTACLES = 40
_ABOUT = Prepared(lambda card: Ruling.objects.about([card]).public().values_list("pk"))


@cached
def index(request: HttpRequest, game: str) -> HttpResponse:
    found = get_object_or_404(Game, slug=game)
    name, letter, engine = (request.GET.get(key, "").strip()[:200] for key in ("name", "letter", "engine"))
    cards = found.cards.playing(engine) if engine in Engine.values else found.cards.with_standing()
    if letter in list(ascii_lowercase):
        cards = cards.filter(folded__startswith=letter)
    context = {
        "game": found,
        "page": paged(request, best_first(cards, name, found.pk) if name else cards, 300),
        "name": name,
        "letter": letter,
        "letters": ascii_lowercase,
        "engine": engine,
        "standings": Engine.choices,
    }
    return render(request, "cards.html", context)


@cached
def page(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    card = lookups.card_at(game, slug)
    if not card:
        raise Http404
    if card.slug != slug:
        return redirect(card, permanent=True)
    prefetch_related_objects([card], versions_prefetch())
    context = {
        "game": card.game,
        "card": card,
        "versions": faces_of(card),
        "page": paged_by_id(request, _ABOUT.column(card.pk)),
    }
    return render(request, "card.html", context)


@cached
def coverage(request: HttpRequest, game: str) -> HttpResponse:
    found = get_object_or_404(Game, slug=game)
    covered = Coverage.of(found)
    context = {
        "game": found,
        "total": len(covered.cards),
        "standings": [(Engine(key), count) for key, count in covered.counts.items()],
        "origins": covered.origins,
        "obstacles": covered.obstacles(MOST_OBSTACLES),
    }
    return render(request, "coverage.html", context)
