"""Verbs whose effect outlasts their resolution."""

from __future__ import annotations

from typing import Self

from pydantic import model_validator

from engine.kernel.abilities import Context, Lasting, Outcome
from engine.kernel.changes import Change, bounded
from engine.kernel.objects import Card
from engine.names import listed
from engine.script.modification import Abilities, Modification
from engine.script.nodes import Duration, Integer, Verb
from engine.script.syntax import Number
from engine.script.terms import shared


@shared.word("verb", "modify")
class Modify(Modification, Verb):
    """Applies a modification `until` some time. Its cards and numbers are fixed as it resolves."""

    until: Duration = "turn"

    def run(self, ctx: Context) -> Outcome:
        cards = self.cards.live(ctx)
        for card, change in [(card, self._frozen(ctx, card)) for card in cards]:
            ctx.game.modify(card, change, ctx.printed_on, self.until)
            if change.layers():
                words = ctx.game.duration_words(self.until) or f"(until {self.until})"
                duration = {"forever": "", "turn": " this turn"}.get(self.until, f" {words}")
                ctx.game.note(f"{card} {_told(ctx, change)}{duration}.", "modify", "modify")
        return Outcome(tuple(cards))

    def _frozen(self, ctx: Context, card: Card) -> Change:
        change = self.change(ctx, card)
        change.add = {stat: bounded(amount, card.stat(stat) or 0, self.minimum) for stat, amount in change.add.items()}
        change.minimum = None
        return change


def _told(ctx: Context, change: Change) -> str:
    word, vocabulary = ctx.game.vocabulary.stat_word, ctx.game.vocabulary
    gains = [f"{amount:+} {word(stat)}" for stat, amount in change.add.items()]
    gains += [f"{name} {n}" if vocabulary.keywords[name].numbered else name for name, n in change.keywords.items()]
    gains += [f"the type {name}" for name in change.types] + ["an ability"] * bool(change.abilities)
    parts = [f"becomes a copy of {change.copy.title}"] if change.copy else []
    parts += [f"comes under {change.controller}'s control"] if change.controller else []
    parts += ["loses its abilities"] * change.silence + [f"loses {name}" for name in change.lose_keywords]
    parts += [f"has {value} {word(stat)}" for stat, value in change.set.items()]
    parts += [f"gets {listed(gains)}"] if gains else []
    return listed(parts + list(change.flags))


@shared.word("verb", "lasting")
class Last(Verb):
    """Leaves `abilities` at work `until` some time: a delayed trigger, a shield, a rule for the turn.

    They keep the names bound so far. The effect ends after so many `uses`, or once it has prevented
    its `capacity` of damage.
    """

    shorthand = "abilities"
    abilities: Abilities
    until: Duration = "turn"
    uses: Integer | None = None
    capacity: Number | None = None

    @model_validator(mode="after")
    def _can_end(self) -> Self:
        if self.uses is not None and self.uses < 1:
            raise ValueError("`uses` is at least 1.")
        if self.uses is not None and not any(ability.is_used_up() for ability in self.abilities):
            raise ValueError("A `static` or a `cannot` is never used up, so `uses` would not end it. Use `until`.")
        return self

    def run(self, ctx: Context) -> None:
        game = ctx.game
        capacity = self.capacity.number(ctx) if self.capacity else None
        lasting = Lasting(tuple(self.abilities), ctx.copy(), self.until, game.next_timestamp(), self.uses, capacity)
        game.leave_behind(lasting)
        words = "for the rest of the turn" if self.until == "turn" else game.duration_words(self.until)
        duration = words if words and not self.uses else "and waits"
        game.note(f"{ctx.printed_on.definition.title}'s effect is in place {duration}.", event="lasting")
