"""A set-up in which some cards can be used."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine import registry
from engine.errors import EngineError
from engine.kernel.objects import Definition
from engine.library import Library
from engine.movebook import MoveBook
from engine.play.prompts import Asks, Option, Prompt
from engine.play.set_ups import SetUp, against, text_of
from engine.play.sitting import PASS, Sitting
from engine.play.spelling import in_quotes

YOU, FOE = "Tyler", "Nic"
MOST_CARDS = 6
_MOST_TAPS = 16


def opening(game: str) -> str:
    return f"a game of {registry.TITLES[game]} between {YOU} and {FOE}"


def empty_table(game: str) -> str:
    return text_of([opening(game), *registry.ruleset(game).moves.furniture])


def set_up_for(game: str, names: Sequence[str], library: Library) -> str | None:
    """`Given` steps with the named cards where they are used from, and stand-ins to use them on.

    Cards that do not play are left out. None if that leaves none, or if the game has no engine. Where no stand-in makes
    a card usable, it is there all the same, and the table says what it lacks.
    """
    cards = list(_playable(game, names, library))[:MOST_CARDS] if game in registry.TITLES else []
    if not cards:
        return None
    ruleset = registry.ruleset(game)
    book, first = ruleset.moves, opening(game)
    seats = [(step, in_quotes(card.title)) for card in cards for step in seat_of(card, book)]
    if any(map(book.adversary_seat, cards)):
        first = against(ruleset.adversary, first)

    def written(props: Sequence[str]) -> str:
        steps = [*seats, *((step, "") for step in props)]
        filled = dict.fromkeys(step.format(you=YOU, foe=FOE, card=name) for step, name in steps)
        return text_of([first, *filled])

    titles = {card.title for card in cards}
    best, lacking = None, len(titles) + 1
    for spare in [(), *book.spare_props]:
        text = written([*book.props, *spare])
        with suppress(EngineError):
            if len(unused := unusable(SetUp(text, library), titles)) < lacking:
                best, lacking = text, len(unused)
        if not lacking:
            break
    return best


def seat_of(card: Definition, book: MoveBook) -> Sequence[str]:
    theirs = book.adversary_seat(card)
    return theirs[1:] if theirs else book.seat(card)


def _playable(game: str, names: Sequence[str], library: Library) -> Iterator[Definition]:
    cast = SetUp(text_of([opening(game)]), library).cast
    for name in dict.fromkeys(names):
        with suppress(EngineError):
            if cast.identify(name):
                yield cast.definition(name)


def unusable(set_up: SetUp, titles: set[str]) -> set[str]:
    """Those of the cards in hand that no move concerns, in a game in which the other cards are used as they come."""
    left = set(titles)
    ids: dict[int, str] = {}

    def choose(prompt: Prompt) -> Option | None:
        assert sitting.start
        if not sitting.taken:
            ids.update({card["id"]: card["name"] for card in sitting.start["cards"] if card["name"] in titles})
            left.intersection_update(
                ids[card["id"]] for card in sitting.start["cards"] if card["id"] in ids and card["zone"] == "hand"
            )
        if prompt.asks is Asks.MOVE:
            left.difference_update(
                ids.get(card, "") for each in prompt.options if _is_use(each) for card in each.cards[:1]
            )
        if not left or len(sitting.taken) >= _MOST_TAPS or sitting.game.turn_number > 1:
            return None
        if prompt.asks is not Asks.MOVE:
            return prompt.options[0]
        others = (each for each in prompt.options if _is_use(each) and ids.keys().isdisjoint(each.cards[:1]))
        return next(others, None) or next((each for each in prompt.options if each.id == PASS), None)

    sitting = Sitting(set_up.production(), choose)
    sitting.play()
    return left


def _is_use(option: Option) -> bool:
    """Any card can be put down as a resource or thrown in the way of an attack, which is no way to try it."""
    return bool(option.cards) and not option.id.startswith(("places-", "defends-"))
