"""Verbs that move, destroy, exhaust and make cards, as the WoW TCG has them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self, cast

from pydantic import Field, InstanceOf

from engine.errors import NotModelled
from engine.games.wow import attachments, playing
from engine.games.wow.board import ROW, board
from engine.games.wow.characters import goes_face_up
from engine.games.wow.entering import Arrival, enter_play
from engine.games.wow.terms import terms
from engine.kernel.abilities import Context, Outcome
from engine.kernel.events import Event
from engine.kernel.objects import Card, Definition
from engine.script.loader import build_card
from engine.script.nodes import Scope, Verb, as_list
from engine.script.selectors import Each
from engine.script.syntax import ONE, YOU, Cards, Number
from engine.script.verbs import cards as shared
from engine.script.vocabulary import Vocabulary


def _is_forbidden(ctx: Context, kind: str, card: Card, *tags: str) -> bool:
    """What cannot happen cannot be chosen (709.2b), or paid as a cost (103.2)."""
    return ctx.game.forbidder(Event(kind, card, player=ctx.you, tags=frozenset(tags))) is not None


@terms.word("verb", "destroy")
class Destroy(shared.Destroy):
    """Destroys cards in play. A player whose hero is destroyed loses."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        return super().eligible(ctx, card) and not _is_forbidden(ctx, "destroy", card)

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        game = board(ctx)

        def fall(hero: Card) -> None:
            game.fallen.append(hero.owner)
            game.note(f"{hero} is destroyed.", "defeat", "destroy")

        with game.simultaneously:
            return game.destroy(cards) + game.happen_to((card for card in cards if card.is_hero), "destroy", fall)


@terms.word("verb", "exhaust")
class Exhaust(shared.Exhaust):
    """Exhausts ready cards in play."""

    def eligible(self, ctx: Context, card: Card) -> bool:
        is_in_play = card.zone in ctx.game.play_zones
        return is_in_play and super().eligible(ctx, card) and not _is_forbidden(ctx, "exhaust", card)


@terms.word("verb", "discard")
class Discard(shared.Discard):
    """Discards cards from a hand. A whole hand can be discarded even if it is empty (415.9e)."""

    def possible(self, ctx: Context) -> bool:
        if isinstance(self.cards, Each) and not self.cards.select(ctx):
            return ctx.game.forbidder(Event("discard", player=ctx.you)) is None
        return super().possible(ctx)


@terms.word("verb", "put")
class Put(shared.Put, Arrival):
    """Moves cards `to` a zone of their owner's, or into play or a resource row `under` you or their owner.

    They may enter play `exhausted`, with `damage` or `counters`, and a resource row with `face: down`. An attachment
    needs a host, and an ability that is not ongoing stays where it is. The outcome is the cards in their new zone.
    """

    says_also = {
        "exhausted": ", exhausted",
        "damage": ", with {damage:damage}",
        "counters": ", with {counters:counter}",
        "choosing": ", with a choice of {choosing}",
    }

    def eligible(self, ctx: Context, card: Card) -> bool:
        if card.is_hero and any(event.kind == "destroy" and event.subject is card for event in ctx.game.replacing):
            raise NotModelled("a hero that leaves play instead of being destroyed")
        if not super().eligible(ctx, card):
            return False
        if card.zone in ctx.game.play_zones:
            return self.to != "play" and not _is_forbidden(ctx, "leave", card, self.to)
        if self.to != "play":
            return True
        return playing.stays_in_play(card) and (not attachments.is_attachment(card) or bool(_hosts(ctx, card)))

    def act(self, ctx: Context, cards: list[Card]) -> list[Card]:
        if self.to not in ctx.game.play_zones:
            return super().act(ctx, cards)
        with ctx.game.simultaneously:
            return [self._enter(ctx, card) for card in cards]

    def _enter(self, ctx: Context, card: Card) -> Card:
        game, player = board(ctx), ctx.you if self.under == "you" else card.owner
        zone = ROW if goes_face_up(card) else self.to
        needs_host = zone == "play" and attachments.is_attachment(card)
        host = game.ask.one(player, _hosts(ctx, card), f"a host for {card}") if needs_host else None
        face_down = zone == ROW and (self.face == "down" or not goes_face_up(card))
        where = f"into {game.vocabulary.zone_word(zone)}{', face down' if face_down else ''}"
        moved = enter_play(game, card, zone, player, f"{card} is put {where}.", None, face_down)
        if host:
            moved.attached_to = host
            game.note(f"{card} is attached to {host}.", "moving-attachments", "attach")
        self.apply(ctx, moved)
        return moved


def _hosts(ctx: Context, attachment: Card) -> list[Card]:
    hosts = (card for card in ctx.game.in_play() if attachments.can_host(card, attachment))
    return [host for host in hosts if attachments.fits_description(ctx, host, attachment)]


@terms.word("verb", "token")
class Token(Verb):
    """Gives each player in `for` so many of a token, whose `card` is a card script of its own."""

    says = "{players} <get> {amount:token} named {card}"
    card: InstanceOf[Definition]
    amount: Number = ONE
    players: Cards = Field(YOU, alias="for")

    @classmethod
    def read(cls, raw: Any, scope: Scope) -> Self:
        if isinstance(raw, dict) and "card" in raw:
            script = raw["card"]
            if not isinstance(script, dict):
                raise ValueError("A token's `card` is a script: `{name: Treant, types: [ally, treant], health: 1}`.")
            script = {**script, "types": [*as_list(script.get("types", [])), "token"]}
            raw = {**raw, "card": build_card(script, cast(Vocabulary, scope.vocabulary)).default}
        return super().read(raw, scope)

    def tokens(self) -> Sequence[Definition]:
        return [self.card]

    def run(self, ctx: Context) -> Outcome:
        game, amount = ctx.game, self.amount.number(ctx)
        made = (game.create(self.card, player, amount) for player in self.players.players(ctx))
        return Outcome(tuple(token for tokens in made for token in tokens))
