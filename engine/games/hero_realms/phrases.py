"""Phrases for the table: attacks, abilities, the Market, areas and the Master."""

from collections.abc import Callable, Sequence

from engine.errors import ExampleError
from engine.examples import phrases as shared
from engine.games.hero_realms import areas, combat, master, piles, playing
from engine.games.hero_realms.abilities import Goal
from engine.games.hero_realms.game import HeroRealms
from engine.games.hero_realms.playing import Aim
from engine.games.hero_realms.records import FIRST_ADVENTURE
from engine.kernel.abilities import Context
from engine.kernel.actions import Action
from engine.kernel.choices import Name
from engine.kernel.objects import Card, Definition, Player
from engine.names import counted
from engine.phrasebook import Counted, Finding, Phrasebook

PHRASES = Phrasebook(
    words={
        "pile": {"the Market": "market", "the Market deck": "market deck", "the Sacrifice Pile": "sacrifice"},
        "symbol": {symbol: symbol for symbol in ("expend", "ally", "sacrifice")},
        # Each gives the rule that the FAQ states in that word; the engine treats the two alike.
        "stage": {"encounter": "encounters", "chapter": "chapters"},
        "adventure": {name: name for name in (FIRST_ADVENTURE, "The Lost Village")},
    },
    happenings={
        "was stunned": "destroy",
        "was expended": "exhaust",
        "was prepared": "ready",
        "was flipped": "flip",
        "was sacrificed": "sacrifice",
    },
)


@PHRASES.set_up("{player} is playing as {card}")
def playing_as(game: HeroRealms, player: Player, hero: Definition) -> None:
    """A class for a player, or a Master's card for the Master. It sets their starting health."""
    game.set_hero(player, hero)


@PHRASES.set_up("{pile} has {cards}")
def set_pile(game: HeroRealms, pile: str, cards: list[Definition]) -> None:
    """Just these, the first on top. Otherwise the Market deck is ten blank cards, and the other two are empty."""
    empty_pile(game, pile)
    for definition in cards:
        game.add(definition, game.nobody, pile)


@PHRASES.set_up("{pile} is empty")
def empty_pile(game: HeroRealms, pile: str) -> None:
    for card in game.cards(pile):
        game.remove(card)


@PHRASES.set_up("{player}'s area has {cards}")
def set_area(game: HeroRealms, player: Player, cards: list[Definition]) -> None:
    """Minions and hazards. `the Master controls` puts them in the Master's own area."""
    game.require_master("Only the campaign has areas")
    shared.set_controls(game, player, cards)


@PHRASES.set_up("the Master is level {int}")
def set_level(game: HeroRealms, level: int) -> None:
    """Otherwise it is level 1."""
    game.require_master()
    if not 1 <= level <= master.TOP_LEVEL:
        raise ExampleError(f"A Master's level is from 1 to {master.TOP_LEVEL}.")
    game.master_level = level
    game.touch()


@PHRASES.action("{player} attacks {target}")
def attacks(game: HeroRealms, player: Player, target: Card) -> Action:
    """Spends a champion's or minion's defense, or all combat on a player or the Master."""
    return combat.attack(game, player, target)


@PHRASES.action("{player} attacks {target} with {int} combat")
def attacks_with(game: HeroRealms, player: Player, target: Card, amount: int) -> Action:
    """Spends just so much. Damage that does not stun a champion or minion stays on it for the turn."""
    if amount < 1:
        raise ExampleError("An attack spends at least 1 combat.")
    return combat.attack(game, player, target, amount)


@PHRASES.action("{player} acquires {card}")
def acquires(game: HeroRealms, player: Player, card: Card) -> Action:
    """From the Market. Its cost can always be paid, unless the example gives that player an amount of gold."""
    return piles.buy(game, player, card)


@PHRASES.action(
    "{player} activates the {symbol} ability of {card}",
    "{player} activates the {symbol} ability of {card} targeting {targets}",
)
def activates_symbol(game: HeroRealms, player: Player, symbol: str, card: Card, targets: Sequence[Name] = ()) -> Action:
    """For a card with several abilities. A plain `activates` tries each that can be used."""
    return playing.activate(game, player, card, Aim(targets), symbol)


@PHRASES.action("{player} plays {card} giving the health to {player}")
def plays_giving(game: HeroRealms, player: Player, card: Card, friend: Player) -> Action:
    """The answer `{player} chooses {player}` gives health away too. With neither, the player keeps it."""
    return playing.play(game, player, card, Aim(recipient=friend))


@PHRASES.action("{player} activates {card} giving the health to {player}")
def activates_giving(game: HeroRealms, player: Player, card: Card, friend: Player) -> Action:
    return playing.activate(game, player, card, Aim(recipient=friend))


@PHRASES.action("{player} activates the {symbol} ability of {card} giving the health to {player}")
def activates_symbol_giving(game: HeroRealms, player: Player, symbol: str, card: Card, friend: Player) -> Action:
    return playing.activate(game, player, card, Aim(recipient=friend), symbol)


