"""What the compiler needs to know of Flesh and Blood's cards, beside the grammar."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from anyascii import anyascii

from engine.games.fab.grammar import (
    actions,
    conditions,
    continuous,
    damage,
    events,
    finishing,
    heroes,
    nouns,
    numbers,
    replacements,
    sentences,
    sequels,
    tidying,
    tokens,
    waiting,
)
from engine.games.fab.keywords import KEYWORDS
from engine.games.fab.terms import RESOURCES
from engine.text.dialect import Dialect
from engine.text.drafts import Draft
from engine.text.grammar import Grammar
from engine.text.meanings import Noun, Piece, combined, pieces_in, require, times
from engine.text.printed import Printed
from engine.text.pronouns import Pronouns

# Where a card's name stands for any card of that name (rule 2.12.3b).
_AS_A_NAME = (
    r"(?<!named )(?<!\ba )(?<!\ban )(?<!number of )(?<!\w){}(?!\w)(?! was the last| or [\w ]+ was the last| tokens?\b)"
)
_COST_WITH_X = re.compile(r"(X+)(\d*)")


def _instances(keywords: list[str]) -> list[str]:
    """A keyword that is printed twice works twice, so one that the engine cannot repeat is not read."""
    kept: list[str] = []
    for keyword in keywords:
        name = keyword.rstrip("0123456789 ")
        entry = KEYWORDS.get(name)
        if entry is None or entry.stacks or name not in (each.rstrip("0123456789 ") for each in kept):
            kept.append(keyword)
        else:
            require(entry.means is None)
    return kept


class _Pronouns(Pronouns):
    """ "If it's a Light card" never asks what a token is that the text has just had created."""

    def __init__(self, ability: Any, own_types: Collection[str]) -> None:
        queries = (piece["exists"] for piece in pieces_in(ability) if isinstance(piece.get("exists"), dict))
        asked = (query.get("is") for query in queries if not query.keys().isdisjoint({"type", "types", "color"}))
        self._asked_about = {noun.key for noun in asked if isinstance(noun, Noun)}
        super().__init__(ability, own_types)

    def _before(self, noun: Noun) -> Iterator[Noun]:
        return (each for each in super()._before(noun) if each.how != "made" or noun.key not in self._asked_about)


_PARTS = (
    nouns, heroes, numbers, events, conditions, actions, tokens, damage, continuous, waiting, replacements, sentences,
    sequels,
)  # fmt: skip


class FleshAndBloodDialect(Dialect):
    pronouns = _Pronouns
    grammar = Grammar(*(each.grammar for each in _PARTS))

    def types(self, listed: Collection[str]) -> Collection[str]:
        """ "Attack" and "hero" have rules of their own, and a list's other words are monikers and names of sets."""
        return set(super().types(())) - {"attack", "hero", "generic", "red", "yellow", "blue"}

    def own_names(self, card: Printed) -> list[str]:
        moniker = card.name.partition(", ")[0]
        names = [card.name, moniker, moniker.removeprefix("Ser ")]
        return [*names, moniker.split()[-1], moniker.split()[0]] if "mentor" in card.types else names

    def tidy(self, text: str, card: Printed) -> str:
        text = anyascii(tidying.mended(text).replace("—", " - "))
        for name in self.own_names(card):
            if name not in ("The", "Chief", "Lord", "Lady"):
                spelling = re.escape(anyascii(name))
                text = re.sub(_AS_A_NAME.format(f"(?i:{spelling})" if " " in name else spelling), "this", text)
        text = re.sub(r"[ \t]+", " ", re.sub(r" ?\([^()]*\)", " ", text))
        return tidying.reworded(text, card)

    def facts(self, card: Printed) -> Piece:
        """An X in a cost is paid beside the rest, and a star is 0 until the card's text defines it (rule 1.12.3a)."""
        stats = dict(card.stats)
        if match := _COST_WITH_X.fullmatch(stats.get("cost", "")):
            stats["cost"] = match[2] or "0"
        stats |= {name: "0" for name in ("power", "defense") if stats.get(name) == "*"}
        if "demi-hero" in card.types and stats.get("life") == "*":
            del stats["life"]
        return super().facts(card.model_copy(update={"stats": stats}))

    def complete(self, draft: Draft) -> Draft:
        card, text = draft.card, (draft.card.text or "").lower()
        # The list's column also has the keywords that a card only grants, and those that its text spells out.
        unprinted = [each for each in card.keywords if each.rstrip("0123456789 ") not in text]
        draft = replace(draft, keywords=_instances([*draft.keywords, *dict.fromkeys(unprinted)]))
        # Such a card can defend, so the list has lost its defense value.
        require("defense" in card.stats or not re.search(r"^when this defends", text, re.M))
        if match := _COST_WITH_X.fullmatch(card.stats.get("cost", "")):
            draft = draft.at_own_effect()
            draft = draft.with_ability(
                combined({"cost": [{"pay": {RESOURCES: times(len(match[1]), "x")}}]}, draft.ability)
            )
        if any("play" in each and "'x'" in repr(each.get("cost")) for each in draft.abilities):
            draft = replace(draft, abilities=[{**each, "_x": True} for each in draft.abilities])
        return finishing.with_costs_named(draft)

    def finish(self, ability: Piece, card: Printed) -> list[Piece]:
        return finishing.finish(ability, card)
