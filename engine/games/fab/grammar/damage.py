"""Dealing damage, and preventing it."""

from typing import Any

from engine.games.fab.grammar.actions import card
from engine.games.fab.terms import COMBAT_CHAIN, STACK
from engine.text.english import effects
from engine.text.english.sequences import Steps
from engine.text.grammar import Grammar
from engine.text.meanings import CARD, PLAYER, Fitting, Noun, Piece, present, require

grammar = Grammar()


def _deal(damage: Piece, noun: Noun, dealer: Noun | None = None) -> Steps:
    require(
        CARD not in noun.kinds
        or PLAYER in noun.kinds
        or noun.query.get("living")
        or "ally" in noun.types
        or noun.how == "both"
    )
    if dealer and dealer.how == "each":
        return [{"for_each": {"cards": dealer, "do": [{"deal": {**damage, "to": noun, "from": "it"}}]}}]
    return effects.deal(damage, noun, dealer and card(dealer))


def _shield(amount: Any, kind: str | None, noun: Noun, until: str, words: list[str]) -> Steps:
    require(noun.how != "a")
    pattern = present(subject=Fitting(noun, "it"), tag=kind)
    if words[-1] != "choice":
        return effects.shield(pattern, until, amount)
    choice = {"pick": {"choose": {"zone": [STACK, "play", COMBAT_CHAIN]}}, "as": "chosen_source"}
    return [choice, *effects.shield(pattern | {"source": "chosen_source"}, until, amount)]


_SHIELD = "prevent the next <number> [<damage_kind>] damage that would be dealt to <cards> <duration>"
grammar.define(
    "action",
    {
        "deal(s) <damage> to <cards>": _deal,
        "deal(s) <damage> to <cards> and <damage> to <cards>": None,
        "deal(s) [<damage_kind>] damage to <cards> equal to <value>": lambda kind, noun, amount: _deal(
            present(amount=amount, kind=kind), noun
        ),
        "deal with your hero <damage> to <cards>": lambda damage, noun: [
            {"deal": {**_deal(damage, noun)[0]["deal"], "from": "you"}}
        ],
        "have <cards> deal <damage> to <cards>": lambda dealer, damage, noun: _deal(damage, noun, dealer),
        "prevent <number> of that damage": lambda amount: [{"prevent": {"amount": amount}}],
        "prevent <number> [arcane] damage [that source would deal]": lambda amount: [{"prevent": {"amount": amount}}],
        "prevent (it|that damage)": [{"prevent": {}}],
        _SHIELD: None,
        f"{_SHIELD} [by a source of your choice] <ALL>": _shield,
    },
)
grammar.define(
    "step",
    {
        "<cards> deal(s) <damage> to <cards> [<per>]": None,
        "<cards> deal(s) <damage> to <cards>": lambda dealer, damage, noun: _deal(damage, noun, dealer),
        "<cards> deals [<damage_kind>] damage to <cards> equal to <value>": lambda dealer, kind, noun, amount: _deal(
            present(amount=amount, kind=kind), noun, dealer
        ),
    },
)
