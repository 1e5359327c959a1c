"""A card's official text: each different wording once, as a paragraph under the colours that have it."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from rulings.files.printings import COLOURS, Printing, essence

_COLOUR = "|".join(COLOURS).title()
_LABELLED = re.compile(rf"((?:{_COLOUR})(?:, (?:{_COLOUR}))*): (.*)", re.DOTALL)


class _Wording(NamedTuple):
    colour: str  # Empty when it is not said, or every colour has it.
    text: str


def differs(printings: Sequence[Printing], stored: str) -> bool:
    """Whether a printing has a wording that its colour did not. Lacking printings or text changes nothing."""
    known = _read(stored)

    def is_known(wording: _Wording) -> bool:
        own = [each for each in known if each.colour == wording.colour] or known
        return essence(wording.text) in {essence(each.text) for each in own}

    return not all(map(is_known, _wordings(printings)))


def merged(printings: Sequence[Printing], stored: str = "", own_colours: Collection[str] = ()) -> str:
    """The printings' text, and the stored text of any of the card's colours that they lack."""
    given = _wordings(printings)
    colours = {each.colour for each in given}
    # A text that names no colour is that of each.
    known = [
        _Wording(colour, each.text)
        for each in _read(stored)
        for colour in ([each.colour] if each.colour else own_colours)
    ]
    kept = [each for each in known if "" not in colours and each.colour not in colours]
    alike: dict[str, list[_Wording]] = {}
    for each in sorted(given + kept, key=lambda each: ("", *COLOURS).index(each.colour)):
        alike.setdefault(essence(each.text), []).append(each)
    return "\n\n".join(_label(group) * (len(alike) > 1) + group[0].text for group in alike.values())


def as_printings(name: str, stored: str) -> list[Printing]:
    """One for each wording of each colour, with nothing but its text."""
    return [Printing(name, each.text, variant=each.colour) for each in _read(stored)]


def as_stored(typed: str) -> str:
    """An empty line parts two wordings, so one that only parts two abilities goes."""
    return re.sub(rf"\n\s*\n(?!(?:{_COLOUR})[:,])", "\n", typed.strip())


def colours_among(variants: Iterable[str]) -> list[str]:
    return sorted(set(variants) & set(COLOURS), key=COLOURS.index)


def _wordings(printings: Iterable[Printing]) -> list[_Wording]:
    return [_Wording(each.variant * (each.variant in COLOURS), each.text) for each in printings if each.text]


def _read(stored: str) -> list[_Wording]:
    wordings = []
    for paragraph in filter(None, stored.split("\n\n")):
        match = _LABELLED.fullmatch(paragraph)
        colours, text = (match[1].lower().split(", "), match[2]) if match else ([""], paragraph)
        wordings += [_Wording(colour, text) for colour in colours]
    return wordings


def _label(wordings: list[_Wording]) -> str:
    colours = ", ".join(dict.fromkeys(each.colour.title() for each in wordings if each.colour))
    return f"{colours}: " if colours else ""
