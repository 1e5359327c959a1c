"""Abilities that say whom a character may attack, and at what cost."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field, PlainValidator

from engine.games.wow.terms import terms
from engine.kernel.abilities import Context, Restriction
from engine.kernel.events import Event
from engine.kernel.objects import Card
from engine.script.abilities import Scripted
from engine.script.nodes import Integer, Node, scope_of
from engine.script.syntax import Matching


class Matchup(Node):
    says = "[{attacker}|any character] against [{defender}|any character]"
    attacker: Matching | None = None
    defender: Matching | None = None

    def binds(self, ctx: Context, attacker: Card) -> bool:
        return self.attacker is None or self.attacker.matches(ctx, attacker)

    def names(self, ctx: Context, defender: Card) -> bool:
        return self.defender is None or self.defender.matches(ctx, defender)


Sides = Annotated[Matchup, PlainValidator(lambda raw, info: Matchup.read(raw, scope_of(info)))]


@terms.word("ability", "forbid")
class Forbid(Scripted, Restriction):
    """A `cannot` for proposing a combat between an `attacker` and a `defender` that fit these queries.

    With `unless_paid`, it can be proposed, for that many resources.
    """

    says = "no combat of {forbid} can be proposed[, unless its player pays {unless_paid:resource}]"
    forbid: Sides
    unless_paid: Annotated[Integer, Field(ge=1)] | None = None

    def covers(self, ctx: Context, attacker: Card, defender: Card) -> bool:
        return self.applies(ctx) and self.forbid.binds(ctx, attacker) and self.forbid.names(ctx, defender)

    def watches(self, kind: str) -> bool:
        return kind == "propose" and self.unless_paid is None

    def matches(self, ctx: Context, event: Event) -> bool:
        return bool(event.source and event.subject and self.covers(ctx, event.source, event.subject))


@terms.word("ability", "lure")
class Lure(Scripted):
    """An `attacker` that fits can attack only such a `defender`, as long as it is able to attack one."""

    says = "where a combat of {lure} is possible, that attacker can attack no other defender"
    lure: Sides
