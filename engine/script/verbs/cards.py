"""Verbs that act on cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from engine.kernel.abilities import Context, Outcome
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, Definition, shown
from engine.names import counted, listed
from engine.script import sharing
from engine.script.nodes import MOVED, Claim, Selector, Tags, Verb, Zone
from engine.script.syntax import ONE, THIS, YOU, Cards, Number
from engine.script.terms import shared


class CardVerb(Verb):
    """Acts on the selected cards that it can. Its outcome is the cards that it did act on."""

    shorthand = "cards"
    uses: ClassVar[str | None] = MOVED  # How it uses up a card that pays for it, if it does.
    cards: Cards

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        raise NotImplementedError

    def possible(self, ctx: Context) -> bool:
        return self.cards.available(ctx, lambda card: self.eligible(ctx, card))

    def claim(self, ctx: Context) -> Claim | None:
        return Claim(self.uses, *self.cards.claimed(ctx, lambda card: self.eligible(ctx, card))) if self.uses else None

    def run(self, ctx: Context) -> Outcome:
        selected = self.cards.select(ctx, lambda card: self.eligible(ctx, card))
        sharing.reach(ctx, self.cards, selected)
        cards = [card for card in dict.fromkeys(selected) if self.eligible(ctx, card)]
        return Outcome(tuple(self.act(ctx, cards) if cards else ()))


@shared.word("verb", "pick")
class Pick(CardVerb):
    """Only selects cards, so that `as` or `target` can name them for later steps."""

    says = "pick {cards}"
    uses = None

    def eligible(self, ctx: Context, card: Card) -> bool:
        return True

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return cards


@shared.word("verb", "remember")
class Remember(CardVerb):
    """Keeps cards under `name` for this copy's other abilities, until this card changes zones."""

    says = "keep {cards} in mind as “{name}”"
    uses = None
    name: str

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        ctx.this.memory.setdefault(self.name, []).extend(cards)
        return cards


@shared.word("verb", "destroy")
class Destroy(CardVerb):
    """Destroys (kills, stuns) cards in play."""

    says = "destroy {cards}"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.zone in ctx.game.play_zones

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return ctx.game.destroy(cards)


@shared.word("verb", "exhaust")
class Exhaust(CardVerb):
    """Exhausts (expends) ready cards."""

    says = "exhaust {cards}"
    uses = "exhausted"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not card.exhausted

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return ctx.game.exhaust(cards, ctx.you)


@shared.word("verb", "ready")
class Ready(CardVerb):
    """Readies (prepares) exhausted cards."""

    says = "ready {cards}"
    uses = "readied"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.exhausted

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return ctx.game.ready(cards, ctx.you)


@shared.word("verb", "discard")
class Discard(CardVerb):
    """Discards cards from a hand."""

    says = "discard {cards}"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.zone == "hand"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return ctx.game.discard(cards)


@shared.word("verb", "reveal")
class Reveal(CardVerb):
    """Shows cards, which stay where they are."""

    says = "reveal {cards}"
    uses: ClassVar[str | None] = None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return ctx.game.reveal(ctx.you, cards)


@shared.word("verb", "look")
class Look(CardVerb):
    """You look at cards, which stay where they are."""

    says = "look at {cards}"
    uses = None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        ctx.game.note(f"{ctx.you} looks at {shown(cards)}.", event="look")
        return cards


@shared.word("verb", "turn")
class Turn(CardVerb):
    """Turns cards so that this `face` shows: `up` or `down`. A face-down card's abilities do not work."""

    says = "turn {cards} face {face}"
    uses = "turned"
    cards: Cards = THIS
    face: Literal["up", "down"]

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and (FACE_DOWN in card.states) == (self.face == "up")

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return ctx.game.turn(cards, self.face == "down", ctx.you)


@shared.word("verb", "put")
class Put(CardVerb):
    """Moves cards `to` a zone of their owner's, or into play `under` the control of you or their owner.

    Several cards put into a deck lie in any order, or with `arranged` in the one that you choose, top first. With
    `face: down`, they arrive face down. The outcome is the cards in their new zone.
    """

    to: Zone
    position: Literal["top", "bottom"] = "bottom"
    under: Literal["you", "owner"] = "you"
    face: Literal["up", "down"] = "up"
    arranged: bool = False

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not card.is_hero

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = ctx.game
        controller = ctx.you if self.to in game.play_zones and self.under == "you" else None
        place = (
            f"on the {self.position} of the deck" if self.to == "deck" else f"into {game.vocabulary.zone_word(self.to)}"
        )
        with game.simultaneously:
            moved = [game.move(card, self.to, controller=controller, on_top=self.position == "top") for card in cards]
            if self.face == "down":
                place += ", face down"
                for card in moved:
                    card.states.add(FACE_DOWN)
            what = listed(cards) if len(cards) < 4 else counted(len(cards), "card")
            game.note(f"{what} {'is' if len(cards) == 1 else 'are'} put {place}.", event="move")
        if self.to == "deck":
            for player in game.players:
                own = [card for card in moved if card.owner is player]
                game.leave_order_open(_arrange(ctx, own) if self.arranged else own)
        return moved


