"""The chain: handle cleanups, then finalize, execute, pass and resolve until it is empty."""

from __future__ import annotations

from engine.games.riftbound import finalizing, movement
from engine.games.riftbound.abilities import TriggerAgain
from engine.games.riftbound.board import EXTRA_DEATHKNELL, Board, battlefield_or_base, location_of
from engine.games.riftbound.cleanup import cleanup
from engine.games.riftbound.items import HIDDEN_AT, ChainItem, asks_or_costs
from engine.kernel.abilities import Context
from engine.kernel.actions import Refused
from engine.kernel.chain import Item
from engine.kernel.events import Event, watching
from engine.kernel.objects import Player
from engine.kernel.world import World
from engine.script.abilities import Instructions
from engine.script.cost_abilities import paid_note
from engine.script.verbs.players import split_costs


def add_trigger(game: Board, trigger: Item, before: World) -> None:
    ctx, event = trigger.ctx, trigger.ctx.event
    assert event and trigger.ability
    if ctx.you is game.nobody:
        ctx.you = game.turn_player
    if event.subject is ctx.this and HIDDEN_AT in event.data:
        ctx.bound[HIDDEN_AT] = event.data[HIDDEN_AT]
    is_deathknell = event.kind == "deathknell"
    keyword = "deathknell" if is_deathknell else game.vocabulary.keyword_of(trigger.ability)
    label = f"{ctx.this}'s {keyword.title()}" if keyword else ""
    if forbidder := game.forbidder(Event("trigger", ctx.this, player=ctx.you, tags=frozenset({keyword or ""}))):
        game.uncount_trigger(trigger)
        game.note(f"{forbidder} stops {label or ctx.printed_on} from triggering.", "cannot")
        return
    # A Deathknell is added before its unit leaves, so under whatever else that death triggers.
    batch = (event.instant, is_deathknell)
    game.chain.append(ChainItem("trigger", ctx, trigger.ability, label, trigger.data, batch=batch))
    game.note(f"{label or ctx.printed_on} triggers.", game.rule_for(keyword or "") or "trigger", "trigger")
    extra = before.look(ctx.you.hero).flags.get(EXTRA_DEATHKNELL, 0) if is_deathknell else 0
    extra += sum(theirs.you is ctx.you for _, theirs in watching(game, TriggerAgain, event))
    for _ in range(extra):
        again = ChainItem("trigger", ctx.copy(), trigger.ability, label, {"is extra": True}, batch=batch)
        game.chain.append(game.count_trigger(again))
        rule = "deathknell-noted" if is_deathknell else "trigger"
        game.note(f"{label or ctx.printed_on} triggers an additional time.", rule, "trigger")


def resolve_all(game: Board) -> None:
    """Priority starts with the controller of the newest item. When everyone passes, that item resolves."""
    _settle(game)
    while game.chain:
        newest = game.chain[-1]
        if not any(game.offer(player) for player in game.in_turn_order(newest.controller)):
            _resolve(game, newest)
        _settle(game)


def _settle(game: Board) -> None:
    """Clean up and finalize, oldest item first, until someone is due priority."""
    while True:
        for item in list(game.chain):
            if item in game.chain and not item.pending and (item.is_permanent or item.adds_resources):
                _resolve(game, item)
        cleanup(game)
        oldest = next((item for item in game.chain if item.pending), None)
        if oldest is None:
            return
        if oldest.batch:
            _put_in_order(game, oldest.batch[0])
        else:
            _finalize(game, oldest)


def _put_in_order(game: Board, instant: int) -> None:
    together = [item for item in game.chain if item.batch and item.batch[0] == instant]
    ordered: list[ChainItem] = []
    for deathknells in (True, False):
        for player in _placing_order(game, together):
            own = [item for item in together if item.controller is player and item.batch == (instant, deathknells)]
            ordered += reversed(game.ask.order(player, own))
    start = game.chain.index(together[0])
    game.chain[start:] = ordered + [item for item in game.chain[start:] if item not in together]
    for item in together:
        item.batch = None
    if len({item.controller for item in ordered}) > 1:
        rule = "combat-chain" if _are_combat_triggers(together) else "trigger-order"
        game.note(f"{ordered[0]} goes on the chain first, so it resolves last.", rule, "order")


