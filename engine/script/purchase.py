"""The one pipeline by which every game has a card played, or an ability used: declare, target, total, pay."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice, product
from typing import ClassVar, NamedTuple, TypeGuard

from engine import limits
from engine.kernel.abilities import Context, Outcome
from engine.kernel.actions import Refusal, Refused
from engine.kernel.choices import Name
from engine.kernel.events import Event
from engine.kernel.objects import PLAYED_FROM, Card
from engine.lazy import cached_property
from engine.names import listed
from engine.script import bills
from engine.script.abilities import Instructions
from engine.script.bills import Bill, Discount, Part
from engine.script.cost_abilities import AlternativeCost, Offer, paid_note
from engine.script.nodes import Claim
from engine.script.selectors import Choose
from engine.script.syntax import BoundNumber, Step, can_share_out, first_impossible, run_steps
from engine.script.verbs.cards import CardVerb
from engine.script.verbs.players import split_costs

_MOST_TRIALS = 60


class Way(NamedTuple):
    """The offers that are taken, by their places in `Purchase.offers`, and the value of X."""

    taken: tuple[int, ...] = ()
    x: int | None = None


@dataclass
class Purchase:
    """Ask `refusals` before the card moves. Then, with the card on the chain: `declare`, choose targets, and `pay`.

    A game extends it where its rules add to a cost, or choose more than targets.
    """

    ability: Instructions
    ctx: Context
    printed: Mapping[str, int] | None = None  # A card's own cost. None for an ability, which lists its costs.
    targets: Sequence[Name] = ()
    wanted: Collection[str] = ()  # What the offers that the example takes are called.
    less: Mapping[str, int] = field(default_factory=dict)  # From the effect that plays it.
    is_free: bool = False  # Any and all costs are ignored.
    needs_alternative: bool = False  # The card is where only an alternative cost lets it be played from.
    way: Way = Way()
    picks_cards_last: ClassVar[bool] = False  # Whether the cards that pay are picked only once the amounts are paid.

    @property
    def deed(self) -> str:
        return "activate" if self.printed is None else "play"

    @cached_property
    def offers(self) -> list[tuple[Offer, Context]]:
        if self.printed is None:
            return []
        found = [each for each in bills.concerning(Offer, self.ctx, self.ctx.this) if self._is_for_this_zone(each[0])]
        limits.OFFERS.check(len(found))
        return found

    def _is_for_this_zone(self, offer: Offer) -> bool:
        card = self.ctx.this
        if not isinstance(offer, AlternativeCost):
            return True
        if offer.play_from:
            return card.notes.get(PLAYED_FROM, card.zone) in offer.play_from
        return not self.needs_alternative

    @property
    def has_alternative(self) -> bool:
        return any(offer.is_alternative for offer, _ in self.offers)

    def times_taken(self, called: str, way: Way | None = None) -> int:
        return sum(self.offers[index][0].called == called for index in (way or self.way).taken)

    # What a game may extend

    def suppose_choices(self, ctx: Context, way: Way) -> list[Card]:
        """The targets of some legal choice, repeats included. Raises `Refused` if there is none."""
        return self.ability.suppose_targets(ctx, self.targets)

    def surcharge(self, chosen: Sequence[Card]) -> Counter[str]:
        """What the rules add for choosing these targets."""
        return Counter()

    def shortfall(self, ctx: Context, bill: Bill, chosen: Sequence[Card]) -> Refusal | None:
        title = ctx.printed_on.definition.title
        being_played = [ctx.this] if self.printed is not None and ctx.this.zone != "chain" else []
        if step := first_impossible(bill.others, ctx, being_played):
            return Refusal.with_script(f"{ctx.you} cannot pay the cost of {title}", step.key, "cost")
        return ctx.game.shortfall(ctx, ctx.you, bill.price, title)

    # Legality

    def refusals(self, tries_ways: bool = True) -> Iterator[Refusal]:
        """Without `tries_ways`, targets and payment are left to the steps, which raise `Refused`."""
        ctx = self.ctx
        doing = f"{ctx.you} from {self.deed.removesuffix('e')}ing {ctx.this}"
        yield from ctx.game.restrictions(self.event(), doing)
        yield from self.ability.condition_refusals(ctx)
        for called, times in Counter(self.wanted).items() if self.wanted else ():
            if sum(offer.called == called for offer, _ in self.offers) < times:
                yield Refusal(f"{ctx.this} has no {called} cost that can be paid now", "cost")
                return
        if not tries_ways:
            return
        reasons = []
        for way in self._ways():
            refusal = self._refusal(way)
            if refusal is None:
                return
            reasons.append(refusal)
        # With X, the value that comes nearest is the one whose targets are legal.
        yield next((each for each in reasons if each.rule != "target"), reasons[0]) if self._has_x else reasons[0]

    def event(self) -> Event:
        """What playing or activating it amounts to, for restrictions to match."""
        return Event(self.deed, self.ctx.this, player=self.ctx.you)

    @cached_property
    def _has_x(self) -> bool:
        steps = [*self.ability.costs(), *[step for offer, _ in self.offers for step in offer.costs()]]
        return any(number.name == "x" for step in steps for number in step.parts_of(BoundNumber))

    def _ways(self) -> list[Way]:
        """The plainest first."""
        places, values = range(len(self.offers)), limits.VALUES_OF_X if self._has_x else [None]
        if not places and not self.wanted:
            return [Way((), x) for x in values]
        groups = (group for size in range(len(places) + 1) for group in combinations(places, size))
        return [Way(group, x) for group in groups if self._is_allowed(group) for x in values]

    def _is_allowed(self, taken: tuple[int, ...]) -> bool:
        offers = [self.offers[index][0] for index in taken]
        alternatives = sum(offer.is_alternative for offer in offers)
        lacking = Counter(self.wanted) - Counter(offer.called for offer in offers)
        return not lacking and int(self.needs_alternative and self.has_alternative) <= alternatives <= 1

    def _refusal(self, way: Way) -> Refusal | None:
        ctx = self.ctx.copy()
        self._bind(ctx, way)
        aimed, reasons = ctx.copy(), []
        try:
            supposed = self.suppose_choices(aimed, way)
        except Refused as refused:
            return refused.refusal
        for trial, chosen in islice(self._trials(ctx, way, aimed, supposed), _MOST_TRIALS):
            reasons += [self.shortfall(trial, bill, chosen) for bill in self._bills(trial, way, chosen)]
            if not all(reasons):
                return None
        return reasons[0]

    def _trials(
        self, ctx: Context, way: Way, aimed: Context, chosen: list[Card]
    ) -> Iterator[tuple[Context, list[Card]]]:
        """Choices on which the total may depend: a first guess, then other targets and other cards for its costs."""
        yield aimed, chosen
        aims = [chosen]
        if not self.targets:
            aims += [[card] for slot in self.ability.slots_in(aimed)[:1] for card in slot.options(ctx)]
        picks = [_best_picks(verb, choose, ctx) for verb, choose in _choices(self._costs(way)) if choose.name]
        for cards, named in islice(product(aims, product(*picks)), 0 if picks else 1, None):
            trial = aimed.copy()
            trial.bound.update(named)
            if cards is not chosen:
                trial.bound["target"] = Outcome(tuple(cards))
            yield trial, cards

    def _bind(self, ctx: Context, way: Way) -> None:
        for index in way.taken:
            ctx.bound[paid_note(self.offers[index][0].called)] = Outcome()
        if way.x is not None:
            ctx.bound["x"] = Outcome(amount=way.x)

    def _costs(self, way: Way) -> list[Step]:
        return [*self.ability.costs(), *[step for index in way.taken for step in self.offers[index][0].costs()]]

    def _bills(self, ctx: Context, way: Way, chosen: Sequence[Card]) -> list[Bill]:
        if self.is_free:
            return [Bill(Counter(), [])]
        ctx.bound["targets"] = Outcome(tuple(chosen))
        price, others = split_costs(self.ability.costs(), ctx)
        if self.printed is None:
            base, extras = Part(price, frozenset(filter(None, [self.ability.stands_for]))), []
        else:
            base, extras = Part(ctx.game.price(ctx, self.printed)), [Part(price)]
        for index in way.taken:
            offer = self.offers[index][0]
            price, more = split_costs(offer.costs(), ctx)
            others += more
            if offer.is_alternative:
                base = Part(price, frozenset({offer.called}))
            else:
                extras.append(Part(price, frozenset({"optional", offer.called})))
        extras.append(Part(self.surcharge(chosen)))
        discounts = [Discount(less) for less in (self.less, self.ability.discount_in(ctx)) if less]
        found = bills.totals(ctx, self.deed, base, extras, others, discounts)
        del ctx.bound["targets"]
        return found

    # The steps

    def declare(self) -> None:
        """Ask which offers are taken, and the value of X. One that leaves no choice is not asked about."""
        ctx, legal = self.ctx, self._ways()
        if len(legal) > 1:
            legal = [way for way in legal if self._refusal(way) is None] or legal[:1]
        for index, (offer, theirs) in enumerate(self.offers):
            options = {index in way.taken for way in legal}
            takes = self._takes(offer, theirs, options)
            legal = [way for way in legal if (index in way.taken) == takes]
            if takes:
                ctx.this.notes[paid_note(offer.called)] = self.times_taken(offer.called, legal[0])
                told = f"{ctx.you} chooses to pay the {_title(offer)} cost of {ctx.this}."
                ctx.game.note(told, offer.stands_for and ctx.game.rule_for(offer.stands_for), "choice")
        self.way = legal[0]._replace(x=self._choose_x(legal)) if self._has_x else legal[0]
        self._bind(ctx, self.way)
        if self.way.x is not None and self.printed is not None:
            ctx.this.notes["x"] = self.way.x

    def _takes(self, offer: Offer, theirs: Context, options: set[bool]) -> bool:
        ask, you = self.ctx.game.ask, self.ctx.you
        card = theirs.printed_on
        if options == {True}:
            if offer.called not in self.wanted:
                ask.take("uses", you, lambda answer: answer.names[0].among([card, self.ctx.this]))
            return True
        # An example that says which costs are paid has said it all.
        if True not in options or self.wanted:
            return False
        named = self.ctx.this if ask.has_answered(you, self.ctx.this) else card
        return ask.may(you, named, f"pays the {_title(offer)} cost of {self.ctx.this}")

    def _choose_x(self, legal: list[Way]) -> int:
        """X comes before targets, but a player picks it with a target in mind."""
        ctx, values = self.ctx, [way.x or 0 for way in legal]

        def allowing(names: Sequence[Name]) -> list[int]:
            trials = {x: ctx.copy() for x in values}
            for x, trial in trials.items():
                trial.bound["x"] = Outcome(amount=x)
            return [x for x, trial in trials.items() if not any(self.ability.target_refusals(trial, names))]

        ask = ctx.game.ask
        is_open = not self.targets and not ask.is_named_next(ctx.you, values)
        intended = is_open and ask.peek(("chooses",), ctx.you, lambda each: allowing(each.names[:1]))
        return ask.one(ctx.you, allowing(intended.names[:1]) if intended else values, "X")

    def surcharge_refusal(self, card: Card) -> Refusal | None:
        """Why the cost could not be paid if `card` were a target. For `Context.surcharge_refusal`."""
        if not +self.surcharge([card]):
            return None
        trial = self.ctx.copy()
        reasons = [self.shortfall(trial, bill, [card]) for bill in self._bills(trial, self.way, [card])]
        return reasons[0] if all(reasons) else None

    def total(self, chosen: Sequence[Card] = ()) -> Bill:
        """Pick the cards that will pay, and add up the rest. Raises `Refused` if it cannot all be paid."""
        ctx = self.ctx
        if not self.picks_cards_last:
            self._pick_cards_to_pay_with()
        options = self._bills(ctx, self.way, chosen)
        reasons = [self.shortfall(ctx, bill, chosen) for bill in options]
        payable = {spelled(bill.price): bill for bill, reason in zip(options, reasons, strict=True) if not reason}
        if not payable:
            raise Refused(next(filter(None, reasons)))
        return payable[ctx.game.ask.open(f"{ctx.you} pays", list(payable))]

    def pay(self, bill: Bill) -> None:
        ctx, game = self.ctx, self.ctx.game
        if bill.changed_by:
            cards = listed(dict.fromkeys(each.printed_on.definition.title for each in bill.changed_by))
            game.note(f"With {cards} applied, the cost is {spelled(bill.price)}.", "cost-change")
        effects = [*bill.changed_by, *(theirs for _, theirs in self.offers)]
        for lasting in dict.fromkeys(each.lasting for each in effects):
            game.use_up(lasting)
        self.ability.count_use(ctx)
        self.spend(bill)
        if self.picks_cards_last:
            self._pick_cards_to_pay_with()
        self.pay_others(bill)
        for name in (choose.name for _, choose in _choices(bill.others) if choose.name in ctx.bound):
            if name and self.printed is not None:  # For the abilities that the card will have in play.
                ctx.this.memory[name] = list(ctx.bound[name].cards)

    def spend(self, bill: Bill) -> None:
        self.ctx.game.spend(self.ctx, self.ctx.you, bill.price)

    def pay_others(self, bill: Bill) -> None:
        run_steps(bill.others, self.ctx)

    def _pick_cards_to_pay_with(self) -> None:
        """Only cards that leave enough for the other costs are offered."""
        ctx = self.ctx
        steps = [] if self.is_free else [step for step in self._costs(self.way) if step.applies(ctx)]
        claims = {id(step.verb): claim for step in steps if (claim := step.verb.claim(ctx))}
        for verb, choose in _choices(steps):
            own = claims.pop(id(verb), None)

            def is_spare(card: Card, verb: CardVerb = verb, own: Claim | None = own) -> bool:
                leaves_enough = not own or can_share_out([*claims.values(), Claim(own.use, [card], 1)])
                return verb.eligible(ctx, card) and leaves_enough

            ctx.targets[id(choose)] = picked = choose.select(ctx, is_spare)
            if own:
                claims[id(verb)] = Claim(own.use, picked, len(picked))


def _choices(steps: Sequence[Step]) -> list[tuple[CardVerb, Choose]]:
    verbs = (step.verb for step in steps)
    return [(verb, verb.cards) for verb in verbs if isinstance(verb, CardVerb) and _is_a_choice(verb.cards)]


def _is_a_choice(selector: object) -> TypeGuard[Choose]:
    return isinstance(selector, Choose) and not selector.at_random


def _best_picks(verb: CardVerb, choose: Choose, ctx: Context) -> list[tuple[str, Outcome]]:
    """What a reduction that reads these cards could make the most of."""
    options, most = choose.wanted(ctx, lambda card: verb.eligible(ctx, card))[0], choose.bounds(ctx)[1]
    groups = [(card,) for card in options] if most == 1 else [tuple(options[:most])]
    return [(choose.name or "", Outcome(group)) for group in groups]


def _title(offer: Offer) -> str:
    return offer.called.title() if offer.stands_for else offer.called


def spelled(price: Mapping[str, int]) -> str:
    return listed(f"{amount} {name}" for name, amount in sorted(price.items()) if amount > 0) or "nothing"
