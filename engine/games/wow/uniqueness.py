"""Cards that one player cannot control together (414), and the ways of wielding that let them (406)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.games.wow.board import Board
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.names import listed

_ONE_EACH = (
    "melee", "ranged", "off-hand", "head", "neck", "shoulder", "back", "chest", "wrist", "hands", "waist", "legs",
    "feet", "wand", "relic", "pet", "form", "seal", "aura", "stance", "aspect", "presence", "mount",
    "air totem", "earth totem", "fire totem", "water totem",
)  # fmt: skip
# The number that a type line prints after each tag, as in "Melee (1)".
TAG_LIMITS = {**dict.fromkeys(_ONE_EACH, 1), "ring": 2, "trinket": 2, "bag": 5, "rune": 6}
_WIELDING = frozenset({"dual wield", "two-handed dual wield", "ranged dual wield", "dual shield"})
_LIMITED = frozenset({*TAG_LIMITS, "unique", "two-handed"})  # A card with none of these types clashes with nothing.


def repair(game: Board, arrival: Card, rule: str = "uniqueness") -> None:
    """Its controller destroys cards until `arrival` is gone or clashes with nothing."""
    while not arrival.gone and (clashing := next(_violations(game, arrival), None)):
        player = arrival.controller
        game.note(f"{player} cannot control {listed(clashing)} together.", rule)
        card = game.ask.one(player, clashing, "what to destroy")
        destroy_by_the_game(game, card, f"{card} is destroyed.", "uniqueness")


def destroy_by_the_game(game: Board, card: Card, text: str, rule: str) -> None:
    """Nothing can stop or replace it (103.3)."""
    with game.simultaneously:
        game.announce(Event("destroy", card, player=card.controller))
        game.move(card, "graveyard", text, rule)


def allowances(player: Player) -> object:
    look = player.hero.look
    return look.flags.get("extra pet", 0), _WIELDING.intersection(look.keywords)


def can_wield(player: Player, weapons: Sequence[Card]) -> bool:
    """Whether two weapons are a pair for this player's hero."""
    hero = player.hero
    if len(weapons) != 2:
        return False
    if all(weapon.is_a("melee") for weapon in weapons):
        is_light = not any(weapon.is_a("two-handed") for weapon in weapons)
        return hero.has("two-handed dual wield") or (hero.has("dual wield") and is_light)
    return hero.has("ranged dual wield") and all(weapon.is_a("ranged") for weapon in weapons)


def _violations(game: Board, arrival: Card) -> Iterator[list[Card]]:
    if _LIMITED.isdisjoint(arrival.look.types):
        return
    player = arrival.controller
    party = game.in_play(player)

    def tagged(*tags: str) -> list[Card]:
        return [card for card in party if any(map(card.is_a, tags))]

    for tag, most in TAG_LIMITS.items():
        if arrival.is_a(tag) and len(cards := tagged(tag)) > most and not _is_excused(player, tag, cards):
            yield cards
    if arrival.is_a("unique") and len(twins := [card for card in party if card.look.name == arrival.look.name]) > 1:
        yield twins
    weapons, off_hand = tagged("melee"), tagged("off-hand")
    if arrival in weapons + off_hand and len(weapons + off_hand) > 2 and weapons and off_hand:
        yield weapons + off_hand
    if not player.hero.has("two-handed dual wield"):
        for tag, rival in (("two-handed", "off-hand"), ("off-hand", "two-handed")):
            if arrival.is_a(tag) and (rivals := [card for card in tagged(rival) if card is not arrival]):
                yield [*rivals, arrival]


def _is_excused(player: Player, tag: str, cards: list[Card]) -> bool:
    if tag == "pet":
        return len(cards) <= 1 + player.hero.flag("extra pet")
    if tag == "off-hand":
        return len(cards) == 2 and player.hero.has("dual shield") and all(card.is_a("shield") for card in cards)
    return tag in ("melee", "ranged") and can_wield(player, cards)
