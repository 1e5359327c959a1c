"""Words for moving cards between zones, where the shared ones do not suffice."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from engine.games.fab import defending
from engine.games.fab.board import Defender, game_of
from engine.games.fab.terms import COMBAT_CHAIN, terms
from engine.kernel.abilities import Context
from engine.kernel.choices import distinct
from engine.kernel.events import Event
from engine.kernel.game import Game
from engine.kernel.objects import BLANK, FACE_DOWN, Card
from engine.script import filters, sharing
from engine.script.nodes import Eligible, Selector, Stat, Tags, Zone
from engine.script.selectors import Choose
from engine.script.syntax import Matching, Number
from engine.script.verbs import cards
from engine.script.verbs.replacing import EventVerb, caught


@terms.word("verb", "put")
class Put(cards.Put):
    """Moves cards `to` a zone of their owner's, or into the arena under your control.

    An arsenal takes a card only while it is empty. On the `combat chain`, cards defend the active chain link, if they
    can. You may order several that go on top of a deck, and `depth` puts one so many from the top. The outcome is the
    cards in their new zone.
    """

    says_also = {"depth": ", at place {depth} from the top"}
    depth: Number | None = None

    def eligible(self, ctx: Context, card: Card) -> bool:
        game = game_of(ctx)
        if self.to == COMBAT_CHAIN:
            is_free = game.combat.active_link is not None and "defending" not in card.states
            return super().eligible(ctx, card) and is_free and not any(defending.restrictions(game, [_defender(card)]))
        if self.to == "arsenal":
            takers = sharing.whose_zone(ctx, self.cards) if card.zone in game.shared_zones else []
            return super().eligible(ctx, card) and any(map(game.has_room_in_arsenal, takers or [card.owner]))
        return super().eligible(ctx, card)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = game_of(ctx)
        if self.to == COMBAT_CHAIN and (link := game.combat.active_link):
            targets = link.targets_left or list(link.targets)
            target = game.ask.one_if_several(ctx.you, targets, "which target is defended")
            defending.add(game, cards[0].controller, [_defender(card) for card in cards], "add-defender", target)
            return cards
        if self.to == "deck":
            return self._into_deck(ctx, cards)
        return super().act(
            ctx, list({card.owner: card for card in reversed(cards)}.values()) if self.to == "arsenal" else cards
        )

    def _into_deck(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = ctx.game
        moved = super().act(ctx, cards)
        there = [card for card in moved if card.zone == "deck" and not card.gone]
        if self.depth:
            for card in there:
                _place(game, card, self.depth.number(ctx) - 1)
        elif self.position == "top":
            arrange(ctx, there)
        return moved


def _defender(card: Card) -> Defender:
    return card, card.zone == "hand"


def _place(game: Game, card: Card, depth: int) -> None:
    """With so many of its owner's cards above it."""
    pile = game.zones["deck"]
    pile.remove(card)
    below = game.cards("deck", card.owner)[depth:]
    pile.insert(pile.index(below[0]) if below else len(pile), card)
    card.shuffled = 0
    game.touch()


def arrange(ctx: Context, cards: list[Card]) -> None:
    """Order the top cards of a deck as far as the player says, top first. The rest lie in any order."""
    game, left = ctx.game, list(cards)
    game.leave_order_open(left)
    is_asked = game.decider.tries_optional
    while len(left) > 1 and (game.ask.names_any(ctx.you, left) or (is_asked and len(distinct(left)) > 1)):
        card = game.ask.one(ctx.you, left, "the next card from the top")
        _place(game, card, len(cards) - len(left))
        left.remove(card)


@terms.word("verb", "banish")
class Banish(cards.CardVerb):
    """Moves cards to the banished zone, with this `face` showing. The event gets each `tag`."""

    says = "banish {cards}[ face {face}][ ({tag})]"
    face: Literal["up", "down"] = "up"
    tag: Tags = []

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not card.is_hero and card.zone != "banished"

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        return banish(ctx, cards, self.face == "down", self.tag)


def banish(ctx: Context, cards: list[Card], face_down: bool = False, tags: Sequence[str] = ()) -> list[Card]:
    game, banished = ctx.game, []
    with game.simultaneously:
        for card in cards:
            event = Event("banish", source=ctx.this, player=ctx.you, tags=frozenset({f"from {card.zone}", *tags}))
            banished.append(moved := game.move(card, "banished"))
            event.subject = hide(game, moved) if face_down else moved
            game.announce(event, f"{ctx.you} banishes {card}{' face down' * face_down}.", "banish")
    return banished


