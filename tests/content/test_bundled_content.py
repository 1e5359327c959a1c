"""The content in fixtures/ is valid, holds, bites, and cites rules that have a summary."""

import csv
import re

import pytest

from engine import Verdict, games, replay
from engine.examples.bite import idle_cards
from engine.kernel.table import Table
from engine.names import fold, split_variant
from engine.script.loader import load_card
from rulings.files.game_file import GameFolder
from rulings.files.ruling_file import read_ruling
from tests.support import FIXTURES, LIBRARY, SHARED, needs_shared, story

GAMES = sorted(path.parent.name for path in FIXTURES.glob("*/game.yaml"))


def files(pattern):
    paths = sorted(FIXTURES.glob(pattern))
    return pytest.mark.parametrize("path", paths, ids=[f"{path.parts[-3]}:{path.stem}" for path in paths])


def edition_of(ruling):
    return ruling.edition if ruling.status == "superseded" else None


@files("*/cards/*.yaml")
def test_card_script_is_valid(path):
    card = load_card(path.read_text("utf-8"), games.ruleset(path.parts[-3]).vocabulary)
    assert path.stem.partition("@")[0] == fold(card.name).replace(" ", "-")
    assert card.default.summary


@files("*/rulings/*.md")
def test_ruling_holds(path):
    ruling = read_ruling(path)
    gaps = FIXTURES.parent / "docs" / "games" / f"{ruling.game}.md"
    assert ruling.examples or f"`{ruling.slug}`" in gaps.read_text("utf-8"), "Give an example, or list the gap."
    for example in ruling.examples:
        for result in replay(example, LIBRARY, edition_of(ruling), frames=True):
            assert result.verdict is Verdict.HOLDS, story(result)
            assert result.game == ruling.game


@files("*/rulings/*.md")
def test_examples_bite(path):
    ruling = read_ruling(path)
    assert idle_cards(ruling.game, ruling.examples, LIBRARY, edition_of(ruling), ruling.cards, ruling.mentions) == []


@files("*/rulings/*.md")
def test_ruling_is_tied_to_its_cards(path):
    ruling = read_ruling(path)
    tied = {fold(name) for name in ruling.cards + ruling.mentions}
    linked = {
        fold(split_variant(name.partition("|")[0])[0]) for name in re.findall(r"\[\[(.+?)\]\]", ruling.explanation)
    }
    assert linked <= tied
    assert [name for name in tied if not LIBRARY.card(ruling.game, name)] == []
    assert ruling.rules and ruling.topics and ruling.source.title
    assert "[[" not in ruling.question + ruling.answer


@pytest.mark.parametrize("game", GAMES)
def test_citations_successors_and_reprises_point_at_something(game):
    folder = GameFolder(FIXTURES / game)
    assert [edition.name for edition in folder.game.editions] == list(games.ruleset(game).editions)
    rulings = {ruling.slug: ruling for ruling in folder.rulings()}
    known = {(e.name, rule.number_in(e.name)) for e in folder.game.editions for rule in folder.rules()}
    cited = {(each.edition, each.number) for ruling in rulings.values() for each in ruling.citations}
    assert cited - known == set()
    for ruling in rulings.values():
        assert (ruling.status == "superseded") == (ruling.successor in rulings) == bool(ruling.superseded_in)
    assert {slug for reprise in folder.reprises() for slug in reprise.rulings} == set(rulings)


@pytest.mark.parametrize("game", GAMES)
def test_no_derived_stat_is_stale(game, monkeypatch):
    """Forgetting every derived stat at every step changes no trace."""
    examples = [(text, edition_of(r)) for r in GameFolder(FIXTURES / game).rulings() for text in r.examples]
    usual = [replay(text, LIBRARY, edition) for text, edition in examples]
    count_event = Table.count_event
    monkeypatch.setattr(Table, "count_event", lambda table: (table.touch(), count_event(table)))
    assert [replay(text, LIBRARY, edition) for text, edition in examples] == usual


@needs_shared
@pytest.mark.parametrize("game", GAMES)
def test_every_listed_ruling_ships(game):
    with (SHARED / "rulings.tsv").open(encoding="utf-8") as listing:
        rows = csv.DictReader(listing, delimiter="\t", quoting=csv.QUOTE_NONE)
        wanted = {(row["slug"], row["status"]) for row in rows if row["game"] == game}
    assert wanted - {(ruling.slug, ruling.status) for ruling in GameFolder(FIXTURES / game).rulings()} == set()


@needs_shared
@pytest.mark.parametrize("game", GAMES)
def test_acceptance_examples_hold_as_written(game):
    results = replay((SHARED / "examples" / f"{game}.feature").read_text("utf-8"), LIBRARY)
    assert not (faults := [story(result) for result in results if result.verdict is not Verdict.HOLDS]), "\n".join(
        faults
    )
