"""Verbs that put something on the chain, or change how it leaves."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import Literal

from pydantic import Field

from engine import limits
from engine.games.riftbound.abilities import When, terms
from engine.games.riftbound.board import Board, board, location_of
from engine.games.riftbound.items import HIDDEN_AT, ChainItem, Terms
from engine.games.riftbound.resources import RESOURCES
from engine.kernel.abilities import Context, Outcome
from engine.kernel.chain import Item
from engine.kernel.events import Event
from engine.kernel.objects import PLAYED_FROM, Card, Definition, Player
from engine.names import counted
from engine.script.abilities import Reacting, play_ability
from engine.script.bills import amounts
from engine.script.filters import InZone, Is, OwnedBy
from engine.script.nodes import Amount, Integer, Keywords, Types, Verb
from engine.script.selectors import Choose, acting_as
from engine.script.syntax import ONE, YOU, Cards, Number
from engine.script.verbs.cards import CardVerb
from engine.script.verbs.replacing import EventVerb, caught


class Playing(Verb):
    says_also = {"at": " at {at:any}", "ready": ", ready", "exhausted": ", exhausted"}
    at: Cards | None = None
    ready: bool = False
    exhausted: bool = False

    def terms_for(self, ctx: Context, is_unit: bool) -> Terms:
        places = self.at.select(ctx) if self.at and is_unit else None
        if places is None and is_unit and HIDDEN_AT in ctx.bound:
            places = list(ctx.bound[HIDDEN_AT].cards)
        return Terms(places=places, ready=self.ready, exhausted=self.exhausted)


@terms.word("verb", "play")
class PlayCard(Playing, CardVerb):
    """Plays cards from wherever they are, whatever their timing. They wait until this effect has resolved.

    You play them, unless `by` says who does (`it.owner`). `ignoring` is the base `cost`, only its `energy` or
    `power`, or `all` costs; `for` replaces the base cost, and `less` is a discount. A unit goes `at` one of some
    places, or may go `also_at` some. With `then_recycle`, a spell is recycled as it leaves the chain. A
    spell can play itself again as it resolves. Told to play some kind of card from a hand or a deck, a player
    may still choose nothing.
    """

    says = "{by} <play> {cards}"
    says_also = {
        "ignoring": ", ignoring {ignoring:cost=its base cost;energy=its Energy;power=its Power;all=all its costs}",
        "price": " for {price}",
        "less": " for {less} less",
        "also_at": ", which may go to {also_at}",
        "then_recycle": ", recycling it afterwards",
    }
    ignoring: Literal["cost", "energy", "power", "all"] | None = None
    price: dict[Amount, Number] | None = Field(None, alias="for")
    less: dict[Amount, Number] = {}
    by: Cards = YOU
    also_at: Cards | None = None
    then_recycle: bool = False

    def eligible(self, ctx: Context, card: Card) -> bool:
        is_playable = not card.look.types.isdisjoint({"unit", "gear", "spell"})
        is_elsewhere = card.zone not in ("play", "chain") or (card is ctx.this and card.is_a("spell"))
        return is_playable and not card.gone and is_elsewhere

    def run(self, ctx: Context) -> Outcome:
        if isinstance(self.cards, Choose) and _may_be_ignored(self.cards, ctx):
            optional = self.cards.model_copy(update={"up_to": self.cards.up_to or self.cards.count, "at_least": None})
            return CardVerb.run(self.model_copy(update={"cards": optional}), ctx)
        return super().run(ctx)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        played = []
        for card in cards:
            for player in self.by.players(ctx.about(card))[:1]:
                allowed = replace(
                    self.terms_for(acting_as(ctx, player), card.is_a("unit")),
                    further_places=self.also_at.select(ctx) if self.also_at else (),
                    ignored=frozenset(name for name in RESOURCES if self.ignoring in (name, "cost", "all")),
                    is_free=self.ignoring == "all",
                    price=None if self.price is None else amounts(self.price, ctx),
                    less=amounts(self.less, ctx),
                    recycled=self.then_recycle,
                )
                if allowed.places != [] and not ctx.game.forbidder(Event("play", card, player=player)):
                    played.append(begin_to_play(board(ctx), player, card, allowed, "play-by-effect").card)
        return played


def _may_be_ignored(choice: Choose, ctx: Context) -> bool:
    """Nobody can check for a kind of card in a private zone. An example plays one unless it `chooses nothing`."""
    game = ctx.game
    if not (game.decider.tries_optional or game.ask.peek(("chooses",), ctx.you, lambda answer: not answer.names)):
        return False
    names_a_kind = any(not isinstance(each, (InZone, Is, OwnedBy)) for each in choice.choose.filters)
    return names_a_kind and all(card.zone in ("hand", "deck") for card in choice.choose.find(ctx))


def begin_to_play(game: Board, player: Player, card: Card, allowed: Terms, rule: str) -> ChainItem:
    """The first step of playing a card: it goes on the chain, pending."""
    origin = card.zone
    if origin == "chain" and not card.is_a("token"):  # A spell that plays itself again becomes a new object.
        card = game.relocate(card, "banishment")
    card = game.move(card, "chain", controller=player)
    card.notes[PLAYED_FROM] = origin
    item = ChainItem("card", Context(game, card, player), play_ability(card), terms=allowed, origin=origin)
    game.chain.append(item)
    whence = {"hand": "", "chain": "", "facedown": " from hiding"}.get(
        origin, f" from {game.vocabulary.zone_word(origin)}"
    )
    game.note(f"{player} plays {f'a {card} token' if card.is_a('token') else card}{whence}.", rule, "play")
    return item


@terms.word("verb", "play_token")
class PlayToken(Playing):
    """You play `amount` of a `token`, which is a card of that name, `at` a place or wherever you may.

    It can enter `ready` or `exhausted`. Its `might` is the usual one unless given, and it has any further
    `keywords` and `tags`.
    """

    says = "play {amount:token} named {token}[ with {might} Might][ with {keywords}][ tagged {tags}]"
    shorthand = "token"
    token: str
    amount: Number = ONE
    might: Integer | None = None
    keywords: Keywords = {}
    tags: Types = []

    def definition(self, ctx: Context) -> Definition:
        usual = ctx.game.definition(self.token)
        further = {keyword: value for keyword, value in self.keywords.items() if keyword not in usual.keywords}
        stats = {**usual.stats, **({} if self.might is None else {"might": self.might})}
        types = usual.types.union(self.tags)
        if not further and stats == usual.stats and types == usual.types:
            return usual
        meanings = (ctx.game.vocabulary.keyword_abilities(*each) for each in further.items())
        abilities = (*usual.abilities, *(ability for meaning in meanings for ability in meaning))
        return replace(usual, types=types, stats=stats, keywords={**usual.keywords, **further}, abilities=abilities)

    def run(self, ctx: Context) -> Outcome:
        game, amount, definition = board(ctx), self.amount.number(ctx), self.definition(ctx)
        allowed = replace(self.terms_for(ctx, "unit" in definition.types), ignored=frozenset(RESOURCES))
        limits.COPIES.check(amount)
        tokens: list[Card] = []
        for _ in range(0 if allowed.places == [] else amount):
            supposed = Card(game, definition, ctx.you, "chain", 0)
            for event in game.happen(Event("play token", supposed, player=ctx.you, amount=1)):
                limits.COPIES.check(event.amount or 0)
                tokens += [game.add(definition, ctx.you, "chain") for _ in range(event.amount or 0)]
        return Outcome(tuple(begin_to_play(game, ctx.you, token, allowed, "create").card for token in tokens))


@terms.word("verb", "do_this")
class DoThis(Reacting, Verb):
    """A reflexive trigger: puts its steps on the chain so many `times`, each with targets of its own."""

    says = "put this on the chain[ {times:times}]: “{do:sentences}”"
    says_also = {"optional": " (this is optional)", "cost": " (its cost is to {cost:and})"}
    shorthand = "do"
    times: Number = ONE

    def run(self, ctx: Context) -> None:
        game, times = board(ctx), self.times.number(ctx) if self.applies(ctx) else 0
        limits.COPIES.check(times)
        for _ in range(times):
            own = ctx.copy()
            own.targets, own.modes = {}, None
            item = ChainItem("trigger", own, self, f"{ctx.printed_on}'s reflexive trigger")
            game.chain.append(game.count_trigger(item))
        if times > 0:
            game.note(f"{ctx.printed_on} adds {counted(times, 'reflexive trigger')}.", "reflexive", "trigger")


@terms.word("verb", "enter_ready")
class EnterReady(EventVerb):
    """In a replacement of `arrive`: the unit enters ready. That is not readying it."""

    says = "it <enter> ready"

    def run(self, ctx: Context) -> None:
        event = caught(ctx)
        event.data["ready"] = True
        ctx.game.note(f"{ctx.printed_on} has {event.subject} enter ready.", "replace", "replace")


@terms.word("verb", "enter_exhausted")
class EnterExhausted(EventVerb):
    """In a replacement of `arrive`: the permanent enters exhausted."""

    says = "it <enter> exhausted"

    def run(self, ctx: Context) -> None:
        caught(ctx).data["ready"] = False


@terms.word("verb", "enter_at")
class EnterAt(EventVerb):
    """In a replacement of `arrive`: the unit enters at this place instead."""

    says = "it <enter> at {place}"
    shorthand = "place"
    place: Cards

    def run(self, ctx: Context) -> None:
        event = caught(ctx)
        event.place = self.place.one(ctx) or event.place


@terms.word("verb", "trigger_effects")
class TriggerEffects(CardVerb):
    """Checks the `conquer`, `hold` or `play` effects `of` these cards, as if that part of the condition were met."""

    says = "set off the {of} effects of {cards}"
    uses = None
    of: Literal["conquer", "hold", "play"]

    def eligible(self, ctx: Context, card: Card) -> bool:
        return True

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = ctx.game
        instant = game.next_timestamp()
        for card in cards:
            player, place = card.controller, location_of(card)
            events = [Event(self.of, card, player=player if self.of == "play" else None, place=place, instant=instant)]
            if self.of != "play":
                events.append(Event(self.of, place, player=player, place=place, instant=instant))
            for (ability, granter), event in product(card.look.abilities, events):
                theirs = Context(game, card, player, granter, event)
                if isinstance(ability, When) and ability.watches(self.of) and ability.matches(theirs, event):
                    game.on_trigger(game.count_trigger(Item("trigger", theirs, ability)), game.world)
        return cards
