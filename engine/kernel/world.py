"""The table as it looks at one instant: continuous effects applied, working abilities found."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from engine.kernel.abilities import Ability, Source, Static
from engine.kernel.changes import Layer, Modifier
from engine.kernel.objects import Card, Look

if TYPE_CHECKING:
    from engine.kernel.game import Game

_LAYERS = tuple(Layer)


class World:
    """Derived on first read and thrown away on any change, so no stat is ever stored.

    While it is being derived, selectors see the layers applied so far.
    """

    __slots__ = ("_game", "_looks", "_sources")

    def __init__(self, game: Game) -> None:
        self._game = game
        self._looks: dict[Card, Look] = {}
        self._sources: dict[type[Ability], list[Source]] = {}

    def look(self, card: Card) -> Look:
        return self._looks.get(card) or card.definition.look

    def sources(self, kind: type[Ability]) -> list[Source]:
        """Every working ability of one kind, on cards or left behind by effects."""
        if kind not in self._sources:
            self._sources[kind] = self._find_sources(kind)
        return self._sources[kind]

    def _find_sources(self, kind: type[Ability]) -> list[Source]:
        game, looks = self._game, self._looks
        cards = game.scripted + [card for card in looks if not card.definition.abilities] if looks else game.scripted
        if not cards and not game.lasting:
            return []
        game.exert(len(cards) + len(game.lasting))
        found = [
            Source(ability, card, granted_by)
            for card in cards
            for ability, granted_by in (looks.get(card) or card.definition.look).abilities
            if isinstance(ability, kind) and game.works(ability, card)
        ]
        for lasting in game.lasting:
            ctx = lasting.ctx
            found += [
                Source(each, ctx.this, ctx.granted_by, lasting) for each in lasting.abilities if isinstance(each, kind)
            ]
        return found

    def derive(self) -> None:
        game = self._game
        fixed: list[tuple[Any, frozenset[Layer]]] = [
            (each, each.change.layers()) for each in (*game.modifiers, *game.rule_modifiers()) if not each.card.gone
        ]
        layered = fixed + self._statics()
        if not layered:
            return
        in_use = frozenset().union(*(layers for _, layers in layered))
        for layer in _LAYERS:
            done: set[object] = set()
            while layer in in_use and (
                effects := [e for e, layers in layered if layer in layers and _key(e) not in done]
            ):
                effects.sort(key=_timestamp)
                if layer is Layer.DECREASE:
                    # A static reduction with a minimum depends on what the fixed ones leave.
                    effects.sort(key=lambda effect: isinstance(effect, Source))
                for effect in effects:
                    self._apply(effect, layer)
                if layer > Layer.TRAITS:
                    break
                # These layers grant and remove static abilities, some of which apply in the same layer.
                done.update(map(_key, effects))
                self._sources.clear()
                layered = fixed + self._statics()
                in_use = in_use.union(*(layers for _, layers in layered))

    def _statics(self) -> list[tuple[Any, frozenset[Layer]]]:
        return [(source, cast(Static, source.ability).layers()) for source in self.sources(Static)]

    def _apply(self, effect: Modifier | Source, layer: Layer) -> None:
        if isinstance(effect, Modifier):
            look = self._writable(effect.card)
            effect.change.apply(layer, effect.card, look, effect.source, effect.timestamp)
        elif isinstance(effect.ability, Static):
            ctx = effect.context(self._game)
            for card in effect.ability.affected(ctx):
                self._game.exert(4)
                change = effect.ability.change(ctx, card)
                change.apply(layer, card, self._writable(card), ctx.printed_on, _timestamp(effect))

    def _writable(self, card: Card) -> Look:
        if card not in self._looks:
            self._looks[card] = card.definition.look.copy()
        return self._looks[card]


def _key(effect: Modifier | Source) -> object:
    return effect if isinstance(effect, Modifier) else effect.key


def _timestamp(effect: Modifier | Source) -> int:
    if isinstance(effect, Modifier):
        return effect.timestamp
    return effect.lasting.timestamp if effect.lasting else effect.card.timestamp
