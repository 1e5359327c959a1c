"""What the WoW TCG adds to the card language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, PlainValidator

from engine.games.wow import attachments, links, resources
from engine.games.wow.board import board
from engine.games.wow.characters import FACE_DOWN
from engine.kernel.abilities import Context
from engine.kernel.objects import Card
from engine.script.abilities import Scripted
from engine.script.nodes import Integer, Node, Value, scope_of
from engine.script.syntax import Cards, Matching
from engine.script.terms import Terms
from engine.script.verbs.cards import Attach, CardVerb

terms = Terms()


def _in_role(ctx: Context, state: str) -> list[Card]:
    combat = board(ctx).combat
    card = combat.in_role(state) if combat else None
    return [card] if card else []


@terms.reference("attacker")
def attacker(ctx: Context) -> Sequence[Card]:
    """The attacking character, from the start of the combat step."""
    return _in_role(ctx, "attacking")


@terms.reference("defender")
def defender(ctx: Context) -> Sequence[Card]:
    """The defending character. There is none until the protection point has passed."""
    return _in_role(ctx, "defending")


@terms.word("value", "resources")
class ResourcesControlled(Value):
    """How many resources a player has, ready or exhausted: `{resources: you}`."""

    resources: Cards

    def get(self, ctx: Context) -> int:
        return sum(resources.total(board(ctx), player) for player in self.resources.players(ctx))


@terms.word("verb", "flip")
class Flip(CardVerb):
    """Turns face-up heroes face down, where they have no powers."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        return card.is_hero and FACE_DOWN not in card.states

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        for card in cards:
            card.states.add(FACE_DOWN)
            ctx.game.note(f"{card} flips face down.", "flipping", "flip")
        return cards


@terms.word("verb", "interrupt")
class Interrupt(CardVerb):
    """Takes played cards off the chain and into the graveyard, so that they do nothing."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        return any(item.kind == "card" and item.card is card for item in ctx.game.chain)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        for item in [item for item in ctx.game.chain if item.kind == "card" and item.card in cards]:
            links.interrupt(board(ctx), item, f"{item} is interrupted, and goes to the graveyard.", "interrupting")
        return cards


@terms.word("verb", "remove_from_combat")
class RemoveFromCombat(CardVerb):
    """Characters stop attacking or defending. They do not ready."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        combat = board(ctx).combat
        return combat is not None and card in combat.cards

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = board(ctx)
        assert game.combat
        game.combat.remove(game, cards)
        return cards


@terms.word("verb", "attach")
class AttachOrMove(Attach):
    """Attaches cards `to` another. The types named here, in a card's `play`, are those that it can stay on.

    An attachment that is already in play moves only to a card of one of those types, or else stays put.
    """

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return [card for card in cards if self._attach(ctx, card)]

    def _attach(self, ctx: Context, card: Card) -> bool:
        game, is_moving = ctx.game, card.zone == "play"

        def suits(host: Card) -> bool:
            return not host.gone and (not is_moving or attachments.can_host(host, card))

        host = next(filter(suits, self.to.select(ctx, suits)), None)
        if host:
            card.attached_to, card.timestamp = host, game.next_timestamp()
            game.note(f"{card} is attached to {host}.", "moving-attachments" if is_moving else "attach", "attach")
        elif is_moving:
            game.note(f"{card} has nowhere else to go, and stays where it is.", "moving-attachments")
        return host is not None


class Matchup(Node):
    attacker: Matching | None = None
    defender: Matching | None = None


@terms.word("ability", "forbid")
class Forbid(Scripted):
    """No combat can be proposed between an `attacker` and a `defender` that fit these queries.

    With `unless_paid`, it can be, for that many resources.
    """

    forbid: Annotated[Matchup, PlainValidator(lambda raw, info: Matchup.read(raw, scope_of(info)))]
    unless_paid: Annotated[Integer, Field(ge=1)] | None = None

    def covers(self, ctx: Context, attacker: Card, defender: Card) -> bool:
        sides = ((self.forbid.attacker, attacker), (self.forbid.defender, defender))
        return self.applies(ctx) and all(query is None or query.matches(ctx, card) for query, card in sides)
