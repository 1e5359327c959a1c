"""What Riftbound adds to buying a card or an ability: domains, Deflect, Repeat and destinations."""

from __future__ import annotations

from collections.abc import Sequence

from engine.games.riftbound import choosing, paying, resources
from engine.games.riftbound.abilities import Play
from engine.games.riftbound.adding import paying_to
from engine.games.riftbound.board import board
from engine.games.riftbound.items import Terms
from engine.games.riftbound.resources import OWN_POWER, Cost
from engine.kernel.abilities import Context
from engine.kernel.actions import Refusal
from engine.kernel.choices import Name
from engine.kernel.objects import Card
from engine.lazy import cached_property
from engine.script import purchase
from engine.script.abilities import Instructions, play_ability
from engine.script.bills import Bill
from engine.script.cost_abilities import Offer, OptionalCost, paid_note
from engine.script.purchase import Way

REPEAT = "repeat"


class Purchase(purchase.Purchase):
    has_set_price = False  # The effect that plays the card says what its base cost is.
    implied_repeats = 0

    @cached_property
    def offers(self) -> list[tuple[Offer, Context]]:
        found = [each for each in super().offers if not (self.has_set_price and each[0].is_alternative)]
        if isinstance(self.ability, Play) and self.ability.repeat:
            offer = OptionalCost.model_construct(optional_cost=self.ability.repeat, called=REPEAT, stands_for=REPEAT)
            found.append((offer, self.ctx))
        return found

    def declare(self) -> None:
        for _ in range(self.implied_repeats):
            self.ctx.game.ask.take("uses", self.ctx.you, lambda answer: answer.names[0].among([self.ctx.this]))
        super().declare()

    def _takes(self, offer: Offer, theirs: Context, options: set[bool]) -> bool:
        """Saying "with Repeat" leaves open which of several such costs is paid."""
        paid = self.ctx.this.notes.get(paid_note(offer.called), 0)
        if len(options) > 1 and offer.called in self.wanted and not paid:
            return self.ctx.game.ask.open(f"{self.ctx.you} pays this {offer.called} cost", ("yes", "no")) == "yes"
        return super()._takes(offer, theirs, options)

    def executions(self, ctx: Context, way: Way) -> list[Sequence[Name]]:
        """The names given for each time that the instructions will be carried out."""
        if not way.taken:
            return [self.targets]
        times, size = 1 + self.times_taken(REPEAT, way), targets_each_time(self.ability, ctx)
        return [self.targets[size * n : None if n == times - 1 else size * (n + 1)] for n in range(times)]

    def suppose_choices(self, ctx: Context, way: Way) -> list[Card]:
        executions = self.executions(ctx, way)
        contexts = [ctx, *(ctx.copy() for _ in executions[1:])]
        return [
            card for each in zip(contexts, executions, strict=True) for card in choosing.suppose(self.ability, *each)
        ]

    def surcharge(self, chosen: Sequence[Card]) -> Cost:
        return resources.deflect_cost(board(self.ctx), self.ctx.you, chosen, self.ctx.this)

    def shortfall(self, ctx: Context, bill: Bill, chosen: Sequence[Card]) -> Refusal | None:
        purpose = paying_to(self.deed, ctx)
        refusal = super().shortfall(purpose, bill, chosen)
        deflect = +self.surcharge(chosen) if refusal else None
        if refusal and deflect and not super().shortfall(purpose, Bill(bill.price - deflect, bill.others), chosen):
            return Refusal(f"with Deflect, {refusal.reason}", "deflect")
        return refusal

    def surcharge_refusal(self, card: Card, earlier: Sequence[Card] = ()) -> Refusal | None:
        if not +self.surcharge([card]):
            return None
        trial, chosen = self.ctx.copy(), [*earlier, card]
        reasons = [self.shortfall(trial, bill, chosen) for bill in self._bills(trial, self.way, chosen)]
        return reasons[0] if all(reasons) else None

    def settle(self, chosen: Sequence[Card]) -> None:
        bill = self.total(chosen)
        if deflect := +self.surcharge(chosen):
            self.ctx.game.note(f"The cost includes {resources.spelled(deflect)} for Deflect.", "deflect", "pay")
        self.pay(bill)

    def spend(self, bill: Bill) -> None:
        paying.pay(board(self.ctx), self.ctx.you, bill.price, ctx=paying_to(self.deed, self.ctx))


def targets_each_time(ability: Instructions, ctx: Context) -> int:
    sizes = {id(slot): slot.bounds(ctx)[1] for slot in ability.slots}
    if not ability.modal:
        return sum(sizes.values())
    unused = (ability.modal.parts_outside([mode + 1]) for mode in range(len(ability.modal.of)))
    return max(sum(size for slot, size in sizes.items() if slot not in others) for others in unused)


def of_card(ctx: Context, terms: Terms) -> Purchase:
    card, ability = ctx.this, play_ability(ctx.this)
    printed = {"energy": card.stat("cost") or 0, OWN_POWER: card.stat("power") or 0}
    base = {name: amount for name, amount in printed.items() if resources.pool_of(name) not in terms.ignored}
    less = terms.less
    if isinstance(ability, Play) and ability.discount:
        less = {**less, "energy": less.get("energy", 0) + max(0, ability.discount.number(ctx))}
    wanted = [*filter(None, [terms.extra]), *terms.costs]
    price = base if terms.price is None else terms.price
    buying = Purchase(ability, ctx, price, terms.targets, wanted, less, terms.is_free, terms.needs_alternative)
    buying.has_set_price = bool(terms.ignored) or terms.price is not None
    # Targets beyond what one execution takes say that Repeat is paid.
    repeats = sum(offer.called == REPEAT for offer, _ in buying.offers) if terms.targets else 0
    if repeats and (size := targets_each_time(ability, ctx)):
        named = len(choosing.without_destinations(ability, ctx, terms.targets))
        buying.implied_repeats = max(0, min(repeats, (named - 1) // size) - wanted.count(REPEAT))
        wanted += [REPEAT] * buying.implied_repeats
    return buying
