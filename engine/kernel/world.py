"""The table as it looks at one instant: continuous effects applied, working abilities found."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from engine.kernel.abilities import Ability, Source, Static
from engine.kernel.changes import WHILE_SOURCE_STAYS, Layer, Modifier
from engine.kernel.objects import Card, Look

if TYPE_CHECKING:
    from engine.kernel.game import Game

_Layered = tuple[Modifier | Source, frozenset[Layer]]


class KeptLooks(NamedTuple):
    inputs: list[object]
    looks: dict[Card, Look]
    regranted: bool


class World:
    """Derived on first read and thrown away on any change.

    While it is being derived, selectors see the layers applied so far.
    """

    __slots__ = ("_game", "_regranted", "_sources", "looks")

    def __init__(self, game: Game) -> None:
        self._game = game
        self.looks: dict[Card, Look] = {}  # Only of the cards that an effect touches.
        self._sources: dict[type[Ability], list[Source]] = {}
        self._regranted = False  # Whether any card's abilities differ from those printed on it.

    def look(self, card: Card) -> Look:
        return self.looks.get(card) or card.definition.look

    def sources(self, kind: type[Ability]) -> list[Source]:
        """Every working ability of one kind, on cards or left behind by effects."""
        found = self._sources.get(kind)
        if found is None:
            game = self._game
            held = self._held(kind) if self._regranted else game.printed_abilities(kind)
            found = self._sources[kind] = self._at_work(held, kind) if held or game.lasting else []
        return found

    def _at_work(self, held: list[Source], kind: type[Ability]) -> list[Source]:
        game = self._game
        game.exert(len(game.scripted) + len(game.lasting))
        found = [source for source in held if game.works(source.ability, source.card)]
        for lasting in game.lasting:
            ctx = lasting.ctx
            if lasting.until == WHILE_SOURCE_STAYS and ctx.printed_on.gone:
                continue
            found += [
                Source(each, ctx.this, ctx.granted_by, lasting) for each in lasting.abilities if isinstance(each, kind)
            ]
        return found

    def _held(self, kind: type[Ability]) -> list[Source]:
        unscripted = [card for card in self.looks if not card.definition.abilities]
        self._game.exert(len(unscripted))
        return [
            Source(ability, card, granted_by)
            for card in self._game.scripted + unscripted
            for ability, granted_by in self.look(card).abilities
            if isinstance(ability, kind)
        ]

    def derive(self) -> None:
        game = self._game
        modifiers = [*game.modifiers, *game.rule_modifiers()]
        statics = self.sources(Static) if game.lasting or game.printed_abilities(Static) else []
        if statics:
            self._apply_layers(modifiers, statics)
        elif modifiers:
            self._apply_modifiers(modifiers)

    def _apply_modifiers(self, modifiers: list[Modifier]) -> None:
        """Only a static ability reads the rest of the table. Without one, the same modifiers give the same looks."""
        game, inputs = self._game, [each.inputs() for each in modifiers]
        if game.kept_looks and game.kept_looks.inputs == inputs:
            _, self.looks, self._regranted = game.kept_looks
            return
        self._apply_layers(modifiers, [])
        if not (self._regranted and self._held(Static)):
            game.kept_looks = KeptLooks(inputs, self.looks, self._regranted)

    def _apply_layers(self, modifiers: list[Modifier], statics: list[Source]) -> None:
        fixed: list[_Layered] = [(each, each.layers) for each in modifiers if not each.has_lapsed]
        layered = fixed + _prompt(statics)
        layers_left = _layers_of(layered)
        while layers_left:
            layer = layers_left.pop()
            effects = [effect for effect, layers in layered if layer in layers]
            done: set[object] = set()
            while effects:
                self._apply_layer(layer, effects)
                if layer > Layer.TRAITS or not self._abilities_have_changed():
                    break
                # These layers grant and remove static abilities, some of which apply in the same layer.
                done.update(map(_key, effects))
                self._sources.clear()
                statics = self.sources(Static)
                layered = fixed + _prompt(statics)
                layers_left = [later for later in _layers_of(layered) if later > layer]
                effects = [effect for effect, layers in layered if layer in layers and _key(effect) not in done]
        if any(map(_lateness, statics)):
            self._apply_dependent()

    def _apply_layer(self, layer: Layer, effects: list[Modifier | Source]) -> None:
        if len(effects) == 1:
            self._apply(effects[0], layer)
            return
        effects.sort(key=_timestamp)
        if layer is Layer.DECREASE:
            # A static reduction with a minimum depends on what the fixed ones leave.
            effects.sort(key=lambda effect: isinstance(effect, Source))
        if layer is Layer.TRAITS:
            self._apply_with_dependents(effects)
        else:
            for effect in effects:
                self._apply(effect, layer)

    def _apply_dependent(self) -> None:
        """The static abilities that waited for the layers, and any that those grant."""
        done = {_key(source) for source, _ in _prompt(self.sources(Static))}
        while left := [source for source in self.sources(Static) if source.key not in done]:
            source = min(left, key=lambda each: (_lateness(each), _timestamp(each)))
            done.add(source.key)
            for layer in sorted(cast(Static, source.ability).layers()):
                self._apply(source, layer)
            if self._abilities_have_changed():
                self._sources.clear()

    def _abilities_have_changed(self) -> bool:
        self._regranted = self._regranted or any(
            look.abilities is not card.definition.look.abilities for card, look in self.looks.items()
        )
        return self._regranted

    def _apply_with_dependents(self, effects: list[Modifier | Source]) -> None:
        """A static ability also reaches the cards that fit it only thanks to a later effect."""
        reached = [(effect, self._apply(effect, Layer.TRAITS)) for effect in effects]
        statics = [(effect, cards) for effect, cards in reached[:-1] if isinstance(effect, Source)]
        for effect, cards in statics:
            self._apply(effect, Layer.TRAITS, but=cards)

    def _apply(self, effect: Modifier | Source, layer: Layer, but: Sequence[Card] = ()) -> list[Card]:
        """Gives the cards that it applied to."""
        if isinstance(effect, Modifier):
            look = self._writable(effect.card)
            effect.change.apply(layer, effect.card, look, effect.source, effect.timestamp)
            return [effect.card]
        ability, ctx = cast(Static, effect.ability), effect.context(self._game)
        cards = [card for card in ability.affected(ctx) if card not in but]
        for card in cards:
            self._game.exert(4)
            ability.change(ctx, card).apply(layer, card, self._writable(card), ctx.printed_on, _timestamp(effect))
        return cards

    def _writable(self, card: Card) -> Look:
        if card not in self.looks:
            self.looks[card] = card.definition.look.copy()
        return self.looks[card]


def _prompt(statics: list[Source]) -> list[_Layered]:
    """Those that do not wait for the layers."""
    return [(source, cast(Static, source.ability).layers()) for source in statics if not _lateness(source)]


def _layers_of(layered: list[_Layered]) -> list[Layer]:
    """The last first."""
    return sorted({layer for _, layers in layered for layer in layers}, reverse=True)


def _lateness(source: Source) -> int:
    return cast(Static, source.ability).lateness()


def _key(effect: Modifier | Source) -> object:
    return effect if isinstance(effect, Modifier) else effect.key


def _timestamp(effect: Modifier | Source) -> int:
    if isinstance(effect, Modifier):
        return effect.timestamp
    return effect.lasting.timestamp if effect.lasting else effect.card.timestamp
