"""Riftbound's game actions, as verbs of the card language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from engine import limits
from engine.games.riftbound import movement, scoring
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.board import BUFF, MANY_BUFFS, Board, battlefield_or_base, board
from engine.games.riftbound.items import ChainItem, Terms
from engine.games.riftbound.resources import RESOURCES
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal, Refused
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import BLANK, Card, Player
from engine.names import counted, listed
from engine.script.abilities import Reacting, play_ability
from engine.script.nodes import Verb
from engine.script.syntax import ONE, Cards, Number
from engine.script.verbs.cards import CardVerb, Destroy
from engine.script.verbs.players import Gain
from engine.script.verbs.replacing import caught


def _shown(cards: Sequence[Card]) -> str:
    named = [str(card) for card in cards if card.definition is not BLANK]
    blanks = len(cards) - len(named)
    return listed(named + [counted(blanks, "blank card")] * bool(blanks))


class UnitVerb(CardVerb):
    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.zone == "play" and card.is_a("unit")


@terms.word("verb", "kill")
class Kill(Destroy):
    """Kills permanents. The outcome leaves out any whose death was replaced."""


@terms.word("verb", "move")
class Move(UnitVerb):
    """Moves units `to` a battlefield or to `base`, without exhausting them.

    Without `to`, you choose a destination as the targets are chosen. With `to_or_from_base`, a unit cannot
    go from one battlefield to another.
    """

    to: Cards | None = None
    to_or_from_base: bool = False

    def _places(self, ctx: Context, unit: Card) -> list[Card | None]:
        places = movement.destinations(board(ctx), unit)
        return [place for place in places if not (self.to_or_from_base and place and unit.at)]

    def _key(self, unit: Card) -> str:
        return f"destination {id(self)} {unit.serial}"

    def fix_destination(self, ctx: Context, unit: Card, named: Name | None = None) -> None:
        options = [place or "base" for place in self._places(ctx, unit)]
        options = named.among(options) if named else options
        if not options:
            reason = f"cannot move {unit} to {named}" if named else f"has nowhere to move {unit}"
            raise Refused(Refusal(f"{ctx.printed_on} {reason}", "destination"))
        place = ctx.game.ask.one(ctx.you, options, f"where {unit} moves")
        ctx.bound[self._key(unit)] = Outcome((place if isinstance(place, Card) else unit.controller.hero,))

    def _destination(self, ctx: Context, unit: Card) -> Card | None:
        if self.to:
            return self.to.one(ctx)
        if self._key(unit) not in ctx.bound and self._places(ctx, unit):
            self.fix_destination(ctx, unit)
        return next(iter(ctx.bound.get(self._key(unit), Outcome()).cards), None)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        groups: dict[Card | None, list[Card]] = {}
        for unit in cards:
            place = self._destination(ctx, unit)
            if place and battlefield_or_base(place) in self._places(ctx, unit):
                groups.setdefault(battlefield_or_base(place), []).append(unit)
        game = board(ctx)
        with game.simultaneously:
            moved = [movement.move(game, units, place, ctx.you, "move-by-effect") for place, units in groups.items()]
        return [unit for units in moved for unit in units]


@terms.word("verb", "recall")
class Recall(CardVerb):
    """Sends permanents to their base as they are. It is not a move."""

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return movement.recall(board(ctx), cards)


@terms.word("verb", "stun")
class Stun(UnitVerb):
    """Stuns units that are not stunned yet: they deal no combat damage this turn."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        return super().eligible(ctx, card) and "stunned" not in card.states

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        def commit(unit: Card) -> None:
            unit.states.add("stunned")
            ctx.game.note(f"{unit} is stunned.", "stun", "stun")

        return ctx.game.happen_to(cards, "stun", commit, ctx.you)


@terms.word("verb", "buff")
class Buff(UnitVerb):
    """Puts a buff, worth +1 Might, on each unit that has room for one."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        return super().eligible(ctx, card) and (not card.counters.get(BUFF) or bool(card.flag(MANY_BUFFS)))

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        def commit(unit: Card) -> None:
            unit.counters[BUFF] = unit.counters.get(BUFF, 0) + 1
            ctx.game.note(f"{unit} gets a buff.", "buff", "buff")

        return ctx.game.happen_to(cards, "buff", commit, ctx.you)


@terms.word("verb", "spend_buff")
class SpendBuff(UnitVerb):
    """Removes one buff from each of these units of yours."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        return super().eligible(ctx, card) and card.controller is ctx.you and bool(card.counters.get(BUFF))

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        for unit in cards:
            unit.counters[BUFF] -= 1
            ctx.game.note(f"{ctx.you} spends a buff from {unit}.", "spend-buff", "buff")
        return cards


@terms.word("verb", "look")
class Look(CardVerb):
    """You look at cards, which stay where they are."""

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        ctx.game.note(f"{ctx.you} looks at {_shown(cards)}.", event="look")
        return cards


@terms.word("verb", "reveal")
class Reveal(CardVerb):
    """Shows cards to everyone. They stay where they are."""

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        ctx.game.note(f"{ctx.you} reveals {_shown(cards)}.", "reveal", "reveal")
        return cards


