"""Riftbound's game actions, as verbs of the card language."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from engine.games.riftbound import movement, scoring
from engine.games.riftbound.abilities import terms
from engine.games.riftbound.board import BUFF, MANY_BUFFS, Board, battlefield_or_base, board
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal, Refused
from engine.kernel.choices import Name
from engine.kernel.objects import BLANK, Card
from engine.names import counted, listed
from engine.script.nodes import Verb
from engine.script.selectors import Choose
from engine.script.syntax import ONE, Cards, Number
from engine.script.verbs.cards import CardVerb, Destroy
from engine.script.verbs.flow import May
from engine.script.verbs.players import Gain


def _shown(cards: Sequence[Card]) -> str:
    named = [str(card) for card in cards if card.definition is not BLANK]
    blanks = len(cards) - len(named)
    return listed(named + [counted(blanks, "blank card")] * bool(blanks))


@terms.word("verb", "may")
class MayChoose(May):
    """Offers `who` to pay a `cost`, if any, and `do` something; `else` runs if they do not.

    Where that starts with choosing a card off the board, an example takes the offer by choosing one.
    """

    def run(self, ctx: Context) -> Outcome:
        card, game = ctx.printed_on, ctx.game
        choices = [part for step in self.do[:1] for part in step.parts() if isinstance(part, Choose)]
        options = [each for choice in choices for each in choice.choose.find(ctx) if each.zone != "play"]
        for player in self.who.players(ctx)[:1]:
            answered = game.ask.peek(("uses", "declines"), player, lambda each: each.names[0].among([card]))
            chosen = game.ask.peek(("chooses",), player, lambda each: each.names and each.names[0].among(options))
            if chosen and not answered:
                name = Name(card.definition.name, card.definition.folded)
                game.decider.answers.append(replace(chosen, kind="uses", names=[name]))
        return super().run(ctx)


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
