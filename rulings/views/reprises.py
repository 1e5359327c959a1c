from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header

from rulings.freshness.page_cache import cached
from rulings.models import Reprise
from rulings.reprises.handout import Handout
from rulings.reprises.pdf import PAPERS, typeset
from rulings.web import rates


def _handout(request: HttpRequest, slug: str) -> Handout:
    reprise = get_object_or_404(Reprise.objects.public().select_related("game__current_edition"), slug=slug)
    return Handout(reprise, superseded=request.GET.get("superseded") == "1")


@cached
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "reprises.html", {"reprises": Reprise.objects.public().select_related("game")})


@cached
def page(request: HttpRequest, slug: str) -> HttpResponse:
    handout = _handout(request, slug)
    return render(request, "reprise.html", {"game": handout.reprise.game, "handout": handout})


@cached
def pdf(request: HttpRequest, slug: str) -> HttpResponse:
    if refusal := rates.Exports().refusal(request):
        return HttpResponse(refusal, status=429, content_type="text/plain")
    paper = request.GET.get("paper", "").lower()
    content = typeset(_handout(request, slug), request.build_absolute_uri("/"), paper if paper in PAPERS else "a4")
    disposition = content_disposition_header(False, f"{slug}.pdf")
    return HttpResponse(content, content_type="application/pdf", headers={"Content-Disposition": disposition})