def _arrange(ctx: Context, cards: list[Card]) -> list[Card]:
    """Sorts neighbours in a deck from the top, for as long as the player has a wish. Gives those that are left."""
    game, you, deck = ctx.game, ctx.game.decides_for(ctx.you), ctx.game.zones["deck"]
    left = sorted(cards, key=deck.index)
    while left and (game.ask.names_any(you, left) or game.decider.tries_optional):
        chosen, place = game.ask.one(you, left, "the next card from the top"), deck.index(left[0])
        deck.insert(place, deck.pop(deck.index(chosen)))
        left.remove(chosen)
    return left


@shared.word("verb", "attach")
class Attach(CardVerb):
    """Attaches cards `to` another."""

    says = "attach {cards} to {to}"
    uses = None
    cards: Cards = THIS
    to: Cards

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        hosts = self.to.live(ctx)[:1]
        for host in hosts:
            for card in cards:
                card.attached_to = host
                ctx.game.note(f"{card} is attached to {host}.", "attach", "attach")
        return cards if hosts else []


@shared.word("verb", "counters")
class AddCounters(CardVerb):
    """Puts `amount` counters called `name` on cards; a negative amount removes them."""

    uses = None
    cards: Cards = THIS
    name: str
    amount: Number = ONE

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and card.counters.get(self.name, 0) + self.amount.number(ctx) >= 0

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        amount = self.amount.number(ctx)
        for card in cards:
            card.counters[self.name] = card.counters.get(self.name, 0) + amount
            article = "an" if self.name.startswith(tuple("aeiou")) else "a"
            counters = f"{article} {self.name} counter" if abs(amount) == 1 else f"{abs(amount)} {self.name} counters"
            ctx.game.note(f"{card} {'gets' if amount >= 0 else 'loses'} {counters}.", "counters", "counters")
            if amount > 0:
                ctx.game.announce(Event("counters", card, player=ctx.you, amount=amount))
        return cards


@shared.word("verb", "heal")
class Heal(CardVerb):
    """Removes `amount` damage from cards, or all of it."""

    says = "heal [{amount:damage}|all damage] from {cards}"
    uses = None
    amount: Number | None = None

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        amount = self.amount.number(ctx) if self.amount else None
        return [card for card in cards if ctx.game.heal(card, amount)]


@shared.word("verb", "deal")
class Deal(Verb):
    """Deals damage to cards, all at once. `from` is the dealer and `kind` the type of damage.

    With `split`, you share it out among them, at least 1 each. The outcome is the cards that took damage, and how
    much in all.
    """

    amount: Number
    to: Cards
    kind: Tags = []
    dealer: Cards = Field(THIS, alias="from")
    split: bool = False

    def damage(self, ctx: Context) -> int:
        return self.amount.number(ctx)

    def tags(self, ctx: Context) -> Sequence[str]:
        return self.kind

    def shares(self, ctx: Context, cards: list[Card], amount: int) -> list[tuple[Card, int]]:
        if not self.split:
            return [(card, amount) for card in cards]
        shares = ctx.game.ask.split(ctx.you, amount, list(dict.fromkeys(cards)), "damage")
        spelled = listed(f"{share} to {card}" for card, share in shares.items())
        ctx.game.note(f"{ctx.you} splits {amount} damage: {spelled}.", "split", "choice")
        return list(shares.items())

    def run(self, ctx: Context) -> Outcome:
        game, cards, dealer = ctx.game, self.to.live(ctx), self.dealer.one(ctx)
        amount = self.damage(ctx) if cards and dealer else 0
        shares = self.shares(ctx, cards, amount) if amount > 0 else []
        dealt = game.happen(*(game.damage(card, share, dealer, self.tags(ctx)) for card, share in shares))
        hurt = dict.fromkeys(event.subject for event in dealt if event.subject)
        return Outcome(tuple(hurt), sum(event.amount or 0 for event in dealt))


@shared.word("verb", "create")
class Create(Verb):
    """Gives each player in `for` so many of a `token`, which is a card of that name, or a `copy` of a card."""

    says_also = {"at": " at {at}"}
    shorthand = "token"
    token: str = ""
    original: Cards | None = Field(None, alias="copy")
    amount: Number = ONE
    players: Cards = Field(YOU, alias="for")
    at: Cards | None = None

    def run(self, ctx: Context) -> Outcome:
        game, amount = ctx.game, self.amount.number(ctx)
        at, players = self.at.one(ctx) if self.at else None, self.players.players(ctx)
        kinds = token_definitions(ctx, self.token, self.original)
        made = (game.create(definition, player, amount, at) for definition in kinds for player in players)
        return Outcome(tuple(token for tokens in made for token in tokens))

    @model_validator(mode="after")
    def _names_one_token(self) -> Self:
        if bool(self.token) == bool(self.original):
            raise ValueError("This needs either a `token` or a `copy`.")
        return self


def token_definitions(ctx: Context, name: str, original: Selector | None) -> list[Definition]:
    if original is None:
        return [ctx.game.definition(name)]
    copied = map(ctx.game.copiable, original.select(ctx))
    return [replace(each, types=each.types | {"token"}) for each in copied]
