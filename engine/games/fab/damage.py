"""Dealing damage, hitting, and effects that stop a hit from triggering others (rules 7.5.5 and 8.5.3)."""

from __future__ import annotations

from engine.games.fab.board import Board, is_living
from engine.games.fab.terms import ARCANE_BONUS, LIFE, MARKED, terms
from engine.kernel.abilities import Context
from engine.kernel.chain import Item
from engine.kernel.events import Event
from engine.kernel.objects import Card
from engine.script.abilities import Scripted
from engine.script.nodes import Filter, Node, Tags, Value
from engine.script.syntax import Cards, Constant, Matching
from engine.script.verbs import cards


def deal(game: Board, event: Event) -> None:
    card, amount, link = event.subject, event.amount or 0, game.combat.active_link
    if card is None or not is_living(card):
        event.amount = 0
        game.note(f"{card} has no life, so it cannot be dealt damage.", "damage-living")
        return
    life = max(0, (game.stat(card, LIFE) or 0) - amount)
    if card.is_hero:
        game.set_amount(card.owner, LIFE, life)
    else:
        card.damage += amount
    source = event.source and event.source.definition.title
    if "hit" in event.tags:
        if link and event.source is link.attack:
            link.hit = True
        game.touch()
        event.data["suppressors"] = _apply_suppressors(game, event)
        game.note(f"{source} hits {card} for {amount} damage, leaving {life} life.", "hit", "damage")
        _remove_mark(game, card, event)
    else:
        kind = "arcane damage" if "arcane" in event.tags else "damage"
        by_attack = event.source is not None and "attacking" in event.source.states
        text = f"{source} deals {amount} {kind} to {card}, leaving {life} life.{' This is not a hit.' * by_attack}"
        game.note(text, "not-a-hit" if by_attack else "damage", "damage")
    if card.is_hero:
        game.announce(Event("lose", card, player=card.owner, amount=amount, tags=frozenset({LIFE})))


def _remove_mark(game: Board, hero: Card, hit: Event) -> None:
    if MARKED in hero.states and hit.source and hit.source.controller is not hero.owner:
        hero.states.remove(MARKED)
        hit.tags |= {MARKED}
        game.note(f"{hero} is no longer marked.", "mark-removed")


@terms.word("verb", "deal")
class Deal(cards.Deal):
    """Deals damage to heroes and allies. `from` is its source; `kind: arcane` makes it arcane, and `kind: hit` a hit.

    A card that was made to deal more arcane damage adds that here, even to 0. The outcome is those
    that took damage, and how much in all.
    """

    def damage(self, ctx: Context) -> int:
        amount = super().damage(ctx)
        bonus = ctx.this.flag(ARCANE_BONUS) if "arcane" in self.kind else 0
        if bonus:
            ctx.game.note(f"{ctx.this}'s effect is now to deal {amount} plus {bonus} arcane damage.", "next-card")
        elif amount <= 0:
            ctx.game.note(f"{ctx.this} would deal 0 damage, so there is no damage event.", "empty-event")
        return amount + bonus


@terms.word("filter", "deals")
class Deals(Filter):
    """Has an effect of its own that deals this kind of damage, even if only on a condition: `deals: arcane`."""

    says = "with an effect that deals {kinds:or} damage"
    shorthand = "kinds"
    kinds: Tags

    def test(self, ctx: Context, card: Card) -> bool:
        parts = (
            part for held in card.look.abilities if isinstance(held.ability, Node) for part in held.ability.parts()
        )
        return any(isinstance(part, Deal) and set(self.kinds) <= set(part.kind) for part in parts)


@terms.word("ability", "suppress_hits")
class SuppressHits(Scripted):
    """When an attack that fits hits, effects do not trigger: those of cards that fit `effects_of`, or else all."""

    says = "when {suppress_hits} hits, that does not trigger [the effects of {effects_of}|any effect]"
    suppress_hits: Matching
    effects_of: Matching | None = None


def _apply_suppressors(game: Board, hit: Event) -> list[tuple[SuppressHits, Context]]:
    found = []
    for source in game.world.sources(SuppressHits):
        ability, ctx = source.ability, source.context(game, hit)
        if (
            isinstance(ability, SuppressHits)
            and ability.applies(ctx)
            and ability.suppress_hits.matches(ctx, hit.source)
        ):
            game.use_up(source.lasting)
            found.append((ability, ctx))
    return found


def suppressor_of(trigger: Item) -> Card | None:
    """The card whose effect keeps this trigger off the stack."""
    event = trigger.ctx.event
    suppressors: list[tuple[SuppressHits, Context]] = event.data.get("suppressors", []) if event else []
    for ability, ctx in suppressors:
        if ability.effects_of is None or ability.effects_of.matches(ctx, trigger.card):
            return ctx.printed_on
    return None


@terms.word("value", "arcane_damage")
class ArcaneDamage(Value):
    """The amount in the first effect of these cards that deals a stated amount of arcane damage."""

    says = "the arcane damage that {arcane_damage} would deal"
    arcane_damage: Cards

    def get(self, ctx: Context) -> int | None:
        abilities = (held.ability for card in self.arcane_damage.select(ctx) for held in card.look.abilities)
        deals = (
            part for each in abilities if isinstance(each, Node) for part in each.parts() if isinstance(part, Deal)
        )
        return next(
            (each.amount.value for each in deals if "arcane" in each.kind and isinstance(each.amount, Constant)), None
        )
