"""Just enough English. A clause is kept with its verbs marked, as `this card <attack>`, until its mood is known."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from engine.names import listed

_VERB = re.compile(r"<([\w-]+)>")
_PLURAL = re.compile(
    r"(you|they)$|(those|all|any number|up to (?!1 |one )|([2-9]|\d\d+) |the top (?!card))"
    r"|“the \w+s”|the (\w+ ){0,2}(cards|heroes|targets)|.* and (each|an?|the|this|you|target|its?)\b"
)
_PARTICIPLES = {
    "be": "been", "become": "become", "begin": "begun", "choose": "chosen", "control": "controlled", "deal": "dealt",
    "do": "done", "draw": "drawn", "equip": "equipped", "flip": "flipped", "freeze": "frozen", "get": "got",
    "give": "given", "go": "gone", "have": "had", "hide": "hidden", "hit": "hit", "hold": "held", "keep": "kept",
    "leave": "left", "lose": "lost", "make": "made", "pay": "paid", "put": "put", "set": "set", "spend": "spent",
    "steal": "stolen", "strike": "struck", "stun": "stunned", "take": "taken", "tap": "tapped", "untap": "untapped",
    "win": "won",
}  # fmt: skip
_UNCOUNTED = ("damage", "equipment", "gear", "armor")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Mood(Enum):
    PRESENT = auto()
    NEGATIVE = auto()
    PERFECT = auto()
    WOULD = auto()
    CAN = auto()
    CANNOT = auto()
    MAY = auto()


def subject_of(clause: str) -> str:
    return clause.partition("<")[0].strip()


def verbs_in(clause: str) -> list[str]:
    return _VERB.findall(clause)


def conjugate(clause: str, mood: Mood = Mood.PRESENT, many: bool | None = None) -> str:
    is_many = is_plural(subject_of(clause).rpartition(", ")[2]) if many is None else many
    return _VERB.sub(lambda match: _form(match[1], mood, is_many), clause)


def _form(verb: str, mood: Mood, many: bool) -> str:
    if mood is Mood.PRESENT:
        irregular = {"be": ("is", "are"), "have": ("has", "have")}
        return irregular[verb][many] if verb in irregular else verb if many else _with_s(verb)
    if mood is Mood.NEGATIVE:
        return f"{_form(verb, Mood.PRESENT, many)} not" if verb == "be" else f"{'do' if many else 'does'} not {verb}"
    if mood is Mood.PERFECT:
        return f"{'have' if many else 'has'} {participle(verb)}"
    return f"{mood.name.lower()} {verb}"


def is_imperative(clause: str) -> bool:
    return clause.startswith("you <")


def command(clause: str) -> str:
    """What you do is told without the "you"."""
    return conjugate(clause.removeprefix("you "), many=True) if is_imperative(clause) else conjugate(clause)


def participle(verb: str) -> str:
    return _PARTICIPLES.get(verb) or re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


def is_plural(phrase: str) -> bool:
    return bool(_PLURAL.match(phrase))


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "ch", "sh", "hero", "do", "go")) else f"{word}s"


def plural(noun: str) -> str:
    return noun if noun.endswith(_UNCOUNTED) else _with_s(noun)


def a(noun: str) -> str:
    return f"an {noun}" if re.match(r"(?!uni|one|use)[aeiou]|8|X\b", noun, re.IGNORECASE) else f"a {noun}"


def so_many(number: int, noun: str) -> str:
    if noun.endswith(_UNCOUNTED):
        return f"{number} {noun}"
    return a(noun) if number == 1 else f"{number} {plural(noun)}"


def times(number: object) -> str:
    return {"1": "once", "2": "twice"}.get(str(number), f"{number} times")


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def owned(owner: str, thing: str) -> str:
    """`your deck`, `this card's cost`, or `the deck of` an owner who takes long to describe."""
    if pronoun := {"you": "your", "it": "its", "them": "their"}.get(owner):
        return f"{pronoun} {thing}"
    is_short = len(owner.split()) <= 3 and not is_plural(owner)
    return f"{owner}'s {thing}" if is_short else f"the {thing} of {owner}"


def either(words: Iterable[object]) -> str:
    return listed(words, "or")


def sentence(text: str) -> str:
    capitalised = re.sub(r"^“?\w", lambda start: start[0].upper(), text)
    return capitalised if not text or text.rstrip("”").endswith(".") else f"{capitalised}."


def literal(text: object) -> str:
    """Text from a script, which must not pass for a marked verb."""
    return str(text).replace("<", "‹")


def together(amounts: Sequence[str]) -> str:
    """A "for each" must not seem to reach back over the amounts before it."""
    is_long = any(" for each " in each or " equal to " in each for each in amounts)
    return ", and also ".join(amounts) if is_long else listed(amounts)
