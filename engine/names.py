"""Comparing names the way people type them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from anyascii import anyascii
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

FACE_SEPARATOR = " // "
_QUALIFIED = re.compile(r"(.*\S)\s*\(([^()]+)\)")


@lru_cache(maxsize=20_000)
def fold(text: str) -> str:
    """Drop case, accents and punctuation: `Zhonya’s` and `zhonyas` fold alike."""
    plain = re.sub(r"['`]", "", anyascii(text).lower())
    return " ".join(re.findall(r"[a-z0-9]+", plain))


def name_key(name: str) -> str:
    """What tells one card from another. A name that is all signs, such as `_____`, stands for itself."""
    return (fold(name) or name.strip())[:400]


def face_names(name: str) -> list[str]:
    """`Ebb // Surge` has two; a card with one face has none."""
    return name.split(FACE_SEPARATOR) if FACE_SEPARATOR in name else []


def split_variant(name: str) -> tuple[str, str]:
    """`Pummel (blue)` gives `("Pummel", "blue")`; a bare name has the variant `""`."""
    match = _QUALIFIED.fullmatch(name.strip())
    return (match[1], fold(match[2])) if match else (name.strip(), "")


def nearest(name: str, known: Iterable[str], cutoff: int = 60) -> str | None:
    best = process.extractOne(name, sorted(known), scorer=fuzz.WRatio, processor=fold, score_cutoff=cutoff)
    return best[0] if best else None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing when no known name is close."""
    best = nearest(name, known)
    return f' Did you mean "{best}"?' if best else ""


def listed(words: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    items = [str(word) for word in words]
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def close_name(name: str, known: Iterable[str]) -> str | None:
    """A card's name that `name` misspells or is a part of. Sharing a word or two with one is not enough."""
    wanted, folded = fold(name), {fold(each): each for each in sorted(known)}
    if best := process.extractOne(wanted, list(folded), scorer=fuzz.ratio, score_cutoff=78):
        return folded[best[0]]
    if len(wanted) > 3 and (slip := process.extractOne(wanted, list(folded), scorer=OSA.distance, score_cutoff=1)):
        return folded[slip[0]]
    fuller = [each for each in folded if len(each) > len(wanted) > 3]
    best = process.extractOne(wanted, fuller, scorer=fuzz.partial_ratio, score_cutoff=86)
    return folded[best[0]] if best else None


def misspelling_of(word: str, known: Iterable[str]) -> str | None:
    """The known word that is one slip away, if `word` is long enough to tell."""
    best = process.extractOne(word, sorted(known), scorer=OSA.distance, score_cutoff=1) if len(word) > 4 else None
    return best[0] if best and best[0] != word else None
