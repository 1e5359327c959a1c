"""Who acts, in what order, and on what condition. A `step` is one clause, and `steps` runs to a sentence's end.

"You may" and a leading "if" reach to the end of their sentence. A verb in -s goes on with the subject before it.
"""

from collections.abc import Sequence
from typing import Any

from engine.text.english.effects import deal, scaled
from engine.text.english.nouns import singular
from engine.text.grammar import Grammar
from engine.text.meanings import YOU, Fitting, Noun, Piece, nouns_in, on_condition, one_step, require, verb_of

grammar = Grammar()
Steps = list[Piece]


def have(player: Noun, steps: Steps) -> Steps:
    return [{"have": {"who": player, "do": steps}}]


def may(steps: Steps, cost: Steps | None = None) -> Steps:
    return [{"may": {"cost": cost, "do": steps} if cost else {"do": steps}}]


def provided(condition: Any, steps: Steps, leading: bool = False) -> Steps:
    """`_leading` tells a dialect that the text began with the "if"."""
    return [on_condition(one_step(steps), condition) | ({"_leading": True} if leading else {})]


def without_condition(step: Piece) -> Steps:
    """The steps that `provided` made this one from."""
    bare = {key: value for key, value in step.items() if key not in ("if", "_leading")}
    return bare["do"] if list(bare) == ["do"] else [bare]


def with_condition_lifted(trigger: Piece) -> Piece:
    """The "if" of its first step becomes the trigger's own."""
    first, *later = trigger["do"]
    return on_condition({**trigger, "do": [*without_condition(first), *later]}, first["if"])


def unless_paid(steps: Steps, player: Noun, cost: Steps) -> Steps:
    offer = {"may": {"cost": cost}, "as": "paid"}
    return [*have(player, [offer]), *provided({"not": {"did": "paid"}}, steps)]


def _is_inflected(words: Sequence[str]) -> bool:
    return words[0].endswith("s") and not words[0].endswith("ss")


def _form(inflected: bool) -> Any:
    def agreeing(steps: Steps, words: Sequence[str]) -> Steps:
        require(_is_inflected(words) == inflected)
        return steps

    return agreeing


def _either(first: Steps, second: Steps) -> Steps:
    names = [verb_of(steps[0]).replace("_", " ") for steps in (first, second)]
    names = ["first", "second"] if names[0] == names[1] else names
    return [{"either": dict(zip(names, (first, second), strict=True))}]


def _you_and(player: Noun, steps: Steps) -> Steps:
    """A noun would stand for the same cards both times."""
    require(not any(nouns_in(steps)))
    return steps + have(player, steps)


def _they(player: Noun, steps: Steps, words: Sequence[str]) -> Steps:
    require(words[0] in ("they", "players", "opponents"))
    return have(player, steps)


def _for_each(noun: Noun, steps: Steps) -> Steps:
    return [{"for_each": {"cards": Fitting(singular(noun), "it", as_selector=True), "do": steps}}]


grammar.define("then", {"(, then|then|, and then)": True})
grammar.define("and", {"(and|, and|,)": True})
grammar.define("order", {"<action> <ALL>": _form(inflected=False)})
grammar.define("deed_done", {"<action> <ALL>": _form(inflected=True)})
grammar.define(
    "deeds_done",
    {
        "<deed_done>": lambda steps: steps,
        "<deed_done> (<and>|<then>) <deeds_done>": lambda first, _, __, rest: first + rest,
    },
)
grammar.define(
    "step",
    {
        "<order>": lambda steps: steps,
        "<order> or <order>": _either,
        "you [must] <order>": lambda steps: have(YOU, steps),
        "<player> <deeds_done>": have,
        "<player> must <order>": have,
        "you and <player> each <order>": _you_and,
        "<cards> deal(s) <damage> to <cards> [<per>]": lambda dealer, damage, noun, factor: (
            scaled(deal(damage, noun, singular(dealer)), factor) if factor else deal(damage, noun, singular(dealer))
        ),
    },
)
grammar.define(
    "plain_steps",
    {
        "<step>": lambda steps: steps,
        "<step> <and> <plain_steps>": lambda first, _, rest: first + rest,
    },
)
grammar.define(
    "steps",
    {
        "<plain_steps>": lambda steps: steps,
        "<open_step>": lambda steps: steps,
        "<plain_steps> <then> <steps>": lambda first, _, rest: first + rest,
        "<plain_steps> [,] and <open_step>": lambda first, rest: first + rest,
        "<step> if <condition>": lambda steps, condition: provided(condition, steps),
        "<step> unless <condition>": lambda steps, condition: provided({"not": condition}, steps),
        "<step> unless <player> (<deed_done>|<order>)": lambda steps, player, one, other: unless_paid(
            steps, player, one or other
        ),
    },
)
grammar.define(
    "open_step",
    {
        "<player> may <steps>": lambda player, steps: (
            may(steps) if player.path == YOU.path else have(player, may(steps))
        ),
        "<player> may <costs> to <steps>": lambda player, cost, steps: (
            may(steps, cost) if player.path == YOU.path else have(player, may(steps, cost))
        ),
        "<player> <steps> <ALL>": _they,
        "if <condition> , <steps>": lambda condition, steps: provided(condition, steps, leading=True),
        "for each <described> , <steps>": _for_each,
    },
)
grammar.define("cost", {"<order>": lambda steps: steps})
grammar.define(
    "costs",
    {
        "<cost>": lambda steps: steps,
        "<cost> <and> <costs>": lambda first, _, rest: first + rest,
    },
)
