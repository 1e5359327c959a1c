"""What all links share: being added to the chain (707), resolving (709) and being interrupted (711)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.games.wow import resources
from engine.games.wow.board import Board
from engine.games.wow.steps import Step
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.objects import Player
from engine.script import targeting
from engine.script.abilities import Instructions, When
from engine.script.syntax import BoundNumber
from engine.script.verbs.players import Pay

VALUES_OF_X = range(21)


def outside_own_action_phase(game: Board, player: Player, deed: str, rule: str) -> Iterator[Refusal]:
    """Most things wait for a player's own action phase, outside combat, with the chain empty."""
    if player is not game.turn_player or game.step is not Step.ACTION:
        yield Refusal(f"{player} can {deed} only in their own action phase, outside combat", rule, timing=True)
    elif game.chain:
        yield Refusal(f"{player} can {deed} only while the chain is empty", rule, timing=True)


def refusals(
    game: Board, ability: Instructions, ctx: Context, targets: Sequence[Name], price: int = 0
) -> Iterator[Refusal]:
    """Why no X, targets and payment would complete the link. `price` is a card's own cost."""
    if not _has_x(ability):
        yield from _refusals(game, ability, ctx, targets, price)
    elif not _workable_xs(game, ability, ctx, targets, price):
        trials = [_with_x(ctx, x) for x in VALUES_OF_X]
        aimed = (trial for trial in trials if not any(targeting.refusals(ability.slots, trial, targets)))
        yield from _refusals(game, ability, next(aimed, trials[0]), targets, price)


def _refusals(
    game: Board, ability: Instructions, ctx: Context, targets: Sequence[Name], price: int
) -> Iterator[Refusal]:
    payments = (step.verb for step in ability.costs() if isinstance(step.verb, Pay) and step.applies(ctx))
    extra = sum(pay.pools["resources"].number(ctx) for pay in payments if "resources" in pay.pools)
    yield from resources.shortfall(game, ctx.you, price + extra)
    yield from ability.refusals(ctx, targets)


def _has_x(ability: Instructions) -> bool:
    return any(isinstance(part, BoundNumber) and part.name == "x" for step in ability.costs() for part in step.parts())


def _with_x(ctx: Context, x: int) -> Context:
    trial = ctx.copy()
    trial.bound["x"] = Outcome(amount=x)
    return trial


def _workable_xs(game: Board, ability: Instructions, ctx: Context, targets: Sequence[Name], price: int) -> list[int]:
    return [x for x in VALUES_OF_X if not any(_refusals(game, ability, _with_x(ctx, x), targets, price))]


def complete(game: Board, item: Item, targets: Sequence[Name], price: int = 0) -> None:
    """For a link that has just been announced: choose X, choose targets, then pay."""
    ability, ctx = item.ability, item.ctx
    assert isinstance(ability, Instructions)
    if _has_x(ability):
        ctx.bound["x"] = Outcome(amount=_choose_x(game, ability, ctx, targets, price))
    ability.choose_targets(ctx, targets)
    resources.pay(game, ctx.you, price)
    ability.pay(ctx)


def _choose_x(game: Board, ability: Instructions, ctx: Context, targets: Sequence[Name], price: int) -> int:
    def allowing(names: Sequence[Name]) -> list[int]:
        return _workable_xs(game, ability, ctx, names, price)

    # X comes before targets, but a player picks it with a target in mind.
    intended = None if targets else game.ask.peek(("chooses",), ctx.you, lambda answer: allowing(answer.names[:1]))
    return game.ask.one(ctx.you, allowing(intended.names[:1] if intended else targets), "X")


def add_trigger(game: Board, item: Item) -> None:
    assert isinstance(item.ability, When)
    if not item.ability.has_legal_targets(item.ctx):
        game.note(f"{item} has no legal target, and is not added to the chain.", "trigger-targets")
        return
    game.chain.append(item)
    game.note(f"{item} goes on the chain.", "waiting-triggers", "chain")
    item.ability.choose_targets(item.ctx)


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
    if item in game.chain:
        game.chain.remove(item)
    if item.kind == "card":
        game.move(item.card, "graveyard")
    game.note(text, rule, "interrupt")
