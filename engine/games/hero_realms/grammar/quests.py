"""What a quest asks of its player. Each is a condition on the table, or on this turn."""

from typing import Any

from engine.games.hero_realms.grammar.nouns import deeds_this_turn
from engine.text.drafts import has_abilities
from engine.text.grammar import Grammar
from engine.text.meanings import Noun, Piece, require

grammar = Grammar()
Quantity = tuple[str, Any]


def _so_many(test: Quantity, value: Piece) -> Piece:
    return {test[0]: [value, test[1]]}


def _ally_abilities(test: Quantity, faction: str | None = None) -> Piece:
    pattern = {"event": "activate", "player": "you", "tag": "ally"}
    return _so_many(test, {"times": pattern | ({"subject": {"type": faction}} if faction else {})})


def _done(event: str, wanted: list[tuple[Quantity, Noun]]) -> list[Piece]:
    require(not any(noun.other or noun.options for _, noun in wanted))
    return [_so_many(test, deeds_this_turn(event, noun.query)) for test, noun in wanted]


def _gained(amounts: Piece) -> list[Piece]:
    gains = {pool: {"total": {"event": "gain", "player": "you", "tag": pool}} for pool in amounts}
    return [{"at_least": [gains[pool], amount]} for pool, amount in amounts.items()]


grammar.define("in_one_turn", {"in (one|a single) turn": True})
grammar.define("quest_deed", {word: word for word in ("play", "acquire", "sacrifice")})
grammar.define(
    "quotas",
    {
        "<quantified>": lambda counted: [counted],
        "<quantified> <and> <quotas>": lambda counted, _, rest: [counted, *rest],
    },
)
grammar.define(
    "goal",
    {
        "trigger <bound> ally abilities <in_one_turn>": lambda test, _: _ally_abilities(test),
        "trigger a/an <faction> ally ability": lambda faction: _ally_abilities(("at_least", 1), faction),
        "have <bound> <nominal> in play [at the same time]": lambda test, noun: _so_many(
            test, {"count": {**noun.query, "controller": "you"}}
        ),
        "gain at least <resources> <in_one_turn>": lambda amounts, _: _gained(amounts),
        "<quest_deed> <quotas> <in_one_turn>": lambda event, wanted, _: _done(event, wanted),
        "play cards of <bound> different factions <in_one_turn>": lambda test, _: _so_many(
            test, {"factions_in": {"event": "play", "player": "you"}}
        ),
    },
)
grammar.define("sentence", {"{goal} <goal>": lambda condition: has_abilities({"goal": condition})})
