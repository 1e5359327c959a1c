"""Riftbound's questions about the table and the turn."""

from engine.games.riftbound.grammar.nouns import ME
from engine.text.english.conditions import is_so
from engine.text.grammar import Grammar
from engine.text.meanings import YOU, Noun, Piece, anyone

grammar = Grammar()


def _spent_on_a_spell(amount: int) -> Piece:
    pattern = {"event": "spend", "tag": "energy", "player": YOU, "subject": {"type": "spell"}}
    return {"happened": {**pattern, "where": {"at_least": ["amount", amount]}}}


grammar.define(
    "fact",
    {
        "you paid the/my/its additional cost": {"paid": "additional"},
        "<whose> score is within <NUMBER> points of the victory score": lambda player, gap: {
            "at_most": [{"points_to_win": anyone(player)}, gap]
        },
        "you assigned <bound> excess damage [to enemy units]": lambda test: {test[0]: ["amount", test[1]]},
        "you spent {e} <NUMBER> or more": lambda amount: {
            "at_least": [{"spent": "energy", "of": Noun("pronoun", possessive=True)}, amount]
        },
        "you 've spent {e} <NUMBER> or more to play a spell this turn": _spent_on_a_spell,
        "you 've spent at least <runes> this turn": lambda amount: {
            "at_least": [{"total": {"event": "spend", "tag": "power", "player": YOU}}, amount]
        },
        "<player> have/has <bound> xp": lambda player, test: {test[0]: [{"pool": "xp", "of": player}, test[1]]},
        "<player> have/has <bound> point(s)": lambda player, test: {
            test[0]: [{"pool": "points", "of": anyone(player)}, test[1]]
        },
        "<every> have total might <comparison>": lambda noun, test: {
            test[0]: [{"sum": [{"stat": "might", "of": noun}]}, test[1]]
        },
        "i died <attribute>": lambda query: is_so(ME, query),
        "i didn't die <attribute>": lambda query: is_so(ME, {"not": query}),
        "you played this/me from <zone>": lambda zone: is_so(ME, {"played_from": zone["zone"]}),
        "it 's your beginning phase": {"during": "beginning phase", "turn_of": YOU},
        "you control this battlefield": is_so(ME, {"controller": YOU}),
    },
)
grammar.define("restriction", {"during showdowns": {"if": [{"during": "showdown"}]}})