class LeavingVerb(CardVerb):
    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not card.is_hero and not card.is_a("battlefield")


@terms.word("verb", "recycle")
class Recycle(LeavingVerb):
    """Puts cards under their owner's deck, in a random order; runes go under the rune deck."""

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return recycle(board(ctx), cards)


def recycle(game: Board, cards: Sequence[Card]) -> list[Card]:
    live = [card for card in cards if not card.gone]
    with game.simultaneously:
        moved = [game.move(card, "rune deck" if card.is_a("rune") else "deck") for card in live]
        if live:
            game.note(f"{_shown(live)} {'is' if len(live) == 1 else 'are'} recycled.", "recycle", "recycle")
    for player in game.players:
        game.leave_order_open([card for card in moved if card.owner is player and card.zone == "deck"])
    return moved


@terms.word("verb", "banish")
class Banish(LeavingVerb):
    """Puts cards into banishment. The outcome is the cards there."""

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        with ctx.game.simultaneously:
            return [ctx.game.move(card, "banishment", f"{card} is banished.", "banish") for card in cards]


@terms.word("verb", "play")
class PlayCard(CardVerb):
    """You play cards from wherever they are, whatever their timing. They wait until this effect has resolved.

    `ignoring` is the `cost`, or only its `energy` or `power`. With `then_recycle`, a spell is recycled
    instead of going to the trash.
    """

    ignoring: Literal["cost", "energy", "power"] | None = None
    then_recycle: bool = False

    def eligible(self, ctx: Context, card: Card) -> bool:
        is_playable = not card.look.types.isdisjoint({"unit", "gear", "spell"})
        return is_playable and not card.gone and card.zone not in ("play", "chain")

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        ignored = frozenset(name for name in RESOURCES if self.ignoring in (name, "cost"))
        allowed = Terms(ignored=ignored, recycled=self.then_recycle)
        return [begin_to_play(board(ctx), ctx.you, card, allowed, "play-by-effect").card for card in cards]


def begin_to_play(game: Board, player: Player, card: Card, allowed: Terms, rule: str) -> ChainItem:
    """The first step of playing a card: it goes on the chain, pending."""
    origin = card.zone
    card = game.move(card, "chain", controller=player)
    item = ChainItem("card", Context(game, card, player), play_ability(card), terms=allowed, origin=origin)
    game.chain.append(item)
    whence = {"hand": "", "chain": "", "facedown": " from hiding"}.get(
        origin, f" from {game.vocabulary.zone_word(origin)}"
    )
    game.note(f"{player} plays {f'a {card} token' if card.is_a('token') else card}{whence}.", rule, "play")
    return item


@terms.word("verb", "play_token")
class PlayToken(Verb):
    """You play `amount` of a `token`, which is a card of that name, `at` a place or wherever you may.

    With `ready`, a unit enters ready.
    """

    shorthand = "token"
    token: str
    amount: Number = ONE
    at: Cards | None = None
    ready: bool = False

    def run(self, ctx: Context) -> Outcome:
        game, amount = board(ctx), self.amount.number(ctx)
        place = self.at.one(ctx) if self.at else None
        if self.at and not place:
            return Outcome()
        limits.COPIES.check(amount)
        allowed = Terms(place=place, ignored=frozenset(RESOURCES), ready=self.ready)
        tokens = (game.add(game.definition(self.token), ctx.you, "chain") for _ in range(amount))
        return Outcome(tuple(begin_to_play(game, ctx.you, token, allowed, "create").card for token in tokens))


@terms.word("verb", "do_this")
class DoThis(Reacting, Verb):
    """A reflexive trigger: puts its steps on the chain so many `times`, each with targets of its own."""

    shorthand = "do"
    times: Number = ONE

    def run(self, ctx: Context) -> None:
        game, times = board(ctx), self.times.number(ctx) if self.applies(ctx) else 0
        limits.COPIES.check(times)
        for _ in range(times):
            own = ctx.copy()
            own.targets = {}
            game.history.append(Event("trigger", ctx.printed_on, instant=game.next_timestamp()))
            game.chain.append(ChainItem("trigger", own, self, f"{ctx.printed_on}'s reflexive trigger"))
        if times > 0:
            game.note(f"{ctx.printed_on} adds {counted(times, 'reflexive trigger')}.", "reflexive", "trigger")


@terms.word("verb", "enter_ready")
class EnterReady(Verb):
    """In a replacement of `arrive`: the unit enters ready. That is not readying it."""

    def run(self, ctx: Context) -> None:
        event = caught(ctx)
        event.data["ready"] = True
        ctx.game.note(f"{ctx.printed_on} has {event.subject} enter ready.", "replace", "replace")


@terms.word("verb", "add")
class Add(Gain):
    """Adds to your rune pool: `add: {energy: 1}`. An activated ability that adds cannot be reacted to."""


@terms.word("verb", "score")
class Score(Verb):
    """You gain so many points. The limit on the final point does not apply."""

    shorthand = "amount"
    amount: Number = ONE

    def run(self, ctx: Context) -> None:
        scoring.gain_points(board(ctx), ctx.you, self.amount.number(ctx), "points-by-effect")
