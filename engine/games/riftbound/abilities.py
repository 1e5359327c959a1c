"""Riftbound's own kinds of ability, and the registry of its words."""

from __future__ import annotations

from dataclasses import replace

from pydantic import Field

from engine.games.riftbound.board import HOLD_IS_CONQUER, location_of
from engine.games.riftbound.items import HIDDEN_AT
from engine.kernel import abilities as kernel
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal
from engine.kernel.changes import Change, Layer
from engine.kernel.events import Event
from engine.kernel.game import Game
from engine.kernel.objects import Card
from engine.script import abilities, cost_abilities, rules, selectors
from engine.script.cost_abilities import AboutCosts
from engine.script.nodes import Amount, Node
from engine.script.patterns import EventPattern, Patterns
from engine.script.syntax import THIS, Cards, Number, Path, Step, Steps
from engine.script.terms import Terms
from engine.script.verbs.cards import Exhaust

terms = Terms()


@terms.word("ability", "play")
class Play(abilities.Play):
    """What a spell does, or what happens as a permanent is played. `cost` is an additional cost.

    `repeat` is the cost of Repeat, and `discount` comes off the card's Energy cost as it is paid.
    """

    says_also = {"repeat": "its player may {repeat:and} to repeat this", "discount": "it costs {discount:=energy} less"}
    repeat: Steps = []
    discount: Number | None = None


class Controlled(Node):
    says_also = {"controlled_by": "here, “you” is {controlled_by}"}
    controlled_by: Cards | None = None

    def hand_over(self, ctx: Context) -> None:
        for player in self.controlled_by.players(ctx)[:1] if self.controlled_by else ():
            ctx.you = player


_PAIRED = {"hold": "conquer", "conquer": "hold"}


@terms.word("ability", "when")
class When(abilities.When, Controlled):
    """Triggers on an event. Its own `if` is read as it triggers; an `if` on a step, as it resolves.

    `optional` is a leading "you may", and `cost` the X of "do X to do Y": the edition says when both are
    settled. With `one_or_more`, events that happen together trigger it once. On a battlefield, `controlled_by`
    makes another player `you`, such as the `actor`.
    """

    def watches(self, kind: str) -> bool:
        return super().watches(kind) or super().watches(_PAIRED.get(kind, kind))

    def matches(self, ctx: Context, event: Event) -> bool:
        self.hand_over(ctx)
        # A card that is leaving sees that only with an ability that is about itself.
        is_leaving = event.subject is ctx.this and event.kind in ("destroy", "kill", "leave") and not ctx.lasting
        if is_leaving and not any(each.subject and "is: this" in each.subject.wording for each in self.when):
            return False
        if super().matches(ctx, event):
            return True
        is_mixed = event.kind in _PAIRED and ctx.this.flag(HOLD_IS_CONQUER)
        return bool(is_mixed) and super().matches(ctx, replace(event, kind=_PAIRED[event.kind]))


_OFF_THE_BOARD = frozenset({"play", "play to", "ambush", "finalize", "arrive", "counter", "ignore deflect"})


def _is_about_being_played(patterns: Patterns) -> bool:
    return all(
        _OFF_THE_BOARD.issuperset(each.event)
        and any(part and part.wording == "is: this" for part in (each.subject, each.source))
        for each in patterns
    )


@terms.word("ability", "replace")
class Replace(abilities.Replace, Controlled):
    """Changes an event before it happens, once an event. Without `cancel`, its steps are done "as" that happens.

    One about this card's own `arrive` works wherever the card is. `controlled_by` is as for `when`.
    """

    def works_in(self, zone: str, game: Game) -> bool:
        return super().works_in(zone, game) or _is_about_being_played(self.replace)

    def matches(self, ctx: Context, event: Event) -> bool:
        self.hand_over(ctx)
        return super().matches(ctx, event)


@terms.word("ability", "can")
class Can(rules.Can):
    """Allows what the rules alone would not. "Can't" wins. One about playing this card works wherever it is."""

    def works_in(self, zone: str, game: Game) -> bool:
        return super().works_in(zone, game) or _is_about_being_played(self.can)


@terms.word("ability", "cannot")
class Cannot(rules.Cannot):
    """Such events do not happen, and an action or a choice of target that amounts to one is illegal.

    One about playing or countering this card works wherever it is.
    """

    def works_in(self, zone: str, game: Game) -> bool:
        return super().works_in(zone, game) or _is_about_being_played(self.cannot)


@terms.word("ability", "optional_cost")
class OptionalCost(cost_abilities.OptionalCost):
    """An additional cost that its player may pay for this card, or for `cards`. `paid` asks by what it is `called`.

    A unit for which it is paid is played `to` that battlefield, whoever controls it.
    """

    says_also = {"to": "if that is paid, it is played to {to}"}

    to: Cards | None = None


