from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header

from rulings.freshness.page_cache import cached
from rulings.models import Reprise
from rulings.reprises.handout import Handout
from rulings.reprises.pdf import PAPERS, typeset
from rulings.web.downloads import Download


def _asked_for(request: HttpRequest, slug: str) -> tuple[Reprise, bool]:
    """The reprise, and whether its superseded rulings are wanted."""
    reprise = get_object_or_404(Reprise.objects.public().select_related("game__current_edition"), slug=slug)
    return reprise, request.GET.get("superseded") == "1"


@cached
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "reprises.html", {"reprises": Reprise.objects.public().select_related("game")})


@cached
def page(request: HttpRequest, slug: str) -> HttpResponse:
    handout = Handout(*_asked_for(request, slug))
    return render(request, "reprise.html", {"game": handout.reprise.game, "handout": handout})


@cached
def pdf(request: HttpRequest, slug: str) -> HttpResponseBase:
    reprise, superseded = _asked_for(request, slug)
    asked = request.GET.get("paper", "").lower()
    site, paper = request.build_absolute_uri("/"), asked if asked in PAPERS else "a4"

    def make() -> list[bytes]:
        return [typeset(Handout(reprise, superseded), site, paper)]

    response = Download(f"reprise {slug} {paper} {superseded}", "application/pdf", make).response(request)
    if response.status_code == 200:
        response["Content-Disposition"] = content_disposition_header(False, f"{slug}.pdf") or ""
    return response
