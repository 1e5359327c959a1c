"""Where a permanent can be played to."""

from __future__ import annotations

from engine.games.riftbound import movement
from engine.games.riftbound.board import Board, battlefield_or_base
from engine.games.riftbound.items import Terms
from engine.kernel.actions import Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player


def can_ambush(game: Board, player: Player, card: Card, place: Card) -> bool:
    return game.permit(Event("ambush", card, player=player, place=place)) is not None


def refusal(game: Board, player: Player, card: Card, place: Card, terms: Terms) -> Refusal | None:
    event = Event("play to", card, player=player, place=place)
    if terms.places is not None:
        if place not in terms.places:
            return Refusal(f"{card} is not being played to {place}", "unit-location")
    elif place is not player.hero:
        if not card.is_a("unit"):
            return Refusal(f"{card} is not a unit, so {player} does not choose where it goes", "unit-location")
        is_allowed = place.holder is player or place in terms.further_places or game.permit(event)
        if not place.is_a("battlefield") or not (is_allowed or can_ambush(game, player, card, place)):
            return Refusal(f"{place} is not a battlefield that {player} controls", "unit-location")
    if card.is_a("unit") and not movement.has_room(game, card, battlefield_or_base(place)):
        return Refusal(f"two other players have units at {place}", "two-players-only")
    return next(game.restrictions(event, f"{card} from being played to {battlefield_or_base(place) or 'base'}"), None)


def candidates(game: Board, player: Player, terms: Terms) -> list[Card]:
    if terms.place:
        return [terms.place]
    return [player.hero, *game.battlefields] if terms.places is None else list(terms.places)
