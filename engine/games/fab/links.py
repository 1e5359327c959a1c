"""Words for the combat chain: its attacks, what they attack and what defends them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from engine.errors import NotModelled
from engine.games.fab.board import ATTACK_TARGETS, Link, Step, game_of
from engine.games.fab.terms import terms
from engine.kernel.abilities import Context
from engine.kernel.objects import Card
from engine.script import filters
from engine.script.nodes import Condition, Filter, Value


def _link_of(ctx: Context) -> list[Link]:
    """The link that this card is on, or else the latest."""
    combat = game_of(ctx).combat
    own = [link for link in combat.open_links if ctx.this is link.attack or ctx.this in link.defenders]
    return own[-1:] or ([combat.latest_link] if combat.latest_link else [])


@terms.reference("attack", says="the current attack")
def attack(ctx: Context) -> Sequence[Card]:
    """The attack of the current chain link: a card, or the weapon or ally that attacks."""
    link = game_of(ctx).combat.latest_link
    return [link.attack] if link else []


@terms.reference("attacks", says="each attack")
def attacks(ctx: Context) -> Sequence[Card]:
    """Every attack on the stack or the combat chain, weapons included."""
    return game_of(ctx).combat.attacks()


@terms.reference("active_link", says="the cards on the active chain link")
def active_link(ctx: Context) -> Sequence[Card]:
    """The attack and the defending cards of the chain link that is not resolved yet."""
    link = game_of(ctx).combat.active_link
    return [link.attack, *link.defenders] if link else []


@terms.reference("chain_links", says="each attack of this combat chain")
def chain_links(ctx: Context) -> Sequence[Card]:
    """The attack of each link of the open combat chain, as it was last known if it has left."""
    return [link.attack for link in game_of(ctx).combat.open_links]


@terms.reference("last_attack", says="the previous attack of this combat chain")
def last_attack(ctx: Context) -> Sequence[Card]:
    """The attack of the link before this card's, or of the latest link if this card is not one."""
    links = game_of(ctx).combat.open_links
    own = next((index for index, link in enumerate(links) if link.attack is ctx.this), len(links))
    return [link.attack for link in links[:own][-1:]]


@terms.reference("last_attack_this_turn", says="the previous attack of this turn")
def last_attack_this_turn(ctx: Context) -> Sequence[Card]:
    """The latest card to have attacked this turn, on any combat chain, before this card's own attack."""
    made = [event.subject for event in ctx.game.this_turn("attack") if event.subject]
    is_own = made[-1:] == [ctx.this] and "attacking" in ctx.this.states
    return (made[:-1] if is_own else made)[-1:]


@terms.reference("attacking_hero", says="the attacking hero")
def attacking_hero(ctx: Context) -> Sequence[Card]:
    """The hero who controls the attack of this card's chain link, or else of the current one."""
    return [link.attacker.hero for link in _link_of(ctx)]


@terms.reference("defending_hero", says="the defending hero")
def defending_hero(ctx: Context) -> Sequence[Card]:
    """The hero who controls what is attacked on this card's chain link, or else on the current one."""
    return [link.defender.hero for link in _link_of(ctx)]


def _attack_targets(ctx: Context, card: Card) -> Sequence[Card]:
    game = game_of(ctx)
    declared = [each for item in game.chain if item.card is card for each in item.data.get(ATTACK_TARGETS, ())]
    link = game.combat.link_of(card)
    return game.combat.proposed.get(card) or list(dict.fromkeys(declared)) or (list(link.targets) if link else [])


@terms.relation("attacked", says="what {} attacks")
def attacked(ctx: Context, card: Card) -> Sequence[Card]:
    """What it attacks. Outside `has`, an attack with several targets is not modelled."""
    targets = _attack_targets(ctx, card)
    if len(targets) > 1:
        raise NotModelled(f"which of the targets of {card} an effect means")
    return targets


@terms.word("filter", "has")
class Has(filters.Has):
    """Is related to a card that fits: `has: {defenders: {type: action}}`. For `attacked`, any one target will do."""

    def test(self, ctx: Context, card: Card) -> bool:
        return all(
            any(query.matches(ctx, each) for each in (_attack_targets if related is attacked else related)(ctx, card))
            for related, query in self.relations
        )


@terms.relation("defenders", says="each card defending {}")
def defenders(ctx: Context, card: Card) -> Sequence[Card]:
    """The cards that defend it."""
    link = game_of(ctx).combat.link_of(card)
    return link.defenders if link else []


@terms.relation("defended", says="the attack that {} defends")
def defended(ctx: Context, card: Card) -> Sequence[Card]:
    """The attack that it defends."""
    return [link.attack for link in game_of(ctx).combat.open_links if card in link.defenders]


@terms.relation("alongside", says="each card defending together with {}")
def alongside(ctx: Context, card: Card) -> Sequence[Card]:
    """The other cards that became defending cards together with it."""
    defences = [event for event in ctx.game.history if event.kind == "defend"]
    instants = [event.instant for event in defences if event.subject is card][-1:]
    return [each.subject for each in defences if each.instant in instants and each.subject and each.subject is not card]


@terms.word("filter", "hit")
class HasHit(Filter):
    """`hit: true`: is an attack that has hit on its chain link."""

    says = "that <have> [{wanted}|not ]hit"
    shorthand = "wanted"
    wanted: bool

    def test(self, ctx: Context, card: Card) -> bool:
        link = game_of(ctx).combat.link_of(card)
        return bool(link and link.hit) == self.wanted


@terms.word("value", "link")
class LinkNumber(Value):
    """The `number` of this card's chain link, or else the latest; or how many links up to it have hit `in a row`."""

    says = "{link:number=the number of this chain link;in a row=the number of chain links that have hit in a row}"
    link: Literal["number", "in a row"]

    def get(self, ctx: Context) -> int | None:
        links = game_of(ctx).combat.open_links
        upto = [links[: links.index(own) + 1] for own in _link_of(ctx) if own in links]
        hits = [link.hit for link in reversed(upto[0])] if upto else []
        return len(hits) if self.link == "number" else [*hits, False].index(False)


@terms.word("condition", "during")
class During(Condition):
    """The event, or else this moment, falls in this `combat chain`, `chain link`, `reaction step` or `action phase`."""

    says = "it <be> during this {period}"
    shorthand = "period"
    period: Literal["combat chain", "chain link", "reaction step", "action phase"]

    def holds(self, ctx: Context) -> bool:
        game, instant = game_of(ctx), ctx.event.instant if ctx.event else 0
        combat = game.combat
        if self.period == "action phase":
            return game.main_phase
        if self.period == "combat chain":
            return combat.step is not None and (not instant or instant > combat.opened)
        if self.period == "reaction step":
            return combat.step is Step.REACTION and (not instant or instant > combat.step_began)
        ends = [link.began for link in combat.open_links]
        for link in _link_of(ctx):
            return not instant or link.began < instant < next((end for end in ends if end > link.began), instant + 1)
        return False
