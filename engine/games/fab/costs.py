"""Paying costs, and raising resources and chi by pitching (rules 1.14 and 5.1.6 to 5.1.9)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from engine.games.fab.board import Board, game_of
from engine.games.fab.fusion import Fuse
from engine.games.fab.terms import CHI, EXTRA_COST, RESOURCES, terms
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal
from engine.kernel.events import Event
from engine.kernel.objects import Card, Player
from engine.lazy import cached_property
from engine.names import counted
from engine.script.bills import Bill
from engine.script.cost_abilities import Offer
from engine.script.nodes import Condition, Tags
from engine.script.purchase import Purchase
from engine.script.syntax import first_impossible, run_steps

PITCHED = "pitched"


def can_raise(game: Board, player: Player, cost: int, keeping: Sequence[Card]) -> bool:
    """Whether `player` has `cost` resources, or can pitch for them without the cards that they are `keeping`."""
    return covers(game, player, {RESOURCES: cost}, pitchable(game, player, keeping))


def covers(game: Board, player: Player, price: Mapping[str, int], pitching: Sequence[Card] = ()) -> bool:
    """Whether the resources and chi in `price` could be paid after `pitching`. Chi also pays for resources."""
    resources, chi = game.amount(player, RESOURCES), game.amount(player, CHI)
    if resources is None and chi is None:
        return True
    spare = (chi or 0) + sum(card.stat("pitch") or 0 for card in pitching if card.is_a(CHI)) - price.get(CHI, 0)
    raised = sum(card.stat("pitch") or 0 for card in pitching if not card.is_a(CHI))
    return spare >= 0 and (resources is None or spare + resources + raised >= price.get(RESOURCES, 0))


def pitchable(game: Board, player: Player, keeping: Sequence[Card] = ()) -> list[Card]:
    held = (card for card in game.cards("hand", player) if card.stat("pitch") and card not in keeping)
    return [card for card in held if not game.forbidder(Event("pitch", card, player=player))]


def pitch_for(game: Board, player: Player, cost: int) -> None:
    raise_for(game, player, {RESOURCES: cost})


def raise_for(
    game: Board, player: Player, price: Mapping[str, int], can_spare: Callable[[Card], bool] = lambda _: True
) -> list[Card]:
    """Pitch one card at a time, and only for as long as the price is not covered. Gives the pitched cards."""
    pitched = []
    while not covers(game, player, price):
        lacks_chi = not covers(game, player, {CHI: price.get(CHI, 0)})
        useful = (card for card in pitchable(game, player, game.kept_in_hand) if card.is_a(CHI) or not lacks_chi)
        pitched.append(pitch(game, player, _next_to_pitch(game, player, list(filter(can_spare, useful)))))
    return pitched


def _next_to_pitch(game: Board, player: Player, options: list[Card]) -> Card:
    answer = game.ask.take("pitches", player, lambda each: each.names[0].among(options))
    if answer:
        return game.ask.open(f"{player} pitches", answer.names[0].among(options))
    return game.ask.one(player, options, "a card to pitch")


def pitch(game: Board, player: Player, card: Card) -> Card:
    asset = CHI if card.is_a(CHI) else RESOURCES

    def commit(event: Event) -> None:
        gained, pool = event.amount or 0, game.amount(player, asset)
        if pool is not None or game.amount(player, RESOURCES) is not None:
            game.set_amount(player, asset, (pool or 0) + gained)
        event.subject = game.move(card, "pitch")
        worth = f"{gained} chi" if asset == CHI else counted(gained, "resource")
        game.note(f"{player} pitches {card} for {worth}.", "pitch", "pitch")

    game.happen(Event("pitch", card, player=player, amount=card.stat("pitch") or 0, commit=commit))
    return card.latest


def spend(game: Board, player: Player, price: Mapping[str, int]) -> None:
    """Pay a price that is covered: chi first, which also goes on resources before any resource does."""
    for_resources = min(price.get(RESOURCES, 0), (game.amount(player, CHI) or 0) - price.get(CHI, 0))
    due = {CHI: 0, RESOURCES: 0, **price}
    if for_resources > 0:
        due[CHI] += for_resources
        due[RESOURCES] -= for_resources
    for name, amount in due.items():
        if amount:
            game.pay(player, name, amount)


@dataclass
class Payment(Purchase):
    """Amounts are paid first, so what is pitched for them must leave the cards that the other costs need."""

    picks_cards_last = True
    tags: frozenset[str] = frozenset()

    @cached_property
    def offers(self) -> list[tuple[Offer, Context]]:
        """A card's fusion keywords are one offer between them."""
        # A way to play a card from elsewhere is for the player whose effect, or whose card, offers it.
        found = [
            (offer, ctx) for offer, ctx in super().offers if not offer.is_alternative or self._is_offered(offer, ctx)
        ]
        fusions = [each for each in found if each[0].called == "fusion"]
        return [each for each in found if each[0].called != "fusion"] + fusions[:1]

    def __post_init__(self) -> None:
        game_of(self.ctx).layer_tags = self.tags

    def _is_offered(self, offer: Offer, theirs: Context) -> bool:
        return (theirs.you if offer.cards else self.ctx.this.owner) is self.ctx.you

    def event(self) -> Event:
        event = super().event()
        event.tags = self.tags
        return event

    def surcharge(self, chosen: Sequence[Card]) -> Counter[str]:
        extra = self.ctx.you.hero.flag(EXTRA_COST)
        return Counter({RESOURCES: extra} if extra else None)

    def shortfall(self, ctx: Context, bill: Bill, chosen: Sequence[Card]) -> Refusal | None:
        game = game_of(ctx)
        game.kept_in_hand = [ctx.this] if self.printed is not None else ()
        refusal = super().shortfall(ctx, bill, chosen)
        game.kept_in_hand = ()
        if refusal is None and not self._can_go_on(ctx, bill):
            return Refusal(f"{ctx.you} would need one card to pay two of the costs of {ctx.this}", "effect-cost")
        return replace(refusal, rule="effect-cost") if refusal and first_impossible(bill.others, ctx) else refusal

    def _can_go_on(self, ctx: Context, bill: Bill, pitching: Sequence[Card] = ()) -> bool:
        """Whether some cards can be pitched, beside those, that cover the price and leave the other costs payable."""
        if not bill.others:
            return True
        played = [ctx.this] if self.printed is not None else []
        fusions = [step.verb for step in bill.others if isinstance(step.verb, Fuse)]
        for more in self._enough_to_pitch(ctx, bill, pitching, played):
            spent = [*played, *pitching, *more]
            if not first_impossible(bill.others, ctx, spent) and all(each.ways(ctx, spent) for each in fusions):
                return True
        return False

    def _enough_to_pitch(
        self, ctx: Context, bill: Bill, pitching: Sequence[Card], played: Sequence[Card]
    ) -> Iterator[tuple[Card, ...]]:
        game = game_of(ctx)
        hand = [] if covers(game, ctx.you, bill.price, pitching) else pitchable(game, ctx.you, [*played, *pitching])
        for more in (group for size in range(len(hand) + 1) for group in combinations(hand, size)):
            game.exert(4)
            if covers(game, ctx.you, bill.price, [*pitching, *more]):
                yield more

    def spend(self, bill: Bill) -> None:
        ctx = self.ctx
        pitched = raise_for(game_of(ctx), ctx.you, bill.price, lambda card: self._can_go_on(ctx, bill, [card]))
        ctx.bound[PITCHED] = Outcome(tuple(pitched))
        if "attack" in self.tags or self.printed is not None:
            ctx.this.memory[PITCHED] = pitched
        super().spend(bill)

    def pay_others(self, bill: Bill) -> None:
        """A cost that is paid twice, such as a second scrap, keeps both cards under its name."""
        paid: dict[str, list[Outcome]] = {}
        for step in bill.others:
            run_steps([step], self.ctx)
            if step.name:
                paid.setdefault(step.name, []).append(self.ctx.bound[step.name])
        for name, outcomes in paid.items():
            if len(outcomes) > 1:
                self.ctx.bound[name] = Outcome(tuple(card for each in outcomes for card in each.cards))

    def pay(self, bill: Bill) -> None:
        super().pay(bill)
        ctx = self.ctx
        for name in (step.name for step in bill.others if step.name and self.printed is not None):
            ctx.this.memory[name] = list(ctx.bound[name].cards)
        for offer, _ in (self.offers[index] for index in self.way.taken):
            if offer.called in ctx.game.vocabulary.known("events"):
                ctx.game.announce(Event(offer.called, ctx.this, player=ctx.you))


@terms.reference(PITCHED, says="the cards pitched for this")
def pitched(ctx: Context) -> Sequence[Card]:
    """The cards that were pitched to play this card, or to activate this ability or attack."""
    return ctx.this.memory.get(PITCHED, [])


@terms.reference("boost_card", says="the card banished to boost this")
def boost_card(ctx: Context) -> Sequence[Card]:
    """The card that was banished to boost this one."""
    return ctx.this.memory.get("boost_card", [])


@terms.reference("scrapped", says="the cards that this card scrapped")
def scrapped(ctx: Context) -> Sequence[Card]:
    """The cards that this one scrapped."""
    return ctx.this.memory.get("scrapped", [])


@terms.word("condition", "using")
class Using(Condition):
    """For a `costs` ability: the card or the ability being paid for has this tag of `play`, such as `action`."""

    says = "it is of the type {tags:or}"
    shorthand = "tags"
    tags: Tags

    def holds(self, ctx: Context) -> bool:
        return game_of(ctx).layer_tags.issuperset(self.tags)
