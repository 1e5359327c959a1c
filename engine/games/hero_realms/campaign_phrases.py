"""Phrases for what happens between the encounters of a campaign."""

from engine.examples.phrases import count_among
from engine.games.hero_realms import campaign
from engine.games.hero_realms.board import Phase
from engine.games.hero_realms.game import HeroRealms
from engine.games.hero_realms.phases import enter
from engine.games.hero_realms.phrases import PHRASES
from engine.games.hero_realms.records import Version
from engine.kernel.actions import Action
from engine.kernel.objects import Definition, Player
from engine.names import counted
from engine.phrasebook import Counted, Finding


@PHRASES.set_up("the players are between encounters")
def between_encounters(game: HeroRealms) -> None:
    """Otherwise they are in the middle of the first."""
    game.require_master()
    game.campaign.under_way = False
    enter(game, Phase.BETWEEN_ENCOUNTERS)


@PHRASES.set_up("the adventure is {adventure}")
def set_adventure(game: HeroRealms, adventure: str) -> None:
    """Otherwise it is The Ruin of Thandar."""
    game.require_master()
    game.campaign.adventure = adventure


@PHRASES.set_up("{player} once completed {stage} {int} with {cards}")
def completed(game: HeroRealms, player: Player, stage: str, number: int, cards: list[Definition]) -> None:
    """Records a version of the character: its skill, abilities and treasures at that time."""
    game.require_master()
    game.campaign.records[player].append(Version.of(number, cards))


@PHRASES.action("{player} makes a new character with {cards}")
def makes_character(game: HeroRealms, player: Player, cards: list[Definition]) -> Action:
    """A skill and an ability of the class that they are playing as."""
    return campaign.make_character(game, player, cards)


@PHRASES.action("{player} swaps seats with {player}")
def swaps_seats(game: HeroRealms, player: Player, other: Player) -> Action:
    """Whoever ends up in the first seat takes the first turn."""
    return campaign.swap_seats(game, player, other)


@PHRASES.action("{player} draws a reward from {cards}")
def draws_reward(game: HeroRealms, player: Player, pool: list[Definition]) -> Action:
    """One class treasure at random, once for each win."""
    return campaign.draw_reward(game, player, pool)


@PHRASES.action("{player} buys {card} as a second ability")
def buys_ability(game: HeroRealms, player: Player, card: Definition) -> Action:
    """After a win. Its price is not counted."""
    return campaign.buy_second_ability(game, player, card)


@PHRASES.action("{player} starts {stage} {int}")
def starts(game: HeroRealms, player: Player, stage: str, number: int) -> Action:
    """Sets it up for everyone. A check that follows sees the table before the first Master Step."""
    return campaign.start_encounter(game, player, number, None, stage)


@PHRASES.action("{player} starts {stage} {int} with {cards}")
def starts_with(game: HeroRealms, player: Player, stage: str, number: int, cards: list[Definition]) -> Action:
    """As the version of their character that has just this skill, these abilities and these treasures."""
    return campaign.start_encounter(game, player, number, cards, stage)


@PHRASES.check("{player} owns {cards}")
def owns(game: HeroRealms, player: Player, cards: list[Counted]) -> Finding:
    """Exactly that many of each, wherever they are."""
    return count_among([card for card in game.everything() if card.owner is player], cards, f"{player} owns")


@PHRASES.check("{player} owns {int} treasure(s)")
def owns_treasures(game: HeroRealms, player: Player, number: int) -> Finding:
    actual = sum(card.is_a("treasure") for card in campaign.kit(game, player))
    return Finding(actual == number, f"{player} owns {counted(actual, 'treasure')}")


@PHRASES.check("{player} has {int} version(s) from {stage} {int}")
def has_versions(game: HeroRealms, player: Player, number: int, stage: str, encounter: int) -> Finding:
    """Completions that ended with the same cards count as one."""
    game.require_master()
    actual = len(game.campaign.versions(player, encounter))
    return Finding(actual == number, f"{player} has {counted(actual, 'version')}")


@PHRASES.check("the players have won")
def players_won(game: HeroRealms) -> Finding:
    """The latest encounter."""
    return _result(game, True)


@PHRASES.check("the Master has won")
def master_won(game: HeroRealms) -> Finding:
    """The latest encounter."""
    return _result(game, False)


def _result(game: HeroRealms, wanted: bool) -> Finding:
    game.require_master()
    told = {True: "the players have won", False: "the Master has won", None: "nobody has won"}
    return Finding(game.campaign.won is wanted, told[game.campaign.won])
