"""Whose a card becomes when an effect reaches it in a zone that all players share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.errors import NotModelled
from engine.kernel.abilities import Context
from engine.kernel.objects import Card, Player
from engine.script.filters import Either, OwnedBy
from engine.script.nodes import Selector
from engine.script.selectors import DownTo, EachPicks, Top
from engine.script.syntax import Query, Union


def whose_zone(ctx: Context, selector: Selector) -> list[Player]:
    """The players that it names, as in "the top card of their deck" or "a card from your graveyard"."""
    if isinstance(selector, Top | DownTo):
        return selector.of.players(ctx)
    if isinstance(selector, Union):
        named = (player for each in selector.selectors for player in whose_zone(ctx, each))
    else:
        named = (player for _, query in selector if isinstance(query, Query) for player in _owners(ctx, query))
    return list(dict.fromkeys(named))


def _owners(ctx: Context, query: Query) -> Iterator[Player]:
    for each in query.filters:
        if isinstance(each, OwnedBy):
            yield from each.cards.players(ctx)
        elif isinstance(each, Either):
            for inner in each.queries:
                yield from _owners(ctx, inner)


def reach(ctx: Context, selector: Selector, selected: Sequence[Card]) -> None:
    """Give the selected cards that lie in a shared zone to the player whose zone the effect calls it."""
    game = ctx.game
    cards = [card for card in selected if card.zone in game.shared_zones and not card.gone]
    if not cards:
        return
    players = whose_zone(ctx, selector)
    if isinstance(selector, EachPicks) or (isinstance(selector, Top) and len(players) > 1):
        raise NotModelled("an effect that reaches one shared zone for several players at once")
    if players:
        player = game.ask.one_if_several(ctx.you, players, "whose zone it is")
        for card in cards:
            game.hand_over(card, player)
