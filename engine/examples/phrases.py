"""The phrases that every game understands."""

from collections.abc import Callable, Sequence

from engine.errors import ExampleError
from engine.kernel.actions import Action
from engine.kernel.choices import PICKS, Answer, Name
from engine.kernel.events import Event
from engine.kernel.game import Game
from engine.kernel.objects import Card, Definition, Player
from engine.kernel.table import MID_GAME
from engine.names import counted, fold, listed
from engine.phrasebook import Counted, Finding, Phrasebook, Word

shared = Phrasebook()

COSTS = {"with its additional cost": "additional", "for its alternative cost": "alternative"}

HAPPENINGS = {
    "resolved": "resolve",
    "triggered": "trigger",
    "entered play": "enter",
    "left play": "leave",
    "died": "destroy",
    "was destroyed": "destroy",
    "was discarded": "discard",
    "was dealt damage": "damage",
    "was healed": "heal",
    "was exhausted": "exhaust",
    "was readied": "ready",
    "was countered": "counter",
    "was revealed": "reveal",
    "drew": "draw",
}


@shared.set_up("{player} is playing as {card}")
def playing_as(game: Game, player: Player, hero: Definition) -> None:
    """Hero or legend."""
    if not game.can_be_hero(hero):
        raise ExampleError(f"{hero.title} is not a {listed(sorted(game.blank_hero.types), 'or')}.")
    game.set_hero(player, hero)


@shared.set_up("{player} holds {cards}")
def holds(game: Game, player: Player, cards: list[Definition]) -> None:
    put_in_zone(game, player, cards, "hand")


@shared.set_up("{player} controls {cards}")
def set_controls(game: Game, player: Player, cards: list[Definition]) -> None:
    """In play, ready, and there since before this turn."""
    for definition in cards:
        game.set_in_play(definition, player)


@shared.set_up("{player} has {cards} on top of the deck")
def on_top(game: Game, player: Player, cards: list[Definition]) -> None:
    """The first named is on top."""
    for definition in reversed(cards):
        game.add(definition, player, "deck", on_top=True)


@shared.set_up("{player} has {cards} in {zone}")
def put_in_zone(game: Game, player: Player, cards: list[Definition], zone: str) -> None:
    if zone == "play":
        set_controls(game, player, cards)
        return
    for definition in cards:
        game.add(definition, player, zone)


@shared.set_up("{player} has an empty deck")
def empty_deck(game: Game, player: Player) -> None:
    for card in game.cards("deck", player):
        game.remove(card)


@shared.set_up("{player} has {int} {amount}")
def set_amount(game: Game, player: Player, number: int, amount: str) -> None:
    game.set_amount(player, amount, number)


@shared.set_up("{card} has {int} {stat}")
def set_stat(game: Game, card: Card, number: int, stat: str) -> None:
    """Damage on the card, or the base value of another stat."""
    game.set_stat(card, stat, number)


@shared.set_up("{card} is {state}")
def set_state(game: Game, card: Card, state: str) -> None:
    game.set_state(card, state)


@shared.set_up("{card} has {int} {counter} counter(s)")
def set_counters(game: Game, card: Card, number: int, name: str) -> None:
    if number < 0:
        raise ExampleError("A card cannot have less than 0 counters.")
    card.counters[name.lower()] = number
    game.touch()


@shared.set_up("it is turn {int}")
def set_turn(game: Game, number: int) -> None:
    """Of the whole game, counting every player's turns. Otherwise the game is well past its first turns."""
    if number < 1:
        raise ExampleError("The first turn is turn 1.")
    game.first_turn = number


