"""The rules engine: `replay` takes an example and a library of cards, and gives verdicts with traces."""

import reprise_compat

reprise_compat.install()  # Before any module that has lost a name is loaded.

from engine.examples.replay import replay
from engine.examples.results import Result, Verdict
from engine.library import FolderLibrary, Library

__all__ = ["FolderLibrary", "Library", "Result", "Verdict", "replay"]
