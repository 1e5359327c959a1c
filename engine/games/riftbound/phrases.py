"""Riftbound's own phrases for examples."""

from collections.abc import Sequence

from engine.errors import ExampleError
from engine.examples import phrases as shared
from engine.games.riftbound import movement, playing
from engine.games.riftbound.board import BUFF, CHAMPION_ZONE, MORE_HIDDEN
from engine.games.riftbound.game import Riftbound
from engine.games.riftbound.items import Terms
from engine.kernel.actions import Action
from engine.kernel.changes import Change
from engine.kernel.choices import Answer, Name
from engine.kernel.objects import Card, Definition, Player
from engine.names import counted, listed
from engine.phrasebook import Counted, Finding, Phrasebook

PHRASES = Phrasebook(
    words={"extra": {"Accelerate": "accelerate", "Repeat": "repeat", "Flow": "flow"}},
    happenings={
        "attacked": "attack",
        "conquered": "conquer",
        "defended": "defend",
        "held": "hold",
        "moved": "move",
        "won a combat": "win combat",
        "was banished": "banish",
        "was burned": "burn",
        "was empowered": "empower",
        "was recycled": "recycle",
        "was buffed": "buff",
        "was chosen": "choose",
        "was conquered": "conquer",
        "was contested": "contest",
        "was killed": "destroy",
        "was recalled": "recall",
        "was stunned": "stun",
    },
)


@PHRASES.set_up("{player} controls {cards} at {card}")
def set_controls_at(game: Riftbound, player: Player, units: list[Definition], place: Definition) -> None:
    """At a battlefield, which that player then controls."""
    battlefield = game.battlefield(place)
    battlefield.holder = player
    for definition in units:
        if definition.types.isdisjoint({"unit", "gear"}):
            raise ExampleError(f'"{definition.title}" is not a unit or a gear, so it cannot be at a battlefield.')
        game.set_in_play(definition, player).at = battlefield
    if len(game.players_at(battlefield)) > 2:
        raise ExampleError(f'No more than two players can have units at "{battlefield}".')


@PHRASES.set_up("{player} controls {cards} at base")
def set_controls_at_base(game: Riftbound, player: Player, cards: list[Definition]) -> None:
    """The same as without "at base"."""
    shared.set_controls(game, player, cards)


@PHRASES.set_up("{player} has {card} hidden at {card}")
def set_hidden(game: Riftbound, player: Player, card: Definition, place: Definition) -> None:
    """Facedown since an earlier turn, at a battlefield that the player controls."""
    battlefield = game.battlefield(place)
    if "hidden" not in card.keywords:
        raise ExampleError(f'"{card.title}" does not have Hidden.')
    if len(game.facedown_at(battlefield)) > battlefield.flag(MORE_HIDDEN):
        raise ExampleError(f'A card is hidden at "{battlefield}" already.')
    game.add(card, player, "facedown").at = battlefield


@PHRASES.set_up("{player} has {cards} in {zone}")
def put_in_zone(game: Riftbound, player: Player, cards: list[Definition], zone: str) -> None:
    """A card in the Champion Zone is that player's Chosen Champion."""
    if zone == "facedown":
        raise ExampleError('Say where it is hidden: `has "…" hidden at "…"`.')
    if zone == CHAMPION_ZONE:
        if len(cards) != 1 or game.cards(zone, player):
            raise ExampleError("The Champion Zone holds one card.")
        set_champion(game, player, cards[0])
    shared.put_in_zone(game, player, cards, zone)


@PHRASES.set_up("{player} has {card} as their Chosen Champion")
def set_champion(game: Riftbound, player: Player, champion: Definition) -> None:
    """For one that has left the Champion Zone. Another step puts it where it is."""
    if "unit" not in champion.types:
        raise ExampleError(f'"{champion.title}" is not a unit, so it cannot be a Chosen Champion.')
    game.records.champions[player] = champion.name


@PHRASES.set_up("{card} is attached to {card}")
def set_attached(game: Riftbound, gear: Card, unit: Card) -> None:
    """A gear to a unit."""
    if gear.zone != "play" or not gear.is_a("gear") or gear.is_a("unit") or unit not in game.units():
        raise ExampleError("Only a gear on the board can be attached, and only to a unit on the board.")
    gear.attached_to, gear.at = unit, unit.at
    game.touch()


