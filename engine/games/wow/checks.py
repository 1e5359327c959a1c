"""Pre-priority processing (410.5): what the game sees to before anyone may act."""

from __future__ import annotations

from engine.games.wow import attachments, links, resources, uniqueness
from engine.games.wow.board import ROW, Board
from engine.games.wow.characters import NEWCOMER, is_character, room_for_damage
from engine.kernel.events import Event
from engine.kernel.objects import FACE_DOWN, Card, Player


def pre_priority_processing(game: Board) -> None:
    run_checks(game)
    for item in game.take_waiting():
        links.add_trigger(game, item)


def run_checks(game: Board) -> None:
    """Waves of checks, until one finds nothing to do (410.6)."""
    while _wave(game) or _follow_parties(game) or _follow_allowances(game) or _tidy_rows(game):
        pass


def _wave(game: Board) -> bool:
    dying, stranded = [], {}
    for card in game.zones["play"]:
        if _is_dying(game, card):
            dying.append(card)
        elif cause := _stranded(card):
            stranded[card] = cause
    if not dying and not stranded and not _losers(game):
        return False

    def destroy(card: Card) -> None:
        text = f"{card} {'has fatal damage' if card.damage else 'has no health'}, and is destroyed."
        if card.is_hero:
            game.fallen.append(card.owner)
            game.note(text, "fatal-damage", "destroy")
        else:
            game.move(card, "graveyard", text, "fatal-damage")

    with game.simultaneously:
        game.happen_to(dying, "destroy", destroy)
        for card, cause in stranded.items():
            uniqueness.destroy_by_the_game(game, card, f"{card} {cause}, and is destroyed.", "lost-host")
    losers = _losers(game)
    game.defeat(losers)
    for player in losers:
        _leave_game(game, player)
    return True


def _losers(game: Board) -> list[Player]:
    out = game.fallen + game.decked
    return [player for player in game.living if player in out] if out else []


def _is_dying(game: Board, card: Card) -> bool:
    if not is_character(card) or room_for_damage(card):
        return False
    return not game.forbidder(Event("destroy", card, player=card.controller))


def _stranded(card: Card) -> str | None:
    """Why an attachment cannot stay in play."""
    if not attachments.is_attachment(card):
        return None
    host = card.attached_to
    if host is None or host.gone:
        return "has nothing to be attached to"
    return None if attachments.can_host(host, card) else f"cannot stay on {host}"


def _tidy_rows(game: Board) -> bool:
    """Face-down resources lose their counters, and a player keeps one location face up (410.6f, 410.6g)."""
    for card in game.zones[ROW]:
        if card.counters and FACE_DOWN in card.states:
            card.counters.clear()
    for player in game.living:
        locations = [card for card in resources.row_of(game, player) if card.is_a("location")]
        if len(locations) > 1:
            game.note(f"{player} can keep only one location face up.", "one-location")
            locations.remove(game.ask.one(player, locations, "which location to keep"))
            return bool(game.turn(locations, face_down=True))
    return False


def _follow_allowances(game: Board) -> bool:
    """A player who has lost an exception to uniqueness may now be breaking it. True if any has changed."""
    before, game.allowances = game.allowances, {player: uniqueness.allowances(player) for player in game.living}
    changed = [player for player, now in game.allowances.items() if before.get(player, now) != now]
    for player in changed:
        for card in game.in_play(player):
            uniqueness.repair(game, card)
    return bool(changed)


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
            game.end_effects("this leaves", [card])
            game.announce(Event("change sides", card, player=card.controller))
    if game.combat:
        fighters = [card for card in game.combat.cards if is_character(card) or card is game.combat.sabotaged]
        game.combat.remove(game, [card for card in game.combat.cards if card not in fighters or card in joined])
    for card in joined:
        uniqueness.repair(game, card)
    return bool(joined)
