"""Pages that belong to no one game."""

from django.db import DatabaseError
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse

from engine import limits
from rulings.content import journal
from rulings.freshness.page_cache import cached
from rulings.models import Change, Game, Ruling, Status
from rulings.search import embedding
from rulings.verdicts.replaying import fresh
from rulings.verdicts.strip import strip_of
from rulings.web.listing import paged


@cached
def home(request: HttpRequest) -> HttpResponse:
    all_games = list(Game.objects.select_related("current_edition"))
    published = Ruling.objects.filter(game__in=all_games, status=Status.PUBLISHED).order_by()  # Reads one index.
    counts = dict(published.values_list("game").annotate(total=Count("*")))
    games = [(game, counts.get(game.pk, 0)) for game in all_games]
    superseded = Ruling.objects.filter(status=Status.SUPERSEDED).listed().prefetch_related("game__editions")
    outdated = [(ruling, strip_of(ruling)) for ruling in fresh(superseded[:2])]
    can_play = any(game.is_playable for game in all_games)
    return render(request, "home.html", {"games": games, "outdated": outdated, "can_play": can_play})


@cached
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "about.html", {"limits": limits.ALL})


@cached
def changes(request: HttpRequest) -> HttpResponse:
    page = paged(request, Change.objects.public().select_related("ruling__game"))
    return render(request, "changes.html", {"page": page})


def health(request: HttpRequest) -> HttpResponse:
    try:
        facts = {"generation": journal.state().generation, "replays_due": Ruling.objects.due().count()}
    except DatabaseError:
        return JsonResponse({"status": "the database does not answer"}, status=503)
    return JsonResponse({"status": "ok", **facts, "search_model": embedding.is_installed()})


def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", "Disallow: /admin/", "Disallow: /search/", "Disallow: /sandbox/?", "Disallow: /table/?"]
    lines.append("Disallow: /*/offline.json")
    lines.append(f"Sitemap: {request.build_absolute_uri(reverse('sitemap'))}")
    return HttpResponse("\n".join(lines), content_type="text/plain")
