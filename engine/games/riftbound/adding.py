"""Adding to a rune pool, and foreseeing what an Add ability would give while a cost is paid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from engine.games.riftbound import resources
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.board import Board, Floating, board
from engine.games.riftbound.items import adds_resources
from engine.games.riftbound.resources import RESOURCES, Cost
from engine.kernel.abilities import Context, Outcome, Replacement
from engine.kernel.choices import Answer, Name
from engine.kernel.events import Event, watching
from engine.kernel.objects import Card, Player
from engine.script.abilities import Activate, Instructions, activated_abilities
from engine.script.bills import amounts
from engine.script.syntax import Matching, Step, Test, first_impossible, run_steps
from engine.script.verbs.flow import Branch, Do
from engine.script.verbs.players import Gain, PayAny, split_costs


def paying_to(deed: str, ctx: Context) -> Context:
    """A copy which says that a payment is for playing `ctx.this`, or for activating an ability of it."""
    purpose = ctx.copy()
    purpose.bound[f"paying to {deed}"] = Outcome()
    return purpose


@terms.word("verb", "add")
class Add(Gain):
    """Adds to your rune pool: `add: {energy: 1, fury power: 1}`. An ability that adds cannot be reacted to.

    It can be limited to paying `to_play` cards that fit, `to_activate` their abilities, or `only_if` something holds.
    """

    says = "{who} <add> {pools}"
    says_also = {
        "to_play": ", for playing {to_play:many} only",
        "to_activate": ", for abilities of {to_activate:many} only",
        "only_if": ", to be spent only while {only_if}",
    }
    to_play: Matching | None = None
    to_activate: Matching | None = None
    only_if: Test | None = None

    def gives(self, ctx: Context) -> Cost:
        return +resources.priced(ctx.printed_on, amounts(self.pools, ctx))

    def can_pay_for(self, ctx: Context, purpose: Context | None) -> bool:
        if self.only_if and not self.only_if.holds(ctx):
            return False
        uses = [(deed, query) for deed, query in (("play", self.to_play), ("activate", self.to_activate)) if query]
        return not uses or any(
            purpose and f"paying to {deed}" in purpose.bound and query.matches(ctx, purpose.this)
            for deed, query in uses
        )

    def run(self, ctx: Context) -> Outcome:
        game, gives = board(ctx), self.gives(ctx)
        is_limited = self.to_play or self.to_activate or self.only_if
        for player in self.who.players(ctx) if gives else ():
            if not game.happen(Event("add", player.hero, ctx.this, player)):
                continue
            for kind, amount in gives.items():
                if kind in RESOURCES and not is_limited or resources.pool_of(kind) not in RESOURCES:
                    game.gain(player, kind, amount)
                    continue
                if resources.pool_of(kind) in player.amounts:
                    game.records.floating.append(Floating(player, kind, amount, partial(self.can_pay_for, ctx)))
                game.note(f"{player} adds {amount} {kind}.", "add", "add")
        return Outcome(amount=gives.total())


class Adder(NamedTuple):
    """One way to use an Add ability. `x` is the amount, for one that converts any amount."""

    ability: Activate
    ctx: Context
    price: Cost
    gives: Cost
    x: int | None

    def use(self) -> None:
        ctx, game = self.ctx, board(self.ctx)
        game.note(f"{ctx.you} activates {ctx.this} while paying.", "add-while-paying", "activate")
        game.records.adding.add(ctx.this)
        self.ability.pay(ctx)
        if self.x is not None:
            game.decider.answers.insert(0, Answer("chooses", ctx.you, [Name(str(self.x), str(self.x))]))
        run_steps(self.ability.steps(), ctx)
        game.records.adding.remove(ctx.this)
        game.announce(Event("activate", ctx.this, player=ctx.you, amount=self.price["energy"]))


def adders(game: Board, player: Player, purpose: Context | None, most: int) -> list[list[Adder]]:
    """For each card but the runes, the ways in which it can help to pay now."""
    busy = {*game.records.adding, *([purpose.this] if purpose and "paying to activate" in purpose.bound else [])}
    cards = (card for card in game.in_play(player) if card not in busy and not card.is_a("rune"))
    return [ways for card in cards if (ways := list(_ways(game, card, purpose, most)))]


def _ways(game: Board, card: Card, purpose: Context | None, most: int) -> Iterator[Adder]:
    for ability, granter in activated_abilities(card):
        if "reaction" not in ability.keywords or not adds_resources(ability) or not game.works(ability, card):
            continue
        ctx = Context(game, card, card.controller, granter)
        price, others = split_costs(ability.costs(), ctx)
        is_forbidden = game.forbidder(Event("activate", card, player=ctx.you))
        if is_forbidden or any(ability.condition_refusals(ctx)) or first_impossible(others, ctx):
            continue
        converting = next((step for step in ability.steps() if isinstance(step.verb, PayAny)), None)
        for x in range(1, most + 1) if converting else [None]:
            trial, due = ctx.copy(), price.copy()
            if x and converting and isinstance(converting.verb, PayAny):
                trial.bound[converting.name or ""] = Outcome(amount=x)
                due[converting.verb.pool] += x
            gives = _yield_of(ability.steps(), trial, purpose)
            for extra, theirs in watching(game, Replacement, Event("add", ctx.you.hero, card, ctx.you)):
                gives += _yield_of(extra.steps(), theirs, purpose) if isinstance(extra, Instructions) else Counter()
            if gives:
                yield Adder(ability, ctx, +due, gives, x)


def _yield_of(steps: Sequence[Step], ctx: Context, purpose: Context | None) -> Cost:
    total: Cost = Counter()
    for verb in (step.verb for step in steps if step.applies(ctx)):
        if isinstance(verb, Add) and verb.can_pay_for(ctx, purpose):
            total += verb.gives(ctx)
        elif isinstance(verb, Branch):
            total += _yield_of(verb.then if verb.condition.holds(ctx) else verb.otherwise, ctx, purpose)
        elif isinstance(verb, Do):
            total += _yield_of(verb.steps, ctx, purpose)
    return total