def _placing_order(game: Board, together: list[ChainItem]) -> list[Player]:
    combat = game.combat
    if not combat or not _are_combat_triggers(together):
        return game.in_turn_order()
    return sorted(game.in_turn_order(combat.attacker), key=lambda player: player is combat.defender)


def _are_combat_triggers(items: list[ChainItem]) -> bool:
    return all(item.ctx.event and item.ctx.event.kind in ("attack", "defend") for item in items)


def _finalize(game: Board, item: ChainItem) -> None:
    try:
        finalizing.finalize(game, item)
    except Refused as refused:
        game.chain.remove(item)
        if item.kind == "card" and item.card.is_a("token"):  # A token has nowhere to return to.
            game.remove(item.card)
        elif item.kind == "card":
            game.move(item.card, "trash" if item.origin == "chain" else item.origin, on_top=item.origin == "deck")
        game.note(f"{item} leaves the chain: {refused.refusal.reason}.", refused.refusal.rule, "removed")


def _resolve(game: Board, item: ChainItem) -> None:
    """No cleanup happens in here, so no unit dies of damage part-way through."""
    game.resolving = item
    if item.is_permanent:
        _enter(game, item)
    else:
        game.resolved(item, "resolve")
        _execute(game, item.instructions, item.ctx)
        for ctx in item.repeats:
            if item not in game.chain:
                break
            game.note(f"{item} repeats its effect, with no cleanup in between.", "repeat", "repeat")
            _execute(game, item.instructions, ctx)
        if item in game.chain:
            game.chain.remove(item)
        if item.kind == "card":
            _put_away(game, item)
        elif item.kind == "activated":
            energy = split_costs(item.instructions.costs(), item.ctx)[0]["energy"]
            game.announce(Event("activate", item.card, player=item.controller, amount=energy))
    game.resolving = None


def _execute(game: Board, ability: Instructions, ctx: Context) -> None:
    chosen = [card for cards in ctx.targets.values() for card in cards]
    ability.recheck_targets(ctx)
    legal = [card for cards in ctx.targets.values() for card in cards]
    for card in dict.fromkeys(chosen):
        if card not in legal:
            game.note(f"{card} is no longer a legal target, so it is unaffected.", "illegal-target", "target")
    if asks_or_costs(ability) and not game.edition.triggers_pay_up_front:
        ability.resolve(ctx)
    else:
        ability.perform(ctx)


def _played(item: ChainItem) -> Event:
    hidden = {HIDDEN_AT: item.ctx.bound[HIDDEN_AT]} if item.origin == "facedown" and HIDDEN_AT in item.ctx.bound else {}
    tags = frozenset(["hidden"] if item.origin == "facedown" else [])
    return Event("play", item.card, player=item.controller, tags=tags, data=hidden, place=location_of(item.card))


def _put_away(game: Board, item: ChainItem) -> None:
    spell = item.card
    game.announce(_played(item))
    if not spell.gone:
        game.move(spell, "trash", f"{spell} goes to the trash.", "spell-resolves")


def _enter(game: Board, item: ChainItem) -> None:
    card, player, terms = item.card, item.controller, item.terms
    game.announce(Event("resolve", card, player=player))
    _execute(game, item.instructions, item.ctx)
    ready = terms.ready or paid_note("accelerate") in card.notes or not (card.is_a("unit") or terms.exhausted)
    arrival = Event("arrive", card, player=player, place=terms.place, data={"ready": ready})
    game.happen(arrival)
    if card.gone:
        return
    game.chain.remove(item)
    with game.simultaneously:
        card.at = battlefield_or_base(arrival.place)
        if not arrival.data["ready"]:
            card.states.add("exhausted")
        state = "exhausted" if card.exhausted else "ready"
        game.move(card, "play", f"{card} enters at {card.at or 'base'}, {state}.", "permanent-enters", player)
        game.announce(_played(item))
    if card.is_a("unit"):
        movement.contest(game, card)
