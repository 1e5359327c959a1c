"""The order in which replacement effects apply to one event (rule 6.5)."""

from __future__ import annotations

from collections.abc import Sequence

from engine.games.fab.board import Board
from engine.kernel.chain import Item
from engine.kernel.events import Candidate, Event
from engine.kernel.objects import Player


def pick(game: Board, event: Event, candidates: list[Candidate]) -> Candidate:
    """The next effect to apply: by type where the edition has types, then by player, then as that player likes."""
    due = candidates
    if game.edition.prevention_applies_last:
        due = [each for each in candidates if not each.ability.prevents()] or candidates
    if len(candidates) > 1 and "selected player" not in event.data:
        _select_player(game, event, due)
    if len(due) < len(candidates) and "prevention waits" not in event.data:
        event.data["prevention waits"] = True
        game.note("Prevention effects wait until every other replacement effect has applied.", "prevention-last")
    for player in game.in_turn_order(event.data.get("selected player")):
        if own := [each for each in due if each.controller is player]:
            return game.ask.first(player, own, "applies")
    return due[0]  # Left behind by a player who has lost.


def _select_player(game: Board, event: Event, due: list[Candidate]) -> None:
    """The turn player selects once an event. With no answer, that is put off until it makes a difference."""
    if answer := game.ask.take("selects", game.turn_player, lambda _: True):
        selected = answer.names[0].player
    elif len({each.controller for each in due}) > 1:
        selected = turn_player_selects(game, due, "applies", "whose replacement effects apply first")
    else:
        return
    event.data["selected player"] = selected
    if game.edition.prevention_applies_last:
        text, rule = f"Within each type of effect, {game.turn_player} has {selected}'s apply first.", "select-player"
    else:
        text, rule = f"{game.turn_player} has all of {selected}'s effects apply first.", "select-player-for-all"
    game.note(text, rule, "choice")


def turn_player_selects(game: Board, effects: Sequence[Item] | Sequence[Candidate], verb: str, what: str) -> Player:
    """The controller of one of `effects`. The turn player may select them by naming their card `first`."""
    chooser, cards = game.turn_player, [effect.printed_on for effect in effects]
    options = [effect.controller for effect in effects]
    question = f"{chooser} selects {what}"
    is_open = not game.ask.is_picked(question)
    answer = game.ask.peek((verb,), chooser, lambda each: is_open and each.names[0].among(cards))
    if answer:
        named = answer.names[0].among(cards)
        options = [effect.controller for effect in effects if effect.printed_on in named]
    selected = game.ask.open(question, options)
    # The same answer goes on to order the turn player's own effects, if they have several.
    if answer and (selected is not chooser or sum(effect.controller is chooser for effect in effects) == 1):
        game.ask.take(verb, chooser, lambda each: each is answer)
    return selected
