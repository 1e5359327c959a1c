"""The order in which replacement effects meet deaths that happen together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.games.riftbound.board import Board
from engine.kernel.abilities import Replacement, Source
from engine.kernel.events import Candidate, Event
from engine.kernel.objects import Card


def in_order(game: Board, deaths: Sequence[Event]) -> Iterator[Event]:
    """Each effect has one run over the deaths. The caller replaces each death before it takes the next."""
    waiting = {death.subject: death for death in deaths if death.subject}
    while savers := [source for source in game.world.sources(Replacement) if _savable(game, source, waiting)]:
        source = _next_saver(game, savers, waiting)
        yield from _run(game, source, waiting)
        for death in waiting.values():
            death.replaced_by |= {source.key}
    yield from waiting.values()


def _next_saver(game: Board, savers: list[Source], waiting: dict[Card, Event]) -> Source:
    """The order matters here if a saver is itself to be saved, which moves it. Otherwise each death settles it."""
    for saver in savers:
        rescuers = [each for each in savers if each is not saver and saver.card in _savable(game, each, waiting)]
        if not rescuers or _savable(game, saver, waiting) == [saver.card]:
            continue
        if not game.edition.saves_before_being_saved:
            return rescuers[0]
        offers = {_as_candidate(game, source): source for source in (saver, *rescuers)}
        return offers[game.ask.first(saver.card.controller, list(offers), "applies")]
    return savers[0]


def _as_candidate(game: Board, source: Source) -> Candidate:
    assert isinstance(source.ability, Replacement)
    return Candidate(source.ability, source.context(game), source.key)


def _run(game: Board, source: Source, waiting: dict[Card, Event]) -> Iterator[Event]:
    """Its player says which death an effect meets first, since it may be used up by that one."""
    ctx, has_begun = source.context(game), False
    while _is_at_work(game, source) and (cards := _savable(game, source, waiting)):
        card = cards[0]
        if cards[1:] and not has_begun:
            player = card.controller if ctx.you is game.nobody else ctx.you
            card = game.ask.one(player, cards, f"which death {ctx.printed_on} replaces")
        death = waiting.pop(card)
        yield death
        has_begun = source.key in death.replaced_by


def _is_at_work(game: Board, source: Source) -> bool:
    return any(each.key == source.key for each in game.world.sources(Replacement))


def _savable(game: Board, source: Source, waiting: dict[Card, Event]) -> list[Card]:
    """Those whose deaths an effect could replace. None, if it is optional and will be declined."""
    ability, ctx = source.ability, source.context(game)
    assert isinstance(ability, Replacement)
    is_used = any(use.kind == "uses" and use.names[0].among([ctx.printed_on]) for use in game.decider.answers)
    if ability.optional and not (is_used or game.decider.tries_optional):
        return []
    deaths = {card: death for card, death in waiting.items() if source.key not in death.replaced_by}
    return [card for card, death in deaths.items() if ability.matches(source.context(game, death), death)]
