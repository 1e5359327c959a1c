"""Playing a card, activating an ability, and attacking, which is one or the other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.games.fab import defending, fusion, next_card
from engine.games.fab.abilities import is_hidden, permit_to_play, switches_off, use_permit
from engine.games.fab.board import Board, Step
from engine.games.fab.costs import Payment
from engine.games.fab.proposal import TIMINGS, Proposal
from engine.games.fab.terms import RESOURCES, STACK
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Action, Refusal, lacks_ability
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.script.abilities import Activate, Instructions, activated_abilities, play_ability


@dataclass
class PlayCard(Proposal):
    fusing: fusion.Named = ()
    paying: Sequence[str] = ()  # What the optional or alternative costs that the example names are called.

    def __post_init__(self) -> None:
        at_hand = self.card.owner is self.player and self.card.zone in ("hand", "arsenal")
        is_out_of_reach = at_hand or self.card.zone in (STACK, *self.game.play_zones)
        self._permit = None if is_out_of_reach else permit_to_play(self.game, self._event("play"))
        self._needs_alternative = not at_hand and self._permit is None

    def _event(self, kind: str) -> Event:
        return Event(kind, self.card, player=self.player, tags=self.tags)

    @property
    def ability(self) -> Instructions:
        return play_ability(self.card)

    @property
    def kind(self) -> str | None:
        # An Evo can be both, and an instant's timing takes in an action's.
        types = self.card.look.types
        for timing in reversed(TIMINGS):
            if timing in types:
                return timing
        return None

    @property
    def is_attack(self) -> bool:
        return self.card.is_a("attack")

    def context(self) -> Context:
        ctx = super().context()
        for number, copies in enumerate(self.fusing):
            ctx.bound[f"{fusion.FUSING} {number}"] = Outcome(tuple(copies))
        return ctx

    def instant_permit(self) -> Context | None:
        if self.is_attack:
            return None
        return self.game.permit(self._event("play as instant")) or next_card.waiting_permit(
            self.game, self.player, self.card
        )

    def base_cost(self) -> int:
        return self.game.stat(self.card, "cost") or 0

    def cards_needed(self) -> Sequence[Card]:
        return [self.card, *next(iter(fusion.ways(self.player, self.card, self.fusing)), ())]

    def payment(self, ctx: Context) -> Payment:
        payment = super().payment(ctx)
        payment.printed = {RESOURCES: self.base_cost()}
        payment.needs_alternative = self._needs_alternative
        payment.wanted = [_meant(payment, called) for called in self.paying] + ["fusion"] * bool(self.fusing)
        return payment

    def source_refusals(self) -> Iterator[Refusal]:
        game, player, card = self.game, self.player, self.card
        if self._needs_alternative and not self.payment(self.context()).has_alternative:
            yield Refusal(f"{card} is not in {player}'s hand or arsenal", "play-from")
        if self.kind is None:
            yield Refusal(f"{card} is not a type of card that can be played", "block" if card.is_a("block") else "play")
        if card.is_a("arrow") and (card.zone != "arsenal" or not any(c.is_a("bow") for c in game.in_play(player))):
            yield Refusal("an arrow is played only from the arsenal, by a player who controls a bow", "arrow")
        if card.is_a("defense reaction") and game.combat.step is Step.REACTION:
            yield from defending.restrictions(game, [(card, card.zone == "hand")])
        if self.fusing:
            yield from fusion.refusals(player, card, self.fusing)

    def _to_the_stack(self) -> Item:
        origin = self.card.zone
        self.card = self.game.move(self.game.hand_over(self.card, self.player), STACK, controller=self.player)
        return Item("card", self.context(), self.ability, data={"from": origin})

    def perform(self) -> None:
        game, player, origin = self.game, self.player, self.card.zone
        options, as_instant = self._legal_attack_targets(), self._uses_as_instant()
        if permit := self._permit:
            use_permit(*permit)
        item = self._to_the_stack()
        card = item.card
        how = "" if origin == "hand" else f" from {game.vocabulary.zone_word(origin)}"
        if as_instant:
            how += " as though it were an instant"
        self._complete(
            item, f"{player} plays {card}{how}.", "as-instant" if as_instant else "play", as_instant, options
        )


def _meant(payment: Payment, called: str) -> str:
    """An example's "its additional cost" may be a keyword's, such as boost."""
    names = [offer.called for offer, _ in payment.offers if offer.is_alternative == (called == "alternative")]
    return called if called in names or not names else names[0]


@dataclass
class ActivateAbility(Proposal):
    activated: Activate
    granted_by: Card | None

    @property
    def ability(self) -> Instructions:
        return self.activated

    @property
    def kind(self) -> str:
        return self.activated.timing or "action"

    @property
    def is_attack(self) -> bool:
        return "attack" in self.activated.keywords

    def context(self) -> Context:
        return Context(self.game, self.card, self.player, self.granted_by)

    def instant_permit(self) -> Context | None:
        return None if self.is_attack else self.game.permit(Event("activate as instant", self.card, player=self.player))

    def source_refusals(self) -> Iterator[Refusal]:
        game, card = self.game, self.card
        if card.controller is not self.player:
            yield Refusal(f"{card} is not {self.player}'s", "activate")
        if not self.activated.works_in(card.zone, game):
            place = game.vocabulary.zone_word(self.activated.zone[0]) if self.activated.zone else "the arena"
            rule = "functional-by-cost" if self.activated.zone else "functional"
            yield Refusal(f"the ability of {card} works only in {place}", rule)
        if is_hidden(self.activated, card):
            yield Refusal(f"the ability of {card} does not work while it is face down", "functional")
        if switches_off(self.activated, card):
            yield Refusal(f"the ability of {card} does not work while it defends", "defending-abilities")

    def perform(self) -> None:
        options, as_instant = self._legal_attack_targets(), self._uses_as_instant()
        item = Item("activated", self.context(), self.activated)
        self._complete(item, f"{self.player} activates {self.card.definition.title}.", "activate", as_instant, options)


def activation(game: Board, player: Player, card: Card, targets: Sequence[Name]) -> Action:
    proposals = [ActivateAbility(game, player, card, targets, *each) for each in activated_abilities(card)]
    return _any_of(proposals, card, Refusal(f"{card.definition.title} has no activated ability", "activate"))


def attack(
    game: Board, player: Player, target: Name, card: Card, fusing: fusion.Named, paying: Sequence[str] = ()
) -> Action:
    """Playing an attack card, or activating the attack of a weapon or an ally."""
    if card.is_a("attack"):
        return PlayCard(game, player, card, [target], fusing, paying).action()
    abilities = [] if fusing or paying else activated_abilities(card)
    proposals = [ActivateAbility(game, player, card, [target], *each) for each in abilities]
    reason = Refusal(f"{card.definition.title} is not an attack{' with fusion' * bool(fusing)}", "attack-card")
    return _any_of([each for each in proposals if each.is_attack], card, reason)


def _any_of(proposals: Sequence[Proposal], card: Card, if_none: Refusal) -> Action:
    """Where several abilities of one card could be meant, the player chooses by number."""

    def legal() -> list[int]:
        return [number for number, each in enumerate(proposals, 1) if each.action().refusal() is None]

    def refusals() -> Iterator[Refusal]:
        if not proposals:
            yield lacks_ability(card, if_none)
        elif len(proposals) == 1 or not legal():
            yield from proposals[0].refusals()

    def perform() -> None:
        first = proposals[0]
        number = first.game.ask.one(first.player, legal(), "an ability") if len(proposals) > 1 else 1
        proposals[number - 1].perform()

    return Action(refusals, perform)
