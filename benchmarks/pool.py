"""What the bundled pool costs: to compile, to set up, and to have there while replaying."""

import statistics
import subprocess
import sys
import tarfile
import time
from io import BytesIO
from pathlib import Path

from engine import games
from rulings.pool.making import compiler_of
from rulings.pool.sources import read_cards
from tests.sites import ROOT, Site

DATA = ROOT.parent / "shared" / "data"
FIRST_RELEASE = "7106709"
SETUP_ROUNDS = 3


def compiling(game: str) -> tuple[int, float]:
    """The game's cards, and milliseconds for each, from cold: building the grammar counts."""
    folder = ROOT / "fixtures" / game
    cards = read_cards(folder, DATA / game)
    start = time.process_time()
    compiler = compiler_of(folder, cards)
    for versions in cards.values():
        compiler.compile(versions[-1].printings)
    return len(cards), 1000 * (time.process_time() - start) / len(cards)


def pooled_games() -> list[str]:
    """Those whose real lists are at hand."""
    return [game for game in games.TITLES if (DATA / game).is_dir()]


def setups(scratch: Path) -> dict[str, float]:
    """Median seconds. The two releases take turns, and neither fetches the search model."""
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as release:
        release.extractall(scratch / "release", filter="data")
    old_program = (sys.executable, str(scratch / "release" / "manage.py"))
    times: dict[str, list[float]] = {"first release": [], "first": [], "second": []}
    for number in range(SETUP_ROUNDS):
        site = Site(scratch / f"new-{number}")
        for name, each in zip(times, (Site(scratch / f"old-{number}", program=old_program), site, site), strict=True):
            start = time.perf_counter()
            each.run("setup", "--no-model")
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(each) for name, each in times.items()}
