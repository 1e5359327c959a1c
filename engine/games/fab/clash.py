"""Clash (rule 8.5.45). Its outcome is an event, so that an effect can replace it (rule 6.4.11)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from engine.games.fab.board import Board, game_of
from engine.games.fab.terms import THIS_CLASH, terms
from engine.kernel.abilities import Context, Outcome
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import listed
from engine.script.nodes import Condition, Verb
from engine.script.syntax import Cards


@terms.word("verb", "clash")
class Clash(Verb):
    """You clash `with` other heroes. The outcome is the winner, if any, of the last clash that this leads to."""

    says = "clash with {others}"
    others: Cards = Field(alias="with")

    def run(self, ctx: Context) -> Outcome:
        game = game_of(ctx)
        players = [player for player in dict.fromkeys([ctx.you, *self.others.players(ctx)]) if not player.defeated]
        if len(players) < 2:
            game.note(f"{ctx.you} has nobody to clash with.", "clash-fails")
            return Outcome()
        _clash(game, players)
        winner = game.clash_winners[-1]
        return Outcome((winner.hero,) if winner else ())


def _clash(game: Board, players: list[Player]) -> None:
    game.expire(THIS_CLASH)  # Clashing again is a new clash.
    game.note(f"{listed(players)} clash.", "clash", "clash")
    tops = {player: card for player in players for card in _reveal(game, player)}
    revealed = list(dict.fromkeys(tops.values()))  # With a shared deck, all reveal the same card.
    powers = {player: power for player, card in tops.items() if (power := game.stat(card, "power")) is not None}
    greatest = [player for player, power in powers.items() if power == max(powers.values())]
    winner = greatest[0] if len(greatest) == 1 else None

    def commit(event: Event) -> None:
        winner = event.player = game.clash_winners[-1] = event.subject.owner if event.subject else None
        if winner is None:
            game.note("No card has the greatest power, so nobody wins the clash.", "clash-no-winner", "clash")
        else:
            rule = "clash-winner" if len(powers) > 1 else "clash-no-power"
            game.note(f"{winner} wins the clash.", rule, "clash")

    game.clash_winners.append(None)  # An outcome that is replaced has no winner.
    data = {"clashing": [player.hero for player in players], "revealed": revealed}
    game.happen(Event("clash", winner.hero if winner else None, player=winner, commit=commit, data=data))
    game.expire(THIS_CLASH)


def _reveal(game: Board, player: Player) -> list[Card]:
    top = game.top(player)
    for card in top:
        game.happen(Event("clash reveal", card, player=player))
        power = game.stat(card, "power")
        game.revealed.append(card)
        game.note(f"{player} reveals {card}, with {'no' if power is None else power} power.", "reveal", "reveal")
    if not top:
        game.note(f"{player} has no card to reveal.", "clash-no-power", "reveal")
    return top


def _outcome(ctx: Context) -> dict[str, Any]:
    return ctx.event.data if ctx.event and ctx.event.kind == "clash" else {}


@terms.reference("clashing_heroes", says="the heroes who clashed")
def clashing_heroes(ctx: Context) -> Sequence[Card]:
    """In a `clash` event, the heroes who clashed."""
    return list(_outcome(ctx).get("clashing", ()))


@terms.reference("clash_cards", says="the cards revealed in the clash")
def clash_cards(ctx: Context) -> Sequence[Card]:
    """In a `clash` event, the cards that were revealed."""
    return list(_outcome(ctx).get("revealed", ()))


@terms.word("condition", "fails_to_win")
class FailsToWin(Condition):
    """In a `clash` event, this hero clashed and is not the winner. In a tie, that is true of both."""

    says = "{hero} <fail> to win the clash"
    shorthand = "hero"
    hero: Cards

    def holds(self, ctx: Context) -> bool:
        winner = ctx.event and ctx.event.subject
        return any(hero in clashing_heroes(ctx) and hero is not winner for hero in self.hero.select(ctx))
