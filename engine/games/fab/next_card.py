"""Effects that wait for the next card played, attack, defending card or turn (rules 5.1.2a and 6.2.4)."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.games.fab.board import ATTACK_TARGETS, game_of
from engine.games.fab.terms import ATTACK_OR_TURN, terms
from engine.kernel.abilities import Ability, Context, Lasting
from engine.kernel.chain import Item
from engine.kernel.changes import Change
from engine.kernel.game import Game
from engine.kernel.objects import Card, Player
from engine.script.nodes import Duration, Integer, Verb
from engine.script.syntax import YOU, Cards, Matching, Steps, run_steps


class Next(Verb):
    says_also = {"times": " (for each of the next {times})", "until": " (waiting {until})"}
    awaits: ClassVar[str]
    do: Steps = []
    until: Duration = "turn"
    times: Annotated[Integer, Field(ge=1)] = 1

    def fits(self, ctx: Context, card: Card) -> bool:
        raise NotImplementedError

    def run(self, ctx: Context) -> None:
        game = ctx.game
        game.leave_behind(Lasting((_Waiting(self),), ctx.copy(), self.until, game.next_timestamp(), self.times))
        duration = game.duration_words(self.until) or "this turn"
        text = f"{ctx.printed_on.definition.title}'s effect waits for {ctx.you}'s next {self.awaits} {duration}."
        game.note(text, "future-object", "lasting")


@terms.word("verb", "next_card")
class NextCard(Next):
    """Waits for the next `card` that you play that fits, and runs `do` with it as `it` as it is announced.

    It does that so many `times`, `until` the end of the turn or some other time. With `as_instant`, you may play that
    card as though it were an instant.
    """

    says = "when you next play {card}[{as_instant}, which you may do as though it were an instant][, {do}]"
    awaits = "fitting card"
    card: Matching
    as_instant: bool = False

    def fits(self, ctx: Context, card: Card) -> bool:
        return self.card.matches(ctx, card)


@terms.word("verb", "next_attack")
class NextAttack(Next):
    """As `next_card`, for your next attack, by card, weapon or ally. With `attack`, it waits for one that fits."""

    says = "when you next attack[ with {attack}][, {do}]"
    shorthand = "do"
    awaits = "attack"
    attack: Matching | None = None

    def fits(self, ctx: Context, card: Card) -> bool:
        return card in game_of(ctx).combat.attacks() and (self.attack is None or self.attack.matches(ctx, card))


@terms.word("verb", "next_action_goes_again")
class NextAction(Next):
    """Your next action, be it a card or an ability, gets go again. With `card`, one whose card or source fits."""

    says = "your next action[ of {card}] this turn gets go again"
    awaits = "action"
    card: Matching | None = None

    def fits(self, ctx: Context, card: Card) -> bool:
        return "action" in game_of(ctx).layer_tags and (self.card is None or self.card.matches(ctx, card))


@terms.word("verb", "next_defender")
class NextDefender(Next):
    """As `next_card`, for the next `card` that you defend with. With `together`, all that fit and defend with it."""

    says = "when you next defend with {card}[{together}, and for all such cards that defend with it][, {do}]"
    awaits = "defending card"
    card: Matching
    together: bool = False

    def fits(self, ctx: Context, card: Card) -> bool:
        return self.card.matches(ctx, card)


@terms.word("verb", "next_turn")
class NextTurn(Verb):
    """Runs `do`, with no layer, as the next `turn` or `action phase` of the player `of` begins: "during their next"."""

    says = "as {of:next} {at} begins, you <do> this: “{do:sentences}”"
    of: Cards = YOU
    at: Literal["turn", "action phase"] = "turn"
    do: Steps

    def run(self, ctx: Context) -> None:
        game = ctx.game
        for player in self.of.players(ctx):
            game.leave_behind(Lasting((_Scheduled(self, player),), ctx.copy(), "forever", game.next_timestamp(), 1))
            text = f"{ctx.printed_on.definition.title}'s effect waits for {player}'s next {self.at}."
            game.note(text, "modify", "lasting")


@dataclass(eq=False)
class _Waiting(Ability):
    effect: Next
    applied: set[int] = field(default_factory=set)  # The timestamps of the layers that it has applied to.


@dataclass(eq=False)
class _Scheduled(Ability):
    effect: NextTurn
    player: Player


def _waiting(game: Game, player: Player, kinds: tuple[type[Next], ...]) -> list[tuple[_Waiting, Lasting]]:
    return [
        (ability, lasting)
        for lasting in game.lasting
        for ability in lasting.abilities
        if isinstance(ability, _Waiting) and isinstance(ability.effect, kinds) and lasting.ctx.you is player
    ]


def waiting_permit(game: Game, player: Player, card: Card) -> Context | None:
    """The effect that lets `player` play `card` as though it were an instant, because it is their next."""
    for waiting, lasting in _waiting(game, player, (NextCard,)):
        effect = waiting.effect
        if isinstance(effect, NextCard) and effect.as_instant and effect.fits(lasting.ctx, card):
            return replace(lasting.ctx, lasting=None)  # `apply` uses it up, whether or not it was needed.
    return None


def instant_permit(game: Game, player: Player, card: Card) -> Card | None:
    """The card on which that effect is printed."""
    permit = waiting_permit(game, player, card)
    return permit.printed_on if permit else None


def apply(game: Game, player: Player, card: Card, is_card: bool = True, is_attack: bool = True) -> None:
    """To the layer that is being put on the stack. Effects made while it is paid for wait for the one after."""
    kinds = (NextCard,) * is_card + (NextAttack,) * is_attack + (NextAction,)
    data = game.chain[-1].data if game.chain else {}
    announced = data.setdefault("announced", game.next_timestamp())
    if not game.lasting:
        return

    def fitting() -> list[tuple[_Waiting, Lasting]]:
        earlier = (each for each in _waiting(game, player, kinds) if each[1].timestamp < announced)
        return [
            (one, lasting)
            for one, lasting in earlier
            if announced not in one.applied and one.effect.fits(lasting.ctx, card)
        ]

    # One effect can make the card fit another, so look again after each.
    while found := fitting():
        waiting, lasting = found[0]
        waiting.applied.add(announced)
        _take_effect(waiting.effect, lasting, [card])


def apply_to_defenders(game: Game, player: Player, cards: list[Card]) -> None:
    for waiting, lasting in _waiting(game, player, (NextDefender,)):
        effect = waiting.effect
        assert isinstance(effect, NextDefender)
        if fitting := [card for card in cards if effect.fits(lasting.ctx, card)]:
            _take_effect(effect, lasting, fitting if effect.together else fitting[:1])


def _take_effect(effect: Next, lasting: Lasting, cards: list[Card]) -> None:
    game = lasting.ctx.game
    game.use_up(lasting)
    if isinstance(effect, NextAction):
        _give_go_again(game.chain[-1], lasting.ctx.printed_on)
    for card in cards if effect.do else ():
        game.note(f"{lasting.ctx.printed_on.definition.title}'s effect applies to {card}.", "next-card")
        run_steps(effect.do, lasting.ctx.about(card))


def _give_go_again(item: Item, source: Card) -> None:
    game = item.ctx.game
    if item.kind == "card" or ATTACK_TARGETS in item.data:
        game.modify(item.card, Change(keywords={"go again": 1}), source, ATTACK_OR_TURN)
    else:
        item.data["go again"] = True
    game.note(f"{item} gets go again from {source.definition.title}.", "next-card")


def begin(game: Game, moment: str) -> None:
    """Start the effects that were waiting for this `turn` or `action phase`."""
    for lasting in list(game.lasting):
        waiting = lasting.abilities[0] if lasting.abilities else None
        if isinstance(waiting, _Scheduled) and (waiting.player, waiting.effect.at) == (game.turn_player, moment):
            game.use_up(lasting)
            run_steps(waiting.effect.do, lasting.ctx.copy())
