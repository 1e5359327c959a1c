"""The steps that playing a card and activating an ability share (rules 5.1 and 5.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from engine.games.fab import next_card
from engine.games.fab.board import ATTACK_TARGETS, Board, Step, is_living, is_permanent
from engine.games.fab.combat import is_attack_layer
from engine.games.fab.costs import Payment
from engine.games.fab.terms import ACTION_POINTS, EXTRA_TARGET, FROZEN
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, Player
from engine.names import listed
from engine.script.abilities import Instructions

TIMINGS = {
    "action": "On an empty stack with the combat chain closed, for an action point. This is the default.",
    "instant": "Whenever you have priority.",
    "attack reaction": "In the reaction step, if you control the attack.",
    "defense reaction": "In the reaction step, if your hero is being attacked.",
}
_REACTIONS = ("attack reaction", "defense reaction")


@dataclass
class Proposal:
    """A layer that a player proposes to put on the stack. An attack's first target is what it attacks."""

    game: Board
    player: Player
    card: Card
    targets: Sequence[Name]

    # What differs between a card and an ability

    @property
    def ability(self) -> Instructions:
        raise NotImplementedError

    @property
    def kind(self) -> str | None:
        """Its type, of those that say when it can be used."""
        raise NotImplementedError

    @property
    def is_attack(self) -> bool:
        raise NotImplementedError

    def context(self) -> Context:
        return Context(self.game, self.card, self.player)

    def source_refusals(self) -> Iterator[Refusal]:
        raise NotImplementedError

    def instant_permit(self) -> Context | None:
        """The effect that lets it be used as though it were an instant."""
        raise NotImplementedError

    def base_cost(self) -> int:
        return 0

    def cards_needed(self) -> Sequence[Card]:
        """Cards that cannot be pitched for this layer."""
        return [self.card]

    def payment(self, ctx: Context) -> Payment:
        return Payment(self.ability, ctx, targets=self.targets[self.is_attack :], tags=self.tags)

    def perform(self) -> None:
        raise NotImplementedError

    # Legality

    @property
    def timing(self) -> str | None:
        kind = self.kind
        return "instant" if kind == "action" and self.instant_permit() else kind

    @property
    def tags(self) -> frozenset[str]:
        return _tags(self.kind, self.is_attack)

    def action(self) -> Action:
        return Action(self.refusals, self.perform)

    def refusals(self) -> Iterator[Refusal]:
        if self.player.defeated:
            yield Refusal(f"{self.player} has lost the game", "leave-game")
        yield from self.source_refusals()
        if self.card.flag(FROZEN):
            yield Refusal(f"{self.card} is frozen", "freeze")
        yield from self.timing_refusals(self.timing)
        if not self.is_attack:
            yield from self._payment_refusals()
        elif options := self._attack_targets():
            reasons = [self._refusals_against(target) for target in options]
            yield from reasons[0] if all(reasons) else ()
        else:
            what = f"{self.targets[0]} is not" if self.targets else "there is nothing"
            yield Refusal(f"{what} an opponent's to attack, with life or spectra", "attack-target")

    def _payment_refusals(self) -> Iterator[Refusal]:
        payment = self.payment(self.context())
        for refusal in payment.refusals():
            is_for_a_card = refusal.rule == "condition" and payment.deed == "play"
            yield replace(refusal, rule="legal-play") if is_for_a_card else refusal

    def _refusals_against(self, target: Card) -> list[Refusal]:
        """Costs and restrictions see it as an attack on `target` already."""
        game, combat = self.game, self.game.combat
        _ = game.world  # Derived now, so that no continuous effect takes the proposal for an attack.
        combat.proposed = {self.card: [target]}
        event = Event("attack", self.card, player=self.player, place=target)
        found = [*game.restrictions(event, f"{self.card} from attacking {target}"), *self._payment_refusals()]
        combat.proposed = {}
        return found

    def timing_refusals(self, timing: str | None) -> Iterator[Refusal]:
        game, step, link = self.game, self.game.combat.step, self.game.combat.active_link
        if timing == "action":
            if game.chain:
                yield Refusal("an action needs an empty stack", "action-empty-stack", timing=True)
            if step and not ((self.is_attack or is_attack_layer(self.ability)) and step is Step.RESOLUTION):
                reason = "during combat the only action allowed is an attack in the resolution step"
                yield Refusal(reason, "action-in-combat", timing=True)
            if not game.can_pay(self.player, ACTION_POINTS, 1):
                yield Refusal(f"{self.player} has no action point", "action-point")
        elif timing in _REACTIONS:
            rule, attacking = timing.replace(" ", "-"), timing == "attack reaction"
            if step is not Step.REACTION or not link:
                yield Refusal("a reaction needs the reaction step of combat", rule, timing=True)
            elif self.player not in ([link.attacker] if attacking else link.targets.values()):
                yield Refusal(f"{self.player} is not the {'attacking' if attacking else 'defending'} hero", rule)
            elif not attacking and self.player.hero not in link.targets:
                theirs = listed(card for card, player in link.targets.items() if player is self.player)
                yield Refusal(f"the attack is on {theirs}, not on a hero", rule)

    def _attack_targets(self) -> list[Card]:
        options = attack_targets(self.game, self.player)
        return self.targets[0].among(options) if self.targets else options

    # The steps

    def _uses_as_instant(self) -> bool:
        """It is up to the player, unless it could not be used as an action now."""
        permit = self.instant_permit() if self.kind == "action" else None
        if permit is None:
            return False
        if next(self.timing_refusals("action"), None) is not None:
            self.game.ask.take("uses", self.player, lambda answer: answer.names[0].among([permit.printed_on]))
        elif not self.game.ask.may(self.player, permit.printed_on):
            return False
        self.game.use_up(permit.lasting)
        return True

    def _legal_attack_targets(self) -> list[Card]:
        options = self._attack_targets() if self.is_attack else []
        # Only a legal attack is performed, so a lone target needs no second judgement.
        return [card for card in options if not self._refusals_against(card)] if len(options) > 1 else options

    def _complete(self, item: Item, text: str, rule: str, as_instant: bool, options: list[Card]) -> None:
        """From the announcement on. `options` are what an attack may target."""
        game, player, is_attack = self.game, self.player, self.is_attack
        game.chain.append(item)
        game.being_announced, game.layer_tags = item.card, self.tags
        if is_attack:
            game.combat.layer_step(item)
        elif is_attack_layer(self.ability):
            game.combat.open()
        game.note(text, rule, "play")
        if is_attack:
            named = game.ask.open(f"{player} attacks", options) if self.targets else None
            item.data[ATTACK_TARGETS] = [named or game.ask.one(player, options, "what to attack")]
            game.touch()
        next_card.apply(game, player, item.card, is_card=item.kind == "card", is_attack=is_attack)
        for _ in range(item.card.flag(EXTRA_TARGET) if is_attack else 0):
            self._offer_extra_target(item)
        payment = self.payment(item.ctx)
        payment.declare()
        bill = payment.total(self.ability.choose_targets(item.ctx, payment.targets))
        bill.price[ACTION_POINTS] += self.kind == "action" and not as_instant
        payment.pay(bill)
        # Some of those effects ask for what has only now been declared, such as fusion.
        next_card.apply(game, player, item.card, is_card=item.kind == "card", is_attack=is_attack)
        game.being_announced = None
        with game.simultaneously:
            game.announce(payment.event())
            for card in item.data.get(ATTACK_TARGETS, ()):
                game.announce(Event("attacked", card, item.card, player))
            for target in item.ctx.targets.values() if is_attack_layer(self.ability) else ():
                for card in target:
                    game.announce(Event("attacked", card, item.card, player))

    def _offer_extra_target(self, item: Item) -> None:
        game, player, attack, targets = self.game, self.player, item.card, item.data[ATTACK_TARGETS]
        heroes = [card for card in legal_attack_targets(game, item) if card.is_hero and card not in targets]
        sources = (each.source for each in game.modifiers if each.card is attack and EXTRA_TARGET in each.change.flags)
        source = next((each for each in sources if isinstance(each, Card)), attack)
        if heroes and game.ask.may(player, source, "attacks an additional hero"):
            targets.append(game.ask.one(player, heroes, "an additional hero to attack"))
            game.note(f"{attack} also targets {targets[-1]}.", "several-targets", "choice")


@cache
def _tags(kind: str | None, is_attack: bool) -> frozenset[str]:
    words = [kind, "attack" if is_attack else None, "reaction" if kind in _REACTIONS else None]
    return frozenset(filter(None, words))


def attack_targets(game: Board, player: Player) -> list[Card]:
    theirs = (card for opponent in game.opponents(player) for card in game.in_play(opponent))
    return sorted(filter(_is_attackable, theirs), key=lambda card: not card.is_hero)


def legal_attack_targets(game: Board, layer: Item) -> list[Card]:
    """For an attack that is on the stack already."""
    return [
        card
        for card in attack_targets(game, layer.controller)
        if not game.forbidder(Event("attack", layer.card, player=layer.controller, place=card))
    ]


def _is_attackable(card: Card) -> bool:
    if FACE_DOWN in card.states or card.has("perched"):
        return False
    return is_living(card) or (is_permanent(card) and card.has("spectra"))
