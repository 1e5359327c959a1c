"""Filling an ability's target slots from the names that an example gives."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal, Refused
from engine.kernel.choices import Name
from engine.kernel.objects import Card
from engine.names import listed
from engine.script.selectors import Target


def refusals(slots: Sequence[Target], ctx: Context, names: Sequence[Name]) -> Iterator[Refusal]:
    """Why no choice of targets, starting with `names`, is legal."""
    if not slots and not names:
        return
    try:
        _fill(slots, ctx.copy(), list(names), asking=False)
    except Refused as refused:
        yield refused.refusal


def choose(slots: Sequence[Target], ctx: Context, names: Sequence[Name]) -> list[Card]:
    chosen = _fill(slots, ctx, list(names), asking=True)
    if chosen:
        ctx.game.note(f"{ctx.printed_on.definition.title} targets {listed(chosen)}.", "target", "target")
    return chosen


def recheck(slots: Sequence[Target], ctx: Context) -> bool:
    had_any = any(ctx.targets.get(id(slot)) for slot in slots)
    legal = [[card for card in ctx.targets.get(id(slot), ()) if not slot.refusal(ctx, card)] for slot in slots]
    for index, cards in enumerate(legal):
        _bind(slots, index, ctx, cards)
    return any(legal) or not had_any


def _fill(slots: Sequence[Target], ctx: Context, names: list[Name], asking: bool) -> list[Card]:
    game, title = ctx.game, ctx.printed_on.definition.title
    named_any, everything = bool(names), []
    for index, slot in enumerate(slots):
        least, most = slot.bounds(ctx)
        options = slot.options(ctx)
        chosen: list[Card] = []
        while len(chosen) < most and (name := next((each for each in names if each.among(options)), None)):
            fitting = name.among(options)
            chosen.append(game.ask.open(f"{title} targets", fitting) if asking else fitting[0])
            names.remove(name)
            if not slot.repeats:
                options.remove(chosen[-1])
        missing = least - len(chosen)
        if missing > 0 and len(options) < (1 if slot.repeats else missing):
            raise Refused(_why_not(slots, ctx, names) if names else _none_left(slot, ctx))
        if not asking:
            chosen += (options * missing)[: max(missing, 0)]
        elif missing > 0 or not (named_any or chosen):
            what = f"a target for {title}"
            chosen += game.ask.some(ctx.you, options, max(missing, 0), most - len(chosen), what, slot.repeats)
        _bind(slots, index, ctx, chosen)
        everything += chosen
    if names:
        raise Refused(_why_not(slots, ctx, names))
    return everything


def _bind(slots: Sequence[Target], index: int, ctx: Context, cards: list[Card]) -> None:
    slot = slots[index]
    ctx.targets[id(slot)] = cards
    for name in (slot.name, "target" if index == 0 else None):
        if name:
            ctx.bound[name] = Outcome(tuple(cards))


def _none_left(slot: Target, ctx: Context) -> Refusal:
    return Refusal(f"{ctx.printed_on.definition.title} has no legal target ({slot.target.wording})", "target")


def _why_not(slots: Sequence[Target], ctx: Context, names: Sequence[Name]) -> Refusal:
    title = ctx.printed_on.definition.title
    if not slots:
        return Refusal(f"{title} has no target", "target")
    for card in names[0].among(ctx.game.everything())[:1]:
        reasons = [slot.refusal(ctx, card) for slot in slots]
        if all(reasons) and reasons[0]:
            return reasons[0]
    return Refusal(f"{title} cannot target {names[0]} as well", "target")
