"""The choices made while an item is finalized: its targets, and where its moves will go."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from engine.games.riftbound import abilities
from engine.games.riftbound.board import Board, board
from engine.games.riftbound.items import HIDDEN_AT, ChainItem
from engine.games.riftbound.moving_verbs import Move
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal, Refused, raised_by
from engine.kernel.choices import Name
from engine.kernel.game import Game
from engine.kernel.objects import Card
from engine.script import targeting
from engine.script.abilities import Instructions
from engine.script.selectors import Target


def target_refusal(game: Board, ctx: Context, card: Card) -> Refusal | None:
    hidden_at = ctx.bound.get(HIDDEN_AT)
    if hidden_at and card.zone in ("play", "facedown") and hidden_at.cards[0] not in (card, card.at):
        return Refusal(f"{ctx.this} was hidden at {hidden_at.cards[0]}, and {card} is not there", "hidden-targets")
    return None


def suppose(ability: Instructions, ctx: Context, names: Sequence[Name]) -> list[Card]:
    """As `choose`, in some legal way and asking nothing. Raises `Refused` if there is none."""
    if not _open_moves(ability):
        return ability.suppose_targets(ctx, names)
    unaimed, targets = ctx.copy(), without_destinations(ability, ctx, names)
    places = [name for name in names if name not in targets]
    chosen = ability.suppose_targets(ctx, targets)
    for slot in ability.slots[:1]:
        reasons = [_stranded(ability, unaimed, card) for card in slot.options(unaimed)]
        if slot.bounds(unaimed)[0] and all(reasons) and (refusal := next(iter(reasons), None)):
            raise Refused(refusal)
    for move, units in _journeys(ability, ctx):
        place = places.pop(0) if places else None
        if targets and not move.options(ctx, units, place):
            raise Refused(move.nowhere(ctx, units, place))
    if places:
        raise Refused(Refusal(f"{ctx.printed_on} moves nothing to {places[0]}", "destination"))
    return chosen


def choose(ability: Instructions, ctx: Context, names: Sequence[Name] = ()) -> list[Card]:
    """Gives every choice of a target, repeats included. A battlefield among `names` is a destination."""
    names = names or _chosen_together(ability, ctx)
    targets = without_destinations(ability, ctx, names)
    places = [name for name in names if name not in targets]
    unaffordable = ctx.surcharge_refusal
    ctx.surcharge_refusal = lambda card: _stranded(ability, ctx, card) or (unaffordable(card) if unaffordable else None)
    chosen = ability.choose_targets(ctx, targets)
    ctx.surcharge_refusal = unaffordable
    for slot in ability.slots:
        if isinstance(slot, abilities.Target):
            slot.note_places(ctx)
    for move, units in _journeys(ability, ctx):
        move.fix_destinations(ctx, units, places.pop(0) if places else None)
    if places:
        raise Refused(Refusal(f"{ctx.printed_on} moves nothing to {places[0]}", "destination"))
    return chosen


def _chosen_together(ability: Instructions, ctx: Context) -> Sequence[Name]:
    """One `chooses` may list the targets of several slots in any order, as `targeting` may."""
    if len(ability.slots) < 2 or ability.modal:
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
    if not ability.parts_of(Move):
        return []
    moves = [move for step in ability.steps() for move in step.parts_of(Move)]
    targets = {"target", *(slot.name for slot in ability.slots)}
    return [
        move for move in moves if move.to is None and (isinstance(move.cards, Target) or repr(move.cards) in targets)
    ]


def _stranded(ability: Instructions, ctx: Context, card: Card) -> Refusal | None:
    """Why `card` cannot be the target that an ability moves: it would have nowhere to go."""
    moves = [] if ability.modal else _open_moves(ability)
    if moves and ability.slots[1:]:
        fitting = [slot for slot in ability.slots if card in slot.target.pool(ctx) and slot.target.matches(ctx, card)]
        moves = [move for move in moves if len(fitting) == 1 and move.cards is fitting[0]]
    return next((move.nowhere(ctx, [card], None) for move in moves if not move.options(ctx, [card])), None)


def _journeys(ability: Instructions, ctx: Context) -> list[tuple[Move, list[Card]]]:
    """Each group of targets that needs a destination."""
    unused = ability.modal.parts_outside(ctx.modes or ()) if ability.modal else set()
    moves = (move for move in _open_moves(ability) if id(move) not in unused)
    return [(move, units) for move in moves for units in move.groups(move.cards.select(ctx))]


def without_destinations(ability: Instructions, ctx: Context, names: Sequence[Name]) -> Sequence[Name]:
    if names and _open_moves(ability):
        wanted = [option for slot in ability.slots for option in slot.options(ctx)]
        return [name for name in names if name.among(wanted) or not name.among(board(ctx).battlefields)]
    return names


def choose_anew(item: ChainItem) -> None:
    """No cost comes of the new choices, and only what was not a target before counts as chosen."""
    ability, ask = item.instructions, item.ctx.game.ask
    for ctx in (item.ctx, *item.repeats):
        ctx.you = item.controller
        if not (ability.slots or ability.modal) or any(raised_by(partial(suppose, ability, ctx.copy(), ()))):
            continue
        options = [option for slot in ability.slots for option in slot.options(ctx)]
        is_answered = ask.names_any(ctx.you, options) or ask.peek(("mode",), ctx.you, lambda _: True)
        if is_answered or ask.may(ctx.you, item.card, f"makes new choices for {item}"):
            before = [card for cards in ctx.targets.values() for card in cards]
            ctx.targets = {}
            announce_chosen(ctx, [card for card in choose(ability, ctx) if card not in before])
