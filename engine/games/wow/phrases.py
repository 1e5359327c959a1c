"""The phrases of WoW TCG examples."""

from collections.abc import Callable, Sequence

from engine.errors import ExampleError
from engine.examples import phrases as shared
from engine.games.wow import combat, match, playing, proposal, striking
from engine.games.wow.characters import goes_face_up
from engine.games.wow.game import WowGame
from engine.games.wow.steps import COMBAT_WINDOWS, WINDOWS, Step
from engine.kernel.actions import Action, Refusal
from engine.kernel.choices import Answer, Name
from engine.kernel.objects import Card, Player
from engine.names import counted
from engine.phrasebook import Finding, Phrasebook

PHRASES = Phrasebook(
    words={"window": {step.value: step.value for step in WINDOWS}},
    happenings={"attacked": "attack", "defended": "defend", "protected": "protect", "was interrupted": "counter"},
)


@PHRASES.set_up("{player}'s hero is {state}")
def set_hero_state(game: WowGame, player: Player, state: str) -> None:
    """Exhausted, or face down after a flip."""
    game.set_state(player.hero, state)


@PHRASES.set_up("{card} is attached to {target}")
def set_attached(game: WowGame, card: Card, host: Card) -> None:
    """Both must be in play already."""
    if card.zone != "play" or host.zone not in game.play_zones or card is host or not card.is_a("ability"):
        raise ExampleError("Only an ability in play can be attached, and only to another card in play.")
    card.attached_to = host
    game.touch()


@PHRASES.set_up("it is the final game of the match")
def set_final_game(game: WowGame) -> None:
    """Otherwise there is a next game."""
    game.is_final_game = True


@PHRASES.action("{player} attacks {target} with {card}")
def attacks(game: WowGame, player: Player, defender: Card, attacker: Card) -> Action:
    """Proposes the combat. The next step that is not a response comes in the attacker window."""
    return proposal.propose(game, player, attacker, defender)


@PHRASES.action("{player} attacks {target} with their hero")
def attacks_with_hero(game: WowGame, player: Player, defender: Card) -> Action:
    """Proposes the combat. A weapon is a separate step: `strikes with`."""
    return proposal.propose(game, player, player.hero, defender)


@PHRASES.action("{player} protects with {card}")
def protects(game: WowGame, player: Player, card: Card) -> Action:
    """Waits for the protection point."""
    return combat.protect(game, player, card)


@PHRASES.action("{player} protects with their hero")
def protects_with_hero(game: WowGame, player: Player) -> Action:
    """For a hero that has protector."""
    return combat.protect(game, player, player.hero)


@PHRASES.action("{player} strikes with {card}")
def strikes(game: WowGame, player: Player, weapon: Card) -> Action:
    """Waits for the defender window; in edition 2013, for the hero to start attacking or defending."""
    return striking.strike(game, player, weapon)


@PHRASES.action("{player} completes {card}", "{player} completes {card} targeting {targets}")
def completes(game: WowGame, player: Player, quest: Card, targets: Sequence[Name] = ()) -> Action:
    """A quest. `activates` does the same, and also uses any other power, such as a hero's flip."""
    if "quest" not in quest.definition.types:
        return Action(lambda: [Refusal(f"{quest} is not a quest", "completing-quests")], lambda: None)
    return game.activate(player, quest, targets)


@PHRASES.action("{player} places {card} as a resource")
def places(game: WowGame, player: Player, card: Card) -> Action:
    """A quest or a location goes face up, and any other card face down."""
    return playing.place(game, player, card, face_up=goes_face_up(card))


@PHRASES.action("{player} places {card} face down as a resource")
def places_face_down(game: WowGame, player: Player, card: Card) -> Action:
    """Even a quest, which then cannot be completed."""
    return playing.place(game, player, card, face_up=False)


@PHRASES.answer("{player} pays with {card}")
def pays_with(game: WowGame, player: Player, resource: Name) -> Answer:
    """Exhausts that face-up resource for the next payment. Otherwise face-down resources pay first."""
    return Answer("pays", player, [resource])


@PHRASES.advance("play moves on to the {window}")
def moves_on(game: WowGame, window: str) -> Callable[[], bool]:
    """All pass until that priority window is open and its chain is empty."""
    in_this_combat = game.combat_under_way()

    def not_there_yet() -> bool:
        if Step(window) in COMBAT_WINDOWS and not in_this_combat():
            raise ExampleError(f"No combat is under way that reaches the {window}.")
        return game.step != window

    return not_there_yet


@PHRASES.sequel("the next game starts with {player} going first")
def next_game(game: WowGame, first: Player) -> Callable[[], bool]:
    """Once a game is over: on to the first action phase of the next."""
    if game.is_final_game:
        raise ExampleError("That was the final game of the match.")
    match.start_next_game(game, first)
    return lambda: not game.main_phase


@PHRASES.sequel("the next game starts")
def next_game_by_lot(game: WowGame) -> Callable[[], bool]:
    """The same, with each player tried as the first."""
    return next_game(game, game.ask.chance("Who goes first", game.players))


@PHRASES.check("it is the {window}")
def is_window(game: WowGame, window: str) -> Finding:
    """The priority window that is open. `action phase` means outside combat."""
    return Finding(game.step == window, f"it is the {game.step}")


@PHRASES.check("the chain is empty", "the chain has {int} link(s)")
def chain_size(game: WowGame, number: int = 0) -> Finding:
    """Start with `before anything resolves,`: otherwise the chain is emptied first."""
    return Finding(len(game.chain) == number, f"the chain has {counted(len(game.chain), 'link')}")


@PHRASES.check("{player}'s hero has {int} {stat}")
def hero_has(game: WowGame, player: Player, number: int, stat: str) -> Finding:
    """Damage does not lower health: a hero is destroyed when its damage reaches its health."""
    actual = game.stat(player.hero, stat)
    return Finding(actual == number, f"{player}'s hero has {actual} {game.vocabulary.stat_word(stat)}")


@PHRASES.check("{player}'s hero is {state}")
def hero_is(game: WowGame, player: Player, state: str) -> Finding:
    holds = game.is_state(player.hero, state)
    return Finding(holds, f"{player}'s hero is {'' if holds else 'not '}{state}")


@PHRASES.check("{player}'s hero is not {state}")
def hero_is_not(game: WowGame, player: Player, state: str) -> Finding:
    return shared.opposite(hero_is(game, player, state))


@PHRASES.check("{card} is attached to {target}")
def is_attached(game: WowGame, card: Card, host: Card) -> Finding:
    actual = card.attached_to or "nothing"
    return Finding(card.attached_to is host, f"{shared.quoted(card)} is attached to {actual}")


@PHRASES.check("{card} is removed from the game")
def is_removed(game: WowGame, copies: list[Card]) -> Finding:
    """True of at least one copy."""
    return shared.is_in_zone(game, copies, "removed")


@PHRASES.check("{card} has the type {string}")
def has_type(game: WowGame, card: Card, word: str) -> Finding:
    """A card type or a tag, in double quotes."""
    return Finding(card.is_a(word.strip("\"'").lower()), f"its types are {', '.join(sorted(card.look.types))}")
