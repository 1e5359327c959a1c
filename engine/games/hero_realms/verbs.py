"""The game's own verbs, and the shared ones that it does differently."""

from __future__ import annotations

from collections.abc import Sequence

from engine.games.hero_realms import areas, combat, defeat, health, piles, playing
from engine.games.hero_realms.board import realm
from engine.games.hero_realms.selectors import LateTarget
from engine.games.hero_realms.vocabulary import TERMS
from engine.kernel.abilities import Context, Outcome
from engine.kernel.objects import Card, Player
from engine.script.nodes import Verb
from engine.script.syntax import ONE, YOU, Cards, Matching, Number, Step, first_impossible, run_steps
from engine.script.verbs.cards import CardVerb, Destroy, Exhaust, Ready
from engine.script.verbs.flow import Either, May


@TERMS.word("verb", "stun")
class Stun(Destroy):
    """Puts champions or minions from play into their owner's discard pile."""


@TERMS.word("verb", "expend")
class ExpendCards(Exhaust):
    """Only turns cards sideways: their expend abilities are not used."""


@TERMS.word("verb", "prepare")
class Prepare(Ready):
    """Turns expended cards upright."""


@TERMS.word("verb", "sacrifice")
class SacrificeCards(CardVerb):
    """Puts cards into the Sacrifice Pile, without using their sacrifice abilities. The Market is refilled."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not card.is_hero and card.zone != "sacrifice"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return piles.sacrifice(realm(ctx), ctx.you, cards)


@TERMS.word("verb", "acquire")
class Acquire(CardVerb):
    """You take cards from the Market into your discard pile, without paying."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.zone == "market"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return [piles.acquire(realm(ctx), ctx.you, card) for card in cards]


@TERMS.word("verb", "move")
class Move(CardVerb):
    """Moves minions or hazards `to` a player's area."""

    to: Cards = YOU

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.at is not None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        for player in self.to.players(ctx)[:1]:
            areas.send(realm(ctx), cards, player, "areas")
        return cards


@TERMS.word("verb", "discards")
class Discards(Verb):
    """Each player in `who` discards so many cards of their choice, `only` from those that fit.

    The Master has no hand: for each card, you look at the top of its deck and may put that into its discard pile.
    """

    shorthand = "amount"
    amount: Number = ONE
    who: Cards = YOU
    only: Matching | None = None

    def run(self, ctx: Context) -> Outcome:
        game, amount, discarded = realm(ctx), self.amount.number(ctx), list[Card]()
        for player in self.who.players(ctx):
            if player.defeated:
                defeat.note_unaffected(game, player)
            elif player is game.master:
                discarded += [card for _ in range(amount) for card in _master_discards(ctx, player)]
            else:
                hand = [card for card in game.cards("hand", player) if not self.only or self.only.matches(ctx, card)]
                if not hand:
                    game.note(f"{player} has nothing to discard.", "discard")
                discarded += game.discard(game.ask.some(player, hand, amount, amount, "what to discard"))
        return Outcome(tuple(discarded))


def _master_discards(ctx: Context, master: Player) -> list[Card]:
    game = realm(ctx)
    player = playing.decider(game, ctx.you)
    game.count_event()
    for card in game.top(master):
        game.note(f"{player} looks at the top card of the Master's deck: {card}.", "master-discards", "reveal")
        if game.ask.may(player, ctx.printed_on):
            return game.discard([card])
    return []


@TERMS.word("verb", "villainous_attack")
class VillainousAttack(Verb):
    """The Master makes a villainous attack `against` each of these players, with so much `combat` and not its pool."""

    against: Cards
    combat: Number

    def run(self, ctx: Context) -> None:
        game = realm(ctx)
        master = game.require_master(f"{ctx.printed_on} makes a villainous attack")
        for player in self.against.players(ctx):
            if player.defeated:
                defeat.note_unaffected(game, player)
            elif player is not master:
                pool, master.amounts["combat"] = master.amounts["combat"], max(0, self.combat.number(ctx))
                combat.villainous_attack(game, master, player)
                game.set_amount(master, "combat", pool)


def _is_called_for(steps: Sequence[Step], ctx: Context) -> bool:
    """Whether the example has named a target or a recipient that only these steps can use."""
    return any(
        (health.RECIPIENT in ctx.bound and health.is_gift(step))
        or any(isinstance(part, LateTarget) and part.is_named(ctx) for part in step.parts())
        for step in steps
    )


@TERMS.word("verb", "may")
class Offer(May):
    """Offers each of `who` in turn to pay a `cost`, if any, and `do` something; `else` runs if nobody does.

    Naming its target takes the offer. The steps know the player as `taker`; the outcome's amount is 1 if there is one.
    """

    def run(self, ctx: Context) -> Outcome:
        players = [] if first_impossible(self.cost, ctx) else self.who.players(ctx)
        taker = next((player for player in players if self._takes(ctx, player)), None)
        ctx.bound["taker"] = Outcome((taker.hero,) if taker else ())
        run_steps([*self.cost, *self.do] if taker else self.otherwise, ctx)
        return Outcome(amount=int(taker is not None))

    def _takes(self, ctx: Context, player: Player) -> bool:
        ask, card, player = ctx.game.ask, ctx.printed_on, playing.decider(realm(ctx), player)
        answered = ask.peek(("uses", "declines"), player, lambda answer: answer.names[0].among([card]))
        return (not answered and _is_called_for(self.do, ctx)) or ask.may(player, card)


@TERMS.word("verb", "either")
class OneMode(Either):
    """You choose one of several named modes: `either: {gold: [...], health: [...]}`. Naming a target picks its mode."""

    def run(self, ctx: Context) -> None:
        modes = [mode for mode, steps in self.modes.items() if _is_called_for(steps, ctx)] or list(self.modes)
        mode = ctx.game.ask.one(playing.decider(realm(ctx), ctx.you), modes, f"for {ctx.printed_on}")
        run_steps(self.modes[mode], ctx)
