"""The ways in which a text points at a hero, who stands for a player."""

from typing import Any

from engine.games.fab.grammar.nouns import ATTACKING_HERO, DEFENDING_HERO, counted
from engine.text.english.nouns import A_PLAYER, AN_OPPONENT, THAT_PLAYER
from engine.text.grammar import Grammar
from engine.text.meanings import PLAYER, YOU, Noun, Piece, fixed, merged

grammar = Grammar()


def _hero(how: Any, query: Piece) -> Noun:
    return A_PLAYER.having(how=how, query=query if "is" in query else {"is": "players", **query})


_HEALTHIER = {"where": {"more": [{"pool": "life", "of": "it"}, {"pool": "life"}]}}
grammar.define(
    "hero",
    {
        "hero/heroes": {},
        "opposing/other <hero>": lambda query: {"is": "opponents", **query},
        "marked <hero>": lambda query: merged(query, {"state": "marked"}),
        "<type> <hero>": lambda word, query: merged(query, {"type": word}),
        "defending <hero>": lambda query: merged({"is": "defending_hero"}, query),
    },
)
grammar.define(
    "heroes",
    {
        "<hero>": lambda query: query,
        "<hero> in the game": lambda query: query,
        "<hero> named <WORD>": lambda query, moniker: merged(query, {"name_has": moniker}),
        "<hero> with <NUMBER> or more cards in their soul": lambda query, least: merged(
            query, {"where": {"at_least": [{"count": {"zone": "soul", "owner": "it"}}, least]}}
        ),
        "<hero> with more/greater {h} than you": lambda query: merged(query, _HEALTHIER),
        "<hero> who has/have lost {h} this turn": lambda query: merged(
            query, {"where": {"more": [{"lost_life": "it"}, 0]}}
        ),
        "<hero> who controls a/an <described>": lambda query, noun: merged(
            query, {"where": {"exists": counted(noun.narrowed({"controller": "it"}))}}
        ),
        "<hero> who doesn't have a card in their arsenal": lambda query: merged(
            query, {"where": {"not": {"exists": {"zone": "arsenal", "owner": "it"}}}}
        ),
    },
)
grammar.define(
    "player",
    {
        "your hero": YOU,
        # One clause often speaks of a hero twice: "they discard a card unless they pay".
        "(they|that player|that opponent)": None,
        "(they|them|that hero|the chosen hero)": THAT_PLAYER.having(possessive=True),
        "a/an <heroes>": lambda query: _hero("a", query),
        "another hero": AN_OPPONENT,
        "your opponent": AN_OPPONENT,
        "[a] target <heroes>": lambda query: _hero("target", query),
        "another target hero": A_PLAYER.having(how="target", other=True),
        "each/all <heroes>": lambda query: _hero("each", query),
        "[opposing] heroes <ALL>": lambda words: (AN_OPPONENT if words[1:] else A_PLAYER).having(how="each"),
        "the attacking hero": ATTACKING_HERO,
        "the attack 's controller": ATTACKING_HERO,
        "[the] defending hero": DEFENDING_HERO,
        "the winner": fixed("winner", PLAYER),
        "a player": None,
        "target player": None,
    },
)
grammar.define("whose", {"any hero 's": A_PLAYER.having(possessive=True)})
