"""Finds the abilities that neither a scenario nor a generated game shows to fire.

`python -m tests.games.fab.firing [NAME ...]` lists them, for the whole pool or for some cards.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from engine import Verdict, replay
from engine.kernel.abilities import Ability
from engine.names import fold
from engine.script import loader
from engine.script.abilities import Instructions
from engine.script.modification import Modification
from engine.script.nodes import Node
from engine.script.verbs.lasting import Last
from rulings.files.game_file import GameFolder
from tests.games.fab.random_games import PLAYING, RECORDS, Player, definition
from tests.support import FIXTURES, LIBRARY, story

Key = tuple[str, int]  # A card's folded name, and an ability's place in its script, which its colours share.
GAMES = 12


def resolving(abilities: Iterable[Ability]) -> Iterator[Instructions]:
    """With those that they grant or leave behind, and without those that a keyword stands for."""
    for ability in abilities:
        if isinstance(ability, Node) and not getattr(ability, "stands_for", None):
            if isinstance(ability, Instructions):
                yield ability
            for part in ability.parts():
                if isinstance(part, Modification | Last):
                    yield from resolving(part.abilities)


@contextmanager
def recording() -> Iterator[set[Key]]:
    """Gives a set that fills with the abilities that are performed."""
    fired: set[Key] = set()
    keys: dict[int, tuple[Key, Instructions]] = {}  # Holding the ability keeps its id its own.
    build, perform = loader.build_card, Instructions.perform

    def building(*args):
        card = build(*args)
        for each in card.variants.values():
            keys.update({id(one): ((each.folded, n), one) for n, one in enumerate(resolving(each.abilities))})
        return card

    def performing(self, ctx):
        if id(self) in keys:
            fired.add(keys[id(self)][0])
        perform(self, ctx)

    loader.load_card.cache_clear()
    definition.cache_clear()
    with patch.object(loader, "build_card", building), patch.object(Instructions, "perform", performing):
        yield fired


def wanted(name: str) -> dict[Key, Instructions]:
    return {(name, n): each for n, each in enumerate(resolving(definition(RECORDS[name].name).abilities))}


def unfired(name: str, fired: set[Key]) -> set[Key]:
    """What is left of a card's abilities after some games made for it."""
    keys = set(wanted(name))
    for seed in range(GAMES):
        if keys <= fired:
            break
        Player(seed, star=definition(RECORDS[name].name), moves=6 + seed).play()
    return keys - fired


def replay_scenarios() -> None:
    paths = sorted(Path(__file__).parent.rglob("*.feature"))
    texts = [path.read_text("utf-8") for path in paths if path.name != "rules.feature"]  # Its cards are made up.
    texts += [example for ruling in GameFolder(FIXTURES / "fab").rulings() for example in ruling.examples]
    for text in texts:
        for result in replay(text, LIBRARY):
            assert result.verdict is Verdict.HOLDS, story(result)


def main(names: list[str]) -> None:
    with recording() as fired:
        replay_scenarios()
        in_scenarios = set(fired)
        for name in names:
            unfired(name, fired)
        every = {key: ability for name in names for key, ability in wanted(name).items()}
    left = sorted(every.keys() - fired)
    for name, n in left:
        print(f"{RECORDS[name].name}: ability {n + 1}, {type(every[name, n]).__name__}")
    print(
        f"{len(names)} cards have {len(every)} abilities that resolve. Scenarios show {len(in_scenarios & every.keys())}, "
        f"and games {len((fired - in_scenarios) & every.keys())} more. "
        f"{len(left)} are left, on {len({name for name, _ in left})} cards."
    )


if __name__ == "__main__":
    main([fold(name) for name in sys.argv[1:]] or sorted(PLAYING))
