"""Which words are ordinary: in English, and in the talk of one game."""

import gzip
import re
from functools import cache
from importlib.metadata import distribution
from typing import NamedTuple

import msgpack

from engine import games
from engine.names import fold
from rulings.search.words import QUESTION_WORDS, SLANG, stem, terms
from rulings.work.once import made_once

# On the Zipf scale, where each step is ten times as frequent: "gust" is 3.1, "charm" 4.1 and "block" 4.9.
UNUSUAL, COMMON, EVERYDAY, VERY_COMMON = 3.7, 4.35, 5.05, 5.4

SMALL_WORDS = QUESTION_WORDS | {"if", "no", "not", "off", "out", "up", "down", "all", "one", "s", "n"}
# Stems that frame a question, and seldom change what it asks.
FILLER = frozenset(
    terms("""ability able actually allowed become card effect even exactly happen if just like mean need player
    possible question result right rule say since something still thing try use want way whether work""")
)
# Said at any table, whatever card may be called so.
_TABLE_TALK = """
    ability activate active attack attacker aura bonus buff card chain champion choose combat combo control controller
    copy cost counter damage debuff deck defend defender discard draw duel effect enemy errata etb faq field flip
    friendly gain game hand heal idk imo infinite instant interaction judge keyword legal loop match meta mirror move
    mulligan oppo opponent otk pass passive pay phase play player point power priority reaction recast redraw replace
    resolution resolve retarget reveal rule ruling sac sacrifice score shuffle sideboard speed static step target tcg
    timing token trigger turn whiff win window zone
"""


class Jargon(NamedTuple):
    """Both as stems."""

    terms: frozenset[str]  # Keywords, types and zones, which the rules too write with a capital.
    words: frozenset[str]  # Those, and every other word of the game's play.


def commonness(word: str) -> float:
    """0 for a word that is not among the 30,000 commonest in English."""
    return _english().get(word, 0.0)


@cache  # It is asked for each word, so the lock is taken only until it is there.
@made_once
def _english() -> dict[str, float]:
    """From wordfreq's file, which lists the words at each hundredth of a step. Importing its code costs 13 MB."""
    with gzip.open(str(distribution("wordfreq").locate_file("wordfreq/data/small_en.msgpack.gz"))) as file:
        _, *steps = msgpack.unpack(file)
    return {word: zipf for step, words in enumerate(steps) for zipf in [round(9 - step / 100, 2)] for word in words}


@cache
def jargon_of(game: str) -> Jargon:
    own: list[str] = []
    used = [*_TABLE_TALK.split(), *SLANG]
    if game in games.TITLES:
        ruleset, talk = games.ruleset(game), games.PROFILES[game].talk
        said = ruleset.vocabulary
        own += [*said.keywords, *said.types, *said.stats, *said.zones, *said.states, *said.unmodelled, *talk.jargon]
        used += [*talk.colours, *talk.colours.values(), *said.amounts]
        used += [word for rule in ruleset.rules.values() for word in re.findall(r"\b[a-z]{3,}", rule.summary)]
    single = frozenset(each[0] for each in map(terms, own) if len(each) == 1)
    return Jargon(single, single | {stem(word) for phrase in (*own, *used) for word in fold(phrase).split()})