@terms.word("ability", "bonus_damage")
class BonusDamage(rules.Legislating):
    """Spells and abilities deal so much more in each `damage` event that fits `to`."""

    says = "whenever {on} with a spell or an ability, that is {bonus_damage} more"
    bonus_damage: Number
    on: Patterns = Field(alias="to")

    def patterns(self) -> Patterns:
        return self.on

    def is_used_up(self) -> bool:
        return False


@terms.word("ability", "trigger_again")
class TriggerAgain(rules.Legislating):
    """Your abilities that such an event triggers do so one more time."""

    says = "whenever {trigger_again}, your abilities that this triggers do so one more time"
    trigger_again: Patterns

    def patterns(self) -> Patterns:
        return self.trigger_again


@terms.word("ability", "toll")
class Toll(rules.Legislating):
    """A standard move that fits `for` costs this too. Its `amount` is how many units move."""

    says = "a standard move in which {moves} also costs {toll}"
    toll: dict[Amount, Number]
    moves: Patterns = Field(alias="for")

    def patterns(self) -> Patterns:
        return self.moves


@terms.word("ability", "hide_for")
class HideFor(abilities.Scripted):
    """You may pay this to hide a card, instead of the usual cost. `{}` is nothing."""

    says = "you may hide a card for [{hide_for}|nothing] instead of the usual cost"
    hide_for: dict[Amount, Number] = {}


@terms.word("ability", "text_of")
class TextOf(abilities.Scripted, kernel.Static):
    """`cards` have the rules text of these cards too; with `exhausting`, just the abilities that exhaust as a cost."""

    says = "{cards} also <have> the [{exhausting}exhaust abilities|rules text] of {text_of}"
    text_of: Cards
    cards: Cards = THIS
    exhausting: bool = False

    def layers(self) -> frozenset[Layer]:
        return frozenset({Layer.TRAITS})

    def affected(self, ctx: Context) -> list[Card]:
        return self.cards.live(ctx) if self.applies(ctx) else []

    def change(self, ctx: Context, card: Card) -> Change:
        models = self.text_of.live(ctx)
        if self.exhausting:
            found = (each for model in models if model is not card for each, _ in abilities.activated_abilities(model))
            return Change(abilities=[each for each in found if any(map(_exhausts_itself, each.costs()))])
        vocabulary, texts = ctx.game.vocabulary, [ctx.game.copiable(model) for model in models]
        keywords = {word: value for text in texts for word, value in text.keywords.items()}
        implied = {id(each) for word, value in keywords.items() for each in vocabulary.keyword_abilities(word, value)}
        spelled_out = [each for text in texts for each in text.abilities if id(each) not in implied]
        return Change(keywords=keywords, abilities=spelled_out)


def _exhausts_itself(step: Step) -> bool:
    return isinstance(step.verb, Exhaust) and repr(step.verb.cards) == "this"


@terms.word("selector", "target")
class Target(selectors.Target):
    """`count` cards, `up_to` so many or `any_number`, picked as the ability is played and checked as it resolves.

    With `repeats`, one card may be picked several times. `as` names the targets for other steps, and `together` is a
    condition on `them`. With `if`, it is a target only if that holds. A card played from hiding targets at its
    battlefield, unless its text makes that impossible: mark such a target `anywhere`. With `in_place`, a target is
    legal only at the location where it was chosen.
    """

    says_also = {"anywhere": " (even if played from hiding)", "in_place": " (each must stay where it was chosen)"}
    anywhere: bool = False
    in_place: bool = False

    def _place_key(self, card: Card) -> str:
        return f"chosen at {id(self)} {card.serial}"

    def note_places(self, ctx: Context) -> None:
        for card in self.select(ctx) if self.in_place else ():
            if place := location_of(card):
                ctx.bound[self._place_key(card)] = Outcome((place,))

    def refusal(self, ctx: Context, card: Card) -> Refusal | None:
        is_chosen = self.in_place and card in ctx.targets.get(id(self), ())
        if is_chosen and (place := ctx.bound.get(self._place_key(card))) and location_of(card) not in place.cards:
            return Refusal(f"{card} is no longer where it was chosen", "target")
        if self.anywhere and HIDDEN_AT in ctx.bound:
            ctx = replace(ctx, bound={name: each for name, each in ctx.bound.items() if name != HIDDEN_AT})
        return super().refusal(ctx, card)


def is_effect_text(ability: kernel.Ability) -> bool:
    """Whether it works while its card is attached: it concerns the host, the attaching, or a cost."""
    if not isinstance(ability, Node) or isinstance(ability, AboutCosts):
        return True
    return any("host" in path.text.split(".") for path in ability.parts_of(Path)) or any(
        {"attach", "detach"} & {*pattern.event} for pattern in ability.parts_of(EventPattern)
    )
