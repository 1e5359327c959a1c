"""Where a replay finds its cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine import plain_yaml, pool, registry
from engine.errors import EngineError
from engine.names import fold, name_key
from engine.script.nodes import as_list

# In place of a script, this ends the one before it: the card's text has outgrown it.
UNSCRIPTED = "# This text needs a script."


def listed_under(key: str, script: str) -> list[str]:
    """The texts under a key at a script's top level, read without loading the rest."""
    if key in script and (entry := re.search(rf"^{key}:.*(\n[ -].*)*", script, re.MULTILINE)):
        with suppress(EngineError):  # Loading the script reports it.
            return [str(each) for each in as_list(plain_yaml.load(entry[0])[key])]
    return []


@dataclass(frozen=True)
class CardRecord:
    """`scripts` takes the edition from which a script applies ("" for the first) to its text."""

    name: str
    scripts: Mapping[str, str]

    @property
    def other_names(self) -> set[str]:
        """Folded, and read without loading any script."""
        return {fold(name) for script in self.scripts.values() for name in listed_under("also_called", script)}

    def is_also_called(self, folded_name: str) -> bool:
        return folded_name.partition(" ")[0] in fold(self.name).split() and folded_name in self.other_names

    def script(self, edition: str, editions: Sequence[str]) -> str:
        """The script in force in `edition`: empty if the card has none."""
        so_far = ["", *editions[: editions.index(edition) + 1]]
        script = next((self.scripts[since] for since in reversed(so_far) if since in self.scripts), "")
        return "" if script == UNSCRIPTED else script


class Library:
    """No cards, and the editions that the engine knows. Subclass it to supply more."""

    def card(self, game: str, folded_name: str) -> CardRecord | None:
        return None

    def names(self, game: str) -> Iterable[str]:
        return ()

    def also_called(self, game: str, folded_name: str) -> list[CardRecord]:
        """The cards that have this among their other names, each of which starts with a word of the real one."""
        first_word = folded_name.partition(" ")[0]
        names = (name for name in map(fold, self.names(game)) if first_word in name.split())
        records = filter(None, (self.card(game, name) for name in names))
        return [record for record in records if record.is_also_called(folded_name)]

    def editions(self, game: str) -> Sequence[str]:
        """Oldest first. One that the engine has not been taught runs under the last before it that it has."""
        return list(registry.ruleset(game).editions)

    def current_edition(self, game: str) -> str:
        return registry.ruleset(game).usual_edition or self.editions(game)[-1]


class Overlay(Library):
    """Another library with some cards replaced or added."""

    def __init__(self, base: Library, game: str, records: Iterable[CardRecord]) -> None:
        self._base = base
        self._records = {(game, fold(record.name)): record for record in records}

    def card(self, game: str, folded_name: str) -> CardRecord | None:
        return self._records.get((game, folded_name)) or self._base.card(game, folded_name)

    def names(self, game: str) -> Iterable[str]:
        own = (record.name for (its_game, _), record in self._records.items() if its_game == game)
        return {*self._base.names(game), *own}

    def also_called(self, game: str, folded_name: str) -> list[CardRecord]:
        kept = [
            each for each in self._base.also_called(game, folded_name) if (game, fold(each.name)) not in self._records
        ]
        own = (record for (its_game, _), record in self._records.items() if its_game == game)
        return [*kept, *(record for record in own if record.is_also_called(folded_name))]

    def editions(self, game: str) -> Sequence[str]:
        return self._base.editions(game)

    def current_edition(self, game: str) -> str:
        return self._base.current_edition(game)


class FolderLibrary(Library):
    """Cards in `GAME/cards/SLUG.yaml`. `SLUG@EDITION.yaml` takes over from that edition.

    A card that has no such file is looked for in the game's pool, which is read when that first happens.
    """

    def __init__(self, root: Path) -> None:
        self._root = root
        self._games: dict[str, dict[str, CardRecord]] = {}
        self._pools: dict[str, dict[str, CardRecord]] = {}

    def records(self, game: str) -> dict[str, CardRecord]:
        """The written cards, by folded name."""
        if game not in self._games:
            scripts: dict[str, dict[str, str]] = {}
            for path in sorted((self._root / game / "cards").glob("*.yaml")):
                slug, _, since = path.stem.partition("@")
                scripts.setdefault(slug, {})[since] = path.read_text("utf-8")
            records = [CardRecord(name_in(next(iter(each.values()))), each) for each in scripts.values()]
            self._games[game] = {fold(record.name): record for record in records}
        return self._games[game]

    def pool(self, game: str) -> dict[str, CardRecord]:
        """The compiled cards, by folded name. Those that are also written are among them."""
        if game not in self._pools:
            scripts = pool.read_scripts(self._root / game)
            self._pools[game] = {name_key(name): CardRecord(name, each) for name, each in scripts.items()}
        return self._pools[game]

    def card(self, game: str, folded_name: str) -> CardRecord | None:
        return self.records(game).get(folded_name) or self.pool(game).get(folded_name)

    def names(self, game: str) -> Iterable[str]:
        return [record.name for record in (self.pool(game) | self.records(game)).values()]


def name_in(script: str) -> str:
    line = next(line for line in script.splitlines() if line.startswith("name:"))
    return str(plain_yaml.load(line)["name"])
