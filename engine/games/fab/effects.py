"""Effect keywords (rule 8.5) that concern heroes, decks and dice."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache
from typing import Annotated, Any, Literal, cast

from engine.games.fab import costs, zones
from engine.games.fab.board import game_of
from engine.games.fab.terms import LIFE, MARKED, POWER_COUNTER, terms
from engine.kernel.abilities import Ability, Context, Lasting, Outcome
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, shown
from engine.script.modification import parse_abilities
from engine.script.nodes import MOVED, Claim, Verb, known
from engine.script.selectors import acting_as
from engine.script.syntax import ONE, YOU, Cards, Number
from engine.script.verbs.cards import CardVerb

_END_PHASE = {"event": "end phase"}
# What some keywords leave behind for the turn, with the cards or the number that they concern as `x`.
_LEFT_BEHIND: dict[str, dict[str, Any]] = {
    "amp": {
        "replace": {"event": "damage", "tag": "arcane", "source": {"controller": "you"}},
        "do": {"change": {"add": "x"}},
    },
    "intimidate": {"when": _END_PHASE, "do": {"put": {"cards": "targets", "to": "hand"}}},
    "sharpen": {
        "when": _END_PHASE,
        "do": {
            "counters": {
                "cards": "targets",
                "name": POWER_COUNTER,
                "amount": {"minus": {"counters": POWER_COUNTER, "of": "targets"}},
            }
        },
    },
}


@cache
def _abilities(keyword: str, vocabulary: Any) -> tuple[Ability, ...]:
    return parse_abilities([_LEFT_BEHIND[keyword]], vocabulary)


def _leave_behind(ctx: Context, keyword: str, about: Outcome) -> None:
    game, own = ctx.game, ctx.copy()
    own.bound.update(x=about, targets=about)
    abilities = _abilities(keyword, cast(Hashable, game.vocabulary))
    game.leave_behind(Lasting(abilities, own, "turn", game.next_timestamp(), uses=1))


@terms.word("verb", "amp")
class Amp(Verb):
    """The next time that a source of yours would deal arcane damage this turn, it deals so much more."""

    says = "amp {amount}"
    shorthand = "amount"
    amount: Number = ONE

    def run(self, ctx: Context) -> None:
        amount = self.amount.number(ctx)
        _leave_behind(ctx, "amp", Outcome(amount=amount))
        ctx.game.announce(Event("amp", ctx.you.hero, player=ctx.you, amount=amount), f"{ctx.you} amps {amount}.", "amp")


@terms.word("verb", "intimidate")
class Intimidate(Verb):
    """Each hero in `who` banishes a random card from hand, face down, until the end phase begins."""

    says = "intimidate {who}"
    shorthand = "who"
    who: Cards

    def run(self, ctx: Context) -> None:
        game = ctx.game
        for player in self.who.players(ctx):
            game.announce(Event("intimidate", player.hero, player=ctx.you), f"{player} is intimidated.", "intimidate")
            if hand := game.cards("hand", player):
                card = game.ask.open(f"Chance picks from {player}'s hand", hand)
                _leave_behind(ctx, "intimidate", Outcome(tuple(zones.banish(acting_as(ctx, player), [card], True))))


@terms.word("verb", "sharpen")
class Sharpen(CardVerb):
    """Puts a +1 power counter on cards, and removes all of those from them when the end phase begins."""

    says = "sharpen {cards}"
    uses = None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        for card in cards:
            card.counters[POWER_COUNTER] = card.counters.get(POWER_COUNTER, 0) + 1
            _leave_behind(ctx, "sharpen", Outcome((card,)))
            ctx.game.announce(Event("sharpen", card, player=ctx.you), f"{card} is sharpened.", "sharpen")
        return cards


@terms.word("verb", "mark")
class Mark(CardVerb):
    """Marks heroes, until an opponent hits them."""

    says = "mark {cards}"
    uses = None

    def eligible(self, ctx: Context, card: Card) -> bool:
        return card.is_hero

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        for hero in cards:
            hero.states.add(MARKED)
            ctx.game.announce(Event("mark", hero, player=ctx.you), f"{hero} is marked.", "mark")
        return cards


@terms.word("verb", "crowd")
class Crowd(Verb):
    """The crowd `cheers` or `boos` each hero in `who`, which only other effects notice."""

    says = "the crowd {does:cheers=<cheer>;boos=<boo>} {who}"
    shorthand = "does"
    does: Literal["cheers", "boos"]
    who: Cards = YOU

    def run(self, ctx: Context) -> None:
        for player in self.who.players(ctx):
            ctx.game.announce(Event(self.does, player.hero, player=player), f"The crowd {self.does} {player}.", "crowd")


@terms.word("verb", "charge")
class Charge(Verb):
    """You put a card from your hand into your hero's soul. The outcome is that card."""

    says = "put a card from your hand into your hero's soul"

    def possible(self, ctx: Context) -> bool:
        return bool(ctx.game.cards("hand", ctx.you))

    def claim(self, ctx: Context) -> Claim:
        return Claim(MOVED, ctx.game.cards("hand", ctx.you), 1)

    def run(self, ctx: Context) -> Outcome:
        game, charged = ctx.game, []
        for card in game.ask.some(ctx.you, game.cards("hand", ctx.you), 1, 1, "a card to charge"):
            with game.simultaneously:
                charged.append(game.move(card, "soul"))
                game.announce(Event("charge", charged[0], ctx.this, ctx.you), f"{ctx.you} charges {card}.", "charge")
        return Outcome(tuple(charged))


