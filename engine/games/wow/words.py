"""What the WoW TCG adds to the card language."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from engine import limits
from engine.games.wow import attachments, resources
from engine.games.wow.board import board
from engine.games.wow.characters import hand_size
from engine.games.wow.terms import terms
from engine.kernel.abilities import Context, Outcome
from engine.kernel.events import Event
from engine.kernel.objects import Card
from engine.script.abilities import Activate, Scripted, Static
from engine.script.nodes import Condition, Value, Verb
from engine.script.syntax import YOU, Cards, Constant, Matching, Number, Test
from engine.script.values import CurrentStat
from engine.script.verbs import replacing
from engine.script.verbs.cards import Attach, CardVerb, Turn
from engine.script.verbs.chain import Counter


def _in_role(ctx: Context, state: str) -> list[Card]:
    combat = board(ctx).combat
    card = combat.in_role(state) if combat else None
    return [card] if card else []


@terms.reference("attacker", says="the attacker")
def attacker(ctx: Context) -> Sequence[Card]:
    """The attacking character, from the start of the combat step."""
    return _in_role(ctx, "attacking")


@terms.reference("defender", says="the defender")
def defender(ctx: Context) -> Sequence[Card]:
    """The defending character. There is none until the protection point has passed."""
    return _in_role(ctx, "defending")


@terms.relation("foe", says="the character in combat with {}")
def foe(ctx: Context, card: Card) -> Sequence[Card]:
    """The character that it is in combat with."""
    combat = board(ctx).combat
    other = combat.foe_of(card) if combat else None
    return [other] if other else []


@terms.word("condition", "dealt_with")
class DealtWith(Condition):
    """The event's damage is dealt or healed with a card that fits: a weapon struck with, or an effect's source."""

    says = "it <be> done with {query}"
    shorthand = "query"
    query: Matching

    def holds(self, ctx: Context) -> bool:
        event = ctx.event
        return event is not None and any(self.query.matches(ctx, c) for c in event.data.get("weapons", [event.via]))


@terms.word("condition", "went_first")
class WentFirst(Condition):
    """One of these players took the first turn of the game."""

    says = "{players} went first"
    shorthand = "players"
    players: Cards

    def holds(self, ctx: Context) -> bool:
        game = ctx.game
        return game.players[(1 - game.first_turn) % len(game.players)] in self.players.players(ctx)


@terms.word("ability", "inspire")
class Inspire(Scripted):
    """As each other player readies their cards, you may ready one of yours that fits."""

    says = "as each other player readies their cards, you may ready {inspire} of yours"
    inspire: Matching


@terms.word("ability", "static")
class LateStatic(Static):
    """A modification that applies for as long as the ability works, worked out afresh at every moment.

    One that reads ATK, health or DEF applies after those that change them.
    """

    def lateness(self) -> int:
        return self._lateness

    @cached_property
    def _lateness(self) -> int:
        return any(isinstance(part, CurrentStat) and part.stat in ("atk", "health", "def") for part in self.parts())


@terms.word("ability", "activate")
class PaymentPower(Activate):
    """A player pays the listed costs to `do` something. `keywords` belong to the ability itself.

    With `off_chain`, it adds no link: it is done as it is paid for, and nobody can respond.
    """

    says_also = {"off_chain": "this does not use the chain"}
    off_chain: bool = False


@terms.word("ability", "sabotage")
class Sabotage(Scripted):
    """It can attack an opposing card in play that fits, though that is no hero or ally. No damage is dealt."""

    says = "this can sabotage {sabotage}"
    sabotage: Matching


@terms.word("verb", "require")
class Require(Verb):
    """Only as a cost: it can be paid if this condition holds, which may read X."""

    says = "make sure that {condition}"
    shorthand = "condition"
    condition: Test

    def possible(self, ctx: Context) -> bool:
        return self.condition.holds(ctx)

    def run(self, ctx: Context) -> None:
        pass


@terms.word("verb", "roll")
class Roll(Verb):
    """Chance gives a number from 1 to `sides`, as the outcome's amount. A coin has 2."""

    says = "roll for a number from 1 to {sides}"
    shorthand = "sides"
    sides: Number = Constant(value=6)

    def run(self, ctx: Context) -> Outcome:
        sides = self.sides.number(ctx)
        limits.COPIES.check(sides)
        number = ctx.game.ask.chance(f"{ctx.you} rolls", range(1, max(1, sides) + 1))
        ctx.game.note(f"Chance gives {ctx.you} a {number}, out of {sides}.", event="choice")
        return Outcome(amount=number)


@terms.word("verb", "say")
class Say(Verb):
    """You say aloud what the card tells you to, which a player always can."""

    says = "say the card's words aloud"

    def run(self, ctx: Context) -> None:
        ctx.game.note(f"{ctx.you} says the words of {ctx.printed_on.definition.title} aloud.", event="choice")


