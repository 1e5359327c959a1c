"""What all links share: being added to the chain (707), resolving (709) and being interrupted (711)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.games.wow import packets, resources, steps
from engine.games.wow.board import Board, board
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.chain import Item
from engine.kernel.objects import Card, Player
from engine.script.abilities import Instructions, When
from engine.script.bills import Bill
from engine.script.purchase import Purchase, Way
from engine.script.selectors import Choose
from engine.script.syntax import BoundNumber, Step
from engine.script.verbs.cards import Exhaust


def outside_own_action_phase(game: Board, player: Player, deed: str, rule: str) -> Iterator[Refusal]:
    """Most things wait for a player's own action phase, outside combat, with the chain empty."""
    if player is not game.turn_player or game.step is not steps.Step.ACTION:
        yield Refusal(f"{player} can {deed} only in their own action phase, outside combat", rule, timing=True)
    elif game.chain:
        yield Refusal(f"{player} can {deed} only while the chain is empty", rule, timing=True)


class Link(Purchase):
    """Adding a link (707.1): X and offers, modes and targets, how damage is divided, and then the cost."""

    def add(self) -> None:
        self.declare()
        chosen = self.ability.choose_targets(self.ctx, self.targets)
        self.pay(self.total(chosen))
        packets.divide(self.ability, self.ctx)

    def shortfall(self, ctx: Context, bill: Bill, chosen: Sequence[Card]) -> Refusal | None:
        lacking = resources.shortfall(board(ctx), ctx.you, bill.price["resources"], self._spare(bill))
        return next(lacking, None) or super().shortfall(ctx, bill, chosen)

    def spend(self, bill: Bill) -> None:
        ctx = self.ctx
        resources.pay(board(ctx), ctx.you, bill.price["resources"], self._spare(bill))
        ctx.game.spend(ctx, ctx.you, {name: amount for name, amount in bill.price.items() if name != "resources"})

    def _spare(self, bill: Bill) -> Card | None:
        """A resource that is exhausted for its own power cannot also pay for it."""
        return self.ctx.this if exhausts_itself(bill.others) else None

    def _choose_x(self, legal: list[Way]) -> int:
        """Where a cost takes X cards, naming the cards says what X is."""
        ctx = self.ctx
        if ctx.game.ask.is_named_next(ctx.you, [way.x for way in legal]):
            return super()._choose_x(legal)
        picks = (part for step in self.ability.costs() for part in step.parts() if isinstance(part, Choose))
        for pick in (pick for pick in picks if isinstance(pick.count, BoundNumber)):
            options = pick.choose.find(ctx)
            answers = (each for each in ctx.game.decider.answers if each.kind == "chooses" and each.player is ctx.you)
            named = sum(bool(name.among(options)) for answer in answers for name in answer.names)
            legal = [way for way in legal if way.x == named and named] or legal
        return super()._choose_x(legal)


def exhausts_itself(costs: Sequence[Step]) -> bool:
    return any(isinstance(step.verb, Exhaust) and repr(step.verb.cards) == "this" for step in costs)


def add_trigger(game: Board, item: Item) -> None:
    assert isinstance(item.ability, When)
    if not item.ability.has_legal_targets(item.ctx):
        game.note(f"{item} has no legal target, and is not added to the chain.", "trigger-targets")
        return
    game.chain.append(item)
    game.note(f"{item} goes on the chain.", "waiting-triggers", "chain")
    item.ability.choose_targets(item.ctx)
    packets.divide(item.ability, item.ctx)


def keeps_a_target(game: Board, item: Item) -> bool:
    """Recheck the targets of a link that tries to resolve, and interrupt it if none is left."""
    assert isinstance(item.ability, Instructions)
    if item.ability.recheck_targets(item.ctx):
        return True
    interrupt(game, item, f"{item} has no legal target left, and is interrupted.", "illegal-targets")
    return False


def resolve_effect(game: Board, item: Item) -> None:
    """The effect of a power, a quest or a trigger. Its source need not be in play any more (707.3)."""
    ability = item.ability
    assert isinstance(ability, Instructions)
    if isinstance(ability, When) and not ability.applies(item.ctx):
        interrupt(game, item, f"{item} is interrupted, because its condition no longer holds.", "double-check")
    elif keeps_a_target(game, item):
        game.resolved(item, "independent-effects" if item.card.gone and not item.ctx.lasting else "resolving")
        ability.resolve(item.ctx)


def interrupt(game: Board, item: Item, text: str, rule: str) -> None:
    """By the game, which nothing can stop (103.3)."""
    if item in game.chain:
        game.chain.remove(item)
    if item.kind == "card":
        game.move(item.card, "graveyard")
    game.note(text, rule, "interrupt")
