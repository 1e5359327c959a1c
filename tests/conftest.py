"""With `REPRISE_TEST_NO_SKIPS=1`, as in CI, whatever is skipped fails instead."""

import os

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["pytester"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def _failed_if_skipped(report):
    # pytest reports an expected failure as a skip too.
    if os.environ.get("REPRISE_TEST_NO_SKIPS") == "1" and report.skipped and not hasattr(report, "wasxfail"):
        path, line, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"{reason} ({path}:{line}), but REPRISE_TEST_NO_SKIPS allows no skip."
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _failed_if_skipped((yield))