@PHRASES.set_up("{card} has {int} buff(s)")
def set_buffs(game: Riftbound, unit: Card, number: int) -> None:
    """More than one needs an ability that allows it."""
    game.set_buffs(unit, number)


@PHRASES.set_up("{card} has the tag {traits}")
def set_tag(game: Riftbound, card: Card, tag: str) -> None:
    """One gained tag, which is lost if the card leaves the board."""
    game.modify(card, Change(types=[tag.strip('"').lower()]), "the example")


@PHRASES.action("{player} moves {cards} to {card}")
def moves(game: Riftbound, player: Player, units: list[Card], battlefield: Card) -> Action:
    """The standard move, which exhausts the units."""
    return movement.standard_move(game, player, units, battlefield)


@PHRASES.action("{player} moves {cards} to base")
def moves_to_base(game: Riftbound, player: Player, units: list[Card]) -> Action:
    """The standard move, back from a battlefield."""
    return movement.standard_move(game, player, units, None)


@PHRASES.action("{player} plays {card} to {card}")
def plays_to(game: Riftbound, player: Player, unit: Card, battlefield: Card) -> Action:
    """A unit, to a battlefield that the player controls."""
    return playing.play(game, player, unit, Terms(place=battlefield))


@PHRASES.action("{player} plays {card} to base")
def plays_to_base(game: Riftbound, player: Player, unit: Card) -> Action:
    """Without this or a `chooses`, every place where the unit could enter is tried."""
    return playing.play(game, player, unit, Terms(place=player.hero))


@PHRASES.action("{player} plays {card} with {extra}", "{player} plays {card} with {extra} targeting {targets}")
def plays_with(game: Riftbound, player: Player, card: Card, extra: str, targets: Sequence[Name] = ()) -> Action:
    """Pays that optional cost, as `uses` also does. The targets of a repeat follow those of the first time."""
    return playing.play(game, player, card, Terms(targets, extra))


@PHRASES.action("{player} plays {card} to {card} targeting {targets}")
def plays_to_targeting(game: Riftbound, player: Player, unit: Card, place: Card, targets: Sequence[Name]) -> Action:
    """The targets are those of its play effect."""
    return playing.play(game, player, unit, Terms(targets, place=place))


@PHRASES.action("{player} plays {card} to {card} with {extra}")
def plays_to_with(game: Riftbound, player: Player, unit: Card, battlefield: Card, extra: str) -> Action:
    return playing.play(game, player, unit, Terms(extra=extra, place=battlefield))


@PHRASES.action("{player} recycles {card}")
def recycles(game: Riftbound, player: Player, rune: Card) -> Action:
    """A rune, for Power of its domain. `activates` exhausts one for Energy."""
    return playing.recycle_rune(game, player, rune)


@PHRASES.check("{player} has focus")
def has_focus(game: Riftbound, player: Player) -> Finding:
    """In a showdown."""
    focus = game.showdown.focus if game.showdown else None
    return Finding(focus is player, f"{focus or 'nobody'} has focus")


@PHRASES.action("{player} hides {card} at {card}")
def hides(game: Riftbound, player: Player, card: Card, battlefield: Card) -> Action:
    """From the next turn on, `plays` plays it from there."""
    return playing.hide(game, player, card, battlefield)


@PHRASES.answer("{player} assigns {int} damage to {card}")
def assigns(game: Riftbound, player: Player, amount: int, unit: Name) -> Answer:
    """Combat damage. What no answer settles is assigned in every legal way."""
    if amount < 0:
        raise ExampleError("Damage cannot be negative.")
    return Answer("assigns", player, [unit], amount)


@PHRASES.check("{card} is at {card}")
def is_at(game: Riftbound, copies: list[Card], battlefield: Card) -> Finding:
    """True of at least one copy."""
    return _located(game, copies, game.battlefield(battlefield.definition))


@PHRASES.check("{card} is at base")
def is_at_base(game: Riftbound, copies: list[Card]) -> Finding:
    """True of at least one copy."""
    return _located(game, copies, None)


