"""The five kinds of ability. A game may subclass one and register it under the same key."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated

from pydantic import Field

from engine.kernel import abilities as kernel
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal, Refused
from engine.kernel.changes import Change, Layer
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.game import Game
from engine.kernel.lexicon import Lexicon
from engine.kernel.objects import Card, heeded_by
from engine.names import listed
from engine.script import targeting
from engine.script.modification import Modifying
from engine.script.nodes import Amount, Integer, Keywords, Node, Timing, Zones, known
from engine.script.patterns import Patterns
from engine.script.selectors import Target
from engine.script.syntax import Number, Step, Steps, Test, first_impossible, run_steps
from engine.script.terms import shared
from engine.script.verbs.flow import Modes
from engine.script.verbs.players import can_pay
from engine.script.verbs.replacing import Prevent


class Scripted(Node, kernel.Ability):
    """`zone` says where the ability works, if not in play. `if` must hold for it to be used or apply.

    `stands_for` names the keyword that it spells out.
    """

    says_also = {
        "zone": "this works while this card is in {zone:or}",
        "condition": "only if {condition}. …",
        "stands_for": "",
    }
    is_ability = True
    zone: Zones = []
    condition: Test | None = Field(None, alias="if")
    stands_for: Annotated[str, known("keywords")] | None = None

    def works_in(self, zone: str, game: Game) -> bool:
        return zone in self.zone if self.zone else zone in game.play_zones or zone == game.hero_zone

    def applies(self, ctx: Context) -> bool:
        return self.condition is None or self.condition.holds(ctx)

    def signature(self) -> int:
        return self._wording

    @cached_property
    def _wording(self) -> int:
        return hash(repr(self))


class Instructions(Scripted):
    """An ability that does something. `limit` is how many times a turn it can. `less` comes off its cost."""

    says_also = {"limit": "this works at most {limit:times} a turn", "less": "reduce its cost by {less}"}
    cost: Steps = []
    do: Steps = []
    limit: Integer | None = None
    less: dict[Amount, Number] = {}

    def steps(self) -> Sequence[Step]:
        return self.do

    def costs(self) -> Sequence[Step]:
        return self.cost

    @cached_property
    def slots(self) -> list[Target]:
        """Its `target` selectors, in the order written."""
        steps = [*self.costs(), *self.steps()]
        return [part for step in steps for part in step.parts() if isinstance(part, Target)]

    @cached_property
    def modal(self) -> Modes | None:
        """The step whose modes are picked with the targets."""
        return next((step.verb for step in self.steps() if isinstance(step.verb, Modes)), None)

    def slots_in(self, ctx: Context) -> list[Target]:
        """Without those of the modes that were not picked."""
        if not self.modal:
            return self.slots
        unused = self.modal.parts_outside(ctx.modes or ())
        return [slot for slot in self.slots if id(slot) not in unused]

    def _legal_modes(self, ctx: Context, targets: Sequence[Name]) -> list[tuple[int, ...]]:
        assert self.modal
        trials = (replace(ctx.copy(), modes=modes) for modes in self.modal.sets(ctx))
        return [each.modes or () for each in trials if not any(targeting.refusals(self.slots_in(each), each, targets))]

    def discount_in(self, ctx: Context) -> dict[str, int]:
        return {name: max(0, value.number(ctx)) for name, value in self.less.items()}

    def within_limit(self, ctx: Context) -> bool:
        return self.limit is None or ctx.game.uses_this_turn[ctx.instance_of(self)] < self.limit

    def count_use(self, ctx: Context, uses: int = 1) -> None:
        if self.limit is not None:
            ctx.game.uses_this_turn[ctx.instance_of(self)] += uses

    def refusals(self, ctx: Context, targets: Sequence[Name] = ()) -> Iterator[Refusal]:
        """Why the ability's own wording forbids using it now, with these targets."""
        yield from self.condition_refusals(ctx)
        if step := first_impossible(self.costs(), ctx):
            title = ctx.printed_on.definition.title
            yield Refusal.with_script(f"{ctx.you} cannot pay the cost of {title}", step.key, "cost")
        yield from self.target_refusals(ctx, targets)

    def condition_refusals(self, ctx: Context) -> Iterator[Refusal]:
        name = ctx.printed_on.definition.title
        if not self.within_limit(ctx):
            yield Refusal(f"{name} has been used as often as it can be this turn", "limit")
        if not self.applies(ctx):
            yield Refusal(f"the condition for using {name} is not met", "condition")

    def target_refusals(self, ctx: Context, targets: Sequence[Name] = ()) -> Iterator[Refusal]:
        if not self.modal:
            yield from targeting.refusals(self.slots, ctx, targets)
        elif not self._legal_modes(ctx, targets):
            yield _no_mode(ctx, targets)

    def _modes_to_pick_from(self, ctx: Context, targets: Sequence[Name]) -> list[tuple[int, ...]]:
        if legal := self._legal_modes(ctx, targets):
            return legal
        raise Refused(_no_mode(ctx, targets))

    def suppose_targets(self, ctx: Context, targets: Sequence[Name] = ()) -> list[Card]:
        """Fill the slots in some legal way, asking nothing. Raises `Refused` if there is none."""
        if self.modal:
            ctx.modes = self._modes_to_pick_from(ctx, targets)[0]
        return targeting.suppose(self.slots_in(ctx), ctx, targets)

    def choose_targets(self, ctx: Context, targets: Sequence[Name] = ()) -> list[Card]:
        """Pick modes, then fill the slots from the names given, asking for the rest. Repeats are given too."""
        if self.modal:
            ctx.modes = self.modal.pick(ctx, self._modes_to_pick_from(ctx, targets))
        return targeting.choose(self.slots_in(ctx), ctx, targets)

    def has_legal_targets(self, ctx: Context) -> bool:
        return not any(self.target_refusals(ctx))

    def recheck_targets(self, ctx: Context) -> bool:
        """Drop the targets that are no longer legal. False if it had targets and none is left."""
        return targeting.recheck(self.slots_in(ctx), ctx)

    def pay(self, ctx: Context) -> None:
        self.count_use(ctx)
        run_steps(self.costs(), ctx)

    def perform(self, ctx: Context) -> None:
        run_steps(self.steps(), ctx)

    def resolve(self, ctx: Context) -> bool:
        """Perform it as it comes off the chain. False if it goes unused."""
        self.perform(ctx)
        return True


