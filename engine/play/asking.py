"""The game's questions, put to a person.

Each choice is spelt as an example's answer and handed to the ordinary `Ask`, so the table and a replay take one path.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from engine.examples.grammar import plain_verb
from engine.kernel.choices import PICKS, Answer, Ask, Decider, Effect, Name, distinct, told_apart
from engine.kernel.game import Game
from engine.kernel.objects import Card, Player
from engine.names import fold, listed
from engine.play.prompts import Asks, Option, slug
from engine.play.record import Record
from engine.play.spelling import capitalised, describe, fill, in_quotes, spell, spell_card
from engine.ruleset import Ruleset

T = TypeVar("T")

_DECLINE = "decline to "


class Person(Decider, Protocol):
    record: Record

    def put(self, player: Player, asks: Asks, question: str, options: list[Option], source: Card | None) -> Option: ...
    def answer(self, step: str) -> Answer: ...
    def draw_lot(self, question: str, labels: Sequence[str]) -> int: ...


class Asking(Ask):
    def __init__(self, game: Game, person: Person, ruleset: Ruleset) -> None:
        super().__init__(game, person)
        self._game, self._person, self._ruleset = game, person, ruleset
        self._meant: list[object] = []  # What was tapped, where its name alone would fit a namesake too.

    def _put(self, player: Player, asks: Asks, question: str, options: list[Option], source: Card | None = None) -> Any:
        if len(options) == 1:
            return options[0]
        return self._person.put(self._game.decides_for(player), asks, question, options, source)

    @contextmanager
    def _saying(self, step: str, keys: Iterable[object], meant: Sequence[object] = ()) -> Iterator[None]:
        self._person.record.say(step, set(keys))
        self._decider.answers.append(self._person.answer(step))
        self._meant = list(meant)
        yield
        self._meant = []

    def _step_for(self, kind: str, player: Player, card: Card) -> str:
        """The step of the game's own that gives an answer of this kind."""
        for phrase in self._ruleset.phrases.phrases:
            if phrase.kind == "answer" and phrase.wants == [Player, Name]:
                step = fill(phrase.pattern, [player, spell_card(card)])
                if self._person.answer(step).kind == kind:
                    return step
        raise LookupError(f"No phrase answers {kind}.")

    # Choices with no phrase of their own

    def open(self, question: str, options: Sequence[T], label: Callable[[T], str] = str) -> T:
        kinds = distinct(options)
        meant = next((each for each in self._meant if each in options), None)
        if meant is not None:
            self._meant.remove(meant)
        if len(kinds) == 1:
            return kinds[0]
        labels = told_apart([label(each) for each in kinds])
        player = next((each for each in self._game.players if question.startswith(f"{each} ")), None)
        if meant is not None:
            index = next(index for index, each in enumerate(kinds) if len(distinct([each, meant])) == 1)
        elif player:
            offered = [
                Option(slug(text), capitalised(describe(each, kinds) if isinstance(each, Card) else text), value=index)
                for index, (each, text) in enumerate(zip(kinds, labels, strict=True))
            ]
            for option, each, text in zip(offered, kinds, labels, strict=True):
                option.step, option.cards = _pick(question, text), ids_of(each, options)
            index = self._put(player, _asks(kinds), f"{capitalised(question)}:", offered).value
        else:
            return self.chance(question, options, label)
        self._person.record.say(_pick(question, labels[index]), {(PICKS, question)})
        return kinds[index]

    def chance(self, question: str, options: Sequence[T], label: Callable[[T], str] = str) -> T:
        kinds = distinct(options)
        if len(kinds) == 1:
            return kinds[0]
        drawn = options[self._person.draw_lot(question, [label(each) for each in options])]
        index = next(index for index, each in enumerate(kinds) if len(distinct([each, drawn])) == 1)
        self._person.record.say(f"chance picks {in_quotes(told_apart([label(each) for each in kinds])[index])}", ())
        return kinds[index]

    def unprompted(self, question: str) -> bool:
        player = next((each for each in self._game.players if question.startswith(f"{each} ")), self._game.turn_player)
        deed = _to_do(question.removeprefix(f"{player} "))
        is_negative = deed.startswith(_DECLINE)  # Asked the other way round, to spare a double negative.
        deed = deed.removeprefix(_DECLINE)
        does, does_not = ("no", "yes") if is_negative else ("yes", "no")
        options = [
            Option("yes", f"Yes, {deed}", _pick(question, does), value=not is_negative),
            Option("no", f"No, do not {deed}", _pick(question, does_not), value=is_negative),
        ]
        option = self._put(player, Asks.YES_OR_NO, f"Does {player} {deed}?", options)
        self._person.record.say(option.step, {(PICKS, question)}, implied=not option.value)
        return bool(option.value)

    # Choices that an example answers

    def may(self, player: Player, card: Card, deed: str = "") -> bool:
        name, to_do = spell_card(card), _to_do(deed or f"uses {card.definition.title}")
        options = [
            Option("yes", f"Yes, {to_do}", f"{player} uses {name}", [card.serial]),
            Option("no", f"No, do not {to_do}", f"{player} declines {name}", [card.serial]),
        ]
        step = self._put(player, Asks.YES_OR_NO, f"Does {player} {to_do}?", options, card).step
        with self._saying(step, [("uses", player, card.definition.folded)]):
            return super().may(player, card, deed)

    def take(self, kind: str, player: Player, fits: Callable[[Answer], object]) -> Answer | None:
        question = self._ruleset.moves.questions.get(kind)
        if question and not self.peek((kind,), player, fits):
            own = (card for card in self._game.everything() if card.owner is player)
            by_name = {card.definition.title: card for card in own if fits(Answer(kind, player, [_name_of(card)]))}
            options = [
                Option(slug(title), title, self._step_for(kind, player, card), [card.serial])
                for title, card in by_name.items()
            ]
            if options:
                with self._saying(self._put(player, Asks.CARD, question.format(player=player), options).step, ()):
                    return super().take(kind, player, fits)
        return super().take(kind, player, fits)

    def one_or_none(self, kind: str, player: Player, options: Sequence[T], deed: str) -> T | None:
        cards = distinct([each for each in options if isinstance(each, Card) and each.definition.types])
        offered = [
            Option(slug(str(card)), describe(card, cards), self._step_for(kind, player, card), [card.serial], card)
            for card in cards
        ]
        option = self._put(player, Asks.CARD, f"{player} {deed}:", [*offered, Option("nothing", "Nothing")])
        if option.value is None:
            if cards:
                self._person.record.say(_pick(f"{player} {deed}", "nothing"), {(kind, player)}, implied=True)
            return None
        with self._saying(option.step, [(kind, player)], [option.value]):
            return super().one_or_none(kind, player, options, deed)

    def adds_a_mode(self, player: Player, options: Sequence[int], card: Card) -> bool:
        title = card.definition.title
        stop = _pick(f"{player} adds a mode of {title}", "no")
        offered = [Option("yes", f"Yes, another mode of {title}"), Option("no", f"No more modes of {title}", stop)]
        if self._put(player, Asks.YES_OR_NO, f"Does {player} add a mode?", offered, card).id == "yes":
            return True
        self._person.record.say(stop, {("mode", player)}, implied=True)
        return False

    def mode(self, player: Player, options: Sequence[int], card: Card) -> int:
        title = card.definition.title
        offered = [
            Option(f"mode-{each}", f"Mode {each} of {title}", f"{player} chooses mode {each}", [card.serial])
            for each in options
        ]
        step = self._put(player, Asks.NUMBER, f"{player} chooses a mode of {title}:", offered, card).step
        with self._saying(step, [("mode", player)]):
            return super().mode(player, options, card)

    def _share(self, player: Player, cards: list[Card], sizes: range, what: str) -> tuple[Card, int]:
        card, name = cards[0], describe(cards[0], cards)
        offered = [
            Option(str(size), f"{size} to {name}", f"{player} splits {size} damage to {spell(card)}", [card.serial])
            for size in sizes
        ]
        with self._saying(self._put(player, Asks.SPLIT, f"{player} splits the {what}:", offered).step, (), [card]):
            return super()._share(player, cards, sizes, what)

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
        def ordinary() -> list[T]:
            return Ask.some(self, player, options, least, most, what, repeats, viable)

        if self.names_any(player, options):  # The game itself has passed on what was said earlier.
            return ordinary()
        chosen: list[T] = []
        was_asked = False
        while len(chosen) < most and (rest := _left(options, chosen, repeats, viable)):
            may_stop = len(chosen) >= least
            if not may_stop and (len(distinct(rest)) == 1 or (not repeats and len(rest) <= least - len(chosen))):
                chosen.append(rest[0])
                continue
            was_asked = True
            pick = self._next_pick(player, rest, chosen, may_stop, what)
            if pick is None:
                break
            chosen.append(pick)
        step = _chooses(player, chosen, options)
        if was_asked or (chosen and (repeats or len(options) > len(chosen))):
            with self._saying(step, _keys("chooses", player, chosen[:1]), chosen):
                return ordinary()
        if chosen:
            self._person.record.say(step, _keys("chooses", player, options), implied=True)
        return ordinary()

    def _next_pick(self, player: Player, rest: list[T], chosen: list[T], may_stop: bool, what: str) -> T | None:
        options = distinct(rest)
        offered = [
            Option(
                slug(str(each)),
                _label(each, options),
                _chooses(player, [*chosen, each], options),
                ids_of(each, rest),
                each,
            )
            for each in options
        ]
        if may_stop:
            offered.append(Option("done", "No more" if chosen else "Nothing", _chooses(player, chosen, options)))
        so_far = f" (so far: {listed(chosen)})" if chosen else ""
        pick: T | None = self._put(player, _asks(options), f"{player} chooses {what}{so_far}:", offered).value
        return pick

    def first(self, player: Player, effects: Sequence[Effect], verb: str) -> Effect:
        if len(effects) == 1:
            return effects[0]
        kinds, cards = distinct(effects), [effect.printed_on for effect in effects]
        offered = [
            Option(slug(card.definition.title), describe(card, cards), "", [card.serial], effect)
            for effect in kinds
            for card in [effect.printed_on]
        ]
        for option in offered:
            option.step = f"{player} {verb} {spell_card(option.value.printed_on, cards)} first"
        keys = [(verb, player, card.definition.folded) for card in cards]
        if len(kinds) == 1:
            self._person.record.say(offered[0].step, keys, implied=True)
            return super().first(player, effects, verb)
        option = self._put(player, Asks.ORDER, f"Which {verb} first? {capitalised(player.name)} decides.", offered)
        with self._saying(option.step, [(verb, player, option.value.printed_on.definition.folded)], [option.value]):
            return super().first(player, effects, verb)


