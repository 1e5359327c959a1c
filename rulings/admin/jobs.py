"""Progress of a manager's long request. It goes through a file, because the work's transaction hides the database."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, JsonResponse

from rulings.content import journal
from rulings.models import Ruling
from rulings.work.progress import Progress
from rulings.work.report import Report


class _Outdated(Exception):
    pass


def _file(request: HttpRequest) -> Path:
    return Path(settings.DATA_DIR) / f"progress-{request.user.pk}.json"


@contextmanager
def reporting(request: HttpRequest) -> Iterator[Progress]:
    written_at = 0.0

    def report(what: str, done: int, total: int) -> None:
        nonlocal written_at
        if time.monotonic() - written_at > 0.3:
            written_at = time.monotonic()
            _file(request).write_text(json.dumps({"what": what, "done": done, "total": total}))

    try:
        yield report
    finally:
        _file(request).unlink(missing_ok=True)


def previewed(request: HttpRequest, work: Callable[[bool, Progress], Report]) -> Report:
    """A dry run, until the person confirms. If the work would no longer do what they saw, they see it again."""
    with reporting(request) as progress:
        if "confirm" not in request.POST:
            return work(True, progress)
        with suppress(_Outdated), journal.editing():
            report = work(False, progress)
            if request.POST.get("previewed", report.digest) != report.digest:
                raise _Outdated
            return report
        messages.warning(request, "The site has changed since your preview, so nothing was done. Here is a new one.")
        return work(True, progress)


def progress(request: HttpRequest) -> JsonResponse:
    job = None
    with suppress(OSError, ValueError):
        job = json.loads(_file(request).read_text())
    return JsonResponse({"job": job, "replays_due": Ruling.objects.due().count()})
