"""The templates with which a word of the card language declares its wording.

`{field}` is a field in words, and `{field:form}` a form of it. `[…]` is said only if the script gives every field
in it, and `[this|that]` says the first whose fields are given. `<draw>` is a verb that agrees with what precedes it.

The forms: `{amount:card}` is "2 cards", `{amount:=gold}` "2 gold" and `{amount:times}` "twice". `{who:deck}` is "your
deck", and `{who:any}` "an opponent" rather than "each opponent". A query is "an ally", `:one` "ally" and `:many`
"allies". A list takes `:or`. Steps take `:and` or `:sentences`, and event patterns `:would`, `:perfect`, `:may` or
`:cannot`. `{face:up=openly;down=in secret}` words each of a field's values.
"""

import re
from collections.abc import Callable

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_PIECE = re.compile(r"\[([^\[\]]*)\]|[^\[\]]+")


def fill(template: str, is_given: Callable[[str], bool], say: Callable[[str, str], str]) -> str:
    def is_wanted(option: str) -> bool:
        return all(is_given(name) for name, _ in _FIELD.findall(option))

    pieces = (
        piece[0] if piece[1] is None else next(filter(is_wanted, piece[1].split("|")), "")
        for piece in _PIECE.finditer(template)
    )
    return _FIELD.sub(lambda field: say(field[1], field[2] or ""), "".join(pieces))


def fields_in(template: str) -> set[str]:
    return {name for name, _ in _FIELD.findall(template)}
