"""The first promise: what a release offered to Python programs still imports."""

import subprocess
import sys
from importlib import import_module
from operator import attrgetter

import pytest

from reprise_compat import MOVED
from tests.support import ROOT

RELEASED = [
    line.partition(":")[::2]
    for path in sorted(ROOT.glob("tests/released/*/python-names.txt"))
    for line in path.read_text().splitlines()
]


@pytest.mark.filterwarnings("ignore:.* has moved to :DeprecationWarning")
def test_every_released_module_function_class_method_and_constant_is_still_there():
    missing = []
    for path, names in RELEASED:
        module = import_module(path)
        for name in names.split():
            try:
                attrgetter(name)(module)
            except AttributeError:
                missing.append(f"{path}:{name}")
    assert len(RELEASED) > 250 and missing == []


def test_the_table_has_only_what_was_released():
    released = {path for path, _ in RELEASED} | {f"{path}:{name}" for path, names in RELEASED for name in names.split()}
    assert set(MOVED) - released == set()


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("import engine.examples.phrasebook as old", "import engine.phrasebook as new"),
        ("from rulings import progress as old", "from rulings.work import progress as new"),
        ("from rulings.citations import renumber as old", "from rulings.text.citations import renumber as new"),
        ("from engine.games.fab.terms import game_of as old", "from engine.games.fab.board import game_of as new"),
    ],
)
def test_an_old_path_gives_the_same_object_and_warns_the_program_that_uses_it(old, new):
    done = run_python(f"{old}\n{new}\nassert old is new")
    assert done.returncode == 0, done.stderr
    assert done.stderr.startswith("<string>:1: DeprecationWarning: ") and " has moved to " in done.stderr
    assert run_python(new).stderr == ""


def test_a_name_that_never_existed_is_still_an_error():
    assert "ImportError" in run_python("from engine.games.fab.terms import nothing").stderr
