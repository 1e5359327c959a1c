"""Helpers that the engine and content tests share."""

from pathlib import Path
from textwrap import dedent

import pytest

from engine import FolderLibrary, Verdict, replay
from engine.library import CardRecord, Overlay, name_in

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
SHARED = ROOT.parent / "shared"
LIBRARY = FolderLibrary(FIXTURES)

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")


def with_cards(game, *scripts):
    """The bundled cards, and some more written for one test."""
    texts = [dedent(script) for script in scripts]
    return Overlay(LIBRARY, game, [CardRecord(name_in(text), {"": text}) for text in texts])


def run(steps, library=LIBRARY, **options):
    """Replay one scenario, given as its steps alone."""
    (result,) = replay(f"Scenario: test\n{dedent(steps).strip()}\n", library, **options)
    return result


def story(result):
    lines = [f"{result.name}: {result.verdict}, line {result.line}: {result.message}"]
    return "\n".join(lines + [f"  {entry['text']}" for entry in result.trace])


def assert_share(ran, tried, at_least):
    """A test of random inputs shows nothing if most of them are refused."""
    assert ran >= at_least * tried > 0, f"Only {ran} of {tried} inputs ran, which is under {at_least:.0%}."


def assert_holds(steps, library=LIBRARY, **options):
    result = run(steps, library, **options)
    assert result.verdict is Verdict.HOLDS, story(result)
    return result
