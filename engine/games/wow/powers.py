"""Using a payment power (701), and completing a quest (702), which differs only in turning it face down."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.games.wow import links
from engine.games.wow.board import Board
from engine.games.wow.characters import NEWCOMER
from engine.games.wow.words import PaymentPower
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal, lacks_ability
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, Player
from engine.script.abilities import Activate, activated_abilities


class Power(NamedTuple):
    ability: Activate
    ctx: Context

    @property
    def is_activated(self) -> bool:
        """Whether its cost has the activate symbol, which a script writes as `exhaust: this`."""
        return links.exhausts_itself(self.ability.costs())

    @property
    def is_reward(self) -> bool:
        return self.ctx.this.is_a("quest") and self.ctx.granted_by is None

    @property
    def is_off_the_chain(self) -> bool:
        return isinstance(self.ability, PaymentPower) and self.ability.off_chain

    def link(self, targets: Sequence[Name]) -> links.Link:
        return (Completion if self.is_reward else links.Link)(self.ability, self.ctx, targets=targets)


class Completion(links.Link):
    @property
    def deed(self) -> str:
        return "complete"


def use(game: Board, player: Player, card: Card, targets: Sequence[Name]) -> Action:
    powers = [Power(ability, Context(game, card, player, granter)) for ability, granter in activated_abilities(card)]

    def usable() -> list[Power]:
        return [power for power in powers if not any(_refusals(game, power, targets))]

    def refusals() -> Iterator[Refusal]:
        if card.controller is not player:
            yield Refusal(f"{player} does not control {card}", "using-powers")
        if not powers and FACE_DOWN in card.states:
            yield Refusal(f"{card} is face down", "flipping" if card.is_hero else "face-down-resources")
        if not powers:
            yield lacks_ability(card, Refusal(f"{card} has no power to use", "using-powers"))
        elif len(powers) == 1 or not usable():
            yield from _refusals(game, powers[0], targets)

    def perform() -> None:
        # Only a legal action is performed, so a lone power needs no second judgement.
        _add(game, powers[0] if len(powers) == 1 else _choose(game, player, powers, usable()), targets)

    return Action(refusals, perform)


def _refusals(game: Board, power: Power, targets: Sequence[Name]) -> Iterator[Refusal]:
    card, player = power.ctx.this, power.ctx.you
    if power.ability.timing == "your turn" and player is not game.turn_player:
        yield Refusal(f"{player} can use that power only on their own turn", "condition", timing=True)
    if not power.ability.works_in(card.zone, game):
        yield Refusal(f"{card} is not in play", "powers-in-play")
    if power.is_activated and card.exhausted:
        yield Refusal(f"{card} is already exhausted", "activated-powers")
    if power.is_activated and NEWCOMER in card.states and not card.has("time is money"):
        yield Refusal(f"{card} has not been in {player}'s party since their latest turn began", "new-allies")
    yield from power.link(targets).refusals()


def _choose(game: Board, player: Player, powers: list[Power], usable: list[Power]) -> Power:
    """An example names the card on which a power is printed, and then its place there as a mode."""
    printings = list(dict.fromkeys(power.ctx.printed_on for power in usable))
    printed_on = game.ask.one_if_several(player, printings, "the power of")
    printed = [power for power in powers if power.ctx.printed_on is printed_on]
    if len(printed) == 1:
        return printed[0]
    places = [place for place, power in enumerate(printed, 1) if any(power is each for each in usable)]
    return printed[game.ask.mode(player, places, printed_on) - 1]


def _add(game: Board, power: Power, targets: Sequence[Name]) -> None:
    card, player, title = power.ctx.this, power.ctx.you, power.ctx.this.definition.title
    link, is_reward = power.link(targets), power.is_reward
    item = Item("activated", power.ctx, power.ability, f"{title}'s {'reward' if is_reward else 'power'}")
    if not power.is_off_the_chain:
        game.chain.append(item)
    if is_reward:
        game.note(f"{player} completes {card}.", "completing-quests", "activate")
    else:
        game.note(f"{player} uses {item}.", "using-powers", "activate")
    link.add()
    if is_reward and not card.gone:
        card.states.add(FACE_DOWN)
        text = f"{card} turns face down, and is still a resource."
        game.note(text, "completing-quests", "flip")
        game.announce(Event("turn face down", card, player=player))
    game.announce(link.event())
    if power.is_off_the_chain:
        power.ability.resolve(power.ctx)
