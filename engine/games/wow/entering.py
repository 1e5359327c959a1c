"""Entering play (710): exhausted, with counters or damage, or face down in the resource row."""

from __future__ import annotations

from typing import Annotated

from pydantic import PlainValidator

from engine.games.wow.board import ROW, Board
from engine.games.wow.characters import room_for_damage
from engine.games.wow.choosing import choose_word
from engine.games.wow.terms import terms
from engine.kernel.abilities import Context
from engine.kernel.objects import FACE_DOWN, Card, Player
from engine.names import counted, listed
from engine.script.abilities import Scripted
from engine.script.nodes import Node, Word, scope_of
from engine.script.syntax import Number


class Arrival(Node):
    says = "[{exhausted} exhausted][ with {damage:damage}][ with {counters:counter}][ with a choice of {choosing}]"
    exhausted: bool = False
    damage: Number | None = None
    counters: dict[Word, Number] = {}
    choosing: list[Word] = []

    def apply(self, ctx: Context, card: Card) -> None:
        if self.choosing:
            choose_word(ctx, card, self.choosing)
        about = ctx.about(card)
        counters = {name: value.number(about) for name, value in self.counters.items()}
        damage = min(max(0, self.damage.number(about)), room_for_damage(card)) if self.damage else 0
        card.damage += damage
        card.counters.update({name: card.counters.get(name, 0) + count for name, count in counters.items()})
        if self.exhausted:
            card.states.add("exhausted")
        ways = ["exhausted"] if self.exhausted else []
        ways += [f"with {damage} damage"] if damage else []
        ways += [f"with {counted(count, f'{name} counter')}" for name, count in counters.items() if count]
        if ways:
            ctx.game.note(f"{card} arrives {listed(ways)}.", "entering-with")


@terms.word("ability", "enters")
class Enters(Scripted):
    """This card enters play `exhausted`, with `damage`, or with `counters`: `enters: {counters: {wind: 2}}`.

    With `choosing`, you choose one of those words for it, as with `choose_word`.
    """

    says = "this card enters play{enters}"
    enters: Annotated[Arrival, PlainValidator(lambda raw, info: Arrival.read(raw, scope_of(info)))]


def enter_play(
    game: Board, card: Card, zone: str, controller: Player, text: str, rule: str | None, face_down: bool = False
) -> Card:
    """Triggers see the card only once it is as it enters."""
    with game.simultaneously:
        moved = game.move(card, zone, controller=controller)
        if face_down and zone == ROW:
            moved.states.add(FACE_DOWN)
        game.note(text, rule, "move")
        ctx = Context(game, moved, controller)
        for ability, _ in moved.look.abilities:
            if isinstance(ability, Enters) and ability.applies(ctx):
                ability.enters.apply(ctx, moved)
    return moved


def choose_for_the_table(game: Board) -> None:
    """A card that an example sets in play never entered it, so its word is chosen before the first move."""
    for card in game.in_play():
        for ability, _ in card.look.abilities:
            if isinstance(ability, Enters) and ability.enters.choosing:
                choose_word(Context(game, card, card.controller), card, ability.enters.choosing)
