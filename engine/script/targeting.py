"""Filling an ability's target slots from the names that an example gives."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal, Refused, raised_by
from engine.kernel.choices import Name
from engine.kernel.objects import Card
from engine.names import listed
from engine.script.selectors import Target
from engine.script.syntax import Path


def refusals(slots: Sequence[Target], ctx: Context, names: Sequence[Name]) -> Iterator[Refusal]:
    """Why no choice of targets, starting with `names`, is legal."""
    if slots or names:
        yield from raised_by(lambda: suppose(slots, ctx.copy(), names))


def suppose(slots: Sequence[Target], ctx: Context, names: Sequence[Name]) -> list[Card]:
    """Fill the slots in some legal way that starts with `names`, asking nothing."""
    return _fill(slots, ctx, list(names), asking=False)


def choose(slots: Sequence[Target], ctx: Context, names: Sequence[Name]) -> list[Card]:
    chosen = _fill(slots, ctx, list(names), asking=True)
    if chosen:
        ctx.game.note(f"{ctx.printed_on.definition.title} targets {listed(chosen)}.", "target", "target")
        ctx.game.targets_chosen(ctx, chosen)
    return chosen


def recheck(slots: Sequence[Target], ctx: Context) -> bool:
    had_any = any(ctx.targets.get(id(slot)) for slot in slots)
    legal = [_still_legal(slot, ctx) for slot in slots]
    for index, cards in enumerate(legal):
        _bind(slots, index, ctx, cards)
    return any(legal) or not had_any


def _still_legal(slot: Target, ctx: Context) -> list[Card]:
    """Of a group that no longer goes together, its controller keeps a part that does."""
    cards = [card for card in ctx.targets.get(id(slot), ()) if not slot.refusal(ctx, card)]
    if slot.go_together(ctx, cards):
        return cards
    what = f"which targets {ctx.printed_on.definition.title} keeps"
    return ctx.game.ask.some(ctx.you, cards, 0, len(cards), what, viable=lambda part: slot.go_together(ctx, part))


def _fill(slots: Sequence[Target], ctx: Context, names: list[Name], asking: bool, start: int = 0) -> list[Card]:
    game, title = ctx.game, ctx.printed_on.definition.title
    named_any, everything = bool(names), []
    for index in range(start, len(slots)):
        slot = slots[index]
        least, most = slot.bounds(ctx)
        if not most:
            options = []
        elif most == 1 and _is_read_later(slots, index):
            options = _options_that_leave_a_choice(slots, index, ctx, names)
        elif least <= 1 and not slot.together:
            options = _named_options(slot, ctx, names) or _other_options(slot, ctx, asking)
        else:
            options = slot.options(ctx)
        viable = slot.viable(ctx, list(options))
        chosen: list[Card] = []
        while len(chosen) < most and (found := _first_fitting(names, options)):
            name, fitting = found
            chosen.append(game.ask.open(f"{title} targets", fitting) if asking else fitting[0])
            names.remove(name)
            if not slot.repeats:
                options.remove(chosen[-1])
            if viable:
                options = [card for card in options if viable([*chosen, card])]
        missing = max(0, least - len(chosen))
        rest = _any_completion(slot, ctx, chosen, options, missing)
        if rest is None:
            raise Refused(_why_not(slots, ctx, names) if names else _none_left(slot, ctx))
        if asking and (missing or not (named_any or chosen)):
            rest = _ask_for_more(slot, ctx, chosen, options, missing, most)
        chosen += rest
        _bind(slots, index, ctx, chosen)
        everything += chosen
    if names:
        raise Refused(_why_not(slots, ctx, names))
    return everything


def _named_options(slot: Target, ctx: Context, names: Sequence[Name]) -> list[Card]:
    """Once one of these is chosen the slot has what it must, so no other card need be looked at."""
    if not names:
        return []
    pool = slot.target.pool(ctx)
    named = {card for name in names for card in pool if name.fits(card)}
    return [card for card in pool if card in named and not slot.refusal(ctx, card)]


def _other_options(slot: Target, ctx: Context, asking: bool) -> list[Card]:
    """A player is offered them all, but one is enough to suppose a choice."""
    if asking:
        return slot.options(ctx)
    return next(([card] for card in slot.target.pool(ctx) if not slot.refusal(ctx, card)), [])


def _first_fitting(names: Sequence[Name], options: list[Card]) -> tuple[Name, list[Card]] | None:
    for name in names:
        if fitting := name.among(options):
            return name, fitting
    return None


def _any_completion(
    slot: Target, ctx: Context, chosen: list[Card], options: list[Card], count: int
) -> list[Card] | None:
    groups = combinations(options * count if slot.repeats else options, count)
    return next((list(more) for more in groups if slot.go_together(ctx, [*chosen, *more])), None)


def _ask_for_more(
    slot: Target, ctx: Context, chosen: list[Card], options: list[Card], least: int, most: int
) -> list[Card]:
    viable, what = slot.viable(ctx, options), f"a target for {ctx.printed_on.definition.title}"
    goes_on = (lambda more: viable([*chosen, *more])) if viable else None
    return ctx.game.ask.some(ctx.you, options, least, most - len(chosen), what, slot.repeats, goes_on)


def _is_read_later(slots: Sequence[Target], index: int) -> bool:
    known_as = {slots[index].name, "target" if index == 0 else None}
    return any(path.head in known_as for each in slots[index + 1 :] for path in each.parts_of(Path))


def _options_that_leave_a_choice(slots: Sequence[Target], index: int, ctx: Context, names: list[Name]) -> list[Card]:
    """For a target on which a later one depends. If none leaves it a choice, all of them."""
    options = slots[index].options(ctx)
    return [card for card in options if _leaves_a_choice(slots, index, ctx, names, card)] or options


def _leaves_a_choice(slots: Sequence[Target], index: int, ctx: Context, names: list[Name], card: Card) -> bool:
    trial, rest = ctx.copy(), list(names)
    if own := next((name for name in names if name.among([card])), None):
        rest.remove(own)
    _bind(slots, index, trial, [card])
    try:
        _fill(slots, trial, rest, asking=False, start=index + 1)
    except Refused:
        return False
    return True


def _bind(slots: Sequence[Target], index: int, ctx: Context, cards: list[Card]) -> None:
    slot = slots[index]
    ctx.targets[id(slot)] = cards
    for name in (slot.name, "target" if index == 0 else None):
        if name:
            ctx.bound[name] = Outcome(tuple(cards))


def _none_left(slot: Target, ctx: Context) -> Refusal:
    return Refusal.with_script(f"{ctx.printed_on.definition.title} has no legal target", slot.target.wording, "target")


def _why_not(slots: Sequence[Target], ctx: Context, names: Sequence[Name]) -> Refusal:
    title = ctx.printed_on.definition.title
    if not slots:
        return Refusal(f"{title} has no target", "target")
    for card in names[0].among(ctx.game.everything())[:1]:
        reasons = [slot.refusal(ctx, card) for slot in slots]
        if all(reasons) and reasons[0]:
            return reasons[0]
    return Refusal(f"{title} cannot target {names[0]} as well", "target")