@terms.word("verb", "extra_turn")
class ExtraTurn(Verb):
    """Each player in `who` takes an extra turn after this one."""

    says = "{who} <take> an extra turn after this one"
    shorthand = "who"
    who: Cards = YOU

    def run(self, ctx: Context) -> None:
        for player in self.who.players(ctx):
            board(ctx).extra_turns.append(player)
            ctx.game.note(f"{player} will take an extra turn after this one.", "extra-turns")


@terms.word("verb", "skip_turn")
class SkipTurn(Verb):
    """Each player in `who` skips their next turn."""

    says = "[{who} <skip> their|skip your] next turn"
    shorthand = "who"
    who: Cards = YOU

    def run(self, ctx: Context) -> None:
        for player in self.who.players(ctx):
            board(ctx).turns_to_skip[player] += 1
            ctx.game.note(f"{player} will skip their next turn.", "skipped-turns")


@terms.word("verb", "skip_draw")
class SkipDraw(replacing.Cancel):
    """A `cancel` for a draw, which `skip draw` triggers see."""

    says = "skip that draw"

    def run(self, ctx: Context) -> None:
        super().run(ctx)
        ctx.game.announce(Event("skip draw", player=ctx.you, via=ctx.this))


@terms.word("verb", "concede")
class Concede(Verb):
    """You lose, and leave the game before anyone next has priority. It can be a cost."""

    says = "concede the game"

    def run(self, ctx: Context) -> None:
        board(ctx).fallen.append(ctx.you)
        ctx.game.note(f"{ctx.you} concedes.", "conceding")


@terms.word("value", "hand_size")
class HandSize(Value):
    """A player's maximum hand size: `{hand_size: you}`."""

    says = "{hand_size:maximum hand size}"
    hand_size: Cards

    def get(self, ctx: Context) -> int:
        return sum(map(hand_size, self.hand_size.players(ctx)))


@terms.word("value", "divide")
class Quotient(Value):
    """The first value divided by the second, rounded down: "for each five"."""

    says = "the first of {divide} divided by the second, rounded down"
    divide: tuple[Number, Number]

    def get(self, ctx: Context) -> int:
        whole, part = (value.number(ctx) for value in self.divide)
        return whole // part if part > 0 else 0


@terms.word("value", "resources")
class ResourcesControlled(Value):
    """How many resources a player has, ready or exhausted: `{resources: you}`."""

    says = "the number of {resources:resources}"
    resources: Cards

    def get(self, ctx: Context) -> int:
        return sum(resources.total(board(ctx), player) for player in self.resources.players(ctx))


@terms.word("verb", "flip")
class Flip(Turn):
    """A `turn` that puts face-up heroes face down, where they have no printed powers."""

    says = "flip {cards}[ face {face}]"
    face: Literal["up", "down"] = "down"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return card.is_hero and super().eligible(ctx, card)


@terms.word("verb", "interrupt")
class Interrupt(Counter):
    """A `counter` for played cards, which go to the graveyard."""

    says = "interrupt {cards}[, and put it into {to}]"

    def eligible(self, ctx: Context, card: Card) -> bool:
        item = ctx.game.item_of(card)
        return item is not None and item.kind == "card"


@terms.word("verb", "remove_from_combat")
class RemoveFromCombat(CardVerb):
    """Characters stop attacking or defending. They do not ready."""

    says = "remove {cards} from combat"

    def eligible(self, ctx: Context, card: Card) -> bool:
        combat = board(ctx).combat
        return combat is not None and card in combat.cards

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = board(ctx)
        assert game.combat
        game.combat.remove(game, cards)
        return cards


@terms.word("verb", "attach")
class AttachOrMove(Attach):
    """Attaches cards `to` another. The types named here, in a card's `play`, are those that it can stay on.

    An attachment that is already in play moves only to a card of one of those types, or else stays put.
    """

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return [card for card in cards if self._attach(ctx, card)]

    def _attach(self, ctx: Context, card: Card) -> bool:
        game, is_moving = board(ctx), card.zone == "play"

        def suits(host: Card) -> bool:
            if not is_moving:
                return not host.gone
            is_strict = game.edition.moves_by_whole_description
            return attachments.can_host(host, card) and (not is_strict or attachments.fits_description(ctx, host, card))

        host = next(filter(suits, self.to.select(ctx, suits)), None)
        if host:
            card.attached_to, card.timestamp = host, game.next_timestamp()
            game.note(f"{card} is attached to {host}.", "moving-attachments" if is_moving else "attach", "attach")
        elif is_moving:
            game.note(f"{card} has nowhere else to go, and stays where it is.", "moving-attachments")
        return host is not None
