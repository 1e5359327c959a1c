"""Checks across the abilities of one card, once all its text is read."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from engine.games.wow.characters import DAMAGE_TYPES
from engine.games.wow.grammar import facts
from engine.games.wow.grammar.amounts import LAST_COUNTER, X, mentions, substituted
from engine.games.wow.grammar.continuous import CHOSEN_RESISTANCE
from engine.text.drafts import Draft
from engine.text.meanings import (
    THIS,
    Noun,
    Piece,
    as_list,
    nouns_in,
    on_condition,
    pieces_in,
)

ONGOING = "_before ongoing"


def complete(draft: Draft) -> Draft:
    """Marks what `finish` must refuse, and adds the X of a printed cost."""
    card = draft.card.model_copy(update={"types": facts.types_of(draft.card)})
    before = draft.extras.get(ONGOING)
    draft = replace(draft, card=card, extras={key: value for key, value in draft.extras.items() if key != ONGOING})
    abilities = list(draft.abilities)
    for index, ability in enumerate(abilities if "ability" in card.types else []):
        is_early = before is None or index < len(before)
        is_misplaced = not _works_unplayed(ability) if is_early and "totem" not in card.types else False
        if is_misplaced or ("play" in ability and before is not None and ability not in before):
            abilities[index] = {**ability, "_refused": True}
    draft = replace(draft, abilities=_with_words_chosen(_with_counters_checked(abilities)))
    if card.facts.get("cost modifier"):
        draft = draft.at_own_effect()
        draft = draft.with_ability(
            {**draft.ability, "cost": [{"pay": {"resources": X}}, *draft.ability.get("cost", [])]}
        )
    if any(map(_moves_a_dying_hero, draft.abilities)):
        draft = replace(
            draft, extras={**draft.extras, "omits": "What becomes of a hero that it would remove from the game."}
        )
    has_x = any(mentions(each.get("cost", []), X) for each in draft.abilities if "play" in each)
    return replace(draft, abilities=[{**each, "_has_x": has_x} for each in draft.abilities])


def _moves_a_dying_hero(ability: Piece) -> bool:
    instead = [
        piece["do"]
        for piece in pieces_in(ability)
        if any(each["event"] == "destroy" for each in piece.get("replace", []))
    ]
    can_be_a_hero = any("hero" in as_list(noun.query.get("type")) for noun, _ in nouns_in(ability))
    return can_be_a_hero and any("put" in piece for piece in pieces_in(instead))


def _with_counters_checked(abilities: list[Piece]) -> list[Piece]:
    """A card that adds counters of one name, and counts or removes another, is misspelt."""
    parts = [piece["counters"] for piece in pieces_in(abilities) if isinstance(piece.get("counters"), dict)]
    adding = (part for part in parts if not _removes_its_own(part))
    added = {name for part in adding for name in ([part["name"]] if "name" in part else part)}

    def is_misspelt(piece: Piece) -> bool:
        name = piece["name"] if _removes_its_own(piece) else piece.get("counters")
        return isinstance(name, str) and bool(added) and name not in {*added, LAST_COUNTER}

    return [{**each, "_refused": True} if any(map(is_misspelt, pieces_in(each))) else each for each in abilities]


def _with_words_chosen(abilities: list[Piece]) -> list[Piece]:
    """ "That kind" and "the chosen resistance" need the card to offer one such choice."""
    offers = [piece[key] for piece in pieces_in(abilities) for key in ("choose_word", "choosing") if key in piece]
    words = offers[0] if len(offers) == 1 else []
    are_damage_types = bool(words) and set(words) <= set(DAMAGE_TYPES)

    def spelled_out(piece: Piece) -> list[Piece]:
        if "do" in piece:
            return [{**piece, "do": [each for step in piece["do"] for each in spelled_out(step)]}]
        if not (are_damage_types and piece.keys() & {"static", "modify"} and mentions(piece, CHOSEN_RESISTANCE)):
            return [piece]
        return [on_condition(substituted(piece, CHOSEN_RESISTANCE, f"{w} resistance"), {"chose": w}) for w in words]

    def is_dangling(ability: Piece) -> bool:
        costs = [ability.get(key, []) for key in ("cost", "activate")]  # They are checked before any choice is made.
        is_unknown = _asks_the_kind(ability if not words or are_damage_types else costs)
        return is_unknown or mentions(ability, CHOSEN_RESISTANCE)

    spelled = (each for ability in abilities for each in spelled_out(ability))
    return [{**each, "_refused": True} if is_dangling(each) else each for each in spelled]


def _asks_the_kind(value: Any) -> bool:
    return any("chosen_kind" in noun.query for noun, _ in nouns_in(value))


def _removes_its_own(counters: Piece) -> bool:
    cards, amount = counters.get("cards"), counters.get("amount")
    is_negative = amount < 0 if isinstance(amount, int) else isinstance(amount, dict) and _is_negated(amount)
    return "name" in counters and isinstance(cards, Noun) and cards.path == THIS.path and is_negative


def _is_negated(value: Piece) -> bool:
    return "minus" in value or -1 in value.get("product", ())


def _works_unplayed(ability: Piece) -> bool:
    """Whether it can stand before "Ongoing:", or on an ability that never enters play."""
    is_own_cost = "costs" in ability and "cards" not in ability
    return is_own_cost or not ability.keys().isdisjoint(("play", "alternative_cost", "enters", "zone"))
