"""Pre-priority processing (410.5): what the game sees to before anyone may act."""

from __future__ import annotations

from engine.games.wow import attachments, links, uniqueness
from engine.games.wow.board import Board
from engine.games.wow.characters import NEWCOMER, is_character
from engine.kernel.objects import Card, Player


def pre_priority_processing(game: Board) -> None:
    run_checks(game)
    for item in game.take_waiting():
        links.add_trigger(game, item)


def run_checks(game: Board) -> None:
    """Waves of checks, until one finds nothing to do (410.6)."""
    while _wave(game) or _follow_parties(game):
        pass
    # A card that an effect took off the chain is no longer a link.
    game.chain[:] = [item for item in game.chain if not (item.kind in ("card", "resource") and item.card.gone)]


def _wave(game: Board) -> bool:
    doomed = {card: reason for card in game.cards("play") if (reason := _doom(game, card))}
    losers = [player for player in game.living if player.hero in doomed or player in game.decked]
    if not doomed and not losers:
        return False

    def destroy(card: Card) -> None:
        cause, rule = doomed[card]
        if card.is_hero:
            game.note(f"{card} {cause}, and is destroyed.", rule, "destroy")
        else:
            game.move(card, "graveyard", f"{card} {cause}, and is destroyed.", rule)

    game.happen_to(doomed, "destroy", destroy)
    game.defeat(losers)
    for player in losers:
        _leave_game(game, player)
    return True


def _doom(game: Board, card: Card) -> tuple[str, str] | None:
    """Why a card in play must be destroyed, and by which rule."""
    if is_character(card) and card.damage >= game.stat(card, "health"):
        return "has fatal damage" if card.damage else "has no health", "fatal-damage"
    if attachments.is_attachment(card):
        host = card.attached_to
        if host is None or host.gone:
            return "has nothing to be attached to", "lost-host"
        if not attachments.can_host(host, card):
            return f"cannot stay on {host}", "lost-host"
    return None


def _leave_game(game: Board, player: Player) -> None:
    """The others play on without this player's cards and effects (102.2)."""
    fallen = player.hero
    with game.simultaneously:
        for card in game.everything():
            if card.owner is player and card.zone != "removed":
                game.move(card, "removed")
    # Examples can still name the player, and ask about their damage.
    player.hero = fallen.latest
    player.hero.damage = fallen.damage
    game.chain[:] = [item for item in game.chain if item.controller is not player]
    game.waiting = [item for item in game.waiting if item.controller is not player]
    game.lasting = [each for each in game.lasting if each.ctx.you is not player]
    game.note(f"{player}'s cards leave the game.", "leaving-the-game", "move")


def _follow_parties(game: Board) -> bool:
    """Deal with cards that have entered play, left it or changed sides. True if any joined a party."""
    before, game.parties = game.parties, {card: card.controller for card in game.in_play()}
    joined = [card for card, player in game.parties.items() if before.get(card) is not player]
    for card in joined:
        if card.is_a("ally"):
            card.states.add(NEWCOMER)
        if card in before:
            game.note(f"{card.controller} now controls {card}.", "control", "control")
    if game.combat:
        game.combat.remove(game, [card for card in game.combat.cards if card.gone or card in joined])
    for card in joined:
        uniqueness.repair(game, card)
    return bool(joined)
