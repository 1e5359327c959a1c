"""Public pages are the same for everyone, so each worker keeps them until any content changes.

The key is the database's own stamp, read on every request: no page outlives an edit, whichever
server made it.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import patch_cache_control

from rulings.content import journal

MOST_BYTES = 16 * 2**20
_UNCACHED = ("/admin/", "/static/")


def cached(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Marks a view whose response depends on nothing but its address and the site's content."""

    @wraps(view)
    def marked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        response = view(request, *args, **kwargs)
        patch_cache_control(response, public=True, no_cache=True)
        response.cacheable = not response.streaming  # type: ignore[attr-defined]
        return response

    return marked


class PageCacheMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self._pages: OrderedDict[tuple[object, ...], tuple[bytes, dict[str, str]]] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "GET" or request.path.startswith(_UNCACHED) or request.path == "/health/":
            return self.get_response(request)
        meta = request.META
        accepts_gzip = "gzip" in meta.get("HTTP_ACCEPT_ENCODING", "")
        key = (
            journal.stamp(),
            request.scheme,
            meta.get("HTTP_HOST"),
            request.path,
            meta.get("QUERY_STRING"),
            accepts_gzip,
        )
        with self._lock:
            page = self._pages.get(key)
            if page:
                self._pages.move_to_end(key)
        if page:
            return HttpResponse(page[0], headers=page[1])
        response = self.get_response(request)
        if response.status_code == 200 and getattr(response, "cacheable", False):
            self._keep(key, response)
        return response

    def _keep(self, key: tuple[object, ...], response: HttpResponse) -> None:
        with self._lock:
            if self._pages and next(reversed(self._pages))[0] != key[0]:  # Of another stamp, so of no more use.
                self._pages.clear()
                self._size = 0
            if key not in self._pages:
                self._pages[key] = (response.content, dict(response.headers))
                self._size += _cost(key, response.content)
            while self._size > MOST_BYTES:
                old_key, (content, _) = self._pages.popitem(last=False)
                self._size -= _cost(old_key, content)


def _cost(key: tuple[object, ...], content: bytes) -> int:
    return len(content) + len(str(key)) + 2000
