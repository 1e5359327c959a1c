"""Recycling, banishing and attaching, which both the rules and effects call for."""

from __future__ import annotations

from collections.abc import Sequence

from engine.games.riftbound.board import WHILE_ATTACHED, Board
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player, shown


def recycle(game: Board, cards: Sequence[Card], text: str = "", rule: str = "recycle") -> list[Card]:
    """A card is recycled by its owner, whoever was told to do it."""
    live = [card for card in cards if not card.gone]
    with game.simultaneously:
        moved = [game.move(card, "rune deck" if card.is_a("rune") else "deck") for card in live]
        for card in live:
            game.announce(Event("recycle", card, player=card.owner))
        if live:
            game.note(text or f"{shown(live)} {'is' if len(live) == 1 else 'are'} recycled.", rule, "recycle")
    for owner in game.players:
        game.leave_order_open([card for card in moved if card.owner is owner and card.zone == "deck"])
    return moved


def banish(game: Board, cards: Sequence[Card], player: Player) -> list[Card]:
    with game.simultaneously:
        banished = [game.move(card, "banishment", f"{card} is banished.", "banish") for card in cards]
        for card in cards:
            game.announce(Event("banish", card, player=player))
    return banished


def attach(game: Board, card: Card, host: Card, player: Player) -> bool:
    def commit(_: Event) -> None:
        card.attached_to, card.at = host, host.at
        game.note(f"{card} is attached to {host}.", "attach", "attach")

    stays_put = card.attached_to is host and not game.edition.reattaches_in_place
    if stays_put or card is host or host.gone or {card.zone, host.zone} != {"play"}:
        return False
    detach(game, card)
    return bool(game.happen(Event("attach", card, player=player, place=host, commit=commit)))


def detach(game: Board, card: Card) -> None:
    if host := card.attached_to:
        card.attached_to = None
        end_effects_of(game, card)
        game.announce(Event("detach", card, place=host), f"{card} is detached.", "detach")


def end_effects_of(game: Board, gear: Card) -> None:
    game.modifiers = [each for each in game.modifiers if each.until != WHILE_ATTACHED or each.source is not gear]
    game.touch()
