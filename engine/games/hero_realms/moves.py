"""Hero Realms on the table."""

from collections.abc import Iterable, Sequence

from engine.games.hero_realms.board import Board, can_be_stunned
from engine.games.hero_realms.vocabulary import COLOURS
from engine.kernel.objects import BLANK, Card, Definition, Player
from engine.movebook import MoveBook

_CAMPAIGN = (
    "{player} makes a new character with {cards}",
    "{player} swaps seats with {player}",
    "{player} draws a reward from {cards}",
    "{player} buys {card} as a second ability",
    "{player} starts {stage} {int}",
)
_BY_SYMBOL = "{player} activates the {symbol} ability of {card}"


def _seat(card: Definition) -> Sequence[str]:
    if "hero" in card.types:
        return ["{you} is playing as {card}"]
    if not card.types.isdisjoint({"skill", "ability", "ancestry", "quest", "soul jar", "hoard", "grimoire"}):
        return ["{you} controls {card}"]
    return ["{you} holds {card}"]


def _master_seat(card: Definition) -> tuple[str, str] | None:
    if "master" in card.types:
        return "as the Master", "the Master is playing as {card}"
    if not card.types.isdisjoint({"minion", "hazard"}):
        return "in their area", "{you}'s area has {card}"
    if card.variant or not card.types.isdisjoint({"mastery", *COLOURS}):
        return "on top of the Master's deck", "the Master has {card} on top of the deck"
    return None


MOVES = MoveBook(
    left_out={
        _BY_SYMBOL: "A plain `activates` asks which.",
        **dict.fromkeys(_CAMPAIGN, "What the players do between a campaign's encounters is no move in a game."),
    },
    passing_ends_turn=True,
    stand_ins={"champion": {"defense": 3}, "guard": {"defense": 3}, "action": {"cost": 1}, "item": {"cost": 1}},
    permanents={
        "champion",
        "action",
        "item",
        "skill",
        "ability",
        "ancestry",
        "minion",
        "hazard",
        "mastery",
        "quest",
        "soul jar",
    },
    closed_zones={"aside"},
    states=["expended"],
    seat=_seat,
    adversary_seat=_master_seat,
    props=[
        '"Squire" is a champion with 3 defense',
        '"Watchman" is a guard with 3 defense',
        '{you} controls "Squire"',
        '{foe} controls "Watchman"',
    ],
)


def _enemies(game: Board, player: Player) -> list[Card]:
    return [card for card in game.in_play() if card.controller is not player and (card.is_hero or can_be_stunned(card))]


@MOVES.tries("{player} attacks {target}")
def attacks(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in _enemies(game, player)]


@MOVES.tries("{player} attacks {target} with {int} combat")
def attacks_with(game: Board, player: Player) -> Iterable[tuple[Card, range]]:
    amounts = range(1, min(player.amounts["combat"], 100) + 1)
    return [(card, amounts) for card in _enemies(game, player)] if amounts else []


@MOVES.tries("{player} acquires {card}")
def acquires(game: Board, player: Player) -> Iterable[tuple[Card]]:
    return [(card,) for card in game.everything() if card.owner is game.nobody and card.definition is not BLANK]
