"""A ruling's page, and what hangs from it."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from rulings.content import lookups
from rulings.freshness.page_cache import cached
from rulings.models import ProblemReport, Ruling
from rulings.verdicts import replaying
from rulings.verdicts.library import SiteLibrary
from rulings.web import rates
from rulings.web.ruling_page import show
from rulings.web.sent_in import TypedText, file_once


def _public(game: str, slug: str) -> Ruling:
    ruling = lookups.ruling_at(game, slug)
    if not ruling:
        raise Http404
    return ruling


def _moved(request: HttpRequest, ruling: Ruling) -> HttpResponse:
    """To the same page under the ruling's present address."""
    match = request.resolver_match
    assert match
    address = reverse(match.view_name, kwargs=match.kwargs | {"slug": ruling.slug}, query=request.GET)
    return redirect(address, permanent=True)


@cached
def page(request: HttpRequest, game: str, slug: str, edition: str | None = None) -> HttpResponse:
    ruling = _public(game, slug)
    if ruling.slug != slug:
        return _moved(request, ruling)
    tried = get_object_or_404(ruling.game.editions, name=edition, staged=False) if edition else None
    return show(request, ruling, tried)


@cached
def frames(request: HttpRequest, game: str, slug: str, number: int) -> HttpResponse:
    """A picture of the table for each step. They take milliseconds to make, so they are not stored."""
    ruling = _public(game, slug)
    if ruling.slug != slug:
        return _moved(request, ruling)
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
        field_classes = {"message": TypedText}


def report(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    ruling = _public(game, slug)
    if ruling.slug != slug and request.method != "POST":  # A form opened before the renaming is still taken.
        return _moved(request, ruling)
    form = ReportForm(request.POST if request.method == "POST" else None, instance=ProblemReport(ruling=ruling))
    status = 200
    if form.is_valid():
        refusal = rates.Reports().refusal(request)
        if not refusal:
            file_once(form.instance, ["ruling", "message", "contact"])
            return redirect(f"{request.path}?sent")
        form.add_error(None, refusal)
        status = 429
    context = {"game": ruling.game, "ruling": ruling, "form": form, "sent": "sent" in request.GET}
    return render(request, "report.html", context, status=status)
