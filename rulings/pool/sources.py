"""Each card of a game as its lists give it between them: a version for each dated change of its text."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine import FolderLibrary, plain_yaml
from engine.games import PROFILES
from engine.names import fold, name_key
from rulings.files.card_facts import by_variant
from rulings.files.card_lists import read_printings
from rulings.files.game_file import GameFolder
from rulings.files.printings import Printing, essence
from rulings.files.ruling_file import Strict

_FULL_LINE = 76  # Errata are copied from pages that wrap at about this many characters.


class Sources(Strict):
    """A game's `pool.yaml`, which names files in its data folder."""

    cards: str
    reprints: list[str] = []  # Lists that add nothing, but whose wordings an import should recognise.
    first_wording_counts: bool = False  # Short of an erratum, reprints differ in their words and not in effect.
    further_facts: str = ""  # A JSON array of objects, each with a card's `name` and facts that the list lacks.
    errata: str = ""  # JSON `records`, each with `cardName`, `oldText`, `newText` and an edition's title as `release`.


@dataclass
class Version:
    since: str
    printings: list[Printing]  # What is compiled.
    alike: list[Printing] = field(default_factory=list)  # Any printing whose wording these stand for.
    outdated: list[Printing] = field(default_factory=list)  # From before an erratum that came with the card's set.


@dataclass
class _Erratum:
    edition: str
    old: str
    new: str


def read_cards(folder: Path, data: Path) -> dict[str, list[Version]]:
    """By name, in order, each with its versions oldest first. Both folders are the game's own."""
    sources = Sources(**plain_yaml.load((folder / "pool.yaml").read_text("utf-8")))
    listed = _by_name(data / sources.cards)
    others = [_by_name(data / name) for name in sources.reprints]
    for entry in json.loads((data / sources.further_facts).read_bytes()) if sources.further_facts else ():
        facts = {key.replace("_", " "): str(value) for key, value in entry.items() if key not in ("name", "id")}
        for printing in listed[fold(entry["name"])]:
            printing.facts |= facts
    game, cards = GameFolder(folder), {}
    errata = _errata(data / sources.errata, game, listed) if sources.errata else {}
    written = FolderLibrary(folder.parent).records(folder.name)
    for record in written.values():
        for misspelt in record.other_names & listed.keys():
            listed[fold(record.name)] = [replace(each, name=record.name) for each in listed.pop(misspelt)]
    for folded, printings in sorted(listed.items()):
        every = [*printings, *(each for other in others for each in other.get(folded, ()))]
        version = Version("", by_variant(printings) if sources.first_wording_counts else printings, every)
        cards[printings[0].name] = [version]
        if erratum := errata.get(folded):
            is_scripted_apart = folded in written and erratum.edition in written[folded].scripts
            cards[printings[0].name] = _corrected(version, erratum, game, is_scripted_apart)
    return cards


def _by_name(path: Path) -> dict[str, list[Printing]]:
    listed = defaultdict(list)
    for printing in read_printings(path.read_bytes()):
        listed[name_key(printing.name)].append(printing)
    return dict(listed)


def _errata(path: Path, game: GameFolder, listed: dict[str, list[Printing]]) -> dict[str, _Erratum]:
    editions, errata = {each.title: each.name for each in game.game.editions}, {}
    for record in json.loads(path.read_bytes())["records"]:
        name = fold(record["cardName"].removesuffix(", Starter"))
        by_title = (folded for folded, (first, *_) in listed.items() if fold(first.name.partition(", ")[2]) == name)
        (folded,) = [name] if name in listed else by_title
        errata[folded] = _Erratum(editions[record["release"]], record["oldText"], record["newText"])
    return errata


def _unwrapped(text: str) -> str:
    """With a line for each ability, and no translator's note."""
    first, *lines = text.partition("\nNote: ")[0].split("\n")
    for before, line in zip([first, *lines], lines, strict=False):
        has_ended = before.endswith(")") or (before.endswith(".") and len(before) < _FULL_LINE)
        first += ("\n" if has_ended and not line.startswith("(") and not line[0].islower() else " ") + line
    return first


def _corrected(listed: Version, erratum: _Erratum, game: GameFolder, is_scripted_apart: bool) -> list[Version]:
    """The earlier text is a version of its own only if an edition had the card before its erratum, or a script is
    written for each side of that.
    """
    (printing,) = by_variant(listed.printings)

    def version(since: str, as_published: str, alike: list[Printing]) -> Version:
        text = _unwrapped(as_published)
        # A list's own printing spells its icons out, and has its true line breaks.
        own = (each.text for each in listed.alike if each.text and _words(each.text) == _words(text))
        as_listed = next((each for each in own if each.count("\n") >= text.count("\n")), text)
        return Version(
            since,
            [replace(printing, text=as_listed)],
            [*alike, *(replace(printing, text=each) for each in (text, as_published))],
        )

    is_new = {each.text: _words(each.text or "") == _words(_unwrapped(erratum.new)) for each in listed.alike}
    old = version("", erratum.old, [each for each in listed.alike if not is_new[each.text]])
    new = version(erratum.edition, erratum.new, [each for each in listed.alike if is_new[each.text]])
    editions = [each.name for each in game.game.editions]
    first = PROFILES[game.slug].card_list.sets.get(printing.set, editions[0])
    if is_scripted_apart or editions.index(first) < editions.index(erratum.edition):
        return [old, new]
    return [replace(new, since="", outdated=old.alike)]


def _words(text: str) -> str:
    """Lists and errata spell icons differently, so a text is known by its other words."""
    return re.sub(r"[^\w()]", "", essence(re.sub(r"\[(?:\w|\d+|might|exhaust|(?:energy|rune) \w+)\]", "", text)))
