"""Release 0.1's way to ask for a card's script. The site itself uses `CardCompiler`, and `CardVersion.origin`."""

import hashlib
from collections.abc import Sequence

from engine.ruleset import Ruleset
from rulings.files.card_lists import Printing
from rulings.importers.card_compiler import CardCompiler


def plain_script(printings: Sequence[Printing], ruleset: Ruleset) -> str | None:
    """None if any printing has text that the engine would not play."""
    compiled = CardCompiler(ruleset, printings).compile(printings)
    return None if compiled.unread else _marked(compiled.script.strip())


def is_untouched(script: str) -> bool:
    """Whether `plain_script` gave this script, and nobody has edited it since."""
    return script == _marked(script.partition("\n")[2])


def _marked(body: str) -> str:
    digest = hashlib.sha256(body.encode()).hexdigest()[:8]
    return f"# From a card list ({digest}); imports update it until it is edited.\n{body}"
