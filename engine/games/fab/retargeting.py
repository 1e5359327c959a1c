"""Words for a source that has just chosen its target: what it would deal, and new targets for it (rule 1.8.5f)."""

from __future__ import annotations

from engine.errors import NotModelled
from engine.games.fab.board import ATTACK_TARGETS, game_of
from engine.games.fab.damage import Deal
from engine.games.fab.proposal import legal_attack_targets
from engine.games.fab.terms import ARCANE_BONUS, LIFE, terms
from engine.kernel.abilities import Context
from engine.kernel.chain import Item
from engine.kernel.events import Event
from engine.script.abilities import Instructions
from engine.script.nodes import Condition, Verb
from engine.script.selectors import Target


def _layer(ctx: Context) -> Item | None:
    """The layer whose choice of target is the event."""
    event = ctx.event
    if event is None:
        return None
    for item in reversed(ctx.game.chain):
        targets = [*item.data.get(ATTACK_TARGETS, ()), *(card for cards in item.ctx.targets.values() for card in cards)]
        if item.card is event.source and event.subject in targets:
            return item
    return None


def _stated_damage(item: Item) -> int:
    ability = item.ability
    assert isinstance(ability, Instructions)
    deals = [part for step in ability.steps() for part in step.parts() if isinstance(part, Deal)]
    if not deals:
        return 0
    deal, first = deals[0], ability.steps()[0]
    if len(deals) > 1 or first.verb is not deal or first.condition or deal.split or not isinstance(deal.to, Target):
        raise NotModelled(f"whether {item.card} would deal lethal damage")
    return deal.amount.number(item.ctx) + ("arcane" in deal.kind) * item.card.flag(ARCANE_BONUS)


@terms.word("condition", "lethal")
class Lethal(Condition):
    """`lethal: true`, in `attacked` or `choose`: the power, or the stated damage, is the target's life or more."""

    says = "it would [{wanted}|not ]deal lethal damage"
    shorthand = "wanted"
    wanted: bool

    def holds(self, ctx: Context) -> bool:
        game, event, item = ctx.game, ctx.event, _layer(ctx)
        if not (item and event and event.subject):
            return not self.wanted
        is_attack = event.kind == "attacked"
        if is_attack and ATTACK_TARGETS not in item.data:
            raise NotModelled("whether an attack-layer would deal lethal damage")
        amount = (game.stat(item.card, "power") or 0) if is_attack else _stated_damage(item)
        return (amount >= (game.stat(event.subject, LIFE) or 0)) == self.wanted


@terms.word("verb", "retarget")
class Retarget(Verb):
    """In `attacked` or `choose`: you choose another legal target for the source, if it has one."""

    says = "choose new targets for that source"

    def run(self, ctx: Context) -> None:
        game, event, item = game_of(ctx), ctx.event, _layer(ctx)
        if not (item and event):
            return
        assert isinstance(item.ability, Instructions)
        is_attack, slots = event.kind == "attacked", item.ability.slots_in(item.ctx)
        chosen = [item.data.get(ATTACK_TARGETS, ()), *item.ctx.targets.values()]
        if len(slots) != (0 if is_attack else 1) or any(len(cards) > 1 for cards in chosen):
            raise NotModelled("new targets for a source that has several")
        legal = legal_attack_targets(game, item) if is_attack else slots[0].options(item.ctx)
        options = [card for card in legal if card is not event.subject]
        if not options:
            game.note(f"{item.card} has no other legal target.", "new-targets")
            return
        new = game.ask.one(ctx.you, options, f"a new target for {item.card}")
        if is_attack:
            item.data[ATTACK_TARGETS] = [new]
        else:
            item.ctx.targets[id(slots[0])] = [new]
            item.ability.recheck_targets(item.ctx)
        game.announce(
            Event(event.kind, new, item.card, item.controller), f"{item.card} now targets {new}.", "new-targets"
        )
