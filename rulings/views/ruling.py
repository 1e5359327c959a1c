"""A ruling's page, and what hangs from it."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from rulings.freshness.page_cache import cached
from rulings.models import ProblemReport, Ruling
from rulings.verdicts import replaying
from rulings.verdicts.library import SiteLibrary
from rulings.web import rates
from rulings.web.ruling_page import show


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