@PHRASES.advance("the turn ends")
def turn_ends(game: HeroRealms) -> Callable[[], bool]:
    """On to the next player's Main Phase, through their Master Step in the campaign."""
    on_its_way = shared.turn_ends(game)
    return lambda: game.campaign.under_way and on_its_way()


@PHRASES.advance("the Master makes a villainous attack on {player}")
def villainous_attack(game: HeroRealms, player: Player) -> None:
    """At once, with the combat in its pool. What it cannot spend is lost."""
    attacker = _active_master(game, player)
    if player is attacker:
        raise ExampleError("The Master attacks only players.")
    combat.villainous_attack(game, attacker, player)


@PHRASES.advance("the Master takes its step")
def master_step(game: HeroRealms) -> None:
    """A whole Master Step against the active player, at once, as if their turn were just beginning."""
    _active_master(game, game.turn_player)
    master.take_step(game)


def _active_master(game: HeroRealms, victim: Player) -> Player:
    found = game.require_master()
    if not game.campaign.under_way:
        raise ExampleError("No encounter is under way, so the Master does nothing.")
    if victim.defeated:
        raise ExampleError(f"{victim} is already defeated.")
    return found


@PHRASES.check("{player} controls {cards}")
def controls(game: HeroRealms, player: Player, cards: list[Counted]) -> Finding:
    """Exactly that many of each. As in setting up, a minion or hazard counts for the player whose area it is in."""
    present = list(dict.fromkeys(game.in_play(player) + areas.occupants(game, player)))
    return shared.count_among(present, cards, f"{player} controls")


@PHRASES.check("{card} is stunned")
def is_stunned(game: HeroRealms, copies: list[Card]) -> Finding:
    """At least one copy was stunned, and is still in the discard pile."""
    holds = any(game.is_state(card, "stunned") for card in copies)
    return Finding(holds, f"{shared.quoted(copies[0])} is {'' if holds else 'not '}stunned")


@PHRASES.check("{card} is not stunned")
def is_not_stunned(game: HeroRealms, copies: list[Card]) -> Finding:
    return shared.opposite(is_stunned(game, copies))


@PHRASES.check("{player} meets the goal of {card}")
def meets_goal(game: HeroRealms, player: Player, quest: Definition) -> Finding:
    """By the table as it is now, and what has happened this turn. The quest need not be on the table."""
    goals = [ability for ability in quest.abilities if isinstance(ability, Goal)]
    if not goals:
        raise ExampleError(f"{quest.title} is not a quest.")
    holds = all(each.goal.holds(Context(game, Card(game, quest, player, "aside", 0), player)) for each in goals)
    return Finding(holds, f'{player} {"meets" if holds else "does not meet"} the goal of "{quest.title}"')


@PHRASES.check("{player} does not meet the goal of {card}")
def misses_goal(game: HeroRealms, player: Player, quest: Definition) -> Finding:
    return shared.opposite(meets_goal(game, player, quest))


@PHRASES.check("{pile} has {cards}")
def pile_has(game: HeroRealms, pile: str, cards: list[Counted]) -> Finding:
    """Exactly that many of each."""
    return shared.count_among(game.cards(pile), cards, f"{game.vocabulary.zone_word(pile)} has")


@PHRASES.check("{pile} is empty", "{pile} has {int} card(s)")
def pile_size(game: HeroRealms, pile: str, number: int = 0) -> Finding:
    actual = len(game.cards(pile))
    return Finding(actual == number, f"{game.vocabulary.zone_word(pile)} has {counted(actual, 'card')}")


@PHRASES.check("{player}'s area has {cards}")
def area_has(game: HeroRealms, player: Player, cards: list[Counted]) -> Finding:
    """Exactly that many of each minion or hazard."""
    game.require_master("Only the campaign has areas")
    return shared.count_among(areas.occupants(game, player), cards, f"{player}'s area has")


@PHRASES.check("{player} and {player} are nearby")
def are_nearby(game: HeroRealms, player: Player, other: Player) -> Finding:
    game.require_master("Only the campaign has nearby players")
    holds = not player.defeated and other in areas.nearby(game, player)
    return Finding(holds, f"{player} and {other} are {'' if holds else 'not '}nearby")


@PHRASES.check("{player} and {player} are not nearby")
def are_not_nearby(game: HeroRealms, player: Player, other: Player) -> Finding:
    return shared.opposite(are_nearby(game, player, other))


@PHRASES.check("the Master is level {int}")
def is_level(game: HeroRealms, level: int) -> Finding:
    game.require_master()
    return Finding(game.master_level == level, f"the Master is level {game.master_level}")


@PHRASES.check("it is {player}'s turn")
def is_turn(game: HeroRealms, player: Player) -> Finding:
    return Finding(game.turn_player is player, f"it is {game.turn_player}'s turn")
