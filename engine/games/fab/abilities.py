"""The kinds of ability that this game adds or adapts, and when an ability is functional (rule 1.7.4)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from engine.games.fab.board import Board, is_permanent
from engine.games.fab.terms import COMBAT_CHAIN, terms
from engine.kernel import events
from engine.kernel.abilities import Ability, Context, Permission
from engine.kernel.changes import Layer
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card
from engine.script import abilities
from engine.script.abilities import Instructions, Scripted, When
from engine.script.filters import Compared, InState, Is
from engine.script.nodes import Keywords, Node, Types
from engine.script.rules import Can
from engine.script.syntax import Path, Query, Step, Steps, Test
from engine.script.values import CurrentStat
from engine.script.verbs.cards import Turn

_MODIFIED = {"power", "defense"}


@terms.word("ability", "activate")
class Activate(abilities.Activate):
    """A player pays the listed costs to `do` something. `keywords` belong to the ability itself.

    A permission to `activate again` takes it past its `limit`.
    """

    def _permit(self, ctx: Context) -> Context | None:
        tags = frozenset({"attack"}.intersection(self.keywords))
        return ctx.game.permit(Event("activate again", ctx.this, player=ctx.you, tags=tags))

    def within_limit(self, ctx: Context) -> bool:
        return super().within_limit(ctx) or self._permit(ctx) is not None

    def count_use(self, ctx: Context, uses: int = 1) -> None:
        if not super().within_limit(ctx) and (permit := self._permit(ctx)):
            ctx.game.use_up(permit.lasting)
        super().count_use(ctx, uses)


@terms.word("ability", "can")
class CanOnce(Can):
    """Allows what the rules alone would not. With `once_a_turn`, it lets just one card be played each turn."""

    says_also = {"once_a_turn": "this works once each turn"}
    once_a_turn: bool = False


def _is_limited(ability: Permission) -> bool:
    return isinstance(ability, CanOnce) and ability.once_a_turn


def permit_to_play(game: Board, event: Event) -> tuple[Permission, Context] | None:
    """One that is not used up by it, if there is one."""
    found = events.watching(game, Permission, event)
    left = [(each, ctx) for each, ctx in found if not game.uses_this_turn[ctx.instance_of(each)]]
    return min(
        left, key=lambda pair: _is_limited(pair[0]) or bool(pair[1].lasting and pair[1].lasting.uses), default=None
    )


def use_permit(ability: Permission, ctx: Context) -> None:
    ctx.game.use_up(ctx.lasting)
    if _is_limited(ability):
        ctx.game.uses_this_turn[ctx.instance_of(ability)] += 1


@terms.word("ability", "static")
class Static(abilities.Static):
    """A modification that applies for as long as the ability works, worked out afresh at every moment.

    One that reads power or defense applies after those that change them. A keyword that it has a card `lose` cannot
    be gained.
    """

    def lateness(self) -> int:
        return self._lateness

    @cached_property
    def _lateness(self) -> int:
        if self.static.lose:
            return 3
        if not any(map(_reads_modified_stat, self.parts())):
            return 0
        return 1 if max(self.layers(), default=Layer.TRAITS) > Layer.TRAITS else 2


def _reads_modified_stat(node: Node) -> bool:
    if isinstance(node, Compared):
        return not _MODIFIED.isdisjoint(node.stats)
    return isinstance(node, CurrentStat) and node.stat in _MODIFIED


@terms.word("ability", "when_state")
class WhenState(Instructions):
    """Triggers as a condition becomes true, and fails to resolve if it no longer is."""

    says = "when it becomes true that {when_state}[, {cost:and}], and it is still so: {do:sentences}"
    when_state: Test

    def is_met(self, ctx: Context) -> bool:
        return self.when_state.holds(ctx) and self.applies(ctx)

    def resolve(self, ctx: Context) -> bool:
        if not self.is_met(ctx):
            ctx.game.note("Its condition is no longer met, so it fails to resolve.", "state-trigger-fails")
            return False
        return super().resolve(ctx)


@terms.word("ability", "on_entry")
class OnEntry(Instructions):
    """Steps that are part of this card's becoming a permanent: "enters the arena with". They use no stack."""

    says = "as this card enters the arena[, {cost:and}]: {on_entry:sentences}[ {do:sentences}]"
    on_entry: Steps

    def steps(self) -> Sequence[Step]:
        return self.on_entry


@terms.word("ability", "side")
class Side(Instructions):
    """One side of a split-card, the left first. Played as that side, the card has just these `types` and `keywords`."""

    says = "played as {side}, this is {types}[ with {keywords}]: {do}"
    side: str
    types: Types
    keywords: Keywords = {}


@terms.word("ability", "back_face")
class BackFace(Scripted):
    """Names the card on the other side of this one, for `awaken`."""

    says = "the other side of this card is {back_face}"
    back_face: str


def switches_off(ability: Ability, card: Card) -> bool:
    """A defending card that is no permanent keeps only the abilities that speak of its defending."""
    return "defending" in card.states and not is_permanent(card) and not _concerns(ability, "defending")


def is_hidden(ability: Ability, card: Card) -> bool:
    """A face-down card keeps only the abilities that speak of that. The arsenal is as private as a hand."""
    return FACE_DOWN in card.states and card.zone != "arsenal" and not _concerns(ability, FACE_DOWN)


_CONCERNS: dict[tuple[int, str], bool] = {}


def _concerns(ability: Ability, state: str) -> bool:
    if not isinstance(ability, Scripted):
        return False
    key = (ability.signature(), state)
    if key not in _CONCERNS:
        says_so = any(_is_this_in(part, state) for part in ability.parts())
        _CONCERNS[key] = says_so or (_is_for_defending if state == "defending" else _turns_this_up)(ability)
    return _CONCERNS[key]


def _is_for_defending(ability: Scripted) -> bool:
    if isinstance(ability, When) and any("defend" in each.event and _is_this(each.subject) for each in ability.when):
        return True
    if isinstance(ability, abilities.Static) and _is_this(ability.static.cards) and "defense" in ability.static.add:
        return True
    about_its_link = any(isinstance(part, Path) and part.text == "this.defended" for part in ability.parts())
    return about_its_link or COMBAT_CHAIN in ability.zone


def _turns_this_up(ability: Scripted) -> bool:
    costs = [step.verb for step in ability.costs()] if isinstance(ability, abilities.Activate) else []
    return any(isinstance(verb, Turn) and verb.face == "up" and _is_this(verb.cards) for verb in costs)


def _is_this(node: Node | None) -> bool:
    if isinstance(node, Query):
        return any(isinstance(each, Is) and _is_this(each.cards) for each in node.filters)
    return isinstance(node, Path) and node.text == "this"


def _is_this_in(node: Node, state: str) -> bool:
    filters = node.filters if isinstance(node, Query) and _is_this(node) else []
    return any(isinstance(each, InState) and state in each.states for each in filters)
