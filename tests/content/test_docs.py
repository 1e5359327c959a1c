import re

from engine import Verdict, games, manual, replay
from engine.names import fold
from engine.script.loader import load_card
from tests.support import LIBRARY, ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]


def test_the_generated_reference_is_current():
    stale = [name for name, text in manual.pages().items() if (ROOT / "docs" / name).read_text("utf-8") != text]
    assert stale == [], "Run `make docs`."


def test_links_between_pages_lead_somewhere():
    links = [
        (page, target) for page in PAGES for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []


def test_the_guides_example_holds_and_its_script_is_valid():
    guide = (ROOT / "docs/examples.md").read_text("utf-8")
    assert [result.verdict for result in replay(re.search(r"```gherkin\n(.*?)```", guide, re.S)[1], LIBRARY)] == [
        Verdict.HOLDS
    ]
    assert load_card(re.search(r"```yaml\n(.*?)```", guide, re.S)[1], games.ruleset("riftbound").vocabulary).has_effect


def test_the_engine_knows_no_card_by_name():
    """Names of one word are left out: many are also rules terms."""
    source = " ".join(fold.__wrapped__(path.read_text("utf-8")) for path in ROOT.glob("engine/**/*.py"))
    names = [name for game in games.TITLES for name in LIBRARY.records(game) if " " in name]
    assert [name for name in names if f" {name} " in source] == []
