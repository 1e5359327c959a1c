"""The phrases of Flesh and Blood."""

from collections.abc import Callable, Sequence

from engine.errors import ExampleError
from engine.examples.phrases import opposite, quoted
from engine.games.fab import defending, playing
from engine.games.fab.game import FleshAndBlood
from engine.kernel.actions import Action
from engine.kernel.choices import Answer, Name
from engine.kernel.objects import Card, Player
from engine.phrasebook import Finding, Phrasebook

PHRASES = Phrasebook(
    happenings={
        "attacked": "attack",
        "defended": "defend",
        "wagered": "wager",
        "won a wager": "win wager",
    }
)


@PHRASES.action(
    "{player} attacks {target} with {card}",
    "{player} attacks {target} with {card} fusing {card}",
    "{player} attacks {target} with {card} fusing {card} and {card}",
)
def attacks(
    game: FleshAndBlood,
    player: Player,
    target: list[Card],
    card: Card,
    fused: list[Card] | None = None,
    also_fused: list[Card] | None = None,
) -> Action:
    """Plays an attack card from hand or arsenal, or activates a weapon's attack."""
    hero = next((each for each in target if each.is_hero and each.owner is not player), target[0])
    name = Name(str(hero), player=hero.owner if hero.is_hero else None)
    return playing.attack(game, player, name, card, [each for each in (fused, also_fused) if each])


@PHRASES.action("{player} plays {card} fusing {card}", "{player} plays {card} fusing {card} and {card}")
def plays_fusing(
    game: FleshAndBlood, player: Player, card: Card, fused: list[Card], also_fused: list[Card] | None = None
) -> Action:
    """The fused cards are revealed, and stay in hand."""
    return playing.PlayCard(game, player, card, (), [each for each in (fused, also_fused) if each]).action()


@PHRASES.action("{player} plays {card} fusing {card} targeting {targets}")
def plays_fusing_targeting(
    game: FleshAndBlood, player: Player, card: Card, fused: list[Card], targets: Sequence[Name]
) -> Action:
    return playing.PlayCard(game, player, card, targets, [fused]).action()


@PHRASES.action("{player} defends with {cards}")
def defends(game: FleshAndBlood, player: Player, cards: list[Card]) -> Action:
    """Every card from hand and equipment for this attack, in one step. A defense reaction is played instead."""
    return defending.declaration(game, player, cards)


@PHRASES.advance("the combat chain closes")
def chain_closes(game: FleshAndBlood) -> Callable[[], bool]:
    """All pass until the combat chain, if it is open, has closed."""
    return lambda: game.combat.step is not None


@PHRASES.answer("{player} applies {player}'s effects first")
def selects_player(game: FleshAndBlood, player: Player, selected: Player) -> Answer:
    """The turn player's choice, for an event that two or more replacement effects fit."""
    return Answer("selects", player, [Name(selected.name, player=selected)])


@PHRASES.answer("{player} pitches {card}")
def pitches(game: FleshAndBlood, player: Player, card: Name) -> Answer:
    """Towards a cost that the player's resources do not cover. Give the player an amount of resources first."""
    return Answer("pitches", player, [card])


@PHRASES.answer("{player} puts {card} in the arsenal")
def fills_arsenal(game: FleshAndBlood, player: Player, card: Name) -> Answer:
    """From hand, in that player's end phase."""
    return Answer("arsenal", player, [card])


@PHRASES.check("{player} won the clash", "nobody won the clash")
def won_clash(game: FleshAndBlood, player: Player | None = None) -> Finding:
    """The latest clash."""
    if not game.clash_winners:
        raise ExampleError("There has been no clash.")
    winner = game.clash_winners[-1]
    return Finding(winner is player, f"{winner or 'nobody'} won the clash")


@PHRASES.check("{card} hit")
def hit(game: FleshAndBlood, copies: list[Card]) -> Finding:
    """The latest attack with that card, even after the combat chain has closed."""
    serials = {card.serial for card in copies}
    links = [link for link in game.combat.links if link.attack.serial in serials]
    if not links:
        raise ExampleError(f"{quoted(copies[0])} has not attacked.")
    return Finding(links[-1].hit, f"{quoted(copies[0])} {'hit' if links[-1].hit else 'did not hit'}")


@PHRASES.check("{card} did not hit")
def did_not_hit(game: FleshAndBlood, copies: list[Card]) -> Finding:
    return opposite(hit(game, copies))
