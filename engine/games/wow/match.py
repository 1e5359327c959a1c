"""From one game of a match to the next (101), and the cards that stay in play between them (800.1)."""

from __future__ import annotations

from dataclasses import replace

from engine.games.wow import links, uniqueness
from engine.games.wow.board import Board, board
from engine.games.wow.steps import Step
from engine.games.wow.terms import terms
from engine.kernel.abilities import Context
from engine.kernel.actions import GameOver
from engine.kernel.game import DECK_SIZE
from engine.kernel.objects import BLANK, Card, Player
from engine.names import listed
from engine.script.nodes import Verb
from engine.script.syntax import Matching

OPENING_HAND = 7


@terms.word("verb", "keep_in_play")
class KeepInPlay(Verb):
    """Each player chooses any number of cards that fit, of those that they own and control, and no token.

    These stay in play for the next game of the match, with their counters.
    """

    says = "each player may keep {query} of their own, or several, in play for the next game"
    shorthand = "query"
    query: Matching

    def run(self, ctx: Context) -> None:
        game = board(ctx)
        if game.is_final_game:
            game.note("This is the final game of the match, so nothing can be kept.", "between-games")
            return
        for player in game.in_turn_order():
            own = (card for card in game.in_play(player) if card.owner is player and not card.is_hero)
            options = [card for card in own if not card.is_a("token") and self.query.matches(ctx, card)]
            kept = game.ask.some(player, options, 0, len(options), "what stays in play")
            game.kept += kept
            game.note(f"{player} keeps {listed(kept) or 'nothing'} in play for the next game.", "hearthing")


@terms.word("verb", "end_game")
class EndGame(Verb):
    """The game ends for everyone, and all links are interrupted. Whoever has conceded loses."""

    says = "the game ends"

    def run(self, ctx: Context) -> None:
        game = board(ctx)
        for item in game.chain[::-1]:
            links.interrupt(game, item, f"{item} is interrupted as the game ends.", "hearthing")
        game.cause = None
        game.defeat([player for player in game.living if player in game.fallen], "conceding")
        game.note("The game ends for everyone.", "hearthing", "defeat")
        raise GameOver


def start_next_game(game: Board, first: Player) -> None:
    """Up to the first turn, which `run` then starts."""
    kept = game.kept
    game.forget_the_game()
    _gather_cards(game, kept)
    # Turns are numbered on, so that nothing of the last game happened "this turn", and by seat, as `turns_of` has it.
    game.turn_number += (game.players.index(first) - game.turn_number) % len(game.players)
    game.turn_player, game.first_turn = first, 1 - game.turn_number
    game.enter_step(Step.READY)
    game.note(f"The next game starts, and {first} goes first.", "starting", "start")
    if kept:
        game.note(f"{listed(kept)} {'is' if len(kept) == 1 else 'are'} still in play.", "between-games")
    game.parties = {card: card.controller for card in game.in_play()}
    for player in game.in_turn_order():
        for card in game.in_play(player):
            uniqueness.repair(game, card, "kept-uniqueness")


def _gather_cards(game: Board, kept: list[Card]) -> None:
    """Nameless cards stand for the rest of a real deck, so the opening hand is made of them."""
    # What an example says that a card has stands for what is printed on it.
    printed = [each for each in game.modifiers if each.source == "the example"]
    before = game.world
    for card in game.everything():
        if card in kept:
            card.holder, card.memory = card.owner, {}
        elif card.is_hero:
            game.remove(card, before)
            card.owner.hero = card.successor = game.add(card.definition, card.owner, "play")
        elif card.definition is BLANK or "token" in card.definition.types:
            game.remove(card, before)
        else:
            game.relocate(card, "deck", before=before)
    game.modifiers = [
        replace(each, card=each.card.latest) for each in printed if each.card.latest.zone in game.play_zones
    ]
    for player in game.players:
        player.defeated = False
        game.add_blanks(OPENING_HAND, player, "hand")
        game.add_blanks(DECK_SIZE, player, "deck")
        game.leave_order_open(game.cards("deck", player))
