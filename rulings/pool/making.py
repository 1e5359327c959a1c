"""Compiles one game's lists, and writes its pool."""

from pathlib import Path

from engine import FolderLibrary, games, pool
from rulings.files import card_facts
from rulings.importers.card_compiler import CardCompiler
from rulings.pool.sources import Version, read_cards


def compiler_of(folder: Path, cards: dict[str, list[Version]]) -> CardCompiler:
    """It knows the written cards' names too, since lists lack some tokens."""
    written = (record.name for record in FolderLibrary(folder.parent).records(folder.name).values())
    printings = [printing for versions in cards.values() for printing in versions[-1].printings]
    return CardCompiler(games.ruleset(folder.name), printings, written, excerpts=True)


def make_pool(folder: Path, data: Path) -> tuple[int, int]:
    """Gives the number of cards, and of those whose newest text was read completely."""
    cards = read_cards(folder, data)
    compiler = compiler_of(folder, cards)
    compiled = {name: {each.since: compiler.compile(each.printings) for each in cards[name]} for name in cards}
    (folder / "pool").mkdir(exist_ok=True)
    pool.write_scripts(folder, {name: {since: each.script for since, each in compiled[name].items()} for name in cards})
    card_facts.write_facts(folder, [_facts(name, version) for name in cards for version in cards[name]])
    return len(cards), sum(not compiled[name][cards[name][-1].since].unread for name in cards)


def _facts(name: str, version: Version) -> card_facts.PoolVersion:
    return card_facts.PoolVersion(
        name,
        version.since,
        [card_facts.without_wording(card_facts.facts_of(each)) for each in card_facts.by_variant(version.printings)],
        sorted({card_facts.digest(each) for each in version.alike if each.text is not None}),
        sorted({card_facts.digest(each) for each in version.outdated}),
    )
