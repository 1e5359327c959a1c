"""The switch that turns a skip into a failure, tried on a small suite of its own."""

import pytest

from tests.support import ROOT

SKIPS_IN_TESTS = """
import pytest

@pytest.fixture
def browser():
    pytest.skip("by a fixture")

def test_fixture(browser): ...

@pytest.mark.skipif(True, reason="by a mark")
def test_mark(): ...

def test_body():
    pytest.skip("by the test")

@pytest.mark.xfail
def test_known_fault():
    raise ValueError

def test_sound(): ...
"""
SKIPS_ON_IMPORT = "import pytest\npytest.importorskip('absent', reason='by the module')"


@pytest.fixture
def run_suite(pytester, monkeypatch):
    pytester.makeconftest((ROOT / "tests/conftest.py").read_text("utf-8"))
    pytester.makepyfile(test_inside=SKIPS_IN_TESTS, test_on_import=SKIPS_ON_IMPORT)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")

    def run(switch, workers):
        monkeypatch.setenv("REPRISE_TEST_NO_SKIPS", switch)
        return pytester.runpytest_subprocess("-p", "xdist.plugin", f"-n{workers}", "--continue-on-collection-errors")

    return run


def test_skips_are_allowed_by_default(run_suite):
    result = run_suite(switch="", workers=0)
    result.assert_outcomes(passed=1, xfailed=1, skipped=4)
    assert result.ret == pytest.ExitCode.OK


@pytest.mark.parametrize("workers", [0, 2])
def test_with_the_switch_every_kind_of_skip_fails_and_gives_its_reason(run_suite, workers):
    result = run_suite(switch="1", workers=workers)
    result.assert_outcomes(passed=1, xfailed=1, failed=1, errors=3)
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    for reason in ("by a fixture", "by a mark", "by the test", "by the module"):
        result.stdout.fnmatch_lines(f"Skipped: {reason} *allows no skip.")
