"""Decks, the Market and the Sacrifice Pile."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from engine.errors import NotModelled
from engine.games.hero_realms.board import Board
from engine.games.hero_realms.phases import timing_refusals
from engine.games.hero_realms.wording import told
from engine.kernel.abilities import Context
from engine.kernel.actions import Action, Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.lazy import cached_property
from engine.script import bills
from engine.script.abilities import Instructions
from engine.script.cost_abilities import CostChange, Offer
from engine.script.purchase import Purchase

HAND_SIZE = 5
MARKET_SIZE = 5
MARKET_ZONES = ("market", "market deck")
DESTINATION = "destination"  # Among the data of an `acquire` event.
_NOTHING_MORE = Instructions.model_construct()


def is_market_card(card: Card) -> bool:
    """Only the cards of the Market deck have a cost, apart from those with a pile of their own."""
    return "cost" in card.definition.stats and not card.has("own pile")


def restock(game: Board, owner: Player, needed: int, zone: str) -> None:
    """Make a new deck under what is left of one that has fewer cards than are `needed`."""
    if zone not in ("deck", "market deck") or len(game.cards(zone, owner)) >= needed:
        return
    if zone == "deck":
        cards, rule = game.cards("discard", owner), "shuffle"
        text = f"{owner} shuffles the discard pile to make a new deck."
    else:
        cards, rule = [card for card in game.zones["sacrifice"] if is_market_card(card)], "market-deck"
        text = f"The Market deck has run out, and is made anew from the Sacrifice Pile: {told(cards)}."
    if cards:
        game.leave_order_open([_hand_over(game, card, owner, zone) for card in cards])
        game.note(text, rule, "shuffle")


def _hand_over(game: Board, card: Card, owner: Player, zone: str) -> Card:
    moved = game.move(card, zone)
    moved.owner = moved.holder = owner
    return moved


def _deal(game: Board, owner: Player, count: int, zone: str) -> list[Card]:
    """The top cards, for taking all at once: chance decides which they are, but not their order."""
    restock(game, owner, count, zone)
    left, dealt = game.cards(zone, owner), list[Card]()
    while left and len(dealt) < count:
        mixed = [card for card in left if card.shuffled == left[0].shuffled] if left[0].shuffled else left[:1]
        dealt += _at_random(
            game, mixed, min(len(mixed), count - len(dealt)), f"{owner} draws" if zone == "deck" else "the Market gets"
        )
        left = [card for card in left if card not in mixed]
    return dealt


def _at_random(game: Board, cards: list[Card], count: int, subject: str) -> list[Card]:
    kinds: dict[Hashable, list[Card]] = {}
    for card in cards:
        kinds.setdefault(card.definition, []).append(card)
    others, picked = len(cards), list[Card]()
    for copies in kinds.values():
        others -= len(copies)
        wanted = count - len(picked)
        numbers = range(max(0, wanted - others), min(len(copies), wanted) + 1)
        picked += copies[: game.ask.chance(f"{subject} so many of {copies[0]}", numbers)]
    return picked


def draw(game: Board, player: Player, count: int) -> list[Card]:
    drawn: list[Card] = []
    dealt = [] if player.defeated else _deal(game, player, count, "deck")

    def commit(event: Event) -> None:
        drawn.append(game.move(dealt[len(drawn)], "hand"))

    game.happen(*(Event("draw", player.hero, player=player, commit=commit) for _ in dealt))
    if count > 0 and not player.defeated:
        game.note(f"{player} draws {told(drawn) or 'nothing'}.", "draw", "draw")
    return drawn


class Acquisition(Purchase):
    """Paying for a card that is to be acquired. The ways to pay for playing it do not apply."""

    @classmethod
    def of(cls, game: Board, player: Player, card: Card) -> Acquisition:
        return cls(_NOTHING_MORE, Context(game, card, player), {"gold": card.stat("cost") or 0})

    @property
    def deed(self) -> str:
        return "acquire"

    @cached_property
    def offers(self) -> list[tuple[Offer, Context]]:
        return []


def buy(game: Board, player: Player, card: Card) -> Action:
    def refusals() -> Iterator[Refusal]:
        yield from timing_refusals(game, player)
        if card.is_a("hoard"):
            raise NotModelled("a Skill Check")
        purchase = Acquisition.of(game, player, card)
        if card.zone != "market" and not game.permit(purchase.event()):
            if card.has("own pile") and all(each.definition is not card.definition for each in game.zones["market"]):
                raise NotModelled(f"the pile of {card}, unless the example puts one in the Market,")
            yield Refusal(f"{card} is not in the Market", "acquire")
        yield from purchase.refusals()

    def perform() -> None:
        purchase = Acquisition.of(game, player, card)
        if card.zone != "market" and (permit := game.permit(purchase.event())):
            game.use_up(permit.lasting)
        purchase.pay(purchase.total())
        acquire(game, player, card)

    return Action(refusals, perform)


def acquire(game: Board, player: Player, card: Card, zone: str | None = None) -> Card:
    """Into the discard pile, unless `zone` or a replacement says where. In a deck, it goes on top."""

    def commit(event: Event) -> None:
        place = zone or event.data.get(DESTINATION, "discard")
        card.owner = player
        event.subject = game.move(card, place, on_top=place == "deck")
        where = {"discard": "", "deck": ", onto the deck"}.get(place, f", into {game.vocabulary.zone_word(place)}")
        game.note(f"{player} acquires {card}{where}.", "acquire", "acquire")

    game.happen(Event("acquire", card, player=player, commit=commit))
    _fill_gaps(game, [card] if card.gone else [])
    return card.latest


def acquire_for_free(game: Board, player: Player, card: Card, zone: str | None = None) -> Card:
    """It is still "the next card that you acquire", for an effect that would have made that cheaper."""
    for change, theirs in bills.concerning(CostChange, Context(game, card, player), card):
        if "acquire" in change.costs:
            game.use_up(theirs.lasting)
    return acquire(game, player, card, zone)


def sacrifice(game: Board, player: Player, cards: Sequence[Card]) -> list[Card]:
    def commit(card: Card) -> None:
        game.move(card, "sacrifice", f"{player} sacrifices {card}.", "sacrifice")

    sacrificed = game.happen_to(cards, "sacrifice", commit, player)
    _fill_gaps(game, sacrificed)
    return sacrificed


def _fill_gaps(game: Board, taken: Sequence[Card]) -> None:
    """Replace the cards taken from the Market, and renew its deck the moment that it runs out."""
    if any(card.zone in MARKET_ZONES and not card.has("own pile") for card in taken):
        fill_market(game, sum(card.zone == "market" and not card.has("own pile") for card in taken))


def fill_market(game: Board, count: int) -> None:
    if dealt := [game.move(card, "market") for card in _deal(game, game.nobody, count, "market deck")]:
        game.note(f"The Market gets {told(dealt)} from its deck.", "acquire", "move")
    restock(game, game.nobody, 1, "market deck")
