"""Rate limits on what strangers can make the site do. Each worker process counts for itself."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from rest_framework.throttling import BaseThrottle, SimpleRateThrottle


def client_address(request: HttpRequest) -> str:
    return BaseThrottle().get_ident(request)  # type: ignore[arg-type]


class ByAddress(SimpleRateThrottle):
    what = ""
    seconds_each: float
    num_requests: int

    def get_cache_key(self, request: Any, view: Any) -> str:
        return f"{type(self).__name__}:{client_address(request)}".replace(" ", "")[:200]

    def refusal(self, request: HttpRequest) -> str | None:
        """Counts a request, and gives the sentence to show if it is one too many."""
        return None if self.allow_request(request, None) else self.sentence()  # type: ignore[arg-type]

    @contextmanager
    def timing(self, request: HttpRequest) -> Iterator[None]:
        """Counts a slow request as several, so that one address cannot keep a worker busy."""
        start = time.perf_counter()
        try:
            yield
        finally:
            for _ in range(min(self.num_requests, int((time.perf_counter() - start) / self.seconds_each))):
                self.refusal(request)

    def sentence(self) -> str:
        return f"Past the limit of {self.num_requests} {self.what}. Try again shortly."


class Replays(ByAddress):
    what = "replays a minute, where a slow one counts as several"
    seconds_each = 0.25

    def get_rate(self) -> str:
        return f"{settings.REPLAYS_PER_MINUTE}/min"


class Reports(ByAddress):
    what = "reports an hour"
    rate = "20/hour"


class Misses(ByAddress):
    what = "failed searches noted a minute"
    rate = "30/min"


class Exports(ByAddress):
    what = "exports a minute, where a slow one counts as several"
    seconds_each = 3.0
    rate = "30/min"


class RulingRequests(ByAddress):
    what = "requests for a ruling an hour"
    rate = "20/hour"