def _left(options: Sequence[T], chosen: list[T], repeats: bool, viable: Callable[[list[T]], bool] | None) -> list[T]:
    rest = list(options)
    for each in () if repeats else chosen:
        rest.remove(each)
    return [each for each in rest if viable([*chosen, each])] if viable else rest


def _chooses(player: Player, chosen: Sequence[object], options: Sequence[object]) -> str:
    if len(chosen) > 1 and isinstance(chosen[0], int):
        return f"{player} chooses {listed(map(in_quotes, chosen))}"
    return f"{player} chooses {listed(spell(each, options) for each in chosen) or 'nothing'}"


def _to_do(deed: str) -> str:
    verb, _, rest = deed.partition(" ")
    return f"{plain_verb(verb)} {rest}".strip()


def _pick(question: str, label: str) -> str:
    return f"the choice is {in_quotes(f'{question}: {label}')}"


def _keys(kind: str, player: Player, things: Iterable[object]) -> set[object]:
    def name(thing: object) -> str:
        if isinstance(thing, Card):
            return fold(thing.owner.name) if thing.is_hero else thing.definition.folded
        return fold(str(thing))

    return {(kind, player, name(thing)) for thing in things}


def _name_of(card: Card) -> Name:
    return Name(card.definition.title, card.definition.folded, card.definition.variant)


def _label(thing: object, rivals: Sequence[object]) -> str:
    return capitalised(describe(thing, rivals))


def ids_of(thing: object, among: Iterable[object]) -> list[int]:
    """Those of a card or a player's hero, and of its identical twins."""
    if isinstance(thing, Player):
        return [thing.hero.serial]
    twins = (each for each in among if isinstance(each, Card) and str(each) == str(thing))
    return [each.serial for each in twins if each.serial and len(distinct([each, thing])) == 1]


def _asks(options: Sequence[object]) -> Asks:
    if any(isinstance(each, Card | Player) for each in options):
        return Asks.CARD
    return Asks.NUMBER if all(isinstance(each, int) for each in options) else Asks.OTHER
