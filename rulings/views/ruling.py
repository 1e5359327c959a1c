"""A ruling's page, and what hangs from it."""

from collections import Counter
from typing import Any

from django import forms
from django.db.models import prefetch_related_objects
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from rulings import rates, replaying
from rulings.library import SiteLibrary
from rulings.models import Edition, ProblemReport, Ruling, Status
from rulings.models.cards import versions_prefetch
from rulings.page_cache import cached
from rulings.prose import Prose
from rulings.views.sandbox import sandbox_url
from rulings.views.strip import strip_of

MOST_RELATED = 5


@cached
def page(request: HttpRequest, game: str, slug: str, edition: str | None = None) -> HttpResponse:
    ruling = Ruling.objects.public().filter(game__slug=game).in_full().at(slug)
    if not ruling:
        raise Http404
    if ruling.slug != slug:
        moved = reverse("ruling-edition", args=[game, ruling.slug, edition]) if edition else ruling
        return redirect(moved, permanent=True)
    tried = get_object_or_404(ruling.game.editions, name=edition, staged=False) if edition else None
    return show(request, ruling, tried)


def show(request: HttpRequest, ruling: Ruling, tried: Edition | None = None) -> HttpResponse:
    """Under the `tried` edition the examples are replayed now; otherwise their stored results are shown."""
    replaying.fresh([ruling])
    prefetch_related_objects([ruling], "examples", "game__editions")
    prefetch_related_objects(ruling.all_cards, versions_prefetch())
    examples = _examples(ruling, tried)
    results = [result for example in examples for result in example["results"]]
    context = {
        "game": ruling.game,
        "ruling": ruling,
        "tried": tried,
        "verdict": ruling.by_edition.get(tried.name, ruling.verdict) if tried else ruling.verdict,
        "explanation": Prose(ruling.game, [ruling.explanation]).explanation(ruling),
        "strip": strip_of(ruling),
        "examples": examples,
        "first_open": next((result for result in results if result["verdict"] != "holds"), next(iter(results), None)),
        "untaught": next((result for result in results if result["edition"] != result["rules_edition"]), None),
        "scenario_count": len(results),
        "predecessors": ruling.predecessors.public().listed(),
        "related": replaying.fresh(_related(ruling)),
        "awaiting_review": ruling.reviews.filter(is_open=True).exists(),
    }
    return render(request, "ruling.html", context)


def _examples(ruling: Ruling, tried: Edition | None) -> list[dict[str, Any]]:
    library, shown = SiteLibrary(), []
    for number, example in enumerate(ruling.examples.all(), 1):
        results = example.results
        if tried:
            results = [each.as_json() for each in replaying.try_example(ruling, example.text, library, tried.name)]
        frames_url = reverse("frames", args=[ruling.game.slug, ruling.slug, number])
        edition = tried or (ruling.replay_edition if ruling.is_superseded else None)
        shown.append(
            {
                "text": example.text,
                "results": results,
                "frames_url": ""
                if ruling.status == Status.DRAFT
                else frames_url + (f"?edition={tried.name}" if tried else ""),
                "sandbox_url": sandbox_url(example.text, edition.name if edition else ""),
            }
        )
    return shown


def _related(ruling: Ruling) -> list[Ruling]:
    """By shared cards, then rules, then topics. Each kind of tie looks at a bounded number of others."""
    scores: Counter[int] = Counter()
    for name, column, weight in (("cards", "card", 4), ("rules", "rulesection", 2), ("topics", "topic", 1)):
        ties = getattr(Ruling, name).through.objects.filter(**{f"{column}__in": list(getattr(ruling, name).all())})
        for pk in ties.values_list("ruling", flat=True)[:150]:
            scores[pk] += weight
    best = [pk for pk, _ in scores.most_common(30) if pk not in (ruling.pk, ruling.successor_id)]
    found = Ruling.objects.filter(status=Status.PUBLISHED).listed().in_bulk(best)
    return [found[pk] for pk in best if pk in found][:MOST_RELATED]


@cached
def frames(request: HttpRequest, game: str, slug: str, number: int) -> HttpResponse:
    """A picture of the table for each step. They take milliseconds to make, so they are not stored."""
    ruling = get_object_or_404(Ruling.objects.public(), game__slug=game, slug=slug)
    texts = list(ruling.examples.values_list("text", flat=True))
    if not 1 <= number <= len(texts):
        raise Http404
    results = replaying.try_example(ruling, texts[number - 1], SiteLibrary(), request.GET.get("edition"), frames=True)
    traces = [[entry["frame"] for entry in result.trace] for result in results]
    return JsonResponse({"traces": traces})


class ReportForm(forms.ModelForm[ProblemReport]):
    class Meta:
        model = ProblemReport
        fields = ["message", "contact"]


def report(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    ruling = get_object_or_404(Ruling.objects.public(), game__slug=game, slug=slug)
    form = ReportForm(request.POST if request.method == "POST" else None, instance=ProblemReport(ruling=ruling))
    status = 200
    if form.is_valid():
        refusal = rates.Reports().refusal(request)
        if not refusal:
            form.save()
            return redirect(f"{request.path}?sent")
        form.add_error(None, refusal)
        status = 429
    context = {"game": ruling.game, "ruling": ruling, "form": form, "sent": "sent" in request.GET}
    return render(request, "report.html", context, status=status)
