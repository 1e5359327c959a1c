"""Each visitor's share of the server, counted in requests and in processor time, across its workers.

A visitor who is past their share is slowed, and is refused only if the wait would be long.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from rest_framework.exceptions import Throttled
from rest_framework.throttling import SimpleRateThrottle

from engine import pacing
from rulings.web import ledger
from rulings.web.visitors import Visitor, client_address, visitor_of
from rulings.work import turns

CROWD = 10  # How many visitors' shares a crowd at one address has between them.
WORK_SHARE, WORK_AT_ONCE = 0.1, 10.0  # Of one processor, and seconds of it.
PATIENCE = 10.0  # Seconds for which a request may be held back.
_PAUSE_BEFORE_REFUSING = 1.0  # Or a client that tries again at once would keep the worker busy with refusals.
_GREEDY_PAST = 0.1  # Of what may be used at once.

Shares = dict[str, float]


class _Allowance:
    """Some accounts, which earn one unit for each of their shares every `interval` seconds, up to `most` units."""

    def __init__(self, name: str, shares: Shares, interval: float, most: float) -> None:
        self._seconds_a_unit = {f"{name}: {account}": interval / share for account, share in shares.items()}
        self._window = interval * most

    def charge(self, units: float) -> None:
        for account, seconds in self._seconds_a_unit.items():
            ledger.charge(account, units * seconds)

    def overdraft(self, part: float = 1.0) -> float:
        """Seconds until no account has used more than that part of what it may."""
        return max(map(ledger.owed, self._seconds_a_unit)) - part * self._window


class ByAddress(SimpleRateThrottle):
    """A count of requests, for each visitor and for their address as a whole."""

    what = ""
    is_a_pace = False  # Then a request that comes too soon is held back, if not for long.
    num_requests: int
    duration: int
    _overdraft = _held = 0.0

    def get_cache_key(self, request: Any, view: Any) -> str:
        return f"{type(self).__name__}:{client_address(request)}"

    def shares(self, visitor: Visitor, crowd: float = CROWD) -> Shares:
        unknown = {visitor.crowd: 1.0} if visitor.age is None and visitor.crowd else {}
        return {visitor.token: 1.0, visitor.address: crowd, **unknown}

    def allow_request(self, request: Any, view: Any) -> bool:
        if not self.num_requests:
            return False
        shares, interval = self.shares(visitor_of(request)), self.duration / self.num_requests
        requests = _Allowance(type(self).__name__, shares, interval, self.num_requests)
        requests.charge(1)
        if not (is_allowed := self._wait_out(requests.overdraft())):
            requests.charge(-1)
        return is_allowed

    def wait(self) -> float:
        return self._overdraft

    def refusal(self, request: HttpRequest) -> str | None:
        """Counts a request, and gives the sentence to show if it is one too many."""
        return None if self.allow_request(request, None) else self.sentence()

    def sentence(self) -> str:
        return f"Past the limit of {self.num_requests} {self.what}. Try again shortly."

    @contextmanager
    def admitting(self, request: HttpRequest) -> Iterator[None]:
        """Counts a request and times its work. Raises `Throttled`, which is answered with a 429."""
        if refusal := self.refusal(request):
            raise Throttled(self.wait(), refusal)
        with self.timing(request):
            yield

    @contextmanager
    def timing(self, request: HttpRequest) -> Iterator[None]:
        """Charges processor time as it is used. Past the visitor's share it pauses the work, or raises `Throttled`.

        Long work has accounts of its own, so that it cannot use up what a crowd needs for its quick requests.
        """
        visitor, kind, interval = visitor_of(request), type(self).__name__, 1 / WORK_SHARE
        quick = _Allowance(f"quick {kind}", self.shares(visitor), interval, WORK_AT_ONCE)
        long = _Allowance(f"long {kind}", self.shares(visitor, crowd=1), interval, WORK_AT_ONCE)
        started = charged = time.thread_time()

        def charge() -> _Allowance:
            nonlocal charged
            before, charged = charged, time.thread_time()
            if charged - started <= turns.QUICK_SECONDS:
                quick.charge(charged - before)
                return quick
            if before - started <= turns.QUICK_SECONDS:  # It has turned out to be long, and so all of it is.
                quick.charge(started - before)
                before = started
            long.charge(charged - before)
            return long

        def pace() -> None:
            allowance = charge()
            # Work that is refused part way is wasted, so that is made as rare as waiting can make it.
            if not self._wait_out(allowance.overdraft(), PATIENCE if allowance is long else _PAUSE_BEFORE_REFUSING):
                raise Throttled(self.wait(), "You have had more than your share of the server's time.")
            # A newcomer shares an account with whoever drops cookies, so long work counts only against the like.
            may_be_long = charged - started > turns.QUICK_SECONDS / 2
            if quick.overdraft(_GREEDY_PAST) > 0 or (may_be_long and long.overdraft(_GREEDY_PAST) > 0):
                turns.step_back(turns.Rank.GREEDY)

        def pace_now_and_then() -> None:
            if time.thread_time() - charged > turns.QUICK_SECONDS / 10:
                pace()

        pace()
        try:
            with pacing.watched_by(pace_now_and_then):
                yield
        finally:
            charge()

    def _wait_out(self, overdraft: float, before_refusing: float = _PAUSE_BEFORE_REFUSING) -> bool:
        if overdraft <= 0:
            return True
        self._overdraft = overdraft
        if not self.is_a_pace:
            return False
        self._held += overdraft
        with turns.seat() as may_wait:
            if may_wait:
                time.sleep(overdraft if self._held <= PATIENCE else before_refusing)
        return may_wait and self._held <= PATIENCE


class _Pace(ByAddress):
    """For what a whole hall does at once, so there is no limit on the address."""

    is_a_pace = True

    def shares(self, visitor: Visitor, crowd: float = CROWD) -> Shares:
        return {visitor.token: 1.0} | ({visitor.crowd: crowd} if visitor.crowd else {})


class Replays(_Pace):
    what = "replays a minute"

    def get_rate(self) -> str:
        return f"{settings.REPLAYS_PER_MINUTE}/min"


class Searches(_Pace):
    what = "searches a minute"
    rate = "600/min"


class Reports(ByAddress):
    what = "reports an hour"
    rate = "20/hour"


class Misses(ByAddress):
    what = "failed searches noted a minute"
    rate = "30/min"


class Exports(ByAddress):
    what = "new PDFs and exports a minute"
    rate = "30/min"


class RulingRequests(ByAddress):
    what = "requests for a ruling an hour"
    rate = "20/hour"
