"""Playing cards, using their abilities, and resolving what they do. Nobody can respond."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.errors import NotModelled
from engine.games.hero_realms import health
from engine.games.hero_realms.abilities import Usable, Use, symbol_of
from engine.games.hero_realms.board import Board
from engine.games.hero_realms.phases import timing_refusals
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Action, Refusal, lacks_ability, not_in_hand
from engine.kernel.chain import Item
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.script.abilities import Activate, Instructions, Play, When, play_ability

_PLAYABLE = frozenset({"action", "item", "champion", "skill", "ability"})


@dataclass(frozen=True)
class Aim:
    """What a player says in advance about an effect: its targets, who is to get its health, and how it is paid for."""

    targets: Sequence[Name] = ()
    recipient: Player | None = None
    costs: Sequence[str] = ()

    def suited_to(self, ability: Instructions) -> Aim:
        """Giving health away counts as targeting, so an effect with no other target may name the friend so."""
        if len(self.targets) == 1 and not self.targets[0].folded and not ability.slots and health.is_gift(ability):
            return Aim(recipient=self.targets[0].player, costs=self.costs)
        return self

    def use_of(self, ability: Instructions, ctx: Context) -> Use:
        return Use(ability, ctx, {} if isinstance(ability, Play) else None, self.suited_to(ability).targets, self.costs)

    def refusals(self, ability: Instructions, ctx: Context) -> Iterator[Refusal]:
        aim = self.suited_to(ability)
        if aim.targets and not ability.slots:
            yield lacks_ability(ctx.this, Refusal(f"{ctx.printed_on} has no target", "target"))
        yield from self.use_of(ability, ctx).refusals()
        if aim.recipient:
            yield from health.gift_refusals(ability, ctx, aim.recipient)

    def take(self, ability: Instructions, ctx: Context) -> list[Card]:
        aim = self.suited_to(ability)
        if aim.recipient:
            ctx.bound[health.RECIPIENT] = Outcome((aim.recipient.hero,))
        return ability.choose_targets(ctx, aim.targets) if aim.targets else []


def play(game: Board, player: Player, card: Card, aim: Aim) -> Action:
    """Playing a card is free. It stays in play until the Discard Phase, or for good if it is a champion."""
    ability = play_ability(card)

    def refusals() -> Iterator[Refusal]:
        yield from timing_refusals(game, player)
        yield from not_in_hand(player, card, "play")
        if not card.look.types.isdisjoint({"quest", "grimoire", "soul jar", "hoard"}):
            raise NotModelled(f"how {card} comes into play")
        if card.look.types.isdisjoint(_PLAYABLE):
            yield Refusal(f"{card} is not a card that a player can play", "play")
        yield from aim.refusals(ability, Context(game, card, player))

    def perform() -> None:
        played = game.move(card, "play")
        game.announce(Event("play", played, player=player), f"{player} plays {card}.", "play")
        _begin(game, Item("card", Context(game, played, player), ability), ability, aim)

    return Action(refusals, perform)


def activate(game: Board, player: Player, card: Card, aim: Aim, symbol: str | None = None) -> Action:
    """Use an ability of a card in play: the one with this `symbol`, or else any that can be used."""
    abilities = [
        (ability, Context(game, card, player, granter))
        for ability, granter in card.look.abilities
        if isinstance(ability, Usable | Activate) and symbol in (None, symbol_of(ability))
    ]
    # An ability printed for the other kind of game is not there at all.
    abilities = [(ability, ctx) for ability, ctx in abilities if ability.applies(ctx)] or abilities

    def usable() -> list[tuple[Instructions, Context]]:
        return [(ability, ctx) for ability, ctx in abilities if not any(aim.refusals(ability, ctx))]

    def refusals() -> Iterator[Refusal]:
        yield from timing_refusals(game, player, Event("activate", card, player=player))
        is_theirs = card.controller is player or (card.is_a("hazard") and card.at is player.hero)
        if card.zone != "play" or not is_theirs:
            yield Refusal(f"{player} does not have {card} in play", "abilities")
        elif not abilities:
            if card.is_a("quest"):
                raise NotModelled("completing a quest for its reward")
            what = f"{symbol} ability" if symbol else "ability"
            yield lacks_ability(card, Refusal(f"{card} has no {what} to use", "abilities"))
        elif len(abilities) == 1 or not usable():
            yield from aim.refusals(*abilities[0])

    def perform() -> None:
        options = usable() if len(abilities) > 1 else abilities  # A lone one has just been judged legal.
        if len(abilities) > 1 and not symbol:
            chosen = game.ask.one(player, list({symbol_of(each): 0 for each, _ in options}), f"an ability of {card}")
            options = [option for option in options if symbol_of(option[0]) == chosen]
        number = game.ask.one(player, range(1, len(options) + 1), f"which ability of {card}") if options[1:] else 1
        ability, ctx = options[number - 1]
        text = f"{player} uses the {symbol_of(ability)} ability of {card}."
        game.announce(Event("activate", card, player=player, tags=frozenset({symbol_of(ability)})), text, "abilities")
        _begin(game, Item("activated", ctx, ability), ability, aim)

    return Action(refusals, perform)


def _begin(game: Board, item: Item, ability: Instructions, aim: Aim) -> None:
    pay_for(ability, item.ctx, aim)
    game.chain.append(item)


def pay_for(ability: Instructions, ctx: Context, aim: Aim) -> None:
    use = aim.use_of(ability, ctx)
    use.declare()
    use.pay(use.total(aim.take(ability, ctx)))


def resolve(game: Board) -> None:
    """Carry out the card or ability that was begun."""
    item = game.chain[-1]
    assert isinstance(item.ability, Instructions)
    game.announce(Event("resolve", item.printed_on, player=item.controller))
    try:
        item.ability.perform(item.ctx)
    finally:
        game.chain.remove(item)


def resolve_triggers(game: Board) -> None:
    """In the order of their events. The player orders those of one event, and the active player the Master's."""
    while game.waiting:
        oldest = game.waiting[0]
        tied = [item for item in game.waiting if _moment(item) == _moment(oldest)]
        item = game.ask.first(game.decides_for(oldest.controller), tied, "resolves")
        game.waiting.remove(item)
        if isinstance(item.ability, When) and not item.controller.defeated:
            event, rule = item.ctx.event, "trigger"
            if event and event.kind == "flip" and item.card.is_hero:
                item.label, rule = " ".join(["the Master's", *event.tags, "ability"]), "several-flips"
            game.resolved(item, rule)
            item.ability.resolve(item.ctx)


def _moment(item: Item) -> tuple[Player, int | None]:
    return item.controller, item.ctx.event.instant if item.ctx.event else None
