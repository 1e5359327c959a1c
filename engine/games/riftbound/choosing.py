"""The choices made while an item is finalized: its targets, and where its moves will go."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.games.riftbound import resources
from engine.games.riftbound.board import Board, board
from engine.games.riftbound.items import HIDDEN_AT
from engine.games.riftbound.verbs import Move
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal, Refused
from engine.kernel.choices import Name
from engine.kernel.game import Game
from engine.kernel.objects import Card
from engine.script import targeting
from engine.script.abilities import Instructions
from engine.script.selectors import Target


def target_refusal(game: Board, ctx: Context, card: Card) -> Refusal | None:
    hidden_at = ctx.bound.get(HIDDEN_AT)
    if hidden_at and card.zone == "play" and hidden_at.cards[0] not in (card, card.at):
        return Refusal(f"{ctx.this} was hidden at {hidden_at.cards[0]}, and {card} is not there", "hidden-targets")
    if game.resolving is None and (owed := resources.deflect(ctx.you, card)):
        return resources.shortfall(game, ctx.you, resources.Cost(power=owed), f"the Deflect of {card}", "deflect")
    return None


def refusals(ability: Instructions, ctx: Context, names: Sequence[Name]) -> Iterator[Refusal]:
    return ability.refusals(ctx, _without_destinations(ability, ctx, names))


def choose(ability: Instructions, ctx: Context, names: Sequence[Name] = ()) -> list[Card]:
    """Gives every choice of a target, repeats included. A battlefield among `names` is a destination."""
    names = names or _chosen_together(ability, ctx)
    targets = _without_destinations(ability, ctx, names)
    places = [name for name in names if name not in targets]
    chosen = ability.choose_targets(ctx, targets)
    for move in _open_moves(ability):
        for unit in move.cards.select(ctx):
            move.fix_destination(ctx, unit, places.pop(0) if places else None)
    if places:
        raise Refused(Refusal(f"{ctx.printed_on} moves nothing to {places[0]}", "destination"))
    return chosen


def _chosen_together(ability: Instructions, ctx: Context) -> Sequence[Name]:
    """One `chooses` may list the targets of several slots in any order, as `targeting` may."""
    if len(ability.slots) < 2:
        return ()
    options = [option for slot in ability.slots for option in slot.options(ctx)]
    answer = ctx.game.ask.peek(("chooses",), ctx.you, lambda each: each.names and each.names[0].among(options))
    if not answer or len(answer.names) < 2 or any(targeting.refusals(ability.slots, ctx, answer.names)):
        return ()
    ctx.game.decider.answers.remove(answer)
    return answer.names


def announce_chosen(ctx: Context, chosen: Sequence[Card]) -> None:
    Game.targets_chosen(ctx.game, ctx, chosen)


def _open_moves(ability: Instructions) -> list[Move]:
    moves = (part for step in ability.steps() for part in step.parts() if isinstance(part, Move))
    return [move for move in moves if move.to is None and isinstance(move.cards, Target)]


def _without_destinations(ability: Instructions, ctx: Context, names: Sequence[Name]) -> Sequence[Name]:
    if names and _open_moves(ability):
        return [name for name in names if not name.among(board(ctx).battlefields)]
    return names
