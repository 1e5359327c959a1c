"""Questions to players. Each is answered by the example, or else tried every way."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from engine.kernel.actions import Refusal
from engine.kernel.objects import Card, Player
from engine.names import fold, listed

if TYPE_CHECKING:
    from engine.kernel.table import Table

T = TypeVar("T")

PICKS = "picks"  # The kind of answer that settles any open choice by its label.


@dataclass(frozen=True, slots=True)
class Name:
    """How an example points at a card, a player, a word or a number."""

    text: str
    folded: str = ""
    variant: str = ""
    player: Player | None = None

    def among(self, options: Sequence[T]) -> list[T]:
        found = list(filter(self.fits, options))
        if len(found) < 2:
            return found
        # A bare name means the default version, when that one is there.
        usual: list[T] = [one for one in found if isinstance(one, Card) and one.definition.is_default_variant]
        return usual or found

    def fits(self, option: object) -> bool:
        if not self.folded:
            return self.player is not None and option in (self.player, self.player.hero)
        if not isinstance(option, Card):
            return not isinstance(option, Player) and fold(str(option)) == self.folded
        return (
            option.definition.folded == self.folded
            and self.variant in ("", option.definition.variant)
            and (self.player is None or self.player is option.controller)
        )

    def __str__(self) -> str:
        return self.text


@dataclass(slots=True, eq=False)
class Answer:
    """An answer that waits for its question. A question takes from the front of `names`."""

    kind: str
    player: Player
    names: list[Name] = field(default_factory=list)
    amount: int = 0
    line: int | None = None
    text: str = ""
    refusal: Refusal | None = None  # Why a question that it was meant for could not take it.


class Asked(NamedTuple):
    kind: str
    player: Player
    options: Sequence[object]


class Decider(Protocol):
    """Whoever plays: the example runner, or a test that plays at random."""

    answers: list[Answer]
    # While true, an optional effect with no answer is tried both ways instead of being declined.
    tries_optional: bool

    def offer(self, player: Player, moment: str) -> bool:
        """Let `player` act. True if something was done."""

    def branch(self, question: str, labels: Sequence[str]) -> int:
        """Pick one of two or more options that nothing decides."""


class Orderable(Protocol):
    @property
    def printed_on(self) -> Card: ...
    @property
    def optional(self) -> bool: ...
    @property
    def signature(self) -> Hashable: ...


Effect = TypeVar("Effect", bound=Orderable)


def distinct(options: Sequence[T]) -> list[T]:
    """One of each kind: options with the same signature count as one."""
    if len(options) < 2:
        return list(options)
    kinds: dict[Hashable, T] = {}
    for option in options:
        kinds.setdefault(getattr(option, "signature", option), option)
    return list(kinds.values())


def told_apart(labels: Sequence[str]) -> list[str]:
    """The labels, with those that occur several times numbered."""
    return [
        f"{label} (copy {labels[: index + 1].count(label)})" if labels.count(label) > 1 else label
        for index, label in enumerate(labels)
    ]


def _leads_on(viable: Callable[[list[T]], bool], chosen: list[T], later: list[T], least: int) -> bool:
    return any(viable([*chosen, *more]) for more in combinations(later, max(0, least - len(chosen))))


class Ask:
    def __init__(self, table: Table, decider: Decider) -> None:
        self._table = table
        self._decider = decider
        self.asked: list[Asked] = []  # For checks on what a player was offered.

    def take(self, kind: str, player: Player, fits: Callable[[Answer], object]) -> Answer | None:
        """Use up the first waiting answer of this kind that `fits`."""
        answer = self.peek((kind,), player, fits)
        if answer:
            self._decider.answers.remove(answer)
        return answer

    def peek(self, kinds: Sequence[str], player: Player, fits: Callable[[Answer], object]) -> Answer | None:
        for answer in self._decider.answers:
            if answer.kind in kinds and answer.player is player and fits(answer):
                return answer
        return None

    def open(self, question: str, options: Sequence[T], label: Callable[[T], str] = str) -> T:
        """A choice that has no phrase of its own. A question that is a player's starts with their name."""
        options = distinct(options)
        if len(options) == 1:
            return options[0]
        return options[self._decider.branch(question, [label(option) for option in options])]

    def may(self, player: Player, card: Card, deed: str = "") -> bool:
        """Whether `player` takes the optional effect printed on `card`. With `deed`, the caller tells the trace."""
        self.asked.append(Asked("uses", player, [card]))
        answer = self._use_of(player, card)
        if answer:
            self._decider.answers.remove(answer)
            used = answer.kind == "uses"
        else:
            used = self.unprompted(f"{player} {deed or f'uses {card.definition.title}'}")
        if not deed:
            self._table.note(f"{player} {'uses' if used else 'does not use'} {card.definition.title}.", event="choice")
        return used

    def unprompted(self, question: str) -> bool:
        """Whether a player does an optional thing of which the example says nothing."""
        is_open = self._decider.tries_optional or self.is_picked(question)
        return is_open and self.open(question, ("no", "yes")) == "yes"

    def is_picked(self, question: str) -> bool:
        """Whether a waiting `the choice is` settles this very question."""
        picks = [answer.names[0].folded for answer in self._decider.answers if answer.kind == PICKS]
        return any(pick.startswith(f"{fold(question)} ") for pick in picks)

    def chance(self, question: str, options: Sequence[T], label: Callable[[T], str] = str) -> T:
        """A choice that is no player's."""
        return self.open(question, options, label)

    def adds_a_mode(self, player: Player, options: Sequence[int], card: Card) -> bool:
        """Whether a player who has picked enough of a card's modes picks another."""
        question = f"{player} adds a mode of {card.definition.title}"
        if self._takes_pick("mode", f"{question}: no"):
            return False
        return bool(self.peek(("mode",), player, lambda answer: answer.amount in options)) or self.unprompted(question)

    def _takes_pick(self, kind: str, label: str) -> bool:
        """Use up a waiting `the choice is` with this label, unless an answer of `kind` waits in front of it."""
        for answer in self._decider.answers:
            if answer.kind == kind:
                break
            if answer.kind == PICKS and answer.names[0].folded == fold(label):
                self._decider.answers.remove(answer)
                return True
        return False

    def one_or_none(self, kind: str, player: Player, options: Sequence[T], deed: str) -> T | None:
        """An optional choice that has an answer of its own `kind`, so that it takes no `chooses`."""
        self.asked.append(Asked(kind, player, options))
        if options and self._takes_pick(kind, f"{player} {deed}: nothing"):
            return None
        if answer := self.take(kind, player, lambda each: each.names[0].among(options)):
            return self.open(f"{player} {deed}", answer.names[0].among(options))
        picks: list[T | None] = [None, *options] if self._decider.tries_optional else [None]
        return self.open(f"{player} {deed}", picks, lambda pick: "nothing" if pick is None else str(pick))

    def names_any(self, player: Player, options: Sequence[object]) -> bool:
        """Whether a waiting `chooses` starts with one of `options`."""
        return bool(self.peek(("chooses",), player, lambda each: each.names and each.names[0].among(options)))

    def is_named_next(self, player: Player, options: Sequence[object]) -> bool:
        """Whether the first waiting `chooses` starts with one of `options`. It outranks what later answers imply."""
        answer = self.peek(("chooses",), player, lambda _: True)
        return bool(answer and answer.names and answer.names[0].among(options))

    def mode(self, player: Player, options: Sequence[int], card: Card) -> int:
        """One of a card's modes, which count from 1."""
        answer = self.take("mode", player, lambda each: each.amount in options)
        question = f"{player} chooses a mode of {card.definition.title}"
        mode = answer.amount if answer else self.open(question, options, lambda number: f"mode {number}")
        self._table.note(f"{player} chooses mode {mode} of {card.definition.title}.", "modes", "choice")
        return mode

    def split(self, player: Player, total: int, cards: Sequence[Card], what: str) -> dict[Card, int]:
        """All of `total`, in shares of at least 1. With more cards than that allows, `player` drops some."""
        if len(cards) > total:
            cards = self.some(player, cards, total, total, f"which targets get the {what}")
        shares: dict[Card, int] = {}
        left = list(cards)
        while left:
            rest = total - sum(shares.values())
            sizes = range(1, rest - len(left) + 2) if left[1:] else range(rest, rest + 1)
            card, share = self._share(player, left, sizes, what)
            shares[card] = share
            left.remove(card)
        return shares

    def _share(self, player: Player, cards: list[Card], sizes: range, what: str) -> tuple[Card, int]:
        if answer := self.take("splits", player, lambda each: each.amount in sizes and each.names[0].among(cards)):
            return self.open(answer.text, answer.names[0].among(cards)), answer.amount
        return cards[0], self.open(f"{player} splits {what} to {cards[0]}", sizes)

    def has_answered(self, player: Player, card: Card) -> bool:
        return self._use_of(player, card) is not None

    def _use_of(self, player: Player, card: Card) -> Answer | None:
        return self.peek(("uses", "declines"), player, lambda answer: answer.names[0].among([card]))

    def one(self, player: Player, options: Sequence[T], what: str) -> T:
        """One of `options`, which are cards, players, words or numbers. `what` follows "chooses"."""
        return self.some(player, options, 1, 1, what)[0]

    def one_if_several(self, player: Player, options: Sequence[T], what: str) -> T:
        """Like `one`, but a lone option is no question, so it uses up no `chooses` line."""
        return self.one(player, options, what) if len(options) > 1 else options[0]

    def some(
        self,
        player: Player,
        options: Sequence[T],
        least: int,
        most: int,
        what: str,
        repeats: bool = False,
        viable: Callable[[list[T]], bool] | None = None,
    ) -> list[T]:
        """From `least` to `most` of `options`, or all of them if there are fewer.

        `viable` says whether the picks so far can go together, and can still be completed.
        """
        chosen: list[T] = []
        question = f"{player} chooses {what}"

        def left() -> list[T]:
            rest = list(options)
            for option in () if repeats else chosen:
                rest.remove(option)
            return [option for option in rest if viable([*chosen, option])] if viable else rest

        def fits(answer: Answer) -> object:
            return answer.names[0].among(left()) if answer.names else len(chosen) >= least

        offered = left() if most > 0 else []
        self.asked.append(Asked("chooses", player, offered))
        if not offered:
            return chosen
        is_answered = False
        # Several `chooses` lines may share one question.
        while (len(chosen) < least or not is_answered) and (answer := self.peek(("chooses",), player, fits)):
            is_answered = True
            while answer.names and len(chosen) < most and (fitting := answer.names[0].among(left())):
                chosen.append(self.open(question, fitting))
                del answer.names[0]
            if not answer.names:
                self._decider.answers.remove(answer)
        if len(chosen) < least or not is_answered:
            rest, needed, given = left(), least - len(chosen), list(chosen)
            if not repeats and len(rest) <= needed:
                chosen += rest
            else:
                goes_on = viable and (lambda more: viable([*given, *more]))
                chosen += self._combination(question, rest, needed, most - len(chosen), repeats, goes_on)
        if len(options) > len(chosen) or (is_answered and (repeats or len(chosen) > least)):
            self._table.note(f"{question}: {listed(chosen) or 'nothing'}.", event="choice")
        return chosen

    def _combination(
        self,
        question: str,
        options: list[T],
        least: int,
        most: int,
        repeats: bool,
        viable: Callable[[list[T]], bool] | None,
    ) -> list[T]:
        """Each pick comes no earlier in `options` than the last, so no set is tried twice."""
        chosen: list[T] = []
        while options and len(chosen) < most:
            still_needed = 0 if repeats else max(0, least - len(chosen) - 1)
            heads = options[: len(options) - still_needed]
            if viable:
                heads = [
                    each for n, each in enumerate(heads) if _leads_on(viable, [*chosen, each], options[n + 1 :], least)
                ]
            # With repeats, "the same one again" differs from its untouched twin.
            again = heads[:1] if repeats and chosen else []
            picks: list[T | None] = [*again, *distinct(heads[len(again) :])]
            if len(chosen) >= least or not picks:
                picks.append(None)
            labels = ["no more" if pick is None else str(pick) for pick in picks]
            pick = picks[self._decider.branch(question, labels) if len(picks) > 1 else 0]
            if pick is None:
                break
            chosen.append(pick)
            options = options[options.index(pick) + (not repeats) :]
        return chosen

    def first(self, player: Player, effects: Sequence[Effect], verb: str) -> Effect:
        """Which of `effects` comes first. `verb` is `resolves` (triggers) or `applies` (replacements)."""
        if len(effects) == 1:
            return effects[0]
        cards = [effect.printed_on for effect in effects]
        is_a_choice = len(distinct(effects)) > 1
        answer = self.take(verb, player, lambda each: each.names[0].among(cards))
        if answer:
            named = answer.names[0].among(cards)
            effects = [effect for effect in effects if effect.printed_on in named]
        elif not self._decider.tries_optional:
            for effect in effects:
                # It will be declined, so its place in the order makes no difference.
                if effect.optional and not self._use_of(player, effect.printed_on):
                    return effect
        chosen = self.open(f"{player} {verb} first", effects, lambda each: each.printed_on.definition.title)
        if is_a_choice:
            self._table.note(f"{player} {verb} {chosen.printed_on.definition.title} first.", event="choice")
        return chosen

    def order(self, player: Player, effects: Sequence[Effect]) -> list[Effect]:
        """Simultaneous triggers, in the order in which they will resolve."""
        left, ordered = list(effects), []
        while left:
            ordered.append(self.first(player, left, "resolves"))
            left.remove(ordered[-1])
        return ordered
