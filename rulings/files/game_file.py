"""The rest of a game's bundled folder: `game.yaml`, `rules.yaml` and `reprises.yaml`."""

import datetime
from pathlib import Path

from engine import games, plain_yaml
from engine.rulebook import Rule, read_rules
from rulings.files.ruling_file import RulingFile, Strict, read_ruling


class EditionEntry(Strict):
    name: str
    title: str = ""
    released: datetime.date | None = None
    notes: str = ""
    staged: bool = False  # Examples can name it, and a manager may adopt it.


class GameFile(Strict):
    """`editions` are oldest first, and the last that is not staged is current."""

    name: str
    publisher: str
    description: str
    editions: list[EditionEntry]


class RepriseEntry(Strict):
    slug: str
    title: str
    introduction: str
    rulings: list[str]


class GameFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.slug = path.name
        self.game = GameFile(**plain_yaml.load((path / "game.yaml").read_text("utf-8")))

    def rules(self) -> list[Rule]:
        """Those that the engine cites, then those that only rulings do."""
        own = read_rules(self.path / "rules.yaml", [edition.name for edition in self.game.editions])
        return [*games.ruleset(self.slug).rules.values(), *own.values()]

    def rulings(self) -> list[RulingFile]:
        return [read_ruling(path) for path in sorted(self.path.glob("rulings/*.md"))]

    def reprises(self) -> list[RepriseEntry]:
        return [RepriseEntry(**each) for each in plain_yaml.load((self.path / "reprises.yaml").read_text("utf-8"))]
