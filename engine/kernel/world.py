"""The table as it looks at one instant: continuous effects applied, working abilities found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.kernel.abilities import Ability, Source, Static
from engine.kernel.changes import Layer, Modifier
from engine.kernel.objects import Card, Look

if TYPE_CHECKING:
    from engine.kernel.game import Game


class World:
    """Derived on first read and thrown away on any change, so no stat is ever stored.

    While it is being derived, selectors see the layers applied so far.
    """

    __slots__ = ("_game", "_looks", "_sources")

    def __init__(self, game: Game) -> None:
        self._game = game
        self._looks: dict[Card, Look] = {}
        self._sources: list[Source] | None = None

    def look(self, card: Card) -> Look:
        return self._looks.get(card) or card.definition.look

    def sources(self, kind: type[Ability]) -> list[Source]:
        """Every working ability of one kind, on cards or left behind by effects."""
        if self._sources is None:
            self._sources = self._find_sources()
        return [source for source in self._sources if isinstance(source.ability, kind)]

    def _find_sources(self) -> list[Source]:
        game = self._game
        cards = game.scripted + [card for card in self._looks if not card.definition.abilities]
        found = [
            Source(ability, card, granted_by)
            for card in cards
            for ability, granted_by in self.look(card).abilities
            if game.works(ability, card)
        ]
        for lasting in game.lasting:
            ctx = lasting.ctx
            found.extend(Source(ability, ctx.this, ctx.granted_by, lasting) for ability in lasting.abilities)
        return found

    def derive(self) -> None:
        game = self._game
        fixed = [modifier for modifier in (*game.modifiers, *game.rule_modifiers()) if not modifier.card.gone]
        if not fixed and not self.sources(Static):
            return
        layered = [(modifier, modifier.change.layers()) for modifier in fixed]
        for layer in Layer:
            due: list[Modifier | Source] = [modifier for modifier, layers in layered if layer in layers]
            done: set[tuple[object, ...]] = set()
            # An effect can grant a static ability that applies in this same layer.
            while effects := [*due, *self._statics(layer, done)]:
                due = []
                effects.sort(key=_timestamp)
                if layer is Layer.DECREASE:
                    # A static reduction with a minimum depends on what the fixed ones leave.
                    effects.sort(key=lambda effect: isinstance(effect, Source))
                for effect in effects:
                    self._apply(effect, layer)
                if layer > Layer.TRAITS:
                    break
                self._sources = None

    def _statics(self, layer: Layer, done: set[tuple[object, ...]]) -> list[Source]:
        found = [
            source
            for source in self.sources(Static)
            if isinstance(source.ability, Static) and layer in source.ability.layers() and source.key not in done
        ]
        done.update(source.key for source in found)
        return found

    def _apply(self, effect: Modifier | Source, layer: Layer) -> None:
        if isinstance(effect, Modifier):
            look = self._writable(effect.card)
            effect.change.apply(layer, effect.card, look, effect.source, effect.timestamp)
        elif isinstance(effect.ability, Static):
            ctx = effect.context(self._game)
            for card in effect.ability.affected(ctx):
                change = effect.ability.change(ctx, card)
                change.apply(layer, card, self._writable(card), ctx.printed_on, _timestamp(effect))

    def _writable(self, card: Card) -> Look:
        if card not in self._looks:
            self._looks[card] = card.definition.look.copy()
        return self._looks[card]


def _timestamp(effect: Modifier | Source) -> int:
    if isinstance(effect, Modifier):
        return effect.timestamp
    return effect.lasting.timestamp if effect.lasting else effect.card.timestamp