def _located(game: Riftbound, copies: list[Card], place: Card | None) -> Finding:
    name = shared.quoted(copies[0])
    there = {copy.owner for copy in copies if copy.zone == "play" and copy.at is place}
    if there and there != {copy.owner for copy in copies}:
        raise ExampleError(f"More than one player has {name}: write {there.pop()}'s {name}.")
    return Finding(bool(there), f"{name} is {listed(dict.fromkeys(_whereabouts(game, copy) for copy in copies))}")


def _whereabouts(game: Riftbound, card: Card) -> str:
    if card.zone in ("play", "facedown"):
        return f"{'hidden ' if card.zone == 'facedown' else ''}at {shared.quoted(card.at) if card.at else 'base'}"
    return f"in {game.vocabulary.zone_word(card.zone)}"


@PHRASES.check("{player} controls {cards} at {card}")
def controls_at(game: Riftbound, player: Player, cards: list[Counted], battlefield: Card) -> Finding:
    """Exactly that many of each."""
    there = [card for card in game.in_play(player) if card.at is game.battlefield(battlefield.definition)]
    return shared.count_among(there, cards, f"{player} controls", f"at {shared.quoted(battlefield)}")


@PHRASES.check("{player} controls {cards} at base")
def controls_at_base(game: Riftbound, player: Player, cards: list[Counted]) -> Finding:
    """Exactly that many of each."""
    there = [card for card in _permanents(game, player) if card.at is None]
    return shared.count_among(there, cards, f"{player} controls", "at base")


@PHRASES.check("{player} has {int} card(s) in {zone}")
def zone_size(game: Riftbound, player: Player, number: int, zone: str) -> Finding:
    """Legends and battlefields are not counted."""
    if zone != "play":
        return shared.zone_size(game, player, number, zone)
    actual = len(_permanents(game, player))
    return Finding(actual == number, f"{player} has {counted(actual, 'card')} in play")


def _permanents(game: Riftbound, player: Player) -> list[Card]:
    return [card for card in game.in_play(player) if not card.is_hero and not card.is_a("battlefield")]


@PHRASES.check("nobody controls {card}")
def is_uncontrolled(game: Riftbound, card: Card) -> Finding:
    """A battlefield. `{player} controls {cards}` checks the opposite."""
    holder = game.battlefield(card.definition).holder
    return Finding(holder is game.nobody, f"{holder} controls {shared.quoted(card)}")


@PHRASES.check("{player} has {card} hidden at {card}")
def is_hidden(game: Riftbound, player: Player, copies: list[Card], battlefield: Card) -> Finding:
    """Facedown there."""
    holds = any(card in copies and card.owner is player for card in game.facedown_at(battlefield))
    return Finding(holds, f"{shared.quoted(copies[0])} is {_whereabouts(game, copies[0])}")


@PHRASES.check("{card} is attached to {card}")
def is_attached(game: Riftbound, gear: Card, unit: Card) -> Finding:
    """A gear to a unit."""
    host = shared.quoted(gear.attached_to) if gear.attached_to else "nothing"
    return Finding(gear.attached_to is unit, f"{shared.quoted(gear)} is attached to {host}")


@PHRASES.check("{card} has {int} buff(s)")
def has_buffs(game: Riftbound, unit: Card, number: int) -> Finding:
    """Exactly that many."""
    actual = unit.counters.get(BUFF, 0)
    return Finding(actual == number, f"{shared.quoted(unit)} has {counted(actual, 'buff')}")


@PHRASES.check("{card} has the tag {traits}")
def has_tag(game: Riftbound, card: Card, tag: str) -> Finding:
    """One tag, such as Poro, printed or gained."""
    holds = card.is_a(tag.strip('"').lower())
    return Finding(holds, f"{shared.quoted(card)} {'has' if holds else 'does not have'} the tag {tag}")


@PHRASES.check("{card} does not have the tag {traits}")
def lacks_tag(game: Riftbound, card: Card, tag: str) -> Finding:
    """One tag, such as Poro."""
    return shared.opposite(has_tag(game, card, tag))
