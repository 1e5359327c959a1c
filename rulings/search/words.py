"""Text to search terms, the same way for rulings and for questions."""

import bisect
import re
from functools import lru_cache

from whoosh.lang.snowball.english import EnglishStemmer

from engine.games import PROFILES
from engine.names import fold

# Rulings turn on "not", "may", "if" and single digits, so those stay.
QUESTION_WORDS = frozenset(
    """a about am an and any are as at be been being but by can could did do does doing for from get gets got had has
    have he her him his how i im in into is it its ive me mine my of on or our she should so than that the their them
    then there these they this those to u ur us was we were what whats when where which who whos why will with would
    you your""".split()  # noqa: SIM905
)
_LONGEST_WORD = 40
_NEGATIONS = re.compile(r"\b(?:cannot|(?:ca|do|does|did|is|are|was|wo|has|have|would|should)nt)\b")
_PHRASES = re.compile("|".join(rf"\b{fold(phrase)}\b" for each in PROFILES.values() for phrase in each.talk.phrases))

# What players say at any table, for the words that rulebooks use.
SLANG = {
    "tap": "exhaust expend", "untap": "ready prepare", "mana": "resource energy", "float": "save",
    "hp": "health life", "cast": "play", "buy": "acquire", "bought": "acquire", "boss": "master",
    "kill": "destroy die stun", "die": "destroy kill defeat death", "dead": "destroy die", "lethal": "fatal",
    "block": "defend protect", "swing": "attack strike", "pump": "raise increase", "boost": "raise increase",
    "ping": "damage", "bounce": "return", "fizzle": "interrupt", "react": "respond response reaction",
    "respond": "react response", "response": "respond react", "draw": "tie", "bet": "wager", "clone": "copy",
    "spawn": "enter", "guy": "unit ally", "creature": "unit ally", "spell": "ability", "teammate": "friend",
    "neighbor": "nearby", "neighbour": "nearby", "redo": "replay", "simultaneously": "same together",
    "leftover": "unspent", "graveyard": "trash", "dmg": "damage", "opp": "opponent",
    "stack": "chain", "proc": "trigger", "bf": "battlefield", "summon": "play", "exile": "banish",
    "enemy": "opponent", "opponent": "enemy", "target": "choose", "pick": "choose", "select": "choose",
    "declare": "choose", "field": "board", "max": "maximum", "min": "minimum", "cap": "maximum limit",
    "fight": "combat encounter", "hit": "damage", "swung": "attack strike", "blocker": "defend protect",
    "facedown": "hidden hide", "champ": "champion", "sac": "sacrifice", "soak": "prevent", "absorb": "prevent",
    "library": "deck", "partner": "friend", "shop": "market", "lvl": "level", "stole": "control", "dreact": "reaction",
}  # fmt: skip

stem = lru_cache(maxsize=50_000)(EnglishStemmer().stem)


_MEANINGS = {stem(word): tuple(map(stem, meanings.split())) for word, meanings in SLANG.items()}


def synonyms(term: str) -> tuple[str, ...]:
    return _MEANINGS.get(term, ())


def words(text: str) -> list[str]:
    folded = _PHRASES.sub(lambda phrase: phrase[0].replace(" ", ""), fold.__wrapped__(text))
    typed = _NEGATIONS.sub("not", folded).split()
    return [word[:_LONGEST_WORD] for word in typed if word not in QUESTION_WORDS]


def terms(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


def is_among(word: str, known: list[str]) -> bool:
    """Of a sorted list."""
    place = bisect.bisect_left(known, word)
    return place < len(known) and known[place] == word


def starting(prefix: str, known: list[str]) -> list[str]:
    """Of a sorted list."""
    return known[bisect.bisect_left(known, prefix) : bisect.bisect_left(known, prefix + "\U0010ffff")]
