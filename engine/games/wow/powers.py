"""Using a payment power (701), and completing a quest (702), which differs only in turning it face down."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.games.wow import links
from engine.games.wow.board import Board
from engine.games.wow.characters import FACE_DOWN, NEWCOMER
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.objects import Card, Player
from engine.script.abilities import Activate, activated_abilities
from engine.script.verbs.cards import Exhaust


class Power(NamedTuple):
    ability: Activate
    ctx: Context

    @property
    def is_activated(self) -> bool:
        """Whether its cost has the activate symbol, which a script writes as `exhaust: this`."""
        return any(isinstance(step.verb, Exhaust) and repr(step.verb.cards) == "this" for step in self.ability.costs())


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
            yield Refusal(f"{card} has no power to use", "using-powers")
        elif not usable():
            yield from _refusals(game, powers[0], targets)

    return Action(refusals, lambda: _add(game, _choose(game, player, usable()), targets))


def _refusals(game: Board, power: Power, targets: Sequence[Name]) -> Iterator[Refusal]:
    card, player = power.ctx.this, power.ctx.you
    if power.ability.timing == "your turn" and player is not game.turn_player:
        yield Refusal(f"{player} can use that power only on their own turn", "condition", timing=True)
    if not power.ability.works_in(card.zone, game):
        yield Refusal(f"{card} is not in play", "powers-in-play")
    if power.is_activated and card.exhausted:
        yield Refusal(f"{card} is already exhausted", "activated-powers")
    if power.is_activated and NEWCOMER in card.states:
        yield Refusal(f"{card} has not been in {player}'s party since their latest turn began", "new-allies")
    yield from links.refusals(game, power.ability, power.ctx, targets)


def _choose(game: Board, player: Player, powers: list[Power]) -> Power:
    """An example picks among powers by naming the card on which one is printed."""
    printings = list(dict.fromkeys(power.ctx.printed_on for power in powers))
    printed_on = game.ask.one(player, printings, "the power of") if len(printings) > 1 else printings[0]
    printed = [power for power in powers if power.ctx.printed_on is printed_on]
    return printed[game.ask.open(f"{player} uses power", range(1, len(printed) + 1)) - 1]


def _add(game: Board, power: Power, targets: Sequence[Name]) -> None:
    card, player, title = power.ctx.this, power.ctx.you, power.ctx.this.definition.title
    is_quest = card.is_a("quest")
    item = Item("activated", power.ctx, power.ability, f"{title}'s {'reward' if is_quest else 'power'}")
    game.chain.append(item)
    if is_quest:
        game.note(f"{player} completes {card}.", "completing-quests", "activate")
    else:
        game.note(f"{player} uses {item}.", "using-powers", "activate")
    links.complete(game, item, targets)
    if is_quest and not card.gone:
        card.states.add(FACE_DOWN)
        game.note(f"{card} turns face down, and is still a resource.", "completing-quests", "flip")
