"""A command's replays, spread over processes."""

SPREAD = """
import os, pathlib
from rulings.management import spreading
from rulings.verdicts import replaying
spreading._processes = lambda: 2
os.chdir(os.environ["REPRISE_DATA_DIR"])
store = replaying._store
replaying._store = lambda replayed: (pathlib.Path(f"{os.getpid()}.stored").touch(), store(replayed))
stored = lambda: list(Example.objects.order_by("pk").values_list("results", "verdict", "by_edition"))
before = stored()
Example.objects.filter(ruling__game__slug="hero-realms").update(fingerprint="", results=[], verdict="")
Ruling.objects.update(replay_due=1)
with spreading.replaying_meanwhile(lambda *_: None): pass
[stored() == before, Ruling.objects.due().count(), len(list(pathlib.Path().glob("*.stored")))]
"""


def test_two_processes_share_the_due_rulings_and_store_the_same_results(site):
    assert site.python(SPREAD) == [True, 0, 2]
