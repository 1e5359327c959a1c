"""Public pages are the same for everyone, so each worker keeps them until any content changes.

The key is the database's own stamp, read on every request: no page outlives an edit, whichever
server made it.
"""

import threading
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from cachetools import LRUCache
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import patch_cache_control

from rulings.content import journal

MOST_BYTES = 16 * 2**20
_UNCACHED = ("/admin/", "/static/")
_PROVISIONAL, _ON_EACH_VISIT = "reprise.provisional", "reprise.on_each_visit"

Errand = Callable[[HttpRequest], None]


def cached(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Marks a view whose response depends on nothing but its address and the site's content."""

    @wraps(view)
    def marked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        response = view(request, *args, **kwargs)
        patch_cache_control(response, public=True, no_cache=True)
        response.cacheable = not (response.streaming or _PROVISIONAL in request.META)  # type: ignore[attr-defined]
        return response

    return marked


def mark_provisional(request: HttpRequest) -> None:
    """This once, the view's response may change without an edit, and so is not kept."""
    request.META[_PROVISIONAL] = True


def on_each_visit(request: HttpRequest, errand: Errand) -> None:
    """Runs it now, and for each request that is answered with the kept response."""
    request.META[_ON_EACH_VISIT] = errand
    errand(request)


class _Page(NamedTuple):
    content: bytes
    headers: dict[str, str]
    cost: int
    errand: Errand | None


class PageCacheMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self._pages: LRUCache[tuple[object, ...], _Page] = LRUCache(MOST_BYTES, lambda page: page.cost)
        self._lock = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "GET" or request.path.startswith(_UNCACHED) or request.path == "/health/":
            return self.get_response(request)
        meta, stamp = request.META, journal.stamp()
        accepts_gzip = "gzip" in meta.get("HTTP_ACCEPT_ENCODING", "")
        key = (
            stamp,
            request.scheme,
            meta.get("HTTP_HOST"),
            request.path,
            meta.get("QUERY_STRING"),
            accepts_gzip,
        )
        with self._lock:
            page = self._pages.get(key)
        if page:
            if page.errand:
                page.errand(request)
            return HttpResponse(page.content, headers=page.headers)
        with journal.having_seen(stamp):
            response = self.get_response(request)
        if response.status_code == 200 and getattr(response, "cacheable", False):
            cost = len(response.content) + len(str(key)) + 2000
            page = _Page(response.content, dict(response.headers), cost, meta.get(_ON_EACH_VISIT))
            with self._lock:
                if page.cost <= MOST_BYTES:
                    self._pages[key] = page
        return response
