"""Playing a card, activating an ability, and attacking, which is one or the other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.games.fab import defending, fusion, next_card
from engine.games.fab.board import Board, Step
from engine.games.fab.proposal import TIMINGS, Proposal
from engine.games.fab.terms import STACK
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.script.abilities import Activate, Instructions, activated_abilities, play_ability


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


def activation(game: Board, player: Player, card: Card, targets: Sequence[Name]) -> Action:
    proposals = [ActivateAbility(game, player, card, targets, *each) for each in activated_abilities(card)]
    return _any_of(proposals, Refusal(f"{card.definition.title} has no activated ability", "activate"))


def attack(game: Board, player: Player, target: Name, card: Card, fusing: fusion.Named) -> Action:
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
