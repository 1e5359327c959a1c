import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.sites import PASSWORD, ROOT, Site

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 900}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: while Playwright's event loop runs, Django refuses to use a database."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture(scope="module")
def server(browser, template, tmp_path_factory):
    with Site(shutil.copytree(template, tmp_path_factory.mktemp("browser") / "data")).serving("--workers", "1") as site:
        yield site


@pytest.fixture
def new_page(browser, server):
    """Any script error or breach of the content security policy fails the test."""
    contexts, errors = [], []

    def open_page(viewport=DESKTOP, manager=None, **options):
        contexts.append(browser.new_context(base_url=server.url, viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
        if manager:
            page.goto("/admin/")
            page.get_by_label("Username").fill(manager)
            page.get_by_label("Password").fill(PASSWORD)
            page.get_by_role("button", name="Log in").click()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def faults_of():
    """Gives what axe-core finds serious in a page that was opened with `bypass_csp`, and whether it overflows."""
    script = ROOT / "node_modules/axe-core/axe.min.js"
    if not script.exists():
        pytest.skip("these tests need `npm ci`")
    axe = Axe(script.read_text())

    def faults(page):
        serious = [each for each in axe.run(page).response["violations"] if each["impact"] in ("serious", "critical")]
        found = [
            (page.url, each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious
        ]
        return found + [(page.url, "overflows")] * page.evaluate("document.documentElement.scrollWidth > innerWidth")

    return faults
