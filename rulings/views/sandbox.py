"""Anyone's example, replayed with the site's cards."""

import binascii
import zlib
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from rest_framework.exceptions import Throttled

import engine
from engine import games, limits, reference
from engine.examples.gherkin import normalise
from engine.ruleset import Ruleset
from rulings.freshness.page_cache import cached
from rulings.models import Card, Edition, Engine, Game
from rulings.verdicts import replaying
from rulings.verdicts.library import SiteLibrary
from rulings.web import rates, switches
from rulings.web.sandbox_links import sandbox_url, unpacked

LONGEST_LINK = 4000
# Each picture of the table is as large as the table, so a trace that would pass this many is shown as a list only.
MOST_PICTURES = 600


def _replay(request: HttpRequest, text: str, edition: str, most_frames: int = 0) -> list[engine.Result]:
    """The edition picked in the sandbox wins over one that the text names."""
    options: dict[str, Any] = {"override_edition": True, "open_ended": True, "most_frames": most_frames}
    with rates.Replays().admitting(request):
        return engine.replay(text, SiteLibrary(), edition or None, frames=most_frames > 0, **options)


@csrf_exempt  # It changes nothing, and so works from a cached page.
def sandbox(request: HttpRequest) -> HttpResponse:
    given = request.POST if request.method == "POST" else request.GET
    text, edition, notice, status = normalise(given.get("example", "")), given.get("edition", "")[:20], None, 200
    if request.method == "POST" and len(link := sandbox_url(text, edition)) <= LONGEST_LINK:
        return redirect(f"{link}#results")
    try:
        text = unpacked(given["e"]) if "e" in given else text
    except (ValueError, binascii.Error, zlib.error):
        notice, status = "This link is incomplete, so its example cannot be read. Ask for it again.", 400
    results: list[engine.Result] = []
    if text.strip():
        try:
            results = switches.permitted(_replay(request, text, edition, MOST_PICTURES))
        except Throttled as refusal:
            notice, status = str(refusal.detail), 429
    game = Game.objects.filter(slug=next((result.game for result in results if result.game), None)).first()
    context: dict[str, Any] = {
        "game": game,
        "text": text[: limits.EXAMPLE_SIZE.most * 2],
        "edition": edition,
        "editions": Edition.objects.filter(staged=False, game__slug__in=games.TITLES).select_related("game"),
        "notice": notice,
        "can_share": request.method != "POST",
        "longest_link": LONGEST_LINK,
        "results": [shown for result in results for shown in _shown(result)],
        "starters": [] if text else _starters(),
        "titles": games.TITLES,
    }
    context["frames"] = {"traces": [[entry.get("frame") for entry in each["trace"]] for each in context["results"]]}
    return render(request, "sandbox.html", context, status=status)


def _shown(result: engine.Result) -> list[dict[str, Any]]:
    """A scenario whose open choices lead to different ends is shown once for each."""
    plain = result.as_json()
    if len(result.endings) < 2:
        return [plain]
    return [
        {**plain, **ending, "name": f"{result.name}: ending {number} of {len(result.endings)}"}
        for number, ending in enumerate(result.endings, 1)
    ]


def _starters() -> list[tuple[str, str, str]]:
    off = set(Game.objects.filter(offers_play=False).values_list("slug", flat=True))
    offered = {slug: each for slug, each in games.PROFILES.items() if each.starter and slug not in off}
    return [(slug, each.title, sandbox_url(each.starter)) for slug, each in offered.items()]


@csrf_exempt
@require_POST
def check(request: HttpRequest) -> HttpResponse:
    """Verdicts without traces, for the editor to mark lines as one types."""
    results = _replay(request, request.POST.get("example", ""), request.POST.get("edition", "")[:20])
    if not request.user.is_staff:  # The desk's editor checks examples here too.
        results = switches.permitted(results)
    if game := Game.objects.filter(slug=slugify(request.POST.get("game", ""))).first():
        results = replaying.confined_to(game, results)
    shown = ("verdict", "line", "message", "omits")
    return JsonResponse({"results": [{key: getattr(result, key) for key in shown} for result in results]})


def _ruleset(game: str) -> Ruleset:
    if game not in games.TITLES:
        raise Http404
    return games.ruleset(game)


@cached
def phrases(request: HttpRequest, game: str) -> HttpResponse:
    ruleset = _ruleset(game)
    context = {
        "game": Game.objects.filter(slug=game).first(),
        "sections": reference.phrase_sections(ruleset),
        "words": reference.phrase_words(ruleset),
    }
    return render(request, "phrases.html", context)


@cached
def completions(request: HttpRequest, game: str) -> HttpResponse:
    ruleset = _ruleset(game)
    playable = Card.objects.filter(game__slug=game).playing(Engine.COMPLETE, Engine.PARTIAL)
    return JsonResponse(
        {
            "phrases": reference.completions(ruleset),
            "words": reference.phrase_words(ruleset),
            "cards": list(playable.values_list("name", flat=True)),
            "script": reference.script_words(ruleset.vocabulary),
        }
    )
