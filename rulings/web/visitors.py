"""Who is asking. A venue has one address, so a cookie tells its visitors apart; it is used for nothing else."""

import ipaddress
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import patch_cache_control
from rest_framework.exceptions import Throttled
from rest_framework.throttling import BaseThrottle

from rulings.work import turns

COOKIE = "visitor"
_NEW_FOR = 60  # Seconds.
_KEY = "reprise.visitor"
_WITHOUT_COOKIE = ("/static/", "/health/")


class Visitor(NamedTuple):
    token: str
    address: str
    age: float | None  # Of the cookie that came with the request, if one did.

    @property
    def crowd(self) -> str | None:
        """A cookie is easily dropped or replaced, so those without one share an account, and so do the newest."""
        if self.age is None:
            return f"no cookie at {self.address}"
        return f"new at {self.address}" if self.age < _NEW_FOR else None


def client_address(request: HttpRequest) -> str:
    """Without the port that some proxies add. An IPv6 client picks the second half of its own address."""
    written = BaseThrottle().get_ident(request) or ""  # type: ignore[arg-type]
    with suppress(ValueError):
        has_port = written.startswith("[") or written.count(":") == 1
        address = ipaddress.ip_address((has_port and urlsplit(f"//{written}").hostname) or written)
        if isinstance(address, ipaddress.IPv6Address):
            return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
        return str(address)
    return "0.0.0.0"


def visitor_of(request: HttpRequest) -> Visitor:
    if _KEY not in request.META:
        try:
            token = Signer(salt=COOKIE).unsign(request.COOKIES.get(COOKIE, ""))
            age = time.time() - int(token.partition(".")[0])
        except BadSignature:
            token, age = f"{int(time.time())}.{secrets.token_urlsafe(9)}", None
        request.META[_KEY] = Visitor(token, client_address(request), age)
    visitor: Visitor = request.META[_KEY]
    return visitor


class VisitorMiddleware:
    """Outside the page cache, so that a cached page takes its turn too, and no cookie is stored with it."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with turns.taking():
            response = self.get_response(request)
        if not request.path.startswith(_WITHOUT_COOKIE) and (visitor := visitor_of(request)).age is None:
            signed = Signer(salt=COOKIE).sign(visitor.token)
            response.set_cookie(COOKIE, signed, secure=request.is_secure(), httponly=True, samesite="Lax")
            patch_cache_control(response, private=True)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Throttled):
            return None
        if "text/html" in request.headers.get("Accept", ""):
            return HttpResponse(error.detail, status=429, content_type="text/plain; charset=utf-8")
        return JsonResponse({"detail": error.detail}, status=429)
