"""The steps that playing a card and activating an ability share (rules 5.1 and 5.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.games.fab import costs, next_card
from engine.games.fab.board import Board, Step
from engine.games.fab.terms import ACTION_POINTS, EXTRA_COST, RESOURCES
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal, Refused
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.objects import Card, Player
from engine.names import counted
from engine.script import syntax
from engine.script.abilities import Instructions
from engine.script.syntax import first_impossible, run_steps
from engine.script.verbs.players import Pay

TIMINGS = {
    "action": "On an empty stack with the combat chain closed, for an action point. This is the default.",
    "instant": "Whenever you have priority.",
    "attack reaction": "In the reaction step, if you control the attack.",
    "defense reaction": "In the reaction step, if your hero is being attacked.",
}


@dataclass
class Proposal:
    """A layer that a player proposes to put on the stack. An attack's first target is the hero attacked."""

    game: Board
    player: Player
    card: Card
    targets: Sequence[Name]

    # What differs between a card and an ability

    @property
    def ability(self) -> Instructions:
        raise NotImplementedError

    @property
    def timing(self) -> str | None:
        raise NotImplementedError

    @property
    def is_attack(self) -> bool:
        raise NotImplementedError

    def context(self) -> Context:
        return Context(self.game, self.card, self.player)

    def source_refusals(self) -> Iterator[Refusal]:
        raise NotImplementedError

    def base_cost(self) -> int:
        return 0

    def cards_needed(self) -> Sequence[Card]:
        """Cards that cannot be pitched for this layer."""
        return [self.card]

    def perform(self) -> None:
        raise NotImplementedError

    # Legality

    def action(self) -> Action:
        return Action(self.refusals, self.perform)

    def refusals(self) -> Iterator[Refusal]:
        if self.player.defeated:
            yield Refusal(f"{self.player} has lost the game", "leave-game")
        yield from self.source_refusals()
        yield from self.timing_refusals(self.timing)
        if self.is_attack and not self._attack_targets():
            what = f"{self.targets[0]} is not" if self.targets else "there is no"
            yield Refusal(f"{what} an opposing hero to attack", "attack-target")
        cost = self._resource_cost()
        if not costs.can_raise(self.game, self.player, cost, self.cards_needed()):
            yield Refusal(f"{self.player} cannot pay {counted(cost, 'resource')}, even by pitching", "cost")
        yield from self.ability.refusals(self.context(), self.targets[self.is_attack :])

    def timing_refusals(self, timing: str | None) -> Iterator[Refusal]:
        game, step, link = self.game, self.game.combat.step, self.game.combat.active_link
        if timing == "action":
            if game.chain:
                yield Refusal("an action needs an empty stack", "action-empty-stack", timing=True)
            if step and not (self.is_attack and step is Step.RESOLUTION):
                reason = "during combat the only action allowed is an attack in the resolution step"
                yield Refusal(reason, "action-in-combat", timing=True)
            if not game.can_pay(self.player, ACTION_POINTS, 1):
                yield Refusal(f"{self.player} has no action point", "action-point")
        elif timing in ("attack reaction", "defense reaction"):
            rule, attacking = timing.replace(" ", "-"), timing == "attack reaction"
            if step is not Step.REACTION or not link:
                yield Refusal("a reaction needs the reaction step of combat", rule, timing=True)
            elif self.player is not (link.attacker if attacking else link.defender):
                yield Refusal(f"{self.player} is not the {'attacking' if attacking else 'defending'} hero", rule)

    def _attack_targets(self) -> list[Card]:
        heroes = [opponent.hero for opponent in self.game.opponents(self.player)]
        return self.targets[0].among(heroes) if self.targets else heroes

    def _resource_cost(self) -> int:
        ctx = self.context()
        listed = (_resources_in(step, ctx) for step in self.ability.costs())
        return self.base_cost() + sum(filter(None, listed)) + self.player.hero.flag(EXTRA_COST)

    # The steps after the announcement

    def _announce(self, item: Item, text: str, rule: str) -> None:
        game = self.game
        game.chain.append(item)
        if self.is_attack:
            game.combat.layer_step(item)
        game.note(text, rule, "play")
        if self.is_attack or item.kind == "card":
            next_card.apply(game, self.player, item.card)

    def _declare_targets(self, item: Item) -> None:
        if self.is_attack:
            heroes = self._attack_targets()
            chosen = heroes[0] if self.targets else self.game.ask.one(self.player, heroes, "a hero to attack")
            item.data["attack target"] = chosen
        self.ability.choose_targets(item.ctx, self.targets[self.is_attack :])

    def _pay(self, item: Item, action_point: bool, keeping: Sequence[Card]) -> None:
        game, player = self.game, self.player
        if extra := player.hero.flag(EXTRA_COST):
            game.note(f"Effects add {counted(extra, 'resource')} to the cost.", "cost-increase")
        cost, game.kept_in_hand = self._resource_cost(), keeping
        if not game.can_pay(player, RESOURCES, cost):
            raise Refused(Refusal(f"{player} cannot pay {counted(cost, 'resource')}, even by pitching", "cost"))
        game.pay(player, RESOURCES, cost)
        game.pay(player, ACTION_POINTS, int(action_point))
        effect_costs = [step for step in self.ability.costs() if _resources_in(step, item.ctx) is None]
        if step := first_impossible(effect_costs, item.ctx):
            raise Refused(Refusal(f"{player} cannot pay the cost of {self.card} ({step.key})", "cost"))
        self.ability.count_use(item.ctx)
        run_steps(effect_costs, item.ctx)
        game.kept_in_hand = ()


def _resources_in(step: syntax.Step, ctx: Context) -> int | None:
    """What a cost adds to the resources to pay, which are paid as one sum. None for any other cost."""
    if isinstance(step.verb, Pay) and list(step.verb.pools) == [RESOURCES] and step.applies(ctx):
        return step.verb.pools[RESOURCES].number(ctx)
    return None
