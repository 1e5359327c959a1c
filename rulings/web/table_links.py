"""The table's address is the whole game. It stands after the `#`, so no server limits its length or logs it."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from django.urls import reverse
from django.utils.http import urlencode

from engine import play
from engine.play.set_ups import EDITION, text_of
from rulings.models import Card, Engine, Game
from rulings.verdicts.library import lasting_library


def table_url(setup: str, choices: Sequence[str] = (), seed: int = 0) -> str:
    state: dict[str, str | int] = {"setup": setup, "choices": ".".join(choices), "seed": seed}
    return f"{reverse('table')}#{urlencode({key: value for key, value in state.items() if value})}"


def table_link_for(cards: Sequence[Card]) -> str:
    """To a table with those of the first card's game, which is set up only if it is followed. Empty if none plays."""
    names = [card.name for card in cards if card.game == cards[0].game and card.engine != Engine.NONE]
    if not (names and cards[0].game.is_playable):
        return ""
    return reverse("table", query={"game": cards[0].game.slug, "card": names})


def set_up_with(game: Game, names: Sequence[str]) -> str | None:
    """A set-up in which the named cards can be used. None if none of them plays, or the game cannot be played."""
    return play.set_up_for(game.slug, names, lasting_library()) if game.is_playable else None


def set_up_of(result: Mapping[str, Any], usual_edition: str) -> str:
    """The `Given` steps of a replay's result, under the edition in which it ran."""
    given = takewhile(lambda step: step["keyword"] not in ("When", "Then"), result["steps"])
    steps = [step["text"] for step in given if not step["text"].lower().startswith(EDITION)]
    if result["edition"] != usual_edition:
        steps.insert(1, f"{EDITION}{result['edition']}")
    return text_of(steps)
