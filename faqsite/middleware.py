from collections.abc import Callable

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse

from rulings.work import turns

View = Callable[[HttpRequest], HttpResponse]

POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Swagger UI styles its elements inline.
        inline_styles = "; style-src 'self' 'unsafe-inline'" if request.path == "/api/v1/docs/" else ""
        response["Content-Security-Policy"] = POLICY + inline_styles
        return response

    return middleware


def refuse_oversized_input(get_response: View) -> View:
    """Refuses a large body before anything reads it, and the NUL that PostgreSQL cannot take."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_desk = request.path.startswith("/admin/") and not request.path.startswith("/admin/login/")
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE if is_desk else settings.MAX_PUBLIC_BODY_BYTES
        length = request.META.get("CONTENT_LENGTH") or "0"
        if length.isdecimal() and int(length) > limit:
            return _refusal(f"Past the limit of {limit // 2**20} MB for a request.", 413)
        if "\x00" in request.path:
            return _refusal("An address cannot hold a NUL character.", 404)
        request.META["QUERY_STRING"] = request.META.get("QUERY_STRING", "").replace("%00", "%20")
        return get_response(request)

    return middleware


def one_at_a_time(get_response: View) -> View:
    """For pages that are not cached. With a database server, threads mostly wait, and do better to overlap."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if connection.vendor == "sqlite" and not request.path.startswith(("/admin/", "/health/")):
            turns.wait_in_line()
        return get_response(request)

    return middleware


def _refusal(reason: str, status: int) -> HttpResponse:
    return HttpResponse(reason, status=status, content_type="text/plain; charset=utf-8")
