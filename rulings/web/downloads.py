"""Files that take long to make. Each is made once for a state of the site, by the executor, and kept on disk."""

import gzip
import hashlib
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response, patch_vary_headers
from filelock import FileLock
from rest_framework.exceptions import Throttled

from rulings.content import journal
from rulings.verdicts.replaying import engine_digest
from rulings.web import rates
from rulings.work import jobs

PATIENCE = 120.0  # Seconds for which a request waits for its file.
MOST_BYTES = 256 * 2**20
_NOT_READY = "This file is not ready yet. Try again in a few seconds."


def folder() -> Path:
    return Path(settings.DATA_DIR) / "downloads"


@dataclass
class Download:
    """`name` tells it from the site's other files. One that `is_large` is kept compressed too, and is streamed."""

    name: str
    content_type: str
    make: Callable[[], Iterable[bytes]]
    is_large: bool = False

    def response(self, request: HttpRequest) -> HttpResponseBase:
        made_of = (journal.stamp(), engine_digest(), request.build_absolute_uri("/"), self.name)
        path = folder() / hashlib.sha256(ascii(made_of).encode()).hexdigest()[:32]
        tag = f'W/"{path.name}"'
        response: HttpResponseBase | None = get_conditional_response(request, tag)
        if response is None:
            if not path.exists() and not self._is_made_in_time(request, path):
                soon = {"Retry-After": "5", "Refresh": "5"}
                return HttpResponse(_NOT_READY, status=503, content_type="text/plain", headers=soon)
            response = self._from(request, path)
        response["ETag"] = tag
        return response

    def _is_made_in_time(self, request: HttpRequest, path: Path) -> bool:
        if refusal := (rate := rates.Exports()).refusal(request):
            raise Throttled(rate.wait(), refusal)
        return jobs.has_finished(jobs.submit(jobs.Lane.COPIES, lambda: self._store(path), path), PATIENCE)

    def _from(self, request: HttpRequest, path: Path) -> HttpResponseBase:
        if not self.is_large:
            return HttpResponse(path.read_bytes(), content_type=self.content_type)
        is_packed = "gzip" in request.headers.get("Accept-Encoding", "")
        file = (path.with_suffix(".gz") if is_packed else path).open("rb")
        response = FileResponse(file, content_type=self.content_type)
        del response["Content-Disposition"]
        if is_packed:
            response["Content-Encoding"] = "gzip"
        patch_vary_headers(response, ["Accept-Encoding"])
        return response

    def _store(self, path: Path) -> None:
        with FileLock(f"{folder()}.lock"):  # One at a time on the whole server: a long PDF takes 600 MB to typeset.
            if path.exists():
                return
            folder().mkdir(exist_ok=True)
            _drop_the_oldest()
            part = path.with_suffix(".part")
            with part.open("wb") as file:
                file.writelines(self.make())
            if self.is_large:
                with part.open("rb") as plain, gzip.open(path.with_suffix(".gz"), "wb", compresslevel=6) as packed:
                    shutil.copyfileobj(plain, packed)
            part.replace(path)


def _drop_the_oldest() -> None:
    """A compressed copy is newer than its plain one, and so outlasts it."""
    kept = 0
    for file in sorted(folder().iterdir(), key=lambda each: each.stat().st_mtime_ns, reverse=True):
        kept += file.stat().st_size
        if kept > MOST_BYTES:
            file.unlink()
