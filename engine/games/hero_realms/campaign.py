"""What lasts from one encounter to the next: characters, their versions and their rewards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from engine.errors import NotModelled
from engine.games.hero_realms import piles
from engine.games.hero_realms.board import Board, Phase
from engine.games.hero_realms.phases import enter
from engine.games.hero_realms.records import FIRST_ADVENTURE, Version
from engine.kernel.actions import Action, Refusal
from engine.kernel.objects import BLANK, Card, Definition, Player
from engine.names import listed

STARTING_LEVELS = {"skill": 1, "ability": 3}
SECOND_ABILITY_LEVEL = 1


def kit(game: Board, player: Player) -> list[Card]:
    """The cards that make up a character, wherever they are now."""
    return [card for card in game.everything() if card.owner is player and _is_kit(card.definition)]


def _is_kit(card: Definition) -> bool:
    return not card.types.isdisjoint({"skill", "ability", "treasure"})


def _is_for_beginners(card: Definition) -> bool:
    return any(kind in card.types and card.stats.get("level") == level for kind, level in STARTING_LEVELS.items())


def _equip(game: Board, player: Player, cards: Iterable[Definition]) -> None:
    for card in cards:
        game.add(card, player, "play" if card.types & STARTING_LEVELS.keys() else "deck")


def _as_it_stands(game: Board, player: Player) -> Version:
    return Version.of(game.campaign.encounter, (card.definition for card in kit(game, player)))


# The end of an encounter


def win(game: Board) -> None:
    campaign = game.campaign
    campaign.under_way, campaign.won = False, True
    for player in game.seated:
        campaign.records[player].append(_as_it_stands(game, player))
    game.note(f"The players win encounter {campaign.encounter}.", "encounters", "win")


def lose(game: Board) -> None:
    game.campaign.under_way, game.campaign.won = False, False
    game.note("Every player is defeated, so the Master wins.", "defeated-players", "win")


# Between encounters


def _between(game: Board, player: Player, rule: str) -> Iterator[Refusal]:
    if player is game.require_master():
        yield Refusal("the Master is not one of the players", rule)
    if game.campaign.under_way:
        yield Refusal("an encounter is under way", rule, timing=True)


def _class_refusals(player: Player, cards: Iterable[Definition], rule: str) -> Iterator[Refusal]:
    hero = player.hero.definition
    for card in cards:
        if not card.types >= hero.types - {"hero"}:
            yield Refusal(f"{card.title} is not a card for a {hero.title}", rule)


def make_character(game: Board, player: Player, cards: Sequence[Definition]) -> Action:
    def refusals() -> Iterator[Refusal]:
        yield from _between(game, player, "new-character")
        yield from _class_refusals(player, cards, "new-character")
        kinds = sorted(kind for card in cards for kind in STARTING_LEVELS if kind in card.types)
        if kinds != sorted(STARTING_LEVELS) or not all(map(_is_for_beginners, cards)):
            wanted = listed(f"one Level {level} {kind}" for kind, level in STARTING_LEVELS.items())
            yield Refusal(f"a new character has {wanted}", "new-character")

    def perform() -> None:
        for card in kit(game, player):
            game.remove(card)
        game.campaign.records[player].clear()
        _equip(game, player, cards)
        game.note(f"{player} makes a new character with {_as_it_stands(game, player)}.", "new-character")

    return Action(refusals, perform)


def swap_seats(game: Board, player: Player, other: Player) -> Action:
    def refusals() -> Iterator[Refusal]:
        yield from _between(game, other, "seating")
        yield from _between(game, player, "seating")

    def perform() -> None:
        seats = game.players
        here, there = seats.index(player), seats.index(other)
        seats[here], seats[there] = other, player
        game.note(f"The players now sit in the order {listed(game.seated)}.", "seating")

    return Action(refusals, perform)


def _has_just_won(game: Board, player: Player, rule: str) -> Iterator[Refusal]:
    yield from _between(game, player, rule)
    if not game.campaign.won or not game.campaign.records[player]:
        yield Refusal(f"{player}'s character has not just won an encounter", rule)


def _earn(game: Board, player: Player, card: Definition) -> None:
    """What is earned belongs to the version that the win made, and to no other."""
    _equip(game, player, [card])
    game.campaign.records[player][-1] = _as_it_stands(game, player)


def draw_reward(game: Board, player: Player, pool: Sequence[Definition]) -> Action:
    campaign = game.campaign

    def refusals() -> Iterator[Refusal]:
        yield from _has_just_won(game, player, "encounters")
        if player in campaign.rewarded:
            yield Refusal(f"{player} has had the reward for this win", "encounters")
        if not pool:
            yield Refusal("the reward pool is empty", "encounters")
        yield from _class_refusals(player, pool, "promo-treasures")
        owned = {card.definition for card in kit(game, player)}
        for card in pool:
            if "treasure" not in card.types or card in owned:
                yield Refusal(f"{card.title} is not a treasure that {player} has yet to earn", "encounters")
            if "promo" in card.types and campaign.adventure != FIRST_ADVENTURE:
                yield Refusal(f"{card.title} is a promo, earned only in {FIRST_ADVENTURE}", "promo-treasures")

    def perform() -> None:
        treasure = game.ask.open(f"{player}'s reward", pool, lambda card: card.title)
        campaign.rewarded.add(player)
        _earn(game, player, treasure)
        rule = "promo-treasures" if any("promo" in card.types for card in pool) else "encounters"
        game.note(f"{player} draws {treasure.title} as a reward.", rule)

    return Action(refusals, perform)


def buy_second_ability(game: Board, player: Player, card: Definition) -> Action:
    def refusals() -> Iterator[Refusal]:
        yield from _has_just_won(game, player, "upgrading")
        yield from _class_refusals(player, [card], "upgrading")
        if "ability" not in card.types or sum(each.is_a("ability") for each in kit(game, player)) != 1:
            raise NotModelled("buying any upgrade other than a second ability")
        if card.stats.get("level") != SECOND_ABILITY_LEVEL:
            yield Refusal(f"a second ability is bought at Level {SECOND_ABILITY_LEVEL}", "new-character")

    def perform() -> None:
        _earn(game, player, card)
        game.note(f"{player} buys {card.title} as a second ability.", "upgrading")

    return Action(refusals, perform)


# The start of an encounter


def _versions_for(game: Board, player: Player, encounter: int) -> list[Version]:
    """A character enters as it left the encounter before; it enters the first from scratch."""
    if encounter != 1:
        return game.campaign.versions(player, encounter - 1)
    cards = _as_it_stands(game, player).cards or next((each.cards for each in game.campaign.records[player]), ())
    return [Version.of(0, filter(_is_for_beginners, cards))]


def start_encounter(
    game: Board, player: Player, encounter: int, cards: Sequence[Definition] | None, rule: str
) -> Action:
    """With `cards`, `player` brings the version that has just those."""
    wanted = None if cards is None else Version.of(encounter - 1, cards)

    def options(each: Player) -> list[Version]:
        versions = _versions_for(game, each, encounter)
        return [version for version in versions if each is not player or wanted in (None, version)]

    def refusals() -> Iterator[Refusal]:
        yield from _between(game, player, "resetting")
        for each in game.seated:
            if not _versions_for(game, each, encounter):
                yield Refusal(f"{each}'s character has not completed the one before", rule)
        if not options(player):
            since = "starts from scratch" if encounter == 1 else "completed the one before"
            yield Refusal(f"no version of {player}'s character {since} with just {wanted}", rule)

    def perform() -> None:
        brought = {each: _pick_version(game, each, options(each)) for each in game.seated}
        campaign = game.campaign
        campaign.encounter, campaign.under_way, campaign.won, campaign.rewarded = encounter, True, None, set()
        enter(game, Phase.BETWEEN_TURNS)
        _reset(game, brought)
        game.turn_player = game.seated[0]
        game.note("Every card returns to where it started, and every score is reset.", "resetting", "start")
        for each, version in brought.items():
            if version.cards:
                game.note(f"{each} brings {version}.", rule)
        piles.fill_market(game, piles.MARKET_SIZE)
        game.note(f"Everyone draws {piles.HAND_SIZE} cards, the first player too.", "opening-hands")
        for each in game.seated:
            game.draw(each, piles.HAND_SIZE)

    return Action(refusals, perform)


def _pick_version(game: Board, player: Player, versions: list[Version]) -> Version:
    return game.ask.open(f"{player} brings", versions)


def _reset(game: Board, brought: dict[Player, Version]) -> None:
    for card in game.everything():
        if not card.is_hero:
            game.remove(card)
            if not (_is_kit(card.definition) and card.owner in brought) and not card.is_a("token"):
                game.add(card.definition, card.owner, _starting_zone(game, card))
    for player, version in brought.items():
        _equip(game, player, version.cards)
    for player in game.players:
        player.defeated = False
        game.reset_scores(player)
        game.leave_order_open(game.cards("deck", player))
    game.leave_order_open(game.zones["market deck"])
    game.master_level = 1
    game.modifiers, game.lasting, game.waiting = [], [], []


def _starting_zone(game: Board, card: Card) -> str:
    if card.has("own pile"):
        return "market"
    if card.is_a("ancestry") or card.is_a("inventory"):
        return "play"
    if card.owner is game.nobody:
        from_the_market = card.zone != "sacrifice" or card.definition is BLANK or piles.is_market_card(card)
        return "market deck" if from_the_market else card.zone
    return "market deck" if piles.is_market_card(card) and card.owner is not game.master else "deck"
