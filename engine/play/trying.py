"""A set-up in which some cards can be used."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from engine import registry
from engine.errors import EngineError
from engine.examples.cast import Cast
from engine.kernel.objects import Definition
from engine.library import Library
from engine.movebook import MoveBook
from engine.play.prompts import Asks, Option, Prompt
from engine.play.set_ups import SetUp, against, text_of
from engine.play.sitting import PASS, Sitting
from engine.play.spelling import in_quotes
from engine.script.abilities import activated_abilities

YOU, FOE = "Tyler", "Nic"
MOST_CARDS = 6
_MOST_TAPS, _MOST_OPENINGS, _MOST_TRAITS = 16, 3, 4


@dataclass
class Trial:
    """`lead_up` are the choices after which one of the cards can be used: a reaction needs an attack first."""

    setup: str
    lead_up: list[str]
    unused: set[str]  # The cards that are made to be played or activated, and could not be.


def opening(game: str) -> str:
    return f"a game of {registry.TITLES[game]} between {YOU} and {FOE}"


def empty_table(game: str) -> str:
    return text_of([opening(game), *registry.ruleset(game).moves.furniture])


def set_up_for(game: str, names: Sequence[str], library: Library) -> str | None:
    trial = trial_of(game, names, library)
    return trial.setup if trial else None


def trial_of(game: str, names: Sequence[str], library: Library) -> Trial | None:
    """The named cards where they are used from, and the fewest stand-ins with which they can be.

    Cards that do not play are left out. None if that leaves none, or if the game has no engine. Where no stand-in makes
    a card usable, it is there all the same, and the table says what it lacks.
    """
    if game not in registry.TITLES:
        return None
    cast = SetUp(text_of([opening(game)]), library).cast
    cards = list(_playable(cast, names))[:MOST_CARDS]
    if not cards:
        return None
    ruleset = registry.ruleset(game)
    book, first = ruleset.moves, opening(game)
    seats = [
        step.format(you=YOU, foe=FOE, card=in_quotes(card.title)) for card in cards for step in seat_of(card, book)
    ]
    if any(map(book.adversary_seat, cards)):
        first = against(ruleset.adversary, first)
    best: Trial | None = None
    for spare in [(), *_tailored(book, cast, cards), *book.spare_props]:
        props = (step.replace("{you}", YOU).replace("{foe}", FOE) for step in [*book.props, *spare])
        with suppress(EngineError):
            set_up = SetUp(text_of([first, *dict.fromkeys([*seats, *props])]), library)
            for trial in _trials(set_up, {card.title for card in cards}):
                if not trial.unused:
                    return trial
                if not best or len(trial.unused) < len(best.unused):
                    best = trial
    return best


def seat_of(card: Definition, book: MoveBook) -> Sequence[str]:
    theirs = book.adversary_seat(card)
    return theirs[1:] if theirs else book.seat(card)


def _playable(cast: Cast, names: Sequence[str]) -> Iterator[Definition]:
    for name in dict.fromkeys(names):
        with suppress(EngineError):
            if cast.identify(name):
                yield cast.definition(name)


def _tailored(book: MoveBook, cast: Cast, cards: Sequence[Definition]) -> Iterator[list[str]]:
    """The cards that the scripts name, and then stand-ins with the types and keywords that they look for."""
    scripts = [card for card, _ in filter(None, (cast.identify(card.title) for card in cards))]
    names = sorted({name for script in scripts for name in script.names_asked_for})[:_MOST_TRAITS]
    if named := [card for card in _playable(cast, names) if card not in cards]:
        yield [step.replace("{card}", in_quotes(card.title)) for card in named for step in book.seat(card)]
    asked = {word for script in scripts for word in script.types_asked_for} - {*book.stand_ins, "hero"}
    types = sorted(word for word in asked if word.replace(" ", "").isalpha())[:_MOST_TRAITS]
    keywords = sorted({word for script in scripts for word in script.keywords_asked_for})[:_MOST_TRAITS]
    traits = "".join(f", {trait}" for trait in [*keywords, *(f"the type {word}" for word in types)])
    for group in book.tailored_props if traits else ():
        yield [step.replace("{kin}", " ".join(types or keywords).title()).replace("{traits}", traits) for step in group]


def _trials(set_up: SetUp, titles: set[str]) -> Iterator[Trial]:
    """One for each of the first few ways to open the game."""
    for index in range(_MOST_OPENINGS):
        rehearsal = _Rehearsal(set_up, titles, index)
        yield Trial(text_of(set_up.steps), rehearsal.lead_up or [], set(rehearsal.waiting.values()))
        if rehearsal.openings <= index + 1:
            return


class _Rehearsal:
    """A turn in which the other cards are used as they come, until each of `titles` has been on offer."""

    def __init__(self, set_up: SetUp, titles: set[str], opening: int) -> None:
        self._opening, self._book = opening, set_up.ruleset.moves
        self._sitting = Sitting(set_up.production(), self._choose)
        self._titles = titles
        self._tried: dict[int, bool] = {}  # For each card's id, whether paying or defending is all that it does.
        self.waiting: dict[int, str] = {}
        self.lead_up: list[str] | None = None
        self.openings = 0
        self._sitting.play()

    def _note_cards(self) -> None:
        for card in self._sitting.game.everything():
            if card.definition.title in self._titles:
                self._tried[card.serial] = not card.definition.types.isdisjoint(self._book.only_spent)
                if card.zone == "hand" or activated_abilities(card):
                    self.waiting[card.serial] = card.definition.title

    def _choose(self, prompt: Prompt) -> Option | None:
        taken = self._sitting.taken
        if not taken:
            self._note_cards()
        for option in prompt.options:
            for card in self.waiting.keys() & option.cards:
                if self._tried[card] or (prompt.asks is Asks.MOVE and _is_use(option)):
                    del self.waiting[card]
                    self.lead_up = list(taken) if self.lead_up is None else self.lead_up
        if not self.waiting or len(taken) >= _MOST_TAPS or self._sitting.game.turn_number > 1:
            return None
        if prompt.asks is not Asks.MOVE:
            return prompt.options[0]
        others = [each for each in prompt.options if _is_use(each) and each.cards[0] not in self._tried]
        if not taken:
            self.openings, others = len(others), others[self._opening :]
        return next(iter(others), None) or next((each for each in prompt.options if each.id == PASS), None)


def _is_use(option: Option) -> bool:
    """Any card can be put down as a resource or thrown in the way of an attack, which is no way to try it."""
    return bool(option.cards) and not option.id.startswith(("places-", "defends-"))
