"""The templates with which a word of the card language declares its wording.

`{field}` is a field in words, and `{field:form}` a form of it. `[…]` is said only if the script gives every field
in it, and `[this|that]` says the first such. `<draw>` is a verb that agrees with what precedes it.

The forms: `{amount:card}` is "2 cards", `{amount:=gold}` "2 gold" and `{amount:times}` "twice". `{who:deck}` is "your
deck", and `{who:any}` "an opponent" rather than "each opponent". A query is "an ally", `:one` "ally" and `:many`
"allies". A list takes `:or`. Steps take `:and` or `:sentences`, and event patterns `:would`, `:perfect`, `:may` or
`:cannot`. `{face:up=openly;down=in secret}` words each of a field's values, and `{field:~}` says nothing. `…` stands
for the wording of the word that this one extends.

An event's fields are those of its pattern. `{subject:a unit}` has words for a part that is left open, and
`{this_battlefield}` is given if the subject is this card and has that type. A tag's wording with a verb in it stands
for the whole event.
"""

import re
from collections.abc import Callable

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_GROUP = re.compile(r"\[([^\[\]]*)\]")


def fill(
    template: str, is_given: Callable[[str, str], bool], say: Callable[[str, str], str], or_last: bool = False
) -> str:
    """With `or_last`, a choice of which no option is given says its last."""

    def wanted(group: str) -> str:
        options = group.split("|")
        given = (option for option in options if all(is_given(name, form) for name, form in _FIELD.findall(option)))
        return next(given, options[-1] if options[1:] and or_last else "")

    text = _GROUP.sub(lambda group: wanted(group[1]), template)
    return _FIELD.sub(lambda field: say(field[1], field[2] or ""), text)
