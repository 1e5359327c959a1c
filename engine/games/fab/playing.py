"""Playing a card and activating an ability, which follow the same steps (rules 5.1 and 5.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.games.fab import costs, defending, fusion, next_card
from engine.games.fab.combat import Step
from engine.games.fab.terms import ACTION_POINTS, EXTRA_COST, RESOURCES, STACK
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal, Refused
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import counted
from engine.script import syntax
from engine.script.abilities import Activate, Instructions, activated_abilities, play_ability
from engine.script.syntax import first_impossible, run_steps
from engine.script.verbs.players import Pay

if TYPE_CHECKING:
    from engine.games.fab.game import FleshAndBlood

TIMINGS = {
    "action": "On an empty stack with the combat chain closed, for an action point. This is the default.",
    "instant": "Whenever you have priority.",
    "attack reaction": "In the reaction step, if you control the attack.",
    "defense reaction": "In the reaction step, if your hero is being attacked.",
}


@dataclass
class Proposal:
    """A layer that a player proposes to put on the stack. An attack's first target is the hero attacked."""

    game: FleshAndBlood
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


@dataclass
class PlayCard(Proposal):
    fusing: fusion.Named = ()

    @property
    def ability(self) -> Instructions:
        return play_ability(self.card)

    @property
    def timing(self) -> str | None:
        return "instant" if self._instant_permit() else self._printed_timing()

    @property
    def is_attack(self) -> bool:
        return self.card.is_a("attack")

    def _printed_timing(self) -> str | None:
        return next((timing for timing in TIMINGS if self.card.is_a(timing)), None)

    def _instant_permit(self) -> Card | None:
        if self._printed_timing() != "action" or self.is_attack:
            return None
        return next_card.instant_permit(self.game, self.player, self.card)

    def base_cost(self) -> int:
        return self.game.stat(self.card, "cost") or 0

    def cards_needed(self) -> Sequence[Card]:
        return [self.card, *next(iter(fusion.ways(self.player, self.card, self.fusing)), ())]

    def source_refusals(self) -> Iterator[Refusal]:
        game, player, card = self.game, self.player, self.card
        if card.owner is not player or card.zone not in ("hand", "arsenal"):
            yield Refusal(f"{card} is not in {player}'s hand or arsenal", "play-from")
        if self.timing is None:
            yield Refusal(f"{card} is not a type of card that can be played", "block" if card.is_a("block") else "play")
        if card.is_a("arrow") and (card.zone != "arsenal" or not any(c.is_a("bow") for c in game.in_play(player))):
            yield Refusal("an arrow is played only from the arsenal, by a player who controls a bow", "arrow")
        if card.is_a("defense reaction") and game.combat.step is Step.REACTION:
            yield from defending.restrictions(game, [(card, card.zone == "hand")])
        yield from fusion.refusals(player, card, self.fusing)

    def perform(self) -> None:
        game, player, origin = self.game, self.player, self.card.zone
        as_instant = self._plays_as_instant()
        revealed = fusion.declare(game, player, self.card, self.fusing)
        self.card = card = game.move(self.card, STACK)
        item = Item("card", self.context(), self.ability, data={"from": origin})
        how = " from the arsenal" * (origin == "arsenal") + " as though it were an instant" * as_instant
        self._announce(item, f"{player} plays {card}{how}.", "as-instant" if as_instant else "play")
        self._declare_targets(item)
        self._pay(item, self._printed_timing() == "action" and not as_instant, revealed)
        fusion.pay(game, player, card, revealed)
        game.announce(Event("play", card, player=player))

    def _plays_as_instant(self) -> bool:
        """It is up to the player, unless the card could not be played as an action now."""
        permit = self._instant_permit()
        if permit is None:
            return False
        if next(self.timing_refusals("action"), None) is None:
            return self.game.ask.may(self.player, permit)
        self.game.ask.take("uses", self.player, lambda answer: answer.names[0].among([permit]))
        return True


@dataclass
class ActivateAbility(Proposal):
    activated: Activate
    granted_by: Card | None

    @property
    def ability(self) -> Instructions:
        return self.activated

    @property
    def timing(self) -> str:
        return self.activated.timing or "action"

    @property
    def is_attack(self) -> bool:
        return "attack" in self.activated.keywords

    def context(self) -> Context:
        return Context(self.game, self.card, self.player, self.granted_by)

    def source_refusals(self) -> Iterator[Refusal]:
        game, card = self.game, self.card
        if card.controller is not self.player:
            yield Refusal(f"{card} is not {self.player}'s", "activate")
        if not self.activated.works_in(card.zone, game):
            place = game.vocabulary.zone_word(self.activated.zone[0]) if self.activated.zone else "the arena"
            rule = "functional-by-cost" if self.activated.zone else "functional"
            yield Refusal(f"the ability of {card} works only in {place}", rule)
        if defending.switches_off(self.activated, card):
            yield Refusal(f"the ability of {card} does not work while it defends", "defending-abilities")

    def perform(self) -> None:
        item = Item("activated", self.context(), self.activated)
        self._announce(item, f"{self.player} activates {self.card.definition.title}.", "activate")
        self._declare_targets(item)
        self._pay(item, self.timing == "action", self.cards_needed())
        tags = frozenset({"attack"} if self.is_attack else ())
        self.game.announce(Event("activate", self.card, player=self.player, tags=tags))


def activation(game: FleshAndBlood, player: Player, card: Card, targets: Sequence[Name]) -> Action:
    proposals = [ActivateAbility(game, player, card, targets, *each) for each in activated_abilities(card)]
    return _any_of(proposals, Refusal(f"{card.definition.title} has no activated ability", "activate"))


def attack(game: FleshAndBlood, player: Player, target: Name, card: Card, fusing: fusion.Named) -> Action:
    """Playing an attack card, or activating a weapon's attack."""
    if card.is_a("attack"):
        return PlayCard(game, player, card, [target], fusing).action()
    abilities = [] if fusing else activated_abilities(card)
    proposals = [ActivateAbility(game, player, card, [target], *each) for each in abilities]
    reason = Refusal(f"{card.definition.title} is not an attack{' with fusion' * bool(fusing)}", "attack-card")
    return _any_of([each for each in proposals if each.is_attack], reason)


def _any_of(proposals: Sequence[Proposal], if_none: Refusal) -> Action:
    """Where several abilities of one card could be meant, the player chooses by number."""

    def legal() -> list[int]:
        return [number for number, each in enumerate(proposals, 1) if each.action().refusal() is None]

    def refusals() -> Iterator[Refusal]:
        if not legal():
            yield from proposals[0].refusals() if proposals else [if_none]

    def perform() -> None:
        first, numbers = proposals[0], legal()
        number = first.game.ask.one(first.player, numbers, "an ability") if len(proposals) > 1 else 1
        proposals[number - 1].perform()

    return Action(refusals, perform)