@terms.word("verb", "opt")
class Opt(Verb):
    """You look at so many cards from the top of your deck, choose any for the bottom, and order the rest."""

    says = "opt {amount}"
    shorthand = "amount"
    amount: Number = ONE

    def run(self, ctx: Context) -> Outcome:
        game, seen = ctx.game, ctx.game.top(ctx.you, self.amount.number(ctx))
        if not seen:
            return Outcome()
        text = f"{ctx.you} opts, and sees {shown(seen)}."
        game.announce(Event("opt", ctx.you.hero, player=ctx.you, amount=len(seen)), text, "opt")
        buried = game.ask.some(ctx.you, seen, 0, len(seen), "what goes to the bottom")
        game.leave_order_open([game.relocate(card, "deck") for card in buried])
        zones.arrange(ctx, [card for card in seen if card not in buried])
        return Outcome(tuple(seen))


@terms.word("verb", "reload")
class Reload(Verb):
    """If your arsenal is empty, you may put a card from your hand there, face down."""

    says = "reload"

    def run(self, ctx: Context) -> None:
        game, hand = ctx.game, ctx.game.cards("hand", ctx.you)
        if hand and not game.cards("arsenal", ctx.you):
            is_named = game.ask.names_any(ctx.you, hand) and not game.ask.has_answered(ctx.you, ctx.printed_on)
            if is_named or game.ask.may(ctx.you, ctx.printed_on):
                card = game.ask.one(ctx.you, hand, "a card to reload")
                with game.simultaneously:
                    game.move(card, "arsenal").states.add(FACE_DOWN)
                    game.note(f"{ctx.you} reloads {card}.", "reload", "move")


@terms.word("verb", "pitch")
class Pitch(CardVerb):
    """Pitches cards from a hand or a deck, although no cost calls for it."""

    says = "pitch {cards}"

    def eligible(self, ctx: Context, card: Card) -> bool:
        is_there = not card.gone and card.zone in ("hand", "deck") and bool(card.stat("pitch"))
        return is_there and not ctx.game.forbidder(Event("pitch", card, player=card.owner))

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return [costs.pitch(game_of(ctx), card.owner, card) for card in cards]


@terms.word("verb", "roll")
class Roll(Verb):
    """You roll a six-sided die. The outcome is the number rolled."""

    says = "roll a six-sided die"

    def run(self, ctx: Context) -> Outcome:
        game = ctx.game
        answer = game.ask.take("rolls", ctx.you, lambda each: 1 <= each.amount <= 6)
        number = answer.amount if answer else game.ask.chance(f"{ctx.you} rolls", range(1, 7))
        game.announce(
            Event("roll", ctx.you.hero, player=ctx.you, amount=number), f"{ctx.you} rolls a {number}.", "roll"
        )
        return Outcome(amount=number)


@terms.word("verb", "record")
class Record(Verb):
    """Only has it count that you have done what an `event` names with this card, such as `crank`."""

    says = "count as having used {event:}"
    shorthand = "event"
    event: Annotated[str, known("events")]

    def run(self, ctx: Context) -> None:
        ctx.game.announce(Event(self.event, ctx.this, player=ctx.you))


@terms.word("verb", "concede")
class Concede(Verb):
    """You lose the game."""

    says = "lose the game"

    def run(self, ctx: Context) -> None:
        ctx.game.set_amount(ctx.you, LIFE, 0)
        ctx.game.note(f"{ctx.you} loses the game.", "lose-by-effect")
