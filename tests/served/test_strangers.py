"""Anyone's requests get an answer or a named refusal, never a server error."""

import json
import resource
import subprocess
import sys
from collections import defaultdict
from urllib.parse import urlsplit

import pytest

from tests.sites import ROOT
from tests.support import assert_share

OPENING = 'Scenario: x\nGiven a game of Riftbound between Tyler and Nic\nAnd "Ridge" is a battlefield\n'
UNITS = "".join(f'And "U{n}" is a unit with {n} Might\nAnd Nic controls "U{n}"\n' for n in range(1, 25))
GREEDY = {
    "steps": OPENING + "Then Nic has 0 points\n" * 200,
    "players": OPENING.replace("Tyler", "A, B, C, D, E, F, G") + "Then Nic has 0 points",
    "copies": OPENING + 'And Nic holds 999999999999 "Charm"\nThen Nic has 0 points',
    "cards in a game": OPENING + 'And Nic holds 100 "Charm"\n' * 9 + "Then Nic has 0 points",
    "for a number": OPENING + f"And Nic has {'9' * 500} points\nThen Nic has 0 points",
    "looks at a card": OPENING
    + 'And Nic controls 100 "Lee Sin, Centered" at "Ridge"\n' * 4
    + "When the turn ends\n" * 50
    + "Then Nic has 0 points",
    "open choices": OPENING
    + UNITS
    + 'And Tyler holds "Icathian Rain"\nWhen Tyler plays "Icathian Rain"\nThen Nic has 0 points',
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_a_greedy_example_is_refused_by_name_under_a_memory_cap():
    code = "import sys, json, engine, pathlib\nlibrary = engine.FolderLibrary(pathlib.Path('fixtures'))\n"
    code += "print(json.dumps([engine.replay(text, library, frames=True)[0].message for text in json.load(sys.stdin)]))"
    run = subprocess.run(
        [sys.executable, "-c", code], input=json.dumps(list(GREEDY.values())), cwd=ROOT, capture_output=True, text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20,) * 2),
    )  # fmt: skip
    assert run.returncode == 0, run.stderr
    for limit, message in zip(GREEDY, json.loads(run.stdout), strict=True):
        assert message.startswith("Past the limit") and limit in message


def test_schemathesis_finds_no_server_error_and_no_undocumented_response(sqlite_site, tmp_path):
    with sqlite_site.serving("--workers", "1") as site:
        checks = "not_a_server_error,response_schema_conformance"
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{site.url}/api/v1/schema/", "--checks", checks]
        command += ["--report", "har", "--report-har-path", "requests.har"]
        run = subprocess.run(
            [*command, "--max-examples", "15", "--seed", "1"], cwd=tmp_path, capture_output=True, text=True
        )
    assert run.returncode == 0 and "Test cases" in run.stdout, run.stdout + run.stderr
    statuses = defaultdict(list)
    for entry in json.loads((tmp_path / "requests.har").read_bytes())["log"]["entries"]:
        resource_name = urlsplit(entry["request"]["url"]).path.removeprefix("/api/v1/").partition("/")[0]
        if entry["response"]["status"] != 405:  # It tries every method on every route.
            statuses[resource_name].append(entry["response"]["status"])
    assert statuses.keys() >= {"cards", "export", "games", "replay", "reprises", "rules", "rulings", "search"}
    for answers in statuses.values():
        assert_share(answers.count(200), len(answers), at_least=0.1)
