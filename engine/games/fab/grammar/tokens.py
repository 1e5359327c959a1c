"""Creating tokens, wagering them, and transforming a card into one."""

from typing import Any

from engine.games.fab.grammar.actions import made
from engine.text.english.nouns import A_PLAYER, picked
from engine.text.english.sequences import Steps
from engine.text.grammar import Grammar
from engine.text.meanings import YOU, Noun, Piece, moved, require

grammar = Grammar()


def _create(tokens: tuple[Any, list[str], str], place: Piece | None, counters: Piece | None) -> Steps:
    amount, names, joiner = tokens
    details = ({} if amount == 1 else {"amount": amount}) | (place or {})
    steps = [{"create": {"token": name, **details}} for name in names]
    if len(steps) > 1:
        require(not counters)
        if isinstance(player := details.get("for"), Noun) and not player.is_definite and player.how != "each":
            require(joiner == "and")
        return (
            steps if joiner == "and" else [{"either": {name: [step] for name, step in zip(names, steps, strict=True)}}]
        )
    if counters:
        steps = [{"create": {**steps[0]["create"], "counters": {counters["name"]: counters["amount"]}}}]
    return [{**steps[0], "as": made(amount)}]


def _for(player: Noun) -> Piece:
    return {} if player.path == YOU.path else {"for": player, "by": "you"}


def _wager(names: tuple[Any, list[str], str] | None) -> Steps:
    require(not names or (names[0], names[2]) == (1, "and"))
    return [{"wager": {"prize": names[1] if names else []}}]


def _transform(noun: Noun, name: str, words: list[str]) -> Steps:
    require(noun.how != "both")
    is_token = words[-2] in ("a", "an") or noun.plural
    return [
        {
            "transform": {"cards": moved(noun), "token" if is_token else "into": name},
            "as": made(2 if noun.plural else 1),
        }
    ]


grammar.define("joiner", {"[,] and": "and", "[,] or": "or"})
grammar.define(
    "token_names",
    {
        "<NAME>": lambda name: ([name], "and"),
        "<NAME> <joiner> [a/an] <NAME>": lambda one, joiner, other: ([one, other], joiner),
        "<NAME> , <token_names>": lambda name, rest: ([name, *rest[0]], rest[1]),
    },
)
grammar.define(
    "tokens",
    {
        "<count> <token_names> [aura] [token(s)]": lambda amount, names: (amount, *names),
        "<NAME> tokens equal to <value>": lambda name, amount: (amount, [name], "and"),
    },
)
grammar.define(
    "created_where",
    {
        "under <whose> control": _for,
        "under any number of heroes 's control": _for(picked(A_PLAYER, any_number=True)),
        "in <whose> exposed head , chest , arms , or legs zone": lambda player: _for(player) | {"exposed": True},
        "in your/their <pile>": lambda zone: {"zone": zone},
    },
)
grammar.define(
    "action",
    {
        "create(s) <tokens> [<created_where>] [<with_counters>]": _create,
        "create(s) <tokens> <created_where> and <tokens> <created_where>": lambda one, place, other, other_place: [
            *_create(one, place, None),
            *_create(other, other_place, None),
        ],
        "create a token that 's a copy of <cards>": lambda noun: [{"create": {"copy": noun}}],
        "transform <cards> into [a/an] <NAME> <ALL>": _transform,
        "wager [<tokens>] with (them|the defending hero)": _wager,
    },
)