def hide(game: Game, card: Card) -> Card:
    """Turn face down a card that has just moved. Gives what its events show: a card with no properties (3.0.7a)."""
    card.states.add(FACE_DOWN)
    unseen = Card(game, BLANK, card.owner, card.zone, 0)
    unseen.gone = True
    for event in game.simultaneously.events:
        if event.subject is card:
            event.subject = unseen
    game.touch()
    return unseen


@terms.word("verb", "discard")
class Discard(cards.Discard):
    """Discards cards from a hand. Where chance picks them, the event is tagged `at random`."""

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = ctx.game
        with game.simultaneously:
            discarded = game.discard(cards)
            for event in game.simultaneously.events if isinstance(self.cards, Choose) and self.cards.at_random else ():
                if event.kind == "discard":
                    event.tags |= {"at random"}
        return discarded


@terms.word("verb", "destroy")
class Destroy(cards.Destroy):
    """Destroys cards in the arena, or in an arsenal, on a deck or under another card. The event gets each `tag`."""

    says_also = {"tag": " ({tag})"}
    tag: Tags = []

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not card.is_hero and card.zone not in ("graveyard", "banished", "hand")

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = ctx.game
        with game.simultaneously:
            destroyed = game.destroy(cards)
            for event in game.simultaneously.events:
                if event.kind == "destroy" and event.subject in destroyed:
                    event.player, event.tags = ctx.you, frozenset(self.tag)
        return destroyed


@terms.word("verb", "reveal")
class Reveal(cards.Reveal):
    """Shows cards, which stay where they are. A card that is pitched for one cost cannot be revealed for another."""

    uses = "revealed"

    def eligible(self, ctx: Context, card: Card) -> bool:
        return not card.gone and not ctx.game.forbidder(Event("reveal", card, player=ctx.you))


@terms.word("verb", "send")
class Send(EventVerb):
    """The card of a `put` event goes `to` this zone instead: in a deck, the bottom. With none, it ceases to exist."""

    says = "[put it into {to} instead|have it cease to exist instead]"
    shorthand = "to"
    to: Zone | None = None

    def run(self, ctx: Context) -> None:
        event = caught(ctx)
        event.data["to"] = (self.to or "nowhere", False)
        event.tags = frozenset({tag for tag in event.tags if tag.startswith("from ")} | {f"to {self.to}"})
        fate = f"goes to {ctx.game.vocabulary.zone_word(self.to)}" if self.to else "ceases to exist"
        ctx.game.note(f"{event.subject} {fate} instead.", "replace", "replace")


@terms.word("filter", "zone")
class InZone(filters.InZone):
    """Is in one of these zones. In a graveyard or a banished zone, only face-up cards are."""

    def test(self, ctx: Context, card: Card) -> bool:
        return card.zone in self.zones and not (FACE_DOWN in card.states and card.zone in ("graveyard", "banished"))


@terms.word("filter", "face_down_in")
class FaceDownIn(filters.InZone):
    """Is face down in one of these zones."""

    says = "face down in {zones:or}"

    def test(self, ctx: Context, card: Card) -> bool:
        return card.zone in self.zones and FACE_DOWN in card.states


@terms.word("selector", "choose_enough")
class ChooseEnough(Selector):
    """Any number of cards that fit, picked by you, whose `stat` adds up to `total` or more."""

    says = "any number of {choose_enough:many} with a total {stat} of at least {total}"
    choose_enough: Matching
    stat: Stat
    total: Number

    def _options(self, ctx: Context, eligible: Eligible | None) -> list[Card]:
        return [card for card in self.choose_enough.find(ctx) if not eligible or eligible(card)]

    def _suffice(self, ctx: Context, cards: list[Card]) -> bool:
        return sum(ctx.game.stat(card, self.stat) or 0 for card in cards) >= self.total.number(ctx)

    def available(self, ctx: Context, eligible: Eligible) -> bool:
        return self._suffice(ctx, self._options(ctx, eligible))

    def wanted(self, ctx: Context, eligible: Eligible) -> tuple[list[Card], int]:
        return self._options(ctx, eligible), 1

    def select(self, ctx: Context, eligible: Eligible | None = None) -> list[Card]:
        ask, left = ctx.game.ask, self._options(ctx, eligible)
        chosen: list[Card] = []
        if not self._suffice(ctx, left):
            return chosen
        while not self._suffice(ctx, chosen) or ask.peek(
            ("chooses",), ctx.you, lambda answer: answer.names and answer.names[0].among(left)
        ):
            chosen.append(ask.one(ctx.you, left, f"for {ctx.printed_on.definition.title}"))
            left.remove(chosen[-1])
        return chosen
