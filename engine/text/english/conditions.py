"""Conditions. A `fact` is one question about the table."""

from typing import Any

from engine.text.english.nouns import singular
from engine.text.grammar import Grammar
from engine.text.meanings import Fitting, Noun, Piece, anyone, as_list, merged, outcome, require

grammar = Grammar()
Quantity = tuple[str, Any]
AT_LEAST_ONE: Quantity = ("at_least", 1)


def there_are(quantity: Quantity, noun: Noun) -> Piece:
    if quantity == AT_LEAST_ONE:
        return {"exists": Fitting(noun)}
    if quantity == ("equal", 0):
        return {"not": {"exists": Fitting(noun, counted=True)}}
    return {quantity[0]: [{"count": Fitting(noun)}, quantity[1]]}


def is_so(noun: Noun, query: Piece) -> Piece:
    """Of "it", that it fits. Of "a unit", that one does."""
    if noun.is_definite:
        return {"exists": merged({"is": singular(noun).having(possessive=True)}, query)}
    require(noun.how in ("a", "some"))
    return {"exists": Fitting(noun.narrowed(query))}


def has_cards(player: Noun, quantity: Quantity, noun: Noun) -> Piece:
    if "owner" in noun.query:
        # "You have no cards in your hand" says whose twice.
        require(player.is_definite)
        return there_are(quantity, noun)
    key = "owner" if "zone" in noun.query else "controller"
    if player.how == "a" and quantity != AT_LEAST_ONE:
        return {"exists": {"is": anyone(player), "where": there_are(quantity, noun.narrowed({key: "it"}))}}
    require(player.how != "each")
    return there_are(quantity, noun.narrowed({key: anyone(player)}))


grammar.define(
    "quantified",
    {
        "a/an/any <described>": lambda noun: (AT_LEAST_ONE, noun),
        "another <described>": lambda noun: (AT_LEAST_ONE, noun.having(other=True)),
        "no <described>": lambda noun: (("equal", 0), noun),
        "<bound> <described>": lambda test, noun: (test, noun),
    },
)
grammar.define(
    "fact",
    {
        "<player> control(s)/have/has <quantified>": lambda player, counted: has_cards(player, *counted),
        "<player> don't/doesn't control/have <quantified>": lambda player, counted: {
            "not": has_cards(player, *counted)
        },
        "there is/are/'s <quantified>": lambda counted: there_are(*counted),
        "<cards> is/'s/are/was/am/'m <attribute>": is_so,
        "<cards> isn't/wasn't <attribute>": lambda noun, query: is_so(noun, {"not": query}),
        "<cards> has/have/had <feature>": is_so,
        "<value> is <comparison>": lambda value, test: {test[0]: [value, test[1]]},
        "it is/'s <whose> turn": lambda player: {"turn_of": anyone(player)},
        "it (is/'s not|isn't) <whose> turn": lambda player: {"not": {"turn_of": anyone(player)}},
        "<past_event> this turn": lambda patterns: happened(patterns),
        "<past_event> twice this turn": lambda patterns: {"at_least": [{"times": only(patterns)}, 2]},
        "<no_past_event> this turn": lambda patterns: {"not": happened(patterns)},
        "<quantified> is/are/was/were <done> this way": lambda counted, verbs: there_are(
            counted[0], counted[1].narrowed({"is": outcome(*verbs)})
        ),
    },
)
grammar.define(
    "condition",
    {
        "<fact>": lambda fact: fact,
        "<fact> and <fact>": lambda first, second: [*as_list(first), *as_list(second)],
        "<fact> or <fact>": lambda *facts: {"any": list(facts)},
    },
)


def only(patterns: list[Piece]) -> Piece:
    require(len(patterns) == 1)
    return in_the_past(patterns[0])


def happened(patterns: list[Piece]) -> Piece:
    tests = [{"happened": in_the_past(pattern)} for pattern in patterns]
    return tests[0] if len(tests) == 1 else {"any": tests}


def in_the_past(pattern: Piece) -> Piece:
    """No reference leads to the parts of such an event, and it moves nothing now."""
    return {
        key: Fitting(part.noun.having(moves=""), as_selector=part.as_selector) if isinstance(part, Fitting) else part
        for key, part in pattern.items()
    }
