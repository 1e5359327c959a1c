"""Cards that share a faction or a name, and counting as having a faction."""

from __future__ import annotations

import re
from typing import Literal

from engine.games.hero_realms.vocabulary import FACTIONS, TERMS
from engine.kernel.abilities import Context
from engine.kernel.objects import Card, Definition
from engine.script.filters import Related
from engine.script.nodes import Value, Verb
from engine.script.patterns import Pattern
from engine.script.syntax import Matching

Faction = Literal["guild", "imperial", "necros", "wild"]
EXTRA = "extra"  # The type of a card that a player only counts as having.


@TERMS.word("verb", "count_as_having")
class CountAsHaving(Verb):
    """For this turn, you count as having one more card of this faction in play."""

    says = "count as having one more {faction} card in play this turn"
    shorthand = "faction"
    faction: Faction

    def run(self, ctx: Context) -> None:
        extra = Definition(f"an extra {self.faction.title()} card", frozenset({EXTRA, "token", self.faction}))
        ctx.game.add(extra, ctx.you, "play")
        ctx.game.note(f"{ctx.you} counts as having {extra.name} in play this turn.", "abilities")


@TERMS.word("filter", "faction_of")
class SharesFaction(Related):
    """Has a faction of one of these cards."""

    says = "that <share> a faction with {cards}"

    def test(self, ctx: Context, card: Card) -> bool:
        return any(card.look.types & other.look.types & FACTIONS for other in self.cards.select(ctx))


@TERMS.word("filter", "namesake")
class Namesake(Related):
    """Has the name of one of these cards. A last letter by which the card list tells printings apart does not count."""

    says = "with the same name as {cards}"

    def test(self, ctx: Context, card: Card) -> bool:
        return any(printed_name(card.look.name) == printed_name(each.look.name) for each in self.cards.select(ctx))


def printed_name(listed: str) -> str:
    return re.sub(" [A-Z]$", "", listed)


@TERMS.word("value", "factions")
class Factions(Value):
    """How many factions there are among the cards that fit."""

    says = "the number of factions among {factions:many}"
    factions: Matching

    def get(self, ctx: Context) -> int | None:
        return len({word for card in self.factions.find(ctx) for word in card.look.types & FACTIONS})


@TERMS.word("value", "factions_in")
class FactionsInEvents(Value):
    """How many factions there are among the subjects of such events this turn."""

    says = "the number of factions among the cards concerned when {factions_in:perfect} this turn"
    factions_in: Pattern

    def get(self, ctx: Context) -> int | None:
        cards = filter(None, (event.subject for event in self.factions_in.this_turn(ctx)))
        return len({word for card in cards for word in card.look.types & FACTIONS})
