"""Numbers: printed ones, and those that are worked out."""

from engine.text.english.nouns import several, singular
from engine.text.grammar import Grammar
from engine.text.meanings import Fitting, Noun, Piece, outcome, require, times

grammar = Grammar()


def count_of(noun: Noun) -> Piece:
    require(noun.how in ("bare", "each"))
    return {"count": Fitting(noun, counted=True)}


grammar.define("number", {"<NUMBER>": lambda number: number})
grammar.define("count", {"<number>": lambda number: number, "a/an": 1})
grammar.define(
    "signed",
    {
        "+ <number>": lambda number: number,
        "- <number>": lambda number: -number if isinstance(number, int) else {"minus": number},
    },
)
grammar.define(
    "term",
    {
        "<card_s> <stat>": lambda noun, stat: {"stat": stat, "of": noun},
        "the <stat> of <definite>": lambda stat, noun: {"stat": stat, "of": singular(noun).having(possessive=True)},
        "the <stat> of <indefinite>": lambda stat, noun: {"stat": stat, "of": singular(noun)},
        "the number of <described>": lambda noun: count_of(several(noun)),
        "the number of <counter> counters on <definite>": lambda name, noun: {"counters": name, "of": noun},
        "the highest/greatest <stat> among <every>": lambda stat, noun: {
            "greatest": stat,
            "among": Fitting(noun, counted=True),
        },
    },
)
grammar.define(
    "value",
    {
        "<term>": lambda value: value,
        "(<NUMBER>|<term>) plus (<NUMBER>|<term>)": lambda *parts: {"sum": [n for n in parts if n is not None]},
        "twice <term>": lambda value: times(2, value),
    },
)
grammar.define(
    "per",
    {
        "for each <described>": lambda noun: count_of(singular(noun)),
        "for each of <owned>": count_of,
        "for each <counter> counter on <definite>": lambda name, noun: {"counters": name, "of": noun},
    },
)
grammar.define("counter", {"<WORD>": lambda word: word})

# What an earlier step acted on. `done` gives the verbs of a past participle.

grammar.define("qualifier", {"[you] <done> this way": lambda verbs: {"is": outcome(*verbs)}})
grammar.define(
    "done",
    {
        "destroyed": ["destroy"],
        "discarded": ["discard", "discards"],
        "revealed": ["reveal"],
        "exhausted": ["exhaust"],
        "drawn": ["draw"],
        "dealt damage": ["deal"],
    },
)

# A comparison is a pair: the key of the test, and the value.

grammar.define("or_more", {"more/greater": "at_least", "less/fewer": "at_most"})
grammar.define("than", {"more/greater": "more", "less/fewer": "less"})
grammar.define(
    "bound",
    {
        "<number> or <or_more>": lambda number, test: (test, number),
        "<number> +": lambda number: ("at_least", number),
        "at least <number>": lambda number: ("at_least", number),
        "no more than <number>": lambda number: ("at_most", number),
        "<than> than <number>": lambda test, number: (test, number),
        "exactly <number>": lambda number: ("equal", number),
    },
)
grammar.define(
    "comparison",
    {
        "<number>": lambda number: ("equal", number),
        "<bound>": lambda test: test,
        "<than> than <value>": lambda test, value: (test, value),
        "equal to <value>": lambda value: ("equal", value),
        "less than or equal to <value>": lambda value: ("at_most", value),
        "greater than or equal to <value>": lambda value: ("at_least", value),
    },
)