@shared.action("{player} plays {card}", "{player} plays {card} targeting {targets}")
def plays(game: Game, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
    return game.play(player, card, targets)


@shared.action("{player} plays {card} {cost}", "{player} plays {card} {cost} targeting {targets}")
def plays_paying(game: Game, player: Player, card: Card, called: str, targets: Sequence[Name] = ()) -> Action:
    """Pays that cost, as `uses` also does."""
    return game.play_paying(player, card, targets, [called])


@shared.action("{player} passes")
def passes(game: Game, player: Player) -> Action:
    """Players pass unasked, so this is only for showing who acts next."""
    return Action(lambda: game.pass_refusals(player), lambda: game.pass_priority(player))


@shared.action("{player} activates {card}", "{player} activates {card} targeting {targets}")
def activates(game: Game, player: Player, card: Card, targets: Sequence[Name] = ()) -> Action:
    return game.activate(player, card, targets)


@shared.advance("combat resolves")
def combat_resolves(game: Game) -> Callable[[], bool]:
    """All pass until the chain link, combat or showdown under way, if any, is over."""
    return game.combat_under_way()


@shared.advance("the turn ends")
def turn_ends(game: Game) -> Callable[[], bool]:
    """On to the next player's main phase."""
    turn = game.turn_number
    return lambda: game.turn_number == turn or not game.main_phase


@shared.answer("{player} uses {card}")
def uses(game: Game, player: Player, card: Name) -> Answer:
    """Takes an optional effect, once. Name the card on which the effect is printed."""
    return Answer("uses", player, [card])


@shared.answer("{player} declines {card}")
def declines(game: Game, player: Player, card: Name) -> Answer:
    """Turns an optional effect down, once, so that a later `uses` goes to its next offer."""
    return Answer("declines", player, [card])


@shared.answer("{player} chooses nothing", "{player} chooses {targets}")
def chooses(game: Game, player: Player, names: Sequence[Name] = ()) -> Answer:
    """A target, a destination or a mode. Names that one question cannot take go on to the next."""
    return Answer("chooses", player, list(names))


@shared.answer("{player} chooses {int}")
def chooses_number(game: Game, player: Player, number: int) -> Answer:
    """A value for X."""
    return Answer("chooses", player, [Name(str(number), str(number))])


@shared.answer("{player} chooses mode {int}")
def chooses_mode(game: Game, player: Player, number: int) -> Answer:
    """In printed order."""
    return Answer("mode", player, amount=number)


@shared.answer("{player} names {card}")
def names(game: Game, player: Player, name: Word) -> Answer:
    """A card, or a tag in double quotes."""
    return Answer("names", player, [name])


@shared.answer("{player} splits {int} damage to {target}")
def splits(game: Game, player: Player, amount: int, card: Name) -> Answer:
    """One share of split damage. What no answer settles is split in every way."""
    return Answer("splits", player, [card], amount)


@shared.answer("{player} resolves {card} first")
def resolves_first(game: Game, player: Player, card: Name) -> Answer:
    """Among simultaneous triggers. A second such line picks among the rest."""
    return Answer("resolves", player, [card])


@shared.answer("{player} applies {card} first")
def applies_first(game: Game, player: Player, card: Name) -> Answer:
    """Among replacement effects."""
    return Answer("applies", player, [card])


@shared.answer("chance picks {string}", "the choice is {string}")
def picks(game: Game, label: str) -> Answer:
    """Settles an open choice that has no phrase of its own, in the words in which a failure names its branch."""
    return Answer(PICKS, game.nobody, [Name(label.strip('"'), fold(label))])


@shared.check("{player} has {int} {amount}")
def has_amount(game: Game, player: Player, number: int, amount: str) -> Finding:
    actual = game.amount(player, amount)
    if actual is None:
        raise ExampleError(f"{player}'s {amount} are not counted unless a Given step sets an amount.")
    return Finding(actual == number, f"{player} has {actual} {amount}")


@shared.check("{player} controls {cards}")
def controls(game: Game, player: Player, cards: list[Counted]) -> Finding:
    """Exactly that many of each."""
    return count_among(game.in_play(player), cards, f"{player} controls")


def count_among(present: list[Card], cards: list[Counted], subject: str, place: str = "") -> Finding:
    copied_names = [card.look.name for card in present if card.look.name != card.definition.name]
    counts = [len(name.among(present)) + len(name.among(copied_names)) for _, name in cards]
    actual = listed(f'{count or "no"} "{name}"' for count, (_, name) in zip(counts, cards, strict=True))
    return Finding(counts == [number for number, _ in cards], f"{subject} {actual} {place}".strip())


@shared.check("{player} holds {cards}")
def check_holds(game: Game, player: Player, cards: list[Counted]) -> Finding:
    """Exactly that many of each."""
    return count_among(game.cards("hand", player), cards, f"{player} holds")


@shared.check("{player} has {cards} in {zone}")
def has_in_zone(game: Game, player: Player, cards: list[Counted], zone: str) -> Finding:
    """Exactly that many of each."""
    return count_among(_zone_of(game, player, zone), cards, f"{player} has", f"in {game.vocabulary.zone_word(zone)}")


@shared.check("{player} has {int} card(s) in {zone}")
def zone_size(game: Game, player: Player, number: int, zone: str) -> Finding:
    actual = len(_zone_of(game, player, zone))
    return Finding(actual == number, f"{player} has {counted(actual, 'card')} in {game.vocabulary.zone_word(zone)}")


def _zone_of(game: Game, player: Player, zone: str) -> list[Card]:
    return [card for card in game.in_play(player) if not card.is_hero] if zone == "play" else game.cards(zone, player)


@shared.check("{player} is defeated")
def is_defeated(game: Game, player: Player) -> Finding:
    return Finding(player.defeated, f"{player} is {'' if player.defeated else 'not '}defeated")


@shared.check("{player} is not defeated")
def is_not_defeated(game: Game, player: Player) -> Finding:
    return opposite(is_defeated(game, player))


def opposite(finding: Finding) -> Finding:
    return Finding(not finding.holds, finding.actual)


@shared.check("{card} has {int} {stat}")
def has_stat(game: Game, card: Card, number: int, stat: str) -> Finding:
    """The current value, with all effects applied."""
    actual = game.stat(card, stat)
    return Finding(
        actual == number,
        f"{quoted(card)} has {'no' if actual is None else actual} {game.vocabulary.stat_word(stat)}",
    )


def quoted(card: Card) -> str:
    return f'"{card.definition.title}"'


@shared.check("{target} is {state}")
def is_state(game: Game, card: Card, state: str) -> Finding:
    holds = game.is_state(card, state)
    return Finding(holds, f"{quoted(card)} is {'' if holds else 'not '}{game.vocabulary.state_word(state)}")


@shared.check("{target} is not {state}")
def is_not_state(game: Game, card: Card, state: str) -> Finding:
    return opposite(is_state(game, card, state))


@shared.check("{card} is in {zone}")
def is_in_zone(game: Game, copies: list[Card], zone: str) -> Finding:
    """True of at least one copy."""
    zones = game.play_zones if zone == "play" else (zone,)
    there = {copy.owner for copy in copies if copy.zone in zones}
    if there and there != {copy.owner for copy in copies}:
        raise ExampleError(f"More than one player has {quoted(copies[0])}: write {there.pop()}'s {quoted(copies[0])}.")
    places = listed(dict.fromkeys(game.vocabulary.zone_word(copy.zone) for copy in copies))
    return Finding(bool(there), f"{quoted(copies[0])} is in {places}")


@shared.check("{target} has {keyword}")
def has_keyword(game: Game, card: Card, keyword: str) -> Finding:
    """With a number, exactly that much of it."""
    name = keyword.lower().rstrip("0123456789").strip()
    value, wanted = card.look.keywords.get(name), keyword[len(name) :].strip()
    if value is None:
        return Finding(False, f"{quoted(card)} does not have {name}")
    number = f" {value}" if game.vocabulary.keywords[name].numbered else ""
    return Finding(wanted in ("", str(value)), f"{quoted(card)} has {name}{number}")


@shared.check("{target} does not have {keyword}")
def lacks_keyword(game: Game, card: Card, keyword: str) -> Finding:
    return opposite(has_keyword(game, card, keyword))


@shared.check("{card} has {int} {counter} counter(s)")
def has_counters(game: Game, card: Card, number: int, name: str) -> Finding:
    actual = card.counters.get(name.lower(), 0)
    return Finding(actual == number, f"{quoted(card)} has {counted(actual, f'{name} counter')}")


@shared.check("it is turn {int}")
def is_turn(game: Game, number: int) -> Finding:
    """It needs a Given step that says which turn the example starts in."""
    if game.first_turn == MID_GAME:
        raise ExampleError("Turns are not counted unless a Given step says which turn it is.")
    return Finding(game.turn_in_game == number, f"it is turn {game.turn_in_game}")


@shared.check("it is {player}'s turn")
def is_turn_of(game: Game, player: Player) -> Finding:
    return Finding(game.turn_player is player, f"it is {game.turn_player}'s turn")


@shared.check("{player} has priority")
def has_priority(game: Game, player: Player) -> Finding:
    """Start with `before anything resolves,` to ask while something is on the chain."""
    return Finding(game.priority is player, f"{game.priority} has priority")


@shared.check("{player} is not offered {card}")
def is_not_offered(game: Game, player: Player, card: Name) -> Finding:
    """No optional effect or cost of that card has been offered since the last checks."""
    offers = [each for each in game.ask.asked if each.kind == "uses" and each.player is player]
    offered = any(card.among(each.options) for each in offers)
    return Finding(not offered, f"{player} is {'' if offered else 'not '}offered {card}")


@shared.check("{player} cannot choose {targets}")
def cannot_choose(game: Game, player: Player, names: Sequence[Name]) -> Finding:
    """None of these was an option in any choice of theirs since the last checks. There must have been one."""
    choices = [each for each in game.ask.asked if each.kind == "chooses" and each.player is player]
    if not choices:
        raise ExampleError(f"{player} has had no choice to make since the last checks.")
    offered = [name for name in names if any(name.among(each.options) for each in choices)]
    return Finding(not offered, f"{player} can choose {listed(offered)}")


@shared.check("{target} {happened} before {target} {happened}")
def happened_before(game: Game, first: Name, first_kind: str, second: Name, second_kind: str) -> Finding:
    """Compares the first time that each happened. Events at the same time are not before each other."""
    earlier, later = (_events(game, name, kind) for name, kind in ((first, first_kind), (second, second_kind)))
    if not earlier or not later:
        return Finding(False, f"the {'second' if earlier else 'first'} of these never happened")
    gap = later[0].instant - earlier[0].instant
    return Finding(gap > 0, "they happened the other way round" if gap else "they happened at the same time")


@shared.check("{target} {happened} {int} time(s)")
def happened_times(game: Game, name: Name, kind: str, number: int) -> Finding:
    """In the whole example so far."""
    actual = len(_events(game, name, kind))
    return Finding(actual == number, f"that happened {counted(actual, 'time')}")


def _events(game: Game, name: Name, kind: str) -> list[Event]:
    def concerns(event: Event) -> bool:
        # A player is the subject of what is done to them, and the actor of anything else.
        acted = [event.player] if kind not in HAPPENINGS.values() else []
        return bool(name.among([event.subject, *acted]))

    return [event for event in game.history if event.kind == kind and concerns(event)]
