"""What makes the site installable, and readable without a connection."""

import hashlib
import json
import re
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse

from rulings.freshness.page_cache import cached
from rulings.models import Game
from rulings.web import offline_copy
from rulings.web.downloads import Download

_PAPER = "#f8f5ef"


@cached
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    shortcuts = {"The table": "table", "Saved for offline": "offline"}
    described = {
        "name": "Reprise",
        "description": "Card-game rulings that prove themselves.",
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
        "shortcuts": [{"name": name, "url": reverse(view)} for name, view in shortcuts.items()],
    }
    return JsonResponse(described, content_type="application/manifest+json")


def _reader_page() -> str:
    """Drawn without the request, so that nothing of a signed-in visitor can be in it."""
    return render_to_string("offline/reader.html", {"games": Game.objects.all()})


@cached
def reader(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_reader_page())


def _static_file(address: str) -> bytes:
    found = address.startswith(settings.STATIC_URL) and finders.find(address.removeprefix(settings.STATIC_URL))
    return Path(found).read_bytes() if found else b""


@cached
def service_worker(request: HttpRequest) -> HttpResponse:
    """It stores the reader and the files that it links to. A change in any makes browsers install it anew."""
    page = _reader_page()
    files = list(dict.fromkeys(re.findall(r'(?:href|src)="(/[^"]+\.(?:css|js|svg|woff2))"', page)))
    version = hashlib.sha256(b"".join([page.encode(), *map(_static_file, files)])).hexdigest()[:16]
    shell = json.dumps({"page": reverse("offline"), "files": files, "version": version})
    script = f"self.SHELL = {shell};\n".encode() + _static_file(static("js/offline/worker.js"))
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


def copy(request: HttpRequest, game: str) -> HttpResponseBase:
    found = get_object_or_404(Game, slug=game)
    download = Download(f"offline {found.pk}", "application/json", lambda: offline_copy.parts_of(found), is_large=True)
    return download.response(request)
