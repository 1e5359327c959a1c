"""Verbs that deal, heal, put and prevent damage (405, 407, 717)."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from pydantic import Field

from engine.games.wow import damage
from engine.games.wow.board import board
from engine.games.wow.characters import is_character, room_for_damage
from engine.games.wow.terms import terms
from engine.kernel.abilities import Context, Outcome
from engine.kernel.objects import Card
from engine.names import listed
from engine.script.abilities import Instructions
from engine.script.nodes import Integer, Node, Selector
from engine.script.selectors import Target
from engine.script.syntax import THIS, Cards, Constant, Number, Path
from engine.script.verbs import cards as shared
from engine.script.verbs import replacing


class Divided(Node):
    """Shares among targets are fixed as the link is added, so a target that is lost takes its share along (707.1d)."""

    split: bool = False
    in_order: list[Integer] = []

    def recipients(self) -> Selector:
        raise NotImplementedError

    def whole(self, ctx: Context) -> int:
        raise NotImplementedError

    def fix_shares(self, ctx: Context) -> None:
        recipients = self.recipients()
        is_known = (self.split or self.in_order) and isinstance(recipients, Target | Path)
        if is_known and (cards := recipients.select(ctx)):
            ctx.bound[self._key] = Outcome(tuple(self._divide(ctx, cards).elements()))

    @property
    def _key(self) -> str:
        return f"shares {id(self)}"

    def _divide(self, ctx: Context, cards: list[Card]) -> Counter[Card]:
        if self.in_order:
            return Counter(dict(zip(cards, self.in_order, strict=False)))
        shares = Counter(ctx.game.ask.split(ctx.you, self.whole(ctx), cards, "damage"))
        spelled = listed(f"{share} to {card}" for card, share in shares.items())
        ctx.game.note(f"{ctx.you} divides {self.whole(ctx)} damage: {spelled}.", "split", "choice")
        return shares

    def portions(self, ctx: Context) -> list[tuple[Card, int]]:
        cards = [card for card in self.recipients().live(ctx) if is_character(card)]
        if not cards:
            return []
        if not self.split and not self.in_order:
            amount = self.whole(ctx)
            return [(card, amount) for card in cards]
        shares = Counter(ctx.bound[self._key].cards) if self._key in ctx.bound else self._divide(ctx, cards)
        return [(card, shares[card]) for card in cards]


def divide(ability: Instructions, ctx: Context) -> None:
    for step in ability.steps():
        for part in step.parts_of(Divided):
            part.fix_shares(ctx)


@terms.word("verb", "deal")
class Deal(shared.Deal, Divided):
    """Deals damage to characters, all at once. `from` is the dealer and `kind` the type of damage.

    With `split`, you divide it among them, at least 1 each; `in_order: [3, 2, 1]` gives each its own amount. With
    `each`, the amount is worked out for each, as `it`. The outcome is those that took damage, and how much in all.
    """

    says_also = {"in_order": " ({in_order} in turn)", "each": " (worked out for each one, as “it”)"}
    amount: Number = Constant(value=0)
    each: bool = False

    def recipients(self) -> Selector:
        return self.to

    def whole(self, ctx: Context) -> int:
        return max(0, self.damage(ctx))

    def run(self, ctx: Context) -> Outcome:
        game, dealer = ctx.game, self.dealer.one(ctx)
        portions = self.portions(ctx) if dealer else []
        if self.each:
            portions = [(card, self.whole(ctx.about(card))) for card, _ in portions]
        packets = [game.damage(card, amount, dealer, self.tags(ctx)) for card, amount in portions if amount > 0]
        for packet in packets:
            packet.via = ctx.this  # Even if another card gave it the power (408.3d).
        dealt = game.happen(*packets)
        hurt = dict.fromkeys(event.subject for event in dealt if event.subject)
        return Outcome(tuple(hurt), sum(event.amount or 0 for event in dealt))


@terms.word("verb", "heal")
class Heal(shared.Heal, Divided):
    """Heals `amount` damage from characters, or all of it. `from` is the healer.

    `split` and `in_order` are as for `deal`. The outcome is those that were healed, and by how much in all.
    """

    says = "[{healer} <heal>|heal] [{amount:damage}|all damage][{split}, split as you choose among| from] {cards}"
    says_also = {"in_order": " ({in_order} in turn)"}
    healer: Cards = Field(THIS, alias="from")

    def recipients(self) -> Selector:
        return self.cards

    def whole(self, ctx: Context) -> int:
        return max(0, self.amount.number(ctx)) if self.amount else 0

    def run(self, ctx: Context) -> Outcome:
        game, healer, is_all = board(ctx), self.healer.one(ctx), not self.amount and not self.in_order
        with game.simultaneously:
            healed = {
                card: damage.heal(game, card, None if is_all else amount, healer) for card, amount in self.portions(ctx)
            }
        return Outcome(tuple(card for card, amount in healed.items() if amount), sum(healed.values()))


@terms.word("verb", "put_damage")
class PutDamage(shared.CardVerb):
    """Puts `amount` damage on characters, up to what is fatal. Nothing can replace or prevent it."""

    says = "put {amount:damage} on {cards}"
    uses = None
    amount: Number

    def eligible(self, ctx: Context, card: Card) -> bool:
        return is_character(card)

    def possible(self, ctx: Context) -> bool:
        amount = self.amount.number(ctx)
        return self.cards.available(ctx, lambda card: is_character(card) and room_for_damage(card) >= amount)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        wanted = max(0, self.amount.number(ctx))
        for card in cards:
            amount = min(wanted, room_for_damage(card))
            card.damage += amount
            ctx.game.note(f"{amount} damage is put on {card}.", "put-damage", "damage")
        return cards


@terms.word("verb", "remove_damage")
class RemoveDamage(shared.CardVerb):
    """Removes `amount` damage from characters, or all of it, which is not healing. The outcome is how much."""

    says = "remove [{amount:damage}|all damage] from {cards}"
    uses = None
    amount: Number | None = None

    def possible(self, ctx: Context) -> bool:
        amount = self.amount.number(ctx) if self.amount else 0
        return self.cards.available(ctx, lambda card: card.damage >= amount)

    def run(self, ctx: Context) -> Outcome:
        cards, total = self.cards.live(ctx), 0
        for card in cards:
            amount = min(card.damage, max(0, self.amount.number(ctx))) if self.amount else card.damage
            card.damage, total = card.damage - amount, total + amount
            ctx.game.note(f"{amount} damage is removed from {card}.", "damage", "heal")
        return Outcome(tuple(cards), total)


@terms.word("verb", "prevent")
class Prevent(replacing.Prevent):
    """Prevents so much of the damage; without an amount, all that it can. The outcome is how much."""

    def run(self, ctx: Context) -> Outcome:
        outcome, packet = super().run(ctx), replacing.caught(ctx)
        if outcome.amount:
            ctx.game.announce(replace(packet, kind="prevented", amount=outcome.amount, via=ctx.this, commit=None))
        return outcome