def _no_mode(ctx: Context, targets: Sequence[Name]) -> Refusal:
    aimed = f" with {listed(targets)} as a target" if targets else ""
    return Refusal(f"no mode of {ctx.printed_on.definition.title} can be chosen{aimed}", "target")


@shared.word("ability", "play")
class Play(Instructions):
    """What the card does when it resolves. `cost` is an additional cost to play it."""

    play: Steps

    def steps(self) -> Sequence[Step]:
        return [*self.play, *self.do]


@shared.word("ability", "activate")
class Activate(Instructions):
    """A player pays the listed costs to `do` something. `keywords` belong to the ability itself."""

    says_also = {"timing": "its timing is “{timing}”", "keywords": "the ability has {keywords}"}
    activate: Steps
    timing: Timing | None = None
    keywords: Keywords = {}

    def costs(self) -> Sequence[Step]:
        return [*self.activate, *self.cost]


class Reacting(Instructions):
    optional: bool = False

    def patterns(self) -> Patterns:
        raise NotImplementedError

    def watches(self, kind: str) -> bool:
        return kind in self._kinds

    @cached_property
    def _kinds(self) -> frozenset[str]:
        return frozenset(kind for pattern in self.patterns() for kind in pattern.event)

    def accept(self, ctx: Context) -> bool:
        """Ask whether to use it, if it is optional, and pay its cost. False if it goes unused."""
        game = ctx.game
        if not can_pay(self.costs(), ctx):
            return False
        if self.optional and not game.ask.may(game.decides_for(ctx.you), ctx.printed_on):
            return False
        run_steps(self.costs(), ctx)
        return True

    def resolve(self, ctx: Context) -> bool:
        accepted = self.accept(ctx)
        if accepted:
            self.perform(ctx)
        return accepted


@shared.word("ability", "when")
class When(Reacting, kernel.Triggered):
    """Triggers on an event. Its own `if` is read as it triggers; an `if` on a step, as it resolves.

    With `one_or_more`, events that happen together trigger it once.
    """

    says_also = {"one_or_more": "several of these at once trigger it only once"}
    when: Patterns
    one_or_more: bool = False

    def patterns(self) -> Patterns:
        return self.when

    def matches(self, ctx: Context, event: Event) -> bool:
        counts, batch = ctx.game.uses_this_turn, (event.instant, *ctx.instance_of(self))
        if self.one_or_more and counts[batch]:
            return False
        if not (any(each.matches(ctx, event) for each in self.when) and self.applies(ctx) and self.within_limit(ctx)):
            return False
        self.count_use(ctx)
        if self.one_or_more:
            counts[batch] += 1
        return True


@shared.word("ability", "replace")
class Replace(Reacting, kernel.Replacement):
    """Changes an event before it happens, once an event, with `change`, `prevent` or `cancel`."""

    replace: Patterns

    def patterns(self) -> Patterns:
        return self.replace

    def matches(self, ctx: Context, event: Event) -> bool:
        return (
            any(pattern.matches(ctx, event) for pattern in self.replace)
            and self.applies(ctx)
            and self.within_limit(ctx)
            and can_pay(self.costs(), ctx)
        )

    def resolve(self, ctx: Context) -> bool:
        applied = super().resolve(ctx)
        if applied:
            self.count_use(ctx)
        return applied

    def prevents(self) -> bool:
        return self._prevents

    @cached_property
    def _prevents(self) -> bool:
        return any(isinstance(part, Prevent) for part in self.parts())


@shared.word("ability", "static")
class Static(Scripted, kernel.Static):
    """A modification that applies for as long as the ability works, worked out afresh at every moment."""

    static: Modifying

    def layers(self) -> frozenset[Layer]:
        return self.static.layers

    def heeded(self, vocabulary: Lexicon) -> Iterable[str]:
        granted = self.static.granted(vocabulary)
        return super().heeded(vocabulary) if granted is None else heeded_by(granted, vocabulary)

    def affected(self, ctx: Context) -> list[Card]:
        return self.static.cards.live(ctx) if self.applies(ctx) else []

    def change(self, ctx: Context, card: Card) -> Change:
        return self.static.fixed or self.static.change(ctx, card)


def play_ability(card: Card) -> Play:
    """A card's `play` ability; one that does nothing if it has none."""
    return next((held.ability for held in card.look.abilities if isinstance(held.ability, Play)), _NO_EFFECT)


def activated_abilities(card: Card) -> list[tuple[Activate, Card | None]]:
    """Each with the card that granted it, if any."""
    return [(ability, granter) for ability, granter in card.look.abilities if isinstance(ability, Activate)]


_NO_EFFECT = Play.model_construct(play=[])
